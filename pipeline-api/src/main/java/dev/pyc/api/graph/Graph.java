package dev.pyc.api.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A control-flow graph over small integers, with its order, dominators and natural loops. */
public final class Graph {
    /** A header, and every node on a path from it back to it. */
    public record Loop(int header, BitSet nodes) {}

    private static final int UNREACHABLE = -1;

    private final int[][] successors;
    private final int[] order;
    private final int[] position;
    private final List<List<Integer>> predecessors = new ArrayList<>();
    private int @Nullable [] dominators;

    public Graph(int[][] successors, int entry) {
        this.successors = successors;
        position = new int[successors.length];
        Arrays.fill(position, UNREACHABLE);
        order = search(entry);
        for (int node = 0; node < successors.length; node++) {
            predecessors.add(new ArrayList<>(2));
        }
        for (int i = 0; i < order.length; i++) {
            position[order[i]] = i;
            for (int next : successors[order[i]]) {
                predecessors.get(next).add(order[i]);
            }
        }
    }

    /** Visits the last successor first, so that the first comes first in the reversed order. */
    private int[] search(int entry) {
        int[] finished = new int[successors.length];
        int next = finished.length;
        int[] visitedEdges = new int[successors.length];
        int[] stack = new int[successors.length];
        BitSet seen = new BitSet();
        int depth = 0;
        stack[depth++] = entry;
        seen.set(entry);
        while (depth > 0) {
            int node = stack[depth - 1];
            int left = successors[node].length - visitedEdges[node]++;
            if (left == 0) {
                finished[--next] = stack[--depth];
            } else if (!seen.get(successors[node][left - 1])) {
                seen.set(successors[node][left - 1]);
                stack[depth++] = successors[node][left - 1];
            }
        }
        return Arrays.copyOfRange(finished, next, finished.length);
    }

    /** The reachable nodes, each before its successors except along back edges. */
    public int[] reversePostorder() {
        return order.clone();
    }

    /** A reachable node's index in {@link #reversePostorder}. */
    public int position(int node) {
        return position[node];
    }

    public boolean isReachable(int node) {
        return position[node] != UNREACHABLE;
    }

    public List<Integer> predecessors(int node) {
        return predecessors.get(node);
    }

    /** The entry is its own. */
    public int immediateDominator(int node) {
        if (dominators == null) {
            dominators = findDominators();
        }
        return dominators[node];
    }

    public boolean dominates(int above, int node) {
        while (position[node] > position[above]) {
            node = immediateDominator(node);
        }
        return node == above;
    }

    /** Cooper, Harvey and Kennedy's iteration. */
    private int[] findDominators() {
        int[] found = new int[successors.length];
        Arrays.fill(found, UNREACHABLE);
        found[order[0]] = order[0];
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int i = 1; i < order.length; i++) {
                int common = UNREACHABLE;
                for (int before : predecessors(order[i])) {
                    if (found[before] != UNREACHABLE) {
                        common = common == UNREACHABLE ? before : meet(found, common, before);
                    }
                }
                changed |= found[order[i]] != common;
                found[order[i]] = common;
            }
        }
        return found;
    }

    private int meet(int[] found, int a, int b) {
        while (a != b) {
            if (position[a] > position[b]) {
                a = found[a];
            } else {
                b = found[b];
            }
        }
        return a;
    }

    /** The natural loops, each before those that it contains. */
    public List<Loop> loops() {
        List<Loop> loops = new ArrayList<>();
        for (int header : order) {
            Deque<Integer> pending = new ArrayDeque<>();
            for (int latch : predecessors(header)) {
                if (position[latch] >= position[header] && dominates(header, latch)) {
                    pending.add(latch);
                }
            }
            if (!pending.isEmpty()) {
                loops.add(new Loop(header, reaching(header, pending)));
            }
        }
        return loops;
    }

    private BitSet reaching(int header, Deque<Integer> pending) {
        BitSet nodes = new BitSet();
        nodes.set(header);
        while (!pending.isEmpty()) {
            int node = pending.pop();
            if (!nodes.get(node)) {
                nodes.set(node);
                pending.addAll(predecessors(node));
            }
        }
        return nodes;
    }
}
