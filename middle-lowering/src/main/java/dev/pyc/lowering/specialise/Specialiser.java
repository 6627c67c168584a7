package dev.pyc.lowering.specialise;

import dev.pyc.api.core.Block;
import dev.pyc.api.core.CoreFlow;
import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Terminator;
import dev.pyc.api.graph.Graph;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirData;
import dev.pyc.api.mir.MirFunction;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Specialisation;
import dev.pyc.api.types.TypedProgram;
import dev.pyc.lowering.abi.DataSection;
import dev.pyc.lowering.abi.ModuleImage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Decides what is specialised. {@link ColdCode} stays in the baseline, and hands over to specialised code at its
 * loops and at recursive functions; whatever those call is specialised whole, or inlined.
 */
public final class Specialiser {
    /** Ops to translate, after which no more is started: compile time must follow the hot code, not the program. */
    private static final int BUDGET = 20_000;

    private static final int LARGEST_FUNCTION = 4_000;
    private static final int LARGEST_INLINED = 60;
    private static final int DEEPEST_INLINING = 5;
    private static final int DEEPEST_RECURSIVE_INLINING = 3;
    private static final int LARGEST_UNROLLED_RECURSION = 100;
    private static final int MOST_OPS_WITH_INLINING = 1_500;

    final DataSection data;
    final Plans plans = new Plans();

    private final TypedProgram program;
    private final Map<String, ModuleImage> images = new HashMap<>();
    private final Map<CoreFunction, CoreFlow> flows = new HashMap<>();
    private final Map<Specialisation, Itinerary> itineraries = new HashMap<>();
    private final Map<Specialisation, Primitive> functions = new HashMap<>();
    private final Map<Specialisation, Value> generators = new HashMap<>();
    private final Map<CoreFunction, List<Specialisation>> entries = new LinkedHashMap<>();
    private final Map<Specialisation, Boolean> loops = new HashMap<>();
    private final Deque<Supplier<List<MirFunction>>> queue = new ArrayDeque<>();
    private final List<MirFunction> written = new ArrayList<>();
    private int spent;
    private int spentBefore;
    private int symbols;
    private int exitRegisters;

    public Specialiser(TypedProgram program, DataSection data) {
        this.program = program;
        this.data = data;
    }

    /** Writes the specialised code, and in {@code install} what makes the baseline use it. */
    public List<MirFunction> write(MirBuilder install) {
        ColdCode cold = new ColdCode(this);
        for (Specialisation root : program.roots()) {
            if (root.function().kind() == CoreFunction.Kind.MODULE) {
                cold.visit(root, 1);
            } else if (!isLibrary(root.function())) {
                needEntry(root);
            }
        }
        cold.versions()
                .forEach((function, versions) ->
                        queue.add(() -> new Entrances(this, function, versions).loops(cold, install)));
        while (!queue.isEmpty()) {
            startFunction();
            written.addAll(queue.poll().get());
        }
        entries.forEach((function, versions) -> written.addAll(new Entrances(this, function, versions).entry(install)));
        plans.define(data, install);
        data.define(Recipe.buffer(), MirData.Linkage.EXPORTED, List.of(new MirData.Zeros(exitRegisters + 1)));
        return written;
    }

    boolean isLibrary(CoreFunction function) {
        return program.core().module(function.module()).isLibrary();
    }

    boolean isWorthCompiling(Specialisation version) {
        CoreFunction.Kind kind = version.function().kind();
        return isRequested(version)
                || ((kind == CoreFunction.Kind.FUNCTION
                                || kind == CoreFunction.Kind.GENERATOR
                                || kind == CoreFunction.Kind.COROUTINE)
                        && spent < BUDGET
                        && sizeOf(version) <= LARGEST_FUNCTION);
    }

    boolean isWorthCompiling(Graph.Loop loop, Specialisation version) {
        return spent < BUDGET && version.reaches(loop.header()) && sizeOf(version, loop.nodes()) <= LARGEST_FUNCTION;
    }

    boolean shouldInline(Specialisation callee, Activation caller) {
        if (callee.isRecursive()) {
            int copies = (int) Math.pow((double) selfCalls(callee), caller.inlinedRecursion() + 1.0);
            return callee.equals(caller.version)
                    && callee.invocations().stream()
                            .allMatch(call -> call.target().equals(callee)
                                    || !call.target().isRecursive())
                    && caller.depth() < DEEPEST_RECURSIVE_INLINING
                    && sizeOf(callee) * copies <= LARGEST_UNROLLED_RECURSION;
        }
        return sizeOf(callee) <= LARGEST_INLINED
                && isBrief(callee)
                && caller.depth() < DEEPEST_INLINING
                && spent - spentBefore < MOST_OPS_WITH_INLINING;
    }

