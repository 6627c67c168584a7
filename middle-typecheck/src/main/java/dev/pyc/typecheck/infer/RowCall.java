package dev.pyc.typecheck.infer;

import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.NativeTable;
import dev.pyc.api.types.NativeTable.Parameter;
import dev.pyc.api.types.NativeTable.Row;
import dev.pyc.api.types.NativeTable.Term;
import dev.pyc.api.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One use of a row of the {@link NativeTable}: matches the arguments to its patterns, and builds its result. */
final class RowCall {
    private final Inference inference;
    private final Site site;
    private final Row row;
    private final @Nullable Atom receiver;
    /** The receiver's places, by the names of its class's type parameters. */
    private final Map<String, Slot> places = new HashMap<>();

    private final Map<String, Type> variables = new HashMap<>();

    RowCall(Inference inference, Site site, Row row, @Nullable Atom receiver) {
        this.inference = inference;
        this.site = site;
        this.row = row;
        this.receiver = receiver;
        if (receiver instanceof Atom.Container(String className, var own)) {
            List<String> names = NativeTable.standard().typeParameters(className);
            for (int i = 0; i < names.size(); i++) {
                places.put(names.get(i), Slot.of(own.get(i)));
            }
        } else if (receiver instanceof Atom.Tuple(var items)) {
            variables.put("T", Lattice.forget(Lattice.joinAll(items)));
        }
    }

    Type apply(Arguments arguments) {
        List<Parameter> parameters = Objects.requireNonNull(row.parameters());
        List<Runnable> callbacks = new ArrayList<>();
        for (int i = 0; i < arguments.types().size(); i++) {
            Term pattern = i < arguments.positional()
                    ? parameters.get(Math.min(i, parameters.size() - 1)).pattern()
                    : patternFor(parameters, arguments.keywords().get(i - arguments.positional()));
            Type argument = arguments.types().get(i);
            if (pattern.name().equals("call")) {
                callbacks.add(() -> match(pattern, argument));
            } else {
                match(pattern, argument);
            }
        }
        callbacks.forEach(Runnable::run);
        return result();
    }

    private static Term patternFor(List<Parameter> parameters, String keyword) {
        return parameters.stream()
                .filter(parameter -> parameter.keyword().equals(keyword))
                .findFirst()
                .orElse(parameters.getLast())
                .pattern();
    }

    Type result() {
        return build(row.result());
    }

    private void match(Term pattern, Type argument) {
        List<Term> parts = pattern.arguments();
        switch (pattern.name()) {
            case "_" -> {}
            case "each" -> match(parts.getFirst(), inference.items.element(site, argument));
            case "pairs" -> matchPairs(parts, argument);
            case "call" -> {
                Type[] passed = parts.subList(0, parts.size() - 1).stream()
                        .map(this::build)
                        .toArray(Type[]::new);
                match(parts.getLast(), inference.calls.call(site, argument, Arguments.callback(passed)));
            }
            case "list" -> {
                Atom.Container list = argument.container("list");
                if (list != null) {
                    places.put(parts.getFirst().name(), Slot.of(list.places().getFirst()));
                }
                if (argument.has(Atom.Special.ANY)) {
                    match(parts.getFirst(), Type.ANY);
                }
            }
            default -> {
                Slot place = places.get(pattern.name());
                if (place != null) {
                    place.store(argument);
                } else {
                    variables.merge(pattern.name(), Lattice.forget(argument), Lattice::join);
                }
            }
        }
    }

    /** A mapping, or an iterable of pairs. */
    private void matchPairs(List<Term> parts, Type argument) {
        for (Atom atom : argument.atoms()) {
            List<Type> pair = List.of(Type.ANY, Type.ANY);
            if (atom instanceof Atom.Container(String _, var own) && own.size() == 2) {
                pair = List.of(Slot.of(own.get(0)).read(), Slot.of(own.get(1)).read());
            } else if (!(atom instanceof Atom.Instance)) {
                Type pairs = inference.items.unpack(site, inference.items.element(site, Type.of(atom)), 2);
                pair = pairs.only() instanceof Atom.Tuple(var items) ? items : List.of(Type.NEVER, Type.NEVER);
            }
            match(parts.get(0), pair.get(0));
            match(parts.get(1), pair.get(1));
        }
    }

    private Type build(Term term) {
        List<Type> parts = new ArrayList<>();
        term.arguments().forEach(part -> parts.add(build(part)));
        String name = term.name();
        return switch (name) {
            case "|" -> Lattice.joinAll(parts);
            case "self" -> Type.of(Objects.requireNonNull(receiver));
            case "Any" -> Type.ANY;
            case "bool" -> Type.BOOL;
            case "int" -> Type.INT;
            case "byte" -> Type.of(new Atom.Int(Byte.SIZE, null));
            case "wide" -> Type.of(new Atom.Int(Long.SIZE, null));
            case "big" -> Type.of(new Atom.Int(Atom.Int.UNBOUNDED, null));
            case "fixed" -> parts.contains(Type.NEVER) ? Type.NEVER : site.tuple(parts);
            case "floordiv", "mod", "pow" ->
                inference.operators.binary(
                        site, Intrinsic.valueOf(name.toUpperCase(Locale.ROOT)), parts.get(0), parts.get(1));
            default -> {
                if (name.length() == 1) {
                    Slot place = places.get(name);
                    yield place != null ? place.read() : variables.getOrDefault(name, Type.NEVER);
                }
                yield NativeTable.standard().typeParameters(name).isEmpty()
                        ? Type.of(new Atom.Plain(name))
                        : site.container(List.of(row.name(), term), name, parts);
            }
        };
    }
}
