package dev.pyc.llvm;

import static org.bytedeco.llvm.global.LLVM.*;

import dev.pyc.api.stage.CompileOptions;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.llvm.LLVM.LLVMTargetMachineRef;
import org.bytedeco.llvm.LLVM.LLVMTargetRef;

/** The machine that code is made for, and how hard the code generator tries. */
record Target(String triple, String cpu, String features, boolean optimise) {
    static {
        LLVMInitializeNativeTarget();
        LLVMInitializeNativeAsmPrinter();
    }

    static Target of(String cpu, boolean optimise) {
        String triple = Messages.take(LLVMGetDefaultTargetTriple());
        if (cpu.equals(CompileOptions.NATIVE_CPU)) {
            return new Target(
                    triple, Messages.take(LLVMGetHostCPUName()), Messages.take(LLVMGetHostCPUFeatures()), optimise);
        }
        boolean isPortableX86 = cpu.equals(CompileOptions.PORTABLE_CPU) && triple.startsWith("x86_64");
        return new Target(triple, isPortableX86 ? "x86-64" : cpu, "", optimise);
    }

    LLVMTargetMachineRef newMachine() {
        LLVMTargetRef target = new LLVMTargetRef();
        BytePointer error = new BytePointer();
        Messages.check(LLVMGetTargetFromTriple(new BytePointer(triple), target, error), error);
        int level = optimise ? LLVMCodeGenLevelDefault : LLVMCodeGenLevelNone;
        return LLVMCreateTargetMachine(target, triple, cpu, features, level, LLVMRelocStatic, LLVMCodeModelSmall);
    }
}
