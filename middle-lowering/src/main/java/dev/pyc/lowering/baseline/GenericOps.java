package dev.pyc.lowering.baseline;

import dev.pyc.api.ast.Literal;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.NativeTable;
import dev.pyc.lowering.abi.DataSection;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.ModuleImage;
import dev.pyc.lowering.abi.Rt;
import dev.pyc.lowering.abi.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The code for each op when nothing is known about its operands. It is the whole of the baseline, and what specialised
 * code does where it has no guess.
 *
 * @param boxed gives an operand as a Python value
 * @param function the running function object
 */
public record GenericOps(
        MirBuilder code, ModuleImage image, DataSection data, Function<Operand, Value> boxed, Value function) {

    /** Whether a null result of {@link #emit} means that the op raised. */
    public static boolean mayRaise(Op op) {
        return switch (op) {
            case Op.Move _, Op.Adjust _, Op.StoreGlobal _, Op.LoadClosure _, Op.LoadCell _, Op.MakeFunction _ -> false;
            case Op.Build build -> build.display() != Op.Display.TUPLE && build.display() != Op.Display.LIST;
            case Op.Apply apply -> apply.intrinsic().mayRaise();
            default -> true;
        };
    }

    /** Whether an op that cannot raise may change something all the same. */
    public static boolean hasEffect(Op op) {
        return op instanceof Op.StoreGlobal || op instanceof Op.MakeFunction || op instanceof Op.Apply;
    }

    /** Emits an op, and returns its result. */
    public Value emit(Op op) {
        return switch (op) {
            case Op.Move move -> boxed.apply(move.source());
            case Op.Apply(var _, var _, Intrinsic intrinsic, var operands)
            when intrinsic == Intrinsic.ITEM && operands.getLast() instanceof Constant.Scalar(Literal.Int(var index)) ->
                code.load(Layout.TUPLE_ITEMS.element(index.intValueExact()), boxed.apply(operands.getFirst()));
            case Op.Apply apply -> apply(apply.intrinsic(), values(apply.operands()));
            case Op.Build build -> build(build.display(), build.operands());
            case Op.RequireBound check ->
                orElse(
                        boxed.apply(check.local()),
                        Rt.RAISE_UNBOUND,
                        op,
                        Value.i64(check.error().ordinal()));
            case Op.LoadGlobal load ->
                orElse(code.load(Layout.GLOBALS, image.global(load.name())), Rt.LOAD_MISSING_GLOBAL, op, unit());
            case Op.StoreGlobal store -> {
                code.store(Layout.GLOBALS, image.global(store.name()), boxed.apply(store.value()));
                yield Symbols.NONE;
            }
            case Op.LoadClosure load ->
                code.load(Layout.TUPLE_ITEMS.element(load.index()), code.load(Layout.FUNCTION_CLOSURE, function));
            case Op.Adjust adjust -> code.call(adjust.rule().primitive(), boxed.apply(adjust.value()));
            case Op.LoadCell load -> code.load(Layout.CELL_CONTENTS, boxed.apply(load.cell()));
            case Op.LoadAttribute load ->
                code.call(Rt.LOAD_ATTRIBUTE, boxed.apply(load.object()), name(op), data.newCache());
            case Op.LoadMethod load -> code.call(Rt.LOAD_METHOD, boxed.apply(load.object()), name(op), data.newCache());
            case Op.StoreAttribute(var _, var object, var _, var value) ->
                code.call(Rt.STORE_ATTRIBUTE, boxed.apply(object), name(op), boxed.apply(value), data.newCache());
            case Op.Call call
            when entryOf(call) instanceof NativeTable.Entry entry ->
                code.call(Rt.of(entry), Rt.padded(entry, values(call.arguments())));
            case Op.Call call -> call(Rt.CALL, op, call.keywords());
            case Op.CallMethod call -> call(Rt.CALL_METHOD, op, call.keywords());
            case Op.MakeFunction make ->
                code.call(
                        Rt.FUNCTION_NEW,
                        Symbols.code(make.function()),
                        make.cells().isEmpty() ? Symbols.NULL : build(Op.Display.TUPLE, make.cells()),
                        boxed.apply(make.defaults()),
                        boxed.apply(make.keywordDefaults()));
        };
    }

    /** The C function of a built-in that nothing rebinds. */
    private static NativeTable.@Nullable Entry entryOf(Op.Call call) {
        return call.callee() instanceof Constant.Builtin(String name)
                        && call.keywords().isEmpty()
                ? NativeTable.standard().entry(name, call.arguments().size())
                : null;
    }

    private Value apply(Intrinsic intrinsic, List<Value> operands) {
        return code.call(Rt.of(intrinsic), operands).getFirst();
    }

    private Value build(Op.Display display, List<Operand> items) {
        return code.call(Rt.of(display), array(code, values(items)), Value.i64(items.size()));
    }

    private Value call(Primitive how, Op op, List<String> keywords) {
        List<Value> operands = values(op.operands());
        List<Value> arguments = operands.subList(1, operands.size());
        Value positional = Value.i64((long) arguments.size() - keywords.size());
        return code.call(how, operands.getFirst(), array(code, arguments), positional, name(op));
    }

    /** The value if it is bound; otherwise what the runtime makes of the op's name. */
    private Value orElse(Value value, Primitive missing, Op op, Value detail) {
        MirBuilder.Label done = code.label(MirType.WORD);
        MirBuilder.Label unbound = code.label();
        code.branch(code.compute(Opcode.NE, value, Symbols.NULL), done.with(value), unbound.with(), true);
        code.moveTo(unbound);
        code.jump(done.with(
                op instanceof Op.LoadGlobal
                        ? code.call(missing, detail, name(op))
                        : code.call(missing, name(op), detail)));
        code.moveTo(done);
        return done.parameter(0);
    }

    private Value unit() {
        return Symbols.unit(image.module().name());
    }

    private Value name(Op op) {
        Constant name = ModuleImage.nameIn(op);
        return image.load(code, name);
    }

    private List<Value> values(List<Operand> operands) {
        List<Value> values = new ArrayList<>(operands.size());
        for (Operand operand : operands) {
            values.add(boxed.apply(operand));
        }
        return values;
    }

    /** Puts values in a row in the scratch space. */
    public static Value array(MirBuilder code, List<Value> values) {
        Value array = code.scratch(values.size());
        for (int i = 0; i < values.size(); i++) {
            code.store(Layout.ARGUMENTS.element(i), array, values.get(i));
        }
        return array;
    }
}
