package dev.pyc.lowering.specialise;

import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Closure;
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.Symbols;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Calls of any value: a test for each callee that is expected, and then the quick way to call it. */
final class Calls {
    /** The last of the values are passed by keyword. */
    record Arguments(List<Val> values, List<Type> types, List<String> keywords) {
        /** The operands of a step, from one on. */
        static Arguments of(Step step, int first, List<String> keywords) {
            int count = step.values.size();
            return new Arguments(step.values.subList(first, count), step.types().subList(first, count), keywords);
        }

        Arguments after(Val value, Type type) {
            Arguments longer = new Arguments(new ArrayList<>(values), new ArrayList<>(types), keywords);
            longer.values.addFirst(value);
            longer.types.addFirst(type);
            return longer;
        }
    }

    private static final int MOST_CALLEES = 4;

    private final Step step;
    private final Emitter out;
    private final MirBuilder code;
    private final Invocations invocations;

    Calls(Step step) {
        this.step = step;
        out = step.out;
        code = step.code;
        invocations = new Invocations(step);
    }

    Val call(Val callee, Type type, Arguments arguments) {
        if (type.only() instanceof Atom.Named(String name)) {
            Val result = new Builtins(step, arguments).function(callee, name);
            return result != null ? result : step.generic();
        }
        if (type.first(Atom.Instance.class) != null
                && type.atoms().stream().allMatch(Atom.Instance.class::isInstance)) {
            return new Overloads(step, arguments.after(callee, type)).special("__call__", Finish.PLAIN);
        }
        List<Supplier<Val>> ways = new ArrayList<>();
        for (Atom atom : type.atoms().size() <= MOST_CALLEES ? type.atoms() : List.<Atom>of()) {
            if (wayFor(atom, callee, arguments) instanceof Supplier<Val> way) {
                ways.add(way);
            }
        }
        return step.attempt(
                ways,
                ways.size()
                        == type.filter(atom -> !atom.equals(Atom.NONE)).atoms().size());
    }

    private @Nullable Supplier<Val> wayFor(Atom expected, Val callee, Arguments arguments) {
        return switch (expected) {
            case Atom.Function(var closure)
            when invocations.find(closure, null) != null ->
                () -> invocations.invoke(closure, recognise(callee, closure), arguments, Finish.PLAIN);
            case Atom.Bound(var receiver, Atom.Function(var closure))
            when invocations.find(closure, null) != null ->
                () -> callBound(step.boxing.toExact(callee, "method"), Type.of(receiver), closure, arguments);
            case Atom.Named(String name)
            when Builtins.canRecognise(name, arguments) ->
                () -> Objects.requireNonNull(new Builtins(step, arguments).function(callee, name));
            case Atom.Bound(var receiver, Atom.Named(String name)) ->
                () -> new Builtins(step, arguments).boundMethod(callee, receiver, name);
            case Atom.ClassObject(var info) -> new Constructions(step, callee, arguments).of(info);
            default -> null;
        };
    }

    private Val callBound(Value method, Type receiver, Closure closure, Arguments arguments) {
        Value function = recognise(new Val.Word(code.load(Layout.METHOD_FUNCTION, method)), closure);
        Val self = new Val.Word(code.load(Layout.METHOD_SELF, method));
        return invocations.invoke(closure, function, arguments.after(self, receiver), Finish.PLAIN);
    }

    Val joinArguments() {
        if (!(step.type(0).only() instanceof Atom.Tuple(var first)
                        && step.type(1).only() instanceof Atom.Tuple(var second))
                || first.size() + second.size() == 0) {
            return step.generic();
        }
        List<Val> items = new ArrayList<>(step.boxing.toItems(step.value(0), first.size()));
        items.addAll(step.boxing.toItems(step.value(1), second.size()));
        return new Val.Tuple(items, null);
    }

    /** {@code f(*args, **kwargs)} is a plain call when the number of arguments can be guessed and none has a keyword. */
    Val spread() {
        Atom.Container keywords = step.type(2).container("dict");
        boolean hasNoKeywords = keywords != null
                ? keywords.places().getLast().type().isNever()
                : step.value(2).equals(Val.UNBOUND);
        List<Type> types = spreadTypes();
        if (types == null || !hasNoKeywords) {
            return step.generic();
        } else if (keywords != null) {
            out.guard(out.equal(code.load(Layout.LENGTH, step.boxing.toExact(step.value(2), "dict")), Value.i64(0)));
        }
        List<Val> items = new ArrayList<>(step.boxing.toItems(step.value(1), types.size()));
        for (int i = 0; i < items.size(); i++) {
            items.set(i, step.boxing.settle(items.get(i), types.get(i)));
        }
        return call(step.value(0), step.type(0), new Arguments(items, types, List.of()));
    }

    /** A tuple of unknown length can only suit a function without defaults if it has an item for each parameter. */
    private @Nullable List<Type> spreadTypes() {
        if (step.type(1).only() instanceof Atom.Tuple(var types)) {
            return types;
        }
        return step.type(1).only() instanceof Atom.Container(String name, var places)
                        && name.equals("tuple")
                        && step.type(0).only() instanceof Atom.Function(var closure)
                        && closure.positionalDefaults() == 0
                        && !closure.function().signature().hasVarargs()
                ? Collections.nCopies(
                        closure.function().signature().positional(),
                        places.getFirst().type())
                : null;
    }

    private Value recognise(Val callee, Closure closure) {
        Value expected = Symbols.code(closure.function());
        if (closure.isSingle()) {
            out.require(out.equal(step.boxing.word(callee), expected));
            return expected;
        }
        Value function = step.boxing.toExact(callee, "function");
        out.require(out.equal(code.load(Layout.FUNCTION_CODE, function), expected));
        return function;
    }
}
