package dev.pyc.api.mir;

import dev.pyc.api.mir.Value.Address;
import dev.pyc.api.mir.Value.Imm;
import java.math.BigInteger;
import java.util.List;

/** Works out the integer operations whose results are plain from their operands. Floats are left to the back end. */
public final class Folder {
    private Folder() {}

    /** The results, or none if the operation has to be done. {@code type} is that of the first result. */
    public static List<Value> fold(Opcode opcode, List<Value> operands, MirType type) {
        Value left = operands.getFirst();
        Value right = operands.getLast();
        return switch (opcode.form()) {
            case SELECT -> select(left, operands.get(1), right);
            case CONVERT -> left instanceof Imm constant ? convert(opcode, constant, type) : List.of();
            case UNARY -> List.of();
            case BINARY, CHECKED, TEST ->
                left instanceof Imm a && right instanceof Imm b
                        ? constants(opcode, a, b)
                        : identities(opcode, left, right);
        };
    }

    private static List<Value> select(Value condition, Value ifTrue, Value ifFalse) {
        if (condition instanceof Imm known) {
            return List.of(known.bits() != 0 ? ifTrue : ifFalse);
        }
        return ifTrue.equals(ifFalse) ? List.of(ifTrue) : List.of();
    }

    private static List<Value> convert(Opcode opcode, Imm constant, MirType to) {
        long bits = constant.bits();
        return switch (opcode) {
            case BITS -> List.of(new Imm(to, bits));
            case SEXT -> constant.type() == MirType.BOOL ? List.of() : List.of(new Imm(to, bits));
            case ZEXT -> bits >= 0 ? List.of(new Imm(to, bits)) : List.of();
            case TRUNC -> to == MirType.I64 ? List.of(new Imm(to, bits)) : List.of();
            case INT_TO_FLOAT -> List.of(Value.f64((double) bits));
            default -> List.of();
        };
    }

    private static List<Value> constants(Opcode opcode, Imm left, Imm right) {
        long a = left.bits();
        long b = right.bits();
        MirType type = left.type();
        return switch (opcode) {
            case AND -> List.of(new Imm(type, a & b));
            case OR -> List.of(new Imm(type, a | b));
            case XOR -> List.of(new Imm(type, a ^ b));
            case ASHR -> List.of(new Imm(type, a >> Math.min(b, Long.SIZE - 1)));
            case EQ -> List.of(Value.bool(a == b));
            case NE -> List.of(Value.bool(a != b));
            case LT -> List.of(Value.bool(a < b));
            case LE -> List.of(Value.bool(a <= b));
            case ULT -> List.of(Value.bool(Long.compareUnsigned(a, b) < 0));
            case ULE -> List.of(Value.bool(Long.compareUnsigned(a, b) <= 0));
            case ADD, ADD_CHECKED -> exact(opcode, type, BigInteger.valueOf(a).add(BigInteger.valueOf(b)));
            case SUB, SUB_CHECKED -> exact(opcode, type, BigInteger.valueOf(a).subtract(BigInteger.valueOf(b)));
            case MUL, MUL_CHECKED -> exact(opcode, type, BigInteger.valueOf(a).multiply(BigInteger.valueOf(b)));
            case SHL ->
                b >= 0 && b < Long.SIZE
                        ? exact(opcode, type, BigInteger.valueOf(a).shiftLeft((int) b))
                        : List.of();
            default -> List.of();
        };
    }

    private static List<Value> exact(Opcode opcode, MirType type, BigInteger result) {
        if (result.bitLength() >= Math.min(type.bits(), Long.SIZE)) {
            return List.of();
        }
        Value value = new Imm(type, result.longValue());
        return opcode.form() == Opcode.Form.CHECKED ? List.of(value, Value.FALSE) : List.of(value);
    }

    private static List<Value> identities(Opcode opcode, Value left, Value right) {
        if (left.type() == MirType.BOOL && (opcode == Opcode.AND || opcode == Opcode.OR)) {
            Value absorbing = Value.bool(opcode == Opcode.OR);
            if (left.equals(absorbing) || right.equals(absorbing)) {
                return List.of(absorbing);
            }
            return left instanceof Imm ? List.of(right) : right instanceof Imm ? List.of(left) : List.of();
        }
        boolean bothFixed = !(left instanceof Value.Reg) && !(right instanceof Value.Reg);
        if ((opcode == Opcode.EQ || opcode == Opcode.NE) && (bothFixed || left.equals(right))) {
            return List.of(Value.bool(left.equals(right) == (opcode == Opcode.EQ)));
        }
        if (opcode == Opcode.AND && left instanceof Address(var _, long offset) && isAlignmentMask(right)) {
            return List.of(new Imm(left.type(), offset & ((Imm) right).bits()));
        }
        return List.of();
    }

    private static boolean isAlignmentMask(Value value) {
        return value instanceof Imm mask && mask.bits() >= 0 && mask.bits() < Long.BYTES;
    }
}
