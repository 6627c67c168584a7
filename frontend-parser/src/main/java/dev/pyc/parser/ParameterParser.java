package dev.pyc.parser;

import static dev.pyc.api.token.TokenKind.COLON;
import static dev.pyc.api.token.TokenKind.COMMA;
import static dev.pyc.api.token.TokenKind.EQUAL;
import static dev.pyc.api.token.TokenKind.NAME;
import static dev.pyc.api.token.TokenKind.RPAR;
import static dev.pyc.api.token.TokenKind.STAR;

import dev.pyc.api.ast.Arg;
import dev.pyc.api.ast.Arguments;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.token.Token;
import dev.pyc.api.token.TokenKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parameters of functions and lambdas, which differ only in that a lambda's have no annotations. */
final class ParameterParser {
    private final TokenStream in;
    private final Grammar grammar;

    ParameterParser(TokenStream in, Grammar grammar) {
        this.in = in;
        this.grammar = grammar;
    }

    Arguments ofFunction() {
        return new ParameterList(RPAR).parse();
    }

    Arguments ofLambda() {
        return new ParameterList(COLON).parse();
    }

    /** One list as far as it has been read. */
    private final class ParameterList {
        private final TokenKind closer;
        private final List<Arg> positionalOnly = new ArrayList<>();
        private final List<Arg> positional = new ArrayList<>();
        private final List<Expr> defaults = new ArrayList<>();
        private final List<Arg> keywordOnly = new ArrayList<>();
        private final List<@Nullable Expr> keywordDefaults = new ArrayList<>();
        private @Nullable Token star;
        private @Nullable Arg vararg;
        private @Nullable Arg kwarg;

        ParameterList(TokenKind closer) {
            this.closer = closer;
        }

        // parameters: ','.('/' | '*' [param] | '**' param | param ['=' expression])+ [',']
        Arguments parse() {
            Token opener = in.peek(-1);
            while (!in.at(closer)) {
                item();
                if (!in.accept(COMMA)) {
                    break;
                }
            }
            if (star != null && vararg == null && keywordOnly.isEmpty()) {
                throw in.error(star.span(), "named arguments must follow bare *");
            }
            return new Arguments(
                    positionalOnly,
                    positional,
                    vararg,
                    keywordOnly,
                    keywordDefaults,
                    kwarg,
                    defaults,
                    in.spanFrom(opener));
        }

        private void item() {
            if (kwarg != null) {
                throw in.errorHere("arguments cannot follow var-keyword argument");
            }
            switch (in.kind()) {
                case SLASH -> slash();
                case STAR -> star();
                case DOUBLESTAR -> {
                    in.next();
                    kwarg = withoutDefault(param(/* mayUnpack= */ false), "var-keyword");
                }
                case LPAR -> throw parenthesized();
                default -> named();
            }
        }

        /** Python 2 could unpack a tuple here. */
        private CompileError parenthesized() {
            Token open = in.next();
            do {
                in.accept(NAME);
            } while (in.accept(COMMA));
            if (!in.accept(RPAR)) {
                return in.error(open.span(), TokenStream.INVALID_SYNTAX);
            }
            String owner = closer == COLON ? "Lambda expression" : "Function";
            return in.error(in.spanFrom(open), owner + " parameters cannot be parenthesized");
        }

        private void slash() {
            if (star != null) {
                throw in.errorHere("/ must be ahead of *");
            }
            if (!positionalOnly.isEmpty()) {
                throw in.errorHere("/ may appear only once");
            }
            if (positional.isEmpty()) {
                throw in.errorHere("at least one argument must precede /");
            }
            in.next();
            if (in.at(STAR)) {
                throw in.errorHere("expected comma between / and *");
            }
            positionalOnly.addAll(positional);
            positional.clear();
        }

        private void star() {
            if (star != null) {
                throw in.errorHere("* argument may appear only once");
            }
            star = in.next();
            if (!in.at(COMMA) && !in.at(closer)) {
                vararg = withoutDefault(param(/* mayUnpack= */ true), "var-positional");
            }
        }

        private void named() {
            Arg param = param(/* mayUnpack= */ false);
            Expr fallback = in.at(EQUAL) ? defaultValue() : null;
            if (star != null) {
                keywordOnly.add(param);
                keywordDefaults.add(fallback);
                return;
            }
            positional.add(param);
            if (fallback != null) {
                defaults.add(fallback);
            } else if (!defaults.isEmpty() && (in.at(COMMA) || in.at(closer))) {
                throw in.error(param.span(), "parameter without a default follows parameter with a default");
            }
        }

        // param: NAME [':' expression], where the annotation of *args may be starred
        private Arg param(boolean mayUnpack) {
            Token name = in.expect(NAME);
            Expr annotation = null;
            if (closer != COLON && in.accept(COLON)) {
                annotation = mayUnpack ? grammar.expressions.starExpression() : grammar.expressions.expression();
            }
            return new Arg(name.text(), annotation, in.spanFrom(name));
        }

        private Arg withoutDefault(Arg param, String kind) {
            if (in.at(EQUAL)) {
                throw in.errorHere(kind + " argument cannot have default value");
            }
            return param;
        }

        private Expr defaultValue() {
            Token equal = in.next();
            if (in.at(COMMA) || in.at(RPAR)) {
                throw in.error(equal.span(), "expected default value expression");
            }
            return grammar.expressions.expression();
        }
    }
}
