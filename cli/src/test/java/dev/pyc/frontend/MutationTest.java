package dev.pyc.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pyc.api.ast.AstDump;
import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.diagnostic.Diagnostic;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Whatever is done to a program, the front end gives a tree or an error that points into the file. */
class MutationTest {
    private static final long SEED = 313;
    private static final int MUTANTS = 20_000;
    private static final Pattern PIECE = Pattern.compile("(?s)\\w+|\\s+|.");

    @Test
    void mutatedSourceNeverCrashesTheFrontEnd() throws IOException {
        List<List<String>> programs = Stream.concat(ParserTest.trees().stream(), ParserTest.errors().stream())
                .map(example -> PIECE.matcher(example.source())
                        .results()
                        .map(MatchResult::group)
                        .toList())
                .toList();
        List<String> vocabulary = programs.stream().flatMap(List::stream).toList();
        Random random = new Random(SEED);
        int accepted = 0;
        for (int i = 0; i < MUTANTS; i++) {
            List<String> pieces = new ArrayList<>(programs.get(random.nextInt(programs.size())));
            for (int edits = 1 + random.nextInt(2); edits > 0 && !pieces.isEmpty(); edits--) {
                mutate(pieces, vocabulary.get(random.nextInt(vocabulary.size())), random);
            }
            accepted += isAccepted(String.join("", pieces)) ? 1 : 0;
        }
        assertThat(accepted).as("both outcomes are well covered").isBetween(MUTANTS / 50, MUTANTS / 2);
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
