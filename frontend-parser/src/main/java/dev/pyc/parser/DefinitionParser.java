package dev.pyc.parser;

import static dev.pyc.api.token.TokenKind.ASYNC;
import static dev.pyc.api.token.TokenKind.AT;
import static dev.pyc.api.token.TokenKind.CLASS;
import static dev.pyc.api.token.TokenKind.COLON;
import static dev.pyc.api.token.TokenKind.COMMA;
import static dev.pyc.api.token.TokenKind.DEF;
import static dev.pyc.api.token.TokenKind.DOUBLESTAR;
import static dev.pyc.api.token.TokenKind.EQUAL;
import static dev.pyc.api.token.TokenKind.LPAR;
import static dev.pyc.api.token.TokenKind.LSQB;
import static dev.pyc.api.token.TokenKind.NEWLINE;
import static dev.pyc.api.token.TokenKind.RARROW;
import static dev.pyc.api.token.TokenKind.RPAR;
import static dev.pyc.api.token.TokenKind.RSQB;
import static dev.pyc.api.token.TokenKind.STAR;

import dev.pyc.api.ast.Arguments;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.ExprContext;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.ast.TypeParam;
import dev.pyc.api.token.Token;
import dev.pyc.api.token.TokenKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Functions, classes and type aliases. */
final class DefinitionParser {
    private final TokenStream in;
    private final Grammar grammar;

    DefinitionParser(TokenStream in, Grammar grammar) {
        this.in = in;
        this.grammar = grammar;
    }

    // definition: ('@' named_expression NEWLINE)* (function_def | class_def)
    Stmt definition() {
        List<Expr> decorators = new ArrayList<>();
        while (in.accept(AT)) {
            decorators.add(grammar.expressions.namedExpression());
            in.expect(NEWLINE);
        }
        return in.at(CLASS) ? classDefinition(decorators) : functionDefinition(decorators);
    }

    // function_def: ['async'] 'def' NAME [type_params] '(' [parameters] ')' ['->' expression] block
    private Stmt functionDefinition(List<Expr> decorators) {
        Token first = in.peek();
        boolean isAsync = in.accept(ASYNC);
        Token keyword = in.expect(DEF);
        String name = in.name();
        List<TypeParam> typeParams = typeParams();
        in.require(LPAR);
        Arguments parameters = grammar.parameters.ofFunction();
        in.expect(RPAR);
        Expr returns = in.accept(RARROW) ? grammar.expressions.expression() : null;
        if (!in.at(COLON)) {
            throw in.missing(COLON);
        }
        List<Stmt> body = grammar.statements.block(keyword, "function definition");
        return isAsync
                ? new Stmt.AsyncFunctionDef(name, parameters, body, decorators, returns, typeParams, in.spanFrom(first))
                : new Stmt.FunctionDef(name, parameters, body, decorators, returns, typeParams, in.spanFrom(first));
    }

    // class_def: 'class' NAME [type_params] [arguments] block
    private Stmt classDefinition(List<Expr> decorators) {
        Token first = in.next();
        String name = in.name();
        List<TypeParam> typeParams = typeParams();
        ArgumentParser.ArgumentList bases =
                in.at(LPAR) ? grammar.arguments.ofClass() : new ArgumentParser.ArgumentList();
        List<Stmt> body = grammar.statements.block(first, "class definition");
        return new Stmt.ClassDef(
                name, bases.positional(), bases.keywords(), body, decorators, typeParams, in.spanFrom(first));
    }

    // type_alias: "type" NAME [type_params] '=' expression
    Stmt typeAlias() {
        Token first = in.next();
        Token name = in.next();
        List<TypeParam> typeParams = typeParams();
        in.expect(EQUAL);
        Expr.Name target = new Expr.Name(name.text(), ExprContext.STORE, name.span());
        return new Stmt.TypeAlias(target, typeParams, grammar.expressions.expression(), in.spanFrom(first));
    }

    // type_params: '[' ','.type_param+ [','] ']'
    private List<TypeParam> typeParams() {
        if (!in.accept(LSQB)) {
            return List.of();
        }
        if (in.at(RSQB)) {
            throw in.errorHere("Type parameter list cannot be empty");
        }
        List<TypeParam> params = new ArrayList<>();
        do {
            params.add(typeParam());
        } while (in.accept(COMMA) && !in.at(RSQB));
        in.expect(RSQB);
        return params;
    }

    // type_param: NAME [':' expression] ['=' expression] | '*' NAME ['=' star_expression] | '**' NAME ['=' expression]
    private TypeParam typeParam() {
        Token first = in.peek();
        if (in.accept(STAR)) {
            String name = unboundedName("TypeVarTuple");
            Expr fallback = in.accept(EQUAL) ? grammar.expressions.starExpression() : null;
            return new TypeParam.TypeVarTuple(name, fallback, in.spanFrom(first));
        }
        if (in.accept(DOUBLESTAR)) {
            return new TypeParam.ParamSpec(unboundedName("ParamSpec"), expressionAfter(EQUAL), in.spanFrom(first));
        }
        return new TypeParam.TypeVar(in.name(), expressionAfter(COLON), expressionAfter(EQUAL), in.spanFrom(first));
    }

    private String unboundedName(String kind) {
        String name = in.name();
        Token colon = in.peek();
        Expr bound = expressionAfter(COLON);
        if (bound != null) {
            throw in.error(
                    in.spanFrom(colon),
                    "cannot use " + (bound instanceof Expr.Tuple ? "constraints" : "bound") + " with " + kind);
        }
        return name;
    }

    private @Nullable Expr expressionAfter(TokenKind mark) {
        return in.accept(mark) ? grammar.expressions.expression() : null;
    }
}
