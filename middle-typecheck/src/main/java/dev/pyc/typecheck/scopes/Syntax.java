package dev.pyc.typecheck.scopes;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Literal;
import dev.pyc.api.ast.Node;
import dev.pyc.api.ast.Stmt;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Small questions about expressions. */
public final class Syntax {
    private Syntax() {}

    /** {@code c} for {@code c} and for {@code a.b.c}; otherwise empty. */
    public static String lastName(Node node) {
        if (node instanceof Expr.Name name) {
            return name.id();
        }
        return node instanceof Expr.Attribute attribute ? attribute.attr() : "";
    }

    public static boolean endsIn(Node node, String name) {
        return lastName(node).equals(name);
    }

    public static boolean mentions(Node node, Set<String> names) {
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

    /** The right side of a plain or annotated assignment. */
    public static @Nullable Expr assignedValue(Node node) {
        if (node instanceof Stmt.Assign assign) {
            return assign.value();
        }
        return node instanceof Stmt.AnnAssign assign ? assign.value() : null;
    }

    /** The text of a string literal. */
    public static @Nullable String text(Node node) {
        return node instanceof Expr.Constant constant && constant.value() instanceof Literal.Str text
                ? text.value().toString()
                : null;
    }

    /** The items of a list or tuple display of string literals. */
    public static @Nullable List<String> texts(@Nullable Expr display) {
        if (!(display instanceof Expr.ListExpr || display instanceof Expr.Tuple)) {
            return null;
        }
        List<String> texts = new ArrayList<>();
        for (Node item : display.children()) {
            String text = text(item);
            if (text == null) {
                return null;
            }
            texts.add(text);
        }
        return texts;
    }
}
