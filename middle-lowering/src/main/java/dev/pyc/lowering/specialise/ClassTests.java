package dev.pyc.lowering.specialise;

import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.ClassInfo;
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.Symbols;
import java.util.List;

/** {@code type} and {@code isinstance} of one value. */
record ClassTests(Step step, Val subject, Type type) {
    Value typeOf() {
        return switch (subject) {
            case Val.Int _, Val.Wide _, Val.Huge _ -> Symbols.type("int");
            case Val.Real _ -> Symbols.type("float");
            case Val.Bool _ -> Symbols.type("bool");
            case Val.Char _ -> Symbols.type("str");
            case Val.Tuple _ -> Symbols.type("tuple");
            case Val.Either number ->
                step.code.compute(Opcode.SELECT, number.isReal(), Symbols.type("float"), Symbols.type("int"));
            default -> step.out.call(Hot.TYPE_OF, step.boxing.word(subject));
        };
    }

    Val isInstance(Val classes, Type expected) {
        List<Val> choices = Boxing.itemsOf(classes);
        if (choices != null) {
            return isInstanceOfAny(choices, expected.only() instanceof Atom.Tuple(var types) ? types : List.of(), 0);
        } else if (Form.of(subject) != Form.Scalar.WORD
                && classes instanceof Val.Word(Value.Address wanted)
                && wanted.symbol().endsWith("_type")) {
            boolean isBoolAsInt = subject instanceof Val.Bool && wanted.equals(Symbols.type("int"));
            return isBoolAsInt ? Val.Bool.of(true) : new Val.Bool(step.out.equal(typeOf(), wanted));
        } else if (expected.only() instanceof Atom.ClassObject(var wanted) && isDecidedByPlans(wanted)) {
            return byPlans(step.boxing.word(classes), wanted);
        }
        return step.ask(Hot.IS_INSTANCE, step.boxing.word(subject), step.boxing.word(classes));
    }

    private Val isInstanceOfAny(List<Val> choices, List<Type> types, int from) {
        if (from == choices.size()) {
            return Val.Bool.of(false);
        }
        Val answer = isInstance(choices.get(from), types.size() == choices.size() ? types.get(from) : Type.ANY);
        Value isFirst = answer instanceof Val.Bool(Value raw) ? raw : Value.FALSE;
        return step.out.choose(
                isFirst, false, () -> Val.Bool.of(true), () -> isInstanceOfAny(choices, types, from + 1));
    }

    private boolean isDecidedByPlans(ClassInfo wanted) {
        return step.out.path.checkpoint() != null
                && wanted.isOrdinary()
                && !wanted.hasMetaclass()
                && !wanted.isAbstractBase()
                && !type.isNever()
                && Instances.coverAll(type, Instances.classesOf(type, info -> info.member("__class__", null) == null));
    }

    private Val byPlans(Value classes, ClassInfo wanted) {
        Emitter out = step.out;
        out.guard(out.equal(classes, step.code.load(Layout.PLAN_TYPE, out.program.plans.of(wanted).address)));
        Value metaclass = step.code.load(Layout.SHAPE_TYPE, step.code.load(Layout.SHAPE, classes));
        out.guard(out.equal(metaclass, Symbols.type("type")));
        return new Instances(step)
                .noneOrDispatch(
                        subject,
                        type,
                        Val.Bool.of(false),
                        info -> Val.Bool.of(out.program.plans.isSubclass(info, wanted)));
    }
}
