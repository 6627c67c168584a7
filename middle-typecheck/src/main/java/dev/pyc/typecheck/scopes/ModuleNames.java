package dev.pyc.typecheck.scopes;

import dev.pyc.api.ast.Stmt;
import dev.pyc.api.stage.ParsedModule;
import org.jspecify.annotations.Nullable;

/** Dotted names of modules. */
public final class ModuleNames {
    private ModuleNames() {}

    /** The package that holds a module; empty at the top. */
    public static String parent(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }

    /** The absolute name after {@code from}; null if it has more dots than there are packages. */
    public static @Nullable String source(Stmt.ImportFrom from, ParsedModule importer) {
        if (from.level() == 0) {
            return from.module();
        }
        String base = packageOf(importer);
        for (int level = 1; level < from.level(); level++) {
            base = parent(base);
        }
        if (base.isEmpty()) {
            return null;
        }
        return from.module() == null ? base : base + "." + from.module();
    }

    /** Why {@link #source} gave null. */
    public static String relativeImportFault(ParsedModule importer) {
        return packageOf(importer).isEmpty()
                ? "attempted relative import with no known parent package"
                : "attempted relative import beyond top-level package";
    }

    private static String packageOf(ParsedModule module) {
        return module.isPackage() ? module.name() : parent(module.name());
    }
}
