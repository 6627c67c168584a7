package dev.pyc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compares what the compiler says about each program in {@code tests/golden} with the files beside it. After a change
 * that is meant, {@code -Dgolden.update} writes them anew.
 */
final class GoldenTest {
    private static final Path ROOT = Pyc.HOME.resolve("tests/golden");
    private static final Map<String, String> COMMANDS =
            Map.of(".types", "--stop-after=typecheck", ".explain", "explain");

    @TestFactory
    List<DynamicTest> reports() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path program : programs()) {
            new TreeMap<>(COMMANDS).forEach((suffix, command) -> {
                Path golden = Path.of(program.toString().replaceFirst("\\.py$", suffix));
                tests.add(DynamicTest.dynamicTest(
                        ROOT.relativize(golden).toString(), () -> check(program, command, golden)));
            });
        }
        return tests;
    }

    private static void check(Path program, String command, Path golden) throws IOException {
        String output = Pyc.compile(command, program).output().replace(ROOT + "/", "");
        if (System.getProperty("golden.update") != null) {
            Files.writeString(golden, output);
        }
        assertThat(output).as("%s", golden).isEqualTo(Pyc.read(golden));
    }

    @ParameterizedTest
    @MethodSource("programs")
    void theMirOfRealProgramsSurvivesARoundTrip(Path program, @TempDir Path folder) throws IOException {
        for (String stage : List.of("lower", "optimize")) {
            String text = Pyc.compile(program, "--stop-after=" + stage).output();
            Path mir = Pyc.write(folder.resolve(stage + ".mir"), text);
            assertThat(Pyc.compile(mir, "--stop-after=lower").output()).isEqualTo(text);
        }
    }

    @Test
    void thereIsNothingToExplainWithoutInference() {
        assertThat(Pyc.compile("explain", "-O0", ROOT.resolve("clean.py")).output())
                .isEqualTo("Everything is dynamic, because -O0 infers no types.\n");
    }

    private static List<Path> programs() throws IOException {
        try (Stream<Path> files = Files.list(ROOT)) {
            return files.filter(file -> file.toString().endsWith(".py"))
                    .sorted()
                    .toList();
        }
    }
}
