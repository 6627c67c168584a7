package dev.pyc.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Literal;
import dev.pyc.api.ast.Node;
import dev.pyc.api.diagnostic.CompileError;
import java.math.BigInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
    @Test
    void parsesALongLiteral() {
        assertThat(expression("[" + "1, ".repeat(100_000) + "]").children()).hasSize(100_000);
    }

    @Test
    void parsesTheLongestSumThatCpythonCompiles() {
        assertThat(depth(expression("a + ".repeat(9_996) + "a"))).isEqualTo(9_997);
    }

    @Test
    void parsesMoreElifsThanCpython() {
        assertThat(depth(Sources.parse("if a: pass\n" + "elif a: pass\n".repeat(6_000))))
                .isEqualTo(6_003);
    }

    @Test
    void readsALongHexadecimalLiteral() {
        BigInteger value = BigInteger.valueOf(7).pow(50_001);

        assertThat(((Expr.Constant) expression("0x" + value.toString(16))).value())
                .isEqualTo(new Literal.Int(value));
    }

    @Test
    void limitsDecimalLiteralsAsCpythonDoes() {
        assertThat(expression("1".repeat(4_300))).isInstanceOf(Expr.Constant.class);
        assertRefused("1".repeat(4_301), "Exceeds the limit (4300 digits)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a + ", "-", "not ", "a ** ", "a.", "lambda: ", "a if b else "})
    void refusesAChainThatIsTooDeep(String link) {
        assertRefused(link.repeat(50_000) + "a", "nested more than 10000 levels deep");
    }

    @Test
    void limitsBracketsAsCpythonDoes() {
        assertThat(depth(expression("[".repeat(200) + "]".repeat(200)))).isEqualTo(200);
        assertRefused("[".repeat(201) + "]".repeat(201), "too many nested parentheses");
    }

    @Test
    void limitsIndentationAsCpythonDoes() {
        assertThat(depth(Sources.parse(nestedIfs(99)))).isEqualTo(101);
        assertRefused(nestedIfs(100), "too many levels of indentation");
    }

    private static String nestedIfs(int count) {
        return IntStream.rangeClosed(0, count)
                .mapToObj(level -> " ".repeat(level) + (level < count ? "if a:" : "pass"))
                .collect(Collectors.joining("\n"));
    }

    private static void assertRefused(String source, String message) {
        assertThatThrownBy(() -> Sources.parse(source))
                .isInstanceOf(CompileError.class)
                .hasMessageContaining(message);
    }

    private static Node expression(String source) {
        return Sources.parse(source).body().getFirst().children().getFirst();
    }

    private static int depth(Node node) {
        int deepest = 0;
        for (Node child : node.children()) {
            deepest = Math.max(deepest, depth(child));
        }
        return deepest + 1;
    }
}
