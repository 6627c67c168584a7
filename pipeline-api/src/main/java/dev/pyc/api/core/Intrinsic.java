package dev.pyc.api.core;

import java.util.Locale;

/**
 * The operations that {@link Op.Apply} can name. Each is the runtime's function {@code pyc_op_NAME}, which
 * {@code intrinsics.h} documents; the number is how many operands it takes.
 */
public enum Intrinsic {
    ADD(2),
    SUB(2),
    MUL(2),
    MATMUL(2),
    TRUEDIV(2),
    FLOORDIV(2),
    MOD(2),
    POW(2),
    LSHIFT(2),
    RSHIFT(2),
    AND(2),
    OR(2),
    XOR(2),
    IADD(2),
    ISUB(2),
    IMUL(2),
    IMATMUL(2),
    ITRUEDIV(2),
    IFLOORDIV(2),
    IMOD(2),
    IPOW(2),
    ILSHIFT(2),
    IRSHIFT(2),
    IAND(2),
    IOR(2),
    IXOR(2),
    NEG(1),
    POS(1),
    INVERT(1),
    NOT(1),
    LT(2),
    LE(2),
    EQ(2),
    NE(2),
    GT(2),
    GE(2),
    IS(2),
    CONTAINS(2),

    GET_ITEM(2),
    SET_ITEM(3),
    DEL_ITEM(2),
    SLICE(3),
    GET_SLICE(4),
    SET_SLICE(5),
    DEL_ATTRIBUTE(2),

    ITERATE(1),
    INDEX(1),
    UNPACK(2),
    UNPACK_STARRED(3),
    ITEM(2),
    /** Whether a counter has not yet passed its stop: (counter, stop, step), all exact ints. */
    BEFORE_STOP(3),

    LIST_APPEND(2),
    /** (list, guide): a hint that the list will get about as many items as the guide is, or has. */
    LIST_EXPECT(2),
    LIST_EXTEND(2),
    LIST_TO_TUPLE(1),
    /** (tuple, iterable): the arguments of a call so far, and then those of a star. */
    JOIN_ARGUMENTS(2),
    SET_ADD(2),
    SET_UPDATE(2),
    DICT_UPDATE(2),
    FORMAT(2),
    REPR(1),
    STR(1),
    ASCII(1),

    CELL_NEW(1),
    CELL_SET(2),
    MERGE_KEYWORDS(3),
    CALL_SPREAD(3),
    CALL_FROM(4),
    BUILD_CLASS(4),
    /** (namespace, name): what a class body has bound to the name, or {@code DONE}. */
    NAMESPACE_FIND(2),
    /** (object, name): a special method from the object's type, bound to it, or {@code DONE}. */
    FIND_SPECIAL(2),
    DELETE_NAME(2),
    TYPE_ERROR(2),
    LEAVE_GENERATOR(2),
    DROP_GENERATOR(1),
    FLUSH_FILES(0),

    IS_SEQUENCE(1),
    IS_MAPPING(1),
    MATCH_KEYS(2),
    REQUIRE_CLASS(1),
    HAS_MATCH_ARGS(2),
    MATCH_ATTRIBUTES(4),

    IMPORT_MODULE(1),
    IMPORT_FROM(2),
    IMPORT_STAR(2),

    RAISE(2),
    RAISE_CURRENT(0),
    RETHROW(1),
    CATCH(0),
    SWAP_HANDLING(1),
    MATCHES(2),

    RECEIVE(0),
    DELEGATE(1),
    START_YIELD_FROM(1),
    START_AWAIT(1),
    START_AWAIT_RESULT(2),
    WRAP_ASYNC_YIELD(1);

    private final int arity;

    Intrinsic(int arity) {
        this.arity = arity;
    }

    public int arity() {
        return arity;
    }

    public String symbol() {
        return "pyc_op_" + name().toLowerCase(Locale.ROOT);
    }

    /** The method by which a class overloads this operator. */
    public String specialMethod() {
        return "__" + name().toLowerCase(Locale.ROOT) + "__";
    }

    public boolean isArithmetic() {
        return compareTo(IXOR) <= 0;
    }

    public boolean isComparison() {
        return compareTo(LT) >= 0 && compareTo(GE) <= 0;
    }

    /** {@code ADD} for {@code IADD}; any other is its own. */
    public Intrinsic plain() {
        return isArithmetic() ? values()[ordinal() % IADD.ordinal()] : this;
    }

    public boolean alwaysRaises() {
        return this == RAISE || isReraise();
    }

    /** Whether it passes an exception on without adding a line to its traceback. */
    public boolean isReraise() {
        return this == RAISE_CURRENT || this == RETHROW;
    }

    public boolean mayRaise() {
        return switch (this) {
            case IS, ITEM, BEFORE_STOP, SLICE, CELL_NEW, CELL_SET, CATCH, SWAP_HANDLING, WRAP_ASYNC_YIELD -> false;
            case IS_SEQUENCE, IS_MAPPING, HAS_MATCH_ARGS, LEAVE_GENERATOR, LIST_EXPECT -> false;
            default -> true;
        };
    }
}
