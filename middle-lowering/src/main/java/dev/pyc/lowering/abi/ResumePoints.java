package dev.pyc.lowering.abi;

import dev.pyc.api.core.CoreFunction;

/** Numbers the places at which a function's baseline can be entered: before each op, and before each terminator. */
public final class ResumePoints {
    /** Leaves the function with the pending exception. */
    public static final int UNWIND = -1;

    private final int[] firsts;

    public ResumePoints(CoreFunction function) {
        firsts = new int[function.blocks().size() + 1];
        for (int block = 0; block < function.blocks().size(); block++) {
            firsts[block + 1] = firsts[block] + function.block(block).ops().size() + 1;
        }
    }

    public int before(int block, int op) {
        return firsts[block] + op;
    }

    public int count() {
        return firsts[firsts.length - 1];
    }
}
