package dev.pyc.cli;

import com.google.common.base.Throwables;
import com.google.inject.CreationException;
import com.google.inject.ProvisionException;
import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.cli.plugin.Plugins;
import dev.pyc.runtime.ToolException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;

/** Turns whatever ended a compilation into a message and an exit status. */
public final class Failures {
    private Failures() {}

    static int report(Throwable thrown, PrintWriter err, boolean withTrace) {
        for (Throwable cause : Throwables.getCausalChain(thrown)) {
            if (cause instanceof CompileError error) {
                err.print(error.getMessage());
                return Failure.PROGRAM_FAULT;
            }
        }
        Failure failure = classify(thrown);
        err.println("pyc: error: " + failure.getMessage());
        if (withTrace) {
            thrown.printStackTrace(err);
        } else if (failure.status() == Failure.INTERNAL && failure.getCause() != null) {
            err.println("hint: this is not a fault in your program. PYC_TRACE=1 shows the Java stack.");
        }
        return failure.status();
    }

    /** Why a file could not be used, as the system would say it. */
    public static String reason(IOException e) {
        return switch (e) {
            case NoSuchFileException _ -> "No such file or directory";
            case AccessDeniedException _ -> "Permission denied";
            case FileSystemException other when other.getReason() != null -> other.getReason();
            default -> String.valueOf(e.getMessage());
        };
    }

    private static Failure classify(Throwable thrown) {
        Throwable cause = thrown.getCause();
        if (cause != null && isWrapper(thrown)) {
            return classify(cause);
        }
        return switch (thrown) {
            case Failure failure -> failure;
            case ToolException tool -> Failure.internal(String.valueOf(tool.getMessage()));
            case FileSystemException e -> Failure.wrongCall(e.getFile() + ": " + reason(e));
            case OutOfMemoryError _ -> new Failure(Failure.PROGRAM_FAULT, "the compiler ran out of memory", thrown);
            default ->
                Failure.crash(Plugins.blame(thrown).map(who -> who + " failed").orElse("internal error"), thrown);
        };
    }

    private static boolean isWrapper(Throwable thrown) {
        return thrown instanceof CompletionException
                || thrown instanceof ExecutionException
                || thrown instanceof UncheckedIOException
                || thrown instanceof ProvisionException
                || thrown instanceof CreationException;
    }
}
