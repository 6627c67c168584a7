package dev.pyc.typecheck.infer;

import dev.pyc.api.types.Atom;
import dev.pyc.api.types.ClassInfo;
import dev.pyc.api.types.PlainStore;
import dev.pyc.api.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Getting and setting attributes, and calling methods. */
final class Attributes {
    private final Inference inference;
    /** What is stored under each name on objects of unknown class, and so may be in any field of that name. */
    private final Map<String, Slot> strays = new HashMap<>();
    /** The classes that define a method of each name. */
    private final Map<String, Slot> definers = new HashMap<>();

    Attributes(Inference inference) {
        this.inference = inference;
    }

    private Slot slot(Map<String, Slot> slots, String name) {
        return slots.computeIfAbsent(name, _ -> new Slot(inference.agenda));
    }

    void defineMember(ClassModel model, String name, Type value) {
        model.memberSlot(name).add(value);
        if (value.only() instanceof Atom.Function
                && !inference.program.module(model.body().module()).isLibrary()) {
            slot(definers, name).add(Type.of(new Atom.Instance(model, false)));
        }
    }

    Type load(Site site, Type object, String name) {
        Type result = Type.NEVER;
        for (Atom atom : object.atoms()) {
            result = Lattice.join(result, load(site, atom, name));
        }
        return result;
    }

    private Type load(Site site, Atom object, String name) {
        return switch (object) {
            case Atom.Instance instance -> loadFromInstance(site, instance, name);
            case Atom.ClassObject(var info) ->
                bind(site, object, info, ClassModel.of(info).lookUp(name, null));
            case Atom.Super(var after, var receiver) ->
                bind(
                        site,
                        receiver,
                        classOf(receiver),
                        ClassModel.of(classOf(receiver)).lookUp(name, after));
            case Atom.ModuleObject(String module) -> inference.modules.attribute(site, module, name);
            case Atom.Named(String owner) -> inference.natives.named(site, owner + "." + name);
            case Atom.Descriptor _ -> Type.of(new Atom.Bound(object, new Atom.Named("property." + name)));
            case Atom.Special.UNBOUND, Atom.Special.DONE -> Type.NEVER;
            default -> object.equals(Atom.NONE) ? Type.NEVER : inference.natives.attribute(site, object, name);
        };
    }

    private Type loadFromInstance(Site site, Atom.Instance instance, String name) {
        ClassModel model = ClassModel.of(instance.info());
        if (name.equals("__class__")) {
            return Type.of(new Atom.ClassObject(model));
        }
        if (model.recordFields().contains(name)) {
            model.fieldSlot(name).expose();
            return model.fieldSlot(name).read();
        } else if (name.equals("_replace") && !model.recordFields().isEmpty()) {
            return Type.of(new Atom.ClassObject(model));
        }
        Type member = model.lookUp(name, null);
        Slot field = model.fieldSlot(name);
        if (member == null
                && model.contents() instanceof Atom.Container contents
                && inference.natives.knows(contents.className() + "." + name)) {
            return inference.natives.attribute(site, contents, name);
        } else if (member == null
                && !model.isOrdinary()
                && field.read().isNever()
                && model.nativeBase() instanceof String base
                && inference.natives.knows(base + "." + name)) {
            return Type.of(new Atom.Bound(instance, new Atom.Named(base + "." + name)));
        } else if (member == null) {
            field.expose();
        } else if (field.read().isNever() || isProperty(member)) {
            return bind(site, instance, model, member);
        }
        Type stray = slot(strays, name).read();
        if (!field.read().isNever()) {
            field.add(stray);
        }
        return member == null ? field.read() : Lattice.join(field.read(), bind(site, instance, model, member));
    }

    /** Whether every instance of a type has to find the name among its own attributes. */
    static boolean isField(Type object, String name) {
        return object.first(Atom.Instance.class) != null
                && object.atoms().stream()
                        .allMatch(atom -> atom.equals(Atom.NONE)
                                || (atom instanceof Atom.Instance(var info, boolean _)
                                        && !info.hasUnknownMembers()
                                        && ClassModel.of(info).lookUp(name, null) == null));
    }

    private static boolean isProperty(Type member) {
        return member.only() instanceof Atom.Descriptor(var binding, var _, var _) && binding == Atom.Binding.PROPERTY;
    }

    private static ClassInfo classOf(Atom receiver) {
        return receiver instanceof Atom.Instance instance ? instance.info() : ((Atom.ClassObject) receiver).info();
    }

