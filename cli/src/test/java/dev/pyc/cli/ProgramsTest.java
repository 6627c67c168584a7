package dev.pyc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.pyc.runtime.FileCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Compiles and runs every program under {@code tests/programs} at both levels; that folder's README describes the
 * files. {@code -Dprograms=REGEX} selects some by name, such as {@code -Dprograms='basics/.*-O2'}.
 */
final class ProgramsTest {
    private static final Path ROOT = Pyc.HOME.resolve("tests/programs");

    @TestFactory
    List<DynamicTest> programs() throws IOException {
        Pattern selected = Pattern.compile(System.getProperty("programs", ""));
        List<DynamicTest> tests = new ArrayList<>();
        for (Path program : programsIn(ROOT)) {
            for (String level : List.of("-O0", "-O2")) {
                String name = ROOT.relativize(program) + " " + level;
                if (selected.matcher(name).find()) {
                    tests.add(DynamicTest.dynamicTest(name, () -> check(name, program, level)));
                }
            }
        }
        return tests;
    }

    private static List<Path> programsIn(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return path.toString().endsWith(".py") ? List.of(path) : List.of();
        }
        if (Files.exists(path.resolve("main.py"))) {
            return List.of(path.resolve("main.py"));
        }
        List<Path> programs = new ArrayList<>();
        try (Stream<Path> children = Files.list(path)) {
            for (Path child : children.sorted().toList()) {
                programs.addAll(programsIn(child));
            }
        }
        return programs;
    }

    private static void check(String name, Path program, String level) throws IOException {
        try (FileCache.Scratch scratch = FileCache.current().scratch()) {
            Path executable = scratch.path().resolve("program");
            List<Object> arguments = new ArrayList<>(List.of(level, "--verify-each", program, "-o", executable));
            arguments.addAll(Splitter.onPattern("\\s+").omitEmptyStrings().splitToList(text(program, ".flags")));
            Pyc.Result built = Pyc.compile(arguments.toArray());

            String refusal = text(program, ".reject").strip();
            assertThat(built.status())
                    .as("compiling %s:%n%s", name, built.err())
                    .isEqualTo(refusal.isEmpty() ? 0 : 1);
            if (refusal.isEmpty()) {
                checkRun(
                        name,
                        program,
                        executable,
                        Files.createDirectory(scratch.path().resolve("cwd")));
            } else {
                assertThat(built.err()).as(name).containsPattern(refusal);
                assertThat(executable).as(name).doesNotExist();
            }
        }
    }

    private static void checkRun(String name, Path program, Path executable, Path folder) {
        Path input = Files.exists(beside(program, ".in")) ? beside(program, ".in") : Path.of("/dev/null");
        Pyc.Result ran = Pyc.execute(folder, Map.of(), input, List.of(executable.toString()));
        String status = text(program, ".exit").strip();
        assertThat(ran.status())
                .as("the exit status of %s:%n%s", name, ran.err())
                .isEqualTo(status.isEmpty() ? 0 : Integer.parseInt(status));
        assertThat(ran.out()).as("the output of %s", name).isEqualTo(text(program, ".out"));
        if (!text(program, ".err").isEmpty()) {
            assertThat(lastLine(ran.err())).as("the error of %s", name).isEqualTo(lastLine(text(program, ".err")));
        }
    }

    private static Path beside(Path program, String suffix) {
        return Path.of(program.toString().replaceFirst("\\.py$", suffix));
    }

    private static String text(Path program, String suffix) {
        return Files.exists(beside(program, suffix)) ? Pyc.read(beside(program, suffix)) : "";
    }

    private static String lastLine(String text) {
        return text.strip().substring(text.strip().lastIndexOf('\n') + 1);
    }
}
