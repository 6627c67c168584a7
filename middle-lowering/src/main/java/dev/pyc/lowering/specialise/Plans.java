package dev.pyc.lowering.specialise;

import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.ClassInfo;
import dev.pyc.api.types.Closure;
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.DataSection;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.Symbols;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The plans of the classes that specialised code uses. Asking about a member makes the answer part of the plan. */
final class Plans {
    /** A function of a class, and what it receives first. */
    record Method(Atom.Binding binding, Closure closure) {}

    private final Map<ClassInfo, ClassPlan> plans = new LinkedHashMap<>();
    private int nextId = 1;

    /** The class must be {@link ClassInfo#isPlannable}. */
    ClassPlan of(ClassInfo info) {
        return plans.computeIfAbsent(info, _ -> {
            ClassPlan plan = new ClassPlan(info, nextId);
            nextId += plan.fieldCount() + 1;
            return plan;
        });
    }

    /** A class statement hands its plan to the class. A class that {@code namedtuple} makes finds its own by name. */
    void define(DataSection data, MirBuilder install) {
        List<Value> byName = new ArrayList<>();
        for (ClassPlan plan : plans.values()) {
            plan.define(data);
            if (plan.info.body().kind() == CoreFunction.Kind.CLASS
                    && plan.info.body().name().equals(plan.info.name())) {
                install.store(Layout.CODE_PLAN, Symbols.code(plan.info.body()), plan.address);
            } else {
                byName.addAll(List.of(data.text(plan.info.name()), plan.address));
            }
        }
        if (!byName.isEmpty()) {
            byName.add(Symbols.NULL);
            install.store(Layout.VARIABLE, new Value.Address("pyc_named_plans"), data.table(byName));
        }
    }

    /** The one function that a name finds in a class, after the class {@code after} if that is not null; else null. */
    @Nullable
    Method method(ClassInfo info, String name, @Nullable ClassInfo after) {
        Type member = info.isPlannable() && !info.fields().contains(name) ? info.member(name, after) : null;
        Method method = switch (member == null ? null : member.only()) {
            case Atom.Function(var closure) -> new Method(Atom.Binding.METHOD, closure);
            case Atom.Descriptor(var binding, var closure, var _) -> new Method(binding, closure);
            case null, default -> null;
        };
        if (method == null || !method.closure().isSingle() || (after != null && !after.isOrdinary())) {
            return null;
        } else if (method.binding() == Atom.Binding.PROPERTY && info.member("__getattr__", null) != null) {
            return null;
        }
        of(info).relyOn(new ClassPlan.Member(
                name,
                ClassPlan.Kind.valueOf(method.binding().name()),
                method.closure().function(),
                after == null ? null : of(after)));
        return method;
    }

    /** Whether one class can be counted on to descend from another. */
    boolean descends(ClassInfo info, ClassInfo ancestor) {
        boolean descends =
                info.isOrdinary() && ancestor.isOrdinary() && info.mro().contains(ancestor);
        if (descends) {
            of(info).relyOn(new ClassPlan.Member("", ClassPlan.Kind.ABSENT, null, of(ancestor)));
        }
        return descends;
    }

    /** What {@code isinstance} says of the instances of one ordinary class, asked about another. */
    boolean isSubclass(ClassInfo info, ClassInfo other) {
        if (descends(info, other)) {
            return true;
        }
        of(info).relyOn(new ClassPlan.Member("__class__", ClassPlan.Kind.UNRELATED, null, of(other)));
        return false;
    }

    /** Whether a class can be counted on to have none of these members. */
    boolean lacks(ClassInfo info, String... names) {
        for (String name : names) {
            if (!info.isOrdinary() || info.hasUnknownMembers() || info.member(name, null) != null) {
                return false;
            }
        }
        for (String name : names) {
            of(info).relyOn(new ClassPlan.Member(name, ClassPlan.Kind.ABSENT, null, null));
        }
        return true;
    }
}
