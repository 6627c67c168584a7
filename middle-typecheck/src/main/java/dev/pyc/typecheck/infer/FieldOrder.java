package dev.pyc.typecheck.infer;

import dev.pyc.api.core.Block;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Terminator;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.PlainStore;
import dev.pyc.api.types.Specialisation.Finding;
import dev.pyc.api.types.Specialisation.Invocation;
import dev.pyc.api.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the attributes that a class's {@code __init__} gives every instance, in the same order on every path. */
final class FieldOrder {
    /** @param isClosed whether paths have disagreed about what follows the names */
    private record Prefix(List<String> names, boolean isClosed) {
        Prefix with(String name) {
            if (isClosed || names.contains(name)) {
                return this;
            }
            List<String> longer = new ArrayList<>(names);
            longer.add(name);
            return new Prefix(longer, false);
        }

        Prefix meet(@Nullable Prefix other) {
            if (other == null || other.equals(this)) {
                return this;
            }
            int common = 0;
            while (common < Math.min(names.size(), other.names.size())
                    && names.get(common).equals(other.names.get(common))) {
                common++;
            }
            return new Prefix(names.subList(0, common), true);
        }
    }

    private final ClassModel model;
    private final Atom unfinished;
    private final Set<Variant> entered = new HashSet<>();

    FieldOrder(ClassModel model) {
        this.model = model;
        unfinished = new Atom.Instance(model, true);
    }

    List<String> find() {
        Prefix common = null;
        for (Variant initialiser : model.initialisers) {
            Prefix found = through(initialiser, new Prefix(List.of(), false));
            common = found == null ? common : found.meet(common);
        }
        return common == null || !model.isOrdinary() ? List.of() : common.names();
    }

    /** What has been assigned when a variant returns; null if it never does. */
    private @Nullable Prefix through(Variant variant, Prefix start) {
        if (start.isClosed() || !entered.add(variant)) {
            return start;
        }
        Map<Integer, Prefix> entries = new HashMap<>(Map.of(0, start));
        Prefix returned = null;
        // The second round carries what loops assign back to their headers.
        for (int round = 0; round < 2; round++) {
            returned = null;
            for (int number : variant.flow.graph().reversePostorder()) {
                Prefix entry = entries.get(number);
                if (entry != null && variant.reaches(number)) {
                    Block block = variant.function().block(number);
                    Prefix exit = through(variant, number, entry);
                    block.successors().forEach(next -> entries.put(next, exit.meet(entries.get(next))));
                    returned = block.terminator() instanceof Terminator.Return ? exit.meet(returned) : returned;
                }
            }
        }
        entered.remove(variant);
        return returned;
    }

    private Prefix through(Variant variant, int block, Prefix start) {
        Prefix prefix = start;
        List<Op> ops = variant.function().block(block).ops();
        for (int i = 0; i < ops.size(); i++) {
            Finding finding = variant.finding(block, i);
            if (finding == null) {
                break;
            }
            List<Type> operands = finding.operands();
            if (ops.get(i) instanceof Op.StoreAttribute store && isUnfinished(operands.getFirst())) {
                prefix =
                        model.hasStoreHook() ? new Prefix(prefix.names(), true) : stored(prefix, store.name(), finding);
            } else if (PlainStore.nameIn(ops.get(i), operands) instanceof String name
                    && isUnfinished(operands.get(PlainStore.INSTANCE))) {
                prefix = stored(prefix, name, finding);
            }
            for (Invocation call : finding.calls()) {
                if (call.target().parameters().stream().anyMatch(this::isUnfinished) && isMethodOfClass(call)) {
                    Prefix after = through((Variant) call.target(), prefix);
                    prefix = after == null ? prefix : after;
                }
            }
        }
        return prefix;
    }

    /** A store that calls a property's setter adds no field itself. */
    private Prefix stored(Prefix prefix, String name, Finding finding) {
        Type member = model.member(name, null);
        boolean mayBeDescriptor =
                member != null && member.atoms().stream().anyMatch(atom -> Type.classNameOf(atom) == null);
        return !finding.calls().isEmpty()
                ? prefix
                : mayBeDescriptor ? new Prefix(prefix.names(), true) : prefix.with(name);
    }

    private boolean isUnfinished(Type type) {
        return type.has(unfinished);
    }

    /** A call that several classes share runs each one's own override. */
    private boolean isMethodOfClass(Invocation call) {
        String name = call.callee().function().name();
        return model.mro().stream().anyMatch(each -> each.ownMember(name) != null);
    }
}
