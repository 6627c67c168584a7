package dev.pyc.llvm;

import static dev.pyc.llvm.FunctionEmitter.UNNAMED;
import static org.bytedeco.llvm.global.LLVM.*;

import dev.pyc.api.mir.Opcode;
import java.util.List;
import org.bytedeco.llvm.LLVM.LLVMBuilderRef;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/** Translates the machine operations. None gets a wrap or fast-math flag. */
record Operations(UnitEmitter unit, LLVMBuilderRef builder) {
    LLVMValueRef emit(Opcode opcode, List<LLVMValueRef> operands, LLVMTypeRef type) {
        LLVMValueRef a = operands.getFirst();
        LLVMValueRef b = operands.getLast();
        return switch (opcode) {
            case ADD -> LLVMBuildAdd(builder, a, b, UNNAMED);
            case SUB -> LLVMBuildSub(builder, a, b, UNNAMED);
            case MUL -> LLVMBuildMul(builder, a, b, UNNAMED);
            case AND -> LLVMBuildAnd(builder, a, b, UNNAMED);
            case OR -> LLVMBuildOr(builder, a, b, UNNAMED);
            case XOR -> LLVMBuildXor(builder, a, b, UNNAMED);
            case SHL -> LLVMBuildShl(builder, a, b, UNNAMED);
            case ASHR -> LLVMBuildAShr(builder, a, b, UNNAMED);
            case LSHR -> LLVMBuildLShr(builder, a, b, UNNAMED);
            case ROTL -> intrinsic("llvm.fshl", type, List.of(a, a, b));
            case SDIV -> LLVMBuildSDiv(builder, a, b, UNNAMED);
            case SREM -> LLVMBuildSRem(builder, a, b, UNNAMED);
            case UDIV -> LLVMBuildUDiv(builder, a, b, UNNAMED);
            case UREM -> LLVMBuildURem(builder, a, b, UNNAMED);
            case ADD_CHECKED -> intrinsic("llvm.sadd.with.overflow", type, operands);
            case SUB_CHECKED -> intrinsic("llvm.ssub.with.overflow", type, operands);
            case MUL_CHECKED -> intrinsic("llvm.smul.with.overflow", type, operands);
            case EQ -> LLVMBuildICmp(builder, LLVMIntEQ, a, b, UNNAMED);
            case NE -> LLVMBuildICmp(builder, LLVMIntNE, a, b, UNNAMED);
            case LT -> LLVMBuildICmp(builder, LLVMIntSLT, a, b, UNNAMED);
            case LE -> LLVMBuildICmp(builder, LLVMIntSLE, a, b, UNNAMED);
            case ULT -> LLVMBuildICmp(builder, LLVMIntULT, a, b, UNNAMED);
            case ULE -> LLVMBuildICmp(builder, LLVMIntULE, a, b, UNNAMED);
            case FADD -> LLVMBuildFAdd(builder, a, b, UNNAMED);
            case FSUB -> LLVMBuildFSub(builder, a, b, UNNAMED);
            case FMUL -> LLVMBuildFMul(builder, a, b, UNNAMED);
            case FDIV -> LLVMBuildFDiv(builder, a, b, UNNAMED);
            case FNEG -> LLVMBuildFNeg(builder, a, UNNAMED);
            case FABS -> intrinsic("llvm.fabs", type, operands);
            case FSQRT -> intrinsic("llvm.sqrt", type, operands);
            case FFLOOR -> intrinsic("llvm.floor", type, operands);
            case FCEIL -> intrinsic("llvm.ceil", type, operands);
            case FEQ -> LLVMBuildFCmp(builder, LLVMRealOEQ, a, b, UNNAMED);
            case FNE -> LLVMBuildFCmp(builder, LLVMRealUNE, a, b, UNNAMED);
            case FLT -> LLVMBuildFCmp(builder, LLVMRealOLT, a, b, UNNAMED);
            case FLE -> LLVMBuildFCmp(builder, LLVMRealOLE, a, b, UNNAMED);
            case SEXT -> LLVMBuildSExt(builder, a, type, UNNAMED);
            case ZEXT -> LLVMBuildZExt(builder, a, type, UNNAMED);
            case TRUNC -> LLVMBuildTrunc(builder, a, type, UNNAMED);
            case INT_TO_FLOAT -> LLVMBuildSIToFP(builder, a, type, UNNAMED);
            case FLOAT_TO_INT -> LLVMBuildFPToSI(builder, a, type, UNNAMED);
            case BITS -> LLVMBuildBitCast(builder, a, type, UNNAMED);
            case SELECT -> LLVMBuildSelect(builder, a, operands.get(1), b, UNNAMED);
        };
    }

    private LLVMValueRef intrinsic(String name, LLVMTypeRef type, List<LLVMValueRef> operands) {
        int id = LLVMLookupIntrinsicID(name, name.length());
        LLVMValueRef function = LLVMGetIntrinsicDeclaration(unit.target.module, id, unit.words.array(List.of(type)), 1);
        return LLVMBuildCall2(
                builder, LLVMGlobalGetValueType(function), function, unit.words.array(operands), operands.size(), "");
    }
}
