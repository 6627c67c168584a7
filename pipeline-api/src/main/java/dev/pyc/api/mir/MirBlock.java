package dev.pyc.api.mir;

import dev.pyc.api.mir.Value.Reg;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Straight-line code. An <i>exit</i>, the target of a guard, reads only its own registers and returns. */
public record MirBlock(int label, List<Reg> parameters, List<Inst> body, Transfer transfer) {
    public MirBlock withBody(List<Inst> newBody) {
        return new MirBlock(label, parameters, newBody, transfer);
    }

    /** The same block with each operand changed. */
    public MirBlock map(UnaryOperator<Value> change) {
        List<Inst> changed = new ArrayList<>(body.size());
        for (Inst inst : body) {
            changed.add(inst.map(change));
        }
        return new MirBlock(label, parameters, changed, transfer.map(change));
    }

    /** The edges of its guards and checkpoints. */
    public List<Edge> exits() {
        List<Edge> exits = new ArrayList<>();
        for (Inst inst : body) {
            if (inst instanceof Inst.Guard guard) {
                exits.add(guard.exit());
            } else if (inst instanceof Inst.Checkpoint checkpoint) {
                exits.add(checkpoint.exit());
            }
        }
        return exits;
    }
}
