package dev.pyc.api.core;

import dev.pyc.api.source.Span;
import java.util.List;

/**
 * The code of one def, lambda, generator expression, class body or module body. It starts at block 0, which nothing
 * jumps to. Two functions are equal only if they are the same object.
 *
 * @param module the dotted name of its module
 * @param index its position in {@link CoreModule#functions}
 * @param doc its docstring, or None
 * @param locals the name of each local; that of a temporary is empty
 * @param freeNames the variables whose cells it closes over
 */
public record CoreFunction(
        String module,
        int index,
        Kind kind,
        String name,
        String qualifiedName,
        Constant doc,
        Span at,
        Signature signature,
        List<String> locals,
        List<String> freeNames,
        List<Block> blocks) {

    public enum Kind {
        MODULE,
        /** Takes the namespace as its one parameter, and stores to it with {@link Intrinsic#SET_ITEM}. */
        CLASS,
        FUNCTION,
        GENERATOR,
        COROUTINE,
        ASYNC_GENERATOR;

        /** Whether a call makes an object that runs the code later. */
        public boolean suspends() {
            return this == GENERATOR || this == COROUTINE || this == ASYNC_GENERATOR;
        }
    }

    public Block block(int number) {
        return blocks.get(number);
    }

    @Override
    public boolean equals(Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return module.hashCode() * 31 + index;
    }

    @Override
    public String toString() {
        return module + "." + qualifiedName;
    }
}
