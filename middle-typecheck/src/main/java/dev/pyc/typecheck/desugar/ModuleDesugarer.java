package dev.pyc.typecheck.desugar;

import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.CoreModule;
import dev.pyc.api.core.IntRule;
import dev.pyc.api.stage.ParsedModule;
import dev.pyc.typecheck.records.MatchArguments;
import dev.pyc.typecheck.scopes.AnnotationMode;
import dev.pyc.typecheck.scopes.Scope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Translates one module, and holds what its functions share. */
public final class ModuleDesugarer {
    /** A module, and the library modules that its translation calls on though its source does not. */
    public record Result(CoreModule module, Set<String> helperModules) {}

    final ParsedModule parsed;
    final AnnotationMode annotations;
    final Globals globals;
    final Fusion fusion;
    final @Nullable IntRule intRule;
    final MatchArguments matchArguments;
    final boolean collectsGarbage;
    final Set<String> globalNames = new LinkedHashSet<>();
    final Set<String> helperModules = new LinkedHashSet<>();
    private final Map<Scope, CoreFunction> functions = new HashMap<>();
    private int functionCount;

    private ModuleDesugarer(
            ParsedModule parsed, Assumptions assumptions, FusableBuiltins fusable, MatchArguments matchArguments) {
        this.matchArguments = matchArguments;
        this.parsed = parsed;
        this.annotations = AnnotationMode.of(parsed);
        this.collectsGarbage = CoreModule.collectsGarbage(parsed.source());
        this.globals = new Globals(assumptions);
        this.fusion = new Fusion(assumptions.fuses(), globals, fusable);
        this.intRule = assumptions.intRule();
    }

    public static Result desugar(
            ParsedModule parsed,
            Scope scope,
            Assumptions assumptions,
            FusableBuiltins fusable,
            MatchArguments matchArguments) {
        ModuleDesugarer desugarer = new ModuleDesugarer(parsed, assumptions, fusable, matchArguments);
        desugarer.fusion.plan(scope);
        scope.findCaptures();
        desugarer.function(scope, frame -> frame.bodies.module(parsed.tree()));
        List<CoreFunction> functions = new ArrayList<>(desugarer.functions.values());
        functions.sort(Comparator.comparingInt(CoreFunction::index));
        CoreModule module = new CoreModule(
                parsed.name(),
                parsed.source(),
                parsed.isPackage(),
                parsed.isLibrary(),
                List.copyOf(desugarer.globalNames),
                functions);
        return new Result(module, desugarer.helperModules);
    }

    /** The code of a scope. It is translated once, though a {@code finally} block around it is copied. */
    CoreFunction function(Scope scope, Function<Frame, CoreFunction> translate) {
        CoreFunction function = functions.get(scope);
        if (function == null) {
            function = translate.apply(new Frame(this, scope, functionCount++));
            functions.put(scope, function);
        }
        return function;
    }
}
