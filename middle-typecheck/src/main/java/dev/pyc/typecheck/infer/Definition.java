package dev.pyc.typecheck.infer;

import dev.pyc.api.core.Constant;
import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.types.Closure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What inference knows of a function object: its cells, its defaults, and the variants that it has been called as. */
final class Definition implements Closure {
    final List<Slot> cells = new ArrayList<>();
    final Map<Integer, Slot> defaults = new HashMap<>();
    final Map<Integer, Constant> constantDefaults = new HashMap<>();
    final List<Variant> variants = new ArrayList<>();

    private final CoreFunction function;
    private final boolean isSingle;

    Definition(CoreFunction function, boolean isSingle, Agenda agenda) {
        this.function = function;
        this.isSingle = isSingle;
        function.freeNames().forEach(_ -> cells.add(new Slot(agenda)));
    }

    static Definition of(Closure closure) {
        return (Definition) closure;
    }

    @Override
    public CoreFunction function() {
        return function;
    }

    @Override
    public boolean isSingle() {
        return isSingle;
    }

    @Override
    public boolean hasDefault(int parameter) {
        return defaults.containsKey(parameter);
    }

    @Override
    public @Nullable Constant constantDefault(int parameter) {
        return constantDefaults.get(parameter);
    }

    @Override
    public int positionalDefaults() {
        return (int) defaults.keySet().stream()
                .filter(parameter -> parameter < function.signature().positional())
                .count();
    }
}
