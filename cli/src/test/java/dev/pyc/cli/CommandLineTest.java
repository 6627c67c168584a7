package dev.pyc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class CommandLineTest {
    private static final String PROGRAM = """
            def total(n):
                t = 0
                for i in range(n):
                    t += i
                return t
            print("sum", total(1000))
            """;

    private final Path folder;
    private final Path source;

    CommandLineTest(@TempDir Path folder) {
        this.folder = folder;
        this.source = folder.resolve("sum.py");
    }

    @BeforeEach
    void writeProgram() throws IOException {
        Pyc.write(source, PROGRAM);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --frobnicate           | unknown option --frobnicate
            -O1                    | use -O0 or -O2
            --stop-after=never     | --stop-after
            --path=/no/such/folder | no such folder
            --cpu=abacus           | --cpu=abacus
            --print-after=nothing  | no pass named 'nothing'
            --disable-pass=nothing | no pass named 'nothing'
            --backend=nothing      | no plugin provides --backend=nothing
            --int=i7               | no plugin provides --int=i7
            second.py              | expected one file
            """)
    void aWrongCallSaysWhatIsWrong(String argument, String message) {
        assertThat(Pyc.compile(source, argument).failure(2)).contains(message);
    }

    @Test
    void aMissingFileIsAWrongCall() {
        assertThat(Pyc.compile().failure(2)).contains("no file to compile");
        assertThat(Pyc.compile(folder.resolve("gone.py")).failure(2)).contains("gone.py: No such file or directory");
    }

    @Test
    void theExecutableIsNamedAfterTheSource() {
        assertThat(Pyc.compile(source)).isEqualTo(new Pyc.Result(0, "", ""));
        assertThat(Pyc.execute(folder, Map.of(), folder.resolve("sum")).output())
                .isEqualTo("sum 499500\n");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("sum", "sum.py");
    }

    @Test
    void aFaultLeavesTheOldOutputAlone() throws IOException {
        Path output = Pyc.write(folder.resolve("sum"), "old");
        Pyc.write(source, "if x\n    pass\n");
        assertThat(Pyc.compile(source).failure(1)).contains("sum.py:1:5: error: expected ':'");
        assertThat(output).hasContent("old");
    }

    @Test
    void anOutputIsReplacedAndNeverWrittenInPlace() throws IOException {
        Path output = Pyc.write(folder.resolve("sum"), "old");
        Path stillInUse = Files.createLink(folder.resolve("in use"), output);
        Pyc.compile(source).output();
        assertThat(stillInUse).hasContent("old");
        assertThat(output).isExecutable();
    }

    @Test
    void noOutputReplacesASource() throws IOException {
        Path script = Pyc.write(folder.resolve("script"), PROGRAM);
        Path link = Files.createSymbolicLink(folder.resolve("link"), source);
        assertThat(Pyc.compile(script).failure(2)).contains("will not replace the source file");
        assertThat(Pyc.compile(source, "-o", source).failure(2)).contains("will not replace the source file");
        assertThat(Pyc.compile(source, "-o", link).failure(2)).contains("will not replace the source file");
        assertThat(script).hasContent(PROGRAM);
        assertThat(link).hasContent(PROGRAM);
    }

    @Test
    void anOutputThatCannotBeWrittenIsAWrongCall() {
        assertThat(Pyc.compile(source, "-o", folder.resolve("no/where")).failure(2))
                .contains("No such file");
        assertThat(Pyc.compile(source, "-o", folder).failure(2)).contains("it is a folder");
    }

    @Test
    void compilingDoesNotRunTheProgram() throws IOException {
        Path marker = folder.resolve("marker");
        Pyc.write(source, "open('" + marker + "', 'w').close()\n");
        Pyc.compile(source).output();
        assertThat(marker).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lex       | ENDMARKER
            parse     | Module(body=[FunctionDef(name='total'
            typecheck | total
            lower     | func @
            optimize  | func @
            llvm      | target triple
            """)
    void eachStageCanBePrinted(String stage, String part) {
        assertThat(Pyc.compile(source, "--stop-after=" + stage).output()).contains(part);
        assertThat(folder.toFile().list()).containsExactly("sum.py");
    }

    @Test
    void llvmTextIsWrittenBesideTheSource() {
        Pyc.compile(source, "--emit-llvm").output();
        assertThat(folder.resolve("sum.py.ll")).content().contains("define ");
    }

    @Test
    void theReportTiesEveryPaneToTheSourceAndKeepsItText() throws IOException {
        Path script = Pyc.write(folder.resolve("é.py"), PROGRAM + "print('</p><script>alert(1)</script>')\n");
        Path page = folder.resolve("report.html");
        Pyc.compile(script, "--report=" + page).output();
        List<String> parts = Splitter.on("<section ").splitToList(Pyc.read(page));
        assertThat(parts.subList(1, parts.size()))
                .hasSize(6)
                .allSatisfy(pane -> assertThat(pane)
                        .containsPattern("<p data-line=\"[1-5]\">")
                        .doesNotContain("<script"));
        assertThat(parts.get(1)).contains("&lt;script&gt;alert(1)");
        assertThat(parts.getFirst()).doesNotContain("src=", "href=");
    }

    @Test
    void everyStageIsTimed() {
        assertThat(Pyc.compile(source, "--time-passes").err())
                .contains("  lex\n", "  parse\n", "  typecheck\n", "  lower\n", "  link\n", "100.0%  total\n");
    }

    @Test
    void mirTextIsAcceptedAsInput() throws IOException {
        Path mir = Pyc.write(
                folder.resolve("sum.mir"),
                Pyc.compile(source, "--stop-after=lower").output());
        assertThat(Pyc.compile(mir, "--stop-after=lower").output()).isEqualTo(Pyc.read(mir));
        assertThat(Pyc.compile(mir, "--stop-after=optimize").output()).contains("func @");
        assertThat(Pyc.compile(mir, "--stop-after=parse").failure(2)).contains("is MIR");
        Pyc.write(mir, "nonsense\n");
        assertThat(Pyc.compile(mir, "--stop-after=optimize").failure(1)).contains("sum.mir:1:");
    }

    @Test
    void modulesAreFoundAsInCPython() throws IOException {
        Path extra = folder.resolve("extra");
        Pyc.write(folder.resolve("itertools.py"), "raise SystemExit('a built-in module was shadowed')\n");
        Pyc.write(folder.resolve("bisect.py"), "origin = 'beside the script'\n");
        Pyc.write(extra.resolve("bisect.py"), "origin = 'on the path'\n");
        Pyc.write(folder.resolve("space/a.py"), "name = 'a'\n");
        Pyc.write(extra.resolve("space/b.py"), "name = 'b'\n");
        Pyc.write(folder.resolve("both.py"), "kind = 'file'\n");
        Pyc.write(folder.resolve("both/__init__.py"), "kind = 'package'\n");
        Pyc.write(source, """
                import itertools, bisect, space.a, space.b, both
                print(next(itertools.count(3)), bisect.origin, space.a.name, space.b.name, both.kind)
                """);
        assertThat(Pyc.compileAndRun(source, "--path", extra).output()).isEqualTo("3 beside the script a b package\n");
    }
}
