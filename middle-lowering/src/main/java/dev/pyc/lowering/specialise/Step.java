package dev.pyc.lowering.specialise;

import dev.pyc.api.core.Block;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.mir.Value;
import dev.pyc.api.source.Span;
import dev.pyc.api.types.Specialisation.Finding;
import dev.pyc.api.types.Specialisation.Invocation;
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.Symbols;
import dev.pyc.lowering.baseline.GenericOps;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The translation of one op or terminator: its operands and their types, and the ways in which it can fail. */
final class Step {
    private static final Finding UNREACHED = new Finding(List.of(), Type.NEVER, List.of());

    final Activation activation;
    final Emitter out;
    final MirBuilder code;
    final Boxing boxing;
    final int number;
    final Block block;
    final List<Val> values = new ArrayList<>();

    private final int index;
    private final @Nullable Op op;
    private final Finding finding;
    private final Set<Invocation> madeDirectly = new HashSet<>();
    private boolean callsRuntime;

    Step(Activation activation, int number, int index) {
        this.activation = activation;
        this.number = number;
        this.index = index;
        out = activation.out;
        code = out.code;
        boxing = out.boxing;
        block = activation.function().block(number);
        op = index < block.ops().size() ? block.ops().get(index) : null;
        Finding found = activation.version.finding(number, index);
        finding = found != null ? found : UNREACHED;
    }

    void translate() {
        activation.ensureCheckpoint(number, index, activation.locals);
        if (!at().isNone()) {
            code.add(activation.moveToLine(at().line()));
        }
        if (finding.operands().size() != operands().size()) {
            out.guard(Value.FALSE);
            return;
        }
        out.program.spend();
        for (int i = 0; i < operands().size(); i++) {
            values.add(read(operands().get(i), type(i)));
        }
        if (op == null) {
            new Control(this).translate(block.terminator());
        } else {
            assign(op.target(), new Ops(this).translate(op));
        }
        for (Invocation call : finding.calls()) {
            if (!madeDirectly.contains(call) && callsRuntime) {
                out.program.needEntry(call.target());
            }
        }
    }

    private void assign(@Nullable Local target, Val result) {
        if (target != null && code.isReachable()) {
            activation.locals[target.index()] = result;
            activation.ensureCheckpoint(number, index + 1, activation.locals);
            if (activation.flow.liveBefore(number, index + 1).get(target.index())) {
                activation.locals[target.index()] = boxing.settle(result, resultType());
            }
        }
    }

    private Val read(Operand operand, Type type) {
        if (operand instanceof Constant constant) {
            return Boxing.constant(activation.image, constant);
        }
        int local = ((Local) operand).index();
        Val value = activation.locals[local];
        if (!(op instanceof Op.Adjust
                || (op instanceof Op.Apply apply && apply.intrinsic().isArithmetic()))) {
            value = new Integers(out).force(value);
        }
        value = boxing.settle(value, type);
        if (value instanceof Val.Tuple(var items, var source)
                && source == null
                && needsObjects()
                && isLiveAfter(local)) {
            // It must be the same object each time.
            value = new Val.Tuple(items, boxing.box(value));
        }
        activation.locals[local] = value;
        return value;
    }

    private boolean needsObjects() {
        return switch (op) {
            case null -> false;
            case Op.Apply apply ->
                apply.intrinsic() != Intrinsic.UNPACK
                        && apply.intrinsic() != Intrinsic.ITEM
                        && apply.intrinsic() != Intrinsic.JOIN_ARGUMENTS
                        && apply.intrinsic() != Intrinsic.GET_ITEM;
            default -> true;
        };
    }

    private boolean isLiveAfter(int local) {
        return activation.flow.liveBefore(number, index + 1).get(local);
    }

    /** Whether the result goes straight to an {@link Op.Adjust}, so that only its low bits matter. */
    boolean isAdjustedNext() {
        return index + 1 < block.ops().size() && block.ops().get(index + 1) instanceof Op.Adjust;
    }

