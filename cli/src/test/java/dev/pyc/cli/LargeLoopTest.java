package dev.pyc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Very large statements inside a hot loop, where every stage has to cope with them. */
final class LargeLoopTest {
    private final Path folder;

    LargeLoopTest(@TempDir Path folder) {
        this.folder = folder;
    }

    /** What a loop over {@code i} in {@code range(1000)} adds to {@code total}. */
    private String totalOf(String body) throws IOException {
        String source = """
                def work():
                    total = 0
                    for i in range(1000):
                %s    return total
                print(work())
                """.formatted(body.indent(8));
        Path program = Pyc.write(folder.resolve("main.py"), source);
        return Pyc.compileAndRun(program, "--verify-each").output().strip();
    }

    @Test
    void aLiteralOfAHundredThousandItems() throws IOException {
        String items = IntStream.range(0, 100_000).mapToObj(Integer::toString).collect(Collectors.joining(", "));
        assertThat(totalOf("total += [" + items + "][i * 100]")).isEqualTo("49950000");
    }

    @Test
    void aSumOfTwoThousandTerms() throws IOException {
        assertThat(totalOf("total += i" + " + i".repeat(1_999))).isEqualTo("999000000");
    }

    @Test
    void aThousandElifs() throws IOException {
        String elifs = IntStream.range(0, 1_000)
                .mapToObj(n -> "elif i == %d: total += %d\n".formatted(n, 2 * n))
                .collect(Collectors.joining());
        assertThat(totalOf("if i < 0: pass\n" + elifs)).isEqualTo("999000");
    }
}
