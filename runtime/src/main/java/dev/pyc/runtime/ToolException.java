package dev.pyc.runtime;

/** A native tool failed or a library is missing. The message says all there is to say. */
public final class ToolException extends RuntimeException {
    public ToolException(String message) {
        super(message);
    }
}
