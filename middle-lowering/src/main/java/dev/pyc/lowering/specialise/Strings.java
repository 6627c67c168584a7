package dev.pyc.lowering.specialise;

import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.lowering.abi.Hot;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What is quicker on a str than a call that could take anything: joining two, and the methods of one ASCII character. */
record Strings(Step step) {
    private static final int ASCII_LIMIT = 128;
    private static final int CASE_BIT = 'a' - 'A';

    Val concatenate() {
        Supplier<Val> direct = () -> {
            Value left = step.boxing.toExact(step.value(0), "str");
            return new Val.Word(step.call(Hot.STR_CONCAT, left, step.boxing.toExact(step.value(1), "str")));
        };
        return step.attempt(
                List.of(direct), step.type(0).is(Atom.STR) && step.type(1).is(Atom.STR));
    }

    /** A method that takes no arguments; null if it is not one of these. */
    @Nullable
    Supplier<Val> ofCharacter(String name, Value codePoint) {
        Supplier<Val> ascii = switch (name) {
            case "str.isdigit", "str.isdecimal", "str.isnumeric" -> () -> isIn(codePoint, "09");
            case "str.islower" -> () -> isIn(codePoint, "az");
            case "str.isupper" -> () -> isIn(codePoint, "AZ");
            case "str.isalpha" -> () -> isIn(codePoint, "azAZ");
            case "str.isalnum" -> () -> isIn(codePoint, "azAZ09");
            case "str.isspace" -> () -> isIn(codePoint, "\t\r\034 ");
            case "str.lower" -> () -> recased(codePoint, "AZ");
            case "str.upper" -> () -> recased(codePoint, "az");
            default -> null;
        };
        return ascii == null
                ? null
                : () -> {
                    step.out.require(step.code.compute(Opcode.ULT, codePoint, Value.i64(ASCII_LIMIT)));
                    return ascii.get();
                };
    }

    /** @param ranges the first and the last character of each */
    private Val.Bool isIn(Value codePoint, String ranges) {
        Value found = Value.FALSE;
        for (int i = 0; i < ranges.length(); i += 2) {
            Value offset = step.code.compute(Opcode.SUB, codePoint, Value.i64(ranges.charAt(i)));
            Value span = Value.i64((long) ranges.charAt(i + 1) - ranges.charAt(i));
            found = step.code.compute(Opcode.OR, found, step.code.compute(Opcode.ULE, offset, span));
        }
        return new Val.Bool(found);
    }

    private Val recased(Value codePoint, String range) {
        Value other = step.code.compute(Opcode.XOR, codePoint, Value.i64(CASE_BIT));
        return new Val.Char(
                step.code.compute(Opcode.SELECT, isIn(codePoint, range).raw(), other, codePoint));
    }
}
