package dev.pyc.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pyc.api.ast.AstDump;
import dev.pyc.api.ast.AstRewriter;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.ModuleNode;
import dev.pyc.api.ast.Node;
import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.diagnostic.Diagnostic;
import dev.pyc.frontend.Sources.Case;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ParserTest {
    static List<Case> trees() throws IOException {
        return Sources.cases("trees.txt");
    }

    static List<Case> errors() throws IOException {
        return Sources.cases("errors.txt");
    }

    @ParameterizedTest
    @MethodSource("trees")
    void buildsTheTreeThatCpythonBuilds(Case example) {
        ModuleNode module = Sources.parse(example.source());

        assertThat(AstDump.dumpWithPositions(module))
                .isEqualTo(example.expected().strip());
        assertThat(AstDump.dump(module)).isEqualTo(example.expected().strip().replaceAll("(, )?lineno=[^)]*", ""));
    }

    @ParameterizedTest
    @MethodSource("errors")
    void explainsErrors(Case example) {
        assertThatThrownBy(() -> Sources.parse(example.source()))
                .isInstanceOf(CompileError.class)
                .hasMessage(example.expected());
    }

    @ParameterizedTest
    @MethodSource("trees")
    void rewritingReachesEveryNameAndChangesNothingElse(Case example) {
        AstRewriter prefixNames = new AstRewriter() {
            @Override
            public Expr expression(Expr expr) {
                return expr instanceof Expr.Name name
                        ? new Expr.Name("new_" + name.id(), name.ctx(), name.span())
                        : super.expression(expr);
            }
        };

        assertThat(AstDump.dumpWithPositions(prefixNames.module(Sources.parse(example.source()))))
                .isEqualTo(example.expected().strip().replace("Name(id='", "Name(id='new_"));
    }

    @ParameterizedTest
    @MethodSource("trees")
    void childrenReachEveryNameInOrder(Case example) {
        List<String> expected = Pattern.compile("Name\\(id='([^']*)'")
                .matcher(example.expected())
                .results()
                .map(match -> match.group(1))
                .toList();

        assertThat(names(Sources.parse(example.source()))).isEqualTo(expected);
    }

    private static List<String> names(Node node) {
        return node instanceof Expr.Name name
                ? List.of(name.id())
                : node.children().stream()
                        .flatMap(child -> names(child).stream())
                        .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x is 1               | "is" with 'int' literal. Did you mean "=="?
            a < 'b' is not c     | "is not" with 'str' literal. Did you mean "!="?
            x is ()              | "is" with 'tuple' literal. Did you mean "=="?
            assert (x, 'why')    | assertion is always true, perhaps remove parentheses?
            [(1, 2) (3, 4)]      | 'tuple' object is not callable; perhaps you missed a comma?
            [None [0]]           | 'NoneType' object is not subscriptable; perhaps you missed a comma?
            [[1, 2] [3, 4]]      | list indices must be integers or slices, not tuple; perhaps you missed a comma?
            """)
    void warnsOfASlip(String source, String message) {
        assertThat(warningsOf(source)).containsExactly(message);
    }

    @Test
    void doesNotWarnOfWhatOnlyLooksLikeASlip() {
        assertThat(warningsOf("x is None is not ... is (a,) is []; (lambda: 1)(); {}['a']; 'ab'[True][1:]; assert ()"))
                .isEmpty();
    }

    private static List<String> warningsOf(String source) {
        List<Diagnostic> warnings = new ArrayList<>();
        Sources.parse(source, warnings::add);
        return warnings.stream().map(Diagnostic::message).toList();
    }

    @Test
    void warnsOnceOfAnInvalidEscapeThatIsReadTwice() {
        assertThat(warningsOf("with ('\\d') as pattern: pass")).containsExactly("invalid escape sequence '\\d'");
    }
}
