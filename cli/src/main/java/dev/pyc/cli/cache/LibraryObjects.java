package dev.pyc.cli.cache;

import dev.pyc.api.stage.CompileOptions;
import dev.pyc.api.stage.ObjectCache;
import dev.pyc.cli.Host;
import dev.pyc.cli.plugin.Plugins;
import dev.pyc.runtime.FileCache;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Keeps the object files of the standard library's modules in the user's cache. */
@Singleton
public final class LibraryObjects implements ObjectCache {
    private final FileCache cache;
    private final String compiler;

    @Inject
    LibraryObjects(Host host, CompileOptions options, Plugins plugins) throws IOException {
        cache = host.cache();
        String changedBy = plugins.libraryKey();
        compiler = FileCache.key(List.of(
                host.buildId(),
                FileCache.keyOf(host.runtime().hotPaths()),
                changedBy.isEmpty() ? "" : changedBy + new TreeMap<>(options.pluginOptions()),
                String.valueOf(options.debug())));
    }

    @Override
    public Path get(String cacheKey, Consumer<Path> writeObject) {
        return cache.get("objects", FileCache.key(List.of(compiler, cacheKey)) + ".o", writeObject::accept);
    }
}
