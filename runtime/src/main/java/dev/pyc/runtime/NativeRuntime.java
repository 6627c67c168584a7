package dev.pyc.runtime;

import com.google.common.base.Suppliers;
import dev.pyc.api.stage.RuntimeBitcode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** What every program is linked with. A checkout compiles it on demand; a release carries it ready-made. */
public final class NativeRuntime implements RuntimeBitcode {
    /** Stands for the program's own objects among the {@link #linkInputs}. */
    static final String PROGRAM = "--program";

    /** A linker script among the inputs, which drops what only a debugger needs. */
    static final String STRIP_SCRIPT = "strip.ld";

    private static final Path HOT_PATHS = Path.of("inline/hot_paths.c");
    private static final String PREBUILT_INPUTS = "link-inputs.txt";
    private static final String PREBUILT_BITCODE = "hot_paths.bc";

    private final Installation installation;
    private final RuntimeCompiler compiler;
    private final Supplier<Path> hotPaths = Suppliers.memoize(this::findHotPaths);
    private final Supplier<List<String>> linkInputs = Suppliers.memoize(this::findLinkInputs);

    /** Takes extra clang flags for the runtime, such as {@code -g}, separated by spaces. */
    public NativeRuntime(Installation installation, FileCache cache, Toolchain toolchain, String extraFlags) {
        this.installation = installation;
        this.compiler = new RuntimeCompiler(installation.cSources(), cache, toolchain, extraFlags);
    }

    @Override
    public Path hotPaths() {
        return hotPaths.get();
    }

    /** The linker's inputs in order: absolute paths, options that group them, and {@link #PROGRAM}. */
    public List<String> linkInputs() {
        return linkInputs.get();
    }

    /** Copies all that a link needs to the folder from which a release reads it. */
    public void export(Installation release) throws IOException {
        Path folder = Files.createDirectories(release.prebuilt());
        Files.copy(hotPaths(), folder.resolve(PREBUILT_BITCODE));
        List<String> inputs = new ArrayList<>();
        for (String input : linkInputs()) {
            if (isOption(input)) {
                inputs.add(input);
            } else {
                Path file = Path.of(input);
                Files.copy(file, folder.resolve(file.getFileName()));
                inputs.add(file.getFileName().toString());
            }
        }
        Files.write(folder.resolve(PREBUILT_INPUTS), inputs);
    }

    private Path findHotPaths() {
        return installation.isRelease()
                ? installation.prebuilt().resolve(PREBUILT_BITCODE)
                : compiler.bitcode(HOT_PATHS);
    }

    private List<String> findLinkInputs() {
        return installation.isRelease() ? prebuiltInputs() : compiledInputs();
    }

    private List<String> prebuiltInputs() {
        Path folder = installation.prebuilt();
        try {
            return Files.readAllLines(folder.resolve(PREBUILT_INPUTS)).stream()
                    .map(input ->
                            isOption(input) ? input : folder.resolve(input).toString())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<String> compiledInputs() {
        SystemLibraries system = new SystemLibraries(installation.cSources().resolve("system-libraries.txt"));
        List<Object> inputs = new ArrayList<>(system.prologue());
        inputs.add(PROGRAM);
        // lld treats these objects as the members of an archive: it takes only those that are referred to.
        inputs.add("--start-lib");
        inputs.addAll(compiler.sources().parallelStream().map(compiler::object).toList());
        inputs.add("--end-lib");
        inputs.addAll(system.archives());
        inputs.addAll(system.epilogue());
        inputs.add(installation.cSources().resolve(STRIP_SCRIPT));
        return inputs.stream().map(Object::toString).toList();
    }

    private static boolean isOption(String input) {
        return input.startsWith("--");
    }
}
