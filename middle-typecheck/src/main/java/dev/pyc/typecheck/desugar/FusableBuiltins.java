package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Stmt;
import dev.pyc.typecheck.scopes.Scope;
import dev.pyc.typecheck.scopes.Syntax;
import dev.pyc.typecheck.scopes.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The functions that {@code builtins.py} lists in {@code __fused__}. Each uses its first parameter only as the iterable
 * of its one loop. One named {@code _fused_NAME} does what the built-in {@code NAME} does with those arguments.
 */
public final class FusableBuiltins {
    private final Map<String, Scope> functions = new HashMap<>();

    public FusableBuiltins(Scope builtins) {
        Variable marker = builtins.find("__fused__");
        List<String> names = marker == null
                ? null
                : Syntax.texts(Syntax.assignedValue(marker.binders().getFirst()));
        for (String name : names == null ? List.<String>of() : names) {
            Scope function = builtins.opened(builtins.variable(name).binders().getFirst());
            functions.put(name.replace("_fused_", ""), function);
        }
    }

    /** The scope of the function that can stand in for this call of a built-in. */
    @Nullable
    Scope find(String builtin, Expr.Call call) {
        Scope function = functions.get(builtin);
        boolean fits = function != null
                && function.node() instanceof Stmt.FunctionDef def
                && call.keywords().isEmpty()
                && call.args().size() <= def.args().all().size();
        return fits ? function : null;
    }
}
