package dev.pyc.typecheck.imports;

import dev.pyc.api.ast.Alias;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Node;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.stage.ParsedModule;
import dev.pyc.typecheck.scopes.ModuleNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Lists the import statements of a module, wherever they are. */
final class ImportScanner {
    private static final Set<String> CATCHERS = Set.of("ImportError", "ModuleNotFoundError");

    private final ParsedModule module;
    private final List<ImportSite> sites = new ArrayList<>();

    private ImportScanner(ParsedModule module) {
        this.module = module;
    }

    static List<ImportSite> scan(ParsedModule module) {
        ImportScanner scanner = new ImportScanner(module);
        scanner.visit(module.tree(), false);
        return scanner.sites;
    }

    private void visit(Node node, boolean isOptional) {
        if (node instanceof Stmt.Import imports) {
            for (Alias alias : imports.names()) {
                sites.add(new ImportSite(alias.name(), List.of(), alias.span(), isOptional));
            }
        } else if (node instanceof Stmt.ImportFrom from) {
            String source = ModuleNames.source(from, module);
            if (source != null) {
                sites.add(new ImportSite(source, from.names(), from.span(), isOptional));
            }
        } else {
            boolean guarded = isOptional || Guards.excuses(node, CATCHERS, module);
            for (Node child : node.children()) {
                if (!(child instanceof Expr)) {
                    visit(child, guarded);
                }
            }
        }
    }
}
