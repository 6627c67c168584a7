package dev.pyc.parser.validate;

import dev.pyc.api.ast.Alias;
import dev.pyc.api.ast.Arg;
import dev.pyc.api.ast.ExceptHandler;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.MatchCase;
import dev.pyc.api.ast.Node;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.ast.TypeParam;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks that each statement may stand where it does, and hands its parts to the other checkers. */
final class StatementChecker {
    private static final String LEAVES_EXCEPT_STAR =
            "'break', 'continue' and 'return' cannot appear in an except* block";

    /** What a {@code break}, {@code continue} or {@code return} at some place would jump out of. */
    record Jumps(boolean inLoop, boolean loopExitLeavesExceptStar, boolean inExceptStar) {
        static final Jumps NONE = new Jumps(false, false, false);

        Jumps intoLoop() {
            return new Jumps(true, false, inExceptStar);
        }

        Jumps intoExceptStar() {
            return new Jumps(inLoop, true, true);
        }
    }

    private final Rules rules;
    private final FutureImports future;
    private final ExpressionChecker expressions;
    private final PatternChecker patterns;

    StatementChecker(Rules rules, FutureImports future) {
        this.rules = rules;
        this.future = future;
        this.expressions = new ExpressionChecker(rules);
        this.patterns = new PatternChecker(rules);
    }

    void block(List<Stmt> body, Scope scope, Jumps jumps) {
        for (Stmt stmt : body) {
            check(stmt, scope, jumps);
        }
    }

    private void check(Node node, Scope scope, Jumps jumps) {
        switch (node) {
            case Expr expr -> expressions.check(expr, scope);
            case Stmt.AnyFunctionDef function -> function(function, scope);
            case Stmt.ClassDef cls -> classDefinition(cls, scope);
            case Stmt.TypeAlias alias -> typeAlias(alias);
            case Stmt.AnnAssign assign -> annotatedAssignment(assign, scope);
            case Stmt.AnyFor loop -> {
                requireAsync(loop.isAsync(), "async for", loop, scope);
                expressions.checkAll(List.of(loop.iter(), loop.target()), scope);
                block(loop.body(), scope, jumps.intoLoop());
                block(loop.orelse(), scope, jumps);
            }
            case Stmt.While loop -> {
                expressions.check(loop.test(), scope);
                block(loop.body(), scope, jumps.intoLoop());
                block(loop.orelse(), scope, jumps);
            }
            case Stmt.AnyWith with -> {
                requireAsync(with.isAsync(), "async with", with, scope);
                checkChildren(with, scope, jumps);
            }
            case Stmt.AnyTry attempt -> tryStatement(attempt, scope, jumps);
            case Stmt.Match match -> match(match, scope, jumps);
            case Stmt.Return exit -> returnStatement(exit, scope, jumps);
            case Stmt.Break _ -> loopExit(node, jumps, "'break' outside loop");
            case Stmt.Continue _ -> loopExit(node, jumps, "'continue' not properly in loop");
            case Stmt.ImportFrom from -> {
                future.checkPlace(from);
                checkChildren(from, scope, jumps);
            }
            case Alias alias -> importedName(alias, scope);
            default -> checkChildren(node, scope, jumps);
        }
    }

    private void checkChildren(Node node, Scope scope, Jumps jumps) {
        for (Node child : node.children()) {
            check(child, scope, jumps);
        }
    }

    private void function(Stmt.AnyFunctionDef function, Scope scope) {
        rules.checkBinding(function.name(), function);
        expressions.checkAll(function.decoratorList(), scope);
        expressions.parameters(function.args(), scope);
        Scope signature = annotationScope(typeParams(function.typeParams(), scope));
        for (Arg parameter : function.args().all()) {
            expressions.mayBeStarred(parameter.annotation(), signature);
        }
        expressions.check(function.returns(), signature);

        Scope body = Scope.of(function.isAsync() ? Scope.Kind.ASYNC_FUNCTION : Scope.Kind.FUNCTION);
        block(function.body(), body, Jumps.NONE);
        if (function.isAsync() && body.yields && body.firstValueReturned != null) {
            throw rules.error(body.firstValueReturned, "'return' with value in async generator");
        }
    }

    private void classDefinition(Stmt.ClassDef cls, Scope scope) {
        rules.checkBinding(cls.name(), cls);
        expressions.checkAll(cls.decoratorList(), scope);
        expressions.arguments(cls.bases(), cls.keywords(), typeParams(cls.typeParams(), scope));
        block(cls.body(), Scope.of(Scope.Kind.CLASS), Jumps.NONE);
    }

