package dev.pyc.parser;

import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.diagnostic.Diagnostic;
import dev.pyc.api.source.SourceFile;
import dev.pyc.api.source.Span;
import dev.pyc.api.token.Token;
import dev.pyc.api.token.TokenKind;
import dev.pyc.parser.literal.Faults;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The tokens of one file and the parser's position in them. */
final class TokenStream implements Faults {
    static final String INVALID_SYNTAX = "invalid syntax";

    final SourceFile file;
    final Nesting nesting;
    private final Token[] tokens;
    private int position;

    /** Keyed by place, so that tokens that are read twice warn once. */
    private final Map<Span, Diagnostic> warnings = new LinkedHashMap<>();

    TokenStream(SourceFile file, List<Token> tokens) {
        this.file = file;
        this.nesting = new Nesting(file);
        this.tokens = tokens.toArray(new Token[0]);
    }

    Token peek() {
        return tokens[position];
    }

    /** The token at a distance from the next one; a negative distance looks back. */
    Token peek(int distance) {
        return tokens[Math.clamp(position + distance, 0, tokens.length - 1)];
    }

    TokenKind kind() {
        return tokens[position].kind();
    }

    boolean at(TokenKind kind) {
        return kind() == kind;
    }

    boolean at(TokenKind first, TokenKind second) {
        return kind() == first && peek(1).kind() == second;
    }

    /** Reads a token. The {@code ENDMARKER} is never passed. */
    Token next() {
        return position < tokens.length - 1 ? tokens[position++] : tokens[position];
    }

    boolean accept(TokenKind kind) {
        if (!at(kind)) {
            return false;
        }
        next();
        return true;
    }

    Token expect(TokenKind kind) {
        if (!at(kind)) {
            throw unexpected();
        }
        return next();
    }

    /** Like {@link #expect}, where nothing else could come and the message can therefore name the token. */
    Token require(TokenKind kind) {
        if (!at(kind)) {
            throw missing(kind);
        }
        return next();
    }

    CompileError missing(TokenKind kind) {
        return errorHere("expected " + (kind.spelling().isEmpty() ? kind : "'" + kind.spelling() + "'"));
    }

    /** Reads the colon after a header. It is reported as missing only if the line ends in its place. */
    void colon() {
        if (at(TokenKind.NEWLINE)) {
            throw missing(TokenKind.COLON);
        }
        expect(TokenKind.COLON);
    }

    String name() {
        return expect(TokenKind.NAME).text();
    }

    int position() {
        return position;
    }

    void rewind(int earlierPosition) {
        position = earlierPosition;
    }

    /** Tries a rule. If that fails or gives null, reads nothing and gives null. */
    <T> @Nullable T attempt(Supplier<@Nullable T> rule) {
        int start = position;
        int depth = nesting.depth();
        T result;
        try {
            result = rule.get();
        } catch (CompileError _) {
            result = null;
        }
        if (result == null) {
            position = start;
            nesting.unwindTo(depth);
        }
        return result;
    }

    /** How far ahead the logical line's {@code NEWLINE} is. */
    int distanceToLineEnd() {
        int distance = 0;
        while (peek(distance).kind() != TokenKind.NEWLINE && peek(distance).kind() != TokenKind.ENDMARKER) {
            distance++;
        }
        return distance;
    }

    /** Whether a bracket that has been read is still open. */
    boolean insideBrackets() {
        int closed = 0;
        for (int i = position - 1; i >= 0 && closed >= 0 && tokens[i].kind() != TokenKind.NEWLINE; i--) {
            closed -= bracketStep(tokens[i]);
        }
        return closed < 0;
    }

    /** 1 for an opening bracket, -1 for a closing one, and otherwise 0. */
    static int bracketStep(Token token) {
        return switch (token.kind()) {
            case LPAR, LSQB, LBRACE -> 1;
            case RPAR, RSQB, RBRACE -> -1;
            default -> 0;
        };
    }

    /** From the start of {@code first} to the end of the last token read that is not layout. */
    Span spanFrom(Token first) {
        int last = Math.max(position - 1, 0);
        while (last > 0 && isLayout(tokens[last].kind())) {
            last--;
        }
        return first.span().to(tokens[last].span());
    }

    private static boolean isLayout(TokenKind kind) {
        return kind == TokenKind.NEWLINE || kind == TokenKind.INDENT || kind == TokenKind.DEDENT;
    }

    /** The error for a token that no rule can use. */
    CompileError unexpected() {
        return switch (kind()) {
            case INDENT -> error(Span.at(peek().span().line(), peek().span().endColumn() - 1), "unexpected indent");
            case DEDENT -> errorHere("unexpected unindent");
            default -> errorHere(INVALID_SYNTAX);
        };
    }

    /** An error at the next token, or at the end of the last line if no text is left. */
    CompileError errorHere(String message) {
        int last = file.lineCount();
        if (peek().span().line() > last) {
            String line = file.line(last);
            return error(Span.at(last, line.codePointCount(0, line.length())), message);
        }
        return error(peek().span(), message);
    }

    @Override
    public CompileError error(Span span, String message) {
        return new CompileError(Diagnostic.error("syntax", file, span, message));
    }

    @Override
    public void warn(Span span, String message) {
        warnings.putIfAbsent(span, Diagnostic.warning("syntax", file, span, message));
    }

    Collection<Diagnostic> warnings() {
        return warnings.values();
    }
}
