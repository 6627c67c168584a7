package dev.pyc.parser;

import static dev.pyc.api.token.TokenKind.AS;
import static dev.pyc.api.token.TokenKind.COLON;
import static dev.pyc.api.token.TokenKind.COMMA;
import static dev.pyc.api.token.TokenKind.DEDENT;
import static dev.pyc.api.token.TokenKind.DOT;
import static dev.pyc.api.token.TokenKind.DOUBLESTAR;
import static dev.pyc.api.token.TokenKind.EQUAL;
import static dev.pyc.api.token.TokenKind.IF;
import static dev.pyc.api.token.TokenKind.LPAR;
import static dev.pyc.api.token.TokenKind.MINUS;
import static dev.pyc.api.token.TokenKind.NAME;
import static dev.pyc.api.token.TokenKind.NUMBER;
import static dev.pyc.api.token.TokenKind.PLUS;
import static dev.pyc.api.token.TokenKind.RBRACE;
import static dev.pyc.api.token.TokenKind.RPAR;
import static dev.pyc.api.token.TokenKind.RSQB;
import static dev.pyc.api.token.TokenKind.STAR;
import static dev.pyc.api.token.TokenKind.STRING;
import static dev.pyc.api.token.TokenKind.VBAR;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.ExprContext;
import dev.pyc.api.ast.Literal;
import dev.pyc.api.ast.MatchCase;
import dev.pyc.api.ast.Operator;
import dev.pyc.api.ast.Pattern;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.ast.UnaryOperator;
import dev.pyc.api.token.Token;
import dev.pyc.api.token.TokenKind;
import dev.pyc.parser.literal.Numbers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code match} statement and its patterns. */
final class PatternParser {
    private final TokenStream in;
    private final Grammar grammar;

    PatternParser(TokenStream in, Grammar grammar) {
        this.in = in;
        this.grammar = grammar;
    }

    /**
     * Whether the {@code match} that comes next is the keyword. No simple statement ends in a colon; and a line that is
     * no simple statement, but would be a header with a colon, is best reported as a header.
     */
    boolean atMatchStatement() {
        int lineEnd = in.distanceToLineEnd();
        if (in.peek(lineEnd - 1).kind() == COLON) {
            return true;
        }
        TokenKind second = in.peek(1).kind();
        return second == NAME || second == NUMBER || second == STRING;
    }

    // match_stmt: "match" subject ':' NEWLINE INDENT case_block+ DEDENT
    Stmt matchStatement() {
        Token first = in.next();
        Expr subject = subject();
        in.colon();
        grammar.statements.indent(first, null);
        List<MatchCase> cases = new ArrayList<>();
        do {
            cases.add(caseBlock());
        } while (!in.accept(DEDENT));
        return new Stmt.Match(subject, cases, in.spanFrom(first));
    }

    // subject: named_expression | star_named_expression ',' [star_named_expressions]
    private Expr subject() {
        Token first = in.peek();
        Expr head = grammar.expressions.starNamedExpression();
        if (in.at(COMMA)) {
            return grammar.expressions.tuple(first, head, grammar.expressions::starNamedExpression);
        }
        if (head instanceof Expr.Starred) {
            throw in.unexpected();
        }
        return head;
    }

    // case_block: "case" patterns ['if' named_expression] block
    private MatchCase caseBlock() {
        if (!in.peek().isName("case")) {
            throw in.unexpected();
        }
        Token first = in.next();
        Pattern pattern = patterns();
        Expr guard = in.accept(IF) ? grammar.expressions.namedExpression() : null;
        return new MatchCase(pattern, guard, grammar.statements.block(first), in.spanFrom(first));
    }

    // patterns: pattern | maybe_star_pattern ',' [sequence_items]
    private Pattern patterns() {
        Token first = in.peek();
        Pattern head = maybeStarPattern();
        return isAlone(head) ? head : new Pattern.MatchSequence(sequenceItems(head), in.spanFrom(first));
    }

    /** Whether no comma makes {@code head} the start of a sequence, as it must be if it is starred. */
    private boolean isAlone(Pattern head) {
        if (head instanceof Pattern.MatchStar && !in.at(COMMA)) {
            throw in.unexpected();
        }
        return !in.at(COMMA);
    }

    // sequence_items: ','.maybe_star_pattern+ [',']
    private List<Pattern> sequenceItems(Pattern head) {
        List<Pattern> items = new ArrayList<>();
        items.add(head);
        while (in.accept(COMMA) && grammar.expressions.atStarExpression()) {
            items.add(maybeStarPattern());
        }
        return items;
    }

    // maybe_star_pattern: '*' NAME | pattern
    private Pattern maybeStarPattern() {
        Token first = in.peek();
        return in.accept(STAR) ? new Pattern.MatchStar(captureName(), in.spanFrom(first)) : pattern();
    }

    /** Reads a name, and gives null for the wildcard. */
    private @Nullable String captureName() {
        String name = in.name();
        return name.equals("_") ? null : name;
    }

    // pattern: or_pattern ['as' NAME]
    private Pattern pattern() {
        Token first = in.peek();
        Pattern pattern = orPattern();
        if (!in.accept(AS)) {
            return pattern;
        }
        if (in.peek().isName("_")) {
            throw in.errorHere("cannot use '_' as a target");
        }
        if (!in.at(NAME)) {
            throw in.error(grammar.expressions.expression().span(), "invalid pattern target");
        }
        return new Pattern.MatchAs(pattern, in.name(), in.spanFrom(first));
    }

