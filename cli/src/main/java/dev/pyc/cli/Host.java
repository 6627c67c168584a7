package dev.pyc.cli;

import com.google.common.base.Suppliers;
import dev.pyc.runtime.FileCache;
import dev.pyc.runtime.Installation;
import dev.pyc.runtime.NativeRuntime;
import dev.pyc.runtime.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** All that outlives one compilation: the installation, the cache and the native tools. Thread-safe. */
public final class Host {
    private final Installation installation;
    private final Path build;
    private final FileCache cache;
    private final Map<String, String> environment;
    private final Toolchain toolchain;
    private final NativeRuntime runtime;
    private final Supplier<Boolean> llvm;
    private volatile CompletableFuture<?> loading = CompletableFuture.completedFuture(null);

    /** {@code build} is the folder that holds the compiler's jars, its bundled plugins and its {@code build-id}. */
    Host(Installation installation, Path build, FileCache cache, Map<String, String> environment) {
        this.installation = installation;
        this.build = build;
        this.cache = cache;
        this.environment = environment;
        toolchain = new Toolchain(cache);
        runtime = new NativeRuntime(installation, cache, toolchain, variable("PYC_RUNTIME_CFLAGS"));
        llvm = Suppliers.memoize(() -> {
            toolchain.loadLlvm();
            return true;
        });
    }

    static Host current() {
        Path build = Path.of(Objects.requireNonNull(System.getProperty("pyc.build"), "pyc.build is not set"));
        return new Host(Installation.current(), build, FileCache.current(), System.getenv());
    }

    /** Gets LLVM and the runtime ready on another core. A failure shows again when the result is asked for. */
    void warmUp() {
        loading = CompletableFuture.runAsync(
                this::loadLlvm, task -> Thread.ofPlatform().start(task));
        var _ = loading.thenRunAsync(
                () -> {
                    runtime.hotPaths();
                    runtime.linkInputs();
                },
                task -> Thread.ofPlatform().daemon().start(task));
    }

    /** Waits until it is safe to exit, which it is not while LLVM's static constructors run. */
    void settle() {
        loading.exceptionally(_ -> null).join();
    }

    public void loadLlvm() {
        var _ = llvm.get();
    }

    /** An environment variable, or the empty string. */
    public String variable(String name) {
        return environment.getOrDefault(name, "");
    }

    /** Differs between any two compilers whose stages differ. */
    public String buildId() throws IOException {
        return Files.readString(build.resolve("build-id")).strip();
    }

    public Path bundledPlugins() {
        return build.resolve("plugins");
    }

    public Installation installation() {
        return installation;
    }

    public FileCache cache() {
        return cache;
    }

    public Toolchain toolchain() {
        return toolchain;
    }

    public NativeRuntime runtime() {
        return runtime;
    }
}
