package dev.pyc.typecheck.records;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Keyword;
import dev.pyc.api.ast.Literal;
import dev.pyc.api.ast.Stmt;
import dev.pyc.typecheck.scopes.Syntax;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An annotated name in a class body.
 *
 * @param value what is assigned to it: a default, or a call of {@code field}
 * @param isInitVar whether it is only a parameter, which {@code __init__} passes on to {@code __post_init__}
 */
record Field(String name, @Nullable Expr value, boolean isInitVar, boolean isKeywordOnly) {
    /** A class's own fields, leaving out its class variables. */
    static List<Field> declaredIn(Stmt.ClassDef def) {
        List<Field> fields = new ArrayList<>();
        boolean keywordOnly = def.decoratorList().stream()
                .anyMatch(decorator -> decorator instanceof Expr.Call call && isOn(keyword(call, "kw_only"), false));
        for (Stmt stmt : def.body()) {
            if (stmt instanceof Stmt.AnnAssign assign && assign.target() instanceof Expr.Name name) {
                Expr head =
                        assign.annotation() instanceof Expr.Subscript generic ? generic.value() : assign.annotation();
                if (Syntax.endsIn(head, "KW_ONLY")) {
                    keywordOnly = true;
                } else if (!Syntax.endsIn(head, "ClassVar")) {
                    boolean byKeyword = isOn(option(assign.value(), "kw_only"), keywordOnly);
                    fields.add(new Field(name.id(), assign.value(), Syntax.endsIn(head, "InitVar"), byKeyword));
                }
            }
        }
        return fields;
    }

    /** A field that is declared again keeps its place. */
    static List<Field> merge(List<Field> inherited, List<Field> own) {
        Map<String, Field> byName = new LinkedHashMap<>();
        for (List<Field> fields : List.of(inherited, own)) {
            for (Field field : fields) {
                byName.put(field.name(), field);
            }
        }
        return List.copyOf(byName.values());
    }

    private static boolean hasOptions(@Nullable Expr value) {
        return value instanceof Expr.Call call && Syntax.endsIn(call.func(), "field");
    }

    private static @Nullable Expr option(@Nullable Expr value, String option) {
        return hasOptions(value) && value instanceof Expr.Call call ? keyword(call, option) : null;
    }

    static @Nullable Expr keyword(Expr.Call call, String name) {
        for (Keyword keyword : call.keywords()) {
            if (name.equals(keyword.arg())) {
                return keyword.value();
            }
        }
        return null;
    }

    static boolean isOn(@Nullable Expr option, boolean fallback) {
        return option instanceof Expr.Constant constant ? constant.value().equals(Literal.TRUE) : fallback;
    }

    @Nullable
    Expr plainDefault() {
        return hasOptions(value) ? option(value, "default") : value;
    }

    @Nullable
    Expr factory() {
        return option(value, "default_factory");
    }

    boolean isParameter() {
        return isOn(option(value, "init"), true);
    }

    boolean isCompared() {
        return !isInitVar && isOn(option(value, "compare"), true);
    }
}
