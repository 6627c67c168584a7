package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Stmt;
import dev.pyc.api.core.Constant;
import dev.pyc.typecheck.scopes.Syntax;
import java.util.List;

/** Finds docstrings, and strips their indentation as CPython's compiler does. */
final class Docstrings {
    private static final int TAB_STOP = 8;

    private Docstrings() {}

    /** The docstring of a body, or None. */
    static Constant of(List<Stmt> body) {
        String text =
                !body.isEmpty() && body.getFirst() instanceof Stmt.ExprStmt first ? Syntax.text(first.value()) : null;
        return text == null ? Constant.NONE : Constant.of(dedent(expandTabs(text)));
    }

    private static String expandTabs(String text) {
        if (text.indexOf('\t') < 0) {
            return text;
        }
        StringBuilder out = new StringBuilder();
        int column = 0;
        for (int c : text.codePoints().toArray()) {
            int width = c == '\t' ? TAB_STOP - column % TAB_STOP : 1;
            out.repeat(c == '\t' ? ' ' : c, width);
            column = c == '\n' || c == '\r' ? 0 : column + width;
        }
        return out.toString();
    }

    private static String dedent(String text) {
        String[] lines = text.split("\n", -1);
        int margin = Integer.MAX_VALUE;
        for (int i = 1; i < lines.length; i++) {
            if (indentation(lines[i]) < lines[i].length()) {
                margin = Math.min(margin, indentation(lines[i]));
            }
        }
        lines[0] = lines[0].substring(indentation(lines[0]));
        for (int i = 1; i < lines.length && margin != Integer.MAX_VALUE; i++) {
            lines[i] = lines[i].substring(Math.min(margin, indentation(lines[i])));
        }
        return String.join("\n", lines);
    }

    private static int indentation(String line) {
        int spaces = 0;
        while (spaces < line.length() && line.charAt(spaces) == ' ') {
            spaces++;
        }
        return spaces;
    }
}
