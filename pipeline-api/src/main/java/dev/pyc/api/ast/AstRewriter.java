package dev.pyc.api.ast;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Copies a tree. A pass overrides the method for the nodes that it changes, and calls {@code super} to rewrite what is
 * below them.
 *
 * {@snippet :
 * class DropAsserts extends AstRewriter {
 *     public Stmt statement(Stmt stmt) {
 *         return stmt instanceof Stmt.Assert ? new Stmt.Pass(stmt.span()) : super.statement(stmt);
 *     }
 * }
 * }
 */
public abstract class AstRewriter {
    public ModuleNode module(ModuleNode module) {
        return new ModuleNode(block(module.body()), module.span());
    }

    /** Rewrites a list of statements. Override this to add or remove statements. */
    public List<Stmt> block(List<Stmt> statements) {
        return each(statements, this::statement);
    }

    /** Rewrites one statement. */
    public Stmt statement(Stmt stmt) {
        return switch (stmt) {
            case Stmt.FunctionDef n ->
                new Stmt.FunctionDef(
                        n.name(),
                        arguments(n.args()),
                        block(n.body()),
                        expressions(n.decoratorList()),
                        optional(n.returns()),
                        each(n.typeParams(), this::typeParam),
                        n.span());
            case Stmt.AsyncFunctionDef n ->
                new Stmt.AsyncFunctionDef(
                        n.name(),
                        arguments(n.args()),
                        block(n.body()),
                        expressions(n.decoratorList()),
                        optional(n.returns()),
                        each(n.typeParams(), this::typeParam),
                        n.span());
            case Stmt.ClassDef n ->
                new Stmt.ClassDef(
                        n.name(),
                        expressions(n.bases()),
                        each(n.keywords(), this::keyword),
                        block(n.body()),
                        expressions(n.decoratorList()),
                        each(n.typeParams(), this::typeParam),
                        n.span());
            case Stmt.Return n -> new Stmt.Return(optional(n.value()), n.span());
            case Stmt.Delete n -> new Stmt.Delete(expressions(n.targets()), n.span());
            case Stmt.Assign n -> new Stmt.Assign(expressions(n.targets()), expression(n.value()), n.span());
            case Stmt.TypeAlias n ->
                new Stmt.TypeAlias(
                        name(n.name()), each(n.typeParams(), this::typeParam), expression(n.value()), n.span());
            case Stmt.AugAssign n ->
                new Stmt.AugAssign(expression(n.target()), n.op(), expression(n.value()), n.span());
            case Stmt.AnnAssign n ->
                new Stmt.AnnAssign(
                        expression(n.target()), expression(n.annotation()), optional(n.value()), n.simple(), n.span());
            case Stmt.For n ->
                new Stmt.For(
                        expression(n.target()), expression(n.iter()), block(n.body()), block(n.orelse()), n.span());
            case Stmt.AsyncFor n ->
                new Stmt.AsyncFor(
                        expression(n.target()), expression(n.iter()), block(n.body()), block(n.orelse()), n.span());
            case Stmt.While n -> new Stmt.While(expression(n.test()), block(n.body()), block(n.orelse()), n.span());
            case Stmt.If n -> new Stmt.If(expression(n.test()), block(n.body()), block(n.orelse()), n.span());
            case Stmt.With n -> new Stmt.With(each(n.items(), this::withItem), block(n.body()), n.span());
            case Stmt.AsyncWith n -> new Stmt.AsyncWith(each(n.items(), this::withItem), block(n.body()), n.span());
            case Stmt.Match n -> new Stmt.Match(expression(n.subject()), each(n.cases(), this::matchCase), n.span());
            case Stmt.Raise n -> new Stmt.Raise(optional(n.exc()), optional(n.cause()), n.span());
            case Stmt.Try n ->
                new Stmt.Try(
                        block(n.body()),
                        each(n.handlers(), this::handler),
                        block(n.orelse()),
                        block(n.finalbody()),
                        n.span());
            case Stmt.TryStar n ->
                new Stmt.TryStar(
                        block(n.body()),
                        each(n.handlers(), this::handler),
                        block(n.orelse()),
                        block(n.finalbody()),
                        n.span());
            case Stmt.Assert n -> new Stmt.Assert(expression(n.test()), optional(n.msg()), n.span());
            case Stmt.ExprStmt n -> new Stmt.ExprStmt(expression(n.value()), n.span());
            case Stmt.Import _,
                    Stmt.ImportFrom _,
                    Stmt.Global _,
                    Stmt.Nonlocal _,
                    Stmt.Pass _,
                    Stmt.Break _,
                    Stmt.Continue _ -> stmt;
        };
    }

