package dev.pyc.parser.validate;

import dev.pyc.api.ast.Arguments;
import dev.pyc.api.ast.Comprehension;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.ExprContext;
import dev.pyc.api.ast.Keyword;
import dev.pyc.api.ast.Node;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks the places of starred expressions, {@code yield}, {@code await} and {@code :=}. */
final class ExpressionChecker {
    private final Rules rules;

    /** How many iterables of comprehensions enclose the expression being checked. */
    private int iterableDepth;

    ExpressionChecker(Rules rules) {
        this.rules = rules;
    }

    void check(@Nullable Expr expr, Scope scope) {
        switch (expr) {
            case null -> {}
            case Expr.Constant _ -> {}
            case Expr.Name name -> name(name);
            case Expr.Attribute attribute -> {
                if (attribute.ctx() == ExprContext.STORE) {
                    rules.checkBinding(attribute.attr(), attribute);
                }
                check(attribute.value(), scope);
            }
            case Expr.Call call -> {
                check(call.func(), scope);
                arguments(call.args(), call.keywords(), scope);
            }
            case Expr.Tuple tuple -> elements(tuple, tuple.elts(), scope);
            case Expr.ListExpr list -> elements(list, list.elts(), scope);
            case Expr.SetExpr set -> elements(set, set.elts(), scope);
            case Expr.Starred starred ->
                throw rules.error(
                        starred,
                        starred.ctx() == ExprContext.STORE
                                ? "starred assignment target must be in a list or tuple"
                                : "can't use starred expression here");
            case Expr.Lambda lambda -> {
                parameters(lambda.args(), scope);
                check(lambda.body(), Scope.of(Scope.Kind.FUNCTION));
            }
            case Expr.ListComp list ->
                comprehension(list, "list comprehension", list.generators(), List.of(list.elt()), scope);
            case Expr.SetComp set ->
                comprehension(set, "set comprehension", set.generators(), List.of(set.elt()), scope);
            case Expr.DictComp dict ->
                comprehension(dict, "dict comprehension", dict.generators(), List.of(dict.value(), dict.key()), scope);
            case Expr.GeneratorExp lazy ->
                comprehension(lazy, "generator expression", lazy.generators(), List.of(lazy.elt()), scope);
            case Expr.Yield _, Expr.YieldFrom _ -> yieldExpression(expr, scope);
            case Expr.Await await -> awaitExpression(await, scope);
            case Expr.NamedExpr named -> namedExpression(named, scope);
            default -> checkChildren(expr, scope);
        }
    }

    void checkAll(List<Expr> exprs, Scope scope) {
        for (Expr expr : exprs) {
            check(expr, scope);
        }
    }

    private void checkChildren(Expr expr, Scope scope) {
        for (Node child : expr.children()) {
            check((Expr) child, scope);
        }
    }

    void mayBeStarred(@Nullable Expr expr, Scope scope) {
        check(expr instanceof Expr.Starred starred ? starred.value() : expr, scope);
    }

    /** Checks the names and the defaults; annotations have a scope of their own. */
    void parameters(Arguments parameters, Scope scope) {
        rules.checkParameters(parameters);
        checkAll(parameters.defaults(), scope);
        for (Expr fallback : parameters.kwDefaults()) {
            check(fallback, scope);
        }
    }

    void arguments(List<Expr> positional, List<Keyword> keywords, Scope scope) {
        rules.checkKeywords(keywords);
        for (Expr argument : positional) {
            mayBeStarred(argument, scope);
        }
        for (Keyword keyword : keywords) {
            check(keyword.value(), scope);
        }
    }

    private void name(Expr.Name name) {
        if (name.ctx() == ExprContext.STORE) {
            rules.checkBinding(name.id(), name);
        } else if (name.ctx() == ExprContext.DEL && name.id().equals("__debug__")) {
            throw rules.error(name, "cannot delete __debug__");
        }
    }

    private void elements(Expr display, List<Expr> elements, Scope scope) {
        int starredTargets = 0;
        for (Expr element : elements) {
            if (element instanceof Expr.Starred starred && starred.ctx() == ExprContext.STORE && ++starredTargets > 1) {
                throw rules.error(display, "multiple starred expressions in assignment");
            }
            mayBeStarred(element, scope);
        }
    }

