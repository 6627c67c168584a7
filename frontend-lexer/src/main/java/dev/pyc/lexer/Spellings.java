package dev.pyc.lexer;

import dev.pyc.api.token.TokenKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds keywords and operators by the spellings in {@link TokenKind}. */
final class Spellings {
    private static final Map<String, TokenKind> KEYWORDS = new HashMap<>();
    private static final Map<Integer, List<TokenKind>> OPERATORS_BY_FIRST_CHARACTER = new HashMap<>();

    static {
        for (TokenKind kind : TokenKind.values()) {
            if (kind.isKeyword()) {
                KEYWORDS.put(kind.spelling(), kind);
            } else if (kind.isOperator()) {
                OPERATORS_BY_FIRST_CHARACTER
                        .computeIfAbsent(kind.spelling().codePointAt(0), _ -> new ArrayList<>())
                        .add(kind);
            }
        }
    }

    private Spellings() {}

    static TokenKind ofWord(String word) {
        return KEYWORDS.getOrDefault(word, TokenKind.NAME);
    }

    /** The longest operator that starts at the cursor. */
    static @Nullable TokenKind operatorAt(Cursor in) {
        TokenKind longest = null;
        for (TokenKind kind : OPERATORS_BY_FIRST_CHARACTER.getOrDefault(in.peek(), List.of())) {
            boolean longer = longest == null
                    || kind.spelling().length() > longest.spelling().length();
            if (longer && in.lookingAt(kind.spelling())) {
                longest = kind;
            }
        }
        return longest;
    }
}
