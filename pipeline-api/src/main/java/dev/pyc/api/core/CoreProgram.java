package dev.pyc.api.core;

import java.util.SequencedMap;
import java.util.SequencedSet;

/**
 * Every module that a run may import, including {@code builtins} and {@code __main__}.
 *
 * @param nativeModules the {@code _native_NAME} modules that the library imports, which the runtime provides
 */
public record CoreProgram(SequencedMap<String, CoreModule> modules, SequencedSet<String> nativeModules) {
    public static final String MAIN = "__main__";
    public static final String BUILTINS = "builtins";
    public static final String NATIVE_PREFIX = "_native_";

    public CoreModule module(String name) {
        CoreModule module = modules.get(name);
        if (module == null) {
            throw new IllegalArgumentException("no module " + name);
        }
        return module;
    }
}
