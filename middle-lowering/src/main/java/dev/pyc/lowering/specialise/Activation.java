package dev.pyc.lowering.specialise;

import dev.pyc.api.core.Block;
import dev.pyc.api.core.CoreFlow;
import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.Local;
import dev.pyc.api.mir.Inst;
import dev.pyc.api.mir.MirBuilder.Label;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Specialisation;
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.ModuleImage;
import dev.pyc.lowering.abi.ResumePoints;
import dev.pyc.lowering.abi.Rt;
import dev.pyc.lowering.abi.Symbols;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The translation of one function's blocks: the function that is being compiled, or one that is inlined into it. */
final class Activation {
    /** An op that is calling a Python function, with the locals as they were before it. */
    record Call(Activation activation, int block, int op, Val[] locals, Finish finish) {}

    /** The head of a cycle: its block, and the form of each local that is one of its parameters. */
    private record Head(Label label, Form[] forms) {}

    static final int NO_LINE = -1;

    final Emitter out;
    final Boundary boundary;
    final Specialisation version;
    final CoreFlow flow;
    final ResumePoints points;
    final ModuleImage image;
    final Value functionObject;
    final @Nullable Call caller;
    /** What an inlined function returns. */
    final Join results;

    Val[] locals;

    private final Itinerary itinerary;
    private final Map<Integer, Join> waiting = new HashMap<>();
    private final Map<Integer, Head> heads = new HashMap<>();
    private final Set<Integer> visited = new HashSet<>();
    private int line;

    Activation(
            Emitter out,
            Boundary boundary,
            Specialisation version,
            Itinerary itinerary,
            Value functionObject,
            @Nullable Call caller) {
        this.out = out;
        this.boundary = boundary;
        this.version = version;
        this.itinerary = itinerary;
        this.functionObject = functionObject;
        this.caller = caller;
        flow = out.program.flowOf(function());
        points = new ResumePoints(function());
        image = out.program.imageOf(function().module());
        results = new Join(out);
        locals = new Val[function().locals().size()];
    }

    CoreFunction function() {
        return version.function();
    }

    /** Notes the line that is being translated, and gives it with the inlined calls that lead to it. */
    Inst.Line moveToLine(int number) {
        line = number;
        if (caller == null) {
            return new Inst.Line(number);
        }
        Inst.Line outer = caller.activation().moveToLine(caller.activation().line);
        List<Inst.Line.Inlined> calls = new ArrayList<>(outer.inlined());
        calls.add(new Inst.Line.Inlined(
                function().toString(), image.module().source().path(), number));
        return new Inst.Line(outer.number(), calls);
    }

    int depth() {
        return caller == null ? 0 : 1 + caller.activation().depth();
    }

    /** How many of the inlined functions up to this one are recursive, and so count towards the recursion limit. */
    int inlinedRecursion() {
        return caller == null ? 0 : caller.activation().inlinedRecursion() + (version.isRecursive() ? 1 : 0);
    }

    void bind(List<Val> arguments) {
        for (int i = 0; i < locals.length; i++) {
            locals[i] = i < arguments.size() ? arguments.get(i) : Val.UNBOUND;
        }
    }

    /** Starts at the top, once the arguments are bound. */
    void start() {
        arrive(0, 0);
    }

    /** Starts at a block, with the locals in the baseline's frame. */
    void startInFrame(int block) {
        for (int i = 0; i < locals.length; i++) {
            locals[i] = new Val.InFrame(new Local(i));
        }
        out.path = Emitter.Path.START;
        arrive(block, block);
    }

    /** Whether the frame that the baseline would resume on already holds this value of a local. */
    boolean isInFrame(Local local, Val value) {
        boolean runsOnFrame = caller == null && !(boundary instanceof Boundary.Call);
        return runsOnFrame ? out.boxing.isInFrame(local, value) : value.equals(Val.UNBOUND);
    }

    void translate() {
        for (int stop : itinerary.stops()) {
            int block = itinerary.blockAt(stop);
            visited.add(stop);
            Join join = waiting.remove(stop);
            Val[] merged = join == null
                    ? null
                    : join.finish(local -> Form.of(typeAt(block, local)), values -> ensureCheckpoint(block, 0, values));
            if (merged != null && out.code.isReachable()) {
                locals = merged;
                Itinerary.Cycle cycle = itinerary.cycleAt(stop);
                if (cycle != null) {
                    openCycle(stop, block, cycle);
                }
                for (int op = 0; op <= function().block(block).ops().size() && out.code.isReachable(); op++) {
                    new Step(this, block, op).translate();
                }
            }
        }
    }

