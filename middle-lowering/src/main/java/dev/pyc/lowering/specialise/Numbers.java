package dev.pyc.lowering.specialise;

import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** The raw numbers that an operand may turn out to be: a raw int, with a bool counted as one, or a {@link Val.Real}. */
record Numbers(Emitter out) {
    /** Whether the readings of a value are all that is expected of it. */
    static boolean coverAll(Val value, Type type) {
        if (Form.of(value) != Form.Scalar.WORD || value instanceof Val.Pending) {
            return Form.of(value) instanceof Form.Scalar form && form != Form.Scalar.CHAR;
        }
        return !type.isNever() && type.filter(atom -> !isSmallNumber(atom)).isNever();
    }

    private static boolean isSmallNumber(Atom atom) {
        return atom instanceof Atom.Int number
                ? number.width() == Atom.Width.WORD
                : atom instanceof Atom.Bool || atom.equals(Atom.FLOAT);
    }

    /** One way for each kind of number that the value may be. */
    List<Supplier<Val>> each(Val value, Type type, Function<Val, Val> use) {
        List<Supplier<Val>> ways = new ArrayList<>();
        for (Supplier<Val> reading : readings(value, type, true)) {
            ways.add(() -> use.apply(reading.get()));
        }
        return ways;
    }

    /** One way for each pair of kinds that the first two operands of a step may be. */
    List<Supplier<Val>> pairs(Val left, Type leftType, Val right, Type rightType, BiFunction<Val, Val, Val> use) {
        List<Supplier<Val>> ways = new ArrayList<>();
        for (Supplier<Val> first : readings(left, leftType, rightType.has(Atom.FLOAT))) {
            for (Supplier<Val> second : readings(right, rightType, leftType.has(Atom.FLOAT))) {
                ways.add(() -> {
                    Val a = first.get();
                    Val b = second.get();
                    return out.code.isReachable() ? use.apply(a, b) : Val.NONE;
                });
            }
        }
        return ways;
    }

    /** An unknown value is tried as an int, and as a float too if it meets one. */
    private List<Supplier<Val>> readings(Val value, Type type, boolean meetsFloat) {
        if (Val.isRawInt(value) || value instanceof Val.Real) {
            return List.of(() -> value);
        } else if (value instanceof Val.Bool truth) {
            return List.of(() -> asInt(truth));
        }
        List<Supplier<Val>> readings = new ArrayList<>();
        boolean isEither = value instanceof Val.Either;
        if (value instanceof Val.Word || isEither) {
            if (type.has(Atom.FLOAT) || (type.isOpen() && (meetsFloat || isEither))) {
                readings.add(() -> out.boxing.toReal(value));
            }
            if (type.first(Atom.Int.class) != null || type.isOpen()) {
                readings.add(type.isOpen() && !meetsFloat ? 0 : readings.size(), () -> out.boxing.toInt(value));
            }
            if (type.first(Atom.Bool.class) != null && !isEither) {
                readings.add(() -> asInt(out.boxing.toBool(value)));
            }
        }
        return readings;
    }

    Val.Int asInt(Val.Bool truth) {
        return new Val.Int(out.code.convert(Opcode.ZEXT, truth.raw(), MirType.I64));
    }

    /** A raw number as a double, rounded as {@code float()} does. */
    Value toDouble(Val number) {
        if (number instanceof Val.Real real) {
            return real.raw();
        }
        Val forced = new Integers(out).force(number);
        Value raw = forced instanceof Val.Int integer ? integer.raw() : out.boxing.toWide(forced);
        return out.code.convert(Opcode.INT_TO_FLOAT, raw, MirType.F64);
    }

    Value isFinite(Value real) {
        return out.code.compute(Opcode.FLT, out.code.compute(Opcode.FABS, real), Value.f64(Double.POSITIVE_INFINITY));
    }
}
