package dev.pyc.parser;

import static dev.pyc.api.token.TokenKind.COLON;
import static dev.pyc.api.token.TokenKind.EQUAL;
import static dev.pyc.api.token.TokenKind.EXCLAMATION;
import static dev.pyc.api.token.TokenKind.FSTRING_END;
import static dev.pyc.api.token.TokenKind.FSTRING_MIDDLE;
import static dev.pyc.api.token.TokenKind.FSTRING_START;
import static dev.pyc.api.token.TokenKind.LBRACE;
import static dev.pyc.api.token.TokenKind.NAME;
import static dev.pyc.api.token.TokenKind.RBRACE;
import static dev.pyc.api.token.TokenKind.STRING;
import static dev.pyc.api.token.TokenKind.YIELD;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Literal;
import dev.pyc.api.ast.PyString;
import dev.pyc.api.source.Span;
import dev.pyc.api.token.Token;
import dev.pyc.parser.literal.Quoting;
import dev.pyc.parser.literal.StringDecoder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs of adjacent string literals, and the fields of f-strings. */
final class StringParser {
    private static final int NO_CONVERSION = -1;

    private final TokenStream in;
    private final Grammar grammar;

    StringParser(TokenStream in, Grammar grammar) {
        this.in = in;
        this.grammar = grammar;
    }

    // strings: (STRING | FSTRING_START fstring_parts FSTRING_END)+
    Expr strings() {
        Token first = in.peek();
        Parts parts = new Parts();
        boolean bytes = Quoting.of(first).bytes();
        boolean mixed = false;
        boolean formatted = false;
        while (in.at(STRING) || in.at(FSTRING_START)) {
            Token token = in.next();
            Quoting quoting = Quoting.of(token);
            mixed |= quoting.bytes() != bytes;
            if (quoting.formatted()) {
                formatted = true;
                fStringParts(quoting, parts);
                in.expect(FSTRING_END);
            } else {
                StringDecoder.decode(token, quoting, in, parts.textAt(token.span(), kindOf(token)));
            }
        }
        Span span = in.spanFrom(first);
        if (mixed) {
            throw in.error(span, "cannot mix bytes and nonbytes literals");
        }
        if (formatted) {
            return new Expr.JoinedStr(parts.finish(), span);
        }
        PyString value = parts.text.build();
        return new Expr.Constant(
                bytes ? new Literal.Bytes(value.toString()) : new Literal.Str(value), kindOf(first), span);
    }

    private static @Nullable String kindOf(Token literal) {
        return literal.text().startsWith("u") ? "u" : null;
    }

    // fstring_parts: (FSTRING_MIDDLE | field)*
    private void fStringParts(Quoting quoting, Parts parts) {
        while (in.at(FSTRING_MIDDLE) || in.at(LBRACE)) {
            if (in.at(LBRACE)) {
                field(quoting, parts);
            } else {
                Token text = in.next();
                StringDecoder.decode(text, quoting, in, parts.textAt(text.span(), null));
            }
        }
    }

    // field: '{' (yield_expr | star_expressions) ['='] [conversion] [format_spec] '}'
    private void field(Quoting quoting, Parts parts) {
        int start = in.position();
        Token open = in.next();
        Expr value = fieldValue();
        boolean echoed = in.accept(EQUAL);
        if (!atPartOfField()) {
            throw in.errorHere(
                    echoed
                            ? "f-string: expecting '!', or ':', or '}'"
                            : "f-string: expecting '=', or '!', or ':', or '}'");
        }
        if (echoed) {
            parts.textAt(between(open, in.peek()), null).append(sourceSince(start));
        }
        int conversion = in.at(EXCLAMATION) ? conversion() : NO_CONVERSION;
        Expr spec = in.at(COLON) ? formatSpec(quoting) : null;
        if (!in.accept(RBRACE)) {
            throw in.errorHere(
                    spec == null ? "f-string: expecting ':' or '}'" : "f-string: expecting '}', or format specs");
        }
        if (echoed && conversion == NO_CONVERSION && spec == null) {
            conversion = 'r';
        }
        parts.add(new Expr.FormattedValue(value, conversion, spec, in.spanFrom(open)));
    }

    private boolean atPartOfField() {
        return in.at(EXCLAMATION) || in.at(COLON) || in.at(RBRACE);
    }

    private Expr fieldValue() {
        if (atPartOfField() || in.at(EQUAL)) {
            throw in.errorHere(
                    "f-string: valid expression required before '" + in.peek().text() + "'");
        }
        if (!in.at(YIELD) && !grammar.expressions.atStarExpression()) {
            throw in.errorHere("f-string: expecting a valid expression after '{'");
        }
        return grammar.expressions.yieldOrStarExpressions();
    }

    // conversion: '!' NAME
    private int conversion() {
        Token mark = in.next();
        if (!in.at(NAME)) {
            throw in.errorHere(
                    in.at(COLON) || in.at(RBRACE)
                            ? "f-string: missing conversion character"
                            : "f-string: invalid conversion character");
        }
        Token letter = in.next();
        if (!in.file.text(between(mark, letter)).isEmpty()) {
            throw in.error(in.spanFrom(mark), "f-string: conversion type must come right after the exclamation mark");
        }
        if (!List.of("s", "r", "a").contains(letter.text())) {
            throw in.error(
                    letter.span(),
                    "f-string: invalid conversion character '" + letter.text() + "': expected 's', 'r', or 'a'");
        }
        return letter.text().charAt(0);
    }

    // format_spec: ':' fstring_parts
    private Expr formatSpec(Quoting quoting) {
        Token colon = in.next();
        Parts parts = new Parts();
        // CPython 3.13 reads the escapes of a format specification even in a raw string.
        fStringParts(new Quoting(false, false, true, quoting.quotes(), quoting.length()), parts);
        return new Expr.JoinedStr(parts.finish(), in.spanFrom(colon));
    }

    /** The source between the token at {@code start} and the next token, without its comments. */
    private String sourceSince(int start) {
        StringBuilder source = new StringBuilder();
        for (int distance = start - in.position(); distance < 0; distance++) {
            Token following = in.peek(distance + 1);
            source.append(in.file.text(between(in.peek(distance), following)).replaceAll("#[^\n]*", ""));
            source.append(distance < -1 ? in.file.text(following.span()) : "");
        }
        return source.toString();
    }

    private static Span between(Token left, Token right) {
        return new Span(
                left.span().endLine(),
                left.span().endColumn(),
                right.span().line(),
                right.span().column());
    }

    /** The values of a {@code JoinedStr}. Neighbouring texts become one constant, and an empty one is left out. */
    private static final class Parts {
        private final List<Expr> values = new ArrayList<>();
        private PyString.Builder text = new PyString.Builder();
        private Span textSpan = Span.NONE;
        private @Nullable String textKind;

        /** Where to append the text that stands at {@code span}. */
        PyString.Builder textAt(Span span, @Nullable String kind) {
            if (textSpan.isNone()) {
                textSpan = span;
                textKind = kind;
            } else {
                textSpan = textSpan.to(span);
            }
            return text;
        }

        void add(Expr.FormattedValue field) {
            finish().add(field);
        }

        List<Expr> finish() {
            PyString pending = text.build();
            if (!pending.isEmpty()) {
                values.add(new Expr.Constant(new Literal.Str(pending), textKind, textSpan));
                text = new PyString.Builder();
            }
            textSpan = Span.NONE;
            return values;
        }
    }
}
