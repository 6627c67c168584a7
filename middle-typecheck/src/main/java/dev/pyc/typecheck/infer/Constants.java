package dev.pyc.typecheck.infer;

import dev.pyc.api.ast.Literal;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Operand;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Type;
import java.util.ArrayList;
import java.util.List;

/** The types of constants. */
final class Constants {
    private Constants() {}

    static Type typeOf(Inference inference, Site site, Constant constant) {
        return switch (constant) {
            case Constant.Scalar(Literal literal) -> Type.of(atomOf(literal));
            case Constant.Tuple(var items) -> site.tuple(typesOf(inference, site, items));
            case Constant.FrozenSet(var items) ->
                site.container("frozenset", Lattice.joinAll(typesOf(inference, site, items)));
            case Constant.Builtin(String name) -> inference.modules.builtin(name);
            case Constant.ModuleObject(String name) -> Type.of(new Atom.ModuleObject(name));
            case Constant.Marker marker -> marker == Constant.Marker.ABSENT ? Type.UNBOUND : Type.of(Atom.Special.DONE);
        };
    }

    private static List<Type> typesOf(Inference inference, Site site, List<Constant> constants) {
        List<Type> types = new ArrayList<>(constants.size());
        constants.forEach(constant -> types.add(typeOf(inference, site, constant)));
        return types;
    }

    private static Atom atomOf(Literal literal) {
        return switch (literal) {
            case Literal.None _ -> Atom.NONE;
            case Literal.Bool(boolean truth) -> new Atom.Bool(truth);
            case Literal.Int(var number) -> Atom.Int.of(number);
            case Literal.Float _ -> Atom.FLOAT;
            case Literal.Str _ -> Atom.STR;
            case Literal.Bytes _ -> new Atom.Plain("bytes");
            case Literal.Complex _ -> Atom.COMPLEX;
            case Literal.Ellipsis _ -> new Atom.Plain("ellipsis");
        };
    }

    /** An operand that is a constant string; empty if it is not one. */
    static String text(Operand operand) {
        return operand instanceof Constant.Scalar(Literal.Str(var text)) ? text.toString() : "";
    }
}
