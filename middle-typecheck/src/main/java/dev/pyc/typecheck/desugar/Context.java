package dev.pyc.typecheck.desugar;

import dev.pyc.api.core.Local;
import dev.pyc.typecheck.scopes.Scope;
import dev.pyc.typecheck.scopes.Variable;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Whose source is being translated into a frame.
 *
 * @param locals the local that holds each variable, or its cell
 * @param inlined set for the body of a built-in that is being inlined
 */
record Context(Scope scope, Map<Variable, Local> locals, FusedCalls.@Nullable Inlined inlined) {
    Context in(Scope inner) {
        return new Context(inner, locals, inlined);
    }
}
