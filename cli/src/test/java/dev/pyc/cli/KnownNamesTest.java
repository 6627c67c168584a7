package dev.pyc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.pyc.typecheck.desugar.BuiltinNames;
import dev.pyc.typecheck.imports.SysModule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The compiler lists the names of two modules that the runtime fills in. */
class KnownNamesTest {
    @Test
    void theListsAgreeWithTheRuntime(@TempDir Path folder) throws IOException {
        Path source = Pyc.write(folder.resolve("names.py"), """
                import builtins, sys
                for module in (builtins, sys):
                    print(*[name for name in dir(module) if name[0] != "_" and name not in ("None", "True", "False")])
                """);

        List<String> lines = Pyc.compileAndRun(source, "-O0").output().lines().toList();

        assertThat(Splitter.on(' ').split(lines.get(0))).hasSameElementsAs(BuiltinNames.PROVIDED);
        assertThat(Splitter.on(' ').split(lines.get(1)))
                .hasSameElementsAs(SysModule.NAMES)
                .doesNotContainAnyElementsOf(SysModule.UNSUPPORTED);
    }
}
