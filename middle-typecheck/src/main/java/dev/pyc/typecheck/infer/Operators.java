package dev.pyc.typecheck.infer;

import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Type;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The results of arithmetic and comparisons. */
final class Operators {
    private final Inference inference;

    Operators(Inference inference) {
        this.inference = inference;
    }

    Type binary(Site site, Intrinsic operator, Type left, Type right) {
        Type result = Type.NEVER;
        for (Atom a : left.atoms()) {
            if (a instanceof Atom.Instance instance && overloads(instance, operator)) {
                Intrinsic used =
                        inference.attributes.defines(instance, operator.specialMethod()) ? operator : operator.plain();
                result = Lattice.join(
                        result,
                        inference.attributes.callSpecial(
                                site, instance, used.specialMethod(), Arguments.direct(right)));
                continue;
            }
            for (Atom b : right.atoms()) {
                Type one = binary(site, operator, a, b);
                result =
                        Lattice.join(result, left.has(Atom.FLOAT) || right.has(Atom.FLOAT) ? noLarger(one, a, b) : one);
            }
        }
        return result;
    }

    /** Ints that share a variable with floats mostly stand for floats, as the 0 and 1 of a vector do, and stay small. */
    private static Type noLarger(Type result, Atom left, Atom right) {
        if (result.only() instanceof Atom.Int number
                && asInt(left) instanceof Atom.Int a
                && asInt(right) instanceof Atom.Int b) {
            int most = Math.max(Atom.Int.EVERYDAY_BITS, Math.max(a.bits(), b.bits()));
            return number.bits() > most && number.known() == null ? Type.of(new Atom.Int(most, null)) : result;
        }
        return result;
    }

    private boolean overloads(Atom.Instance instance, Intrinsic operator) {
        return instance.info().hasUnknownMembers()
                || inference.attributes.defines(instance, operator.specialMethod())
                || inference.attributes.defines(instance, operator.plain().specialMethod());
    }

    private Type binary(Site site, Intrinsic operator, Atom left, Atom right) {
        Intrinsic plain = operator.plain();
        Atom.Int a = asInt(left);
        Atom.Int b = asInt(right);
        if (a != null && b != null) {
            boolean isLogical = plain == Intrinsic.AND || plain == Intrinsic.OR || plain == Intrinsic.XOR;
            return isLogical && left instanceof Atom.Bool && right instanceof Atom.Bool
                    ? Type.BOOL
                    : Type.of(Magnitudes.of(plain, a, b));
        } else if (isNumber(left) && isNumber(right)) {
            return Type.of(left.equals(Atom.COMPLEX) || right.equals(Atom.COMPLEX) ? Atom.COMPLEX : Atom.FLOAT);
        } else if (left instanceof Atom.Tuple first && right instanceof Atom.Tuple second && plain == Intrinsic.ADD) {
            return site.container(
                    "tuple", Lattice.join(Lattice.joinAll(first.items()), Lattice.joinAll(second.items())));
        } else if (plain == Intrinsic.MUL && a != null && Type.classNameOf(right) != null) {
            return binary(site, plain, right, left);
        } else if (!isNumber(left) && Type.classNameOf(left) != null) {
            Type known = inference.natives.operator(site, left, operator.specialMethod(), Type.of(right));
            known = known != null
                    ? known
                    : inference.natives.operator(site, left, plain.specialMethod(), Type.of(right));
            if (known != null) {
                return known;
            }
        }
        if (right instanceof Atom.Instance instance) {
            String reflected = "__r" + plain.specialMethod().substring(2);
            return inference.attributes.callSpecial(site, instance, reflected, Arguments.callback(Type.of(left)));
        }
        return isUnknown(left) || isUnknown(right) ? withUnknown(plain, isUnknown(left) ? right : left) : Type.NEVER;
    }

    /** The other operand still tells what the result is likely to be. */
    private static Type withUnknown(Intrinsic operator, Atom known) {
        boolean isFloat = known.equals(Atom.FLOAT) || (operator == Intrinsic.TRUEDIV && isNumber(known));
        return isFloat ? Lattice.with(Type.ANY, Atom.FLOAT) : Type.ANY;
    }

    private static boolean isUnknown(Atom atom) {
        return atom == Atom.Special.ANY || atom instanceof Atom.Named || atom instanceof Atom.ClassObject;
    }

    private static Atom.@Nullable Int asInt(Atom atom) {
        return atom instanceof Atom.Int number ? number : atom instanceof Atom.Bool ? new Atom.Int(1, null) : null;
    }

    private static boolean isNumber(Atom atom) {
        return asInt(atom) != null || atom.equals(Atom.FLOAT) || atom.equals(Atom.COMPLEX);
    }

    Type compare(Site site, Intrinsic operator, Type left, Type right) {
        Type result = left.isNever() || right.isNever() ? Type.NEVER : Type.BOOL;
        for (Atom atom : left.atoms()) {
            if (atom instanceof Atom.Instance instance
                    && inference.attributes.defines(instance, operator.specialMethod())) {
                result = Lattice.join(
                        result,
                        inference.attributes.callSpecial(
                                site, instance, operator.specialMethod(), Arguments.direct(right)));
            }
        }
        return result;
    }

    /** {@code name} is NEG, POS, INVERT or ABS. */
    Type unary(Site site, String name, Type operand) {
        Type result = Type.NEVER;
        for (Atom atom : operand.atoms()) {
            Atom.Int number = asInt(atom);
            Type one;
            if (number != null) {
                one = Type.of(
                        name.equals("NEG") && number.known() != null
                                ? Atom.Int.of(number.known().negate())
                                : new Atom.Int(number.bits(), null));
            } else if (atom instanceof Atom.Instance instance) {
                one = inference.attributes.callSpecial(
                        site, instance, "__" + name.toLowerCase(Locale.ROOT) + "__", Arguments.direct());
            } else if (isNumber(atom)) {
                one = name.equals("ABS") ? Type.FLOAT : Type.of(atom);
            } else {
                one = isUnknown(atom) ? Type.ANY : Type.NEVER;
            }
            result = Lattice.join(result, one);
        }
        return result;
    }

    void testTruth(Site site, Type value) {
        for (Atom atom : value.atoms()) {
            if (atom instanceof Atom.Instance instance) {
                for (String name : List.of("__bool__", "__len__")) {
                    inference.attributes.callSpecial(site, instance, name, Arguments.callback());
                }
            }
        }
    }
}
