package dev.pyc.typecheck.imports;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Literal;
import dev.pyc.api.ast.Node;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Small questions about expressions. */
final class Syntax {
    private Syntax() {}

    /** {@code c} for {@code c} and for {@code a.b.c}; otherwise empty. */
    static String lastName(Node node) {
        if (node instanceof Expr.Name name) {
            return name.id();
        }
        return node instanceof Expr.Attribute attribute ? attribute.attr() : "";
    }

    static boolean endsIn(Node node, String name) {
        return lastName(node).equals(name);
    }

    static boolean mentions(Node node, Set<String> names) {
        if (names.contains(lastName(node))) {
            return true;
        }
        for (Node child : node.children()) {
            if (mentions(child, names)) {
                return true;
            }
        }
        return false;
    }

    /** The text of a string literal. */
    static @Nullable String text(Node node) {
        return node instanceof Expr.Constant constant && constant.value() instanceof Literal.Str text
                ? text.value().toString()
                : null;
    }
}
