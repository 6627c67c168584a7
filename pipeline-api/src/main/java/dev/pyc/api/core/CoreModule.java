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

    /** Whether a module asks for collections, and so may expect them to free what it has dropped. */
    public static boolean collectsGarbage(SourceFile source) {
        return source.text().contains("gc.collect") || source.text().contains("from gc import");
    }

    public CoreFunction body() {
        return functions.getFirst();
    }
}
