package dev.pyc.typecheck.imports;

import dev.pyc.api.ast.Stmt;
import dev.pyc.typecheck.scopes.Scope;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An import inside a function or class of the library, which cannot run unless another module spells one of the names
 * that lead to it. This keeps {@code import time} from bringing in all that {@code strptime} needs.
 */
record DeferredImport(LoadedModule importer, ImportSite site, List<String> entrances) {
    /** Null if importing the module may be enough to reach the site. */
    static @Nullable DeferredImport of(LoadedModule importer, ImportSite site) {
        if (!importer.isLibrary()) {
            return null;
        }
        Scope module = importer.scope();
        List<Scope> reaching = new ArrayList<>();
        for (Scope definition : module.children()) {
            int line = site.at().line();
            if (definition.node().span().line() <= line
                    && line <= definition.node().span().endLine()) {
                reaching.add(definition);
            }
        }
        for (int next = 0; next < reaching.size(); next++) {
            Scope definition = reaching.get(next);
            if (!isPassive(definition) || module.reads(definition.name())) {
                return null;
            }
            for (Scope other : module.children()) {
                if (!reaching.contains(other) && other.readsAnywhere(definition.name())) {
                    reaching.add(other);
                }
            }
        }
        return reaching.isEmpty()
                ? null
                : new DeferredImport(
                        importer, site, reaching.stream().map(Scope::name).toList());
    }

    /** Whether making the definition runs none of its functions. A class's body must not import or call them either. */
    private static boolean isPassive(Scope definition) {
        return switch (definition.node()) {
            case Stmt.AnyFunctionDef def ->
                def.decoratorList().isEmpty() && !def.name().startsWith("__");
            case Stmt.ClassDef def ->
                def.decoratorList().isEmpty()
                        && def.body().stream()
                                .allMatch(stmt -> stmt instanceof Stmt.AnyFunctionDef || stmt instanceof Stmt.ExprStmt);
            default -> false;
        };
    }

    /** Goes by the text, so that the string in {@code getattr(time, "strptime")} counts. */
    boolean isReachedFrom(LoadedModule other) {
        String text = other.parsed().source().text();
        return !other.name().equals(importer.name()) && entrances.stream().anyMatch(text::contains);
    }
}
