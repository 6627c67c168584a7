package dev.pyc.typecheck.infer;

import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Specialisation.Finding;
import dev.pyc.api.types.Type;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The outcomes of tests, and what each outcome of the test that ends a block says about the locals. */
record Narrowing(Variant variant, int block) {
    private static final Map<String, Atom> SCALARS =
            Map.of("int", Atom.INT, "float", Atom.FLOAT, "str", Atom.STR, "bool", Atom.BOOL);

    /** Not int, which may be of any size. */
    private static final List<String> SETTLED_CLASSES = List.of("float", "str", "bool", "list", "tuple", "dict", "set");

    private static final List<String> BUILT_IN_CLASSES = List.of(
            "int",
            "float",
            "str",
            "bool",
            "bytes",
            "bytearray",
            "complex",
            "list",
            "tuple",
            "dict",
            "set",
            "frozenset",
            "range",
            "slice");

    /** The locals, given that the condition's truth is {@code outcome}. */
    Type[] given(Operand condition, boolean outcome, Type[] locals) {
        Type[] narrowed = locals.clone();
        keep(narrowed, condition, Narrowing::truth, outcome);
        List<Op> ops = variant.function().block(block).ops();
        if (ops.isEmpty()
                || !condition.equals(ops.getLast().target())
                || ops.getLast().operands().contains(condition)) {
            return narrowed;
        }
        List<Operand> operands = ops.getLast().operands();
        List<Type> types = finding(ops.size() - 1).operands();
        if (ops.getLast() instanceof Op.Apply(var _, var _, Intrinsic test, var _)) {
            if (test == Intrinsic.IS) {
                keep(narrowed, operands.get(0), atom -> identity(atom, types.get(1)), outcome);
                narrowByClass(narrowed, operands.get(0), types.get(1), outcome);
            } else if (test == Intrinsic.EQ || test == Intrinsic.NE) {
                if (types.get(1).is(Atom.NONE)) {
                    keep(
                            narrowed,
                            operands.get(0),
                            atom -> identity(atom, Type.NONE),
                            outcome == (test == Intrinsic.EQ));
                }
            } else if (test.isComparison()) {
                int lesser = (test == Intrinsic.LT || test == Intrinsic.LE) == outcome ? 0 : 1;
                bound(narrowed, operands.get(lesser), types.get(1 - lesser));
            }
        } else if (isCallOf("isinstance", ops.size() - 1) && operands.size() == 3) {
            keep(narrowed, operands.get(1), atom -> instanceTest(atom, types.get(2)), outcome);
            if (outcome) {
                suggest(narrowed, operands.get(1), types.get(2));
            }
        }
        return narrowed;
    }

    private Finding finding(int op) {
        return variant.site(block, op).finding();
    }

    private boolean isCallOf(String builtin, int op) {
        return op >= 0
                && variant.function().block(block).ops().get(op) instanceof Op.Call
                && finding(op).operands().getFirst().is(new Atom.Named(builtin));
    }

    /** {@code type(x) is C}. */
    private void narrowByClass(Type[] locals, Operand left, Type classes, boolean outcome) {
        List<Op> ops = variant.function().block(block).ops();
        int index = ops.size() - 2;
        if (isCallOf("type", index)
                && left.equals(ops.get(index).target())
                && ops.get(index).operands().size() == 2) {
            Operand subject = ops.get(index).operands().get(1);
            keep(locals, subject, atom -> identity(classesOf(atom), classes), outcome);
            if (outcome) {
                suggest(locals, subject, classes);
                settleUnknown(locals, subject, classes, index);
            }
        }
    }

    private static void keep(Type[] locals, Operand operand, Function<Type, Type> test, boolean outcome) {
        if (operand instanceof Local(int index)) {
            locals[index] =
                    locals[index].filter(atom -> !test.apply(Type.of(atom)).is(new Atom.Bool(!outcome)));
        }
    }

    /** An unknown value that passed a test for a class is probably an exact instance of it. */
    private static void suggest(Type[] locals, Operand operand, Type classes) {
        if (operand instanceof Local(int index) && locals[index].has(Atom.Special.ANY)) {
            if (classes.only() instanceof Atom.ClassObject(var info)) {
                locals[index] = Lattice.with(locals[index], new Atom.Instance(info, false));
            } else if (classes.only() instanceof Atom.Named(String name) && SCALARS.containsKey(name)) {
                locals[index] = Lattice.with(locals[index], Objects.requireNonNull(SCALARS.get(name)));
            }
        }
    }

    /** An unknown value whose very class has been tested is no longer unknown, though its items are. */
    private void settleUnknown(Type[] locals, Operand operand, Type classes, int op) {
        if (operand instanceof Local(int index)
                && locals[index].has(Atom.Special.ANY)
                && classes.only() instanceof Atom.Named(String name)
                && SETTLED_CLASSES.contains(name)) {
            Type known = locals[index].filter(atom -> atom != Atom.Special.ANY);
            locals[index] = SCALARS.containsKey(name)
                    ? known
                    : Lattice.join(known, variant.site(block, op).container(name, Type.ANY, Type.ANY));
        }
    }