    // or_pattern: '|'.closed_pattern+
    private Pattern orPattern() {
        Token first = in.peek();
        List<Pattern> choices = new ArrayList<>();
        do {
            choices.add(closedPattern());
        } while (in.accept(VBAR));
        return choices.size() == 1 ? choices.getFirst() : new Pattern.MatchOr(choices, in.spanFrom(first));
    }

    // closed_pattern: name_pattern | sequence_or_group | mapping_pattern | literal
    private Pattern closedPattern() {
        return switch (in.kind()) {
            case NAME -> namePattern();
            case LPAR -> sequenceOrGroup(RPAR);
            case LSQB -> sequenceOrGroup(RSQB);
            case LBRACE -> mappingPattern();
            default -> {
                Expr value = literal();
                yield value instanceof Expr.Constant constant && Mistakes.isKeywordConstant(constant)
                        ? new Pattern.MatchSingleton(constant.value(), value.span())
                        : new Pattern.MatchValue(value, value.span());
            }
        };
    }

    // literal: strings | 'None' | 'True' | 'False' | signed_number [('+' | '-') NUMBER]
    private Expr literal() {
        return switch (in.kind()) {
            case STRING, FSTRING_START, NONE, TRUE, FALSE -> grammar.primaries.atom();
            default -> numberOrComplex();
        };
    }

    private Expr numberOrComplex() {
        Token first = in.peek();
        boolean negative = in.accept(MINUS);
        Expr.Constant magnitude = number();
        Expr real = negative ? new Expr.UnaryOp(UnaryOperator.U_SUB, magnitude, in.spanFrom(first)) : magnitude;
        if (!in.at(PLUS) && !in.at(MINUS)) {
            return real;
        }
        if (magnitude.value() instanceof Literal.Complex) {
            throw in.error(magnitude.span(), "real number required in complex literal");
        }
        Operator operator = in.next().kind() == PLUS ? Operator.ADD : Operator.SUB;
        Expr.Constant imaginary = number();
        if (!(imaginary.value() instanceof Literal.Complex)) {
            throw in.error(imaginary.span(), "imaginary number required in complex literal");
        }
        return new Expr.BinOp(real, operator, imaginary, in.spanFrom(first));
    }

    private Expr.Constant number() {
        Token token = in.expect(NUMBER);
        return new Expr.Constant(Numbers.value(token, in), token.span());
    }

    // name_pattern: NAME | dotted_name | dotted_name class_arguments
    private Pattern namePattern() {
        Token first = in.peek();
        if (first.isName("_") || !(in.at(NAME, DOT) || in.at(NAME, LPAR))) {
            return new Pattern.MatchAs(null, captureName(), first.span());
        }
        Expr name = dottedName();
        return in.at(LPAR) ? classPattern(first, name) : new Pattern.MatchValue(name, name.span());
    }

    // dotted_name: '.'.NAME+
    private Expr dottedName() {
        Token first = in.peek();
        Expr name = grammar.primaries.atom();
        while (in.accept(DOT)) {
            name = new Expr.Attribute(name, in.name(), ExprContext.LOAD, in.spanFrom(first));
        }
        return name;
    }

    // class_arguments: '(' [','.(pattern | NAME '=' pattern)+ [',']] ')'
    private Pattern classPattern(Token first, Expr cls) {
        in.next();
        List<Pattern> positional = new ArrayList<>();
        List<String> names = new ArrayList<>();
        List<Pattern> named = new ArrayList<>();
        while (!in.at(RPAR)) {
            if (in.at(NAME, EQUAL)) {
                names.add(in.name());
                in.next();
                named.add(pattern());
            } else {
                positional.add(pattern());
                if (!names.isEmpty()) {
                    throw in.error(positional.getLast().span(), "positional patterns follow keyword patterns");
                }
            }
            if (!in.accept(COMMA)) {
                break;
            }
        }
        in.expect(RPAR);
        return new Pattern.MatchClass(cls, positional, names, named, in.spanFrom(first));
    }

    // sequence_or_group: '(' pattern ')' | '(' [sequence_items] ')' | '[' [sequence_items] ']'
    private Pattern sequenceOrGroup(TokenKind closer) {
        Token open = in.next();
        List<Pattern> items = List.of();
        if (!in.at(closer)) {
            Pattern head = maybeStarPattern();
            if (closer == RPAR && isAlone(head)) {
                in.expect(RPAR);
                return head;
            }
            items = sequenceItems(head);
        }
        in.expect(closer);
        return new Pattern.MatchSequence(items, in.spanFrom(open));
    }

    // mapping_pattern: '{' (mapping_key ':' pattern ',')* [mapping_key ':' pattern | '**' NAME [',']] '}'
    private Pattern mappingPattern() {
        Token open = in.next();
        List<Expr> keys = new ArrayList<>();
        List<Pattern> values = new ArrayList<>();
        String rest = null;
        while (rest == null && !in.at(RBRACE)) {
            if (in.accept(DOUBLESTAR)) {
                if (in.peek().isName("_")) {
                    throw in.unexpected();
                }
                rest = in.name();
            } else {
                keys.add(mappingKey());
                in.expect(COLON);
                values.add(pattern());
            }
            if (!in.accept(COMMA)) {
                break;
            }
        }
        in.expect(RBRACE);
        return new Pattern.MatchMapping(keys, values, rest, in.spanFrom(open));
    }

    // mapping_key: literal | NAME ('.' NAME)+
    private Expr mappingKey() {
        Expr key = in.at(NAME) ? dottedName() : literal();
        if (key instanceof Expr.Name) {
            throw in.unexpected();
        }
        return key;
    }
}
