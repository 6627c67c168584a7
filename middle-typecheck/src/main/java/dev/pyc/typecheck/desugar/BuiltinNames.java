package dev.pyc.typecheck.desugar;

import java.util.Set;

/** The names of the {@code builtins} module. */
public final class BuiltinNames {
    /** These need an interpreter. */
    public static final Set<String> REFUSED = Set.of("eval", "exec", "compile", "breakpoint", "help");

    /** These are answered where they are called, and do not exist as values. */
    public static final Set<String> CALL_ONLY = Set.of("globals", "locals");

    public static final Set<String> PROVIDED = Set.of("""
            ArithmeticError AssertionError AttributeError BaseException BaseExceptionGroup BlockingIOError \
            BrokenPipeError BufferError BytesWarning ChildProcessError ConnectionAbortedError ConnectionError \
            ConnectionRefusedError ConnectionResetError DeprecationWarning EOFError Ellipsis EncodingWarning \
            EnvironmentError Exception ExceptionGroup FileExistsError FileNotFoundError FloatingPointError \
            FutureWarning GeneratorExit IOError ImportError ImportWarning IndentationError IndexError \
            InterruptedError IsADirectoryError KeyError KeyboardInterrupt LookupError MemoryError \
            ModuleNotFoundError NameError NotADirectoryError NotImplemented NotImplementedError OSError \
            OverflowError PendingDeprecationWarning PermissionError ProcessLookupError PythonFinalizationError \
            RecursionError ReferenceError ResourceWarning RuntimeError RuntimeWarning StopAsyncIteration \
            StopIteration SyntaxError SyntaxWarning SystemError SystemExit TabError TimeoutError TypeError \
            UnboundLocalError UnicodeDecodeError UnicodeEncodeError UnicodeError UnicodeTranslateError \
            UnicodeWarning UserWarning ValueError Warning ZeroDivisionError \
            abs aiter all anext any ascii bin bool bytearray bytes callable chr classmethod complex delattr dict \
            dir divmod enumerate exit filter float format frozenset getattr hasattr hash hex id input int \
            isinstance issubclass iter len list map max memoryview min next object oct open ord pow print property \
            quit range repr reversed round set setattr slice sorted staticmethod str sum super tuple type vars zip\
            """.split(" "));

    private BuiltinNames() {}

    public static boolean isProvided(String name) {
        return PROVIDED.contains(name);
    }
}
