package dev.pyc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A compiled program seen from outside: signals, terminals, pipes and limits. It is {@code tests/process/scenes.py}. */
final class ProcessTest {
    private static Map<String, String> environment = Map.of();

    private final Path folder;

    ProcessTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @BeforeAll
    static void compile(@TempDir Path shared) {
        Path program = shared.resolve("scenes");
        Pyc.compile(Pyc.HOME.resolve("tests/process/scenes.py"), "-o", program).output();
        environment =
                Map.of("PATH", shared + ":" + System.getenv("PATH"), "PYTHONUNBUFFERED", "", "PYTHONHASHSEED", "");
    }

    private Pyc.Result shell(String command) {
        return Pyc.execute(folder, environment, "bash", "-o", "pipefail", "-c", command);
    }

    /** Starts a program with pipes for its streams. A test run in the background would pass on an ignored Ctrl-C. */
    private Process converse(String scene, String expectedOutput) throws IOException {
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", "exec env --default-signal scenes " + scene);
        builder.directory(folder.toFile()).environment().putAll(environment);
        Process process = builder.start();
        Reader output = process.inputReader();
        for (int i = 0; i < expectedOutput.length(); i++) {
            assertThat(output.read()).isEqualTo(expectedOutput.charAt(i));
        }
        return process;
    }

    private void send(String signal, Process process) {
        shell("kill -" + signal + " " + process.pid()).output();
    }

    private void assertKept(String... files) {
        assertThat(files).allSatisfy(name -> assertThat(folder.resolve(name)).hasContent("kept"));
    }

    @ParameterizedTest
    @CsvSource({"return, 0", "raise, 1", "exit, 3", "_exit, 4", "exec, 5"})
    void aDroppedFileSurvivesEveryExit(String how, int status) {
        assertThat(shell("scenes drop_and_end " + how).status()).isEqualTo(status);
        assertKept("text", "bytes", "printed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"INT", "TERM", "KILL"})
    void aDroppedFileSurvivesASignal(String signal) throws IOException, InterruptedException {
        Process process = converse("drop_and_end spin", "ready\n");
        send(signal, process);
        assertThat(process.waitFor()).isGreaterThan(128);
        assertKept("text", "bytes", "printed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sleep", "input"})
    void othersSeeADroppedFileWhileTheProgramWaits(String how) throws IOException {
        Process process = converse("drop_and_wait " + how, "ready\n");
        shell("for _ in {1..300}; do [[ -s text ]] || sleep 0.1; done").output();
        process.destroyForcibly();
        assertKept("text");
    }

    @Test
    void droppedFilesDoNotUseUpTheDescriptors() {
        assertThat(shell("ulimit -n 16; scenes reread").output()).isEqualTo("15000\n");
    }

    @Test
    void controlCStopsATightLoopAndRunsFinally() throws IOException, InterruptedException {
        Process process = converse("spin", "ready\n");
        send("INT", process);
        assertThat(process.waitFor()).isEqualTo(130);
        assertThat(process.inputReader().lines()).containsExactly("finally");
        assertThat(process.errorReader().lines().toList()).endsWith("KeyboardInterrupt");
    }

    @Test
    void aClosedPipeIsAnException() {
        Pyc.Result result = shell("scenes flood | head -1");
        assertThat(result.status()).isNotZero();
        assertThat(result.err()).contains("in flood", "BrokenPipeError: [Errno 32] Broken pipe");
    }

    @Test
    void aFullDiskIsAnExceptionEvenAtTheExit() {
        String error = "OSError: [Errno 28] No space left on device";
        assertThat(shell("scenes flood >/dev/full").err()).contains("in flood", error);
        assertThat(shell("scenes greet >/dev/full").failure(120)).contains(error);
    }

    @Test
    void exhaustedMemoryIsAnExceptionEachTime() {
        assertThat(shell("ulimit -v 400000; scenes exhaust").output()).isEqualTo("MemoryError\n".repeat(4));
    }

    @Test
    void theNativeLibrariesLiveWithinALimitOnMemory() {
        assertThat(shell("ulimit -v 500000; scenes calculate; scenes backtrack").output())
                .isEqualTo("MemoryError\n".repeat(4) + "100001\n");
    }

    @Test
    void aPromptAppearsBeforeInputWaits() throws IOException {
        Process process = converse("ask", "name? ");
        process.outputWriter().append("Ada\n").close();
        assertThat(process.inputReader().lines()).containsExactly("hello Ada");
    }

    @Test
    void onlyATerminalIsLineBuffered() {
        assertThat(shell("script -qec 'scenes talk' /dev/null").output()).isEqualTo("line\r\n[raw]part\r\n");
        assertThat(shell("scenes talk").output()).isEqualTo("[raw]line\npart\n");
    }

    @Test
    void keysCannotBeChosenToCollide() {
        assertThat(shell("scenes collide").output()).isEqualTo("4096 True\n".repeat(5));
        assertThat(shell("scenes hash_of_text; scenes hash_of_text").output().split("\\s"))
                .hasSize(4)
                .doesNotHaveDuplicates();
    }
}
