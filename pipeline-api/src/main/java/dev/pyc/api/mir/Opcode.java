package dev.pyc.api.mir;

import java.util.Locale;

/** The pure machine operations. Integers wrap, and floats follow IEEE 754 with no reassociation or fusing. */
public enum Opcode {
    ADD(Form.BINARY),
    SUB(Form.BINARY),
    MUL(Form.BINARY),
    AND(Form.BINARY),
    OR(Form.BINARY),
    XOR(Form.BINARY),
    SHL(Form.BINARY),
    ASHR(Form.BINARY),
    LSHR(Form.BINARY),
    ROTL(Form.BINARY),
    SDIV(Form.BINARY),
    SREM(Form.BINARY),
    UDIV(Form.BINARY),
    UREM(Form.BINARY),
    ADD_CHECKED(Form.CHECKED),
    SUB_CHECKED(Form.CHECKED),
    MUL_CHECKED(Form.CHECKED),
    EQ(Form.TEST),
    NE(Form.TEST),
    LT(Form.TEST),
    LE(Form.TEST),
    ULT(Form.TEST),
    ULE(Form.TEST),

    FADD(Form.BINARY),
    FSUB(Form.BINARY),
    FMUL(Form.BINARY),
    FDIV(Form.BINARY),
    FNEG(Form.UNARY),
    FABS(Form.UNARY),
    FSQRT(Form.UNARY),
    FFLOOR(Form.UNARY),
    FCEIL(Form.UNARY),
    FEQ(Form.TEST),
    FNE(Form.TEST),
    FLT(Form.TEST),
    FLE(Form.TEST),

    SEXT(Form.CONVERT),
    ZEXT(Form.CONVERT),
    TRUNC(Form.CONVERT),
    INT_TO_FLOAT(Form.CONVERT),
    FLOAT_TO_INT(Form.CONVERT),
    BITS(Form.CONVERT),
    SELECT(Form.SELECT);

    /** The operands and results that an opcode has, for any type T. */
    public enum Form {
        /** T to T. */
        UNARY,
        /** T, T to T. */
        BINARY,
        /** T, T to T and a bool that tells of signed overflow. */
        CHECKED,
        /** T, T to bool. */
        TEST,
        /** T to the result's type. */
        CONVERT,
        /** bool, T, T to T. */
        SELECT
    }

    private final Form form;

    Opcode(Form form) {
        this.form = form;
    }

    public Form form() {
        return form;
    }

    /** Whether it is undefined for some operands, and so must stay behind the test that excludes them. */
    public boolean mayTrap() {
        return this == SDIV || this == SREM || this == UDIV || this == UREM;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