    /**
     * Whether the call itself may be much of a function's cost. It is not when the function loops around further calls;
     * inlining that would only take its caller back to the baseline along with it.
     */
    private boolean isBrief(Specialisation version) {
        return version.invocations().isEmpty() || !mayLoop(version);
    }

    boolean mayLoop(Specialisation version) {
        Boolean known = loops.get(version);
        if (known == null) {
            boolean hasLoop = flowOf(version.function()).outermostLoops().stream()
                    .anyMatch(loop -> version.reaches(loop.header()));
            known = hasLoop
                    || (!version.isRecursive()
                            && version.invocations().stream().anyMatch(call -> mayLoop(call.target())));
            loops.put(version, known);
        }
        return known;
    }

    private static long selfCalls(Specialisation version) {
        return version.invocations().stream()
                .filter(call -> call.target().equals(version))
                .count();
    }

    private static int sizeOf(Specialisation version) {
        return sizeOf(version, allBlocks(version));
    }

    private static int sizeOf(Specialisation version, BitSet blocks) {
        return blocks.stream()
                .filter(version::reaches)
                .map(block -> 1
                        + (int) version.function().block(block).ops().stream()
                                .filter(Specialiser::makesCode)
                                .count())
                .sum();
    }

    /** The items of an unpacked value are already in registers. */
    private static boolean makesCode(Op op) {
        return !(op instanceof Op.Apply apply && apply.intrinsic() == Intrinsic.ITEM);
    }

    private static BitSet allBlocks(Specialisation version) {
        BitSet all = new BitSet();
        all.set(0, version.function().blocks().size());
        return all;
    }

    /** Lets calls that go through the runtime reach this version. */
    void needEntry(Specialisation version) {
        if (isWorthCompiling(version)) {
            List<Specialisation> versions = entries.computeIfAbsent(version.function(), _ -> new ArrayList<>());
            if (!versions.contains(version)) {
                versions.add(version);
                request(version);
            }
        }
    }

    private boolean isRequested(Specialisation version) {
        return functions.containsKey(version) || generators.containsKey(version);
    }

    private void request(Specialisation version) {
        if (version.function().kind().suspends()) {
            generatorBody(version);
        } else {
            function(version);
        }
    }

    /** The specialised function, which is written later if it has not been yet. */
    Primitive function(Specialisation version) {
        Primitive known = functions.get(version);
        if (known == null) {
            Primitive declared = Bodies.declare(newSymbol(version.function(), "fast"), version);
            functions.put(version, declared);
            queue.add(() -> new Bodies(this, version).function(declared));
            // A caller that has gone back to the baseline still gets the fast callee.
            needEntry(version);
            return declared;
        }
        return known;
    }

    Value generatorBody(Specialisation version) {
        return generators.computeIfAbsent(version, _ -> {
            String symbol = newSymbol(version.function(), "fast");
            queue.add(() -> List.of(new Bodies(this, version).generator(symbol)));
            return new Value.Address(symbol);
        });
    }

    String newSymbol(CoreFunction function, String role) {
        return function + "." + role + symbols++;
    }

    /** Of a whole function; a generator is also entered after each yield. */
    Itinerary itineraryOf(Specialisation version) {
        return itineraries.computeIfAbsent(
                version,
                _ -> new Itinerary(version, flowOf(version.function()), allBlocks(version), startsOf(version)));
    }

    static List<Integer> startsOf(Specialisation version) {
        List<Integer> starts = new ArrayList<>(List.of(0));
        for (Block block : version.function().blocks()) {
            if (block.terminator() instanceof Terminator.Yield suspend && version.reaches(suspend.resume())) {
                starts.add(suspend.resume());
            }
        }
        return starts;
    }

    CoreFlow flowOf(CoreFunction function) {
        return flows.computeIfAbsent(function, CoreFlow::new);
    }

    ModuleImage imageOf(String module) {
        return images.computeIfAbsent(
                module, _ -> new ModuleImage(program.core().module(module)));
    }

    void spend() {
        spent++;
    }

    void needExitRegisters(int count) {
        exitRegisters = Math.max(exitRegisters, count);
    }

    /** Gives the next function its own allowance for inlining. */
    void startFunction() {
        spentBefore = spent;
    }

    /** Takes back what a discarded attempt at the present function has spent. */
    void startAgain() {
        spent = spentBefore;
    }
}
