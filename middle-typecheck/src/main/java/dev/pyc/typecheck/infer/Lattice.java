package dev.pyc.typecheck.infer;

import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** Joining and comparing types. A type holds at most one alternative of each family. */
final class Lattice {
    private static final int MOST_ATOMS = 48;
    private static final int MOST_TUPLES = 4;
    private static final int LARGEST_TUPLE = 64;
    private static final int NESTING_COST = 4;

    private Lattice() {}

    /** A type that covers both; {@code left} itself if that already does. Containers of one class are merged. */
    static Type join(Type left, Type right) {
        if (left.isNever() || isSame(left, right)) {
            return right.isNever() ? left : right;
        }
        Type joined = left;
        for (Atom atom : right.atoms()) {
            joined = with(joined, atom);
        }
        return joined;
    }

    @SuppressWarnings("ReferenceEquality") // Joins keep the object when nothing changes, which makes this test cheap.
    static boolean isSame(Object left, Object right) {
        return left == right;
    }

    static Type joinAll(List<Type> types) {
        Type joined = Type.NEVER;
        for (Type type : types) {
            joined = join(joined, type);
        }
        return joined;
    }

    static Type with(Type type, Atom atom) {
        List<Atom> atoms = type.atoms();
        for (int i = 0; i < atoms.size(); i++) {
            Atom old = atoms.get(i);
            if (isSameFamily(old, atom)) {
                Atom merged = merge(old, atom);
                if (isSame(merged, old)) {
                    return type;
                }
                List<Atom> changed = new ArrayList<>(atoms);
                changed.set(i, merged);
                return new Type(changed);
            }
        }
        if ((atoms.size() >= MOST_ATOMS && atom != Atom.Special.ANY) || isOneTupleTooMany(atoms, atom)) {
            return with(type, Atom.Special.ANY);
        }
        List<Atom> longer = new ArrayList<>(atoms);
        longer.add(atom);
        return new Type(longer);
    }

    private static boolean isOneTupleTooMany(List<Atom> atoms, Atom more) {
        return more instanceof Atom.Tuple
                && (atoms.contains(Atom.Special.ANY)
                        || atoms.stream().filter(Atom.Tuple.class::isInstance).count() >= MOST_TUPLES);
    }

    static boolean isSameFamily(Atom left, Atom right) {
        return switch (left) {
            case Atom.Int _ -> right instanceof Atom.Int;
            case Atom.Bool _ -> right instanceof Atom.Bool;
            case Atom.Container a ->
                right instanceof Atom.Container b && a.className().equals(b.className());
            case Atom.Tuple a ->
                right instanceof Atom.Tuple b && a.items().size() == b.items().size();
            case Atom.Instance a -> right instanceof Atom.Instance b && a.info().equals(b.info());
            case Atom.Bound a ->
                right instanceof Atom.Bound b
                        && a.callee().equals(b.callee())
                        && isSameFamily(a.receiver(), b.receiver());
            default -> left.equals(right);
        };
    }

    private static Atom merge(Atom old, Atom more) {
        Atom merged = switch (old) {
            case Atom.Int(int bits, var known)
            when more instanceof Atom.Int other ->
                new Atom.Int(Math.max(bits, other.bits()), Objects.equals(known, other.known()) ? known : null);
            case Atom.Bool _ -> old.equals(more) ? old : Atom.BOOL;
            case Atom.Instance instance -> instance.isPartial() ? old : more;
            case Atom.Bound(var receiver, var callee)
            when more instanceof Atom.Bound other -> new Atom.Bound(merge(receiver, other.receiver()), callee);
            case Atom.Tuple(var items)
            when more instanceof Atom.Tuple other -> {
                List<Type> joined = new ArrayList<>(items.size());
                for (int i = 0; i < items.size(); i++) {
                    joined.add(join(items.get(i), other.items().get(i)));
                }
                yield tuple(joined);
            }
            case Atom.Container(var _, var places)
            when more instanceof Atom.Container other -> {
                for (int i = 0; i < places.size(); i++) {
                    Slot.of(places.get(i)).merge(Slot.of(other.places().get(i)));
                }
                yield old;
            }
            default -> old;
        };
        return merged.equals(old) ? old : merged;
    }

