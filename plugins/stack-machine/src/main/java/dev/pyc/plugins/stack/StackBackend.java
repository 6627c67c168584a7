package dev.pyc.plugins.stack;

import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.diagnostic.Diagnostic;
import dev.pyc.api.plugin.NamedBackend;
import dev.pyc.api.stage.ParsedModule;
import java.io.PrintWriter;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Prints a program's bytecode as {@code dis} would, then runs it and prints the stack after each instruction. */
final class StackBackend implements NamedBackend {
    static final String NAME = "stack";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public void run(Program program, PrintWriter out) {
        ParsedModule main = program.main();
        List<Instruction> code = BytecodeCompiler.compile(main);
        out.println("Bytecode:");
        list(code, out);
        out.println();
        out.println("Simulation:");
        Machine machine = new Machine(code, line -> out.println("        output: " + line));
        // A program may loop for ever, so stop when nobody is reading any more.
        while (!machine.hasFinished() && !out.checkError()) {
            int index = machine.position();
            try {
                machine.step();
            } catch (Fault fault) {
                throw new CompileError(
                        Diagnostic.error(NAME, main.source(), code.get(index).span(), fault.description()));
            }
            out.println("%6d  %-44s %s".formatted(index, code.get(index), machine.stack()));
        }
    }

    /** The columns are the source line, {@code >>} at a jump's target, the position and the instruction. */
    private static void list(List<Instruction> code, PrintWriter out) {
        Set<Integer> targets = code.stream()
                .filter(instruction -> instruction.opcode().jumps())
                .map(Instruction::target)
                .collect(Collectors.toSet());
        int lastLine = 0;
        for (int index = 0; index < code.size(); index++) {
            int line = code.get(index).span().line();
            boolean startsLine = line != lastLine && line != 0;
            out.println("%4s %2s %4d  %s"
                    .formatted(startsLine ? line : "", targets.contains(index) ? ">>" : "", index, code.get(index)));
            lastLine = line;
        }
    }
}
