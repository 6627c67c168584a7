package dev.pyc.api.mir;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.source.SourceFile;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class MirTextTest {
    static MirUnit parse(String text) {
        return MirParser.parse(new SourceFile("t.mir", text)).units().getFirst();
    }

    private static MirUnit.Contents reread(MirUnit.Contents contents) {
        return parse(MirPrinter.print(new MirUnit("u", true, null, () -> contents)))
                .contents();
    }

    @Test
    void randomFunctionsAreValidAndSurviveARoundTrip() {
        for (long seed = 0; seed < 1000; seed++) {
            MirFunction function = new RandomFunctions(seed).next();
            var contents = new MirUnit.Contents(List.of(), List.of(function), List.of(function.symbol()));
            assertThat(MirVerifier.verify(function)).as("seed %d", seed).isEmpty();
            assertThat(reread(contents)).as("seed %d", seed).isEqualTo(contents);
        }
    }

    @Test
    void dataKeepsEveryByte() {
        String bytes = IntStream.range(0, 256).mapToObj(Character::toString).collect(Collectors.joining());
        List<MirData.Item> items =
                List.of(new MirData.Text(bytes), new MirData.Zeros(3), new MirData.Word(new Value.Address("other", 8)));
        List<MirData> data = Stream.of(MirData.Linkage.values())
                .map(linkage -> new MirData(linkage.name(), linkage, items))
                .toList();
        var contents = new MirUnit.Contents(data, List.of(), List.of());
        assertThat(reread(contents)).isEqualTo(contents);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            b0: return (%1) }                 | this register is not defined above
            b0: call @g() return () }         | this function is not declared
            b0: %1: i64 = frob 1 return () }  | 'frob' is not a known Opcode
            b0: %1: i7 = add 1, 2 return () } | 'i7' is not a known MirType
            b0: return (one) }                | expected a value
            start: return () }                | expected a label such as b1
            b0: return ()                     | the text ends too soon
            """)
    void badTextIsRefused(String body, String message) {
        assertThatThrownBy(() -> parse("func @f -> () { " + body))
                .isInstanceOf(CompileError.class)
                .hasMessageContaining(message);
    }
}
