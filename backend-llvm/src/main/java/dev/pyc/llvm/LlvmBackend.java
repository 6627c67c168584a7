package dev.pyc.llvm;

import com.google.inject.Inject;
import dev.pyc.api.mir.MirProgram;
import dev.pyc.api.mir.MirUnit;
import dev.pyc.api.stage.Backend;
import dev.pyc.api.stage.CompileOptions;
import dev.pyc.api.stage.LlvmRewriter;
import dev.pyc.api.stage.ObjectCache;
import dev.pyc.api.stage.RuntimeBitcode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compiles each unit by itself, in parallel. Only hot code is optimised; the rest takes LLVM's quickest path. */
public final class LlvmBackend implements Backend {
    private final CompileOptions options;
    private final ObjectCache cache;
    private final RuntimeBitcode bitcode;
    private final LlvmRewriter rewriter;

    @Inject
    LlvmBackend(CompileOptions options, ObjectCache cache, RuntimeBitcode bitcode, LlvmRewriter rewriter) {
        this.options = options;
        this.cache = cache;
        this.bitcode = bitcode;
        this.rewriter = rewriter;
    }

    @Override
    public List<Path> compile(MirProgram program, Path scratch) {
        List<MirUnit> units = program.units().stream()
                .flatMap(unit ->
                        unit.isOptimisable() && !rewriter.hasPasses() ? Partition.of(unit).stream() : Stream.of(unit))
                .toList();
        return IntStream.range(0, units.size())
                .parallel()
                .mapToObj(i -> objectOf(units.get(i), scratch.resolve("unit" + i + ".o")))
                .toList();
    }

    private Path objectOf(MirUnit unit, Path uncached) {
        String key = unit.cacheKey();
        if (key != null) {
            return cache.get(key, path -> writeObject(unit, path));
        }
        writeObject(unit, uncached);
        return uncached;
    }

    private void writeObject(MirUnit unit, Path path) {
        try (NativeUnit built = build(unit)) {
            built.writeObject(path);
        }
    }

    @Override
    public String emitText(MirProgram program) {
        return program.units().stream()
                .filter(unit -> unit.cacheKey() == null)
                .map(this::textOf)
                .collect(Collectors.joining("\n"));
    }

    private String textOf(MirUnit unit) {
        try (NativeUnit built = build(unit)) {
            return built.text();
        }
    }

    private NativeUnit build(MirUnit unit) {
        boolean optimise = unit.isOptimisable() && options.optimize();
        Target target = Target.of(optimise ? options.cpu() : CompileOptions.PORTABLE_CPU, optimise);
        NativeUnit built = new NativeUnit(unit.name(), target);
        new UnitEmitter(built, unit, options.debug()).emit();
        built.verify();
        if (unit.cacheKey() == null && rewriter.hasPasses()) {
            built = rewritten(built, target);
        }
        if (unit.isOptimisable()) {
            built.linkForInlining(bitcode.hotPaths());
        }
        if (optimise) {
            built.optimise();
        }
        return built;
    }

    private NativeUnit rewritten(NativeUnit unit, Target target) {
        try (unit) {
            String text = rewriter.rewrite(
                    unit.text(), ir -> NativeUnit.parse(ir, target).close());
            return NativeUnit.parse(text, target);
        }
    }
}
