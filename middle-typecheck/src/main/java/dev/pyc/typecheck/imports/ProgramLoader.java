package dev.pyc.typecheck.imports;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.core.CoreModule;
import dev.pyc.api.core.CoreProgram;
import dev.pyc.api.core.IntRule;
import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.diagnostic.Diagnostic;
import dev.pyc.api.diagnostic.Diagnostics;
import dev.pyc.api.diagnostic.Severity;
import dev.pyc.api.stage.CompileOptions;
import dev.pyc.api.stage.ModuleFinder;
import dev.pyc.api.stage.ParsedModule;
import dev.pyc.typecheck.annotations.ReturnChecker;
import dev.pyc.typecheck.desugar.Assumptions;
import dev.pyc.typecheck.desugar.FusableBuiltins;
import dev.pyc.typecheck.desugar.ModuleDesugarer;
import dev.pyc.typecheck.records.Dataclasses;
import dev.pyc.typecheck.records.MatchArguments;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns a script, and all that it may import, into a program in the core language. */
public final class ProgramLoader {
    private final CompileOptions options;
    private final Diagnostics warnings;
    private final @Nullable IntRule intRule;

    public ProgramLoader(CompileOptions options, Diagnostics warnings, @Nullable IntRule intRule) {
        this.options = options;
        this.warnings = warnings;
        this.intRule = intRule;
    }

    /** Throws {@link CompileError} for a fault in the program. */
    public CoreProgram load(ParsedModule main, ModuleFinder finder) {
        Modules modules = new Modules(finder);
        modules.load(CoreProgram.BUILTINS);
        modules.add(main);
        Reflection reflection = scanUserModules(modules);
        check(modules, reflection);
        LoadedModule builtins = Objects.requireNonNull(modules.get(CoreProgram.BUILTINS), "no builtins in the library");
        FusableBuiltins fusable = new FusableBuiltins(builtins.scope());
        MatchArguments matchArguments = new MatchArguments();
        for (LoadedModule module : modules.all()) {
            if (options.optimize() && !module.isLibrary()) {
                matchArguments.add(module.scope());
            }
        }
        SequencedMap<String, CoreModule> desugared = new LinkedHashMap<>();
        for (int next = 0; next < modules.all().size(); next++) {
            LoadedModule module = modules.all().get(next);
            Assumptions assumptions = assumptions(module, modules, reflection);
            if (writesDataclassMethods(module, modules, assumptions)) {
                module = module.withDataclassMethods();
            }
            MatchArguments guesses = module.isLibrary() ? new MatchArguments() : matchArguments;
            ModuleDesugarer.Result result =
                    ModuleDesugarer.desugar(module.parsed(), module.scope(), assumptions, fusable, guesses);
            desugared.put(module.name(), result.module());
            for (String helper : result.helperModules()) {
                modules.load(helper);
                modules.loadReachable(reflection::escapes);
            }
        }
        return new CoreProgram(desugared, modules.nativeModules());
    }

    private static boolean writesDataclassMethods(LoadedModule module, Modules modules, Assumptions assumptions) {
        LoadedModule provider = modules.get(Dataclasses.MODULE);
        return assumptions.fuses()
                && assumptions.fixedBuiltins()
                && !module.isLibrary()
                && provider != null
                && provider.isLibrary()
                && module.mayImport(Dataclasses.MODULE);
    }

    private static Reflection scanUserModules(Modules modules) {
        Reflection reflection = new Reflection();
        DynamicImports dynamicImports = new DynamicImports(modules);
        for (int next = 0; next < modules.all().size(); next++) {
            LoadedModule module = modules.all().get(next);
            if (!module.isLibrary()) {
                for (Expr.Call call : reflection.scan(module.parsed())) {
                    if (DynamicImports.isImport(call)) {
                        dynamicImports.loadFor(call, module);
                    } else if (Encodings.mayNeedModule(call)) {
                        modules.load(Encodings.MODULE);
                    }
                }
            }
            if (next == modules.all().size() - 1) {
                modules.loadReachable(reflection::escapes);
            }
        }
        return reflection;
    }

    private void check(Modules modules, Reflection reflection) {
        List<Diagnostic> errors = new ArrayList<>();
        for (LoadedModule module : modules.all()) {
            if (module.isLibrary()) {
                continue;
            }
            Set<String> foreign = assumptions(module, modules, reflection).foreign();
            List<Diagnostic> faults = new ArrayList<>(Refusals.of(module, foreign, modules, reflection));
            faults.addAll(ReturnChecker.check(module.parsed().source(), module.scope()));
            for (Diagnostic fault : faults) {
                if (options.lenient() || fault.severity() == Severity.WARNING) {
                    warnings.report(fault.asWarning());
                } else {
                    errors.add(fault);
                }
            }
        }
        if (!errors.isEmpty()) {
            throw new CompileError(errors);
        }
    }

    private Assumptions assumptions(LoadedModule module, Modules modules, Reflection reflection) {
        Exports starred = Exports.starredInto(module, modules);
        if (module.isLibrary()) {
            return new Assumptions(true, false, starred.names(), true, null);
        }
        Set<String> foreign = new HashSet<>(starred.names());
        boolean isMain = module.name().equals(CoreProgram.MAIN);
        if (!isMain) {
            foreign.addAll(reflection.storedAttributes());
        }
        for (LoadedModule other : modules.all()) {
            if (other.name().startsWith(module.name() + ".")) {
                foreign.add(other.name().substring(module.name().length() + 1));
            }
        }
        boolean isClosed = starred.isComplete()
                && !reflection.opensEverything()
                && (isMain || !reflection.mayGainAnyGlobal(module.name()));
        boolean isPrivate = isClosed && isMain && options.optimize() && !reflection.readsGlobals();
        return new Assumptions(isClosed, isPrivate, foreign, options.optimize(), intRule);
    }
}