    /** An int that is less than a variable of everyday size is not huge either. */
    private static void bound(Type[] locals, Operand operand, Type limit) {
        if (operand instanceof Local(int index)
                && limit.only() instanceof Atom.Int(int bits, var known)
                && bits <= Atom.Int.WORD_BITS
                && (known == null || known.signum() > 0)) {
            locals[index] = clamp(locals[index], Math.max(bits, Atom.Int.EVERYDAY_BITS));
        }
    }

    /** An int that has indexed a list is small. */
    static void afterUse(Op op, List<Type> operands, Type[] locals) {
        if (op instanceof Op.Apply(var _, var _, Intrinsic intrinsic, var sources)
                && (intrinsic == Intrinsic.GET_ITEM || intrinsic == Intrinsic.SET_ITEM)
                && operands.getFirst().only() instanceof Atom.Container(String className, var _)
                && className.equals("list")
                && sources.get(1) instanceof Local(int index)) {
            locals[index] = clamp(locals[index], Atom.Int.EVERYDAY_BITS);
        }
    }

    static Type asIndex(Type type) {
        return type.only() instanceof Atom.Int ? clamp(type, Atom.Int.EVERYDAY_BITS) : type.isNever() ? type : Type.INT;
    }

    private static Type clamp(Type type, int most) {
        return Lattice.map(
                type,
                atom -> atom instanceof Atom.Int(int bits, var known) && known == null && bits > most
                        ? new Atom.Int(most, null)
                        : atom);
    }

    static Type truth(Type type) {
        return outcomes(type, atom -> switch (atom) {
            case Atom.Bool bool -> bool.known();
            case Atom.Function _ -> true;
            default -> atom.equals(Atom.NONE) ? Boolean.FALSE : null;
        });
    }

    static Type negation(Type truth) {
        return outcomes(truth, atom -> (atom instanceof Atom.Bool(Boolean known) && known != null) ? !known : null);
    }

    static Type identity(Type left, Type right) {
        Atom other = right.only();
        if (other == null || other == Atom.Special.ANY) {
            return right.isNever() ? right : Type.BOOL;
        }
        boolean isUnique = other.equals(Atom.NONE) || other instanceof Atom.Special || isClass(other);
        return outcomes(left, atom -> {
            if (!isUnique || atom == Atom.Special.ANY || (atom instanceof Atom.Named && !isClass(atom))) {
                return null;
            }
            return atom.equals(other);
        });
    }

    private static boolean isClass(Atom atom) {
        return atom instanceof Atom.ClassObject
                || (atom instanceof Atom.Named(String name) && BUILT_IN_CLASSES.contains(name));
    }

    static Type classesOf(Type type) {
        Type classes = Type.NEVER;
        for (Atom atom : type.atoms()) {
            String name = Type.classNameOf(atom);
            Atom known = name != null && BUILT_IN_CLASSES.contains(name) ? new Atom.Named(name) : Atom.Special.ANY;
            classes = Lattice.with(
                    classes, atom instanceof Atom.Instance(var info, boolean _) ? new Atom.ClassObject(info) : known);
        }
        return classes;
    }

    static Type instanceTest(Type type, Type classes) {
        return outcomes(type, atom -> isInstance(atom, classes));
    }

    private static @Nullable Boolean isInstance(Atom atom, Type classes) {
        if (classes.only() instanceof Atom.Tuple(var choices)) {
            Boolean any = false;
            for (Type choice : choices) {
                Boolean one = isInstance(atom, choice);
                if (Boolean.TRUE.equals(one)) {
                    return true;
                }
                any = one == null ? null : any;
            }
            return any;
        }
        String actual = Type.classNameOf(atom);
        if (classes.only() instanceof Atom.Named(String name) && BUILT_IN_CLASSES.contains(name)) {
            if (actual != null) {
                boolean isDict = atom instanceof Atom.Container(String _, var places) && places.size() == 2;
                return actual.equals(name) || (name + actual).equals("intbool") || (name.equals("dict") && isDict);
            }
            return (atom instanceof Atom.Instance(var info, boolean _) && info.isOrdinary()) ? Boolean.FALSE : null;
        } else if (classes.only() instanceof Atom.ClassObject(var wanted) && !wanted.hasUnknownMembers()) {
            if (atom instanceof Atom.Instance(var info, boolean _)) {
                return info.mro().contains(wanted);
            }
            return actual != null ? Boolean.FALSE : null;
        }
        return null;
    }

    /** The bool that a test gives, from its outcome for each alternative; null stands for either. */
    private static Type outcomes(Type type, Function<Atom, @Nullable Boolean> test) {
        Type result = Type.NEVER;
        for (Atom atom : type.atoms()) {
            result = Lattice.with(result, new Atom.Bool(test.apply(atom)));
        }
        return result;
    }
}
