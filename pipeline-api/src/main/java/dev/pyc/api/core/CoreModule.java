package dev.pyc.api.core;

import dev.pyc.api.source.SourceFile;
import java.util.List;

/**
 * One module of the program. A library module's core depends on nothing but the library, so its baseline is cached.
 *
 * @param globals every name that a {@link Op.LoadGlobal} or {@link Op.StoreGlobal} of the module mentions
 * @param functions all its functions, the module's body first
 */
public record CoreModule(
        String name,
        SourceFile source,
        boolean isPackage,
        boolean isLibrary,
        List<String> globals,
        List<CoreFunction> functions) {

    public CoreFunction body() {
        return functions.getFirst();
    }
}
