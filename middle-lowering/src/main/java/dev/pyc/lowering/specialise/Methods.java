package dev.pyc.lowering.specialise;

import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.ClassInfo;
import dev.pyc.api.types.NativeTable;
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.ModuleImage;
import dev.pyc.lowering.abi.Symbols;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Method calls, in their two halves: the lookup tests the receiver, and the call then goes straight to the target. */
final class Methods {
    /** The built-in classes whose type objects the runtime exports. */
    static final Set<String> EXPORTED = Set.of(
            "list",
            "dict",
            "set",
            "str",
            "bytearray",
            "deque",
            "defaultdict",
            "tuple",
            "bytes",
            "frozenset",
            "generator");

    private final Step step;
    private final Emitter out;
    private final Plans plans;

    Methods(Step step) {
        this.step = step;
        out = step.out;
        plans = out.program.plans;
    }

    Val load(String name) {
        Type type = step.type(0).filter(atom -> !atom.equals(Atom.NONE));
        ModuleImage module = new Globals(step).moduleWith(name);
        if (module != null) {
            return new Globals(step).attribute(module, name);
        } else if (step.resultType().first(Atom.Method.class) == null) {
            return new Attributes(step).load(name);
        } else if (step.type(0).has(Atom.NONE) && step.activation.catches(step.number)) {
            return step.generic();
        }
        Val found = switch (type.only()) {
            case Atom.ClassObject(var info) -> fromClass(info, name);
            case Atom.Super(var after, Atom.Instance(var info, boolean _)) -> fromSuper(after, info, name);
            case Atom atom when EXPORTED.contains(String.valueOf(Type.classNameOf(atom))) -> fromBuiltin(atom, name);
            case Atom.Int _
            when step.value(0) instanceof Val.Int ->
                hasEntry("int." + name) ? new Val.Method(name, Symbols.type("int")) : null;
            case null, default -> fromInstance(type, name);
        };
        return found != null ? found : step.generic();
    }

    private @Nullable Val fromBuiltin(Atom receiver, String name) {
        String className = Objects.requireNonNull(Type.classNameOf(receiver));
        if (!hasEntry(className + "." + name)) {
            return null;
        }
        if (!(step.value(0) instanceof Val.Char && className.equals("str"))) {
            step.boxing.toExact(step.value(0), className);
        }
        return new Val.Method(name, Symbols.type(className));
    }

    private static boolean hasEntry(String method) {
        return NativeTable.standard().rows(method).stream().anyMatch(row -> row.entry() != null);
    }

    private @Nullable Val fromInstance(Type type, String name) {
        List<ClassInfo> classes = receivers(type, name);
        if (classes.isEmpty() || !Instances.coverAll(type, classes)) {
            return null;
        }
        Instances instances = new Instances(step);
        Value id = instances.idOf(step.value(0));
        instances.dispatch(id, type, classes, _ -> 0, _ -> true, _ -> Val.NONE);
        return new Val.Method(name, id);
    }

    /** The classes of a type for which a name is a plain or static method. */
    private List<ClassInfo> receivers(Type type, String name) {
        return Instances.classesOf(type, info -> {
            Plans.Method method = plans.method(info, name, null);
            return method != null
                    && (method.binding() == Atom.Binding.METHOD || method.binding() == Atom.Binding.STATIC);
        });
    }

    private @Nullable Val fromClass(ClassInfo info, String name) {
        Plans.Method method = plans.method(info, name, null);
        if (method == null || method.binding() == Atom.Binding.PROPERTY) {
            return null;
        }
        requireClass(step.word(0), info);
        Value.Address function = Symbols.code(method.closure().function());
        return new Val.Word(method.binding() == Atom.Binding.CLASS ? function.plus(Layout.UNBOUND_METHOD) : function);
    }

    private void requireClass(Value word, ClassInfo info) {
        out.guard(out.equal(word, step.code.load(Layout.PLAN_TYPE, plans.of(info).address)));
    }

    private @Nullable Val fromSuper(ClassInfo after, ClassInfo info, String name) {
        Plans.Method method = step.value(0) instanceof Val.Super ? plans.method(info, name, after) : null;
        if (method == null
                || method.binding() != Atom.Binding.METHOD
                || !(step.value(0) instanceof Val.Super(var cls, var receiver))) {
            return null;
        }
        requireClass(cls, after);
        Instances instances = new Instances(step);
        Value id = instances.idOf(new Val.Word(receiver));
        instances.dispatch(id, Type.of(new Atom.Instance(info, true)), List.of(info), _ -> 0, _ -> true, _ -> Val.NONE);
        return new Val.Inherited(method.closure(), receiver);
    }

    Val call(List<String> keywords) {
        Invocations invocations = new Invocations(step);
        Calls.Arguments withReceiver = Calls.Arguments.of(step, 1, keywords);
        Calls.Arguments without = Calls.Arguments.of(step, 2, keywords);
        Type receiver = step.type(1);
        return switch (step.value(0)) {
            case Val.Method(String name, Value owner)
            when owner.type() == MirType.WORD -> {
                Atom atom = receiver.filter(each -> !each.equals(Atom.NONE)).only();
                String className = atom == null ? null : Type.classNameOf(atom);
                boolean isAsLookedUp = className != null && owner.equals(Symbols.type(className));
                Val result = isAsLookedUp ? new Builtins(step, withReceiver).method(className + "." + name) : null;
                yield result != null ? result : step.generic();
            }
            case Val.Method(String name, Value id) -> {
                List<ClassInfo> classes = receivers(receiver, name);
                yield classes.isEmpty()
                        ? step.generic()
                        : new Instances(step)
                                .dispatch(id, receiver, classes, _ -> 0, info -> methodOf(info, name), info -> {
                                    Plans.Method method = methodOf(info, name);
                                    Calls.Arguments arguments =
                                            method.binding() == Atom.Binding.METHOD ? withReceiver : without;
                                    return invocations.invoke(
                                            method.closure(),
                                            Symbols.code(method.closure().function()),
                                            arguments,
                                            Finish.PLAIN);
                                });
            }
            case Val.Inherited(var closure, Value self) ->
                invocations.invoke(
                        closure,
                        Symbols.code(closure.function()),
                        without.after(new Val.Word(self), Type.ANY),
                        Finish.PLAIN);
            case Val.Word(Value word) -> callFound(word, withReceiver, without);
            default -> step.generic();
        };
    }

    private Plans.Method methodOf(ClassInfo info, String name) {
        return Objects.requireNonNull(plans.method(info, name, null));
    }

    /** The lookup gave a word: a function of a class, an attribute of a module or an instance, or anything at all. */
    private Val callFound(Value word, Calls.Arguments withReceiver, Calls.Arguments without) {
        Invocations invocations = new Invocations(step);
        if (word instanceof Value.Address(String symbol, long offset)
                && step.calls().size() == 1) {
            var closure = step.calls().getFirst().callee();
            if (Symbols.code(closure.function()).symbol().equals(symbol)) {
                return invocations.invoke(
                        closure, Symbols.code(closure.function()), offset == 0 ? without : withReceiver, Finish.PLAIN);
            }
        }
        if (step.type(0).first(Atom.Method.class) == null) {
            out.guard(out.equal(step.code.compute(Opcode.AND, word, Value.word(Layout.UNBOUND_METHOD)), Value.word(0)));
            return new Calls(step).call(new Val.Word(word), step.type(0), without);
        }
        return step.generic();
    }
}
