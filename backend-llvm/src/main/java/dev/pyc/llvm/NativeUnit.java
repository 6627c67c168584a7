package dev.pyc.llvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bytedeco.llvm.global.LLVM.*;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.llvm.LLVM.LLVMContextRef;
import org.bytedeco.llvm.LLVM.LLVMErrorRef;
import org.bytedeco.llvm.LLVM.LLVMMemoryBufferRef;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMPassBuilderOptionsRef;
import org.bytedeco.llvm.LLVM.LLVMTargetMachineRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/** An LLVM module in a context of its own, on its way to an object file. */
final class NativeUnit implements AutoCloseable {
    private static final String PIPELINE = "default<O2>";

    final LLVMContextRef context = LLVMContextCreate();
    final LLVMModuleRef module;
    private final LLVMTargetMachineRef machine;

    NativeUnit(String name, Target target) {
        this(target, context -> LLVMModuleCreateWithNameInContext(name, context));
    }

    private NativeUnit(Target target, Function<LLVMContextRef, LLVMModuleRef> create) {
        machine = target.newMachine();
        module = create.apply(context);
        LLVMSetTarget(module, target.triple());
        LLVMSetModuleDataLayout(module, LLVMCreateTargetDataLayout(machine));
    }

    /** Reads and verifies the text of a module. */
    static NativeUnit parse(String ir, Target target) {
        NativeUnit unit = new NativeUnit(target, context -> {
            LLVMModuleRef parsed = new LLVMModuleRef();
            BytePointer error = new BytePointer();
            Messages.check(LLVMParseIRInContext(context, bufferOf(ir.getBytes(UTF_8)), parsed, error), error);
            return parsed;
        });
        unit.verify();
        return unit;
    }

    private static LLVMMemoryBufferRef bufferOf(byte[] bytes) {
        return LLVMCreateMemoryBufferWithMemoryRangeCopy(new BytePointer(bytes), bytes.length, new BytePointer("unit"));
    }

    void verify() {
        BytePointer error = new BytePointer();
        Messages.check(LLVMVerifyModule(module, LLVMReturnStatusAction, error), error);
    }

    /** Brings in the functions of a bitcode file that this module calls, as private ones. */
    void linkForInlining(Path bitcode) {
        LLVMModuleRef library = read(bitcode);
        List<String> defined = new ArrayList<>();
        for (LLVMValueRef f = LLVMGetFirstFunction(library); f != null; f = LLVMGetNextFunction(f)) {
            if (LLVMIsDeclaration(f) == 0) {
                // The runtime is built for any CPU; without these, its code takes on ours and can be inlined.
                for (String key : List.of("target-cpu", "target-features", "tune-cpu")) {
                    LLVMRemoveStringAttributeAtIndex(f, LLVMAttributeFunctionIndex, key, key.length());
                }
                if (LLVMGetLinkage(f) == LLVMExternalLinkage) {
                    LLVMSetLinkage(f, LLVMLinkOnceODRLinkage);
                    defined.add(LLVMGetValueName(f).getString(UTF_8));
                }
            }
        }
        LLVMSetTarget(library, LLVMGetTarget(module));
        if (LLVMLinkModules2(module, library) != 0) {
            throw new IllegalStateException("cannot link " + bitcode);
        }
        for (String name : defined) {
            LLVMValueRef linked = LLVMGetNamedFunction(module, name);
            if (linked != null) {
                LLVMSetLinkage(linked, LLVMInternalLinkage);
            }
        }
    }

    private LLVMModuleRef read(Path bitcode) {
        LLVMMemoryBufferRef buffer;
        try {
            buffer = bufferOf(Files.readAllBytes(bitcode));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        LLVMModuleRef parsed = new LLVMModuleRef();
        int failed = LLVMParseBitcodeInContext2(context, buffer, parsed);
        LLVMDisposeMemoryBuffer(buffer);
        if (failed != 0) {
            throw new IllegalStateException("not LLVM bitcode: " + bitcode);
        }
        return parsed;
    }

    void optimise() {
        LLVMPassBuilderOptionsRef settings = LLVMCreatePassBuilderOptions();
        LLVMErrorRef error = LLVMRunPasses(module, PIPELINE, machine, settings);
        LLVMDisposePassBuilderOptions(settings);
        if (error != null) {
            throw new IllegalStateException(
                    "LLVM: " + LLVMGetErrorMessage(error).getString(UTF_8));
        }
    }

    String text() {
        return Messages.take(LLVMPrintModuleToString(module));
    }

    void writeObject(Path path) {
        BytePointer error = new BytePointer();
        LLVMMemoryBufferRef buffer = new LLVMMemoryBufferRef();
        Messages.check(LLVMTargetMachineEmitToMemoryBuffer(machine, module, LLVMObjectFile, error, buffer), error);
        byte[] bytes = new byte[Math.toIntExact(LLVMGetBufferSize(buffer))];
        LLVMGetBufferStart(buffer).get(bytes);
        LLVMDisposeMemoryBuffer(buffer);
        try {
            Files.write(path, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        LLVMContextDispose(context);
        LLVMDisposeTargetMachine(machine);
    }
}
