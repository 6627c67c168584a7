package dev.pyc.typecheck.imports;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Keyword;
import dev.pyc.typecheck.scopes.Syntax;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The runtime knows the everyday encodings and error handlers, and imports {@code codecs} for the others. */
final class Encodings {
    static final String MODULE = "codecs";

    private static final Set<String> EVERYDAY =
            Set.of("utf-8", "utf8", "utf-8-sig", "ascii", "latin-1", "latin1", "strict", "ignore", "replace");

    private Encodings() {}

    static boolean mayNeedModule(Expr.Call call) {
        for (Keyword keyword : call.keywords()) {
            if (("encoding".equals(keyword.arg()) || "errors".equals(keyword.arg())) && !isEveryday(keyword.value())) {
                return true;
            }
        }
        List<Expr> arguments = call.args();
        int first = switch (Syntax.lastName(call.func())) {
            case "encode", "decode", "read_text" -> 0;
            case "str", "bytes", "bytearray", "write_text", "TextIOWrapper" -> 1;
            case "open" -> call.func() instanceof Expr.Name ? 3 : 2;
            default -> arguments.size();
        };
        for (int i = first; i < arguments.size(); i++) {
            if (!isEveryday(arguments.get(i))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isEveryday(Expr argument) {
        String name = Syntax.text(argument);
        return name != null && EVERYDAY.contains(name.toLowerCase(Locale.ROOT));
    }
}
