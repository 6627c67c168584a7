package dev.pyc.lowering.passes;

import dev.pyc.api.mir.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The values that stand for registers which a pass has removed. */
final class Substitution implements UnaryOperator<Value> {
    private final Map<Value, Value> replacements = new HashMap<>();

    void replace(List<Value.Reg> registers, List<? extends Value> values) {
        for (int i = 0; i < registers.size(); i++) {
            replacements.put(registers.get(i), values.get(i));
        }
    }

    @Override
    public Value apply(Value value) {
        Value replacement = value instanceof Value.Reg ? replacements.get(value) : null;
        return replacement == null ? value : apply(replacement);
    }
}
