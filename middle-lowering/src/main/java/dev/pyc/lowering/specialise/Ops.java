package dev.pyc.lowering.specialise;

import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Op;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.PlainStore;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.Symbols;
import java.util.List;

/** Sends each op to the class that knows its topic. */
record Ops(Step step) {
    private static final Value.Address SENT = new Value.Address("pyc_sent");
    private static final Value.Address PENDING = new Value.Address("pyc_pending");
    private static final Value.Address HANDLING = new Value.Address("pyc_handling");

    Val translate(Op op) {
        return switch (op) {
            case Op.Move _ -> step.value(0);
            case Op.Adjust adjust -> new Adjustments(step, adjust.rule()).adjust();
            case Op.Apply apply -> apply(apply.intrinsic());
            case Op.Build build
            when build.display() == Op.Display.TUPLE && !build.operands().isEmpty() ->
                new Val.Tuple(List.copyOf(step.values), null);
            case Op.Build build
            when build.display() == Op.Display.LIST -> new Lists(step, step.resultType()).build(step.values);
            case Op.RequireBound _ -> {
                if (step.value(0) instanceof Val.Word(Value word)) {
                    step.check(step.out.differ(word, Symbols.NULL));
                }
                yield Val.NONE;
            }
            case Op.LoadGlobal load -> new Globals(step).load(step.activation.image, load.name());
            case Op.LoadAttribute load -> new Attributes(step).load(load.name());
            case Op.StoreAttribute store -> new Attributes(step).store(store.name());
            case Op.LoadMethod load
            when load.object().equals(PlainStore.OBJECT) && load.name().equals(PlainStore.METHOD) ->
                new Val.Method(load.name(), Symbols.type("object"));
            case Op.CallMethod call
            when step.value(0) instanceof Val.Method && PlainStore.nameIn(call, step.types()) instanceof String name ->
                new Attributes(step, PlainStore.INSTANCE).storePlainly(name);
            case Op.LoadMethod load -> new Methods(step).load(load.name());
            case Op.CallMethod call -> new Methods(step).call(call.keywords());
            case Op.Call call ->
                new Calls(step).call(step.value(0), step.type(0), Calls.Arguments.of(step, 1, call.keywords()));
            case Op.Build _, Op.StoreGlobal _, Op.LoadClosure _, Op.LoadCell _, Op.MakeFunction _ -> step.generic();
        };
    }

    private Val apply(Intrinsic intrinsic) {
        if (intrinsic.isArithmetic()) {
            return new Arithmetic(step).binary(intrinsic);
        } else if (intrinsic.isComparison()) {
            return new Comparisons(step).compare(intrinsic);
        }
        return switch (intrinsic) {
            case NEG, INVERT -> new Arithmetic(step).unary(intrinsic);
            case NOT -> new Val.Bool(step.code.not(new Comparisons(step).truth(step.value(0), step.type(0))));
            case IS -> new Comparisons(step).identity();
            case BEFORE_STOP -> new Comparisons(step).beforeStop();
            case CONTAINS -> new Membership(step).contains();
            case GET_ITEM -> new Subscripts(step).get();
            case SET_ITEM -> new Subscripts(step).set();
            case DEL_ITEM -> new Subscripts(step).delete();
            case ITEM -> new Unpacking(step).item();
            case UNPACK_STARRED -> new Unpacking(step).unpackStarred();
            case UNPACK -> new Unpacking(step).unpack();
            case ITERATE -> new Iteration(step).start();
            case START_YIELD_FROM -> new Overloads(step).special("__iter__", new Finish.Convert(Hot.AS_DELEGATE));
            case INDEX -> step.value(0) instanceof Val.Int ? step.value(0) : step.generic();
            case LIST_APPEND -> new Lists(step, step.type(0)).append(step.value(0), step.value(1));
            case LIST_EXPECT -> new Lists(step, step.type(0)).expect(step.word(0), step.value(1), step.type(1));
            case CELL_NEW -> newCell();
            case CELL_SET -> {
                step.code.store(Layout.CELL_CONTENTS, step.word(0), step.word(1));
                step.out.effect();
                yield Val.NONE;
            }
            case CATCH -> exchange(PENDING, Symbols.NULL);
            case SWAP_HANDLING -> exchange(HANDLING, step.word(0));
            case MATCHES ->
                new Val.Bool(step.out.equal(step.call(Hot.MATCHES, step.word(0), step.word(1)), Symbols.TRUE));
            case IS_SEQUENCE -> new Val.Bool(step.out.test(Hot.IS_SEQUENCE, step.word(0)));
            case JOIN_ARGUMENTS -> new Calls(step).joinArguments();
            case CALL_SPREAD -> new Calls(step).spread();
            case RECEIVE -> {
                Value sent = step.code.load(Layout.VARIABLE, SENT);
                step.check(step.out.differ(sent, Symbols.NULL));
                yield new Val.Word(sent);
            }
            default -> step.generic();
        };
    }

    private Val newCell() {
        Value contents = step.word(0);
        Value cell = step.code.allocate(2 * Layout.WORD_BYTES);
        step.code.store(Layout.FIXED_SHAPE, cell, Symbols.type("cell"));
        step.code.store(Layout.CELL_CONTENTS, cell, contents);
        return new Val.Word(cell);
    }

    private Val exchange(Value.Address variable, Value value) {
        Value old = step.code.load(Layout.VARIABLE, variable);
        step.code.store(Layout.VARIABLE, variable, value);
        step.out.effect();
        return new Val.Word(old);
    }
}