    private Type typeAt(int block, int local) {
        return version.typeAt(block, new Local(local));
    }

    private void openCycle(int stop, int block, Itinerary.Cycle cycle) {
        ensureCheckpoint(block, 0, locals);
        Form[] forms = new Form[locals.length];
        List<MirType> registers = new ArrayList<>();
        BitSet live = flow.liveIn(block);
        for (int i = live.nextSetBit(0); i >= 0; i = live.nextSetBit(i + 1)) {
            if (cycle.assigned().get(i)) {
                Form held = Form.of(locals[i]);
                boolean staysVirtual = (held instanceof Form.Unpacked || held == Form.Scalar.CHAR)
                        && itinerary.isLoopItem(block, new Local(i));
                forms[i] = staysVirtual ? held : Form.of(typeAt(block, i));
                registers.addAll(forms[i].registers());
            } else if (cycle.read().get(i)) {
                locals[i] = out.boxing.settle(new Integers(out).force(locals[i]), typeAt(block, i));
            }
        }
        Head head = new Head(out.code.label(registers), forms);
        heads.put(stop, head);
        List<Value> arguments = Join.split(out, locals, forms);
        out.code.add(new Inst.Checkpoint(Recipe.before(this, block, 0, locals)));
        out.code.jump(head.label().with(arguments));
        out.code.enter(head.label());
        locals = Join.assemble(locals, forms, head.label());
        out.path = Emitter.Path.START;
        if (!cycle.isBounded()) {
            poll(block);
        }
    }

    /** At the start of a block, leaves a signal that is waiting to the baseline. */
    void poll(int block) {
        ensureCheckpoint(block, 0, locals);
        out.guard(out.isUninterrupted());
    }

    /** Makes this point the checkpoint, unless an earlier one still holds. */
    void ensureCheckpoint(int block, int op, Val[] values) {
        if (out.path.checkpoint() == null) {
            Val[] snapshot = values.clone();
            out.setCheckpoint(new Checkpoint(() -> Recipe.before(this, block, op, snapshot)));
        }
    }

    /** Ends the present path with an edge between two blocks. */
    void goTo(int from, int to) {
        if (!out.code.isReachable()) {
            return;
        }
        int stop = itinerary.stop(from, to);
        Head head = heads.get(stop);
        if (head != null) {
            ensureCheckpoint(to, 0, locals);
            out.code.jump(head.label().with(Join.split(out, locals, head.forms())));
        } else if (itinerary.includes(to) && !visited.contains(stop)) {
            arrive(stop, to);
        } else if (version.reaches(to) || out.path.checkpoint() == null) {
            out.guard(Value.FALSE, () -> Recipe.before(this, to, 0, locals));
        } else {
            out.guard(Value.FALSE);
        }
    }

    private void arrive(int stop, int block) {
        Val[] values = locals.clone();
        BitSet live = flow.liveIn(block);
        for (int i = live.nextClearBit(0); i < values.length; i = live.nextClearBit(i + 1)) {
            values[i] = Val.UNBOUND;
        }
        waiting.computeIfAbsent(stop, _ -> new Join(out)).arrive(values);
    }

    /** Whether an exception in this block is caught here or by a function that this one is inlined into. */
    boolean catches(int block) {
        return function().block(block).hasHandler()
                || (caller != null && caller.activation().catches(caller.block()));
    }

    /** Ends the present path by passing the pending exception on. */
    void raise(int number, int line) {
        if (line != NO_LINE) {
            out.call(Rt.TRACE, Symbols.code(function()), Value.i64(line));
        }
        out.effect();
        Block block = function().block(number);
        if (block.hasHandler()) {
            goTo(number, block.handler());
        } else if (caller != null) {
            Activation outer = caller.activation();
            outer.raise(
                    caller.block(),
                    outer.function()
                            .block(caller.block())
                            .ops()
                            .get(caller.op())
                            .at()
                            .line());
        } else {
            boundary.unwind();
        }
    }
}
