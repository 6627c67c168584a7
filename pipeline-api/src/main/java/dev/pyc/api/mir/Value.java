package dev.pyc.api.mir;

/** An operand. */
public sealed interface Value {
    Imm TRUE = new Imm(MirType.BOOL, 1);
    Imm FALSE = new Imm(MirType.BOOL, 0);

    MirType type();

    static Imm i64(long number) {
        return new Imm(MirType.I64, number);
    }

    static Imm word(long bits) {
        return new Imm(MirType.WORD, bits);
    }

    static Imm f64(double number) {
        return new Imm(MirType.F64, Double.doubleToRawLongBits(number));
    }

    static Imm bool(boolean truth) {
        return truth ? TRUE : FALSE;
    }

    /** Assigned once, by an instruction or as a block's parameter. */
    record Reg(int number, MirType type) implements Value {}

    /** A constant: the bits of a float, or an integer that is sign-extended to its type. */
    record Imm(MirType type, long bits) implements Value {}

    /** The address of a function or of data, of this unit or any other, plus a number of bytes. */
    record Address(String symbol, long offset) implements Value {
        public Address(String symbol) {
            this(symbol, 0);
        }

        public Address plus(long bytes) {
            return new Address(symbol, offset + bytes);
        }

        @Override
        public MirType type() {
            return MirType.WORD;
        }
    }
}
