package dev.pyc.lowering.specialise;

import dev.pyc.api.mir.Edge;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirBuilder.Label;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Transfer;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.ClassInfo;
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.Symbols;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** Tells the planned classes apart, by the ids of their instances' shapes. */
record Instances(Step step) {
    /** The classes of a type that have a plan and pass a test. */
    static List<ClassInfo> classesOf(Type type, Predicate<ClassInfo> test) {
        List<ClassInfo> classes = new ArrayList<>();
        for (Atom atom : type.atoms()) {
            if (atom instanceof Atom.Instance(var info, boolean _) && info.isPlannable() && test.test(info)) {
                classes.add(info);
            }
        }
        return classes;
    }

    /** Whether these classes are all that a type expects, apart from None, for which the op is an error. */
    static boolean coverAll(Type type, List<ClassInfo> classes) {
        return type.filter(atom -> !atom.equals(Atom.NONE)).atoms().size() == classes.size();
    }

    /** The id of a value's shape. */
    Value idOf(Val value) {
        Value object = step.boxing.toObject(value);
        Emitter.Fresh fresh = step.out.path.fresh().get(object);
        return fresh != null
                ? Value.i64(fresh.plan().id(fresh.fields()))
                : step.code.load(Layout.SHAPE_ID, step.code.load(Layout.SHAPE, object));
    }

    /** For a type of nothing but None and planned classes: requires such a value, and gives what is said of its kind. */
    Val noneOrDispatch(Val value, Type type, Val ifNone, Function<ClassInfo, Val> answer) {
        List<ClassInfo> classes = classesOf(type, _ -> true);
        List<Supplier<Val>> ways = new ArrayList<>();
        if (type.has(Atom.NONE)) {
            ways.add(() -> {
                step.out.require(step.out.equal(step.boxing.word(value), Symbols.NONE));
                return ifNone;
            });
        }
        if (!classes.isEmpty()) {
            ways.add(() -> dispatch(value, type, classes, answer, answer));
        }
        return step.out.attempt(ways, false);
    }

    /** Requires an instance of one of the classes, and writes one arm for all those that have the same key. */
    <K> Val dispatch(
            Val value, Type type, List<ClassInfo> classes, Function<ClassInfo, K> key, Function<ClassInfo, Val> arm) {
        return dispatch(idOf(value), type, classes, _ -> 0, key, arm);
    }

    /** @param fewestFields how many fields an unfinished instance must have */
    <K> Val dispatch(
            Value id,
            Type type,
            List<ClassInfo> classes,
            ToIntFunction<ClassPlan> fewestFields,
            Function<ClassInfo, K> key,
            Function<ClassInfo, Val> arm) {
        MirBuilder code = step.code;
        Map<Long, ClassInfo> owners = new LinkedHashMap<>();
        for (ClassInfo info : classes) {
            ClassPlan plan = step.out.program.plans.of(info);
            boolean mayBePartial = id instanceof Value.Imm || type.has(new Atom.Instance(info, true));
            for (int fields = mayBePartial ? fewestFields.applyAsInt(plan) : plan.fieldCount();
                    fields <= plan.fieldCount();
                    fields++) {
                owners.put(plan.id(fields), info);
            }
        }
        if (id instanceof Value.Imm known) {
            ClassInfo owner = owners.get(known.bits());
            return owner == null ? step.out.giveUp() : arm.apply(owner);
        } else if (classes.size() == 1) {
            long first = owners.keySet().iterator().next();
            step.out.require(
                    owners.size() == 1
                            ? step.out.equal(id, Value.i64(first))
                            : code.compute(
                                    Opcode.ULT,
                                    code.compute(Opcode.SUB, id, Value.i64(first)),
                                    Value.i64(owners.size())));
            return arm.apply(classes.getFirst());
        }
        Map<K, Label> labels = new LinkedHashMap<>();
        List<Supplier<Val>> arms = new ArrayList<>();
        List<Edge> targets = new ArrayList<>();
        for (ClassInfo owner : owners.values()) {
            targets.add(labels.computeIfAbsent(key.apply(owner), _ -> {
                        arms.add(() -> arm.apply(owner));
                        return code.label();
                    })
                    .with());
        }
        List<Label> starts = new ArrayList<>(labels.values());
        starts.add(code.label());
        arms.add(step.out::giveUp);
        targets.add(starts.getLast().with());
        code.end(new Transfer.Switch(id, List.copyOf(owners.keySet()), targets));
        return step.out.arms(starts, arms);
    }
}
