package dev.pyc.lowering.annotated;

import dev.pyc.api.ast.Literal;
import dev.pyc.api.core.Block;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.IntRule;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import dev.pyc.api.core.Terminator;
import dev.pyc.api.mir.Inst;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirFunction;
import dev.pyc.api.mir.Transfer;
import dev.pyc.api.mir.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Translates straight-line arithmetic on a function's parameters to code on the registers of an {@link IntRule}. */
final class RegisterFunction {
    private final IntRule rule;
    private final MirBuilder code;
    private final Map<Operand, Value> registers = new HashMap<>();

    private RegisterFunction(IntRule rule, int parameters) {
        this.rule = rule;
        code = new MirBuilder(Collections.nCopies(parameters, rule.register()));
        for (int i = 0; i < parameters; i++) {
            registers.put(new Local(i), code.parameter(i));
        }
    }

    /** Empty if the function does anything else. */
    static Optional<MirFunction> of(CoreFunction function, String file, IntRule rule) {
        RegisterFunction body = new RegisterFunction(rule, function.signature().size());
        return body.translate(function.block(0))
                ? Optional.of(body.code.finish(function + ".raw" + function.index(), file, List.of(rule.register())))
                : Optional.empty();
    }

    private boolean translate(Block block) {
        for (Op op : block.ops()) {
            code.add(new Inst.Line(op.at().line()));
            List<Value> operands = read(op.operands());
            Value result = operands == null ? null : translate(op, operands);
            if (result == null) {
                return false;
            }
            registers.put(Objects.requireNonNull(op.target()), result);
        }
        List<Value> results = block.terminator() instanceof Terminator.Return exit ? read(exit.operands()) : null;
        if (results != null) {
            code.end(new Transfer.Return(results));
        }
        return results != null;
    }

    /** An adjustment follows each of the user's operators, so the rule can do both at the first. */
    private @Nullable Value translate(Op op, List<Value> operands) {
        return switch (op) {
            case Op.Move _, Op.Adjust _ -> operands.getFirst();
            case Op.Apply apply -> rule.emit(code, apply.intrinsic().plain(), operands);
            default -> null;
        };
    }

    /** Null unless every operand is an int in a register. */
    private @Nullable List<Value> read(List<Operand> operands) {
        List<Value> values = new ArrayList<>();
        for (Operand operand : operands) {
            if (operand instanceof Constant.Scalar(Literal.Int(BigInteger number))
                    && rule.apply(number).equals(number)) {
                values.add(new Value.Imm(rule.register(), number.longValue()));
            } else if (registers.containsKey(operand)) {
                values.add(registers.get(operand));
            } else {
                return null;
            }
        }
        return values;
    }
}