    /** Rewrites one expression, be it a value or a target. */
    public Expr expression(Expr expr) {
        return switch (expr) {
            case Expr.BoolOp n -> new Expr.BoolOp(n.op(), expressions(n.values()), n.span());
            case Expr.NamedExpr n -> new Expr.NamedExpr(name(n.target()), expression(n.value()), n.span());
            case Expr.BinOp n -> new Expr.BinOp(expression(n.left()), n.op(), expression(n.right()), n.span());
            case Expr.UnaryOp n -> new Expr.UnaryOp(n.op(), expression(n.operand()), n.span());
            case Expr.Lambda n -> new Expr.Lambda(arguments(n.args()), expression(n.body()), n.span());
            case Expr.IfExp n ->
                new Expr.IfExp(expression(n.test()), expression(n.body()), expression(n.orelse()), n.span());
            case Expr.Dict n -> new Expr.Dict(optionals(n.keys()), expressions(n.values()), n.span());
            case Expr.SetExpr n -> new Expr.SetExpr(expressions(n.elts()), n.span());
            case Expr.ListComp n ->
                new Expr.ListComp(expression(n.elt()), each(n.generators(), this::comprehension), n.span());
            case Expr.SetComp n ->
                new Expr.SetComp(expression(n.elt()), each(n.generators(), this::comprehension), n.span());
            case Expr.DictComp n ->
                new Expr.DictComp(
                        expression(n.key()),
                        expression(n.value()),
                        each(n.generators(), this::comprehension),
                        n.span());
            case Expr.GeneratorExp n ->
                new Expr.GeneratorExp(expression(n.elt()), each(n.generators(), this::comprehension), n.span());
            case Expr.Await n -> new Expr.Await(expression(n.value()), n.span());
            case Expr.Yield n -> new Expr.Yield(optional(n.value()), n.span());
            case Expr.YieldFrom n -> new Expr.YieldFrom(expression(n.value()), n.span());
            case Expr.Compare n ->
                new Expr.Compare(expression(n.left()), n.ops(), expressions(n.comparators()), n.span());
            case Expr.Call n ->
                new Expr.Call(expression(n.func()), expressions(n.args()), each(n.keywords(), this::keyword), n.span());
            case Expr.FormattedValue n ->
                new Expr.FormattedValue(expression(n.value()), n.conversion(), optional(n.formatSpec()), n.span());
            case Expr.JoinedStr n -> new Expr.JoinedStr(expressions(n.values()), n.span());
            case Expr.Attribute n -> new Expr.Attribute(expression(n.value()), n.attr(), n.ctx(), n.span());
            case Expr.Subscript n ->
                new Expr.Subscript(expression(n.value()), expression(n.slice()), n.ctx(), n.span());
            case Expr.Starred n -> new Expr.Starred(expression(n.value()), n.ctx(), n.span());
            case Expr.ListExpr n -> new Expr.ListExpr(expressions(n.elts()), n.ctx(), n.span());
            case Expr.Tuple n -> new Expr.Tuple(expressions(n.elts()), n.ctx(), n.span());
            case Expr.Slice n -> new Expr.Slice(optional(n.lower()), optional(n.upper()), optional(n.step()), n.span());
            case Expr.Constant _, Expr.Name _ -> expr;
        };
    }

