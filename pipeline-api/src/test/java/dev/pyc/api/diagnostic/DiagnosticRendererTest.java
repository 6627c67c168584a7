package dev.pyc.api.diagnostic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pyc.api.source.SourceFile;
import dev.pyc.api.source.Span;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiagnosticRendererTest {
    @Test
    void showsTheFaultItsCauseAndAHint() {
        SourceFile file = new SourceFile("a.py", "def f() -> int:\r\n\treturn '日本' + x\r\n");
        Diagnostic diagnostic = Diagnostic.warning("test", file, new Span(2, 8, 2, 12), "not an int")
                .withNote(new Span(1, 11, 1, 14), "declared here")
                .withHint("change one of them");

        assertThat(DiagnosticRenderer.render(diagnostic)).isEqualTo("""
                a.py:2:9: warning: not an int
                        return '日本' + x
                               ^^^^^^
                a.py:1:12: note: declared here
                    def f() -> int:
                               ^^^
                hint: change one of them
                """);
    }

    @Test
    void cutsALongLineAroundTheFault() {
        SourceFile file = new SourceFile("a.py", "a".repeat(5_000) + "?" + "b".repeat(5_000));

        List<String> lines = DiagnosticRenderer.render(Diagnostic.error("test", file, Span.at(1, 5_000), "odd"))
                .lines()
                .toList();

        assertThat(lines.get(1)).hasSizeLessThan(300).startsWith("    ...a").endsWith("b...");
        assertThat(lines.get(2).indexOf('^')).isEqualTo(lines.get(1).indexOf('?'));
    }

    @Test
    void aFaultWithNoPlaceNamesOnlyTheFile() {
        Diagnostic diagnostic = Diagnostic.error("test", new SourceFile("a.py", "x"), Span.NONE, "odd");

        assertThat(DiagnosticRenderer.render(diagnostic)).isEqualTo("a.py: error: odd\n");
    }
}
