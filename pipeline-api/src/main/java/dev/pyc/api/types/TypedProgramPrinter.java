package dev.pyc.api.types;

import com.google.common.base.Joiner;
import dev.pyc.api.core.Block;
import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.CoreModule;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Terminator;
import dev.pyc.api.source.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Shows the user's classes and functions with their inferred types, in the style of a stub file. */
public final class TypedProgramPrinter {
    /** The lines that assign a variable, and all that they give it. */
    private record Variable(Set<Integer> lines, List<Atom> atoms) {}

    private final TypedProgram program;
    private final StringBuilder text = new StringBuilder();

    private TypedProgramPrinter(TypedProgram program) {
        this.program = program;
    }

    public static String print(TypedProgram program) {
        TypedProgramPrinter printer = new TypedProgramPrinter(program);
        for (CoreModule module : program.core().modules().values()) {
            if (!module.isLibrary()) {
                printer.text.append("# module " + module.name() + "\n\n");
                module.functions().forEach(printer::print);
            }
        }
        return printer.text.toString().stripTrailing() + "\n";
    }

    private void print(CoreFunction function) {
        if (function.kind() == CoreFunction.Kind.CLASS) {
            text.append("class " + function.qualifiedName() + ":"
                    + onLines(Set.of(function.at().line())) + "\n");
            program.classes().stream()
                    .filter(info -> info.body().equals(function))
                    .forEach(this::printFields);
            text.append('\n');
            return;
        }
        List<Specialisation> versions = program.specialisations().stream()
                .filter(version -> version.function().equals(function))
                .toList();
        if (versions.isEmpty()) {
            String parameters = String.join(", ", function.signature().names());
            text.append(heading(function, parameters, "") + ", no types inferred\n\n");
        }
        versions.forEach(this::print);
    }

    private void printFields(ClassInfo info) {
        info.fields().forEach(name -> text.append("    " + name + ": " + info.fieldType(name) + "\n"));
    }

    private void print(Specialisation version) {
        CoreFunction function = version.function();
        List<String> parameters = new ArrayList<>();
        for (int i = 0; i < function.signature().size(); i++) {
            parameters.add(
                    function.locals().get(i) + ": " + version.parameters().get(i));
        }
        String result = function.kind().suspends()
                ? "generator[" + version.result() + "]"
                : version.result().toString();
        text.append(heading(function, String.join(", ", parameters), " -> " + result) + "\n");
        assignments(version)
                .forEach((name, variable) -> text.append(
                        "    " + name + ": " + new Type(variable.atoms()) + onLines(variable.lines()) + "\n"));
        text.append('\n');
    }

    private static String heading(CoreFunction function, String parameters, String result) {
        return function.kind() == CoreFunction.Kind.MODULE
                ? "module " + function.module() + ":" + onLines(Set.of(1))
                : "def " + function.qualifiedName() + "(" + parameters + ")" + result + ":"
                        + onLines(Set.of(function.at().line()));
    }

    private static String onLines(Set<Integer> lines) {
        return (lines.size() == 1 ? "  # line " : "  # lines ")
                + Joiner.on(", ").join(lines);
    }

    /** Everything that is assigned to each of the variables that the source names. */
    private static Map<String, Variable> assignments(Specialisation version) {
        Map<String, Variable> variables = new LinkedHashMap<>();
        CoreFunction function = version.function();
        for (int number = 0; number < function.blocks().size(); number++) {
            Block block = function.block(number);
            for (int i = 0; i <= block.ops().size(); i++) {
                Specialisation.Finding finding = version.finding(number, i);
                String name = assignedName(function, block, i);
                if (finding != null && !name.isEmpty() && Character.isUnicodeIdentifierPart(name.codePointAt(0))) {
                    boolean isStore = i < block.ops().size() && block.ops().get(i) instanceof Op.StoreGlobal;
                    Span at = i < block.ops().size()
                            ? block.ops().get(i).at()
                            : block.terminator().at();
                    Type type = isStore ? finding.operands().getFirst() : finding.result();
                    Variable variable =
                            variables.computeIfAbsent(name, _ -> new Variable(new TreeSet<>(), new ArrayList<>()));
                    variable.lines().add(at.line());
                    variable.atoms()
                            .addAll(type.filter(atom -> atom != Atom.Special.UNBOUND)
                                    .atoms());
                }
            }
        }
        return variables;
    }

    private static String assignedName(CoreFunction function, Block block, int index) {
        if (index == block.ops().size()) {
            return nameOf(function, block.terminator() instanceof Terminator.Next next ? next.item() : null);
        }
        Op op = block.ops().get(index);
        return op instanceof Op.StoreGlobal store ? store.name() : nameOf(function, op.target());
    }

    private static String nameOf(CoreFunction function, @Nullable Local local) {
        return local == null ? "" : function.locals().get(local.index());
    }
}
