package dev.pyc.parser.validate;

import dev.pyc.api.ast.Alias;
import dev.pyc.api.ast.Blocks;
import dev.pyc.api.ast.ModuleNode;
import dev.pyc.api.ast.Stmt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The {@code from __future__} imports of a module, which only a docstring may precede. */
final class FutureImports {
    private static final Set<String> FEATURES = Set.of(
            "nested_scopes",
            "generators",
            "division",
            "absolute_import",
            "with_statement",
            "print_function",
            "unicode_literals",
            "barry_as_FLUFL",
            "generator_stop",
            "annotations");

    private final Rules rules;
    private final List<Stmt.ImportFrom> leading = new ArrayList<>();
    private final Set<String> features = new HashSet<>();

    FutureImports(Rules rules, ModuleNode module) {
        this.rules = rules;
        List<Stmt> body = module.body();
        int index = !body.isEmpty() && Blocks.isDocstring(body.getFirst()) ? 1 : 0;
        while (index < body.size() && body.get(index++) instanceof Stmt.ImportFrom from && isFuture(from)) {
            leading.add(from);
            from.names().forEach(this::enable);
        }
    }

    private void enable(Alias feature) {
        if (!FEATURES.contains(feature.name())) {
            throw rules.error(
                    feature,
                    feature.name().equals("braces")
                            ? "not a chance"
                            : "future feature " + feature.name() + " is not defined");
        }
        features.add(feature.name());
    }

    boolean postponesAnnotations() {
        return features.contains("annotations");
    }

    void checkPlace(Stmt.ImportFrom from) {
        if (isFuture(from) && !leading.contains(from)) {
            throw rules.error(from, "from __future__ imports must occur at the beginning of the file");
        }
    }

    private static boolean isFuture(Stmt.ImportFrom from) {
        return from.level() == 0 && "__future__".equals(from.module());
    }
}
