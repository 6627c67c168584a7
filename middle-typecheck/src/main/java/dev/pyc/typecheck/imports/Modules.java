package dev.pyc.typecheck.imports;

import dev.pyc.api.ast.Alias;
import dev.pyc.api.core.CoreProgram;
import dev.pyc.api.stage.ModuleFinder;
import dev.pyc.api.stage.ParsedModule;
import dev.pyc.typecheck.scopes.ModuleNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The modules found so far. Loading one loads its packages and everything that it may import. */
final class Modules {
    private final ModuleFinder finder;
    private final Map<String, LoadedModule> byName = new HashMap<>();
    private final List<LoadedModule> inOrder = new ArrayList<>();
    private final List<DeferredImport> deferred = new ArrayList<>();
    private final SequencedSet<String> nativeModules = new LinkedHashSet<>();

    Modules(ModuleFinder finder) {
        this.finder = finder;
    }

    /** Whether the runtime holds the module. */
    static boolean isNative(String name) {
        return name.equals(SysModule.NAME) || name.startsWith(CoreProgram.NATIVE_PREFIX);
    }

    /** A live list, which grows as more are loaded. */
    List<LoadedModule> all() {
        return inOrder;
    }

    SequencedSet<String> nativeModules() {
        return nativeModules;
    }

    @Nullable
    LoadedModule get(String name) {
        return byName.get(name);
    }

    boolean exists(String name) {
        return isNative(name) || byName.containsKey(name) || finder.find(name).isPresent();
    }

    String nameForUser(String name) {
        return finder.nameForUser(name);
    }

    void load(String name) {
        if (name.startsWith(CoreProgram.NATIVE_PREFIX)) {
            nativeModules.add(name);
        } else if (!name.isEmpty() && !isNative(name) && !byName.containsKey(name)) {
            load(ModuleNames.parent(name));
            ParsedModule found = finder.find(name).orElse(null);
            if (found != null && !byName.containsKey(name)) {
                add(found);
            }
        }
    }

    /** Loads a package's modules, at any depth. */
    void loadAllIn(String packageName) {
        for (String name : finder.submodules(packageName)) {
            if (!name.endsWith("." + ParsedModule.MAIN)) {
                load(name);
                loadAllIn(name);
            }
        }
    }

    void add(ParsedModule parsed) {
        LoadedModule module = LoadedModule.of(parsed, finder);
        byName.put(module.name(), module);
        inOrder.add(module);
        for (ImportSite site : module.imports()) {
            DeferredImport candidate = DeferredImport.of(module, site);
            if (candidate == null) {
                load(site);
            } else {
                deferred.add(candidate);
            }
        }
    }

    /** Loads the deferred imports that the program may reach. Any name of a module that escapes may be looked up. */
    void loadReachable(Predicate<String> escapes) {
        for (int next = 0; next < deferred.size(); ) {
            DeferredImport candidate = deferred.get(next++);
            if (escapes.test(candidate.importer().name()) || inOrder.stream().anyMatch(candidate::isReachedFrom)) {
                deferred.remove(next - 1);
                load(candidate.site());
                next = 0;
            }
        }
    }

    private void load(ImportSite site) {
        load(site.module());
        LoadedModule source = byName.get(site.module());
        if (source == null || !source.parsed().isPackage()) {
            return;
        }
        List<String> listed = site.isStar() ? Exports.listed(source) : null;
        if (!site.isStar()) {
            for (Alias alias : site.names()) {
                load(site.module() + "." + alias.name());
            }
        } else if (listed != null) {
            for (String name : listed) {
                load(site.module() + "." + name);
            }
        } else if (Exports.hasList(source)) {
            loadAllIn(site.module());
        }
    }
}
