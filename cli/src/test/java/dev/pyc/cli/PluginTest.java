package dev.pyc.cli;

import static dev.pyc.cli.PluginBuilder.pass;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class PluginTest {
    private static final String KEEP = "return input;";

    /** Makes the program's {@code 1000} a {@code 10}. */
    private static final String SHRINK = """
            return input.stream()
                .map(token -> token.text().equals("1000") ? new Token(token.kind(), "10", token.span()) : token)
                .toList();
            """;

    private static final String FAKE_LINKER = """
            bind(Linker.class).toInstance((objects, executable) -> {
                try { java.nio.file.Files.writeString(executable, "linked by a plugin"); }
                catch (java.io.IOException e) { throw new IllegalStateException(e); }
            });
            """;

    private final Path folder;
    private final Path source;

    PluginTest(@TempDir Path folder) {
        this.folder = folder;
        this.source = folder.resolve("main.py");
    }

    @BeforeEach
    void writeProgram() throws IOException {
        Pyc.write(source, """
                def square(n):
                    "Kept as the docstring."
                    return n * n
                def total(n):
                    t = 0
                    for i in range(n):
                        t += square(i)
                    return t
                print(total(1000), square.__doc__)
                """);
    }

    private String plugin(String name, String configure) throws IOException {
        return "--plugin=" + PluginBuilder.plugin(folder, name, configure);
    }

    private static String tokenPass(String info, String body) {
        return pass("TokenPass", "List<Token>", "PassInfo." + info, body);
    }

    @Test
    void theTutorialsPluginRunsByOptionAndByClasspath() throws IOException {
        Path jar = PluginBuilder.build(Pyc.HOME.resolve("plugins/call-counter"), folder.resolve("counter.jar"));
        String output = "332833500 Kept as the docstring.\n";
        String first = "      1000  __main__.square, line 1\n";
        assertThat(Pyc.compileAndRun(source, "--plugin=" + jar))
                .isEqualTo(new Pyc.Result(0, output, first + "         1  __main__.total, line 4\n"));
        assertThat(Pyc.launch(folder, Map.of("CLASSPATH", jar.toString()), "run", "--top-calls=1", "main.py"))
                .isEqualTo(new Pyc.Result(0, output, first));
        assertThat(Pyc.compile("--help", "--plugin=" + jar).output()).contains("--top-calls=VALUE");
    }

    @Test
    void nothingIsLoadedFromTheWorkingFolderUnasked() throws IOException {
        Files.copy(Pyc.BUILD.resolve("plugins/call-counter.jar"), folder.resolve("rep.jar"));
        assertThat(Pyc.launch(folder, Map.of("CLASSPATH", ".:"), "--list-passes", "--plugin=rep")
                        .output())
                .contains("rep-builtins")
                .doesNotContain("count-calls");
    }

    @Test
    void passesRunByTheirRulesAndThenByName() throws IOException {
        String plugin = plugin(
                "order",
                tokenPass("named(\"d\")", KEEP)
                        + tokenPass("named(\"a\").after(\"d\")", KEEP)
                        + tokenPass("named(\"c\")", KEEP)
                        + tokenPass("named(\"z\").before(\"c\")", KEEP));
        assertThat(Pyc.compile(plugin, "--list-passes", "--disable-pass=c").output())
                .startsWith("""
                tokens:
                  d (plugin 'order')
                  a (plugin 'order')
                  z (plugin 'order')
                  c (plugin 'order', disabled)
                AST:
                """);
    }

    @Test
    void aPassCanBePrintedDisabledAndReplaced() throws IOException {
        String shrink = plugin("shrink", tokenPass("named(\"shrink\")", SHRINK));
        String undo = plugin("undo", tokenPass("named(\"keep\").replacing(\"shrink\")", KEEP));
        assertThat(Pyc.compileAndRun(source, shrink).output()).startsWith("285 ");
        assertThat(Pyc.compile(source, shrink, "--stop-after=parse", "--print-after=shrink")
                        .err())
                .startsWith("; after shrink\n")
                .contains("'10'");
        assertThat(Pyc.compile(source, shrink, "--stop-after=lex", "--disable-pass=shrink")
                        .output())
                .contains("'1000'");
        assertThat(Pyc.compile(source, undo, shrink, "--stop-after=lex").output())
                .contains("'1000'");
    }

    @Test
    void aPluginReplacesAWholeStage() throws IOException {
        Pyc.compile(source, plugin("linker", FAKE_LINKER)).output();
        assertThat(folder.resolve("main")).hasContent("linked by a plugin");
    }

    @Test
    void aPassOverLlvmIrCallsThePluginsOwnNativeCode() throws IOException {
        String announce = """
                String hooked = input.replaceFirst("define .*@pyc_program_install.*", "$0 call void @announce()");
                return hooked.equals(input) ? input : hooked + "declare void @announce()";
                """;
        String code = """
                add(RuntimeExtension.class, () -> (
                    "@text = private constant [3 x i8] c\\"hi \\" declare i64 @write(i32, ptr, i64) "
                    + "define void @announce() { call i64 @write(i32 1, ptr @text, i64 3) ret void }").getBytes());
                """;
        String plugin = plugin("hello", pass("LlvmPass", "String", "PassInfo.named(\"announce\")", announce) + code);
        assertThat(Pyc.compileAndRun(source, plugin).output()).startsWith("hi 332833500 ");
    }

    @Test
    void aPluginSeesNoStage() throws IOException {
        String spy = plugin("spy", """
                try { Class.forName("dev.pyc.lexer.LexerModule"); }
                catch (ClassNotFoundException e) { throw new IllegalStateException("it is hidden"); }
                """);
        assertThat(Pyc.compile(source, spy).failure(2)).contains("plugin 'spy' cannot be set up", "it is hidden");
    }

    @Test
    void aJarThatIsMissingOrEmptyIsNamed() throws IOException {
        Path empty = folder.resolve("empty.jar");
        PluginBuilder.run("jar", List.of("-cf", empty.toString(), "-C", folder.toString(), "main.py"));
        Path garbage = Pyc.write(folder.resolve("garbage.jar"), "not a jar");
        assertThat(Pyc.compile(source, "--plugin=gone.jar").failure(2)).contains("gone.jar: no such jar");
        assertThat(Pyc.compile(source, "--plugin=gone").failure(2)).contains("no bundled plugin named 'gone'", "rep");
        assertThat(Pyc.compile(source, "--plugin=" + empty).failure(2)).contains("empty.jar holds no plugin");
        assertThat(Pyc.compile(source, "--plugin=" + garbage).failure(2)).contains("garbage.jar holds no plugin");
    }

    @Test
    void aWrongApiVersionIsRefused() throws IOException {
        assertThat(Pyc.compile(source, "--plugin=" + PluginBuilder.plugin(folder, "old", "0", ""))
                        .failure(2))
                .contains("plugin 'old' was built for version 0 of the plugin API");
    }

    @Test
    void anOrderingCycleIsSpelledOut() throws IOException {
        String hen = plugin("hen", tokenPass("named(\"lay\").after(\"hatch\")", KEEP));
        String egg = plugin("egg", tokenPass("named(\"hatch\").after(\"lay\")", KEEP));
        assertThat(Pyc.compile(source, hen, egg).failure(2))
                .contains("cycle: pass 'hatch' of plugin 'egg' runs after pass 'lay' of plugin 'hen' runs after");
        assertThat(Pyc.compile(source, hen).failure(2))
                .contains("pass 'lay' of plugin 'hen' is ordered against 'hatch'");
    }

    @Test
    void twoPluginsMayNotReplaceOneThing() throws IOException {
        String base = plugin("base", tokenPass("named(\"base\")", KEEP));
        String one = plugin("one", tokenPass("named(\"a\").replacing(\"base\")", KEEP));
        String two = plugin("two", tokenPass("named(\"b\").replacing(\"base\")", KEEP));
        assertThat(Pyc.compile(source, base, one, two).failure(2))
                .contains("pass 'a' of plugin 'one' and pass 'b' of plugin 'two' both replace 'base'");
        assertThat(Pyc.compile(source, plugin("ld", FAKE_LINKER), plugin("gold", "toString();" + FAKE_LINKER))
                        .failure(2))
                .contains("plugin 'ld' and plugin 'gold' both replace the stage Linker");
    }

    @Test
    void whatThrowsIsNamed() throws IOException {
        String fail = "throw new IllegalStateException(\"oops\");";
        String pass = plugin("bad", pass("TypedPass", "TypedProgram", "PassInfo.named(\"explode\")", fail));
        assertThat(Pyc.compile(source, pass, "--stop-after=typecheck").failure(70))
                .contains("pass 'explode' of plugin 'bad' failed", "oops", "Sample.java");
        String stage = plugin("worse", "bind(Lowering.class).toInstance(program -> {" + fail + "});");
        assertThat(Pyc.compile(source, stage, "--stop-after=lower").failure(70))
                .contains("plugin 'worse' failed", "oops");
    }

    @Test
    void aPassThatLeavesInvalidIrIsNamed() throws IOException {
        String truncate = "return input.withBlocks(input.blocks().subList(0, 1));";
        String mir = plugin("axe", pass("FunctionPass", "MirFunction", "PassInfo.named(\"chop\")", truncate));
        assertThat(Pyc.compile(source, mir).failure(70)).contains("pass 'chop' of plugin 'axe' left invalid MIR");
        String llvm = plugin("noise", pass("LlvmPass", "String", "PassInfo.named(\"garble\")", "return input + '?';"));
        assertThat(Pyc.compile(source, llvm).failure(70)).contains("'garble' of plugin 'noise' left invalid LLVM IR");
        String tokens = plugin("eraser", tokenPass("named(\"erase\")", "return List.of();"));
        assertThat(Pyc.compile(source, tokens).failure(70)).contains("'erase' of plugin 'eraser' left invalid tokens");
    }
}
