package dev.pyc.lowering.explain;

import dev.pyc.api.core.CoreFlow;
import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.types.Specialisation;
import dev.pyc.api.types.TypedProgram;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which sites may run many times: those in loops, and all of what recurses, is called back, or is called from one. */
final class Repetition {
    private final Map<CoreFunction, CoreFlow> flows = new HashMap<>();
    private final Set<Specialisation> repeated = new HashSet<>();

    Repetition(TypedProgram program, List<Site> sites) {
        for (Site site : sites) {
            for (Specialisation.Invocation call : site.finding().calls()) {
                if (repeats(site) || call.isCallback() || call.target().isRecursive()) {
                    add(call.target());
                }
            }
        }
        program.roots().stream()
                .filter(root -> root.function().kind() != CoreFunction.Kind.MODULE)
                .forEach(this::add);
    }

    private void add(Specialisation version) {
        if (repeated.add(version)) {
            Site.allOf(version).forEach(site -> site.finding().calls().forEach(call -> add(call.target())));
        }
    }

    boolean repeats(Site site) {
        return repeated.contains(site.version())
                || flows.computeIfAbsent(site.function(), CoreFlow::new).isInLoop(site.block());
    }
}
