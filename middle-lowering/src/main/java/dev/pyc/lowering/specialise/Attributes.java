package dev.pyc.lowering.specialise;

import dev.pyc.api.core.Constant;
import dev.pyc.api.mir.Field;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.ClassInfo;
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.ModuleImage;
import dev.pyc.lowering.abi.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Gets and sets attributes: planned fields at fixed offsets, properties by direct calls, the rest by inline caches. */
final class Attributes {
    /** Of a named tuple. */
    private record Item(int index) {}

    private final Step step;
    private final Emitter out;
    private final Plans plans;
    private final Val object;
    private final Type type;

    Attributes(Step step) {
        this(step, 0);
    }

    /** For the object that is this operand of the step. */
    Attributes(Step step, int operand) {
        this.step = step;
        out = step.out;
        plans = out.program.plans;
        object = step.value(operand);
        type = step.type(operand);
    }

    Val load(String name) {
        ModuleImage module = new Globals(step).moduleWith(name);
        if (module != null) {
            return new Globals(step).attribute(module, name);
        } else if (new Complexes(step).attribute(type, name) instanceof Val part) {
            return part;
        }
        List<ClassInfo> classes = Instances.classesOf(
                type,
                info -> info.leadingFields().contains(name)
                        || info.itemNames().contains(name)
                        || isProperty(info, name));
        Supplier<Val> planned = () -> new Instances(step)
                .dispatch(
                        new Instances(step).idOf(object),
                        type,
                        classes,
                        plan -> plan.positionOf(name) + 1,
                        info -> placeOf(info, name),
                        info -> read(placeOf(info, name)));
        return step.attempt(
                classes.isEmpty() ? List.of() : List.of(planned),
                coverAll(classes),
                () -> cached(Hot.LOAD_ATTRIBUTE, name));
    }

    /** Inside a {@code try}, an AttributeError may be routine. */
    private boolean coverAll(List<ClassInfo> classes) {
        return Instances.coverAll(type, classes) && !(type.has(Atom.NONE) && step.activation.catches(step.number));
    }

    private boolean isProperty(ClassInfo info, String name) {
        Type member = info.member(name, null);
        return member != null
                && member.only() instanceof Atom.Descriptor descriptor
                && descriptor.binding() == Atom.Binding.PROPERTY
                && plans.method(info, name, null) != null;
    }

    /** A {@link Field}, an {@link Item}, or the {@link Plans.Method} of a property. */
    private Object placeOf(ClassInfo info, String name) {
        if (info.itemNames().contains(name)) {
            return new Item(info.itemNames().indexOf(name));
        }
        ClassPlan plan = plans.of(info);
        int position = plan.positionOf(name);
        return position >= 0 ? plan.field(position) : Objects.requireNonNull(plans.method(info, name, null));
    }

    private Val read(Object place) {
        if (place instanceof Plans.Method(var _, var getter)) {
            Calls.Arguments self = new Calls.Arguments(List.of(object), List.of(type), List.of());
            return new Invocations(step).invoke(getter, Symbols.code(getter.function()), self, Finish.PLAIN);
        } else if (place instanceof Item(int index)) {
            Value tuple = step.boxing.word(object);
            out.require(step.code.compute(Opcode.LT, Value.i64(index), step.code.load(Layout.FIXED_LENGTH, tuple)));
            return new Val.Word(step.code.load(Layout.TUPLE_ITEMS.element(index), tuple));
        }
        Field field = (Field) place;
        Value raw = step.code.load(field, step.boxing.word(object));
        return field.type() == MirType.F64 ? new Val.Real(raw) : new Val.Word(raw);
    }

    Val store(String name) {
        return store(name, info -> !info.hasStoreHook(), () -> cached(Hot.STORE_ATTRIBUTE, name));
    }

    Val storePlainly(String name) {
        return store(name, _ -> true, step::generic);
    }

    private Val store(String name, Predicate<ClassInfo> isDirect, Supplier<Val> otherwise) {
        List<ClassInfo> classes =
                Instances.classesOf(type, info -> info.leadingFields().contains(name) && isDirect.test(info));
        List<Supplier<Val>> ways = new ArrayList<>();
        for (ClassInfo info : classes) {
            if (type.has(new Atom.Instance(info, true))) {
                ways.add(() -> add(plans.of(info), name));
            }
        }
        if (!classes.isEmpty()) {
            ways.add(() -> new Instances(step)
                    .dispatch(
                            new Instances(step).idOf(object),
                            type,
                            classes,
                            plan -> plan.positionOf(name) + 1,
                            info -> placeOf(info, name),
                            info -> write((Field) placeOf(info, name))));
        }
        return step.attempt(ways, coverAll(classes), otherwise);
    }

    /** Gives an unfinished instance its next field. */
    private Val add(ClassPlan plan, String name) {
        int position = plan.positionOf(name);
        out.require(out.equal(new Instances(step).idOf(object), Value.i64(plan.id(position))));
        Value instance = step.boxing.word(object);
        Emitter.Fresh fresh = out.path.fresh().get(instance);
        write(plan.field(position));
        step.code.store(Layout.SHAPE, instance, plan.shape(position + 1));
        if (fresh != null) {
            out.setFresh(instance, new Emitter.Fresh(plan, position + 1, fresh.since()));
        } else {
            // It may be one of the fresh instances under another name.
            out.path = new Emitter.Path(out.path.checkpoint(), Map.of());
        }
        return Val.NONE;
    }

    private Val write(Field field) {
        Value instance = step.boxing.word(object);
        step.code.store(
                field,
                instance,
                field.type() == MirType.F64
                        ? step.boxing.toReal(step.values.getLast()).raw()
                        : step.boxing.word(step.values.getLast()));
        Emitter.Fresh fresh = out.path.fresh().get(instance);
        // Going back to before an instance was made undoes whatever was done to it.
        if (fresh == null || !Objects.equals(fresh.since(), out.path.checkpoint())) {
            out.effect();
        }
        return Val.NONE;
    }

    /** The generic access, with the commonest hits of its cache inline. */
    private Val cached(Primitive access, String name) {
        List<Value> arguments = step.boxing.words(step.values);
        arguments.add(1, step.activation.image.load(step.code, Constant.of(name)));
        arguments.add(out.program.data.newCache());
        return new Val.Word(step.call(access, arguments.toArray(Value[]::new)));
    }
}
