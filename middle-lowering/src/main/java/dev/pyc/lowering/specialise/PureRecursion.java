package dev.pyc.lowering.specialise;

import dev.pyc.api.mir.Field;
import dev.pyc.api.mir.FlowGraph;
import dev.pyc.api.mir.Inst;
import dev.pyc.api.mir.MirFunction;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Specialisation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/**
 * A recursive function that only reads. Its calls of itself leave what is known about memory intact, and once it has
 * been inlined into itself, a call that repeats an earlier one takes that one's result.
 */
final class PureRecursion {
    /** A parameter or a constant, plus a constant. */
    private record Offset(Value base, long amount) {}

    private static final int MOST_REMEMBERED = 32;
    private static final Field IS_KNOWN = new Field("remembered", MirType.I64, 0, Field.Stability.MUTABLE);

    final Specialisation version;
    final Primitive self;
    /** How many of its calls are under way, which the runtime's count leaves out. */
    final Value depth;

    private final Emitter out;
    private final Map<Value, Offset> offsets = new HashMap<>();
    private final List<List<Offset>> calls = new ArrayList<>();
    private final Value memory;

    PureRecursion(Emitter out, Specialisation version, Primitive self) {
        this.out = out;
        this.version = version;
        this.self = self;
        depth = out.code.parameter(self.parameters().size() - 1);
        for (int i = 0; i < self.parameters().size(); i++) {
            offsets.put(out.code.parameter(i), new Offset(out.code.parameter(i), 0));
        }
        memory = out.code.scratch(2 * MOST_REMEMBERED);
        for (int i = 0; i < MOST_REMEMBERED; i++) {
            out.code.store(IS_KNOWN.element(i), memory, Value.i64(0));
        }
    }

    /** Whether it is worth writing a version this way, to see if it turns out to be pure. */
    static boolean mayApply(Specialisation version) {
        return version.isRecursive()
                && Set.of(Form.Scalar.INT, Form.Scalar.REAL, Form.Scalar.BOOL, Form.Scalar.WIDE)
                        .contains(Form.of(version.result()))
                && version.invocations().stream()
                        .allMatch(call ->
                                call.target().equals(version) || !call.target().isRecursive());
    }

    /** The signature of the pure form of a function, which takes its depth last. */
    static Primitive declare(Primitive plain) {
        List<MirType> parameters = new ArrayList<>(plain.parameters());
        parameters.add(MirType.I64);
        return new Primitive(plain.symbol() + ".pure", parameters, plain.results(), Primitive.Effect.READS);
    }

    /** Whether the finished function changes nothing, unless it takes an exit. */
    boolean holdsFor(MirFunction function) {
        return FlowGraph.of(function).ordered().stream()
                .flatMap(block -> block.body().stream())
                .allMatch(inst -> switch (inst) {
                    case Inst.Store store -> store.base().equals(memory);
                    case Inst.Call call -> call.callee().isRemovable();
                    case Inst.Scratch scratch -> scratch.result().equals(memory);
                    default -> true;
                });
    }

    /** Notes that a register is another plus a constant. */
    void noteSum(Value sum, Value operand, long amount) {
        if (offsets.get(operand) instanceof Offset(Value base, long before)) {
            offsets.put(sum, new Offset(base, before + amount));
        }
    }

    /** Makes a call with these arguments, unless one with the same has been made on the way here. */
    Val share(List<Value> arguments, Supplier<Val> call) {
        List<Offset> key = arguments.stream()
                .map(each -> each instanceof Value.Reg ? offsets.get(each) : new Offset(each, 0))
                .filter(Objects::nonNull)
                .toList();
        Form form = Form.of(version.result());
        MirType type = form.registers().getFirst();
        if (!calls.contains(key)
                && key.size() == arguments.size()
                && calls.size() < MOST_REMEMBERED
                && type.bits() == Long.SIZE) {
            calls.add(key);
        }
        int slot = key.size() == arguments.size() ? calls.indexOf(key) : -1;
        if (slot < 0) {
            return call.get();
        }
        Field result = new Field(IS_KNOWN.region(), type, 0, IS_KNOWN.stability()).element(MOST_REMEMBERED + slot);
        return out.choose(
                out.differ(out.code.load(IS_KNOWN.element(slot), memory), Value.i64(0)),
                false,
                () -> form.assemble(List.of(out.code.load(result, memory)).iterator()),
                () -> {
                    Val made = call.get();
                    out.code.store(result, memory, out.boxing.split(made, form).getFirst());
                    out.code.store(IS_KNOWN.element(slot), memory, Value.i64(1));
                    return made;
                });
    }
}
