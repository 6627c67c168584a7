package dev.pyc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pyc.cli.pipeline.PhaseTimer;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

final class TerminalTest {
    @Test
    void progressNamesThePhaseAndIsErasedAtTheEnd() {
        CompletableFuture<Boolean> shown = new CompletableFuture<>();
        StringWriter screen = new StringWriter() {
            @Override
            public void flush() {
                shown.complete(true);
            }
        };
        PhaseTimer timer = new PhaseTimer();
        timer.run("typecheck", () -> {
            try (var _ = new Terminal(new PrintWriter(screen), timer, true, Duration.ZERO)) {
                return shown.join();
            }
        });
        assertThat(screen.toString()).startsWith("pyc: typecheck (").endsWith("\r\033[K");
    }
}
