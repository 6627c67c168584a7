package dev.pyc.api.stage;

import java.nio.file.Path;

/** The part of the C runtime that is offered for inlining into generated code. */
public interface RuntimeBitcode {
    /** The optimised LLVM bitcode of {@code inline/hot_paths.c}. */
    Path hotPaths();
}
