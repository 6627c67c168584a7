package dev.pyc.lowering.specialise;

import dev.pyc.api.core.Local;
import dev.pyc.api.mir.Edge;
import dev.pyc.api.mir.Field;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Value;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.ModuleImage;
import dev.pyc.lowering.abi.ResumePoints;
import dev.pyc.lowering.abi.Symbols;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells the runtime how to rebuild the baseline's frames at an exit. The exit itself only copies its registers to a
 * buffer; {@code resume.c} documents the words of the recipe, which say what they mean.
 */
final class Recipe {
    /** In the order of the runtime's {@code Ingredient}. */
    private enum Ingredient {
        FIXED,
        WORD,
        INT,
        WIDE,
        REAL,
        BOOL,
        EITHER,
        CHAR,
        TUPLE,
        CONSTANT,
        ARITHMETIC,
        METHOD,
        BOUND,
        SUPER,
        FRAME
    }

    /** In the order of the runtime's {@code Stage}. */
    private enum Stage {
        RUNNING,
        CALLING,
        RETURNED
    }

    private static final Value.Address BUFFER = new Value.Address("pyc_exit_registers");

    private final Emitter out;
    private final List<Value> words = new ArrayList<>();
    private final List<Value> registers = new ArrayList<>();

    private Recipe(Emitter out) {
        this.out = out;
    }

    /** An exit to just before an op. */
    static Edge before(Activation activation, int block, int op, Val[] locals) {
        Recipe recipe = new Recipe(activation.out);
        recipe.addCallers(activation.caller);
        recipe.add(Stage.RUNNING.ordinal());
        recipe.addFrame(activation, block, op, locals, null);
        return recipe.finish(activation.boundary);
    }

    /** An exit from a call that has just returned this word, or failed. */
    static Edge after(Activation.Call call, Value result) {
        Recipe recipe = new Recipe(call.activation().out);
        recipe.addCallers(call);
        recipe.add(Stage.RETURNED.ordinal());
        recipe.add(new Val.Word(result));
        return recipe.finish(call.activation().boundary);
    }

    private void addCallers(Activation.@Nullable Call call) {
        if (call == null) {
            return;
        }
        Activation activation = call.activation();
        addCallers(activation.caller);
        var block = activation.function().block(call.block());
        Local target = block.ops().get(call.op()).target();
        add(Stage.CALLING.ordinal());
        addFrame(activation, call.block(), call.op() + 1, call.locals(), block.hasHandler() ? null : target);
        add(target == null ? -1 : target.index());
        add(block.hasHandler() ? activation.points.before(block.handler(), 0) : ResumePoints.UNWIND);
        add(block.ops().get(call.op()).at().line());
        switch (call.finish()) {
            case Finish.Plain _ -> add(0);
            case Finish.Construct(Value instance) -> {
                add(1);
                add(new Val.Word(instance));
            }
            case Finish.Operator(var operator, var method, var left, var right) -> {
                add(2);
                words.addAll(List.of(new Value.Address(operator.symbol()), Symbols.code(method)));
                add(left);
                add(right);
            }
            case Finish.Convert(var conversion) -> {
                add(3);
                words.add(new Value.Address(conversion.symbol()));
            }
        }
    }

    private void addFrame(Activation activation, int block, int op, Val[] locals, @Nullable Local overwritten) {
        words.add(Symbols.code(activation.function()));
        add(activation.points.before(block, op));
        add(new Val.Word(activation.functionObject));
        BitSet live = activation.flow.liveBefore(block, op);
        for (int i = live.nextSetBit(0); i >= 0; i = live.nextSetBit(i + 1)) {
            Local local = new Local(i);
            if (!local.equals(overwritten) && !activation.isInFrame(local, locals[i])) {
                add(i);
                add(locals[i]);
            }
        }
        add(-1);
    }

    private void add(long number) {
        words.add(Value.i64(number));
    }

    private void add(Val value) {
        switch (value) {
            case Val.Word(Value word) when word instanceof Value.Reg -> add(Ingredient.WORD, word);
            case Val.Word(Value word) -> addFixed(Ingredient.FIXED, word);
            case Val.Int(Value raw, var _) -> add(Ingredient.INT, raw);
            case Val.Wide(Value raw) -> add(Ingredient.WIDE, raw);
            case Val.Huge huge -> add(huge.source());
            case Val.Real(Value raw, var _) -> add(Ingredient.REAL, raw);
            case Val.Bool(Value raw) -> add(Ingredient.BOOL, raw);
            case Val.Either(var isReal, var integer, var real) -> add(Ingredient.EITHER, isReal, integer, real);
            case Val.Char(Value codePoint) -> add(Ingredient.CHAR, codePoint);
            case Val.Tuple(var _, Val source) when source != null -> add(source);
            case Val.Tuple(var items, var _) -> {
                addFixed(Ingredient.TUPLE, Value.i64(items.size()));
                items.forEach(this::add);
            }
            case Val.Literal(ModuleImage image, var constant) ->
                addFixed(Ingredient.CONSTANT, image.addressOf(constant));
            case Val.Pending(var operator, var left, var right, var _) -> {
                addFixed(Ingredient.ARITHMETIC, Value.i64(operator.ordinal()));
                add(left);
                add(right);
            }
            case Val.Method(var name, var owner) -> {
                add(Ingredient.METHOD, owner);
                words.add(out.program.data.text(name));
            }
            case Val.Inherited(var closure, var receiver) ->
                add(Ingredient.BOUND, Symbols.code(closure.function()), receiver);
            case Val.Super(var after, var receiver) -> add(Ingredient.SUPER, after, receiver);
            case Val.InFrame(Local local) -> addFixed(Ingredient.FRAME, Value.i64(local.index()));
        }
    }

    private void addFixed(Ingredient kind, Value detail) {
        add(kind.ordinal());
        words.add(detail);
    }

    private void add(Ingredient kind, Value... parts) {
        add(kind.ordinal());
        registers.addAll(List.of(parts));
    }

    private Edge finish(Boundary boundary) {
        Value recipe = out.program.data.table(words);
        out.program.needExitRegisters(2 * registers.size());
        int count = registers.size();
        registers.addAll(boundary.context());
        return out.exit(registers, parameters -> {
            MirBuilder code = out.code;
            int offset = 0;
            for (Value register : parameters.subList(0, count)) {
                Value stored =
                        register.type() == MirType.BOOL ? code.convert(Opcode.ZEXT, register, MirType.I64) : register;
                for (Value half : out.halves(stored)) {
                    offset = store(half, offset);
                }
            }
            boundary.resume(recipe, parameters.subList(count, parameters.size()));
        });
    }

    private int store(Value register, int offset) {
        out.code.store(new Field("exit", register.type(), offset, Field.Stability.MUTABLE), BUFFER, register);
        return offset + Layout.WORD_BYTES;
    }

    static Value.Address buffer() {
        return BUFFER;
    }
}
