package dev.pyc.typecheck.infer;

import dev.pyc.api.core.ArgumentBinding;
import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.Signature;
import dev.pyc.api.types.Specialisation.Invocation;
import dev.pyc.api.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Binds the arguments of a call of a Python function, and chooses the variant that the call goes to. */
final class Variants {
    /** Of one function. Past this, calls share the last one, whose types widen. */
    private static final int MOST_VARIANTS = 12;

    private static final int MOST_LIBRARY_VARIANTS = 64;

    private final Inference inference;
    private final Map<CoreFunction, Integer> counts = new HashMap<>();

    Variants(Inference inference) {
        this.inference = inference;
    }

    /** The variant that a call runs; null if the call cannot succeed, or its arguments are not made yet. */
    @Nullable
    Variant enter(Site site, Definition callee, Arguments arguments) {
        List<Type> parameters = bind(site, callee, arguments);
        if (parameters == null || parameters.contains(Type.NEVER)) {
            return null;
        }
        inference.spend(callee.variants.size() * (long) parameters.size());
        Variant variant = choose(site, callee, parameters);
        variant.callers.add(site);
        variant.receive(parameters);
        site.record(new Invocation(callee, variant, arguments.isCallback()));
        inference.analyse(variant);
        return variant;
    }

    private Variant choose(Site site, Definition callee, List<Type> parameters) {
        if (site.variant.definition.equals(callee)) {
            return site.variant;
        }
        for (Variant variant : callee.variants) {
            if (Lattice.areAlike(variant.parameters(), parameters)) {
                return variant;
            }
        }
        for (Variant variant : callee.variants) {
            // The arguments of its only outside caller have grown.
            if (variant.callers.contains(site)
                    && variant.callers.stream().allMatch(each -> each.equals(site) || each.variant.equals(variant))) {
                return variant;
            }
        }
        boolean isLibrary = inference.program.module(callee.function().module()).isLibrary();
        int count = counts.merge(callee.function(), 1, Integer::sum);
        return count > (isLibrary ? MOST_LIBRARY_VARIANTS : MOST_VARIANTS) && !callee.variants.isEmpty()
                ? callee.variants.getLast()
                : inference.newVariant(callee, parameters);
    }

    private static @Nullable List<Type> bind(Site site, Definition callee, Arguments arguments) {
        Signature signature = callee.function().signature();
        List<String> keywords = new ArrayList<>();
        List<Type> types = new ArrayList<>(arguments.types().subList(0, arguments.positional()));
        Type surplusKeywords = Type.NEVER;
        for (int i = 0; i < arguments.keywords().size(); i++) {
            Type type = arguments.types().get(arguments.positional() + i);
            if (signature.names().contains(arguments.keywords().get(i))) {
                keywords.add(arguments.keywords().get(i));
                types.add(type);
            } else {
                surplusKeywords = Lattice.join(surplusKeywords, type);
            }
        }
        ArgumentBinding binding = ArgumentBinding.of(signature, types.size(), keywords);
        if (binding == null) {
            return null;
        }
        Type more = arguments.more() == null ? Type.NEVER : arguments.more();
        List<Type> parameters = new ArrayList<>();
        for (int i = 0; i < binding.named(); i++) {
            Slot fallback = callee.defaults.get(i);
            parameters.add(
                    binding.source(i) != ArgumentBinding.DEFAULT
                            ? types.get(binding.source(i))
                            : Lattice.join(more, fallback == null ? Type.NEVER : fallback.read()));
        }
        if (signature.hasVarargs()) {
            List<Type> surplus = List.copyOf(binding.surplus(signature, types));
            parameters.add(
                    arguments.more() == null
                            ? site.tuple(surplus)
                            : site.container("tuple", Lattice.join(Lattice.joinAll(surplus), more)));
        }
        if (signature.hasVarKeywords()) {
            Type values = Lattice.join(surplusKeywords, more);
            parameters.add(site.container("**", "dict", List.of(Type.STR, values)));
        }
        return parameters;
    }
}
