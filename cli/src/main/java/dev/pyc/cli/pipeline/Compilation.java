package dev.pyc.cli.pipeline;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import com.google.inject.Injector;
import com.google.inject.Key;
import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.diagnostic.Diagnostic;
import dev.pyc.api.mir.MirParser;
import dev.pyc.api.mir.MirProgram;
import dev.pyc.api.plugin.NamedBackend;
import dev.pyc.api.source.SourceFile;
import dev.pyc.api.source.Span;
import dev.pyc.api.stage.Backend;
import dev.pyc.api.stage.CompileOptions;
import dev.pyc.api.stage.Explainer;
import dev.pyc.api.stage.Linker;
import dev.pyc.api.stage.Lowering;
import dev.pyc.api.stage.ParsedModule;
import dev.pyc.api.stage.Phases;
import dev.pyc.api.stage.TypeChecker;
import dev.pyc.api.token.Token;
import dev.pyc.api.types.TypedProgram;
import dev.pyc.cli.Failure;
import dev.pyc.cli.Failures;
import dev.pyc.cli.Host;
import dev.pyc.cli.cache.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** One program on its way through the stages. Each is created and run when its result is first asked for. */
public final class Compilation implements NamedBackend.Program {
    private final Injector injector;
    private final Host host;
    private final CompileOptions options;
    private final Phases phases;
    private final Inputs inputs;
    private final Passes passes;
    private final FrontEnd frontEnd;
    private final Path file;
    private final SourceFile source;

    private final Supplier<List<Token>> tokens = Suppliers.memoize(this::lex);
    private final Supplier<ParsedModule> parsed = Suppliers.memoize(this::parse);
    private final Supplier<ParsedModule> main = Suppliers.memoize(this::finishTree);
    private final Supplier<TypedProgram> typed = Suppliers.memoize(this::typecheck);
    private final Supplier<MirProgram> lowered = Suppliers.memoize(this::lower);
    private final Supplier<MirProgram> optimized = Suppliers.memoize(this::optimize);
    private final Supplier<String> llvm = Suppliers.memoize(this::emitText);

    public Compilation(Injector injector, Path file) {
        this.injector = injector;
        this.file = file;
        host = injector.getInstance(Host.class);
        options = injector.getInstance(CompileOptions.class);
        phases = injector.getInstance(Phases.class);
        inputs = injector.getInstance(Inputs.class);
        passes = injector.getInstance(Passes.class);
        frontEnd = injector.getInstance(FrontEnd.class);
        try {
            source = frontEnd.decode(file.toString(), inputs.readSource(file));
        } catch (IOException e) {
            throw Failure.wrongCall("cannot read " + file + ": " + Failures.reason(e));
        }
    }

    private boolean isMirText() {
        return file.toString().endsWith(".mir");
    }

    private List<Token> lex() {
        if (isMirText()) {
            throw Failure.wrongCall(file + " is MIR, so it has no stage before lower");
        }
        return frontEnd.tokens(source, false);
    }

    private ParsedModule parse() {
        return new ParsedModule(ParsedModule.MAIN, source, frontEnd.parse(source, tokens.get()), false, false);
    }

    private ParsedModule finishTree() {
        return frontEnd.finish(parsed.get());
    }

    private TypedProgram typecheck() {
        List<Path> roots = new ArrayList<>(options.importRoots());
        roots.addFirst(scriptFolder());
        var finder = new ImportPath(frontEnd, inputs, roots, host.installation().pythonLibrary());
        ParsedModule script = main();
        return passes.typed.run(phases.run(
                "typecheck", () -> injector.getInstance(TypeChecker.class).check(script, finder)));
    }

    /** As in CPython, the imports of a script that is a symbolic link are beside the file that it points to. */
    private Path scriptFolder() {
        try {
            return (Files.isSymbolicLink(file) ? file.toRealPath() : file).resolveSibling("");
        } catch (IOException e) {
            return file.resolveSibling(""); // a pipe, such as /dev/stdin
        }
    }

    private MirProgram readMir() {
        MirProgram program = phases.run("parse", () -> MirParser.parse(source));
        passes.mir.faultOf(program).ifPresent(fault -> {
            throw new CompileError(Diagnostic.error("invalid-mir", source, Span.NONE, fault));
        });
        return program;
    }

    private MirProgram lower() {
        if (isMirText()) {
            return readMir();
        }
        TypedProgram program = typed();
        MirProgram mir =
                phases.run("lower", () -> injector.getInstance(Lowering.class).lower(program));
        if (options.verifyEach()) {
            passes.mir.verify(mir, "lowering");
        }
        return mir;
    }

    private MirProgram optimize() {
        return passes.mir.run(lowered.get());
    }

    private String emitText() {
        MirProgram program = optimized();
        return phases.run("llvm", () -> backend().emitText(program));
    }

    private Backend backend() {
        return phases.run("load LLVM", () -> {
            host.loadLlvm();
            return injector.getInstance(Backend.class);
        });
    }

    /** Returns the executable, which is in {@code scratch}. */
    public Path link(Path scratch) {
        MirProgram program = optimized();
        List<Path> objects = new ArrayList<>(phases.run("llvm", () -> backend().compile(program, scratch)));
        objects.addAll(injector.getInstance(ExtensionObjects.class).objects());
        phases.run("compile the runtime", host.runtime()::linkInputs);
        return phases.run("link", () -> {
            Path executable = scratch.resolve("executable");
            injector.getInstance(Linker.class).link(objects, executable);
            return executable;
        });
    }

    public NamedBackend backendNamed(String name) {
        return injector.getInstance(new Key<Set<NamedBackend>>() {}).stream()
                .filter(backend -> backend.name().equals(name))
                .findFirst()
                .orElseThrow(() -> Failure.wrongCall("there is no back end named '" + name + "'"));
    }

    public String explanation() {
        return injector.getInstance(Explainer.class).explain(typed(), optimized());
    }

    @Override
    public ParsedModule main() {
        return main.get();
    }

    @Override
    public TypedProgram typed() {
        return typed.get();
    }

    @Override
    public MirProgram optimized() {
        return optimized.get();
    }

    public String llvm() {
        return llvm.get();
    }

    public List<Token> tokens() {
        return tokens.get();
    }

    public String printTokens() {
        return passes.tokens.print(tokens.get());
    }

    /** Without passes to run, this shows whatever {@code ast.parse} accepts, even a {@code return} at the top level. */
    public String printTree() {
        return passes.tree.print(passes.tree.isEmpty() ? parsed.get() : main());
    }

    public String printTyped() {
        return passes.typed.print(typed());
    }

    public String printLowered() {
        return passes.mir.print(lowered.get());
    }

    /** By the name of the pass. Empty unless the inspection keeps the history. */
    public Map<String, String> printAfterEachMirPass() {
        optimized();
        return Maps.transformValues(passes.mir.history(), passes.mir::print);
    }

    public String printOptimized() {
        return passes.mir.print(optimized());
    }
}
