package dev.pyc.api.types;

/** Shows each function with its inferred types. */
public final class TypedProgramPrinter {
    private TypedProgramPrinter() {}

    public static String print(TypedProgram program) {
        return String.join("\n", program.core().modules().keySet());
    }
}
