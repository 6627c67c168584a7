package dev.pyc.typecheck.imports;

import dev.pyc.typecheck.scopes.Syntax;
import dev.pyc.typecheck.scopes.Variable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Names that a module may have, as far as its text tells. */
final class Exports {
    private static final String LIST = "__all__";

    private final Modules modules;
    private final Set<String> names = new HashSet<>();
    private final Set<String> visited = new HashSet<>();
    private boolean complete = true;

    private Exports(Modules modules) {
        this.modules = modules;
    }

    /** What the module's star imports may bind. */
    static Exports starredInto(LoadedModule module, Modules modules) {
        Exports exports = new Exports(modules);
        exports.addStarImports(module);
        return exports;
    }

    Set<String> names() {
        return names;
    }

    /** False if there may be more names. */
    boolean isComplete() {
        return complete;
    }

    static boolean binds(LoadedModule module, String name) {
        Variable variable = module.scope().find(name);
        return variable != null && variable.isBound();
    }

    static boolean hasList(LoadedModule module) {
        return binds(module, LIST);
    }

    /** The module's {@code __all__}, if it is written out and then left alone. */
    static @Nullable List<String> listed(LoadedModule module) {
        Variable list = module.scope().find(LIST);
        if (list == null || list.binders().size() != 1 || (list.isRead() && !module.isLibrary())) {
            return null;
        }
        return Syntax.texts(Syntax.assignedValue(list.binders().getFirst()));
    }

    private void addStarImports(LoadedModule module) {
        for (ImportSite site : module.imports()) {
            if (site.isStar() && visited.add(site.module())) {
                addPublicNames(site.module());
            }
        }
    }

    private void addPublicNames(String moduleName) {
        LoadedModule module = modules.get(moduleName);
        List<String> listed = module == null ? null : listed(module);
        if (moduleName.equals(SysModule.NAME)) {
            names.addAll(SysModule.NAMES);
        } else if (module == null) {
            complete &= !Modules.isNative(moduleName);
        } else if (listed != null) {
            names.addAll(listed);
        } else {
            for (Variable variable : module.scope().variables()) {
                if (variable.isBound()) {
                    names.add(variable.name());
                }
            }
            complete &= !(hasList(module) && binds(module, "__getattr__"));
            addStarImports(module);
        }
    }
}