    private void typeAlias(Stmt.TypeAlias alias) {
        rules.checkBinding(alias.name().id(), alias);
        Scope value = Scope.typeExpression("a type alias");
        typeParams(alias.typeParams(), value);
        expressions.check(alias.value(), value);
    }

    /** Checks type parameters, and gives the scope in which the rest of their definition's header is evaluated. */
    private Scope typeParams(List<TypeParam> params, Scope scope) {
        Set<String> seen = new HashSet<>();
        boolean afterDefault = false;
        for (TypeParam param : params) {
            rules.checkBinding(param.name(), param);
            if (!seen.add(param.name())) {
                throw rules.error(param, "duplicate type parameter '" + param.name() + "'");
            }
            if (afterDefault && param.defaultValue() == null) {
                throw rules.error(
                        param, "non-default type parameter '" + param.name() + "' follows default type parameter");
            }
            afterDefault = param.defaultValue() != null;
            if (param instanceof TypeParam.TypeVar variable) {
                String role = variable.bound() instanceof Expr.Tuple ? "constraint" : "bound";
                expressions.check(variable.bound(), Scope.typeExpression("a TypeVar " + role));
            }
            expressions.mayBeStarred(
                    param.defaultValue(),
                    Scope.typeExpression("a " + param.getClass().getSimpleName() + " default"));
        }
        return params.isEmpty() ? scope : Scope.typeExpression("the definition of a generic");
    }

    private void annotatedAssignment(Stmt.AnnAssign assign, Scope scope) {
        expressions.check(assign.value(), scope);
        expressions.check(assign.target(), scope);
        expressions.check(assign.annotation(), annotationScope(scope));
    }

    private Scope annotationScope(Scope scope) {
        return future.postponesAnnotations() ? Scope.typeExpression("an annotation") : scope;
    }

    private void requireAsync(boolean isAsync, String keywords, Stmt stmt, Scope scope) {
        if (isAsync && scope.kind != Scope.Kind.ASYNC_FUNCTION) {
            throw rules.error(stmt, "'" + keywords + "' outside async function");
        }
    }

    private void tryStatement(Stmt.AnyTry attempt, Scope scope, Jumps jumps) {
        block(attempt.body(), scope, jumps);
        int remaining = attempt.handlers().size();
        for (ExceptHandler handler : attempt.handlers()) {
            remaining--;
            if (handler.type() == null && remaining > 0) {
                throw rules.error(handler, "default 'except:' must be last");
            }
            rules.checkBinding(handler.name(), handler);
            checkChildren(handler, scope, attempt.isStar() ? jumps.intoExceptStar() : jumps);
        }
        block(attempt.orelse(), scope, jumps);
        block(attempt.finalbody(), scope, jumps);
    }

    private void match(Stmt.Match match, Scope scope, Jumps jumps) {
        expressions.check(match.subject(), scope);
        int remaining = match.cases().size();
        for (MatchCase clause : match.cases()) {
            remaining--;
            patterns.check(clause.pattern(), /* mayAlwaysMatch= */ remaining == 0 || clause.guard() != null);
            expressions.check(clause.guard(), scope);
            block(clause.body(), scope, jumps);
        }
    }

    private void returnStatement(Stmt.Return exit, Scope scope, Jumps jumps) {
        if (!scope.isFunction()) {
            throw rules.error(exit, "'return' outside function");
        }
        if (jumps.inExceptStar()) {
            throw rules.error(exit, LEAVES_EXCEPT_STAR);
        }
        if (exit.value() != null && scope.firstValueReturned == null) {
            scope.firstValueReturned = exit;
        }
        expressions.check(exit.value(), scope);
    }

    private void loopExit(Node exit, Jumps jumps, String outsideLoop) {
        if (jumps.loopExitLeavesExceptStar()) {
            throw rules.error(exit, LEAVES_EXCEPT_STAR);
        }
        if (!jumps.inLoop()) {
            throw rules.error(exit, outsideLoop);
        }
    }

    private void importedName(Alias alias, Scope scope) {
        if (alias.name().equals("*") && scope.kind != Scope.Kind.MODULE) {
            throw rules.error(alias, "import * only allowed at module level");
        }
        rules.checkBinding(alias.asname() == null ? alias.name().split("\\.", 2)[0] : alias.asname(), alias);
    }
}
