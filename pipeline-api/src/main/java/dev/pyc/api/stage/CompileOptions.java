package dev.pyc.api.stage;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What the command line asked of one compilation. Any stage or pass can have it injected.
 *
 * @param optimize false for {@code -O0}, which uses no inferred type
 * @param debug whether to emit debug information
 * @param cpu {@link #PORTABLE_CPU}, {@link #NATIVE_CPU} or a name that LLVM knows
 * @param lenient whether annotation errors and unsupported features only warn
 * @param verifyEach whether to verify the IR after every pass
 * @param importRoots the folders given with {@code --path}
 * @param pluginOptions the value of {@code --int} and of every option that a plugin declared, by name without dashes
 */
public record CompileOptions(
        boolean optimize,
        boolean debug,
        String cpu,
        boolean lenient,
        boolean verifyEach,
        List<Path> importRoots,
        Map<String, String> pluginOptions) {

    /** The baseline of the host's architecture, which runs on any machine of that kind. */
    public static final String PORTABLE_CPU = "generic";

    /** The machine that compiles, with all its features. */
    public static final String NATIVE_CPU = "native";

    public CompileOptions {
        importRoots = List.copyOf(importRoots);
        pluginOptions = Map.copyOf(pluginOptions);
    }

    public CompileOptions withDebug() {
        return new CompileOptions(optimize, true, cpu, lenient, verifyEach, importRoots, pluginOptions);
    }

    /** The options of a plain {@code pyc -O2} or {@code pyc -O0}. */
    public static CompileOptions defaults(boolean optimize) {
        return new CompileOptions(optimize, false, PORTABLE_CPU, false, false, List.of(), Map.of());
    }
}
