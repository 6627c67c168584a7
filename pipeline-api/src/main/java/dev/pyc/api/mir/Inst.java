package dev.pyc.api.mir;

import dev.pyc.api.mir.Value.Reg;
import java.util.List;
import java.util.function.UnaryOperator;

/** An instruction in the body of a block. */
public sealed interface Inst {
    /** The index of a load or store that has none. */
    Value NO_INDEX = Value.i64(0);

    record Compute(List<Reg> results, Opcode opcode, List<Value> operands) implements Inst {}

    record Call(List<Reg> results, Primitive callee, List<Value> operands) implements Inst {}

    /** Reads element {@code index} of the array that starts at the field. */
    record Load(Reg result, Field field, Value base, Value index) implements Inst {}

    record Store(Field field, Value base, Value index, Value value) implements Inst {}

    /** A zeroed block on the collected heap. */
    record Allocate(Reg result, int bytes) implements Inst {}

    /** Room on the stack, which is valid until the function's next {@code Scratch}. */
    record Scratch(Reg result, int words) implements Inst {}

    /** Goes on if the condition holds, and otherwise takes an exit, which is expected to be rare. */
    record Guard(Value condition, Edge exit) implements Inst {}

    /** Does nothing, but offers an exit that is right at this point to guards that are hoisted out of the next loop. */
    record Checkpoint(Edge exit) implements Inst {}

    /**
     * Says which source line the instructions after it come from.
     *
     * @param inlined the calls that were inlined at that line and lead to the instructions, outermost first
     */
    record Line(int number, List<Inlined> inlined) implements Inst {
        public record Inlined(String function, String file, int line) {}

        public Line(int number) {
            this(number, List.of());
        }

        /** The innermost line that is reached without leaving the function's own file. */
        public int innermostIn(String file) {
            return inlined.stream()
                    .takeWhile(call -> call.file().equals(file))
                    .mapToInt(Inlined::line)
                    .reduce(number, (_, inner) -> inner);
        }
    }

    default List<Reg> results() {
        return switch (this) {
            case Load load -> List.of(load.result());
            case Allocate allocate -> List.of(allocate.result());
            case Scratch scratch -> List.of(scratch.result());
            default -> List.of();
        };
    }

    default List<Value> operands() {
        return switch (this) {
            case Load load -> List.of(load.base(), load.index());
            case Store store -> List.of(store.base(), store.index(), store.value());
            case Guard guard -> Values.prepend(guard.condition(), guard.exit().arguments());
            case Checkpoint checkpoint -> checkpoint.exit().arguments();
            default -> List.of();
        };
    }

    /** The same instruction, assigning other registers. */
    default Inst withResults(List<Reg> results) {
        return switch (this) {
            case Compute compute -> new Compute(results, compute.opcode(), compute.operands());
            case Call call -> new Call(results, call.callee(), call.operands());
            case Load load -> new Load(results.getFirst(), load.field(), load.base(), load.index());
            case Allocate allocate -> new Allocate(results.getFirst(), allocate.bytes());
            case Scratch scratch -> new Scratch(results.getFirst(), scratch.words());
            case Store _, Guard _, Checkpoint _, Line _ -> this;
        };
    }

    /** The same instruction with each operand changed. */
    default Inst map(UnaryOperator<Value> change) {
        return switch (this) {
            case Compute(var results, var opcode, var operands) ->
                new Compute(results, opcode, Values.map(operands, change));
            case Call(var results, var callee, var operands) -> new Call(results, callee, Values.map(operands, change));
            case Load(var result, var field, var base, var index) ->
                new Load(result, field, change.apply(base), change.apply(index));
            case Store(var field, var base, var index, var value) ->
                new Store(field, change.apply(base), change.apply(index), change.apply(value));
            case Guard(var condition, var exit) -> new Guard(change.apply(condition), exit.map(change));
            case Checkpoint(var exit) -> new Checkpoint(exit.map(change));
            case Allocate _, Scratch _, Line _ -> this;
        };
    }
}
