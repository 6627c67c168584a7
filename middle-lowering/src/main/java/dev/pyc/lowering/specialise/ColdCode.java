package dev.pyc.lowering.specialise;

import dev.pyc.api.core.Block;
import dev.pyc.api.core.CoreFlow;
import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Terminator;
import dev.pyc.api.graph.Graph;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Specialisation;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The code that runs too few times to be worth specialising, and the places where it hands over to code that is. A loop
 * of a few rounds around the real work is cold too, so a failed guard costs one round of an inner loop and not of that.
 */
public final class ColdCode {
    private static final int MOST_COLD_RUNS = 128;

    private final Specialiser program;
    /** How many times each version is expected to run, by the busiest of its callers. */
    private final Map<Specialisation, Integer> runs = new LinkedHashMap<>();

    ColdCode(Specialiser program) {
        this.program = program;
    }

    void visit(Specialisation version, int times) {
        CoreFunction function = version.function();
        if (times <= runs.getOrDefault(version, 0)
                || (function.kind() != CoreFunction.Kind.FUNCTION && program.isLibrary(function))) {
            return;
        }
        runs.put(version, times);
        int[] counts = new int[function.blocks().size()];
        Arrays.fill(counts, times);
        for (Graph.Loop loop : program.flowOf(function).outermostLoops()) {
            int rounds = coldRounds(version, loop);
            loop.nodes().stream().forEach(block -> counts[block] = times * rounds);
        }
        hotLoops(version).forEach(loop -> loop.nodes().stream().forEach(block -> counts[block] = 0));
        for (int block = 0; block < counts.length; block++) {
            for (Specialisation.Invocation call :
                    counts[block] == 0 ? List.<Specialisation.Invocation>of() : callsIn(version, block)) {
                Specialisation target = call.target();
                if (target.isRecursive() || target.function().kind().suspends() || call.isCallback()) {
                    program.needEntry(target);
                } else {
                    visit(target, counts[block]);
                }
            }
        }
    }

    /** Those that have hot loops, by function. */
    Map<CoreFunction, List<Specialisation>> versions() {
        Map<CoreFunction, List<Specialisation>> versions = new LinkedHashMap<>();
        runs.keySet().stream()
                .filter(version -> !hotLoops(version).isEmpty())
                .forEach(version -> versions.computeIfAbsent(version.function(), _ -> new ArrayList<>())
                        .add(version));
        return versions;
    }

    List<Graph.Loop> hotLoops(Specialisation version) {
        CoreFlow flow = program.flowOf(version.function());
        return flow.outermostLoops().stream()
                .flatMap(loop -> coldRounds(version, loop) > 0 ? flow.loopsIn(loop).stream() : Stream.of(loop))
                .filter(loop -> version.reaches(loop.header()))
                .toList();
    }

    /** The rounds of an outermost loop if it is cold; otherwise 0. */
    private int coldRounds(Specialisation version, Graph.Loop loop) {
        int rounds = rounds(version, loop.header());
        return rounds > 0 && rounds * runs.getOrDefault(version, 1) <= MOST_COLD_RUNS && surroundsWork(version, loop)
                ? rounds
                : 0;
    }

    /** Of a loop over {@code range(n)} or a tuple, if that is known and small; otherwise 0. */
    public static int rounds(Specialisation version, int header) {
        Block block = version.function().block(header);
        Specialisation.Finding first = version.finding(header, 0);
        if (first == null) {
            return 0;
        } else if (block.ops().isEmpty()) {
            return block.terminator() instanceof Terminator.Next
                            && first.operands().getFirst().only() instanceof Atom.Tuple(var items)
                    ? items.size()
                    : 0;
        }
        return block.ops().getFirst() instanceof Op.Apply(var _, var _, Intrinsic test, var operands)
                        && test == Intrinsic.LT
                        && operands.getFirst() instanceof Local(int counter)
                        && version.function().locals().get(counter).isEmpty()
                        && block.ops().size() == 1
                        && first.operands().getLast().only() instanceof Atom.Int(int bits, BigInteger stop)
                        && stop != null
                        && bits <= Byte.SIZE
                ? stop.intValue()
                : 0;
    }

    private boolean surroundsWork(Specialisation version, Graph.Loop loop) {
        return !program.flowOf(version.function()).loopsIn(loop).isEmpty()
                || loop.nodes().stream()
                        .boxed()
                        .flatMap(block -> callsIn(version, block).stream())
                        .anyMatch(call -> call.target().isRecursive() || program.mayLoop(call.target()));
    }

    private static List<Specialisation.Invocation> callsIn(Specialisation version, int block) {
        return IntStream.rangeClosed(0, version.function().block(block).ops().size())
                .mapToObj(op -> version.finding(block, op))
                .filter(Objects::nonNull)
                .flatMap(finding -> finding.calls().stream())
                .toList();
    }
}
