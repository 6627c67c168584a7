package dev.pyc.cli;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.Multibinder;
import dev.pyc.api.diagnostic.Diagnostics;
import dev.pyc.api.pass.AstPass;
import dev.pyc.api.pass.FunctionPass;
import dev.pyc.api.pass.LlvmPass;
import dev.pyc.api.pass.ProgramPass;
import dev.pyc.api.pass.TokenPass;
import dev.pyc.api.pass.TypedPass;
import dev.pyc.api.plugin.NamedBackend;
import dev.pyc.api.plugin.RuntimeExtension;
import dev.pyc.api.stage.CompileOptions;
import dev.pyc.api.stage.LlvmRewriter;
import dev.pyc.api.stage.ObjectCache;
import dev.pyc.api.stage.Phases;
import dev.pyc.api.stage.StatementSyntax;
import dev.pyc.cli.cache.Inputs;
import dev.pyc.cli.cache.LibraryObjects;
import dev.pyc.cli.pipeline.Inspection;
import dev.pyc.cli.pipeline.Passes;
import dev.pyc.cli.plugin.Plugins;
import dev.pyc.lexer.LexerModule;
import dev.pyc.llvm.LlvmModule;
import dev.pyc.lowering.LoweringModule;
import dev.pyc.parser.ParserModule;
import dev.pyc.runtime.NativeRuntime;
import dev.pyc.runtime.RuntimeModule;
import dev.pyc.runtime.Toolchain;
import dev.pyc.typecheck.TypecheckModule;
import java.util.List;

/** The built-in stages, and what the driver offers to stages and plugins for one compilation. */
final class DriverModule extends AbstractModule {
    private static final List<Class<?>> EXTENSION_POINTS = List.of(
            StatementSyntax.class,
            TokenPass.class,
            AstPass.class,
            TypedPass.class,
            FunctionPass.class,
            ProgramPass.class,
            LlvmPass.class,
            RuntimeExtension.class,
            NamedBackend.class);

    private final Host host;
    private final CompileOptions options;
    private final Inspection inspection;
    private final Inputs inputs;
    private final Phases phases;
    private final Terminal terminal;
    private final Plugins plugins;

    DriverModule(
            Host host,
            CompileOptions options,
            Inspection inspection,
            Inputs inputs,
            Phases phases,
            Terminal terminal,
            Plugins plugins) {
        this.host = host;
        this.options = options;
        this.inspection = inspection;
        this.inputs = inputs;
        this.phases = phases;
        this.terminal = terminal;
        this.plugins = plugins;
    }

    @Override
    protected void configure() {
        install(new LexerModule());
        install(new ParserModule());
        install(new TypecheckModule());
        install(new LoweringModule());
        install(new LlvmModule());
        install(new RuntimeModule());
        EXTENSION_POINTS.forEach(point -> Multibinder.newSetBinder(binder(), point));

        bind(CompileOptions.class).toInstance(options);
        bind(Diagnostics.class).toInstance(terminal);
        bind(Phases.class).toInstance(phases);
        bind(LlvmRewriter.class).to(Passes.class);
        bind(ObjectCache.class).to(LibraryObjects.class);

        bind(Host.class).toInstance(host);
        bind(Toolchain.class).toInstance(host.toolchain());
        bind(NativeRuntime.class).toInstance(host.runtime());
        bind(Inspection.class).toInstance(inspection);
        bind(Inputs.class).toInstance(inputs);
        bind(Terminal.class).toInstance(terminal);
        bind(Plugins.class).toInstance(plugins);
    }
}
