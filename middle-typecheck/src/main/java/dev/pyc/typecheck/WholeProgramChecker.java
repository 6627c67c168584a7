package dev.pyc.typecheck;

import com.google.inject.Inject;
import dev.pyc.api.diagnostic.Diagnostics;
import dev.pyc.api.stage.CompileOptions;
import dev.pyc.api.stage.ModuleFinder;
import dev.pyc.api.stage.ParsedModule;
import dev.pyc.api.stage.TypeChecker;
import dev.pyc.api.types.TypedProgram;
import dev.pyc.typecheck.imports.ProgramLoader;

/** Loads and desugars every module of the program. */
public final class WholeProgramChecker implements TypeChecker {
    private final CompileOptions options;
    private final Diagnostics diagnostics;

    @Inject
    WholeProgramChecker(CompileOptions options, Diagnostics diagnostics) {
        this.options = options;
        this.diagnostics = diagnostics;
    }

    @Override
    public TypedProgram check(ParsedModule main, ModuleFinder finder) {
        return new TypedProgram(new ProgramLoader(options, diagnostics).load(main, finder));
    }
}
