package dev.pyc.api.types;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The alternatives that a value may be. With none, the value is never made. */
public record Type(List<Atom> atoms) {
    public static final Type NEVER = new Type(List.of());
    public static final Type ANY = of(Atom.Special.ANY);
    public static final Type UNBOUND = of(Atom.Special.UNBOUND);
    public static final Type NONE = of(Atom.NONE);
    public static final Type BOOL = of(Atom.BOOL);
    public static final Type INT = of(Atom.INT);
    public static final Type FLOAT = of(Atom.FLOAT);
    public static final Type STR = of(Atom.STR);

    public static Type of(Atom atom) {
        return new Type(List.of(atom));
    }

    public boolean isNever() {
        return atoms.isEmpty();
    }

    /** Whether the value may well be something that the alternatives do not name. */
    public boolean isOpen() {
        return atoms.isEmpty() || has(Atom.Special.ANY);
    }

    public boolean has(Atom atom) {
        return atoms.contains(atom);
    }

    public boolean is(Atom atom) {
        return atom.equals(only());
    }

    /** The alternative, if there is just one. */
    public @Nullable Atom only() {
        return atoms.size() == 1 ? atoms.getFirst() : null;
    }

    /** The first alternative of a kind. A type has at most one int and one bool. */
    public <A extends Atom> @Nullable A first(Class<A> kind) {
        for (Atom atom : atoms) {
            if (kind.isInstance(atom)) {
                return kind.cast(atom);
            }
        }
        return null;
    }

    public Atom.@Nullable Container container(String className) {
        for (Atom atom : atoms) {
            if (atom instanceof Atom.Container container
                    && container.className().equals(className)) {
                return container;
            }
        }
        return null;
    }

    public Type filter(Predicate<Atom> keep) {
        List<Atom> kept = new ArrayList<>(atoms.size());
        for (Atom atom : atoms) {
            if (keep.test(atom)) {
                kept.add(atom);
            }
        }
        return kept.size() == atoms.size() ? this : new Type(kept);
    }

    /** The built-in class that an alternative is an exact instance of, if any. */
    public static @Nullable String classNameOf(Atom atom) {
        return switch (atom) {
            case Atom.Plain plain -> plain.className();
            case Atom.Container container -> container.className();
            case Atom.Bool _ -> "bool";
            case Atom.Int _ -> "int";
            case Atom.Tuple _ -> "tuple";
            default -> null;
        };
    }

    @Override
    public String toString() {
        return TypeText.of(this);
    }
}
