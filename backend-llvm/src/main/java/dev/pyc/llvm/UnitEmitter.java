package dev.pyc.llvm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bytedeco.llvm.global.LLVM.*;

import dev.pyc.api.mir.Inst;
import dev.pyc.api.mir.MirBlock;
import dev.pyc.api.mir.MirData;
import dev.pyc.api.mir.MirFunction;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.MirUnit;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.mir.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.llvm.LLVM.LLVMBuilderRef;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import org.jspecify.annotations.Nullable;

/** Translates a unit's symbols, data and constants, and hands each function to a {@link FunctionEmitter}. */
final class UnitEmitter {
    /** A function and its type. */
    record Callee(LLVMValueRef function, LLVMTypeRef type) {}

    private static final int OBJECT_ALIGNMENT = 16;

    final NativeUnit target;
    final Vocabulary words;
    final boolean isHot;
    final @Nullable DebugInfo debugInfo;
    private final MirUnit unit;
    private final Map<String, LLVMValueRef> symbols = new HashMap<>();
    private final Map<String, Callee> callees = new HashMap<>();
    private final Map<Value, LLVMValueRef> constants = new HashMap<>();

    UnitEmitter(NativeUnit target, MirUnit unit, boolean debug) {
        this.target = target;
        this.unit = unit;
        words = new Vocabulary(target.context);
        isHot = unit.isOptimisable();
        debugInfo = debug ? new DebugInfo(target, words) : null;
    }

    void emit() {
        for (MirFunction function : unit.functions()) {
            LLVMValueRef declared = declare(function.symbol(), function.parameterTypes(), function.results())
                    .function();
            if (!unit.contents().exported().contains(function.symbol())) {
                LLVMSetLinkage(declared, LLVMInternalLinkage);
            }
        }
        // A function's address may be taken before its first call, and must not be mistaken for data.
        unit.functions().forEach(this::declareCallees);
        unit.data().forEach(this::declare);
        unit.data().forEach(this::define);
        LLVMBuilderRef builder = LLVMCreateBuilderInContext(target.context);
        for (MirFunction function : unit.functions()) {
            new FunctionEmitter(this, builder, function, symbol(function.symbol())).emit();
        }
        LLVMDisposeBuilder(builder);
        if (debugInfo != null) {
            debugInfo.finish();
        }
    }

    private void declareCallees(MirFunction function) {
        for (MirBlock block : function.blocks()) {
            for (Inst inst : block.body()) {
                if (inst instanceof Inst.Call call) {
                    callee(call.callee());
                }
            }
        }
    }

    Callee callee(Primitive primitive) {
        Callee callee = callees.get(primitive.symbol());
        if (callee == null) {
            callee = declare(primitive.symbol(), primitive.parameters(), primitive.results());
            words.describeEffect(callee.function(), primitive.effect());
        }
        return callee;
    }

    private Callee declare(String name, List<MirType> parameters, List<MirType> results) {
        LLVMTypeRef type = words.functionType(parameters, results);
        Callee callee = new Callee(LLVMAddFunction(target.module, new BytePointer(name, UTF_8), type), type);
        words.addAttribute(callee.function(), "nounwind", 0);
        symbols.put(name, callee.function());
        callees.put(name, callee);
        return callee;
    }

    private void declare(MirData data) {
        List<LLVMTypeRef> fields = new ArrayList<>();
        for (MirData.Item item : data.items()) {
            fields.add(typeOf(item));
        }
        LLVMTypeRef type = LLVMStructTypeInContext(target.context, words.array(fields), fields.size(), 1);
        LLVMValueRef global = LLVMAddGlobal(target.module, type, new BytePointer(data.symbol(), UTF_8));
        LLVMSetAlignment(global, OBJECT_ALIGNMENT);
        LLVMSetLinkage(global, data.linkage() == MirData.Linkage.EXPORTED ? LLVMExternalLinkage : LLVMInternalLinkage);
        if (data.linkage() == MirData.Linkage.EXPORTED) {
            LLVMSetVisibility(global, LLVMHiddenVisibility);
        }
        LLVMSetGlobalConstant(global, data.linkage() == MirData.Linkage.CONSTANT ? 1 : 0);
        symbols.put(data.symbol(), global);
    }

    private LLVMTypeRef typeOf(MirData.Item item) {
        return switch (item) {
            case MirData.Word word -> words.type(word.value().type());
            case MirData.Zeros zeros -> LLVMArrayType2(words.type(MirType.WORD), zeros.words());
            case MirData.Text text ->
                LLVMArrayType2(words.type(MirType.I8), text.latin1().length() + 1L);
        };
    }

    private void define(MirData data) {
        List<LLVMValueRef> fields = new ArrayList<>();
        for (MirData.Item item : data.items()) {
            fields.add(
                    switch (item) {
                        case MirData.Word word -> constant(word.value());
                        case MirData.Zeros _ -> LLVMConstNull(typeOf(item));
                        case MirData.Text(String text) ->
                            LLVMConstStringInContext2(
                                    target.context,
                                    new BytePointer((text + '\0').getBytes(ISO_8859_1)),
                                    text.length(),
                                    0);
                    });
        }
        LLVMSetInitializer(
                symbol(data.symbol()), LLVMConstStructInContext(target.context, words.array(fields), fields.size(), 1));
    }

    /** An immediate, or an address as an integer. */
    LLVMValueRef constant(Value value) {
        return constants.computeIfAbsent(value, _ -> switch (value) {
            case Value.Imm(MirType type, long bits)
            when type == MirType.F64 ->
                LLVMConstBitCast(LLVMConstInt(words.type(MirType.I64), bits, 0), words.type(type));
            case Value.Imm(MirType type, long bits) -> LLVMConstInt(words.type(type), bits, bits < 0 ? 1 : 0);
            case Value.Address address -> LLVMConstPtrToInt(pointer(address), words.type(MirType.WORD));
            case Value.Reg reg -> throw new IllegalArgumentException("no value for " + reg);
        });
    }

    LLVMValueRef pointer(Value.Address address) {
        LLVMValueRef base = symbol(address.symbol());
        if (address.offset() == 0) {
            return base;
        }
        LLVMValueRef offset = LLVMConstInt(words.type(MirType.I64), address.offset(), 1);
        return LLVMConstGEP2(words.type(MirType.I8), base, words.array(List.of(offset)), 1);
    }

    /** What this unit does not define is elsewhere in the same executable, so its address is a plain constant. */
    private LLVMValueRef symbol(String name) {
        return symbols.computeIfAbsent(name, _ -> {
            LLVMValueRef global = LLVMAddGlobal(target.module, words.type(MirType.WORD), new BytePointer(name, UTF_8));
            LLVMSetVisibility(global, LLVMHiddenVisibility);
            return global;
        });
    }
}
