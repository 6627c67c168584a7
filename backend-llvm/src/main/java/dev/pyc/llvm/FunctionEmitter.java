package dev.pyc.llvm;

import static org.bytedeco.llvm.global.LLVM.*;

import dev.pyc.api.mir.Edge;
import dev.pyc.api.mir.Field;
import dev.pyc.api.mir.FlowGraph;
import dev.pyc.api.mir.Inst;
import dev.pyc.api.mir.MirBlock;
import dev.pyc.api.mir.MirFunction;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.mir.Transfer;
import dev.pyc.api.mir.Value;
import dev.pyc.api.mir.Value.Reg;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.llvm.LLVM.LLVMBasicBlockRef;
import org.bytedeco.llvm.LLVM.LLVMBuilderRef;
import org.bytedeco.llvm.LLVM.LLVMMetadataRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import org.jspecify.annotations.Nullable;

/** Translates one function. Block parameters become phis, and an exit is copied for each set of arguments it gets. */
final class FunctionEmitter {
    static final BytePointer UNNAMED = new BytePointer("");

    private static final Primitive ALLOCATE =
            new Primitive("pyc_hot_allocate", List.of(MirType.I64), List.of(MirType.WORD), Primitive.Effect.ANY);

    private final UnitEmitter unit;
    private final Vocabulary words;
    private final LLVMBuilderRef builder;
    private final MirFunction function;
    private final LLVMValueRef target;
    private final FlowGraph flow;
    private final Operations operations;
    private final LLVMValueRef[] registers;
    /** The word parameters and the scratch space as pointers, which spares a cast at each access. */
    private final LLVMValueRef[] pointers;

    private final LLVMBasicBlockRef[] blocks;
    private final Map<Edge, LLVMBasicBlockRef> exits = new HashMap<>();
    private @Nullable LLVMMetadataRef debugScope;

    FunctionEmitter(UnitEmitter unit, LLVMBuilderRef builder, MirFunction function, LLVMValueRef target) {
        this.unit = unit;
        this.words = unit.words;
        this.builder = builder;
        this.function = function;
        this.target = target;
        flow = FlowGraph.of(function);
        operations = new Operations(unit, builder);
        registers = new LLVMValueRef[function.registerCount()];
        pointers = new LLVMValueRef[registers.length];
        blocks = new LLVMBasicBlockRef[function.labelCount()];
    }

    void emit() {
        List<MirBlock> ordered = flow.ordered();
        ordered.forEach(this::declare);
        if (unit.debugInfo != null) {
            debugScope = unit.debugInfo.describe(function, target, builder);
        }
        LLVMPositionBuilderAtEnd(builder, blocks[function.entry().label()]);
        bindParameters();
        reserveScratch();
        for (MirBlock block : ordered) {
            LLVMPositionBuilderAtEnd(builder, blocks[block.label()]);
            emit(block);
        }
    }

    private void declare(MirBlock block) {
        blocks[block.label()] = newBlock();
        if (block.label() != function.entry().label() && !block.parameters().isEmpty()) {
            LLVMPositionBuilderAtEnd(builder, blocks[block.label()]);
            LLVMSetCurrentDebugLocation2(builder, null);
            for (Reg parameter : block.parameters()) {
                registers[parameter.number()] = LLVMBuildPhi(builder, words.type(parameter.type()), UNNAMED);
            }
        }
    }

    private LLVMBasicBlockRef newBlock() {
        return LLVMAppendBasicBlockInContext(words.context, target, UNNAMED);
    }

    private void bindParameters() {
        List<Reg> parameters = function.entry().parameters();
        for (int i = 0; i < parameters.size(); i++) {
            int number = parameters.get(i).number();
            registers[number] = LLVMGetParam(target, i);
            if (!unit.isHot && parameters.get(i).type() == MirType.WORD) {
                pointers[number] = LLVMBuildIntToPtr(builder, registers[number], words.pointer, UNNAMED);
            }
        }
    }

    private void reserveScratch() {
        List<Inst.Scratch> uses = new ArrayList<>();
        int size = 1;
        for (MirBlock block : function.blocks()) {
            for (Inst inst : block.body()) {
                if (inst instanceof Inst.Scratch scratch) {
                    uses.add(scratch);
                    size = Math.max(size, scratch.words());
                }
            }
        }
        if (!uses.isEmpty()) {
            LLVMValueRef room = LLVMBuildAlloca(builder, LLVMArrayType2(words.type(MirType.WORD), size), UNNAMED);
            uses.forEach(use -> pointers[use.result().number()] = room);
        }
    }

    private void emit(MirBlock block) {
        for (Inst inst : block.body()) {
            emit(inst);
        }
        emit(block.transfer());
    }

    private void emit(Inst inst) {
        switch (inst) {
            case Inst.Compute(var results, var opcode, var operands) ->
                bind(
                        results,
                        operations.emit(
                                opcode,
                                values(operands),
                                words.type(results.getFirst().type())));
            case Inst.Call(var results, var callee, var operands) -> bind(results, call(callee, operands));
            case Inst.Load(var result, var field, var base, var index) -> {
                LLVMValueRef place = address(field, base, index);
                registers[result.number()] =
                        access(LLVMBuildLoad2(builder, words.type(field.type()), place, UNNAMED), field);
            }
            case Inst.Store(var field, var base, var index, var value) ->
                access(LLVMBuildStore(builder, value(value), address(field, base, index)), field);
            case Inst.Allocate(var result, int bytes) ->
                registers[result.number()] = call(ALLOCATE, List.of(Value.i64(bytes)));
            case Inst.Scratch(var result, int _) ->
                registers[result.number()] =
                        LLVMBuildPtrToInt(builder, pointers[result.number()], words.type(MirType.WORD), UNNAMED);
            case Inst.Guard guard -> guard(guard);
            case Inst.Line line -> {
                if (unit.debugInfo != null && debugScope != null) {
                    unit.debugInfo.moveTo(builder, debugScope, line);
                }
            }
            case Inst.Checkpoint _ -> {}
        }
    }

