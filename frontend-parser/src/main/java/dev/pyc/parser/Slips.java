package dev.pyc.parser;

import dev.pyc.api.ast.CompareOperator;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Literal;
import dev.pyc.api.ast.SpelledType;
import dev.pyc.api.ast.Stmt;
import java.util.Set;

/** Code that is valid but can hardly be meant, which gets CPython's {@code SyntaxWarning}. Each method gives its node. */
final class Slips {
    private static final Set<String> SEQUENCES = Set.of("str", "bytes", "tuple", "list");
    private static final String COMMA = "; perhaps you missed a comma?";

    private final TokenStream in;

    Slips(TokenStream in) {
        this.in = in;
    }

    /** {@code x is 1} */
    Expr checked(Expr.Compare comparison) {
        Expr left = comparison.left();
        for (int i = 0; i < comparison.ops().size(); i++) {
            CompareOperator operator = comparison.ops().get(i);
            Expr right = comparison.comparators().get(i);
            Expr literal = hasNoIdentity(left) ? left : right;
            if ((operator == CompareOperator.IS || operator == CompareOperator.IS_NOT) && hasNoIdentity(literal)) {
                String message = operator == CompareOperator.IS
                        ? "\"is\" with '%s' literal. Did you mean \"==\"?"
                        : "\"is not\" with '%s' literal. Did you mean \"!=\"?";
                in.warn(comparison.span(), message.replace("%s", String.valueOf(SpelledType.of(literal))));
            }
            left = right;
        }
        return comparison;
    }

    /** {@code assert (x, "why")} */
    Stmt checked(Stmt.Assert assertion) {
        if (assertion.test() instanceof Expr.Tuple tuple && !tuple.elts().isEmpty()) {
            in.warn(assertion.span(), "assertion is always true, perhaps remove parentheses?");
        }
        return assertion;
    }

    /** {@code [(1, 2) (3, 4)]} */
    Expr checked(Expr.Call call) {
        if (SpelledType.of(call.func()) instanceof String type && !type.equals("function")) {
            in.warn(call.span(), "'" + type + "' object is not callable" + COMMA);
        }
        return call;
    }

    /** {@code [[1, 2] [3, 4]]} */
    Expr checked(Expr.Subscript subscript) {
        if (SpelledType.of(subscript.value()) instanceof String type && !type.equals("dict")) {
            if (!SEQUENCES.contains(type)) {
                in.warn(subscript.span(), "'" + type + "' object is not subscriptable" + COMMA);
            } else if (SpelledType.of(subscript.slice()) instanceof String index && !index.matches("int|bool")) {
                in.warn(subscript.span(), type + " indices must be integers or slices, not " + index + COMMA);
            }
        }
        return subscript;
    }

    private static boolean hasNoIdentity(Expr expr) {
        return switch (expr) {
            case Expr.Constant constant ->
                !Mistakes.isKeywordConstant(constant) && !(constant.value() instanceof Literal.Ellipsis);
            case Expr.Tuple tuple -> tuple.elts().stream().allMatch(Expr.Constant.class::isInstance);
            default -> false;
        };
    }
}
