package dev.pyc.typecheck.infer;

import dev.pyc.api.types.Atom;
import dev.pyc.api.types.NativeTable;
import dev.pyc.api.types.NativeTable.Row;
import dev.pyc.api.types.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls into the runtime: by the rows of the {@link NativeTable}, and for the few built-ins that no row can describe. */
final class Natives {
    private final Inference inference;
    private final NativeTable table = NativeTable.standard();

    Natives(Inference inference) {
        this.inference = inference;
    }

    boolean knows(String name) {
        return !table.rows(name).isEmpty();
    }

    /** Something of the runtime or the unanalysed library, by its full name. */
    Type named(Site site, String name) {
        List<Row> rows = table.rows(name);
        if (!rows.isEmpty() && rows.getFirst().parameters() == null) {
            return new RowCall(inference, site, rows.getFirst(), null).result();
        }
        // A loop such as `x = x.parent` would make longer names for ever.
        return name.chars().filter(c -> c == '.').count() > 3 ? Type.ANY : Type.of(new Atom.Named(name));
    }

    Type attribute(Site site, Atom object, String name) {
        String qualified = Type.classNameOf(object) + "." + name;
        List<Row> rows = table.rows(qualified);
        if (rows.isEmpty()) {
            return Type.ANY;
        }
        return rows.getFirst().parameters() == null
                ? new RowCall(inference, site, rows.getFirst(), object).result()
                : Type.of(new Atom.Bound(object, new Atom.Named(qualified)));
    }

    /** A special method of a built-in class; null if it has none. */
    @Nullable
    Type operator(Site site, Atom receiver, String name, Type... operands) {
        Row row = table.find(Type.classNameOf(receiver) + "." + name, operands.length, List.of());
        return row == null ? null : new RowCall(inference, site, row, receiver).apply(Arguments.direct(operands));
    }

    Type callMethod(Site site, @Nullable Atom receiver, String name, Arguments arguments) {
        if (receiver instanceof Atom.Descriptor property) {
            return name.equals("property.setter")
                            && arguments.types().getFirst().only() instanceof Atom.Function(var setter)
                    ? Type.of(new Atom.Descriptor(property.binding(), property.function(), setter))
                    : Type.of(property);
        }
        Row row = arguments.more() == null ? table.find(name, arguments.positional(), arguments.keywords()) : null;
        if (row == null
                && arguments.more() != null
                && !table.rows(name).isEmpty()
                && table.rows(name).getLast().repeats()) {
            return new RowCall(inference, site, table.rows(name).getLast(), receiver)
                    .apply(Arguments.direct(arguments.more()));
        }
        return row != null
                ? new RowCall(inference, site, row, receiver).apply(arguments)
                : inference.calls.unknown(site, arguments);
    }

    Type call(Site site, String name, Arguments arguments) {
        List<Type> types = arguments.types();
        if (types.contains(Type.NEVER)) {
            return Type.NEVER;
        } else if (name.equals("functools.lru_cache")
                && types.stream().allMatch(type -> type.first(Atom.Function.class) == null)) {
            return Type.of(new Atom.Named("functools.cache"));
        }
        Type special = arguments.keywords().isEmpty() && !types.isEmpty() ? special(site, name, types) : null;
        if (special != null) {
            return special;
        }
        int dot = name.indexOf('.');
        boolean isUnboundMethod = dot > 0
                && !types.isEmpty()
                && types.getFirst().only() instanceof Atom receiver
                && name.substring(0, dot).equals(Type.classNameOf(receiver));
        return isUnboundMethod
                ? callMethod(site, types.getFirst().only(), name, arguments.withoutFirst())
                : callMethod(site, null, name, arguments);
    }

    private @Nullable Type special(Site site, String name, List<Type> types) {
        Type first = types.getFirst();
        return switch (name + "/" + types.size()) {
            case "abs/1" -> inference.operators.unary(site, "ABS", first);
            case "type/1" -> Narrowing.classesOf(first);
            case "isinstance/2" -> Narrowing.instanceTest(first, types.get(1));
            case "object.__new__/1" -> allocate(site, first);
            case "super/2" -> superOf(first, types.get(1));
            case "staticmethod/1" -> descriptor(Atom.Binding.STATIC, first);
            case "classmethod/1" -> descriptor(Atom.Binding.CLASS, first);
            case "property/1" -> descriptor(Atom.Binding.PROPERTY, first);
            case "abc.abstractmethod/1", "typing.final/1", "typing.override/1" -> first;
            case "int/1" -> first.only() instanceof Atom.Int ? first : null;
            case "len/1" -> {
                first.atoms().stream()
                        .filter(Atom.Instance.class::isInstance)
                        .forEach(atom -> inference.attributes.callSpecial(
                                site, (Atom.Instance) atom, "__len__", Arguments.callback()));
                yield Type.INT;
            }
            default -> null;
        };
    }

    /** A function that allocates an instance by itself goes on to do the work of {@code __init__}. */
    private static @Nullable Type allocate(Site site, Type classes) {
        if (!(classes.only() instanceof Atom.ClassObject(var info))) {
            return null;
        }
        ClassModel.of(info).initialisers.add(site.variant);
        return Type.of(new Atom.Instance(info, true));
    }

    private static @Nullable Type descriptor(Atom.Binding binding, Type function) {
        return function.only() instanceof Atom.Function(var closure)
                ? Type.of(new Atom.Descriptor(binding, closure, null))
                : null;
    }

    private static Type superOf(Type after, Type receivers) {
        if (!(after.only() instanceof Atom.ClassObject(var info))) {
            return Type.ANY;
        }
        Type result = Type.NEVER;
        for (Atom atom : receivers.atoms()) {
            boolean isKnown = atom instanceof Atom.Instance || atom instanceof Atom.ClassObject;
            result = Lattice.with(result, isKnown ? new Atom.Super(info, atom) : Atom.Special.ANY);
        }
        return result;
    }
}
