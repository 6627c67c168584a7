package dev.pyc.typecheck.desugar;

import dev.pyc.api.core.Operand;
import java.util.ArrayList;
import java.util.List;

/** A value on its way to a target. A tuple is not built until something needs it whole. */
sealed interface Item {
    record Whole(Operand value) implements Item {}

    /** No part is the local of a variable, so assigning one part cannot change another. */
    record Parts(List<Item> parts) implements Item {}

    default Operand build(Code code) {
        return switch (this) {
            case Whole whole -> whole.value();
            case Parts tuple -> {
                List<Operand> values = new ArrayList<>();
                for (Item part : tuple.parts()) {
                    values.add(part.build(code));
                }
                yield code.tuple(values);
            }
        };
    }
}
