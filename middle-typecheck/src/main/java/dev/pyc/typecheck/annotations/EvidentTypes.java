package dev.pyc.typecheck.annotations;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Node;
import dev.pyc.api.ast.Operator;
import dev.pyc.api.ast.SpelledType;
import dev.pyc.api.ast.UnaryOperator;
import dev.pyc.typecheck.scopes.Scope;
import dev.pyc.typecheck.scopes.Syntax;
import dev.pyc.typecheck.scopes.Variable;
import java.util.HashMap;
import java.util.Map;

/** The built-in type that an expression is bound to have, judged from its function alone; empty if there is none. */
final class EvidentTypes {
    private final Scope function;
    private final Map<Variable, String> ofVariables = new HashMap<>();

    EvidentTypes(Scope function) {
        this.function = function;
    }

    String of(Expr expr) {
        return switch (expr) {
            case Expr.UnaryOp unary when unary.op() == UnaryOperator.NOT -> "bool";
            case Expr.UnaryOp unary -> Family.of(of(unary.operand())) == Family.NUMBER ? of(unary.operand()) : "";
            case Expr.BinOp binary when binary.op() == Operator.ADD -> common(of(binary.left()), of(binary.right()));
            case Expr.IfExp choice -> common(of(choice.body()), of(choice.orelse()));
            case Expr.Call call when call.func() instanceof Expr.Name callee -> resultOf(callee.id());
            case Expr.Name name -> of(function.resolve(name.id()));
            default ->
                switch (SpelledType.of(expr)) {
                    case null -> "";
                    case "ellipsis" -> ""; // a stub's placeholder
                    case "NoneType" -> "None";
                    case String type -> type;
                };
        };
    }

    private String resultOf(String callee) {
        if (function.resolve(callee).isBound()) {
            return "";
        }
        return switch (callee) {
            case "bool", "int", "float", "str", "bytes", "list", "tuple", "dict", "set" -> callee;
            case "len", "ord" -> "int";
            case "repr", "chr" -> "str";
            case "sorted" -> "list";
            default -> "";
        };
    }

    private String of(Variable variable) {
        if (variable.owner() != function || ofVariables.putIfAbsent(variable, "") != null) {
            return ofVariables.getOrDefault(variable, "");
        }
        String type = null;
        for (Node binder : variable.binders()) {
            Expr value = Syntax.assignedValue(binder);
            String assigned =
                    value == null || (!function.children().isEmpty() && dependsOnNames(value)) ? "" : of(value);
            type = type == null ? assigned : common(type, assigned);
        }
        ofVariables.put(variable, type == null ? "" : type);
        return of(variable);
    }

    /** Whether its type may depend on a name, whose meaning can differ in an inner function that assigns it. */
    private static boolean dependsOnNames(Expr value) {
        return value instanceof Expr.Name
                || value instanceof Expr.Call
                || value instanceof Expr.BinOp
                || value instanceof Expr.UnaryOp
                || value instanceof Expr.IfExp;
    }

    private static String common(String one, String other) {
        return one.equals(other) ? one : "";
    }
}
