package dev.pyc.lowering.specialise;

import dev.pyc.api.core.IntRule;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.Hot;

/** {@link Op.Adjust}. A rule needs only the low bits of an int, so the arithmetic before it needs no overflow check. */
record Adjustments(Step step, IntRule rule) {
    Val adjust() {
        Val value = step.value(0);
        return switch (value) {
            case Val.Int _, Val.Wide _, Val.Huge _, Val.Pending _ -> ofInt(value);
            case Val.Either(var isReal, var integer, var real) ->
                new Val.Either(isReal, ofInt(new Val.Int(integer)).raw(), real);
            case Val.Word(Value word) when !step.out.path.fresh().containsKey(word) -> ofWord(value, word);
            default -> value;
        };
    }

    private Val ofWord(Val value, Value word) {
        Type type = step.type(0);
        if (type.only() instanceof Atom.Int) {
            return ofInt(value);
        } else if (type.isOpen() || type.first(Atom.Int.class) != null) {
            return step.generic();
        }
        step.out.guard(step.code.not(step.out.test(Hot.IS_INT, word)));
        return value;
    }

    private Val.Int ofInt(Val number) {
        Value register = rule.emit(step.code, new Integers(step.out).lowBits(number));
        return new Val.Int(step.code.convert(Opcode.SEXT, register, MirType.I64));
    }
}