    /** Drops only that an instance is unfinished. */
    static Type finish(Type type) {
        return map(
                type,
                atom -> atom instanceof Atom.Instance(var info, boolean _) ? new Atom.Instance(info, false) : atom);
    }

    /** Drops known values, and that an instance is unfinished. */
    static Type forget(Type type) {
        return map(type, atom -> switch (atom) {
            case Atom.Int(int bits, var known) when known != null -> new Atom.Int(bits, null);
            case Atom.Bool _ -> Atom.BOOL;
            case Atom.Instance(var info, boolean isPartial) when isPartial -> new Atom.Instance(info, false);
            case Atom.Tuple(var items) ->
                new Atom.Tuple(items.stream().map(Lattice::forget).toList());
            default -> atom;
        });
    }

    /** Changes each alternative into one of the same family. */
    static Type map(Type type, UnaryOperator<Atom> change) {
        List<Atom> changed = new ArrayList<>(type.atoms());
        changed.replaceAll(change);
        return changed.equals(type.atoms()) ? type : new Type(changed);
    }

    /** A tuple type. If it would be unwieldy, the tuples inside it become unknown. */
    static Atom.Tuple tuple(List<Type> items) {
        if (size(items) <= LARGEST_TUPLE) {
            return new Atom.Tuple(items);
        }
        List<Type> flat = new ArrayList<>(items);
        flat.replaceAll(item -> item.first(Atom.Tuple.class) == null
                ? item
                : with(item.filter(atom -> !(atom instanceof Atom.Tuple)), Atom.Special.ANY));
        return new Atom.Tuple(flat);
    }

    private static int size(List<Type> types) {
        int size = 0;
        for (Type type : types) {
            for (Atom atom : type.atoms()) {
                size += atom instanceof Atom.Tuple(var items) ? NESTING_COST + size(items) : 1;
            }
        }
        return size;
    }

    /** Whether one variant can serve arguments of both types without losing anything that matters to speed. */
    static boolean isAlike(Type left, Type right) {
        if (isReference(left) && isReference(right)) {
            return left.is(Atom.NONE)
                    || right.is(Atom.NONE)
                    || (covers(left, right, true) && covers(right, left, true));
        }
        return covers(left, right, false) && covers(right, left, false);
    }

    private static boolean isReference(Type type) {
        for (Atom atom : type.atoms()) {
            if (!(atom instanceof Atom.Instance) && !atom.equals(Atom.NONE)) {
                return false;
            }
        }
        return true;
    }

    private static boolean covers(Type left, Type right, boolean ignoreNone) {
        for (Atom atom : right.atoms()) {
            boolean found = ignoreNone && atom.equals(Atom.NONE);
            for (Atom other : left.atoms()) {
                found = found || (isSameFamily(other, atom) && isAlike(other, atom));
            }
            if (!found) {
                return false;
            }
        }
        return true;
    }

    private static boolean isAlike(Atom left, Atom right) {
        return switch (left) {
            case Atom.Int a when right instanceof Atom.Int b -> a.width() == b.width();
            case Atom.Container a
            when right instanceof Atom.Container b ->
                Slot.of(a.places().getFirst()).equals(Slot.of(b.places().getFirst()));
            case Atom.Tuple a when right instanceof Atom.Tuple b -> areAlike(a.items(), b.items());
            case Atom.Instance _ -> left.equals(right);
            default -> true;
        };
    }

    static boolean areAlike(List<Type> left, List<Type> right) {
        for (int i = 0; i < left.size(); i++) {
            if (!isAlike(left.get(i), right.get(i))) {
                return false;
            }
        }
        return true;
    }
}
