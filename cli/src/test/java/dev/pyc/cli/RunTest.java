package dev.pyc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code pyc run} and its cache, through the launcher. */
final class RunTest {
    /** With this, whatever needs the compiler fails. */
    private static final Map<String, String> NO_JVM = Map.of("PYC_JAVA_OPTIONS", "-XX:NoSuchOption*");

    private final Path folder;

    RunTest(@TempDir Path folder) {
        this.folder = folder;
    }

    private String run(Object... arguments) {
        return Pyc.launch(folder, Map.of(), arguments).output();
    }

    private boolean isCached(Object... arguments) {
        return Pyc.launch(folder, NO_JVM, arguments).status() == 0;
    }

    @Test
    void theProgramGetsItsArgumentsItsInputAndItsStatus() throws IOException {
        Pyc.write(folder.resolve("é dir/echo.py"), "import sys\nprint(sys.argv, input())\nsys.exit(3)\n");
        Path input = Pyc.write(folder.resolve("input"), "typed\n");
        List<String> command = List.of(Pyc.LAUNCHER.toString(), "run", "é dir/echo.py", "-o", "--", "a b", "x.py");
        Pyc.Result expected = new Pyc.Result(3, "['é dir/echo.py', '-o', '--', 'a b', 'x.py'] typed\n", "");
        assertThat(Pyc.execute(folder, Map.of("LANG", "C", "LC_ALL", "C"), input, command))
                .isEqualTo(expected);
        assertThat(Pyc.execute(folder, NO_JVM, input, command)).isEqualTo(expected);
    }

    @Test
    void everyInputIsPartOfTheKey() throws IOException {
        Pyc.write(folder.resolve("main.py"), "import helper\nprint(helper.value)\n");
        Path helper = Pyc.write(folder.resolve("lib/helper.py"), "value = 1\n");
        Object[] command = {"run", "--path", "lib", "main.py"};
        assertThat(run(command)).isEqualTo("1\n");
        assertThat(isCached(command)).isTrue();
        assertThat(isCached("run", "--path", "lib", "main.py", "an argument")).isTrue();
        assertThat(isCached("run", "-O0", "--path", "lib", "main.py")).isFalse();
        assertThat(isCached("run", "--cpu=generic", "--path", "lib", "main.py")).isFalse();

        FileTime time = Files.getLastModifiedTime(helper);
        Files.setLastModifiedTime(Pyc.write(helper, "value = 2\n"), time);
        assertThat(run(command)).isEqualTo("2\n");

        Pyc.write(folder.resolve("helper.py"), "value = 'shadow'\n");
        assertThat(run(command)).isEqualTo("shadow\n");
        assertThat(isCached(command)).isTrue();
    }

    @Test
    void anotherProcessorDoesNotUseTheCachedProgram() throws IOException {
        Pyc.write(folder.resolve("main.py"), "print('hello')\n");
        run("run", "main.py");
        assertThat(isCached("run", "main.py")).isTrue();

        // The launcher reads the processor's model and features with grep.
        Path grep = Pyc.write(folder.resolve("bin/grep"), "#!/bin/sh\necho 'model name: another'\n");
        assertThat(grep.toFile().setExecutable(true)).isTrue();
        Map<String, String> elsewhere = new HashMap<>(NO_JVM);
        elsewhere.put("PATH", grep.getParent() + ":" + System.getenv("PATH"));
        assertThat(Pyc.launch(folder, elsewhere, "run", "main.py").status()).isNotZero();
    }

    @Test
    void aChangedPluginIsAChangedProgram() throws IOException {
        Pyc.write(folder.resolve("main.py"), "REP i, 2:\n    print(i)\n");
        Path jar = Files.copy(Pyc.BUILD.resolve("plugins/rep.jar"), folder.resolve("mine.jar"));
        assertThat(run("run", "--plugin=mine.jar", "main.py")).isEqualTo("0\n1\n");
        assertThat(isCached("run", "--plugin=mine.jar", "main.py")).isTrue();
        Files.write(jar, Files.readAllBytes(Pyc.BUILD.resolve("plugins/stack-machine.jar")));
        assertThat(isCached("run", "--plugin=mine.jar", "main.py")).isFalse();
    }

    @Test
    void noCacheKeepsNothing() throws IOException {
        Pyc.write(folder.resolve("main.py"), "print('hello')\n");
        assertThat(run("run", "--no-cache", "main.py")).isEqualTo("hello\n");
        assertThat(isCached("run", "--no-cache", "main.py")).isFalse();
        assertThat(folder.toFile().list()).containsExactly("main.py");
    }

    @Test
    void aKilledBuildDoesNotHarmTheNext() throws IOException {
        Pyc.write(folder.resolve("main.py"), "print('hello')\n");
        String dieWhileLinking = """
                bind(Linker.class).toInstance((objects, executable) -> {
                    try { java.nio.file.Files.writeString(executable, "half a program"); }
                    catch (java.io.IOException e) { throw new IllegalStateException(e); }
                    Runtime.getRuntime().halt(137);
                });
                """;
        Object[] command = {"run", "--plugin=" + PluginBuilder.plugin(folder, "dies", dieWhileLinking), "main.py"};
        assertThat(Pyc.launch(folder, Map.of(), command).status()).isEqualTo(137);
        assertThat(isCached(command)).isFalse();
        assertThat(run("run", "main.py")).isEqualTo("hello\n");
    }

    @Test
    void parallelRunsOfOneProgramAgree() throws IOException {
        Pyc.write(folder.resolve("main.py"), "print('hello')\n");
        List<CompletableFuture<String>> runs = Stream.generate(() ->
                        CompletableFuture.supplyAsync(() -> run("run", "main.py"), task -> new Thread(task).start()))
                .limit(3)
                .toList();
        assertThat(runs.stream().map(CompletableFuture::join)).containsOnly("hello\n");
        assertThat(isCached("run", "main.py")).isTrue();
    }
}
