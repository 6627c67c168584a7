package dev.pyc.parser;

import dev.pyc.api.ast.CompareOperator;
import dev.pyc.api.ast.Operator;
import dev.pyc.api.token.TokenKind;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which operator a token stands for, found by comparing spellings, and how tightly each binds. */
final class Operators {
    private static final Map<TokenKind, Operator> BINARY = new EnumMap<>(TokenKind.class);
    private static final Map<TokenKind, Operator> AUGMENTED = new EnumMap<>(TokenKind.class);
    private static final Map<TokenKind, CompareOperator> COMPARISONS = new EnumMap<>(TokenKind.class);

    static {
        for (TokenKind kind : TokenKind.values()) {
            for (Operator operator : Operator.values()) {
                if (kind.spelling().equals(operator.symbol())) {
                    BINARY.put(kind, operator);
                } else if (kind.spelling().equals(operator.symbol().concat("="))) {
                    AUGMENTED.put(kind, operator);
                }
            }
            for (CompareOperator operator : CompareOperator.values()) {
                if (kind.spelling().equals(operator.symbol())) {
                    COMPARISONS.put(kind, operator);
                }
            }
        }
    }

    private Operators() {}

    static @Nullable Operator binary(TokenKind kind) {
        return BINARY.get(kind);
    }

    static @Nullable Operator augmented(TokenKind kind) {
        return AUGMENTED.get(kind);
    }

    /** The comparisons that are written as one token. */
    static @Nullable CompareOperator comparison(TokenKind kind) {
        return COMPARISONS.get(kind);
    }

    static int precedence(Operator operator) {
        return switch (operator) {
            case BIT_OR -> 1;
            case BIT_XOR -> 2;
            case BIT_AND -> 3;
            case L_SHIFT, R_SHIFT -> 4;
            case ADD, SUB -> 5;
            case MULT, MAT_MULT, DIV, FLOOR_DIV, MOD -> 6;
            case POW -> 7;
        };
    }
}
