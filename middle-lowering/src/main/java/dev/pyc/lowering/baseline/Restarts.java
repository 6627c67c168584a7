package dev.pyc.lowering.baseline;

import dev.pyc.api.core.Constant;
import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.Op;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirFunction;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Transfer;
import dev.pyc.api.mir.Value;
import dev.pyc.lowering.abi.Rt;
import java.util.List;

/**
 * Machine code leaves copies of values on the stack, where the collector finds them. So that {@code del a; gc.collect()}
 * frees {@code a}, a body in a module that collects returns now and then, and is entered again on a wiped stack.
 */
final class Restarts {
    private Restarts() {}

    static boolean occurIn(CoreFunction function) {
        return function.blocks().stream().flatMap(block -> block.ops().stream()).anyMatch(op -> follow(op, function));
    }

    /** After {@code del}, since a callee may collect, and before a call of {@code collect}. */
    static boolean follow(Op op, CoreFunction function) {
        return switch (op) {
            case Op.Move move ->
                move.source() == Constant.Marker.ABSENT
                        && !function.locals().get(move.target().index()).isEmpty();
            case Op.StoreGlobal store -> store.value() == Constant.Marker.ABSENT;
            case Op.LoadMethod load -> load.name().equals("collect");
            case Op.LoadGlobal load -> load.name().equals("collect");
            default -> false;
        };
    }

    /** What stands in for a body that restarts. */
    static MirFunction driver(MirFunction body, String file) {
        MirBuilder code = new MirBuilder(List.of(MirType.WORD, MirType.I64));
        Value inner = new Value.Address(body.symbol());
        code.end(new Transfer.Return(
                List.of(code.call(Rt.RUN_RESTARTING, code.parameter(0), code.parameter(1), inner))));
        return code.finish(body.symbol() + ".driver", file, List.of(MirType.WORD));
    }
}
