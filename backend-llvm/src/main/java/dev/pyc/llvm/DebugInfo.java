package dev.pyc.llvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bytedeco.llvm.global.LLVM.*;

import dev.pyc.api.mir.Inst;
import dev.pyc.api.mir.MirFunction;
import dev.pyc.api.mir.MirType;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.llvm.LLVM.LLVMBuilderRef;
import org.bytedeco.llvm.LLVM.LLVMDIBuilderRef;
import org.bytedeco.llvm.LLVM.LLVMMetadataRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/** DWARF line tables, which give debuggers and profilers the Python files and lines. */
final class DebugInfo {
    private static final BytePointer NONE = FunctionEmitter.UNNAMED;

    private final Vocabulary words;
    private final LLVMDIBuilderRef builder;
    private final Map<String, LLVMMetadataRef> inlined = new HashMap<>();

    DebugInfo(NativeUnit unit, Vocabulary words) {
        this.words = words;
        builder = LLVMCreateDIBuilder(unit.module);
        String flag = "Debug Info Version";
        LLVMMetadataRef version = words.number(MirType.I32, LLVMDebugMetadataVersion());
        LLVMAddModuleFlag(unit.module, LLVMModuleFlagBehaviorWarning, flag, flag.length(), version);
        LLVMDIBuilderCreateCompileUnit(
                builder,
                LLVMDWARFSourceLanguageC,
                file("pyc"),
                NONE,
                0,
                0,
                NONE,
                0,
                0,
                NONE,
                0,
                LLVMDWARFEmissionFull,
                0,
                0,
                0,
                NONE,
                0,
                NONE,
                0);
    }

    /** Starts a function, and returns the scope of its lines. */
    LLVMMetadataRef describe(MirFunction function, LLVMValueRef target, LLVMBuilderRef code) {
        LLVMMetadataRef scope = subprogram(function.symbol(), function.file().isEmpty() ? "pyc" : function.file());
        LLVMSetSubprogram(target, scope);
        words.addAttribute(target, "uwtable", 2);
        moveTo(code, scope, new Inst.Line(0));
        return scope;
    }

    void moveTo(LLVMBuilderRef code, LLVMMetadataRef scope, Inst.Line line) {
        LLVMMetadataRef location = LLVMDIBuilderCreateDebugLocation(words.context, line.number(), 0, scope, null);
        for (Inst.Line.Inlined call : line.inlined()) {
            LLVMMetadataRef callee = inlined.computeIfAbsent(call.function(), name -> subprogram(name, call.file()));
            location = LLVMDIBuilderCreateDebugLocation(words.context, call.line(), 0, callee, location);
        }
        LLVMSetCurrentDebugLocation2(code, location);
    }

    private LLVMMetadataRef subprogram(String function, String path) {
        LLVMMetadataRef file = file(path);
        LLVMMetadataRef type = LLVMDIBuilderCreateSubroutineType(builder, file, words.array(List.of()), 0, 0);
        byte[] name = function.getBytes(UTF_8);
        return LLVMDIBuilderCreateFunction(
                builder, file, new BytePointer(name), name.length, NONE, 0, file, 0, type, 0, 1, 0, 0, 0);
    }

    private LLVMMetadataRef file(String path) {
        byte[] name = path.getBytes(UTF_8);
        byte[] folder = Path.of("").toAbsolutePath().toString().getBytes(UTF_8);
        return LLVMDIBuilderCreateFile(
                builder, new BytePointer(name), name.length, new BytePointer(folder), folder.length);
    }

    void finish() {
        LLVMDIBuilderFinalize(builder);
        LLVMDisposeDIBuilder(builder);
    }
}
