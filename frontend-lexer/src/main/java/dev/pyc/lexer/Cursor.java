package dev.pyc.lexer;

import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.diagnostic.Diagnostic;
import dev.pyc.api.source.SourceFile;
import dev.pyc.api.source.Span;
import dev.pyc.api.token.Token;
import dev.pyc.api.token.TokenKind;
import java.util.ArrayList;
import java.util.List;

/** A position in the text, the start of the token being read, and the tokens read so far. */
final class Cursor {
    /** What {@link #peek} gives past the last character. */
    static final int END = -1;

    private final SourceFile file;
    private final int[] text;
    private final int length;
    private final List<Token> tokens = new ArrayList<>();

    private int offset;
    private int line = 1;
    private int lineStart;

    private int tokenOffset;
    private int tokenLine = 1;
    private int tokenColumn;

    /** The text gets a final line break if it has none, so that the last line ends like any other. */
    Cursor(SourceFile file) {
        this.file = file;
        char[] chars = file.text().toCharArray();
        text = new int[chars.length + 1];
        int count = 0;
        int index = 0;
        while (index < chars.length) {
            int c = chars[index] < Character.MIN_SURROGATE ? chars[index] : Character.codePointAt(chars, index);
            text[count++] = c;
            index += c > Character.MAX_VALUE ? 2 : 1;
        }
        if (count > 0 && text[count - 1] != '\n') {
            text[count++] = '\n';
        }
        length = count;
    }

    int peek() {
        return offset < length ? text[offset] : END;
    }

    int peek(int ahead) {
        return offset + ahead < length ? text[offset + ahead] : END;
    }

    boolean lookingAt(String ascii) {
        for (int i = 0; i < ascii.length(); i++) {
            if (peek(i) != ascii.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Steps over one character, if any is left. */
    void advance() {
        if (offset < length && text[offset++] == '\n') {
            line++;
            lineStart = offset;
        }
    }

    /** Steps over characters that have been looked at and hold no line break. */
    void skip(int count) {
        offset += count;
    }

    void skipToLineEnd() {
        while (text[offset] != '\n') {
            offset++;
        }
    }

    int line() {
        return line;
    }

    /** The last line that the cursor has been on, which at the end of the text is the one it has just left. */
    int lastLine() {
        return offset == length ? line - 1 : line;
    }

    int column() {
        return offset - lineStart;
    }

    /** The next character. */
    Span here() {
        return Span.at(line, column());
    }

    /** The character just read, which is not a line break. */
    Span previous() {
        return Span.at(line, column() - 1);
    }

    void startToken() {
        tokenOffset = offset;
        tokenLine = line;
        tokenColumn = column();
    }

    int tokenLength() {
        return offset - tokenOffset;
    }

    String tokenText() {
        return new String(text, tokenOffset, tokenLength());
    }

    Span tokenSpan() {
        return new Span(tokenLine, tokenColumn, line, column());
    }

    /** Makes a token of the text read since {@link #startToken}. */
    Token emit(TokenKind kind) {
        return emit(kind, tokenText(), tokenSpan());
    }

    Token emit(TokenKind kind, String tokenText, Span span) {
        Token token = new Token(kind, tokenText, span);
        tokens.add(token);
        return token;
    }

    /** Reads an operator that is known to come next. */
    Token take(TokenKind operator) {
        startToken();
        skip(operator.spelling().length());
        return emit(operator, operator.spelling(), tokenSpan());
    }

    List<Token> tokens() {
        return tokens;
    }

    CompileError error(Span span, String message) {
        return new CompileError(Diagnostic.error("syntax", file, span, message));
    }

    CompileError error(Span span, String message, String hint) {
        return new CompileError(Diagnostic.error("syntax", file, span, message).withHint(hint));
    }
}
