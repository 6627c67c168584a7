package dev.pyc.llvm;

import static org.bytedeco.llvm.global.LLVM.*;

import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Primitive;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.LLVM.LLVMBasicBlockRef;
import org.bytedeco.llvm.LLVM.LLVMContextRef;
import org.bytedeco.llvm.LLVM.LLVMMetadataRef;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/** The types, attributes and metadata of one LLVM context, each made once. */
final class Vocabulary {
    /** LLVM's encoding of {@code memory(read, inaccessiblemem: readwrite)}: two bits for each kind of location. */
    private static final long READS_AND_ALLOCATES = 0b01_11_01;

    private static final int LIKELY_WEIGHT = 100_000;

    final LLVMContextRef context;
    final LLVMTypeRef pointer;
    private final Map<MirType, LLVMTypeRef> types = new EnumMap<>(MirType.class);
    private final Map<String, LLVMValueRef> regions = new HashMap<>();
    private final int aliasKind;
    private final int profileKind;
    private final LLVMValueRef likely;
    private final PointerPointer<Pointer> oneBlock = new PointerPointer<>(1);
    private PointerPointer<Pointer> array = new PointerPointer<>(16);

    Vocabulary(LLVMContextRef context) {
        this.context = context;
        pointer = LLVMPointerTypeInContext(context, 0);
        for (MirType type : MirType.values()) {
            types.put(
                    type,
                    type == MirType.F64
                            ? LLVMDoubleTypeInContext(context)
                            : LLVMIntTypeInContext(context, type.bits()));
        }
        aliasKind = LLVMGetMDKindIDInContext(context, "tbaa", 4);
        profileKind = LLVMGetMDKindIDInContext(context, "prof", 4);
        likely = LLVMMetadataAsValue(
                context, node(text("branch_weights"), number(MirType.I32, LIKELY_WEIGHT), number(MirType.I32, 1)));
    }

    LLVMTypeRef type(MirType type) {
        return types.computeIfAbsent(type, _ -> pointer);
    }

    LLVMTypeRef resultType(List<MirType> results) {
        return switch (results.size()) {
            case 0 -> LLVMVoidTypeInContext(context);
            case 1 -> type(results.getFirst());
            default -> LLVMStructTypeInContext(context, array(types(results)), results.size(), 0);
        };
    }

    LLVMTypeRef functionType(List<MirType> parameters, List<MirType> results) {
        LLVMTypeRef result = resultType(results);
        return LLVMFunctionType(result, array(types(parameters)), parameters.size(), 0);
    }

    private List<LLVMTypeRef> types(List<MirType> list) {
        return list.stream().map(this::type).toList();
    }

    /** The items as a C array, which the next call overwrites. */
    PointerPointer<Pointer> array(List<? extends Pointer> items) {
        if (items.size() > array.capacity()) {
            array = new PointerPointer<>(2L * items.size());
        }
        for (int i = 0; i < items.size(); i++) {
            array.put(i, items.get(i));
        }
        return array;
    }

    void addIncoming(LLVMValueRef phi, LLVMValueRef value, LLVMBasicBlockRef from) {
        LLVMAddIncoming(phi, array(List.of(value)), oneBlock.put(0, from), 1);
    }

    void addAttribute(LLVMValueRef function, String name, long value) {
        int kind = LLVMGetEnumAttributeKindForName(name, name.length());
        LLVMAddAttributeAtIndex(function, LLVMAttributeFunctionIndex, LLVMCreateEnumAttribute(context, kind, value));
    }

    void describeEffect(LLVMValueRef function, Primitive.Effect effect) {
        switch (effect) {
            case PURE, READS -> {
                addAttribute(function, "memory", effect == Primitive.Effect.PURE ? 0 : READS_AND_ALLOCATES);
                addAttribute(function, "willreturn", 0);
            }
            case CONTAINERS, ANY -> {}
        }
    }

    /** Tells LLVM that an access overlaps none of another region. */
    void markRegion(LLVMValueRef access, String region) {
        LLVMSetMetadata(access, aliasKind, regions.computeIfAbsent(region, this::accessTag));
    }

    private LLVMValueRef accessTag(String region) {
        LLVMMetadataRef zero = number(MirType.I64, 0);
        LLVMMetadataRef scalar = node(text(region), node(text("pyc")), zero);
        return LLVMMetadataAsValue(context, node(scalar, scalar, zero));
    }

    void markLikely(LLVMValueRef branch) {
        LLVMSetMetadata(branch, profileKind, likely);
    }

    LLVMMetadataRef number(MirType type, long value) {
        return LLVMValueAsMetadata(LLVMConstInt(type(type), value, 0));
    }

    private LLVMMetadataRef text(String text) {
        return LLVMMDStringInContext2(context, text, text.length());
    }

    private LLVMMetadataRef node(LLVMMetadataRef... items) {
        return LLVMMDNodeInContext2(context, array(List.of(items)), items.length);
    }
}
