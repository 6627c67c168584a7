package dev.pyc.frontend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pyc.api.ast.AstDump;
import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.diagnostic.Diagnostic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Whatever is done to a program, the front end gives a tree or an error that points into the file, as CPython would.
 *
 * <p>CPython's verdicts are on file. The mutants come from {@code trees.txt} and {@code errors.txt}, so after a change
 * to those, {@code -Dcpython=PATH} asks that CPython 3.13 for the verdicts again.
 */
class MutationTest {
    private static final long SEED = 313;
    private static final int MUTANTS = 20_000;
    private static final Pattern PIECE = Pattern.compile("(?s)\\w+|\\s+|.");
    private static final Path VERDICTS = Path.of("src/test/resources/dev/pyc/frontend/verdicts.txt");

    /** Prints a digit for each source. Misuses of a name's scope are left to a later stage, so they count as valid. */
    private static final String ORACLE = """
            import re, sys, warnings
            warnings.simplefilter("ignore")
            for source in sys.stdin.buffer.read().split(b"\\0"):
                try:
                    print(int(bool(compile(source.decode(), "t.py", "exec"))), end="")
                except (SyntaxError, ValueError) as error:
                    print(int(bool(re.search("nonlocal|global", str(error)))), end="")
            """;

    @Test
    void mutatedSourceIsAcceptedExactlyWhenCpythonAcceptsIt() throws IOException {
        List<String> mutants = mutants();
        if (System.getProperty("cpython") instanceof String cpython) {
            recordVerdicts(cpython, mutants);
        }
        BitSet valid = BitSet.valueOf(Base64.getMimeDecoder().decode(Files.readString(VERDICTS)));

        assertThat(valid.cardinality()).as("both outcomes are well covered").isBetween(MUTANTS / 50, MUTANTS / 2);
        assertThat(IntStream.range(0, MUTANTS)
                        .filter(i -> isAccepted(mutants.get(i)) != valid.get(i))
                        .mapToObj(i -> (valid.get(i) ? "valid: " : "invalid: ") + mutants.get(i)))
                .isEmpty();
    }

    private static void recordVerdicts(String cpython, List<String> mutants) throws IOException {
        Process oracle = new ProcessBuilder(cpython, "-c", ORACLE).start();
        oracle.outputWriter(UTF_8).append(String.join("\0", mutants)).close();
        String digits = oracle.inputReader().readLine();
        BitSet valid = new BitSet();
        IntStream.range(0, MUTANTS).filter(i -> digits.charAt(i) == '1').forEach(valid::set);
        Files.writeString(
                VERDICTS, Base64.getMimeEncoder(120, new byte[] {'\n'}).encodeToString(valid.toByteArray()) + "\n");
    }

    private static List<String> mutants() throws IOException {
        List<List<String>> programs = Stream.concat(ParserTest.trees().stream(), ParserTest.errors().stream())
                .map(example -> PIECE.matcher(example.source())
                        .results()
                        .map(MatchResult::group)
                        .toList())
                .toList();
        List<String> vocabulary = programs.stream().flatMap(List::stream).toList();
        Random random = new Random(SEED);
        List<String> mutants = new ArrayList<>();
        for (int i = 0; i < MUTANTS; i++) {
            List<String> pieces = new ArrayList<>(programs.get(random.nextInt(programs.size())));
            for (int edits = 1 + random.nextInt(2); edits > 0 && !pieces.isEmpty(); edits--) {
                mutate(pieces, vocabulary.get(random.nextInt(vocabulary.size())), random);
            }
            mutants.add(String.join("", pieces));
        }
        return mutants;
    }

    private static void mutate(List<String> pieces, String other, Random random) {
        int at = random.nextInt(pieces.size());
        switch (random.nextInt(5)) {
            case 0 -> pieces.remove(at);
            case 1 -> pieces.add(at, other);
            case 2 -> pieces.set(at, other);
            case 3 -> Collections.swap(pieces, at, random.nextInt(pieces.size()));
            default -> pieces.subList(at, pieces.size()).clear();
        }
    }

    private static boolean isAccepted(String source) {
        try {
            assertThat(AstDump.dump(Sources.parse(source))).startsWith("Module(");
            return true;
        } catch (CompileError error) {
            Diagnostic fault = error.diagnostics().getFirst();
            assertThat(fault.span().line())
                    .as("line of the error in: %s", source)
                    .isBetween(1, fault.file().lineCount());
            assertThat(error.getMessage()).startsWith("t.py:");
            return false;
        } catch (RuntimeException crash) {
            throw new AssertionError("the front end crashed on:\n" + source, crash);
        }
    }
}
