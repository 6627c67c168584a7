package dev.pyc.lexer;

import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.source.SourceFile;
import dev.pyc.api.source.Span;
import dev.pyc.api.source.Unicode;
import dev.pyc.api.token.Token;
import dev.pyc.api.token.TokenKind;
import java.text.Normalizer;
import java.util.List;

/** Splits one file into logical lines, and those into tokens. */
final class Tokenizer {
    private final Cursor in;
    private final Indentation indentation;
    private final Brackets brackets;
    private final NumberScanner numbers;
    private final StringScanner strings;

    Tokenizer(SourceFile file) {
        in = new Cursor(file);
        indentation = new Indentation(in);
        brackets = new Brackets(in);
        numbers = new NumberScanner(in);
        strings = new StringScanner(in, brackets, this);
    }

    List<Token> tokenize() {
        while (in.peek() != Cursor.END) {
            logicalLine();
        }
        indentation.moveTo(new Indentation.Width(0, 0));
        in.startToken();
        in.emit(TokenKind.ENDMARKER);
        return in.tokens();
    }

    private void logicalLine() {
        Indentation.Width width = leadingSpace();
        skipSpace();
        if (in.peek() != '\n') {
            indentation.moveTo(width);
            while (in.peek() != '\n') {
                token();
                skipSpace();
            }
            in.emit(TokenKind.NEWLINE, "\n", in.here());
        }
        in.advance();
    }

    /** If backslashes join lines before the first token, the first line that is indented gives the width. */
    private Indentation.Width leadingSpace() {
        in.startToken();
        Indentation.Width width = indentation.measure();
        while (in.peek() == '\\' && width.wide() == 0) {
            joinLines();
            in.startToken();
            width = indentation.measure();
        }
        return width;
    }

    /** Skips white space, comments, and the line breaks that do not end the logical line. */
    void skipSpace() {
        while (true) {
            switch (in.peek()) {
                case ' ', '\t', '\f' -> in.skip(1);
                case '\\' -> joinLines();
                case '#' -> in.skipToLineEnd();
                case '\n' -> {
                    if (brackets.depth() == 0) {
                        return;
                    }
                    in.advance();
                }
                case Cursor.END -> throw brackets.neverClosed();
                default -> {
                    return;
                }
            }
        }
    }

    private void joinLines() {
        in.skip(1);
        if (in.peek() != '\n') {
            throw in.error(in.here(), "unexpected character after line continuation character");
        }
        if (in.peek(1) == Cursor.END && brackets.depth() == 0) {
            throw in.error(in.here(), "unexpected EOF while parsing");
        }
        in.advance();
    }

    /** Reads the token that starts at the cursor, or all the tokens of an f-string. */
    void token() {
        in.startToken();
        int c = in.peek();
        if (Characters.isDigit(c) || (c == '.' && Characters.isDigit(in.peek(1)))) {
            numbers.number();
        } else if (Characters.mayBeInName(c)) {
            word();
        } else if (Characters.isQuote(c)) {
            strings.string("");
        } else {
            operator();
        }
    }

    /** A name, a keyword, or the prefix of a string. */
    private void word() {
        boolean ascii = true;
        for (int c = in.peek(); Characters.mayBeInName(c); c = in.peek()) {
            if (!Characters.isAscii(c)) {
                ascii = false;
                if (!(in.tokenLength() == 0 ? Characters.startsName(c) : Characters.continuesName(c))) {
                    throw invalidCharacter();
                }
            }
            in.skip(1);
        }
        String word = in.tokenText();
        if (!ascii) {
            in.emit(TokenKind.NAME, Normalizer.normalize(word, Normalizer.Form.NFKC), in.tokenSpan());
        } else if (Characters.isQuote(in.peek()) && StringScanner.isPrefix(word)) {
            strings.string(word);
        } else {
            in.emit(Spellings.ofWord(word), word, in.tokenSpan());
        }
    }

    private void operator() {
        TokenKind kind = Spellings.operatorAt(in);
        if (kind == null) {
            throw invalidCharacter();
        }
        if (kind == TokenKind.LESS && in.peek(1) == '>') {
            Span span = in.here().to(Span.at(in.line(), in.column() + 1));
            throw in.error(span, "invalid syntax", "Python 3 spells '<>' as '!='");
        }
        Token token = in.take(kind);
        switch (kind) {
            case LPAR, LSQB, LBRACE -> brackets.open(token);
            case RPAR -> brackets.close(token, TokenKind.LPAR);
            case RSQB -> brackets.close(token, TokenKind.LSQB);
            case RBRACE -> brackets.close(token, TokenKind.LBRACE);
            default -> {}
        }
    }

    private CompileError invalidCharacter() {
        int c = in.peek();
        String message;
        if (!Unicode.isPrintable(c)) {
            message = "invalid non-printable character U+%04X".formatted(c);
        } else if (Characters.isAscii(c)) {
            message = "invalid syntax";
        } else {
            message = "invalid character '%c' (U+%04X)".formatted(c, c);
        }
        String hint = Characters.advice(c);
        return hint == null ? in.error(in.here(), message) : in.error(in.here(), message, hint);
    }
}
