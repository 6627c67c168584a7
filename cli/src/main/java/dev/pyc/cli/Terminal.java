package dev.pyc.cli;

import dev.pyc.api.diagnostic.Diagnostic;
import dev.pyc.api.diagnostic.DiagnosticRenderer;
import dev.pyc.api.diagnostic.Diagnostics;
import dev.pyc.cli.pipeline.PhaseTimer;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;

/** The standard error: warnings and dumps, and on a terminal a line that shows the progress of a long compilation. */
public final class Terminal implements Diagnostics, AutoCloseable {
    private static final Duration QUIET = Duration.ofSeconds(2);
    private static final Duration REFRESH = Duration.ofMillis(200);
    private static final String ERASE_LINE = "\r\033[K";

    private final PrintWriter err;
    private final Timer ticker = new Timer("progress", true);
    private boolean showsProgress;
    private boolean closed;

    Terminal(PrintWriter err, PhaseTimer timer) {
        this(err, timer, isInteractive(), QUIET);
    }

    Terminal(PrintWriter err, PhaseTimer timer, boolean interactive, Duration quiet) {
        this.err = err;
        if (interactive) {
            TimerTask refresh = new TimerTask() {
                @Override
                public void run() {
                    showProgress(timer);
                }
            };
            ticker.schedule(refresh, quiet.toMillis(), REFRESH.toMillis());
        }
    }

    /** {@code System.console()} would not do: it looks at the other two streams. */
    private static boolean isInteractive() {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException e) {
            return false;
        }
    }

    private synchronized void showProgress(PhaseTimer timer) {
        if (!closed) {
            print("pyc: " + timer.current() + " (" + timer.elapsed().toSeconds() + " s)");
            showsProgress = true;
        }
    }

    public synchronized void print(String text) {
        err.print(showsProgress ? ERASE_LINE + text : text);
        err.flush();
        showsProgress = false;
    }

    @Override
    public void report(Diagnostic warning) {
        print(DiagnosticRenderer.render(warning));
    }

    @Override
    public synchronized void close() {
        closed = true;
        ticker.cancel();
        print("");
    }
}