    /** Rewrites one pattern. */
    public Pattern pattern(Pattern pattern) {
        return switch (pattern) {
            case Pattern.MatchValue n -> new Pattern.MatchValue(expression(n.value()), n.span());
            case Pattern.MatchSequence n -> new Pattern.MatchSequence(each(n.patterns(), this::pattern), n.span());
            case Pattern.MatchMapping n ->
                new Pattern.MatchMapping(expressions(n.keys()), each(n.patterns(), this::pattern), n.rest(), n.span());
            case Pattern.MatchClass n ->
                new Pattern.MatchClass(
                        expression(n.cls()),
                        each(n.patterns(), this::pattern),
                        n.kwdAttrs(),
                        each(n.kwdPatterns(), this::pattern),
                        n.span());
            case Pattern.MatchAs n ->
                new Pattern.MatchAs(n.pattern() == null ? null : pattern(n.pattern()), n.name(), n.span());
            case Pattern.MatchOr n -> new Pattern.MatchOr(each(n.patterns(), this::pattern), n.span());
            case Pattern.MatchSingleton _, Pattern.MatchStar _ -> pattern;
        };
    }

    /** Rewrites one type parameter. */
    public TypeParam typeParam(TypeParam param) {
        return switch (param) {
            case TypeParam.TypeVar n ->
                new TypeParam.TypeVar(n.name(), optional(n.bound()), optional(n.defaultValue()), n.span());
            case TypeParam.ParamSpec n -> new TypeParam.ParamSpec(n.name(), optional(n.defaultValue()), n.span());
            case TypeParam.TypeVarTuple n -> new TypeParam.TypeVarTuple(n.name(), optional(n.defaultValue()), n.span());
        };
    }

    public Arguments arguments(Arguments n) {
        return new Arguments(
                each(n.posonlyargs(), this::arg),
                each(n.args(), this::arg),
                n.vararg() == null ? null : arg(n.vararg()),
                each(n.kwonlyargs(), this::arg),
                optionals(n.kwDefaults()),
                n.kwarg() == null ? null : arg(n.kwarg()),
                expressions(n.defaults()),
                n.span());
    }

    public Arg arg(Arg n) {
        return new Arg(n.arg(), optional(n.annotation()), n.span());
    }

    public Keyword keyword(Keyword n) {
        return new Keyword(n.arg(), expression(n.value()), n.span());
    }

    public WithItem withItem(WithItem n) {
        return new WithItem(expression(n.contextExpr()), optional(n.optionalVars()), n.span());
    }

    public MatchCase matchCase(MatchCase n) {
        return new MatchCase(pattern(n.pattern()), optional(n.guard()), block(n.body()), n.span());
    }

    public ExceptHandler handler(ExceptHandler n) {
        return new ExceptHandler(optional(n.type()), n.name(), block(n.body()), n.span());
    }

    public Comprehension comprehension(Comprehension n) {
        return new Comprehension(
                expression(n.target()), expression(n.iter()), expressions(n.ifs()), n.isAsync(), n.span());
    }

    /** Rewrites a target that the grammar requires to be a plain name. */
    private Expr.Name name(Expr.Name name) {
        if (expression(name) instanceof Expr.Name rewritten) {
            return rewritten;
        }
        throw new IllegalStateException("the target '" + name.id() + "' must be rewritten to a name");
    }

    private List<Expr> expressions(List<Expr> exprs) {
        return each(exprs, this::expression);
    }

    private @Nullable Expr optional(@Nullable Expr expr) {
        return expr == null ? null : expression(expr);
    }

    private List<@Nullable Expr> optionals(List<@Nullable Expr> exprs) {
        List<@Nullable Expr> rewritten = new ArrayList<>(exprs.size());
        for (Expr expr : exprs) {
            rewritten.add(optional(expr));
        }
        return rewritten;
    }

    private static <T extends Node> List<T> each(List<T> nodes, Function<T, T> rewrite) {
        List<T> rewritten = new ArrayList<>(nodes.size());
        for (T node : nodes) {
            rewritten.add(rewrite.apply(node));
        }
        return rewritten;
    }
}
