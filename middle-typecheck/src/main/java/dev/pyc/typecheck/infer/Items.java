package dev.pyc.typecheck.infer;

import dev.pyc.api.core.Op;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Building containers, subscripting them, iterating over them and unpacking them. */
final class Items {
    private final Inference inference;

    Items(Inference inference) {
        this.inference = inference;
    }

    Type build(Site site, Op.Display display, List<Type> items) {
        return switch (display) {
            case TUPLE -> items.contains(Type.NEVER) ? Type.NEVER : site.tuple(items);
            case LIST -> site.container("list", Lattice.joinAll(items));
            case SET -> site.container("set", Lattice.joinAll(items));
            case STR -> Type.STR;
            case DICT -> {
                Type dict = site.container("dict");
                for (int i = 0; i < items.size(); i += 2) {
                    set(site, dict, items.get(i), items.get(i + 1));
                }
                yield dict;
            }
        };
    }

    Type addTo(Type collection, Type item) {
        if (collection.only() instanceof Atom.Container container) {
            Slot.of(container.places().getFirst()).store(item);
        }
        return Type.NONE;
    }

    Type join(Site site, Type tuple, Type iterable) {
        if (tuple.only() instanceof Atom.Tuple(var first) && iterable.only() instanceof Atom.Tuple(var second)) {
            return site.tuple(Stream.concat(first.stream(), second.stream()).toList());
        }
        return tuple.isNever() || iterable.isNever()
                ? Type.NEVER
                : site.container("tuple", Lattice.join(element(site, tuple), element(site, iterable)));
    }

    Type update(Type dict, Type source) {
        if (dict.only() instanceof Atom.Container into) {
            for (Atom atom : source.atoms()) {
                for (int i = 0; i < into.places().size(); i++) {
                    Slot.of(into.places().get(i))
                            .store(
                                    atom instanceof Atom.Container from
                                                    && from.places().size() == 2
                                            ? Slot.of(from.places().get(i)).read()
                                            : Type.ANY);
                }
            }
        }
        return Type.NONE;
    }

    /** A named tuple is read as the tuple that it is. */
    private static Atom plain(Atom atom) {
        return atom instanceof Atom.Instance(var info, boolean _)
                        && !ClassModel.of(info).recordFields().isEmpty()
                ? ClassModel.of(info).items()
                : atom;
    }

    Type get(Site site, Type container, Type key) {
        Type result = Type.NEVER;
        for (Atom atom : container.atoms()) {
            result = Lattice.join(result, get(site, plain(atom), key));
        }
        return result;
    }

    private Type get(Site site, Atom container, Type key) {
        if (container instanceof Atom.Tuple(var items)
                && key.only() instanceof Atom.Int(int bits, var index)
                && index != null) {
            int position = index.signum() < 0 ? index.intValue() + items.size() : index.intValue();
            return bits < Byte.SIZE && position >= 0 && position < items.size() ? items.get(position) : Type.NEVER;
        } else if (container instanceof Atom.Instance instance) {
            return inference.attributes.callSpecial(site, instance, "__getitem__", Arguments.direct(key));
        } else if (container instanceof Atom.ClassObject(var info) && info.isOrdinary()) {
            return Type.of(container);
        } else if (container instanceof Atom.Named(String name) && name.startsWith("typing.")) {
            return Type.of(container);
        }
        return special(site, container, key.is(Atom.SLICE) ? "__getslice__" : "__getitem__", key);
    }

    Type set(Site site, Type container, Type key, Type value) {
        for (Atom atom : container.atoms()) {
            if (atom instanceof Atom.Instance instance) {
                inference.attributes.callSpecial(site, instance, "__setitem__", Arguments.direct(key, value));
            } else {
                special(site, atom, key.is(Atom.SLICE) ? "__setslice__" : "__setitem__", key, value);
            }
        }
        return Type.NONE;
    }

    private Type special(Site site, Atom container, String name, Type... operands) {
        if (Type.classNameOf(container) == null) {
            return container == Atom.Special.UNBOUND || container == Atom.Special.DONE ? Type.NEVER : Type.ANY;
        }
        Type known = inference.natives.operator(site, container, name, operands);
        return known != null ? known : Type.NEVER;
    }

    Type contains(Site site, Type container, Type item) {
        for (Atom atom : container.atoms()) {
            if (atom instanceof Atom.Instance instance) {
                inference.attributes.callSpecial(site, instance, "__contains__", Arguments.callback(item));
            }
        }
        return Type.BOOL;
    }

    /** What a loop steps through: a built-in container itself, or the iterator of an instance. */
    Type iterate(Site site, Type iterable) {
        Type result = Type.NEVER;
        for (Atom atom : iterable.atoms()) {
            Type source = atom.equals(Atom.NONE) ? Type.NEVER : Type.of(atom);
            if (plain(atom) instanceof Atom.Tuple(var items) && atom instanceof Atom.Instance) {
                source = site.container("iterator", Lattice.joinAll(items));
            } else if (atom instanceof Atom.Instance instance) {
                source = inference.attributes.defines(instance, "__iter__")
                                || instance.info().hasUnknownMembers()
                        ? inference.attributes.callSpecial(site, instance, "__iter__", Arguments.callback())
                        : site.container(
                                "iterator",
                                inference.attributes.callSpecial(
                                        site, instance, "__getitem__", Arguments.callback(Type.INT)));
            }
            result = Lattice.join(result, source);
        }
        return result;
    }

    /** What iterating gives. */
    Type element(Site site, Type iterable) {
        Type result = Type.NEVER;
        for (Atom atom : iterable.atoms()) {
            if (atom instanceof Atom.Instance instance && !inference.attributes.defines(instance, "__next__")) {
                for (Atom source : iterate(site, Type.of(atom)).atoms()) {
                    result = Lattice.join(result, next(site, source));
                }
            } else {
                result = Lattice.join(result, next(site, atom));
            }
        }
        return Lattice.forget(result);
    }

    private Type next(Site site, Atom source) {
        return source instanceof Atom.Instance instance
                ? inference.attributes.callSpecial(site, instance, "__next__", Arguments.callback())
                : special(site, source, "__next__");
    }

    Type unpack(Site site, Type iterable, int count) {
        Type result = Type.NEVER;
        for (Atom atom : iterable.atoms()) {
            if (!(plain(atom) instanceof Atom.Tuple(var items))) {
                Type item = element(site, Type.of(atom));
                result = item.isNever()
                        ? result
                        : Lattice.with(result, new Atom.Tuple(Collections.nCopies(count, item)));
            } else if (items.size() == count) {
                result = Lattice.with(result, new Atom.Tuple(items));
            }
        }
        return result;
    }

    Type unpackStarred(Site site, Type iterable, int before, int after) {
        Type item = element(site, iterable);
        List<Type> items = new ArrayList<>(Collections.nCopies(before + 1 + after, item));
        items.set(before, site.container("list", item));
        return Type.of(new Atom.Tuple(items));
    }
}
