package dev.pyc.cli.pipeline;

import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.mir.MirProgram;
import dev.pyc.api.pass.AstPass;
import dev.pyc.api.pass.FunctionPass;
import dev.pyc.api.pass.LlvmPass;
import dev.pyc.api.pass.Pass;
import dev.pyc.api.pass.ProgramPass;
import dev.pyc.api.pass.TokenPass;
import dev.pyc.api.pass.TypedPass;
import dev.pyc.api.stage.CompileOptions;
import dev.pyc.api.stage.LlvmRewriter;
import dev.pyc.api.stage.ParsedModule;
import dev.pyc.api.stage.Phases;
import dev.pyc.api.token.Token;
import dev.pyc.api.types.TypedProgram;
import dev.pyc.cli.Failure;
import dev.pyc.cli.Terminal;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** All passes, built in or from plugins. It runs them, and does the timing, printing and verifying for them. */
@Singleton
public final class Passes implements LlvmRewriter {
    /** The passes over one form, in order. */
    final class Point<T> {
        private final Form<T> form;
        private final List<Step<T>> steps;
        private final Map<String, T> history = new LinkedHashMap<>();

        private Point(Form<T> form, List<Step<T>> steps) {
            this.form = form;
            this.steps = steps;
        }

        T run(T input) {
            T value = input;
            for (Step<T> step : steps) {
                if (!isDisabled(step)) {
                    value = run(step, value);
                }
            }
            return value;
        }

        private T run(Step<T> step, T input) {
            T output;
            try {
                output = phases.run(
                        step.name(), () -> Objects.requireNonNull(step.action().apply(input), "no result"));
            } catch (CompileError | Failure e) {
                throw e;
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
                throw Failure.crash(step + " failed", e);
            }
            if (inspection.printAfter().stream().anyMatch(step::answersTo)) {
                terminal.print("; after " + step.name() + "\n" + print(output).stripTrailing() + "\n");
            }
            if (options.verifyEach() || step.plugin().isPresent()) {
                verify(output, step.toString());
            }
            if (inspection.keepsHistory()) {
                history.put(step.name(), output);
            }
            return output;
        }

        void verify(T value, String author) {
            faultOf(value).ifPresent(fault -> {
                throw Failure.internal(author + " left invalid " + form.name() + ": " + fault);
            });
        }

        Optional<String> faultOf(T value) {
            try {
                form.verifier().accept(value);
                return Optional.empty();
            } catch (RuntimeException e) {
                return Optional.of(String.valueOf(e.getMessage()).strip());
            }
        }

        String print(T value) {
            return form.printer().apply(value);
        }

        /** What each pass left, if the inspection keeps that. */
        Map<String, T> history() {
            return history;
        }

        boolean isEmpty() {
            return steps.isEmpty();
        }
    }

    /** The passes as Guice collects them. */
    record Registered(
            Set<TokenPass> tokens,
            Set<AstPass> trees,
            Set<TypedPass> typed,
            Set<FunctionPass> functions,
            Set<ProgramPass> programs,
            Set<LlvmPass> llvm) {
        @Inject
        Registered {}
    }

    private final CompileOptions options;
    private final Inspection inspection;
    private final Phases phases;
    private final Terminal terminal;
    private final List<Point<?>> points = new ArrayList<>();
    private final Point<String> llvm;

    final Point<List<Token>> tokens;
    final Point<ParsedModule> tree;
    final Point<TypedProgram> typed;
    final Point<MirProgram> mir;

    @Inject
    Passes(
            Registered all,
            Forms forms,
            CompileOptions options,
            Inspection inspection,
            Phases phases,
            Terminal terminal) {
        this.options = options;
        this.inspection = inspection;
        this.phases = phases;
        this.terminal = terminal;
        tokens = point(forms.tokens(), steps(all.tokens()));
        tree = point(forms.tree(), steps(all.trees()));
        typed = point(forms.typed(), steps(all.typed()));
        Stream<Step<MirProgram>> functionSteps =
                all.functions().stream().map(pass -> Step.of(pass, program -> onEachFunction(pass, program)));
        mir = point(forms.mir(), Stream.concat(functionSteps, steps(all.programs())));
        llvm = point(Forms.llvm(_ -> {}), steps(all.llvm()));
        Stream.concat(inspection.printAfter().stream(), inspection.disabled().stream())
                .forEach(this::requireKnown);
    }

    private <T> Point<T> point(Form<T> form, Stream<Step<T>> steps) {
        Point<T> point = new Point<>(form, PassOrder.of(steps.toList()));
        points.add(point);
        return point;
    }

    @Override
    public boolean hasPasses() {
        return !llvm.isEmpty();
    }

    /** One unit at a time, so that a pass need not be thread-safe. */
    @Override
    public synchronized String rewrite(String ir, Consumer<String> verifier) {
        return new Point<>(Forms.llvm(verifier), llvm.steps).run(ir);
    }

    private static <T> Stream<Step<T>> steps(Set<? extends Pass<T>> passes) {
        return passes.stream().map(Step::of);
    }

    private static MirProgram onEachFunction(FunctionPass pass, MirProgram program) {
        return new MirProgram(program.units().stream()
                .map(unit -> unit.isOptimisable()
                        ? unit.withFunctions(
                                unit.functions().stream().map(pass::run).toList())
                        : unit)
                .toList());
    }

    private void requireKnown(String name) {
        if (points.stream().flatMap(point -> point.steps.stream()).noneMatch(step -> step.answersTo(name))) {
            throw Failure.wrongCall("there is no pass named '" + name + "' (see pyc --list-passes)");
        }
    }

    private boolean isDisabled(Step<?> step) {
        return inspection.disabled().stream().anyMatch(step::answersTo);
    }

    /** What {@code --list-passes} prints. */
    public String listing() {
        StringBuilder text = new StringBuilder();
        for (Point<?> point : points) {
            text.append(point.form.name()).append(":\n");
            for (Step<?> step : point.steps) {
                List<String> remarks = new ArrayList<>(step.plugin().stream().toList());
                if (step.info().replaced() != null) {
                    remarks.add("replaces " + step.info().replaced());
                }
                if (isDisabled(step)) {
                    remarks.add("disabled");
                }
                text.append("  ").append(step.name());
                text.append(remarks.isEmpty() ? "\n" : " (" + String.join(", ", remarks) + ")\n");
            }
        }
        return text.toString();
    }
}
