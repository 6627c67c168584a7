package dev.pyc.api.mir;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** How a block ends. */
public sealed interface Transfer {
    record Jump(Edge edge) implements Transfer {}

    /** @param isLikely whether {@code ifFalse} is rare */
    record Branch(Value condition, Edge ifTrue, Edge ifFalse, boolean isLikely) implements Transfer {}

    /** Takes {@code targets[i]} if the subject is {@code cases[i]}, and the last target, one more, otherwise. */
    record Switch(Value subject, List<Long> cases, List<Edge> targets) implements Transfer {}

    record Return(List<Value> values) implements Transfer {}

    record Unreachable() implements Transfer {}

    default List<Edge> edges() {
        return switch (this) {
            case Jump jump -> List.of(jump.edge());
            case Branch branch -> List.of(branch.ifTrue(), branch.ifFalse());
            case Switch choice -> choice.targets();
            case Return _, Unreachable _ -> List.of();
        };
    }

    /** What it reads, apart from the arguments of its edges. */
    default List<Value> operands() {
        return switch (this) {
            case Branch branch -> List.of(branch.condition());
            case Switch choice -> List.of(choice.subject());
            case Return result -> result.values();
            case Jump _, Unreachable _ -> List.of();
        };
    }

    default Transfer mapEdges(UnaryOperator<Edge> change) {
        return switch (this) {
            case Jump(var edge) -> new Jump(change.apply(edge));
            case Branch(var condition, var ifTrue, var ifFalse, var isLikely) ->
                new Branch(condition, change.apply(ifTrue), change.apply(ifFalse), isLikely);
            case Switch(var subject, var cases, var targets) -> {
                List<Edge> changed = new ArrayList<>(targets);
                changed.replaceAll(change);
                yield new Switch(subject, cases, changed);
            }
            case Return _, Unreachable _ -> this;
        };
    }

    /** The same transfer with each operand and argument changed. */
    default Transfer map(UnaryOperator<Value> change) {
        return switch (mapEdges(edge -> edge.map(change))) {
            case Branch(var condition, var ifTrue, var ifFalse, var isLikely) ->
                new Branch(change.apply(condition), ifTrue, ifFalse, isLikely);
            case Switch(var subject, var cases, var targets) -> new Switch(change.apply(subject), cases, targets);
            case Return(var values) -> new Return(Values.map(values, change));
            case Transfer other -> other;
        };
    }
}
