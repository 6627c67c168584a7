package dev.pyc.api.token;

import dev.pyc.api.source.Span;

/**
 * One token. Comments and the line breaks that end no statement leave none.
 *
 * @param text the source text, with quotes, escapes and doubled braces as written; a name is in NFKC form
 */
public record Token(TokenKind kind, String text, Span span) {
    /** Whether this token is the name or soft keyword {@code word}. */
    public boolean isName(String word) {
        return kind == TokenKind.NAME && text.equals(word);
    }
}
