package dev.pyc.llvm;

import dev.pyc.api.mir.Inst;
import dev.pyc.api.mir.MirData;
import dev.pyc.api.mir.MirFunction;
import dev.pyc.api.mir.MirUnit;
import dev.pyc.api.mir.Primitive;
import java.util.ArrayList;
import java.util.List;

/** Cuts a large unit of hot code into parts that LLVM can work on at the same time. Neighbours stay together. */
final class Partition {
    /** In instructions. Below this, a part costs more to set up than it saves. */
    private static final int SMALLEST_PART = 2_000;
    /** Not the number of cores, so that every machine makes the same executable. */
    private static final int MOST_PARTS = 4;

    private Partition() {}

    static List<MirUnit> of(MirUnit unit) {
        List<MirFunction> functions = unit.functions();
        int total = functions.stream().mapToInt(Partition::sizeOf).sum();
        int count = Math.min(MOST_PARTS, total / SMALLEST_PART);
        if (count < 2) {
            return List.of(unit);
        }
        List<MirUnit> parts = new ArrayList<>();
        for (int start = 0, end = 1, size = 0; end <= functions.size(); end++) {
            size += sizeOf(functions.get(end - 1));
            if (end == functions.size()
                    || (size > total / count && !reliesOn(functions.get(end), functions.get(end - 1)))) {
                parts.add(part(unit, functions.subList(start, end), parts.isEmpty()));
                start = end;
                size = 0;
            }
        }
        return parts;
    }

    private static int sizeOf(MirFunction function) {
        return function.blocks().stream().mapToInt(block -> block.body().size()).sum();
    }

    /** The effect of a call within the unit leaves out the callee's exits, so LLVM must not be told of it. */
    private static boolean reliesOn(MirFunction caller, MirFunction callee) {
        return caller.blocks().stream()
                .flatMap(block -> block.body().stream())
                .anyMatch(inst -> inst instanceof Inst.Call call
                        && call.callee().symbol().equals(callee.symbol())
                        && call.callee().effect() != Primitive.Effect.ANY);
    }

    private static MirUnit part(MirUnit unit, List<MirFunction> functions, boolean holdsData) {
        List<MirData> data = unit.data().stream()
                .filter(_ -> holdsData)
                .map(each -> new MirData(each.symbol(), MirData.Linkage.EXPORTED, each.items()))
                .toList();
        return unit.withContents(new MirUnit.Contents(
                data, functions, functions.stream().map(MirFunction::symbol).toList()));
    }
}
