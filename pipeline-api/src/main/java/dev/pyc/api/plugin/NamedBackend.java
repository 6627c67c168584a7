package dev.pyc.api.plugin;

import dev.pyc.api.mir.MirProgram;
import dev.pyc.api.stage.ParsedModule;
import dev.pyc.api.types.TypedProgram;
import java.io.PrintWriter;

/** A back end that {@code --backend=NAME} runs in place of LLVM and the link. Add one with a {@code Multibinder}. */
public interface NamedBackend {
    /** The program at each stage, after that stage's passes. A stage runs only when it is asked for. */
    interface Program {
        ParsedModule main();

        TypedProgram typed();

        MirProgram optimized();
    }

    String name();

    /** Does the back end's work. {@code out} is the compiler's standard output. */
    void run(Program program, PrintWriter out);
}
