package dev.pyc.lowering.specialise;

import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.ClassInfo;
import dev.pyc.api.types.Closure;
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Symbols;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Operators, subscripts and calls whose first operand is an instance: direct calls of its special methods. */
record Overloads(Step step, Calls.Arguments operands) {
    Overloads(Step step) {
        this(step, Calls.Arguments.of(step, 0, List.of()));
    }

    private Plans plans() {
        return step.out.program.plans;
    }

    /** An op that is nothing but a call of one special method with its operands. */
    Val special(String name) {
        return special(name, Finish.PLAIN);
    }

    Val special(String name, Finish finish) {
        return dispatch(info -> plain(info, name), true, _ -> finish, () -> {});
    }

    /** A binary operator or a comparison. */
    Val operator(Intrinsic operator) {
        Type right = step.type(1);
        boolean isInstance = right.first(Atom.Instance.class) != null;
        boolean isExpected =
                isInstance ? right.atoms().size() == 1 && step.type(0).atoms().size() == 1 : !right.isOpen();
        if (isInstance && isExpected && !sameClass(step.type(0), right)) {
            return step.generic();
        }
        return dispatch(
                info -> methodFor(info, operator),
                isExpected,
                closure -> new Finish.Operator(operator, closure.function(), step.value(0), step.value(1)),
                () -> requireLeftGoesFirst(isInstance));
    }

    private static boolean sameClass(Type left, Type right) {
        return left.only() instanceof Atom.Instance a
                && right.only() instanceof Atom.Instance b
                && a.info().equals(b.info());
    }

    /** The right operand's method would come first if its class were a subclass of the left one's. */
    private void requireLeftGoesFirst(boolean isInstance) {
        Val right = step.value(1);
        if (isInstance) {
            Instances instances = new Instances(step);
            step.out.require(step.out.equal(instances.idOf(step.value(0)), instances.idOf(right)));
        } else if (right instanceof Val.Word(Value word)) {
            step.out.require(step.out.test(Hot.IS_BUILT_IN, word));
        }
    }

    private @Nullable Closure methodFor(ClassInfo info, Intrinsic operator) {
        Closure own = plain(info, operator.specialMethod());
        boolean fallsBack =
                own == null && operator != operator.plain() && plans().lacks(info, operator.specialMethod());
        return fallsBack ? plain(info, operator.plain().specialMethod()) : own;
    }

    private @Nullable Closure plain(ClassInfo info, String name) {
        Plans.Method method = plans().method(info, name, null);
        return method != null && method.binding() == Atom.Binding.METHOD ? method.closure() : null;
    }

    private Val dispatch(
            Function<ClassInfo, @Nullable Closure> methods,
            boolean mayCoverAll,
            Function<Closure, Finish> finish,
            Runnable requirements) {
        Type type = operands.types().getFirst();
        List<ClassInfo> classes = Instances.classesOf(type, info -> methods.apply(info) != null);
        Supplier<Val> direct = () -> {
            requirements.run();
            return new Instances(step).dispatch(operands.values().getFirst(), type, classes, methods, info -> {
                Closure method = Objects.requireNonNull(methods.apply(info));
                return new Invocations(step)
                        .invoke(method, Symbols.code(method.function()), operands, finish.apply(method));
            });
        };
        return step.attempt(
                classes.isEmpty() ? List.of() : List.of(direct),
                mayCoverAll && classes.size() == type.atoms().size());
    }
}
