package dev.pyc.api.mir;

import dev.pyc.api.mir.Value.Reg;
import java.util.List;

/**
 * A function, whose parameters are those of its first block. Only its own unit can name it.
 *
 * @param file the source file that its {@link Inst.Line}s refer to; empty if there is none
 */
public record MirFunction(String symbol, String file, List<MirType> results, List<MirBlock> blocks) {
    public MirBlock entry() {
        return blocks.getFirst();
    }

    public List<MirType> parameterTypes() {
        return entry().parameters().stream().map(Reg::type).toList();
    }

    public MirFunction withBlocks(List<MirBlock> newBlocks) {
        return new MirFunction(symbol, file, results, newBlocks);
    }

    /** One more than the highest register number. */
    public int registerCount() {
        int highest = -1;
        for (MirBlock block : blocks) {
            for (Reg parameter : block.parameters()) {
                highest = Math.max(highest, parameter.number());
            }
            for (Inst inst : block.body()) {
                for (Reg result : inst.results()) {
                    highest = Math.max(highest, result.number());
                }
            }
        }
        return highest + 1;
    }

    /** One more than the highest label. */
    public int labelCount() {
        int highest = -1;
        for (MirBlock block : blocks) {
            highest = Math.max(highest, block.label());
        }
        return highest + 1;
    }
}
