package dev.pyc.api.types;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Writes types as a Python programmer would. Recursive ones are cut off. */
final class TypeText {
    private static final int DEPTH = 4;

    private TypeText() {}

    static String of(Type type) {
        return of(type, DEPTH);
    }

    private static String of(Type type, int depth) {
        if (type.isNever() || depth == 0) {
            return type.isNever() ? "Never" : "...";
        }
        int inner = type.atoms().size() > 3 ? Math.min(1, depth - 1) : depth - 1;
        return type.atoms().stream()
                .map(atom -> of(atom, inner))
                .distinct()
                .sorted((a, b) -> a.equals("None") || b.equals("None")
                        ? Boolean.compare(a.equals("None"), b.equals("None"))
                        : a.compareTo(b))
                .collect(joining(" | "));
    }

    private static String of(Atom atom, int depth) {
        return switch (atom) {
            case Atom.Special special ->
                switch (special) {
                    case ANY -> "Any";
                    case UNBOUND, DONE -> "Unbound";
                };
            case Atom.Plain plain -> plain.className();
            case Atom.Bool _ -> "bool";
            case Atom.Int number ->
                switch (number.width()) {
                    case WORD -> "int";
                    case WIDE -> "int(wide)";
                    case BIG -> "int(big)";
                };
            case Atom.Container(String name, List<Place> places) ->
                name + all(places.stream().map(Place::type).toList(), depth, name.equals("tuple") ? ", ...]" : "]");
            case Atom.Tuple(List<Type> items) -> items.isEmpty() ? "tuple[()]" : "tuple" + all(items, depth, "]");
            case Atom.Instance instance -> instance.info().name();
            case Atom.ClassObject object -> "type[" + object.info().name() + "]";
            case Atom.Namespace _ -> "dict";
            case Atom.Function function ->
                "def " + function.closure().function().qualifiedName();
            case Atom.Descriptor descriptor ->
                "def " + descriptor.function().function().qualifiedName();
            case Atom.Bound bound -> "bound " + of(bound.callee(), depth);
            case Atom.Super _ -> "super";
            case Atom.Method method -> "method " + method.name();
            case Atom.ModuleObject module -> "module " + module.name();
            case Atom.Named named -> named.name();
        };
    }

    private static String all(List<Type> types, int depth, String end) {
        return types.stream().map(type -> of(type, depth)).collect(joining(", ", "[", end));
    }
}
