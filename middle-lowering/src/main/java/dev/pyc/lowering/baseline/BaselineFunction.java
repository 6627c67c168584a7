package dev.pyc.lowering.baseline;

import dev.pyc.api.core.Block;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.CoreFlow;
import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import dev.pyc.api.core.Terminator;
import dev.pyc.api.mir.Edge;
import dev.pyc.api.mir.Inst;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirBuilder.Label;
import dev.pyc.api.mir.MirFunction;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Transfer;
import dev.pyc.api.mir.Value;
import dev.pyc.api.source.Span;
import dev.pyc.lowering.abi.DataSection;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.ModuleImage;
import dev.pyc.lowering.abi.ResumePoints;
import dev.pyc.lowering.abi.Rt;
import dev.pyc.lowering.abi.Symbols;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The generic code of one function, {@code body(frame, resume)}. It keeps every local in the frame and nothing in
 * registers between ops, so it can be entered at any op: by a generator, or by specialised code that has given up.
 */
final class BaselineFunction {
    private record Failure(int line, int handler) {}

    private static final int NO_LINE = -1;

    private final CoreFunction function;
    private final CoreFlow flow;
    private final ModuleImage image;
    private final ResumePoints points;
    private final MirBuilder code = new MirBuilder(List.of(MirType.WORD, MirType.I64));
    private final Value frame = code.parameter(0);
    private final DataSection data;
    private final boolean restarts;
    private final Label dispatch = code.label(MirType.I64);
    private final Label unwind = code.label();
    private final List<Label> resumeLabels = new ArrayList<>();
    private final Map<Integer, Label> loopEntries = new HashMap<>();
    private final Map<Failure, Label> failures = new HashMap<>();

    BaselineFunction(CoreFunction function, ModuleImage image, DataSection data, boolean restarts) {
        this.restarts = restarts;
        this.function = function;
        this.image = image;
        this.data = data;
        flow = new CoreFlow(function);
        points = new ResumePoints(function);
        for (int point = 0; point < points.count(); point++) {
            resumeLabels.add(code.label());
        }
    }

    MirFunction lower() {
        code.add(new Inst.Line(function.at().line()));
        Value resume = code.parameter(1);
        code.branch(code.compute(Opcode.EQ, resume, Value.i64(0)), resumeAt(0, 0), dispatch.with(resume), false);
        emitDispatch();
        if (!function.kind().suspends()) {
            flow.enterableLoops().forEach(loop -> emitLoopEntry(loop.header()));
        }
        for (int block = 0; block < function.blocks().size(); block++) {
            emitBlock(block);
        }
        return code.finish(
                function + "." + function.index(), image.module().source().path(), List.of(MirType.WORD));
    }

    private void emitDispatch() {
        List<Long> cases = new ArrayList<>();
        List<Edge> targets = new ArrayList<>();
        for (Label label : resumeLabels) {
            cases.add((long) cases.size());
            targets.add(label.with());
        }
        targets.add(unwind.with());
        code.moveTo(dispatch);
        code.end(new Transfer.Switch(dispatch.parameter(0), cases, targets));
        code.moveTo(unwind);
        code.end(new Transfer.Return(List.of(Symbols.NULL)));
    }

    /** Before each round of an outer loop, specialised code may take over, and says where to go on. */
    private void emitLoopEntry(int header) {
        Label entry = code.label();
        loopEntries.put(header, entry);
        code.moveTo(entry);
        Value loops = code.load(Layout.CODE_LOOPS, Symbols.code(function));
        code.require(code.compute(Opcode.NE, loops, Symbols.NULL), resumeAt(header, 0));
        code.jump(dispatch.with(code.call(Rt.ENTER_LOOP, frame, Value.i64(points.before(header, 0)))));
    }

    private void emitBlock(int number) {
        Block block = function.block(number);
        code.moveTo(resumeLabels.get(points.before(number, 0)));
        if (flow.isLoopHeader(number)) {
            poll(block);
        }
        for (int i = 0; i < block.ops().size(); i++) {
            Op op = block.ops().get(i);
            int next = points.before(number, i + 1);
            if (restarts && Restarts.follow(op, function)) {
                emit(op, block, code.label());
                code.end(new Transfer.Return(List.of(code.call(Rt.RESTART_AT, Value.i64(next)))));
                code.moveTo(resumeLabels.get(next));
            } else {
                emit(op, block, resumeLabels.get(next));
            }
        }
        emit(block.terminator(), block);
    }

