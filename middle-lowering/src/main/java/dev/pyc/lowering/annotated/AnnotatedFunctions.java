package dev.pyc.lowering.annotated;

import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.CoreModule;
import dev.pyc.api.core.CoreProgram;
import dev.pyc.api.core.IntRule;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Signature;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirFunction;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.mir.Transfer;
import dev.pyc.api.mir.Value;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.Symbols;
import dev.pyc.lowering.abi.Tags;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where ints fit a register, {@code int} annotations are enough to compile simple functions to raw code, with no
 * inference. Annotations never change a value, so an entry sends any other argument to the baseline.
 */
public final class AnnotatedFunctions {
    private AnnotatedFunctions() {}

    /** Writes the functions and their entries, and in {@code install} what makes the baseline use them. */
    public static List<MirFunction> write(CoreProgram program, MirBuilder install) {
        List<MirFunction> written = new ArrayList<>();
        for (CoreModule module : program.modules().values()) {
            for (CoreFunction function : module.isLibrary() ? List.<CoreFunction>of() : module.functions()) {
                IntRule rule = takesOnlyInts(function) ? ruleOf(function) : null;
                if (rule != null) {
                    RegisterFunction.of(function, module.source().path(), rule).ifPresent(raw -> {
                        MirFunction entry = entry(raw, rule);
                        written.addAll(List.of(raw, entry));
                        install.store(Layout.CODE_ENTRY, Symbols.code(function), new Value.Address(entry.symbol()));
                    });
                }
            }
        }
        return written;
    }

    private static boolean takesOnlyInts(CoreFunction function) {
        Signature signature = function.signature();
        return function.kind() == CoreFunction.Kind.FUNCTION
                && !signature.hasVarargs()
                && !signature.hasVarKeywords()
                && signature.names().stream()
                        .allMatch(name -> "int".equals(signature.annotations().get(name)));
    }

    private static @Nullable IntRule ruleOf(CoreFunction function) {
        for (Op op : function.block(0).ops()) {
            if (op instanceof Op.Adjust adjust) {
                return adjust.rule();
            }
        }
        return null;
    }

    /** Stands in for {@code pyc_run_baseline}. */
    private static MirFunction entry(MirFunction raw, IntRule rule) {
        MirBuilder code = new MirBuilder(List.of(MirType.WORD, MirType.WORD));
        MirBuilder.Label baseline = code.label();
        List<Value> arguments = new ArrayList<>();
        for (int i = 0; i < raw.parameterTypes().size(); i++) {
            Value word = code.load(Layout.ARGUMENTS.element(i), code.parameter(1));
            Value register = rule.emit(code, Tags.untag(code, word));
            code.require(code.compute(Opcode.EQ, box(code, register), word), baseline.with());
            arguments.add(register);
        }
        Primitive callee = new Primitive(raw.symbol(), raw.parameterTypes(), raw.results(), Primitive.Effect.PURE);
        code.end(new Transfer.Return(
                List.of(box(code, code.call(callee, arguments).getFirst()))));
        code.enter(baseline);
        code.end(new Transfer.Return(List.of(code.call(Hot.RUN_BASELINE, code.parameter(0), code.parameter(1)))));
        return code.finish(raw.symbol() + ".entry", "", List.of(MirType.WORD));
    }

    private static Value box(MirBuilder code, Value register) {
        return code.call(Hot.BOX_INT, code.convert(Opcode.SEXT, register, MirType.I64));
    }
}
