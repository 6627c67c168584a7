package dev.pyc.parser.literal;

import dev.pyc.api.token.Token;
import java.util.Locale;

/** The prefix and the opening quotes of a string literal, which are {@code length} characters in all. */
public record Quoting(boolean raw, boolean bytes, boolean formatted, int quotes, int length) {
    /** Reads the start of a {@code STRING} or {@code FSTRING_START} token. */
    public static Quoting of(Token token) {
        String text = token.text();
        int letters = 0;
        while (Character.isLetter(text.charAt(letters))) {
            letters++;
        }
        String prefix = text.substring(0, letters).toLowerCase(Locale.ROOT);
        int quotes = text.startsWith("\"\"\"", letters) || text.startsWith("'''", letters) ? 3 : 1;
        return new Quoting(prefix.contains("r"), prefix.contains("b"), prefix.contains("f"), quotes, letters + quotes);
    }
}
