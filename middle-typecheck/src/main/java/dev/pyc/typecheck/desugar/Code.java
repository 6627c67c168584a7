package dev.pyc.typecheck.desugar;

import dev.pyc.api.core.Block;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import dev.pyc.api.core.Terminator;
import dev.pyc.api.source.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The blocks and locals of one function while they are being written. */
final class Code {
    static final Constant.Marker ABSENT = Constant.Marker.ABSENT;

    /** Up to this many locals, every temporary is new. Beyond it they are reused, so that frames stay small. */
    private static final int ROOMY_FRAME = 48;

    private final List<Label> labels = new ArrayList<>();
    private final List<Label> layout = new ArrayList<>();
    private final List<String> locals = new ArrayList<>();
    private final BitSet variables = new BitSet();
    private final List<Local> busyTemporaries = new ArrayList<>();
    private final List<Local> freeTemporaries = new ArrayList<>();
    private final List<Local> issuedTemporaries = new ArrayList<>();
    private Region region = Region.FUNCTION;
    private Label current;
    private Span at;

    Code(Span at) {
        this.at = at;
        this.current = label();
        layout.add(current);
    }

    /** The position that new ops get. */
    Span at() {
        return at;
    }

    /** Returns the position before. */
    Span moveTo(Span position) {
        Span before = at;
        at = position;
        return before;
    }

    Local variable(String name) {
        variables.set(locals.size());
        return newLocal(name);
    }

    Local temporary() {
        boolean reuse = locals.size() >= ROOMY_FRAME && !freeTemporaries.isEmpty();
        Local temporary = reuse ? freeTemporaries.removeLast() : newLocal("");
        busyTemporaries.add(temporary);
        issuedTemporaries.add(temporary);
        return temporary;
    }

    private Local newLocal(String name) {
        locals.add(name);
        return new Local(locals.size() - 1);
    }

    int markTemporaries() {
        return busyTemporaries.size();
    }

    /** Says that no temporary made since the mark will be read again. */
    void releaseTemporaries(int mark) {
        while (busyTemporaries.size() > mark) {
            freeTemporaries.add(busyTemporaries.removeLast());
        }
    }

    /** Writes some code, and then empties its temporaries, so that they keep nothing from the collector. */
    void leavingNoTrace(Runnable write) {
        int first = issuedTemporaries.size();
        write.run();
        issuedTemporaries.stream().skip(first).distinct().forEach(temporary -> move(temporary, ABSENT));
    }

    Label label() {
        Label label = new Label(labels.size());
        labels.add(label);
        return label;
    }

    /** Goes on in a block, which the code so far falls into. */
    void place(Label label) {
        current.terminator = new Terminator.Jump(label.id);
        open(label);
    }

    /** Places a new label here. */
    Label here() {
        Label label = label();
        place(label);
        return label;
    }

    private void open(Label label) {
        label.handler = region.handler();
        layout.add(label);
        current = label;
    }

    /** Ends the block. What follows is dead, up to the next label that is placed. */
    void end(Terminator terminator) {
        current.terminator = terminator;
        open(label());
    }

    void jump(Label target) {
        end(new Terminator.Jump(target.id));
    }

    void branch(Operand condition, Label ifTrue, Label ifFalse) {
        Boolean known = Folding.truth(condition);
        if (known == null) {
            end(new Terminator.Branch(at, condition, ifTrue.id, ifFalse.id));
        } else {
            jump(known ? ifTrue : ifFalse);
        }
    }

    void jumpIf(Operand condition, Label target) {
        Label next = label();
        branch(condition, target, next);
        place(next);
    }

    void jumpUnless(Operand condition, Label target) {
        Label next = label();
        branch(condition, next, target);
        place(next);
    }

    Region region() {
        return region;
    }

    /** Goes on in another region, and returns the one before. */
    Region enter(Region next) {
        Region before = region;
        region = next;
        if (next.handler() != current.handler) {
            here();
        }
        return before;
    }

    void within(Region inner, Runnable body) {
        Region outer = enter(inner);
        body.run();
        enter(outer);
    }

    /** Starts a handler, which the code so far must not fall into, and gives the exception. */
    Local catchAt(Label handler) {
        place(handler);
        return apply(Intrinsic.CATCH);
    }

    void emit(Op op) {
        current.ops.add(op);
    }

