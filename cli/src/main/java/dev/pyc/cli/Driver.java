package dev.pyc.cli;

import com.google.inject.Injector;
import dev.pyc.api.stage.CompileOptions;
import dev.pyc.cli.Arguments.Mode;
import dev.pyc.cli.Arguments.Stage;
import dev.pyc.cli.cache.Inputs;
import dev.pyc.cli.cache.ProgramCache;
import dev.pyc.cli.pipeline.Compilation;
import dev.pyc.cli.pipeline.Inspection;
import dev.pyc.cli.pipeline.Passes;
import dev.pyc.cli.pipeline.PhaseTimer;
import dev.pyc.cli.plugin.Plugins;
import dev.pyc.cli.report.Report;
import dev.pyc.runtime.FileCache;
import dev.pyc.runtime.ToolException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;

/** Carries out one command line. */
final class Driver {
    static final String VERSION = "0.1.0";

    /** The stages recurse over the program's syntax. Only the pages that they touch take memory. */
    private static final long STACK_BYTES = 1L << 30;

    private final Host host;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Inputs inputs = new Inputs();
    private final OutputFiles outputs = new OutputFiles(inputs);
    private final PhaseTimer timer = new PhaseTimer();

    Driver(Host host, PrintWriter out, PrintWriter err) {
        this.host = host;
        this.out = out;
        this.err = err;
    }

    /** Returns the exit status. */
    int run(List<String> words) {
        Executor deepStack =
                task -> Thread.ofPlatform().name("pyc").stackSize(STACK_BYTES).start(task);
        try {
            CompletableFuture.runAsync(() -> execute(words), deepStack).join();
            if (out.checkError()) {
                throw Failure.wrongCall("cannot write to the standard output");
            }
            return 0;
        } catch (CompletionException | Failure e) {
            return Failures.report(e, err, !host.variable("PYC_TRACE").isEmpty());
        } finally {
            out.flush();
            err.flush();
        }
    }

    private void execute(List<String> words) {
        Arguments arguments = timer.run("command line", () -> Arguments.parse(words));
        if (arguments.version) {
            out.println("pyc " + VERSION + " (Python 3.13)");
            return;
        }
        if (needsLlvm(arguments)) {
            host.warmUp();
        }
        try (Plugins plugins = Plugins.load(arguments.plugins, arguments.wantedFromPlugins(), host, inputs);
                Terminal terminal = new Terminal(err, timer)) {
            if (arguments.help) {
                out.print(Arguments.parser(new Arguments()).getUsageMessage().stripTrailing() + "\n" + plugins.help());
                return;
            }
            Map<String, String> pluginOptions = new HashMap<>(plugins.optionValues(arguments.otherOptions));
            pluginOptions.put("int", arguments.integers);
            CompileOptions options = arguments.options(pluginOptions);
            checkCpu(options.cpu());
            Injector injector = wire(options, arguments.inspection(), terminal, plugins);
            if (arguments.listPasses) {
                out.print(injector.getInstance(Passes.class).listing());
                return;
            }
            Compilation compilation = new Compilation(injector, arguments.source());
            if (arguments.report != null) {
                // The report needs the lines of the LLVM IR, which the executable must not get: so compile twice.
                Inspection history =
                        new Inspection(Set.of(), arguments.inspection().disabled(), true);
                try (Terminal silent = new Terminal(new PrintWriter(Writer.nullWriter()), timer)) {
                    Injector traced = wire(options.withDebug(), history, silent, plugins);
                    outputs.write(arguments.report, Report.of(new Compilation(traced, arguments.source())));
                }
            }
            compile(arguments, compilation, words, terminal);
        } catch (IOException e) {
            throw new CompletionException(e);
        }
        if (arguments.timePasses) {
            err.print(timer.table());
        }
    }

    private Injector wire(CompileOptions options, Inspection inspection, Terminal terminal, Plugins plugins) {
        var driver = new DriverModule(host, options, inspection, inputs, timer, terminal, plugins);
        return timer.run("wiring", () -> plugins.wire(driver));
    }

    private static boolean needsLlvm(Arguments arguments) {
        return !arguments.operands.isEmpty()
                && arguments.mode != Mode.EXPLAIN
                && arguments.backend.equals(Arguments.DEFAULT_BACKEND)
                && (arguments.stopAfter == null || arguments.stopAfter == Stage.LLVM);
    }

    /** LLVM would abort on a name that it does not know, so clang is asked first. */
    private void checkCpu(String cpu) throws IOException {
        if (!cpu.equals(CompileOptions.PORTABLE_CPU) && !cpu.equals(CompileOptions.NATIVE_CPU)) {
            try {
                host.toolchain().checkCpu(cpu);
            } catch (ToolException e) {
                throw Failure.wrongCall("--cpu=" + cpu + ": " + e.getMessage());
            }
        }
    }

    private void compile(Arguments arguments, Compilation compilation, List<String> words, Terminal terminal)
            throws IOException {
        if (arguments.emitLlvm) {
            outputs.write(Path.of(arguments.source() + ".ll"), compilation.llvm());
        }
        if (arguments.stopAfter != null) {
            show(resultOf(arguments.stopAfter, compilation), terminal);
        } else if (arguments.mode == Mode.EXPLAIN) {
            show(compilation.explanation(), terminal);
        } else if (!arguments.backend.equals(Arguments.DEFAULT_BACKEND)) {
            terminal.close();
            compilation.backendNamed(arguments.backend).run(compilation, out);
        } else {
            ProgramCache programs = new ProgramCache(host, inputs);
            try (FileCache.Scratch scratch = host.cache().scratch()) {
                Path executable = compilation.link(scratch.path());
                if (arguments.mode == Mode.RUN) {
                    int position = words.size() - arguments.operands.size() + 1;
                    programs.handOver(executable, position, !arguments.noCache && !arguments.showsItsWork());
                } else {
                    outputs.copy(executable, arguments.executable());
                }
            }
            programs.trim();
        }
    }

    /** The progress line may be on the same screen, so it goes first. */
    private void show(String result, Terminal terminal) {
        terminal.close();
        out.println(result.stripTrailing());
    }

    private static String resultOf(Stage stage, Compilation compilation) {
        return switch (stage) {
            case LEX -> compilation.printTokens();
            case PARSE -> compilation.printTree();
            case TYPECHECK -> compilation.printTyped();
            case LOWER -> compilation.printLowered();
            case OPTIMIZE -> compilation.printOptimized();
            case LLVM -> compilation.llvm();
        };
    }
}
