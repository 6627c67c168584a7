package dev.pyc.api.mir;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** List helpers that the instructions share. */
final class Values {
    private Values() {}

    static List<Value> map(List<Value> values, UnaryOperator<Value> change) {
        List<Value> changed = new ArrayList<>(values.size());
        for (Value value : values) {
            changed.add(change.apply(value));
        }
        return changed;
    }

    static List<Value> prepend(Value first, List<Value> rest) {
        List<Value> all = new ArrayList<>(rest.size() + 1);
        all.add(first);
        all.addAll(rest);
        return all;
    }
}
