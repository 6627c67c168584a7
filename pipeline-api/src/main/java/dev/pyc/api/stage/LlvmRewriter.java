package dev.pyc.api.stage;

import java.util.function.Consumer;

/** How the back end has the driver run the passes over LLVM IR. Thread-safe. */
public interface LlvmRewriter {
    /** Whether there are any, without which the IR need not be turned into text. */
    boolean hasPasses();

    /** Runs them on one unit. {@code verifier} throws if its argument is not valid IR. */
    String rewrite(String ir, Consumer<String> verifier);
}