    private void bind(List<Reg> results, LLVMValueRef computed) {
        for (int i = 0; i < results.size(); i++) {
            registers[results.get(i).number()] =
                    results.size() == 1 ? computed : LLVMBuildExtractValue(builder, computed, i, UNNAMED);
        }
    }

    private LLVMValueRef call(Primitive primitive, List<Value> arguments) {
        UnitEmitter.Callee callee = unit.callee(primitive);
        return LLVMBuildCall2(
                builder, callee.type(), callee.function(), words.array(values(arguments)), arguments.size(), "");
    }

    private LLVMValueRef access(LLVMValueRef instruction, Field field) {
        if (unit.isHot) {
            words.markRegion(instruction, field.region());
        }
        if (field.region().equals(Field.VOLATILE)) {
            LLVMSetVolatile(instruction, 1);
        }
        return instruction;
    }

    private LLVMValueRef address(Field field, Value base, Value index) {
        LLVMValueRef place;
        if (base instanceof Value.Address fixed) {
            place = unit.pointer(fixed.plus(field.offset()));
        } else {
            place = base instanceof Reg reg && pointers[reg.number()] != null
                    ? pointers[reg.number()]
                    : LLVMBuildIntToPtr(builder, value(base), words.pointer, UNNAMED);
            place = element(MirType.I8, place, Value.i64(field.offset()));
        }
        return element(field.type(), place, index);
    }

    private LLVMValueRef element(MirType type, LLVMValueRef array, Value index) {
        return index.equals(Inst.NO_INDEX)
                ? array
                : LLVMBuildGEP2(builder, words.type(type), array, words.array(List.of(value(index))), 1, "");
    }

    private void guard(Inst.Guard guard) {
        LLVMBasicBlockRef here = LLVMGetInsertBlock(builder);
        LLVMBasicBlockRef exit = exits.computeIfAbsent(guard.exit(), this::copyExit);
        LLVMBasicBlockRef rest = newBlock();
        LLVMMoveBasicBlockAfter(rest, here);
        LLVMPositionBuilderAtEnd(builder, here);
        words.markLikely(LLVMBuildCondBr(builder, value(guard.condition()), rest, exit));
        LLVMPositionBuilderAtEnd(builder, rest);
    }

    /** The arguments dominate every guard that passes them, so the copy needs no phis. */
    private LLVMBasicBlockRef copyExit(Edge edge) {
        MirBlock exit = flow.block(edge.label());
        List<LLVMValueRef> arguments = values(edge.arguments());
        for (int i = 0; i < arguments.size(); i++) {
            registers[exit.parameters().get(i).number()] = arguments.get(i);
        }
        LLVMBasicBlockRef copy = newBlock();
        LLVMPositionBuilderAtEnd(builder, copy);
        emit(exit);
        return copy;
    }

    private void emit(Transfer transfer) {
        switch (transfer) {
            case Transfer.Jump(var edge) -> {
                passArguments(edge);
                LLVMBuildBr(builder, blocks[edge.label()]);
            }
            case Transfer.Branch(var condition, var ifTrue, var ifFalse, boolean isLikely) -> {
                LLVMValueRef branch = LLVMBuildCondBr(builder, value(condition), through(ifTrue), through(ifFalse));
                if (isLikely && unit.isHot) {
                    words.markLikely(branch);
                }
            }
            case Transfer.Switch(var subject, var cases, var targets) -> {
                List<LLVMBasicBlockRef> arms =
                        targets.stream().map(this::through).toList();
                LLVMValueRef choice = LLVMBuildSwitch(builder, value(subject), arms.getLast(), cases.size());
                for (int i = 0; i < cases.size(); i++) {
                    LLVMAddCase(choice, value(Value.i64(cases.get(i))), arms.get(i));
                }
            }
            case Transfer.Return(var results) -> {
                switch (results.size()) {
                    case 0 -> LLVMBuildRetVoid(builder);
                    case 1 -> LLVMBuildRet(builder, value(results.getFirst()));
                    default -> LLVMBuildAggregateRet(builder, words.array(values(results)), results.size());
                }
            }
            case Transfer.Unreachable _ -> LLVMBuildUnreachable(builder);
        }
    }

    /** An edge with arguments gets a block of its own, since a phi cannot tell two edges from one block apart. */
    private LLVMBasicBlockRef through(Edge edge) {
        if (edge.arguments().isEmpty()) {
            return blocks[edge.label()];
        }
        LLVMBasicBlockRef here = LLVMGetInsertBlock(builder);
        LLVMBasicBlockRef between = newBlock();
        LLVMPositionBuilderAtEnd(builder, between);
        emit(new Transfer.Jump(edge));
        LLVMPositionBuilderAtEnd(builder, here);
        return between;
    }

    private void passArguments(Edge edge) {
        List<Reg> parameters = flow.block(edge.label()).parameters();
        for (int i = 0; i < parameters.size(); i++) {
            LLVMValueRef phi = registers[parameters.get(i).number()];
            words.addIncoming(phi, value(edge.arguments().get(i)), LLVMGetInsertBlock(builder));
        }
    }

    private LLVMValueRef value(Value value) {
        return value instanceof Reg reg ? registers[reg.number()] : unit.constant(value);
    }

    private List<LLVMValueRef> values(List<Value> values) {
        List<LLVMValueRef> translated = new ArrayList<>(values.size());
        for (Value value : values) {
            translated.add(value(value));
        }
        return translated;
    }
}
