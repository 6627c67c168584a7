package dev.pyc.plugins.ints;

import dev.pyc.api.core.IntRule;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.mir.Value;
import dev.pyc.api.plugin.IntModel;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Two's complement ints of one width. Division, remainder and shifts keep Python's meaning, and then wrap. */
record WrappingInts(MirType register) implements IntModel, IntRule {
    @Override
    public String name() {
        return register.toString();
    }

    @Override
    public Optional<IntRule> rule() {
        return Optional.of(this);
    }

    @Override
    public BigInteger apply(BigInteger exact) {
        return BigInteger.valueOf(exact.longValue() << spareBits() >> spareBits());
    }

    private int spareBits() {
        return Long.SIZE - register.bits();
    }

    @Override
    public Primitive primitive() {
        List<MirType> value = List.of(MirType.WORD);
        return new Primitive("pyc_wrap_" + register, value, value, Primitive.Effect.READS);
    }

    @Override
    public Value emit(MirBuilder code, Value lowBits) {
        return code.convert(Opcode.TRUNC, lowBits, register);
    }

    @Override
    public @Nullable Value emit(MirBuilder code, Intrinsic operator, List<Value> operands) {
        Value first = operands.getFirst();
        return switch (operator) {
            case ADD, SUB, MUL, AND, OR, XOR ->
                code.compute(Opcode.valueOf(operator.name()), first, operands.getLast());
            case NEG -> code.compute(Opcode.SUB, new Value.Imm(register, 0), first);
            case INVERT -> code.compute(Opcode.XOR, first, new Value.Imm(register, -1));
            case POS -> first;
            default -> null;
        };
    }
}