    void move(Local target, Operand source) {
        emit(new Op.Move(at, target, source));
    }

    /** Like {@link #move} for a value that nothing else reads, so the op that made it can assign the target itself. */
    void moveLast(Local target, Operand source) {
        if (source instanceof Local temporary
                && !variables.get(temporary.index())
                && !current.ops.isEmpty()
                && temporary.equals(current.ops.getLast().target())) {
            emit(retargeted(current.ops.removeLast(), target));
        } else {
            move(target, source);
        }
    }

    private static Op retargeted(Op op, Local target) {
        return switch (op) {
            case Op.Apply o -> new Op.Apply(o.at(), target, o.intrinsic(), o.operands());
            case Op.Call o -> new Op.Call(o.at(), target, o.callee(), o.arguments(), o.keywords());
            case Op.CallMethod o -> new Op.CallMethod(o.at(), target, o.method(), o.arguments(), o.keywords());
            case Op.Move o -> new Op.Move(o.at(), target, o.source());
            case Op.Build o -> new Op.Build(o.at(), target, o.display(), o.operands());
            case Op.LoadGlobal o -> new Op.LoadGlobal(o.at(), target, o.name());
            case Op.Adjust o -> new Op.Adjust(o.at(), target, o.value(), o.rule());
            case Op.LoadCell o -> new Op.LoadCell(o.at(), target, o.cell());
            case Op.LoadAttribute o -> new Op.LoadAttribute(o.at(), target, o.object(), o.name());
            case Op.MakeFunction o ->
                new Op.MakeFunction(o.at(), target, o.function(), o.cells(), o.defaults(), o.keywordDefaults());
            case Op.RequireBound _, Op.StoreGlobal _, Op.StoreAttribute _, Op.LoadClosure _, Op.LoadMethod _ ->
                throw new IllegalArgumentException("gives no value: " + op);
        };
    }

    Local copy(Operand source) {
        Local copy = temporary();
        move(copy, source);
        return copy;
    }

    /** The same value, in a place that no assignment of the program changes. */
    Operand snapshot(Operand value) {
        return value instanceof Local local && variables.get(local.index()) ? copy(local) : value;
    }

    Local apply(Intrinsic intrinsic, Operand... operands) {
        Local result = temporary();
        emit(new Op.Apply(at, result, intrinsic, List.of(operands)));
        return result;
    }

    /** Applies an operator, while compiling if that is possible. */
    Operand compute(Intrinsic operator, Operand... operands) {
        Constant folded = Folding.fold(operator, operands);
        return folded != null ? folded : apply(operator, operands);
    }

    /** Applies an intrinsic for its effect. */
    void perform(Intrinsic intrinsic, Operand... operands) {
        emit(new Op.Apply(at, null, intrinsic, List.of(operands)));
        if (intrinsic.alwaysRaises()) {
            end(new Terminator.Unreachable());
        }
    }

    Local isDone(Operand value) {
        return apply(Intrinsic.IS, value, Constant.Marker.DONE);
    }

    Local build(Op.Display display, List<Operand> items) {
        Local result = temporary();
        emit(new Op.Build(at, result, display, items));
        return result;
    }

    Operand tuple(List<Operand> items) {
        List<Constant> constants = Folding.constants(items);
        return constants != null ? new Constant.Tuple(constants) : build(Op.Display.TUPLE, items);
    }

    Local attribute(Operand object, String name) {
        Local result = temporary();
        emit(new Op.LoadAttribute(at, result, object, name));
        return result;
    }

    Local call(Operand callee, Operand... arguments) {
        return call(callee, List.of(arguments), List.of());
    }

    Local call(Operand callee, List<Operand> arguments, List<String> keywords) {
        Local result = temporary();
        emit(new Op.Call(at, result, callee, arguments, keywords));
        return result;
    }

    Local callBuiltin(String name, Operand... arguments) {
        return call(new Constant.Builtin(name), arguments);
    }

    void raise(String builtinClass, String message) {
        perform(Intrinsic.RAISE, callBuiltin(builtinClass, Constant.of(message)), ABSENT);
    }

    void returnValue(Operand value) {
        end(new Terminator.Return(at, value));
    }

    List<String> locals() {
        return locals;
    }

    List<Block> finish(int parameterCount) {
        return BoundLocals.dropNeedlessChecks(BlockLayout.tidy(labels, layout), parameterCount);
    }
}