    /** What a member of a class turns into when it is reached through an instance or through the class. */
    private Type bind(Site site, Atom receiver, ClassInfo owner, @Nullable Type member) {
        if (member == null) {
            return Type.ANY;
        }
        boolean isInstance = receiver instanceof Atom.Instance;
        Type result = Type.NEVER;
        for (Atom atom : member.atoms()) {
            Type bound = switch (atom) {
                case Atom.Function _ when isInstance -> Type.of(new Atom.Bound(receiver, atom));
                case Atom.Container(String name, var _)
                when isInstance && name.equals(Calls.WRAPPER) -> Type.of(new Atom.Bound(receiver, atom));
                case Atom.Descriptor(var binding, var closure, var _) -> {
                    Atom function = new Atom.Function(closure);
                    yield switch (binding) {
                        case STATIC, METHOD -> Type.of(function);
                        case CLASS -> Type.of(new Atom.Bound(new Atom.ClassObject(owner), function));
                        case PROPERTY ->
                            isInstance
                                    ? inference.calls.call(site, function, Arguments.direct(Type.of(receiver)))
                                    : Type.of(atom);
                    };
                }
                case Atom.Instance(var info, boolean _) when info.member("__get__", null) != null -> Type.ANY;
                // The metaclass of a foreign base, such as Enum's, may have replaced it.
                default -> owner.isOrdinary() || atom instanceof Atom.Function ? Type.of(atom) : Type.ANY;
            };
            result = Lattice.join(result, bound);
        }
        return result;
    }

    Type store(Site site, Type object, String name, Type value) {
        Type stored = value;
        for (Atom atom : object.atoms()) {
            if (atom instanceof Atom.Instance instance && defines(instance, PlainStore.METHOD)) {
                callSpecial(site, instance, PlainStore.METHOD, Arguments.callback(Type.STR, value));
                stored = Lattice.with(value, Atom.Special.ANY);
            }
        }
        return storePlainly(site, object, name, stored);
    }

    /** Past any {@code __setattr__}. */
    Type storePlainly(Site site, Type object, String name, Type value) {
        for (Atom atom : object.atoms()) {
            switch (atom) {
                case Atom.Instance(var info, boolean _) -> {
                    Type member = ClassModel.of(info).lookUp(name, null);
                    if (member != null
                            && member.only() instanceof Atom.Descriptor(var _, var _, var setter)
                            && setter != null) {
                        inference.calls.call(site, new Atom.Function(setter), Arguments.callback(Type.of(atom), value));
                    } else {
                        ClassModel.of(info).fieldSlot(name).store(value);
                    }
                }
                case Atom.ClassObject(var info) ->
                    ClassModel.of(info).memberSlot(name).store(value);
                case Atom.ModuleObject(String module) ->
                    inference.modules.global(module, name).add(value);
                case Atom.Special.ANY -> slot(strays, name).store(value);
                default -> {}
            }
        }
        return Type.NONE;
    }

    /** {@code receiver.name(...)}; the receiver is the first argument. */
    Type callMethod(Site site, String name, Arguments arguments) {
        Type receivers = arguments.types().getFirst();
        Arguments rest = arguments.withoutFirst();
        if (receivers.has(Atom.Special.ANY)) {
            callEach(site, load(site, slot(definers, name).read(), name), rest.asCallback());
        }
        return callEach(site, load(site, receivers, name), rest);
    }

    /** Calls each method once, with all the receivers that share it. */
    private Type callEach(Site site, Type callees, Arguments arguments) {
        Map<Atom, Type> receivers = new LinkedHashMap<>();
        List<Atom> others = new ArrayList<>();
        for (Atom callee : callees.atoms()) {
            if (callee instanceof Atom.Bound(var receiver, Atom.Function function)) {
                receivers.merge(function, Type.of(receiver), Lattice::join);
            } else {
                others.add(callee);
            }
        }
        Type result = inference.calls.call(site, new Type(others), arguments);
        for (Map.Entry<Atom, Type> method : receivers.entrySet()) {
            result = Lattice.join(
                    result, inference.calls.call(site, method.getKey(), arguments.after(method.getValue())));
        }
        return result;
    }

    boolean defines(Atom.Instance instance, String name) {
        return ClassModel.of(instance.info()).lookUp(name, null) != null;
    }

    /** Calls a special method; an instance that has none gives nothing. */
    Type callSpecial(Site site, Atom.Instance instance, String name, Arguments arguments) {
        Type method = ClassModel.of(instance.info()).lookUp(name, null);
        if (method == null && ClassModel.of(instance.info()).contents() instanceof Atom.Container contents) {
            Type[] operands = arguments.types().toArray(Type[]::new);
            Type known = name.equals("__iter__")
                    ? site.container(
                            "iterator", Slot.of(contents.places().getFirst()).read())
                    : inference.natives.operator(site, contents, name, operands);
            return known != null && !arguments.types().contains(Type.of(Atom.SLICE)) ? known : Type.ANY;
        } else if (method == null) {
            return instance.info().hasUnknownMembers() ? Type.ANY : Type.NEVER;
        }
        return inference
                .calls
                .call(site, method, arguments.after(instance))
                .filter(atom -> !atom.equals(new Atom.Named("NotImplemented")));
    }
}
