package dev.pyc.plugins.stack;

import dev.pyc.api.ast.CompareOperator;
import dev.pyc.api.ast.Operator;
import dev.pyc.api.ast.UnaryOperator;
import dev.pyc.api.source.Span;

/**
 * One step of a program.
 *
 * @param argument a constant, a name, a count, an operator or a {@link Label}; {@link #NO_ARGUMENT} if there is none
 */
record Instruction(Opcode opcode, Object argument, Span span) {
    static final String NO_ARGUMENT = "";

    /** A place in the code, which a jump can name before it is known. */
    static final class Label {
        int position;
    }

    int target() {
        return ((Label) argument).position;
    }

    int count() {
        return (Integer) argument;
    }

    String name() {
        return (String) argument;
    }

    @Override
    public String toString() {
        String shown = switch (argument) {
            case Label label -> "to " + label.position;
            case Operator operator -> operator.symbol();
            case UnaryOperator operator -> operator.symbol();
            case CompareOperator operator -> operator.symbol();
            default -> argument.toString();
        };
        return "%-18s %s".formatted(opcode, shown).stripTrailing();
    }
}
