package dev.pyc.typecheck.annotations;

import org.jspecify.annotations.Nullable;

/** Groups of built-in types. A value of one group never passes for a type of another. */
enum Family {
    NONE,
    NUMBER,
    STR,
    BYTES,
    LIST,
    TUPLE,
    DICT,
    SET,
    FUNCTION,
    GENERATOR;

    static @Nullable Family of(String type) {
        return switch (type) {
            case "None" -> NONE;
            case "bool", "int", "float", "complex" -> NUMBER;
            case "str" -> STR;
            case "bytes", "bytearray" -> BYTES;
            case "list" -> LIST;
            case "tuple" -> TUPLE;
            case "dict" -> DICT;
            case "set", "frozenset" -> SET;
            case "function" -> FUNCTION;
            case "generator" -> GENERATOR;
            default -> null;
        };
    }
}
