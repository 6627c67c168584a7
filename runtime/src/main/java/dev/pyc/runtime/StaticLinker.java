package dev.pyc.runtime;

import dev.pyc.api.stage.CompileOptions;
import dev.pyc.api.stage.Linker;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Links with lld, keeping only the functions and data that the program can reach. */
final class StaticLinker implements Linker {
    private final Toolchain toolchain;
    private final NativeRuntime runtime;
    private final CompileOptions options;

    @Inject
    StaticLinker(Toolchain toolchain, NativeRuntime runtime, CompileOptions options) {
        this.toolchain = toolchain;
        this.runtime = runtime;
        this.options = options;
    }

    @Override
    public void link(List<Path> objects, Path executable) {
        Path output = executable.toAbsolutePath();
        List<String> arguments = new ArrayList<>(List.of("-static", "--gc-sections", "--icf=safe", "-O2"));
        arguments.addAll(List.of("-z", "noexecstack", "-o", output.toString()));
        // The files in memory/ stand in for these functions of the collector.
        arguments.addAll(List.of("--wrap=GC_unix_get_mem", "--wrap=GC_allochblk", "--wrap=GC_freehblk"));
        arguments.add(options.debug() ? "--eh-frame-hdr" : "--strip-all");
        for (String input : runtime.linkInputs()) {
            if (input.equals(NativeRuntime.PROGRAM)) {
                objects.forEach(object -> arguments.add(object.toAbsolutePath().toString()));
            } else if (!(options.debug() && input.endsWith(NativeRuntime.STRIP_SCRIPT))) {
                arguments.add(input);
            }
        }
        try {
            toolchain.run("ld.lld", output.getRoot(), arguments);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
