package dev.pyc.lowering.abi;

import dev.pyc.api.core.Block;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Terminator;
import java.util.ArrayList;
import java.util.List;

/** Tells the runtime what each resume point of a generator means. {@code program.h} has the format. */
final class Suspensions {
    private Suspensions() {}

    static Constant of(CoreFunction function) {
        ResumePoints points = new ResumePoints(function);
        List<Constant> rows = new ArrayList<>();
        for (Block block : function.blocks()) {
            if (block.terminator() instanceof Terminator.Yield suspend) {
                rows.add(new Constant.Tuple(List.of(
                        Constant.of(points.before(suspend.resume(), 0)),
                        Constant.of(suspend.at().line()),
                        delegate(function, function.block(suspend.resume())),
                        Constant.of(function.block(suspend.resume()).hasHandler()))));
            }
        }
        return new Constant.Tuple(rows);
    }

    private static Constant delegate(CoreFunction function, Block resumed) {
        for (Op op : resumed.ops()) {
            if (op instanceof Op.Apply apply && apply.intrinsic() == Intrinsic.RECEIVE) {
                return Constant.NONE;
            } else if (op instanceof Op.Apply apply && apply.intrinsic() == Intrinsic.DELEGATE) {
                return Constant.of(((Local) apply.operands().getFirst()).index());
            }
        }
        return delegate(
                function, function.block(resumed.terminator().successors().getFirst()));
    }
}
