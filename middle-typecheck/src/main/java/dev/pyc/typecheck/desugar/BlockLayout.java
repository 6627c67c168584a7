package dev.pyc.typecheck.desugar;

import dev.pyc.api.core.Block;
import dev.pyc.api.core.Terminator;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Skips empty blocks, drops unreachable ones, merges straight chains, and numbers the rest in source order. */
final class BlockLayout {
    private final List<Label> labels;

    /** How many edges lead to each label from reachable code; 0 once it has been merged into another. */
    private final int[] entries;

    private final int[] numbers;

    private BlockLayout(List<Label> labels) {
        this.labels = labels;
        this.entries = new int[labels.size()];
        this.numbers = new int[labels.size()];
    }

    /** {@code labels} is in the order of ids, and {@code layout} in that of the source; both start with the entry. */
    static List<Block> tidy(List<Label> labels, List<Label> layout) {
        BlockLayout blocks = new BlockLayout(labels);
        blocks.countEntries();
        for (Label label : layout) {
            blocks.mergeChain(label);
        }
        return blocks.number(layout);
    }

    /** Where a jump to a label really leads. An empty endless loop leads to itself. */
    private Label destination(int id) {
        Label label = labels.get(id);
        for (int hops = 0; label.ops.isEmpty() && label.terminator instanceof Terminator.Jump jump; hops++) {
            Label next = labels.get(jump.target());
            if (hops == labels.size()) {
                label.terminator = new Terminator.Jump(label.id);
            }
            if (next == label || hops == labels.size()) {
                break;
            }
            label = next;
        }
        return label;
    }

    private void countEntries() {
        Deque<Label> work = new ArrayDeque<>();
        reach(labels.getFirst(), work);
        while (!work.isEmpty()) {
            Label label = work.pop();
            for (int successor : label.terminator.successors()) {
                numbers[successor] = destination(successor).id;
                reach(labels.get(numbers[successor]), work);
            }
            label.terminator = renumbered(label.terminator);
            if (label.handler != null) {
                reach(label.handler, work);
            }
        }
    }

    private void reach(Label label, Deque<Label> work) {
        if (entries[label.id]++ == 0) {
            work.push(label);
        }
    }

    private void mergeChain(Label label) {
        while (entries[label.id] > 0 && label.terminator instanceof Terminator.Jump jump) {
            Label next = labels.get(jump.target());
            if (entries[next.id] != 1 || next.handler != label.handler) {
                return;
            }
            label.ops.addAll(next.ops);
            label.terminator = next.terminator;
            entries[next.id] = 0;
        }
    }

    private List<Block> number(List<Label> layout) {
        List<Label> kept = new ArrayList<>();
        for (Label label : layout) {
            if (entries[label.id] > 0) {
                numbers[label.id] = kept.size();
                kept.add(label);
            }
        }
        List<Block> blocks = new ArrayList<>(kept.size());
        for (Label label : kept) {
            int handler = label.handler == null ? Block.NO_HANDLER : numbers[label.handler.id];
            blocks.add(new Block(label.ops, renumbered(label.terminator), handler));
        }
        return blocks;
    }

    private Terminator renumbered(Terminator terminator) {
        return switch (terminator) {
            case Terminator.Jump t -> new Terminator.Jump(numbers[t.target()]);
            case Terminator.Branch t ->
                new Terminator.Branch(t.at(), t.condition(), numbers[t.ifTrue()], numbers[t.ifFalse()]);
            case Terminator.Next t ->
                new Terminator.Next(t.at(), t.item(), t.source(), t.cursor(), numbers[t.body()], numbers[t.done()]);
            case Terminator.Yield t -> new Terminator.Yield(t.at(), t.value(), numbers[t.resume()]);
            case Terminator.Return _, Terminator.Unreachable _ -> terminator;
        };
    }
}
