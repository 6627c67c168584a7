package dev.pyc.api.stage;

import java.nio.file.Path;
import java.util.function.Consumer;

/** Keeps the object files of library modules, so that each is built once per build of the compiler. Thread-safe. */
public interface ObjectCache {
    /**
     * Returns the object file of a unit, first calling {@code writeObject} with a path to write if there is none yet.
     *
     * @param cacheKey stands for the unit's name and source. The cache adds the compiler's build, the runtime's
     *     bitcode, the plugins and {@code -g}. It adds neither {@code -O} nor {@code --cpu}: the object must not depend
     *     on them, unless the key says so.
     */
    Path get(String cacheKey, Consumer<Path> writeObject);
}
