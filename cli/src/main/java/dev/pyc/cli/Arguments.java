package dev.pyc.cli;

import dev.pyc.api.plugin.IntModel;
import dev.pyc.api.stage.CompileOptions;
import dev.pyc.cli.pipeline.Inspection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The command line. */
@Command(
        name = "pyc",
        customSynopsis = {
            "pyc [OPTIONS] FILE.py [-o EXE]        compile",
            "       pyc run [OPTIONS] FILE.py [ARGS...]   compile (cached) and run",
            "       pyc explain [OPTIONS] FILE.py         where the code stays dynamic, and why"
        },
        description = "%nCompiles a Python 3.13 program to a static native executable.%n",
        sortOptions = false,
        usageHelpWidth = 100)
final class Arguments {
    static final String DEFAULT_BACKEND = "llvm";

    enum Mode {
        BUILD,
        RUN,
        EXPLAIN
    }

    enum Stage {
        LEX,
        PARSE,
        TYPECHECK,
        LOWER,
        OPTIMIZE,
        LLVM
    }

    @Parameters(hidden = true)
    List<String> operands = new ArrayList<>();

    @Option(names = "-o", paramLabel = "EXE", description = "The executable to write. Default: FILE without .py.")
    @Nullable
    Path output;

    @Option(names = "-O", paramLabel = "0|2", description = "-O2, the default, specialises; -O0 infers no types.")
    int level = 2;

    @Option(names = "-g", description = "Keep function names and lines, for gdb and perf.")
    boolean debug;

    @Option(names = "--cpu", paramLabel = "native|NAME", description = "Default: portable, but native for run.")
    @Nullable
    String cpu;

    @Option(names = "--path", paramLabel = "DIR", description = "Look for imports in this folder too.")
    List<Path> importRoots = new ArrayList<>();

    @Option(names = "--lenient", description = "Only warn about wrong annotations, eval, exec and missing modules.")
    boolean lenient;

    @Option(names = "--no-cache", description = "Neither take the program from the cache nor leave it there.")
    boolean noCache;

    @Option(names = "--int", paramLabel = "NAME", description = "How ints behave: exact, or as a plugin provides.")
    String integers = IntModel.DEFAULT;

    @Option(names = "--plugin", paramLabel = "NAME|JAR", description = "Load a bundled plugin or a jar.")
    List<String> plugins = new ArrayList<>();

    @Option(names = "--backend", paramLabel = "NAME", description = "The back end: llvm, or one from a plugin.")
    String backend = DEFAULT_BACKEND;

    @Option(
            names = "--stop-after",
            paramLabel = "STAGE",
            description = "Print the result of lex, parse, typecheck, lower, optimize or llvm, and stop.")
    @Nullable
    Stage stopAfter;

    @Option(names = "--emit-llvm", description = "Also write FILE.py.ll.")
    boolean emitLlvm;

    @Option(names = "--report", paramLabel = "FILE.html", description = "Also write a page that shows every stage.")
    @Nullable
    Path report;

    @Option(names = "--list-passes", description = "Print the passes in the order in which they run.")
    boolean listPasses;

    @Option(names = "--print-after", paramLabel = "PASS", split = ",", description = "Print what a pass leaves.")
    List<String> printAfter = new ArrayList<>();

    @Option(names = "--disable-pass", paramLabel = "PASS", split = ",", description = "Skip a pass.")
    List<String> disabledPasses = new ArrayList<>();

    @Option(names = "--time-passes", description = "Print the time that each stage and pass took.")
    boolean timePasses;

    @Option(names = "--verify-each", description = "Verify the IR after every pass.")
    boolean verifyEach;

    @Option(
            names = {"-h", "--help"},
            description = "Print this help, with the options of the loaded plugins.")
    boolean help;

    @Option(names = "--version", description = "Print the version.")
    boolean version;

    Mode mode = Mode.BUILD;

    /** The options that the core does not know, which a plugin must then declare. */
    List<String> otherOptions = List.of();

    static CommandLine parser(Arguments arguments) {
        return new CommandLine(arguments)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setUnmatchedArgumentsAllowed(true)
                .setCaseInsensitiveEnumValuesAllowed(true);
    }

    static Arguments parse(List<String> words) {
        Arguments arguments = new Arguments();
        CommandLine parser = parser(arguments);
        List<String> rest = new ArrayList<>(words);
        int command = firstOperand(words, parser);
        if (command < words.size() && Set.of("run", "explain").contains(words.get(command))) {
            arguments.mode = rest.remove(command).equals("run") ? Mode.RUN : Mode.EXPLAIN;
        }
        try {
            parser.setStopAtPositional(arguments.mode == Mode.RUN);
            arguments.otherOptions =
                    parser.parseArgs(rest.toArray(String[]::new)).unmatched();
        } catch (ParameterException e) {
            throw Failure.wrongCall(e.getMessage() + " (see pyc --help)");
        }
        arguments.validate();
        return arguments;
    }

    private static int firstOperand(List<String> words, CommandLine parser) {
        int index = 0;
        while (index < words.size() && words.get(index).startsWith("-")) {
            OptionSpec option = parser.getCommandSpec().optionsMap().get(words.get(index));
            index += option == null ? 1 : 1 + option.arity().min();
        }
        return index;
    }

    private void validate() {
        if (level != 0 && level != 2) {
            throw Failure.wrongCall("there is no -O" + level + ": use -O0 or -O2");
        }
        if (mode != Mode.RUN && operands.size() > 1) {
            throw Failure.wrongCall("expected one file, but got " + String.join(" and ", operands));
        }
        if (mode != Mode.BUILD && output != null) {
            throw Failure.wrongCall("-o goes with compiling, not with run or explain");
        }
        for (Path root : importRoots) {
            if (!Files.isDirectory(root)) {
                throw Failure.wrongCall("--path " + root + ": no such folder");
            }
        }
    }

    Path source() {
        if (operands.isEmpty()) {
            throw Failure.wrongCall("no file to compile (see pyc --help)");
        }
        return Path.of(operands.getFirst());
    }

    Path executable() {
        return output != null ? output : Path.of(operands.getFirst().replaceFirst("\\.(py|mir)$", ""));
    }

    /** The options, in the form of {@code PycPlugin.provides}, that ask for something which the core lacks. */
    List<String> wantedFromPlugins() {
        List<String> wanted = new ArrayList<>(List.of("--int=" + integers, "--backend=" + backend));
        wanted.removeAll(List.of("--int=" + IntModel.DEFAULT, "--backend=" + DEFAULT_BACKEND));
        return wanted;
    }

    /** Whether the compiler has more to show than the program, so that a cached program would not do. */
    boolean showsItsWork() {
        return timePasses || emitLlvm || report != null || !printAfter.isEmpty();
    }

    Inspection inspection() {
        return new Inspection(Set.copyOf(printAfter), Set.copyOf(disabledPasses), false);
    }

    CompileOptions options(Map<String, String> pluginOptions) {
        String defaultCpu = mode == Mode.RUN ? CompileOptions.NATIVE_CPU : CompileOptions.PORTABLE_CPU;
        return new CompileOptions(
                level > 0, debug, cpu == null ? defaultCpu : cpu, lenient, verifyEach, importRoots, pluginOptions);
    }
}
