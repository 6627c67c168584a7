package dev.pyc.api.mir;

import java.util.List;
import java.util.function.UnaryOperator;

/** A jump to the block with this label, with a value for each of its parameters. */
public record Edge(int label, List<Value> arguments) {
    public Edge(int label) {
        this(label, List.of());
    }

    public Edge map(UnaryOperator<Value> change) {
        return arguments.isEmpty() ? this : new Edge(label, Values.map(arguments, change));
    }
}
