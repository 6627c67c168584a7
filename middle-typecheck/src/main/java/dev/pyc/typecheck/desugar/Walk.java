package dev.pyc.typecheck.desugar;

import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Operand;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An iterable whose operands have been evaluated. Apart from a {@link Plain} one, it never becomes an object. */
sealed interface Walk {
    /** @param source the result of {@link Intrinsic#ITERATE} */
    record Plain(Operand source) implements Walk {}

    record Range(Operand start, Operand stop, Operand step) implements Walk {}

    /**
     * @param isIndexed whether the source is a list or a str, of this length; if not, it is what {@code reversed} gave
     */
    record Backwards(Operand source, Operand isIndexed, Operand length) implements Walk {}

    record Zip(List<Walk> columns) implements Walk {}

    record Enumerate(Operand start, Walk items) implements Walk {}

    record Mapped(Operand function, List<Walk> columns) implements Walk {}

    record Filter(Operand test, Walk items) implements Walk {}

    /** The same walk with each operand changed, from left to right. */
    default Walk map(UnaryOperator<Operand> change) {
        return switch (this) {
            case Plain(var source) -> new Plain(change.apply(source));
            case Range(var start, var stop, var step) ->
                new Range(change.apply(start), change.apply(stop), change.apply(step));
            case Backwards(var source, var isIndexed, var length) ->
                new Backwards(change.apply(source), change.apply(isIndexed), change.apply(length));
            case Zip(var columns) -> new Zip(map(columns, change));
            case Enumerate(var start, var items) -> new Enumerate(change.apply(start), items.map(change));
            case Mapped(var function, var columns) -> new Mapped(change.apply(function), map(columns, change));
            case Filter(var test, var items) -> new Filter(change.apply(test), items.map(change));
        };
    }

    private static List<Walk> map(List<Walk> walks, UnaryOperator<Operand> change) {
        return walks.stream().map(walk -> walk.map(change)).toList();
    }

    /** An int, or a container, that tells roughly how many items there are. */
    default @Nullable Operand guide() {
        return switch (this) {
            case Plain(var source) -> source;
            case Range(var start, var stop, var step) ->
                step.equals(Constant.of(1)) && (start.equals(step) || start.equals(Constant.of(0))) ? stop : null;
            case Zip(var columns) -> columns.getFirst().guide();
            case Enumerate(var _, var items) -> items.guide();
            case Mapped(var _, var columns) -> columns.getFirst().guide();
            case Backwards backwards -> backwards.length();
            case Filter _ -> null;
        };
    }

    /** The operands that are not constants. */
    default List<Operand> locals() {
        List<Operand> locals = new ArrayList<>();
        var _ = map(operand -> {
            if (operand instanceof Local) {
                locals.add(operand);
            }
            return operand;
        });
        return locals;
    }
}
