package dev.pyc.typecheck.infer;

import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What calling each kind of value gives, and what becomes of values that are handed to unseen code. */
final class Calls {
    /** The class of {@code natives.txt} that stands for a cached function. */
    static final String WRAPPER = "wrapper";

    /** What the runtime calls on the instances that it keeps in heaps, sorted lists, dicts and sets. */
    private static final List<String> COMPARISONS = List.of("__lt__", "__gt__", "__eq__");

    private final Inference inference;
    private final Set<Atom> exposed = new HashSet<>();

    Calls(Inference inference) {
        this.inference = inference;
    }

    Type call(Site site, Type callee, Arguments arguments) {
        Type result = Type.NEVER;
        for (Atom atom : callee.atoms()) {
            result = Lattice.join(result, call(site, atom, arguments));
        }
        return result;
    }

    Type call(Site site, Atom callee, Arguments arguments) {
        inference.spend(1);
        return switch (callee) {
            case Atom.Function(var closure) ->
                resultOf(site, inference.variants.enter(site, Definition.of(closure), arguments));
            case Atom.Bound(var receiver, Atom.Named(String name)) ->
                inference.natives.callMethod(site, receiver, name, arguments);
            case Atom.Bound(var receiver, var function) ->
                call(site, function, arguments.after(receiver).asCallback());
            case Atom.ClassObject(var info) -> instantiate(site, ClassModel.of(info), arguments);
            case Atom.Instance instance ->
                inference.attributes.callSpecial(site, instance, "__call__", arguments.asCallback());
            case Atom.Named(String name) -> inference.natives.call(site, name, arguments);
            case Atom.Container(String name, var places)
            when name.equals(WRAPPER) -> call(site, Slot.of(places.getFirst()).read(), arguments.asCallback());
            case Atom.Special.ANY -> unknown(site, arguments);
            default -> Type.NEVER;
        };
    }

    private static Type resultOf(Site site, @Nullable Variant variant) {
        if (variant == null) {
            return Type.NEVER;
        }
        CoreFunction.Kind kind = variant.function().kind();
        if (kind == CoreFunction.Kind.GENERATOR) {
            return site.container("generator", variant.yielded.read());
        }
        return kind.suspends() ? Type.ANY : variant.returned.read();
    }

    private Type instantiate(Site site, ClassModel model, Arguments arguments) {
        Type made = Type.of(new Atom.Instance(model, false));
        Type creator = model.lookUp("__new__", null);
        if (creator != null) {
            call(site, creator, arguments.after(new Atom.ClassObject(model)).asCallback());
        }
        Type initialiser = model.lookUp("__init__", null);
        if (model.contents() instanceof Atom.Container contents) {
            // An __init__ of its own may hand any argument on to the container's.
            arguments
                    .types()
                    .forEach(type -> inference.items.addTo(Type.of(contents), inference.items.element(site, type)));
        }
        if (!model.recordFields().isEmpty()) {
            fillRecord(model, arguments);
        } else if (initialiser != null && initialiser.only() instanceof Atom.Function(var closure)) {
            Variant variant = inference.variants.enter(
                    site, Definition.of(closure), arguments.after(new Atom.Instance(model, true)));
            if (variant != null) {
                model.initialisers.add(variant);
            }
        } else if (initialiser != null || model.hasUnknownMembers()) {
            arguments.types().forEach(type -> expose(site, type));
        }
        if (exposed.add(made.atoms().getFirst())) {
            COMPARISONS.forEach(
                    name -> callFromRuntime(site, model.lookUp(name, null), Arguments.callback(made, made)));
            callFromRuntime(site, model.lookUp("__hash__", null), Arguments.callback(made));
        }
        return made;
    }

    /** Gives the items of a named tuple the arguments of a call, or their defaults. */
    static void fillRecord(ClassModel model, Arguments arguments) {
        List<String> names = model.recordFields();
        for (int i = 0; i < names.size(); i++) {
            int keyword = arguments.keywords().indexOf(names.get(i));
            int source = keyword >= 0 ? arguments.positional() + keyword : i < arguments.positional() ? i : -1;
            Type fallback = arguments.more() != null ? arguments.more() : model.lookUp(names.get(i), null);
            Type item = source >= 0 ? arguments.types().get(source) : fallback;
            model.fieldSlot(names.get(i)).store(item != null ? item : Type.NEVER);
        }
    }

    /** {@code callee(*positional, **keywords)}. */
    Type spread(Site site, Type callee, Type positional, Type keywords) {
        Type named = keywords.is(Atom.Special.UNBOUND) ? Type.NEVER : inference.items.get(site, keywords, Type.STR);
        if (positional.only() instanceof Atom.Tuple(var items)) {
            return call(site, callee, new Arguments(items, List.of(), named.isNever() ? null : named, true));
        }
        Type more = Lattice.join(inference.items.element(site, positional), named);
        return call(site, callee, new Arguments(List.of(), List.of(), Lattice.forget(more), true));
    }

    /** Raising a class calls it. */
    Type raise(Site site, Type exception) {
        call(site, exception.filter(Atom.ClassObject.class::isInstance), Arguments.callback());
        return Type.NEVER;
    }

    /** A call of something unseen. If it is given just a class, it is taken for a decorator that returns the class. */
    Type unknown(Site site, Arguments arguments) {
        arguments.types().forEach(type -> expose(site, type));
        boolean isDecorator = arguments.types().size() == 1
                && arguments.types().getFirst().only() instanceof Atom.ClassObject
                && site.variant.function().kind() == CoreFunction.Kind.MODULE;
        return isDecorator ? arguments.types().getFirst() : Type.ANY;
    }

    /** Unseen code may call the functions that it gets, and fill the containers. */
    void expose(Site site, Type type) {
        for (Atom atom : type.atoms()) {
            switch (atom) {
                case Atom.Function _, Atom.Bound _ -> {
                    if (exposed.add(atom)) {
                        callFromRuntime(site, Type.of(atom), Arguments.unknown());
                    }
                }
                case Atom.ClassObject(var info) -> ClassModel.of(info).expose();
                case Atom.Tuple(var items) -> items.forEach(item -> expose(site, item));
                case Atom.Container(var _, var places) ->
                    places.forEach(place -> Slot.of(place).expose());
                default -> {}
            }
        }
    }

    /** Analyses calls that may come at any time, and so belong to no op. */
    void callFromRuntime(Site site, @Nullable Type callee, Arguments arguments) {
        if (callee != null) {
            Site elsewhere = new Site(site.variant, site.block, inference.agenda);
            call(elsewhere, callee, arguments);
            elsewhere.finish(List.of(), Type.ANY);
            elsewhere.finding().calls().forEach(call -> inference.roots.add((Variant) call.target()));
        }
    }
}