    private List<Operand> operands() {
        return op != null ? op.operands() : block.terminator().operands();
    }

    Span at() {
        return op != null ? op.at() : block.terminator().at();
    }

    Val value(int operand) {
        return values.get(operand);
    }

    Value word(int operand) {
        return boxing.word(value(operand));
    }

    Type type(int operand) {
        return finding.operands().get(operand);
    }

    List<Type> types() {
        return finding.operands();
    }

    Type resultType() {
        return finding.result();
    }

    List<Invocation> calls() {
        return finding.calls();
    }

    void noteDirect(Invocation call) {
        madeDirectly.add(call);
    }

    /** Tries the ways in turn. If they cover all that is expected, anything else goes back to the baseline. */
    Val attempt(List<Supplier<Val>> ways, boolean coverAll) {
        return attempt(ways, coverAll, this::generic);
    }

    Val attempt(List<Supplier<Val>> ways, boolean coverAll, Supplier<Val> otherwise) {
        if (coverAll && !ways.isEmpty()) {
            return out.attempt(ways, false);
        }
        List<Supplier<Val>> all = new ArrayList<>(ways);
        all.add(otherwise);
        return out.attempt(all, true);
    }

    /** Does the op as the baseline would. */
    Val generic() {
        Op generic = Objects.requireNonNull(op);
        List<Operand> operands = generic.operands();
        Value result = new GenericOps(
                        code,
                        activation.image,
                        out.program.data,
                        operand -> word(operands.indexOf(operand)),
                        activation.functionObject)
                .emit(generic);
        if (GenericOps.mayRaise(generic)) {
            out.noteEffect(Primitive.Effect.ANY);
            callsRuntime = true;
            failUnless(out.differ(result, Symbols.NULL));
        } else if (GenericOps.hasEffect(generic)) {
            out.effect();
        }
        return new Val.Word(result);
    }

    /** Calls a function of the runtime that fails with null or a negative int. */
    Value call(Primitive callee, Value... arguments) {
        Value result = out.call(callee, arguments);
        callsRuntime = true;
        failUnless(
                result.type() == MirType.WORD
                        ? out.differ(result, Symbols.NULL)
                        : code.compute(Opcode.LE, new Value.Imm(result.type(), 0), result));
        return result;
    }

    /** As {@link #call}, for a function that gives 1, 0 or -1. */
    Val.Bool ask(Primitive callee, Value... arguments) {
        Value answer = call(callee, arguments);
        return new Val.Bool(out.differ(answer, new Value.Imm(answer.type(), 0)));
    }

    /** Passes the pending exception on unless the condition holds. */
    void failUnless(Value succeeded) {
        boolean isReraise = op instanceof Op.Apply apply && apply.intrinsic().isReraise();
        Runnable raise = () -> activation.raise(number, isReraise ? Activation.NO_LINE : at().line());
        if (activation.catches(number)) {
            out.unless(succeeded, raise);
        } else {
            out.guard(succeeded, () -> out.exit(List.of(), _ -> raise.run()));
        }
    }

    /**
     * Tests for what the op would raise an error about. The baseline raises it; but inside a {@code try}, where that may
     * be routine, the generic op does, so that the handler stays specialised.
     */
    void check(Value isFine) {
        if (op == null || !activation.catches(number)) {
            out.guard(isFine);
        } else {
            out.unless(isFine, () -> leaveUnless(Value.FALSE, Finish.PLAIN, boxing.word(generic())));
        }
    }

    /** This op, as the caller of a function. */
    Activation.Call calling(Finish finish) {
        return new Activation.Call(activation, number, index, activation.locals.clone(), finish);
    }

    /** Unless the condition holds, lets the baseline finish this op from what a call gave, and go on from there. */
    void leaveUnless(Value condition, Finish finish, Value returned) {
        out.guard(condition, () -> Recipe.after(calling(finish), returned));
    }
}