    private void poll(Block block) {
        Label quiet = code.label();
        Value signalled = code.load(Layout.INTERRUPTED, Symbols.INTERRUPTED);
        code.require(code.compute(Opcode.NE, signalled, Value.i64(0)), quiet.with());
        Span at = block.ops().isEmpty()
                ? block.terminator().at()
                : block.ops().getFirst().at();
        code.branch(isBound(code.call(Rt.POLL)), quiet.with(), failure(at.line(), block), true);
        code.moveTo(quiet);
    }

    private void emit(Op op, Block block, Label next) {
        code.add(new Inst.Line(op.at().line()));
        Value running = op instanceof Op.LoadClosure ? code.load(Layout.FRAME_FUNCTION, frame) : Symbols.NULL;
        Value result = new GenericOps(code, image, data, this::read, running).emit(op);
        Local target = op.target();
        if (!GenericOps.mayRaise(op)) {
            if (target != null) {
                write(target, result);
            }
            code.jump(next.with());
        } else {
            boolean isReraise =
                    op instanceof Op.Apply apply && apply.intrinsic().isReraise();
            Edge failure = failure(isReraise ? NO_LINE : op.at().line(), block);
            if (target != null) {
                // Only a handler could see that the target was overwritten.
                if (block.hasHandler()) {
                    code.require(isBound(result), failure);
                }
                write(target, result);
            }
            code.branch(
                    target != null && block.hasHandler() ? Value.TRUE : isBound(result), next.with(), failure, true);
        }
        code.moveTo(next);
    }

    private void emit(Terminator terminator, Block block) {
        if (!terminator.at().isNone()) {
            code.add(new Inst.Line(terminator.at().line()));
        }
        switch (terminator) {
            case Terminator.Jump jump -> code.jump(enter(jump.target()));
            case Terminator.Branch branch -> branch(branch, block);
            case Terminator.Next next -> next(next, block);
            case Terminator.Return result -> code.end(new Transfer.Return(List.of(read(result.value()))));
            case Terminator.Yield suspend -> {
                code.store(Layout.FRAME_STATE, frame, Value.i64(points.before(suspend.resume(), 0)));
                code.end(new Transfer.Return(List.of(read(suspend.value()))));
            }
            case Terminator.Unreachable _ -> code.end(new Transfer.Unreachable());
        }
    }

    private void branch(Terminator.Branch branch, Block block) {
        Value condition = read(branch.condition());
        code.require(code.compute(Opcode.NE, condition, Symbols.TRUE), enter(branch.ifTrue()));
        code.require(code.compute(Opcode.NE, condition, Symbols.FALSE), enter(branch.ifFalse()));
        Value truth = code.call(Rt.TRUTH, condition);
        Value zero = new Value.Imm(MirType.I32, 0);
        code.require(code.compute(Opcode.LE, zero, truth), failure(branch.at().line(), block));
        code.branch(code.compute(Opcode.NE, truth, zero), enter(branch.ifTrue()), enter(branch.ifFalse()), false);
    }

    private void next(Terminator.Next next, Block block) {
        Value cursor = code.compute(
                Opcode.ADD, frame, Value.word(Layout.local(next.cursor()).offset()));
        Value item = code.call(Rt.STEP, read(next.source()), cursor);
        code.require(isBound(item), failure(next.at().line(), block));
        code.require(code.compute(Opcode.NE, item, Symbols.DONE), enter(next.done()));
        write(next.item(), item);
        code.jump(enter(next.body()));
    }

    /** Adds the line to the traceback, and goes to the block's handler. */
    private Edge failure(int line, Block block) {
        Edge onward = block.hasHandler() ? resumeAt(block.handler(), 0) : unwind.with();
        if (line == NO_LINE) {
            return onward;
        }
        return failures.computeIfAbsent(new Failure(line, block.handler()), _ -> {
                    Label here = code.position();
                    Label label = code.label();
                    code.moveTo(label);
                    code.call(Rt.TRACE, Symbols.code(function), Value.i64(line));
                    code.jump(onward);
                    code.moveTo(here);
                    return label;
                })
                .with();
    }

    private Edge enter(int block) {
        Label entry = loopEntries.get(block);
        return entry != null ? entry.with() : resumeAt(block, 0);
    }

    private Edge resumeAt(int block, int op) {
        return resumeLabels.get(points.before(block, op)).with();
    }

    private Value isBound(Value value) {
        return code.compute(Opcode.NE, value, Symbols.NULL);
    }

    private Value read(Operand operand) {
        return switch (operand) {
            case Local local -> code.load(Layout.local(local), frame);
            case Constant constant -> image.load(code, constant);
        };
    }

    private void write(Local local, Value value) {
        code.store(Layout.local(local), frame, value);
    }
}
