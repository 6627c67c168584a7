package dev.pyc.api.stage;

import dev.pyc.api.mir.MirProgram;
import java.nio.file.Path;
import java.util.List;

/** Turns MIR into machine code. */
public interface Backend {
    /** Returns the program's object files: new ones in the folder {@code scratch}, or the {@link ObjectCache}'s. */
    List<Path> compile(MirProgram program, Path scratch);

    /** The LLVM IR, as it would go to the code generator, of the units that have no cache key. */
    String emitText(MirProgram program);
}
