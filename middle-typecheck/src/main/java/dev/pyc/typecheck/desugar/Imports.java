package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Alias;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.stage.ParsedModule;
import dev.pyc.typecheck.scopes.ModuleNames;
import dev.pyc.typecheck.scopes.ScopeBuilder;

/** The import statements. */
final class Imports extends Translator {
    Imports(Frame frame) {
        super(frame);
    }

    void modules(Stmt.Import imports) {
        for (Alias alias : imports.names()) {
            String[] path = alias.name().split("\\.", -1);
            Local module = load(alias.name());
            if (path.length > 1) {
                module = load(path[0]);
            }
            for (int i = 1; alias.asname() != null && i < path.length; i++) {
                module = code.apply(Intrinsic.IMPORT_FROM, module, Constant.of(path[i]));
            }
            frame.names.storeLast(ScopeBuilder.boundName(alias), module);
        }
    }

    void names(Stmt.ImportFrom imports) {
        ParsedModule importer = frame.module.parsed;
        String source = ModuleNames.source(imports, importer);
        if (source == null) {
            code.raise("ImportError", ModuleNames.relativeImportFault(importer));
            return;
        }
        Local module = load(source);
        for (Alias alias : imports.names()) {
            if (alias.name().equals("*")) {
                code.perform(Intrinsic.IMPORT_STAR, module, new Constant.ModuleObject(importer.name()));
            } else {
                Constant name = Constant.of(frame.scope().mangle(alias.name()));
                frame.names.storeLast(ScopeBuilder.boundName(alias), code.apply(Intrinsic.IMPORT_FROM, module, name));
            }
        }
    }

    private Local load(String name) {
        return code.apply(Intrinsic.IMPORT_MODULE, Constant.of(name));
    }
}
