package dev.pyc.cli;

import org.jspecify.annotations.Nullable;

/** Ends the compiler with a short message and an exit status. */
public final class Failure extends RuntimeException {
    /** The user's program has a fault. */
    public static final int PROGRAM_FAULT = 1;

    /** The command line, or something that it names, is wrong. */
    public static final int WRONG_CALL = 2;

    /** The compiler or a plugin has a bug. */
    public static final int INTERNAL = 70;

    private final int status;

    Failure(int status, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.status = status;
    }

    public static Failure wrongCall(String message) {
        return new Failure(WRONG_CALL, message, null);
    }

    /** {@code what} says who failed. The exception and the line that threw it are added. */
    public static Failure crash(String what, Throwable cause) {
        StackTraceElement[] frames = cause.getStackTrace();
        String place = "";
        for (StackTraceElement frame : frames) {
            if (frame.getModuleName() == null && !frame.getClassName().startsWith("com.google.")) {
                place = " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")";
                break;
            }
        }
        return new Failure(INTERNAL, what + ": " + cause + place, cause);
    }

    public static Failure internal(String message) {
        return new Failure(INTERNAL, message, null);
    }

    public int status() {
        return status;
    }
}
