package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Comprehension;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Literal;
import dev.pyc.api.ast.Stmt;
import dev.pyc.typecheck.scopes.Scope;
import org.jspecify.annotations.Nullable;

/** Chooses the generator expressions that are consumed at once, and so need no generator object and no cells. */
final class Fusion {
    private final boolean enabled;
    private final Globals globals;
    private final FusableBuiltins fusable;

    Fusion(boolean enabled, Globals globals, FusableBuiltins fusable) {
        this.enabled = enabled;
        this.globals = globals;
        this.fusable = fusable;
    }

    boolean isEnabled() {
        return enabled;
    }

    static boolean isFused(Expr expr, Scope scope) {
        return expr instanceof Expr.GeneratorExp && scope.opened(expr).isInlined();
    }

    /** The function to inline for a call that consumes a generator expression. */
    @Nullable
    Scope inlinedFunction(Expr.Call call, Scope scope) {
        String builtin = globals.builtin(call.func(), scope);
        return builtin == null ? null : fusable.find(builtin, call);
    }

    void plan(Scope scope) {
        if (!enabled) {
            return;
        }
        for (Scope child : scope.children()) {
            if (child.kind() == Scope.Kind.GENERATOR && !child.awaits()) {
                decide(child);
            }
        }
        for (Scope child : scope.children()) {
            plan(child);
        }
    }

    private void decide(Scope generator) {
        boolean fuses = switch (generator.consumer()) {
            case Stmt.For _ -> true;
            case Comprehension clause -> !clause.isAsync() && !isPassedToGenerator(clause, generator.parent());
            case Expr.Call call -> consumesAtOnce(call, generator.parent());
            case null, default -> false;
        };
        if (fuses) {
            generator.inline();
        }
    }

    /** Whether this is the first clause of a generator expression that stays one, and so takes an iterator object. */
    private boolean isPassedToGenerator(Comprehension clause, Scope scope) {
        for (Scope sibling : scope.children()) {
            if (sibling.node() instanceof Expr.GeneratorExp outer
                    && sibling.kind() == Scope.Kind.GENERATOR
                    && outer.generators().getFirst().span().equals(clause.span())) {
                if (!sibling.awaits()) {
                    decide(sibling);
                }
                return !sibling.isInlined();
            }
        }
        return false;
    }

    boolean consumesAtOnce(Expr.Call call, Scope scope) {
        if (Calls.spreads(call)) {
            return false;
        }
        boolean isAlone = call.args().size() == 1 && call.keywords().isEmpty();
        if (call.func() instanceof Expr.Attribute method) {
            return isAlone
                    && method.attr().equals("join")
                    && method.value() instanceof Expr.Constant separator
                    && separator.value() instanceof Literal.Str;
        }
        return switch (globals.builtin(call.func(), scope)) {
            case "list", "tuple", "set" -> isAlone;
            case "sorted" -> call.args().size() == 1;
            case null, default -> inlinedFunction(call, scope) != null;
        };
    }
}
