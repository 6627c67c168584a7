package dev.pyc.lowering.explain;

import dev.pyc.api.core.CoreFlow;
import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import dev.pyc.api.core.Terminator;
import dev.pyc.api.graph.Graph;
import dev.pyc.api.source.Span;
import dev.pyc.api.types.Specialisation;
import dev.pyc.api.types.Specialisation.Finding;
import dev.pyc.api.types.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An op or terminator that one specialisation reaches, with what inference found there. */
record Site(Specialisation version, int block, int index, Finding finding) {
    static List<Site> allOf(Specialisation version) {
        List<Site> sites = new ArrayList<>();
        for (int block = 0; block < version.function().blocks().size(); block++) {
            for (int index = 0; index <= version.function().block(block).ops().size(); index++) {
                at(version, block, index).ifPresent(sites::add);
            }
        }
        return sites;
    }

    private static Optional<Site> at(Specialisation version, int block, int index) {
        return Optional.ofNullable(version.finding(block, index)).map(found -> new Site(version, block, index, found));
    }

    CoreFunction function() {
        return version.function();
    }

    /** Null for the terminator. */
    @Nullable
    Op op() {
        List<Op> ops = function().block(block).ops();
        return index < ops.size() ? ops.get(index) : null;
    }

    @Nullable
    Intrinsic intrinsic() {
        return op() instanceof Op.Apply apply ? apply.intrinsic() : null;
    }

    /** The terminator of its block. */
    Terminator terminator() {
        return function().block(block).terminator();
    }

    Span span() {
        Op op = op();
        return op != null ? op.at() : terminator().at();
    }

    List<Operand> operands() {
        Op op = op();
        return op != null ? op.operands() : terminator().operands();
    }

    List<Type> types() {
        return finding.operands();
    }

    boolean isOperator() {
        Intrinsic operator = intrinsic();
        return operator != null && (operator.isArithmetic() || operator.isComparison());
    }

    /** Whether it takes an item out of its first operand. */
    boolean readsItem() {
        return op() == null
                ? terminator() instanceof Terminator.Next
                : intrinsic() == Intrinsic.GET_ITEM || intrinsic() == Intrinsic.UNPACK;
    }

    /** The assignments of a local that can reach this site, nearest first. */
    List<Site> definitionsOf(Local local) {
        List<Site> found = new ArrayList<>();
        Graph graph = new CoreFlow(function()).graph();
        Deque<Integer> waiting = new ArrayDeque<>();
        if (!findLast(local, block, index - 1, found)) {
            waiting.addAll(graph.predecessors(block));
        }
        Set<Integer> seen = new HashSet<>();
        for (Integer next = waiting.poll(); next != null; next = waiting.poll()) {
            if (seen.add(next)
                    && !findLast(local, next, function().block(next).ops().size(), found)) {
                waiting.addAll(graph.predecessors(next));
            }
        }
        return found;
    }

    private boolean findLast(Local local, int inBlock, int from, List<Site> found) {
        for (int i = from; i >= 0; i--) {
            Optional<Site> assignment = at(version, inBlock, i).filter(site -> local.equals(site.target()));
            if (assignment.isPresent()) {
                return found.add(assignment.get());
            }
        }
        return false;
    }

    private @Nullable Local target() {
        Op op = op();
        return op != null ? op.target() : terminator() instanceof Terminator.Next next ? next.item() : null;
    }
}
