package dev.pyc.plugins.stack;

/** The machine's operations, named after CPython's. */
enum Opcode {
    LOAD_CONST,
    LOAD_NAME,
    STORE_NAME,
    POP_TOP,
    /** Pushes the nth value from the top, counting from 1. */
    COPY,
    /** Exchanges the top with the nth value from the top. */
    SWAP,
    BINARY_OP,
    UNARY_OP,
    COMPARE_OP,
    BUILD_LIST,
    BUILD_TUPLE,
    /** Calls the value below the top n with them. */
    CALL,
    GET_ITER,
    /** Pushes the next item of the iterator on top; if there is none, pops the iterator and jumps. */
    FOR_ITER,
    JUMP_FORWARD,
    JUMP_BACKWARD,
    POP_JUMP_IF_FALSE,
    POP_JUMP_IF_TRUE,
    RETURN_VALUE;

    boolean jumps() {
        return compareTo(FOR_ITER) >= 0 && compareTo(POP_JUMP_IF_TRUE) <= 0;
    }
}