    /** The first iterable is evaluated outside the comprehension, and everything else inside it. */
    private void comprehension(Expr node, String what, List<Comprehension> clauses, List<Expr> results, Scope outer) {
        Scope inner = outer.comprehension(node, what);
        Scope iterableScope = outer;
        for (Comprehension clause : clauses) {
            iterableDepth++;
            check(clause.iter(), iterableScope);
            iterableDepth--;
            iterableScope = inner;
            if (clause.isAsync()) {
                suspend(inner);
            }
            check(clause.target(), inner);
            bindLoopVariables(clause.target(), inner);
            checkAll(clause.ifs(), inner);
        }
        checkAll(results, inner);
    }

    private void bindLoopVariables(Node target, Scope scope) {
        if (target instanceof Expr.Name name && name.ctx() == ExprContext.STORE) {
            if (scope.assignedNames.contains(name.id())) {
                throw rules.error(
                        name,
                        "comprehension inner loop cannot rebind assignment expression target '" + name.id() + "'");
            }
            scope.loopVariables.add(name.id());
        } else if (target instanceof Expr.Tuple || target instanceof Expr.ListExpr || target instanceof Expr.Starred) {
            for (Node child : target.children()) {
                bindLoopVariables(child, scope);
            }
        }
    }

    private void namedExpression(Expr.NamedExpr named, Scope scope) {
        refuseInTypeExpression(named, "named expression", scope);
        if (iterableDepth > 0) {
            throw rules.error(named, "assignment expression cannot be used in a comprehension iterable expression");
        }
        Expr.Name target = named.target();
        scope.assignedNames.add(target.id());
        Scope owner = scope;
        for (; owner.outer != null; owner = owner.outer) {
            if (owner.loopVariables.contains(target.id())) {
                throw rules.error(
                        target,
                        "assignment expression cannot rebind comprehension iteration variable '" + target.id() + "'");
            }
        }
        if (scope.kind == Scope.Kind.COMPREHENSION && !owner.isFunction() && owner.kind != Scope.Kind.MODULE) {
            String place = owner.kind == Scope.Kind.CLASS ? "a class body" : owner.description;
            throw rules.error(target, "assignment expression within a comprehension cannot be used in " + place);
        }
        checkChildren(named, scope);
    }

    private void yieldExpression(Expr expr, Scope scope) {
        refuseInTypeExpression(expr, "yield expression", scope);
        boolean delegates = expr instanceof Expr.YieldFrom;
        if (scope.kind == Scope.Kind.COMPREHENSION) {
            throw rules.error(expr, "'yield' inside " + scope.description);
        }
        if (!scope.isFunction()) {
            throw rules.error(expr, (delegates ? "'yield from'" : "'yield'") + " outside function");
        }
        if (delegates && scope.kind == Scope.Kind.ASYNC_FUNCTION) {
            throw rules.error(expr, "'yield from' inside async function");
        }
        scope.yields = true;
        checkChildren(expr, scope);
    }

    private void awaitExpression(Expr.Await await, Scope scope) {
        refuseInTypeExpression(await, "await expression", scope);
        if (scope.kind == Scope.Kind.COMPREHENSION) {
            suspend(scope);
        } else if (scope.kind != Scope.Kind.ASYNC_FUNCTION) {
            throw rules.error(
                    await, scope.isFunction() ? "'await' outside async function" : "'await' outside function");
        }
        check(await.value(), scope);
    }

    /** A comprehension that awaits makes the code around it wait too, unless it is a generator expression. */
    private void suspend(Scope scope) {
        Expr node = Objects.requireNonNull(scope.comprehension);
        Scope outer = Objects.requireNonNull(scope.outer);
        if (node instanceof Expr.GeneratorExp || outer.kind == Scope.Kind.ASYNC_FUNCTION) {
            return;
        }
        if (outer.kind != Scope.Kind.COMPREHENSION) {
            throw rules.error(node, "asynchronous comprehension outside of an asynchronous function");
        }
        suspend(outer);
    }

    private void refuseInTypeExpression(Expr expr, String what, Scope scope) {
        if (scope.kind == Scope.Kind.TYPE_EXPRESSION) {
            throw rules.error(expr, what + " cannot be used within " + scope.description);
        }
    }
}
