package dev.pyc.parser;

import static dev.pyc.api.token.TokenKind.COLON;
import static dev.pyc.api.token.TokenKind.COLONEQUAL;
import static dev.pyc.api.token.TokenKind.COMMA;
import static dev.pyc.api.token.TokenKind.DOT;
import static dev.pyc.api.token.TokenKind.LPAR;
import static dev.pyc.api.token.TokenKind.LSQB;
import static dev.pyc.api.token.TokenKind.NAME;
import static dev.pyc.api.token.TokenKind.RSQB;
import static dev.pyc.api.token.TokenKind.STAR;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.ExprContext;
import dev.pyc.api.ast.Literal;
import dev.pyc.api.token.Token;
import dev.pyc.parser.literal.Numbers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Atoms, and the attributes, calls and subscripts that follow them. */
final class PrimaryParser {
    private final TokenStream in;
    private final Grammar grammar;

    PrimaryParser(TokenStream in, Grammar grammar) {
        this.in = in;
        this.grammar = grammar;
    }

    // primary: atom ('.' NAME | call_arguments | '[' slices ']')*
    Expr primary() {
        Token first = in.peek();
        Expr expr = atom();
        while (true) {
            if (in.accept(DOT)) {
                expr = new Expr.Attribute(expr, in.name(), ExprContext.LOAD, in.spanFrom(first));
            } else if (in.at(LPAR)) {
                ArgumentParser.ArgumentList arguments = grammar.arguments.ofCall();
                expr = grammar.slips.checked(
                        new Expr.Call(expr, arguments.positional(), arguments.keywords(), in.spanFrom(first)));
            } else if (in.accept(LSQB)) {
                Expr slice = slices();
                in.expect(RSQB);
                expr = grammar.slips.checked(new Expr.Subscript(expr, slice, ExprContext.LOAD, in.spanFrom(first)));
            } else {
                return expr;
            }
        }
    }

    // atom: NAME | NUMBER | strings | 'True' | 'False' | 'None' | '...' | parenthesized | bracketed | braced
    Expr atom() {
        return switch (in.kind()) {
            case NAME ->
                new Expr.Name(in.peek().text(), ExprContext.LOAD, in.next().span());
            case NUMBER -> constant(Numbers.value(in.peek(), in));
            case STRING, FSTRING_START -> grammar.strings.strings();
            case TRUE -> constant(Literal.TRUE);
            case FALSE -> constant(Literal.FALSE);
            case NONE -> constant(Literal.NONE);
            case ELLIPSIS -> constant(Literal.ELLIPSIS);
            case LPAR -> grammar.displays.parenthesized();
            case LSQB -> grammar.displays.bracketed();
            case LBRACE -> grammar.displays.braced();
            default -> throw in.unexpected();
        };
    }

    /** Reads the token that spells {@code value}. */
    Expr.Constant constant(Literal value) {
        return new Expr.Constant(value, in.next().span());
    }

    // slices: ','.slice+ [',']
    private Expr slices() {
        Token first = in.peek();
        Expr head = slice();
        if (!in.at(COMMA) && !(head instanceof Expr.Starred)) {
            return head;
        }
        List<Expr> items = new ArrayList<>();
        items.add(head);
        while (in.accept(COMMA) && !in.at(RSQB)) {
            items.add(slice());
        }
        return new Expr.Tuple(items, ExprContext.LOAD, in.spanFrom(first));
    }

    // slice: starred_expression | named_expression | [expression] ':' [expression] [':' [expression]]
    private Expr slice() {
        if (in.at(STAR)) {
            return grammar.expressions.starredExpression();
        }
        Token first = in.peek();
        boolean assignment = in.at(NAME, COLONEQUAL);
        Expr lower = null;
        if (!in.at(COLON)) {
            lower = grammar.expressions.namedExpression();
            if (assignment || !in.at(COLON)) {
                return lower;
            }
        }
        in.next();
        Expr upper = bound();
        Expr step = in.accept(COLON) ? bound() : null;
        return new Expr.Slice(lower, upper, step, in.spanFrom(first));
    }

    private @Nullable Expr bound() {
        return grammar.expressions.atExpression() ? grammar.expressions.expression() : null;
    }
}
