package dev.pyc.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code -g} gives a profiler and a debugger. */
final class DebugInfoTest {
    private static final String PROGRAM = """
            def fib(n):
                if n < 2:
                    return n
                return fib(n - 1) + fib(n - 2)
            print(fib(20))
            """;

    private final Path folder;

    DebugInfoTest(@TempDir Path folder) {
        this.folder = folder;
    }

    private Pyc.Result shell(String command) {
        return Pyc.execute(folder, Map.of(), "sh", "-c", command);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-O0", "-O2"})
    void functionsAndLinesAreThoseOfThePython(String level) throws IOException {
        Pyc.compile("-g", level, Pyc.write(folder.resolve("main.py"), PROGRAM)).output();

        // perf names a sample by these two tables.
        assertThat(shell("nm main").output()).containsPattern("(?i) t __main__\\.fib");
        assertThat(shell("objdump --dwarf=decodedline main").output()).containsPattern("main\\.py +4 +0x");

        assumeTrue(shell("command -v gdb").status() == 0, "gdb is not installed");
        assertThat(shell("gdb -nx -batch -ex 'break main.py:4' -ex run -ex backtrace ./main")
                        .output())
                .containsPattern("#0 .*__main__\\.fib.* at .*main\\.py:4")
                .containsPattern("#\\d+ .*__main__\\..* at .*main\\.py:5");
    }

    @Test
    void anInlinedFunctionKeepsItsNameAndItsFile() throws IOException {
        Pyc.write(folder.resolve("helper.py"), "def step(x):\n    return x * 5 % 1009\n");
        String program = "from helper import step\nx = 1\nwhile x != 7:\n    x = step(x)\n";
        Pyc.compile("-g", Pyc.write(folder.resolve("main.py"), program)).output();

        String addresses = "objdump --dwarf=decodedline main | awk '$1 ~ /helper.py$/ && $2 == 2 { print $3 }'";
        assertThat(shell(addresses + " | addr2line --functions --inlines -e main")
                        .output())
                .containsPattern("helper\\.step\n.*helper\\.py:2\n__main__\\..*\n.*main\\.py:4");
    }
}
