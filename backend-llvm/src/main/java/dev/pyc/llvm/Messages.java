package dev.pyc.llvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeMessage;

import org.bytedeco.javacpp.BytePointer;

/** The strings that LLVM allocates for its caller. */
final class Messages {
    private Messages() {}

    static String take(BytePointer message) {
        String text = message.getString(UTF_8);
        LLVMDisposeMessage(message);
        return text;
    }

    static void check(int failed, BytePointer message) {
        if (failed != 0) {
            throw new IllegalStateException("LLVM: " + take(message));
        }
    }
}
