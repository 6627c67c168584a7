package dev.pyc.api.ast;

import org.jspecify.annotations.Nullable;

/** The name of the built-in type that an expression has by its spelling alone. */
public final class SpelledType {
    private SpelledType() {}

    /** Null unless the expression is a literal, a display, a comprehension or a lambda. */
    public static @Nullable String of(Expr expr) {
        return switch (expr) {
            case Expr.Constant constant -> of(constant.value());
            case Expr.JoinedStr _ -> "str";
            case Expr.Tuple _ -> "tuple";
            case Expr.ListExpr _, Expr.ListComp _ -> "list";
            case Expr.Dict _, Expr.DictComp _ -> "dict";
            case Expr.SetExpr _, Expr.SetComp _ -> "set";
            case Expr.GeneratorExp _ -> "generator";
            case Expr.Lambda _ -> "function";
            default -> null;
        };
    }

    private static String of(Literal literal) {
        return switch (literal) {
            case Literal.None _ -> "NoneType";
            case Literal.Ellipsis _ -> "ellipsis";
            case Literal.Bool _ -> "bool";
            case Literal.Int _ -> "int";
            case Literal.Float _ -> "float";
            case Literal.Complex _ -> "complex";
            case Literal.Str _ -> "str";
            case Literal.Bytes _ -> "bytes";
        };
    }
}
