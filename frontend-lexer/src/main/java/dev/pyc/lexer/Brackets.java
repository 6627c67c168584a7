package dev.pyc.lexer;

import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.token.Token;
import dev.pyc.api.token.TokenKind;
import java.util.ArrayList;
import java.util.List;

/** The brackets that are open. Inside any, a line break ends no statement. */
final class Brackets {
    private static final int MAX_DEPTH = 200;

    private final Cursor in;
    private final List<Token> open = new ArrayList<>();

    Brackets(Cursor in) {
        this.in = in;
    }

    int depth() {
        return open.size();
    }

    void open(Token bracket) {
        if (depth() == MAX_DEPTH) {
            throw in.error(bracket.span(), "too many nested parentheses", "the limit is " + MAX_DEPTH);
        }
        open.add(bracket);
    }

    void close(Token bracket, TokenKind opener) {
        if (open.isEmpty()) {
            throw in.error(bracket.span(), "unmatched '" + bracket.text() + "'");
        }
        Token last = open.removeLast();
        if (last.kind() != opener) {
            String where = last.span().line() == in.line()
                    ? ""
                    : " on line " + last.span().line();
            throw in.error(
                    bracket.span(),
                    "closing parenthesis '%s' does not match opening parenthesis '%s'%s"
                            .formatted(bracket.text(), last.text(), where));
        }
    }

    /** The error for text that ends inside brackets. */
    CompileError neverClosed() {
        return in.error(open.getLast().span(), "'" + open.getLast().text() + "' was never closed");
    }
}
