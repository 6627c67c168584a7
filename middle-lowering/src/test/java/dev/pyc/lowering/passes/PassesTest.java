package dev.pyc.lowering.passes;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import com.google.common.io.Resources;
import com.google.inject.Guice;
import com.google.inject.Key;
import dev.pyc.api.mir.MirFunction;
import dev.pyc.api.mir.MirParser;
import dev.pyc.api.mir.MirPrinter;
import dev.pyc.api.mir.MirVerifier;
import dev.pyc.api.pass.FunctionPass;
import dev.pyc.api.source.SourceFile;
import dev.pyc.lowering.LoweringModule;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs each function of each {@code .mir} file beside this class through its passes. See {@code docs/mir.md}. */
final class PassesTest {
    private static final Pattern DIRECTIVE = Pattern.compile("; (run|check|check-not): (.*)");
    private static final Map<String, FunctionPass> PASSES = Maps.uniqueIndex(
            Guice.createInjector(new LoweringModule()).getInstance(new Key<Set<FunctionPass>>() {}),
            pass -> pass.info().name());

    @TestFactory
    List<DynamicTest> passes() throws IOException, URISyntaxException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path file : files()) {
            String text = Files.readString(file);
            List<String> parts = Splitter.onPattern("(?m)^(?=func )").splitToList(text);
            List<MirFunction> functions = MirParser.parse(new SourceFile(file.toString(), text))
                    .units()
                    .getFirst()
                    .functions();
            for (int i = 0; i < functions.size(); i++) {
                MirFunction function = functions.get(i);
                String checks = parts.get(i + 1);
                String name = file.getFileName() + " @" + function.symbol();
                tests.add(DynamicTest.dynamicTest(name, () -> check(name, run(function, parts.getFirst()), checks)));
            }
        }
        return tests;
    }

    @Test
    void everyPassHasAFile() throws IOException, URISyntaxException {
        assertThat(files())
                .map(file -> file.getFileName().toString().replace(".mir", ""))
                .containsAll(PASSES.keySet());
    }

    private static List<Path> files() throws IOException, URISyntaxException {
        Path folder = Path.of(Resources.getResource(PassesTest.class, "dead-values.mir")
                        .toURI())
                .resolveSibling("");
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".mir"))
                    .sorted()
                    .toList();
        }
    }

    private static String run(MirFunction input, String header) {
        MirFunction function = input;
        assertThat(MirVerifier.verify(function)).isEmpty();
        for (Matcher directive = DIRECTIVE.matcher(header); directive.find(); ) {
            function = Objects.requireNonNull(PASSES.get(directive.group(2)), "no such pass")
                    .run(function);
            assertThat(MirVerifier.verify(function))
                    .as("after " + directive.group(2))
                    .isEmpty();
        }
        return MirPrinter.print(function);
    }

    private static void check(String name, String output, String checks) {
        List<String> present = arguments(checks, "check");
        List<String> absent = arguments(checks, "check-not");
        assertThat(present).as("the checks of %s", name).isNotEmpty();
        assertThat(output).as(name).containsSubsequence(present);
        absent.forEach(text -> assertThat(output).as(name).doesNotContain(text));
    }

    private static List<String> arguments(String text, String directive) {
        return DIRECTIVE
                .matcher(text)
                .results()
                .filter(match -> match.group(1).equals(directive))
                .map(match -> match.group(2))
                .toList();
    }
}
