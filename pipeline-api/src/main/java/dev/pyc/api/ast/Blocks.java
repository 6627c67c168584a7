package dev.pyc.api.ast;

import java.util.ArrayList;
import java.util.List;

/** Edits of a list of statements that passes often need. */
public final class Blocks {
    private Blocks() {}

    /** Puts statements as early in a body as Python allows: after its docstring and its {@code __future__} imports. */
    public static List<Stmt> prepend(List<Stmt> added, List<Stmt> body) {
        int start = !body.isEmpty() && isDocstring(body.getFirst()) ? 1 : 0;
        while (start < body.size()
                && body.get(start) instanceof Stmt.ImportFrom from
                && "__future__".equals(from.module())) {
            start++;
        }
        List<Stmt> result = new ArrayList<>(body);
        result.addAll(start, added);
        return List.copyOf(result);
    }

    /** Whether a statement would be a docstring at the start of a body. */
    public static boolean isDocstring(Stmt stmt) {
        return stmt instanceof Stmt.ExprStmt(Expr.Constant constant, var _) && constant.value() instanceof Literal.Str;
    }
}
