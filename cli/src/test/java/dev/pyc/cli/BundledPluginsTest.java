package dev.pyc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The code that the bundled plugins lead to. What their programs print is in {@code tests/programs/plugins}. */
final class BundledPluginsTest {
    private final Path source;

    BundledPluginsTest(@TempDir Path folder) {
        source = folder.resolve("sample.py");
    }

    private String show(String program, Object... options) throws IOException {
        Pyc.write(source, program);
        return Pyc.compile(Stream.concat(Stream.of(options), Stream.of(source)).toArray())
                .output();
    }

    @ParameterizedTest
    @ValueSource(strings = {"i32", "i64"})
    void anAnnotatedSumIsOneInstructionWithoutInference(String type) throws IOException {
        String program = "def add(x: int, y: int) -> int:\n    return x + y\n";
        String function = "define internal T @\\S*add\\S*\\(T %0, T %1\\).*\\s+%3 = add T %0, %1\\s+ret T %3";
        assertThat(show(program, "--int=" + type, "-O0", "--stop-after=llvm"))
                .containsPattern(function.replace("T", type));
    }

    @ParameterizedTest
    @ValueSource(strings = {"i32", "i64"})
    void wrappedArithmeticNeedsNoBigInts(String type) throws IOException {
        String program = "h = 1\nfor i in range(1000):\n    h = (h ^ i) * 1099511628211 + 1\nprint(h)\n";
        assertThat(show(program, "explain")).contains("big ints");
        assertThat(show(program, "explain", "--int=" + type)).startsWith("No line");
    }

    @Test
    void repOverAnIntMakesNoRange() throws IOException {
        String program = "t = 0\nfor n in range(9):\n    REP i, n:\n        t += i\nprint(t)\n";
        assertThat(show(program, "explain", "--plugin=rep")).startsWith("No line");
    }
}
