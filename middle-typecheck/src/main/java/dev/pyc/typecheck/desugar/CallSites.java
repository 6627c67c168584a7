package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Operand;
import dev.pyc.typecheck.scopes.Syntax;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * A log record and a warning name the line that they come from, and there are no frames in which to look that up. So a
 * call that is spelled like one of those leaves its place in {@code builtins._caller} for as long as it runs.
 */
final class CallSites extends Translator {
    private static final Set<String> LEVELS =
            Set.of("debug", "info", "warning", "error", "exception", "critical", "fatal");

    CallSites(Frame frame) {
        super(frame);
    }

    /** {@code invoke} writes the call itself, whose operands have been evaluated. */
    Operand announced(Expr.Call call, Supplier<Operand> invoke) {
        if (frame.module.parsed.isLibrary() || !mayReport(call)) {
            return invoke.get();
        }
        List<Constant> place = List.of(
                Constant.of(frame.module.parsed.name()),
                Constant.of(call.func().span().endLine()),
                Constant.of(frame.scope().frame().name()));
        code.callBuiltin("_set_caller", new Constant.Tuple(place));
        Operand result = invoke.get();
        code.callBuiltin("_set_caller", Constant.NONE);
        return result;
    }

    private static boolean mayReport(Expr.Call call) {
        String name = Syntax.lastName(call.func());
        String owner = call.func() instanceof Expr.Attribute attribute ? Syntax.lastName(attribute.value()) : null;
        int count = call.args().size();
        return switch (name) {
            case "warn" -> true;
            case "log" -> owner != null && count > 1 && !owner.endsWith("math");
            // The options of these are deprecated as positional arguments.
            case "sub", "subn" -> "re".equals(owner) && count > 3;
            case "split" -> "re".equals(owner) && count > 2;
            default -> owner != null && count > 0 && LEVELS.contains(name);
        };
    }
}
