package dev.pyc.typecheck;

import com.google.inject.Inject;
import dev.pyc.api.core.CoreProgram;
import dev.pyc.api.diagnostic.Diagnostics;
import dev.pyc.api.plugin.IntModel;
import dev.pyc.api.stage.CompileOptions;
import dev.pyc.api.stage.ModuleFinder;
import dev.pyc.api.stage.ParsedModule;
import dev.pyc.api.stage.Phases;
import dev.pyc.api.stage.TypeChecker;
import dev.pyc.api.types.TypedProgram;
import dev.pyc.typecheck.imports.ProgramLoader;
import dev.pyc.typecheck.infer.Inference;
import java.util.Set;

/** Loads and desugars every module of the program, and infers its types. */
public final class WholeProgramChecker implements TypeChecker {
    private final CompileOptions options;
    private final Diagnostics diagnostics;
    private final Phases phases;
    private final IntModel ints;

    @Inject
    WholeProgramChecker(CompileOptions options, Diagnostics diagnostics, Phases phases, Set<IntModel> models) {
        this.options = options;
        this.diagnostics = diagnostics;
        this.phases = phases;
        String chosen = options.pluginOptions().getOrDefault("int", IntModel.DEFAULT);
        ints = models.stream()
                .filter(model -> model.name().equals(chosen))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("no IntModel is named " + chosen));
    }

    @Override
    public TypedProgram check(ParsedModule main, ModuleFinder finder) {
        CoreProgram core = new ProgramLoader(options, diagnostics, ints.rule().orElse(null)).load(main, finder);
        return options.optimize() ? phases.run("infer", () -> Inference.infer(core)) : TypedProgram.untyped(core);
    }
}
