package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Alias;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Node;
import dev.pyc.api.ast.Stmt;
import dev.pyc.typecheck.scopes.Scope;
import dev.pyc.typecheck.scopes.Variable;
import org.jspecify.annotations.Nullable;

/** Decides where each global name of a module is found: among the built-ins, in a local, or in the module. */
final class Globals {
    private final Assumptions assumptions;

    Globals(Assumptions assumptions) {
        this.assumptions = assumptions;
    }

    /** Whether the module's own text gives the global no value, so that it is meant as a built-in. */
    boolean isLeftToBuiltins(Variable variable) {
        return variable.isGlobal()
                && !variable.isBound()
                && !assumptions.foreign().contains(variable.name());
    }

    /** Whether nothing but the module's own text can assign the variable. */
    boolean isOnlyBoundHere(Variable variable) {
        return !variable.isGlobal()
                || (assumptions.fixedBuiltins() && !assumptions.foreign().contains(variable.name()));
    }

    boolean isBuiltin(Variable variable) {
        return assumptions.fixedBuiltins() && isLeftToBuiltins(variable) && BuiltinNames.isProvided(variable.name());
    }

    /** The name of the built-in that an expression is certain to be. */
    @Nullable
    String builtin(Expr expr, Scope scope) {
        return expr instanceof Expr.Name name
                        && scope.searchedClass(name.id()) == null
                        && isBuiltin(scope.resolve(name.id()))
                ? name.id()
                : null;
    }

    /** Whether the module's body keeps the global in a local. Definitions stay where the library can look them up. */
    boolean isLocal(Variable global) {
        String name = global.name();
        if (!assumptions.privateGlobals()
                || global.isCaptured()
                || !global.isBound()
                || name.startsWith("__")
                || assumptions.foreign().contains(name)
                || (global.isDeleted() && BuiltinNames.isProvided(name))) {
            return false;
        }
        for (Node binder : global.binders()) {
            if (binder instanceof Stmt.ClassDef || binder instanceof Stmt.AnyFunctionDef || binder instanceof Alias) {
                return false;
            }
        }
        return true;
    }
}
