package dev.pyc.lowering.specialise;

import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.Symbols;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Complex arithmetic. Each result is a new object, which the passes remove wherever it is only a temporary. */
record Complexes(Step step) {
    private record Parts(Value real, Value imaginary) {}

    static boolean isReal(Val value) {
        return value instanceof Val.Int || value instanceof Val.Real;
    }

    /** Null unless the operands are complex or raw numbers, and the operator one that cannot fail. */
    @Nullable
    Val binary(Intrinsic operator) {
        if (!List.of(Intrinsic.ADD, Intrinsic.SUB, Intrinsic.MUL).contains(operator)
                || !fits(0)
                || !fits(1)
                || (isReal(step.value(0)) && isReal(step.value(1)))) {
            return null;
        }
        Parts a = partsOf(step.value(0));
        Parts b = partsOf(step.value(1));
        if (operator != Intrinsic.MUL) {
            Opcode opcode = operator == Intrinsic.ADD ? Opcode.FADD : Opcode.FSUB;
            return make(
                    step.code.compute(opcode, a.real(), b.real()),
                    step.code.compute(opcode, a.imaginary(), b.imaginary()));
        }
        return make(
                step.code.compute(Opcode.FSUB, times(a.real(), b.real()), times(a.imaginary(), b.imaginary())),
                step.code.compute(Opcode.FADD, times(a.real(), b.imaginary()), times(a.imaginary(), b.real())));
    }

    private boolean fits(int operand) {
        return isReal(step.value(operand)) || step.type(operand).is(Atom.COMPLEX);
    }

    private Value times(Value a, Value b) {
        return step.code.compute(Opcode.FMUL, a, b);
    }

    private Parts partsOf(Val number) {
        if (isReal(number)) {
            return new Parts(new Numbers(step.out).toDouble(number), Value.f64(0));
        }
        Value object = step.boxing.toExact(number, "complex");
        return new Parts(
                step.code.load(Layout.COMPLEX_PARTS, object), step.code.load(Layout.COMPLEX_PARTS.element(1), object));
    }

    Val make(Value real, Value imaginary) {
        Value object = step.code.allocate(Layout.COMPLEX_PARTS.element(2).offset());
        step.code.store(Layout.FIXED_SHAPE, object, Symbols.type("complex"));
        step.code.store(Layout.COMPLEX_PARTS, object, real);
        step.code.store(Layout.COMPLEX_PARTS.element(1), object, imaginary);
        return new Val.Word(object);
    }

    Val absolute(Val number) {
        Parts parts = partsOf(number);
        Value radius = step.out.call(Hot.HYPOTENUSE, parts.real(), parts.imaginary());
        step.check(new Numbers(step.out).isFinite(radius));
        return new Val.Real(radius);
    }

    /** {@code real} or {@code imag} of the first operand; null for any other attribute or type. */
    @Nullable
    Val attribute(Type type, String name) {
        if (!type.is(Atom.COMPLEX) || !(name.equals("real") || name.equals("imag"))) {
            return null;
        }
        Parts parts = partsOf(step.value(0));
        return new Val.Real(name.equals("real") ? parts.real() : parts.imaginary());
    }
}
