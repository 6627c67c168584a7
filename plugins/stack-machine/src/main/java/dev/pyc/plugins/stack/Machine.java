package dev.pyc.plugins.stack;

import dev.pyc.api.ast.CompareOperator;
import dev.pyc.api.ast.Operator;
import dev.pyc.api.ast.UnaryOperator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Runs bytecode one instruction at a time. */
final class Machine {
    private final List<Instruction> code;
    private final Consumer<String> output;
    private final List<Value> stack = new ArrayList<>();
    private final Map<String, Value> names = new HashMap<>();
    private int position;

    Machine(List<Instruction> code, Consumer<String> output) {
        this.code = code;
        this.output = output;
    }

    boolean hasFinished() {
        return position == code.size();
    }

    /** The index of the next instruction. */
    int position() {
        return position;
    }

    /** From the bottom to the top. */
    List<Value> stack() {
        return Collections.unmodifiableList(stack);
    }

    void step() {
        Instruction instruction = code.get(position++);
        Object argument = instruction.argument();
        switch (instruction.opcode()) {
            case LOAD_CONST -> stack.add((Value) argument);
            case LOAD_NAME -> stack.add(lookUp(instruction.name()));
            case STORE_NAME -> names.put(instruction.name(), stack.removeLast());
            case POP_TOP, RETURN_VALUE -> stack.removeLast();
            case COPY -> stack.add(stack.get(stack.size() - instruction.count()));
            case SWAP -> Collections.swap(stack, stack.size() - 1, stack.size() - instruction.count());
            case UNARY_OP -> stack.add(Arithmetic.unary((UnaryOperator) argument, stack.removeLast()));
            case BINARY_OP -> {
                List<Value> operands = pop(2);
                stack.add(Arithmetic.binary((Operator) argument, operands.get(0), operands.get(1)));
            }
            case COMPARE_OP -> {
                List<Value> operands = pop(2);
                stack.add(
                        new Value.Bool(Comparison.holds((CompareOperator) argument, operands.get(0), operands.get(1))));
            }
            case BUILD_LIST -> stack.add(new Value.Sequence("list", pop(instruction.count())));
            case BUILD_TUPLE -> stack.add(new Value.Sequence("tuple", pop(instruction.count())));
            case CALL -> {
                List<Value> arguments = pop(instruction.count());
                stack.add(call(stack.removeLast(), arguments));
            }
            case GET_ITER ->
                stack.add(new Value.Cursor(stack.removeLast().items().iterator()));
            case FOR_ITER -> {
                Iterator<? extends Value> items = ((Value.Cursor) stack.getLast()).rest();
                if (items.hasNext()) {
                    stack.add(items.next());
                } else {
                    stack.removeLast();
                    position = instruction.target();
                }
            }
            case JUMP_FORWARD, JUMP_BACKWARD -> position = instruction.target();
            case POP_JUMP_IF_FALSE -> position = stack.removeLast().isTrue() ? position : instruction.target();
            case POP_JUMP_IF_TRUE -> position = stack.removeLast().isTrue() ? instruction.target() : position;
        }
    }

    private Value lookUp(String name) {
        return Optional.ofNullable(names.get(name))
                .or(() -> Builtin.named(name))
                .orElseThrow(() -> Fault.raised("NameError", "name '" + name + "' is not defined"));
    }

    private Value call(Value callee, List<Value> arguments) {
        if (callee instanceof Builtin builtin) {
            return builtin.call(arguments, output);
        }
        throw Fault.raised("TypeError", "'" + callee.type() + "' object is not callable");
    }

    private List<Value> pop(int count) {
        List<Value> top = stack.subList(stack.size() - count, stack.size());
        List<Value> values = List.copyOf(top);
        top.clear();
        return values;
    }
}
