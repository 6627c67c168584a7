package dev.pyc.api.core;

import dev.pyc.api.source.Span;
import java.util.List;

/** How a block ends. Blocks are named by their index in the function. */
public sealed interface Terminator {
    record Jump(int target) implements Terminator {}

    /** Tests the truth of any value, which may raise. */
    record Branch(Span at, Operand condition, int ifTrue, int ifFalse) implements Terminator {}

    /**
     * Assigns the next item of a loop and goes to {@code body}, or goes to {@code done}. {@code source} comes from
     * {@link Intrinsic#ITERATE}, and {@code cursor} starts as 0 and is advanced here.
     */
    record Next(Span at, Local item, Local source, Local cursor, int body, int done) implements Terminator {}

    record Return(Span at, Operand value) implements Terminator {}

    /**
     * Suspends. {@code resume} leads straight to {@link Intrinsic#RECEIVE} or {@link Intrinsic#DELEGATE}, with at most a
     * {@link Intrinsic#SWAP_HANDLING} before it.
     */
    record Yield(Span at, Operand value, int resume) implements Terminator {}

    /** Follows an op that always raises. */
    record Unreachable() implements Terminator {}

    /** Where control goes if nothing is raised. */
    default List<Integer> successors() {
        return switch (this) {
            case Jump jump -> List.of(jump.target());
            case Branch branch -> List.of(branch.ifTrue(), branch.ifFalse());
            case Next next -> List.of(next.body(), next.done());
            case Yield suspend -> List.of(suspend.resume());
            case Return _, Unreachable _ -> List.of();
        };
    }

    default List<Operand> operands() {
        return switch (this) {
            case Branch branch -> List.of(branch.condition());
            case Next next -> List.of(next.source(), next.cursor());
            case Return result -> List.of(result.value());
            case Yield suspend -> List.of(suspend.value());
            case Jump _, Unreachable _ -> List.of();
        };
    }

    default Span at() {
        return Span.NONE;
    }
}
