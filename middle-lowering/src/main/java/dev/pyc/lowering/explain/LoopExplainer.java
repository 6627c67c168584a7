package dev.pyc.lowering.explain;

import dev.pyc.api.core.CoreFlow;
import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.CoreModule;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Terminator;
import dev.pyc.api.graph.Graph;
import dev.pyc.api.mir.MirProgram;
import dev.pyc.api.source.SourceFile;
import dev.pyc.api.source.Span;
import dev.pyc.api.stage.Explainer;
import dev.pyc.api.types.Specialisation;
import dev.pyc.api.types.TypedProgram;
import dev.pyc.lowering.specialise.ColdCode;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists the lines of the user's loops, and of the functions that those call, which stay dynamic or allocate. */
public final class LoopExplainer implements Explainer {
    @Override
    public String explain(TypedProgram typed, MirProgram optimized) {
        if (typed.specialisations().isEmpty()) {
            return "Everything is dynamic, because -O0 infers no types.\n";
        }
        Notes notes = new Notes(typed, new Remains(optimized));
        String text = typed.core().modules().values().stream()
                .filter(module -> !module.isLibrary())
                .map(notes::of)
                .collect(Collectors.joining());
        return text.isEmpty() ? "No line in a loop stays dynamic or allocates.\n" : text;
    }

    private static final class Notes {
        private final TypedProgram program;
        private final Remains remains;
        private final List<Site> sites;
        private final Repetition repetition;
        private final Map<Integer, Set<String>> byLine = new TreeMap<>();

        Notes(TypedProgram program, Remains remains) {
            this.program = program;
            this.remains = remains;
            sites = program.specialisations().stream()
                    .flatMap(version -> Site.allOf(version).stream())
                    .toList();
            repetition = new Repetition(program, sites);
        }

        String of(CoreModule module) {
            byLine.clear();
            SourceFile source = module.source();
            module.functions().forEach(function -> noteGenericLoops(function, source));
            sites.stream()
                    .filter(site -> site.function().module().equals(module.name()) && isHot(site))
                    .forEach(site -> note(
                            site, new Remains.Line(source.path(), site.span().line())));
            StringBuilder text = new StringBuilder();
            byLine.forEach((number, notes) -> {
                text.append(source.path() + ":" + number + ": "
                        + source.line(number).strip() + "\n");
                notes.forEach(note -> text.append(note.indent(4)));
                text.append('\n');
            });
            return text.toString();
        }

        /** A block that ends by raising is not. */
        private boolean isHot(Site site) {
            return !site.span().isNone()
                    && repetition.repeats(site)
                    && !(site.terminator() instanceof Terminator.Unreachable);
        }

        private void note(Site site, Remains.Line line) {
            if (remains.isSpecialised(line)) {
                new Reasons(program.core(), sites, remains, site, line)
                        .notes()
                        .forEach(note -> add(line.number(), note));
                remains.allocations(line).forEach(what -> add(line.number(), "allocates: " + what + "\n"));
            }
        }

        private void noteGenericLoops(CoreFunction function, SourceFile source) {
            for (Graph.Loop loop : new CoreFlow(function).outermostLoops()) {
                List<Integer> lines = loop.nodes().stream()
                        .mapToObj(function::block)
                        .flatMap(block -> Stream.concat(
                                block.ops().stream().map(Op::at),
                                Stream.of(block.terminator().at())))
                        .filter(span -> !span.isNone())
                        .map(Span::line)
                        .toList();
                if (!lines.isEmpty()
                        && !hasFewRounds(function, loop)
                        && lines.stream()
                                .noneMatch(line -> remains.isSpecialised(new Remains.Line(source.path(), line)))) {
                    add(Collections.min(lines), "not specialised: " + whyGeneric(function, loop) + "\n");
                }
            }
        }

        private boolean hasFewRounds(CoreFunction function, Graph.Loop loop) {
            return program.specialisations().stream()
                    .anyMatch(version ->
                            version.function().equals(function) && ColdCode.rounds(version, loop.header()) > 0);
        }

        private String whyGeneric(CoreFunction function, Graph.Loop loop) {
            List<Specialisation> versions = program.specialisations().stream()
                    .filter(version -> version.function().equals(function))
                    .toList();
            if (versions.isEmpty()) {
                return "inference found no call of `" + function.qualifiedName() + "`";
            } else if (function.kind().suspends() && function.kind() != CoreFunction.Kind.GENERATOR) {
                return "the loop is in an async function";
            }
            return versions.stream().anyMatch(version -> version.reaches(loop.header()))
                    ? "the loop is too large, is past the budget for specialised code, or has only generic callers"
                    : "inference expects that the loop never runs";
        }

        private void add(int line, String note) {
            byLine.computeIfAbsent(line, _ -> new LinkedHashSet<>()).add(note);
        }
    }
}
