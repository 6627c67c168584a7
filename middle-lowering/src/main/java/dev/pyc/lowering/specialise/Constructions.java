package dev.pyc.lowering.specialise;

import dev.pyc.api.core.ArgumentBinding;
import dev.pyc.api.core.Signature;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.ClassInfo;
import dev.pyc.api.types.Closure;
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.Symbols;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Calls of a class that only allocate an instance and fill it in. */
record Constructions(Step step, Val callee, Calls.Arguments arguments) {
    /** The way to make an instance, if the callee is this class; null if that takes the runtime. */
    @Nullable
    Supplier<Val> of(ClassInfo info) {
        if (itemsFor(info) instanceof List<Val> items) {
            return () -> constructTuple(step.out.program.plans.of(info), items);
        }
        return isSimplyMade(info) ? () -> construct(info) : null;
    }

    private boolean isSimplyMade(ClassInfo info) {
        if (!info.isOrdinary()
                || info.member("__new__", null) != null
                || info.member("__del__", null) != null
                || info.hasMetaclass()) {
            return false;
        }
        Plans.Method initialiser = step.out.program.plans.method(info, "__init__", null);
        if (initialiser == null) {
            return arguments.values().isEmpty() && step.out.program.plans.lacks(info, "__init__");
        }
        return initialiser.binding() == Atom.Binding.METHOD
                && new Invocations(step).find(initialiser.closure(), info) != null;
    }

    private Val construct(ClassInfo info) {
        ClassPlan plan = step.out.program.plans.of(info);
        step.out.require(
                step.out.equal(step.boxing.word(callee), step.code.load(Layout.PLAN_INSTANTIABLE, plan.address)));
        Value instance = step.code.allocate(plan.instanceBytes());
        step.code.store(Layout.SHAPE, instance, plan.shape(0));
        step.out.setFresh(instance, new Emitter.Fresh(plan, 0, step.out.path.checkpoint()));
        Plans.Method initialiser = step.out.program.plans.method(info, "__init__", null);
        if (initialiser == null) {
            return new Val.Word(instance);
        }
        Closure closure = initialiser.closure();
        Calls.Arguments withSelf = arguments.after(new Val.Word(instance), Type.of(new Atom.Instance(info, true)));
        return new Invocations(step)
                .invoke(closure, Symbols.code(closure.function()), withSelf, new Finish.Construct(instance));
    }

    /** The arguments in the order of a named tuple's items; null unless it just takes one for each. */
    private @Nullable List<Val> itemsFor(ClassInfo info) {
        List<String> names = info.itemNames();
        int count = arguments.values().size();
        if (names.isEmpty()
                || count != names.size()
                || info.member("__new__", null) != null
                || info.member("__init__", null) != null) {
            return null;
        }
        ArgumentBinding binding = ArgumentBinding.of(Signature.of(names), count, arguments.keywords());
        return binding == null
                ? null
                : IntStream.range(0, count)
                        .mapToObj(i -> arguments.values().get(binding.source(i)))
                        .toList();
    }

    private Val constructTuple(ClassPlan plan, List<Val> items) {
        Value type = step.boxing.word(callee);
        step.out.require(step.out.equal(type, step.code.load(Layout.PLAN_INSTANTIABLE, plan.address)));
        Value tuple = step.boxing.newTuple(Layout.SHAPE, type, items);
        step.out.setFresh(tuple, new Emitter.Fresh(plan, 0, step.out.path.checkpoint()));
        return new Val.Word(tuple);
    }
}
