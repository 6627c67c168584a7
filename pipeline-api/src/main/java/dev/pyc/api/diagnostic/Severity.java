package dev.pyc.api.diagnostic;

/** Whether a diagnostic stops the compilation. */
public enum Severity {
    ERROR,
    WARNING
}
