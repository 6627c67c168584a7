package dev.pyc.lexer;

import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.source.Span;
import dev.pyc.api.token.TokenKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Finds the end of a string literal, and leaves its escapes to the parser. An f-string becomes several tokens, as PEP
 * 701 describes: the code in its fields goes back to the {@link Tokenizer}, and may hold any string in turn.
 */
final class StringScanner {
    private static final Set<String> PREFIXES = Set.of("r", "u", "b", "f", "br", "rb", "fr", "rf");
    private static final int MAX_NESTED_FSTRINGS = 149;
    private static final int MAX_NESTED_FIELDS = 3;
    private static final String UNCLOSED_FIELD = "f-string: expecting '}'";

    /** How a literal began: {@code quote} is one or three quotation marks. */
    private record Opening(String quote, boolean raw, Span span) {
        boolean isTriple() {
            return quote.length() == 3;
        }
    }

    private final Cursor in;
    private final Brackets brackets;
    private final Tokenizer code;
    private final List<Opening> openFStrings = new ArrayList<>();

    StringScanner(Cursor in, Brackets brackets, Tokenizer code) {
        this.in = in;
        this.brackets = brackets;
        this.code = code;
    }

    static boolean isPrefix(String word) {
        return PREFIXES.contains(word.toLowerCase(Locale.ROOT));
    }

    /** Reads a literal from its opening quote; its prefix has been read. */
    void string(String prefix) {
        String flags = prefix.toLowerCase(Locale.ROOT);
        String mark = Character.toString(in.peek());
        String quote = in.peek(1) == in.peek() && in.peek(2) == in.peek() ? mark.repeat(3) : mark;
        in.skip(quote.length());
        Opening opening = new Opening(quote, flags.contains("r"), in.tokenSpan());
        if (flags.contains("f")) {
            fString(opening);
        } else {
            plain(opening);
        }
    }

    private void plain(Opening opening) {
        int mark = opening.quote().charAt(0);
        boolean escapedQuote = false;
        for (int c = in.peek(); c != mark || !in.lookingAt(opening.quote()); c = in.peek()) {
            if (isCutOff(opening, c)) {
                if (!openFStrings.isEmpty() && openFStrings.getLast().quote().equals(opening.quote())) {
                    throw in.error(opening.span(), UNCLOSED_FIELD);
                }
                boolean advise = escapedQuote && !opening.isTriple();
                throw unterminated(opening, "string", advise ? "; perhaps you escaped the end quote?" : "");
            }
            if (c == '\\') {
                in.skip(1);
                escapedQuote |= in.peek() == mark;
            }
            in.advance();
        }
        in.skip(opening.quote().length());
        in.emit(TokenKind.STRING);
    }

    /** {@code FSTRING_START (FSTRING_MIDDLE | field)* FSTRING_END} */
    private void fString(Opening opening) {
        if (openFStrings.size() == MAX_NESTED_FSTRINGS) {
            throw in.error(opening.span(), "too many nested f-strings");
        }
        openFStrings.add(opening);
        in.emit(TokenKind.FSTRING_START);
        textAndFields(opening, 0);
        if (in.peek() == '}') {
            throw in.error(in.here(), "f-string: single '}' is not allowed");
        }
        in.startToken();
        in.skip(opening.quote().length());
        in.emit(TokenKind.FSTRING_END);
        openFStrings.removeLast();
    }

    /** The body of an f-string, or at a {@code depth} above zero a format specification. */
    private void textAndFields(Opening opening, int depth) {
        text(opening, depth > 0, depth > 0 ? "" : "{}");
        while (in.peek() == '{') {
            field(opening, depth + 1);
            text(opening, depth > 0, depth > 0 ? "{" : "{}");
        }
    }

    /**
     * Reads up to the closing quote, or to a brace that is not a pair of one of {@code doubled}. In CPython 3.13.0, a
     * format specification doubles only opening braces, and only after a field.
     */
    private void text(Opening opening, boolean inSpec, String doubled) {
        in.startToken();
        while (!in.lookingAt(opening.quote())) {
            int c = in.peek();
            if (isBrace(c)) {
                if (doubled.indexOf(c) < 0 || in.peek(1) != c) {
                    break;
                }
                in.skip(2);
            } else if (isCutOff(opening, c)) {
                if (inSpec && c == '\n') {
                    break;
                }
                throw unterminated(opening, "f-string", "");
            } else if (c == '\\') {
                escape(opening);
            } else {
                in.advance();
            }
        }
        if (in.tokenLength() > 0) {
            in.emit(TokenKind.FSTRING_MIDDLE);
        }
    }

    /** A backslash does not hide a brace, but the braces around a character's name open no field. */
    private void escape(Opening opening) {
        in.skip(1);
        if (!opening.raw() && in.lookingAt("N{")) {
            while (in.peek() != '}' && !in.lookingAt(opening.quote()) && !isCutOff(opening, in.peek())) {
                in.advance();
            }
            in.skip(in.peek() == '}' ? 1 : 0);
        } else if (!isBrace(in.peek())) {
            in.advance();
        }
    }

    /** An opening brace, code, perhaps a colon and a format specification, and a closing brace. */
    private void field(Opening opening, int depth) {
        if (depth > MAX_NESTED_FIELDS) {
            throw in.error(in.previous(), "f-string: expressions nested too deeply");
        }
        brackets.open(in.take(TokenKind.LBRACE));
        int outermost = brackets.depth();
        while (brackets.depth() >= outermost) {
            code.skipSpace();
            int c = brackets.depth() == outermost ? in.peek() : 0;
            if (c == ')' || c == ']') {
                throw in.error(in.here(), "f-string: unmatched '%c'".formatted(c));
            } else if (c == ':') {
                in.take(TokenKind.COLON);
                textAndFields(opening, depth);
                if (in.lookingAt(opening.quote())) {
                    throw in.error(in.here(), UNCLOSED_FIELD);
                }
            } else {
                code.token();
            }
        }
    }

    private static boolean isBrace(int c) {
        return c == '{' || c == '}';
    }

    private static boolean isCutOff(Opening opening, int c) {
        return c == Cursor.END || (c == '\n' && !opening.isTriple());
    }

    private CompileError unterminated(Opening opening, String kind, String advice) {
        return in.error(
                opening.span(),
                "unterminated %s%s literal (detected at line %d)%s"
                        .formatted(opening.isTriple() ? "triple-quoted " : "", kind, in.lastLine(), advice));
    }
}
