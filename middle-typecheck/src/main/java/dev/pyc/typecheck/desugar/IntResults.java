package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Literal;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.IntRule;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import java.math.BigInteger;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Passes the results of the user's operators and calls through the {@link IntRule}, if there is one. Arithmetic that the
 * translation makes up, such as the counter of a {@code range} loop, stands for library code and stays exact.
 */
final class IntResults extends Translator {
    /** These give no int, and inference reads their results where they are made. */
    private static final Set<String> TYPE_QUERIES = Set.of("isinstance", "super", "type");

    IntResults(Frame frame) {
        super(frame);
    }

    Operand ofCall(Expr.Call call, Operand result) {
        String builtin = frame.builtin(call.func());
        return builtin != null && TYPE_QUERIES.contains(builtin) ? result : of(result);
    }

    Operand of(Operand result) {
        IntRule rule = rule();
        BigInteger known = Folding.integer(result);
        if (rule != null && known != null) {
            return new Constant.Scalar(new Literal.Int(rule.apply(known)));
        }
        return result instanceof Local local ? of(local) : result;
    }

    Local of(Local result) {
        IntRule rule = rule();
        if (rule == null) {
            return result;
        }
        Local adjusted = code.temporary();
        code.emit(new Op.Adjust(code.at(), adjusted, result, rule));
        return adjusted;
    }

    private @Nullable IntRule rule() {
        return frame.context().inlined() == null ? frame.module.intRule : null;
    }
}
