package dev.pyc.typecheck.infer;

import dev.pyc.api.core.CoreFlow;
import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.Local;
import dev.pyc.api.types.Specialisation;
import dev.pyc.api.types.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The state of the analysis of one function for one set of argument types. */
final class Variant implements Specialisation {
    final Definition definition;
    final CoreFlow flow;
    final Slot returned;
    final Slot yielded;
    /** The sites that call it, which decides whether it may grow with one of them. */
    final Set<Site> callers = new HashSet<>();

    private final Agenda agenda;
    private final int[] order;
    private final List<Type> parameters;
    private final Type[][] entries;
    private final Site[][] sites;
    /** By position in {@link #order}. */
    private final BitSet stale = new BitSet();

    private boolean isRecursive;

    Variant(Definition definition, CoreFlow flow, Agenda agenda) {
        this.definition = definition;
        this.flow = flow;
        this.agenda = agenda;
        CoreFunction function = definition.function();
        returned = new Slot(agenda);
        yielded = new Slot(agenda);
        order = flow.graph().reversePostorder();
        parameters = new ArrayList<>();
        function.signature().names().forEach(_ -> parameters.add(Type.NEVER));
        entries = new Type[function.blocks().size()][];
        sites = new Site[entries.length][];
    }

    void receive(List<Type> arguments) {
        Type[] locals = new Type[function().locals().size()];
        Arrays.fill(locals, Type.UNBOUND);
        for (int i = 0; i < parameters.size(); i++) {
            parameters.set(i, Lattice.join(parameters.get(i), arguments.get(i)));
            locals[i] = parameters.get(i);
        }
        flowInto(0, locals);
    }

    /** Joins the types of the live locals into those at the start of a block. */
    void flowInto(int block, Type[] locals) {
        boolean grew = !reaches(block);
        if (grew) {
            entries[block] = new Type[locals.length];
            Arrays.fill(entries[block], Type.NEVER);
        }
        BitSet live = flow.liveIn(block);
        for (int local = live.nextSetBit(0); local >= 0; local = live.nextSetBit(local + 1)) {
            Type old = entries[block][local];
            entries[block][local] = Lattice.join(old, locals[local]);
            grew |= !Lattice.isSame(old, entries[block][local]);
        }
        if (grew) {
            agenda.add(new Agenda.Task(this, block));
        }
    }

    Type[] localsAt(int block) {
        return entries[block].clone();
    }

    Site site(int block, int op) {
        if (sites[block] == null) {
            sites[block] = new Site[function().block(block).ops().size() + 1];
        }
        if (sites[block][op] == null) {
            sites[block][op] = new Site(this, block, agenda);
        }
        return sites[block][op];
    }

    boolean hasWork() {
        return !stale.isEmpty();
    }

    void markStale(int block) {
        stale.set(flow.graph().position(block));
    }

    /** The earliest block that needs interpreting. */
    int takeWork() {
        int position = stale.nextSetBit(0);
        stale.clear(position);
        return order[position];
    }

    @Override
    public List<Invocation> invocations() {
        List<Invocation> all = new ArrayList<>();
        allSites().forEach(site -> all.addAll(site.finding().calls()));
        return all;
    }

    void redirectCalls(UnaryOperator<Variant> change) {
        allSites().forEach(site -> site.redirectCalls(change));
    }

    private List<Site> allSites() {
        return Arrays.stream(sites)
                .filter(Objects::nonNull)
                .flatMap(Arrays::stream)
                .filter(Objects::nonNull)
                .toList();
    }

    void markRecursive() {
        isRecursive = true;
    }

    @Override
    public CoreFunction function() {
        return definition.function();
    }

    @Override
    public List<Type> parameters() {
        return parameters;
    }

    @Override
    public Type result() {
        return (function().kind().suspends() ? yielded : returned).type();
    }

    @Override
    public boolean isRecursive() {
        return isRecursive;
    }

    @Override
    public boolean reaches(int block) {
        return entries[block] != null;
    }

    @Override
    public Type typeAt(int block, Local local) {
        return entries[block][local.index()];
    }

    @Override
    public @Nullable Finding finding(int block, int op) {
        return sites[block] == null || sites[block][op] == null ? null : sites[block][op].finding();
    }
}
