package dev.pyc.typecheck.infer;

import dev.pyc.api.core.CoreModule;
import dev.pyc.api.core.CoreProgram;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The types of globals, and of what imports give. */
final class Modules {
    private final Inference inference;
    private final Map<String, Map<String, Slot>> globals = new HashMap<>();
    private final Set<String> loaded = new HashSet<>();

    Modules(Inference inference) {
        this.inference = inference;
    }

    /** Imports a module, after its parents. */
    Type load(String name) {
        int dot = name.lastIndexOf('.');
        if (dot >= 0) {
            load(name.substring(0, dot));
        }
        CoreModule module = inference.program.modules().get(name);
        if (module != null && inference.isAnalysed(module) && loaded.add(name)) {
            Variant body = inference.newVariant(new Definition(module.body(), true, inference.agenda), List.of());
            inference.roots.add(body);
            inference.analyse(body);
        }
        return Type.of(module != null ? new Atom.ModuleObject(name) : new Atom.Named(name));
    }

    Slot global(String module, String name) {
        return globals.computeIfAbsent(module, _ -> new HashMap<>())
                .computeIfAbsent(name, _ -> new Slot(inference.agenda));
    }

    Type loadGlobal(Site site, String name) {
        Slot slot = global(site.variant.function().module(), name);
        if (!slot.read().isNever()) {
            return slot.type();
        }
        if (inference.natives.knows(name)
                || !global(CoreProgram.BUILTINS, name).type().isNever()) {
            return builtin(name);
        }
        slot.expose();
        return Type.NEVER;
    }

    Type builtin(String name) {
        Type written = global(CoreProgram.BUILTINS, name).type();
        return written.isNever() ? Type.of(new Atom.Named(name)) : written;
    }

    Type attribute(Site site, String module, String name) {
        String qualified = module + "." + name;
        Slot slot = global(module, name);
        if (inference.natives.knows(qualified) && isLibrary(module)) {
            return inference.natives.named(site, qualified);
        } else if (!slot.read().isNever()) {
            return slot.type();
        } else if (inference.program.modules().containsKey(qualified)) {
            return load(qualified);
        } else if (!loaded.contains(module)) {
            return inference.natives.named(site, qualified);
        }
        slot.expose();
        return Type.NEVER;
    }

    /** Binds those globals of the running module that the other module also has. */
    void importAll(Site site, String from) {
        CoreModule into = inference.program.module(site.variant.function().module());
        List<String> offered = inference.program.module(from).globals();
        for (String name : into.globals()) {
            if (!name.startsWith("_") && (offered.contains(name) || inference.natives.knows(from + "." + name))) {
                Type type = loaded.contains(from) ? global(from, name).read() : attribute(site, from, name);
                global(into.name(), name).add(type);
            }
        }
    }

    private boolean isLibrary(String module) {
        return inference.program.module(module).isLibrary();
    }
}
