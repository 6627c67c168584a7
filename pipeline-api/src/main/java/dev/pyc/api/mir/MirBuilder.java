package dev.pyc.api.mir;

import dev.pyc.api.mir.Value.Imm;
import dev.pyc.api.mir.Value.Reg;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes one function, folding what is constant. Code that follows a transfer is unreachable, and is dropped. */
public final class MirBuilder {
    /** A block that can be jumped to before it is written. */
    public static final class Label {
        private final int number;
        private final List<Reg> parameters;
        private final List<Inst> body = new ArrayList<>();
        private Transfer transfer = new Transfer.Unreachable();
        private boolean isTarget;

        private Label(int number, List<Reg> parameters) {
            this.number = number;
            this.parameters = parameters;
        }

        public List<Reg> parameters() {
            return parameters;
        }

        public Reg parameter(int index) {
            return parameters.get(index);
        }

        public Edge with(Value... arguments) {
            return with(List.of(arguments));
        }

        public Edge with(List<Value> arguments) {
            return new Edge(number, arguments);
        }
    }

    private final List<Label> labels = new ArrayList<>();
    private final Label entry;
    private @Nullable Label current;
    private int registers;

    public MirBuilder(List<MirType> parameters) {
        entry = label(parameters);
        current = entry;
    }

    public Reg parameter(int index) {
        return entry.parameter(index);
    }

    public Label label(MirType... parameters) {
        return label(List.of(parameters));
    }

    public Label label(List<MirType> parameters) {
        Label label = new Label(labels.size(), registers(parameters));
        labels.add(label);
        return label;
    }

    /** The block being written; null after a transfer. */
    public @Nullable Label position() {
        return current;
    }

    public void moveTo(@Nullable Label label) {
        current = label;
    }

    /** Goes on at a label to which all forward jumps have been written; if there are none, nothing is reachable. */
    public void enter(Label label) {
        current = label.isTarget ? label : null;
    }

    public boolean isReachable() {
        return current != null;
    }

    public void add(Inst inst) {
        if (current != null) {
            current.body.add(inst);
        }
    }

    public void end(Transfer transfer) {
        if (current != null) {
            current.transfer = transfer;
            for (Edge edge : transfer.edges()) {
                labels.get(edge.label()).isTarget = true;
            }
            current = null;
        }
    }

    public void jump(Edge edge) {
        end(new Transfer.Jump(edge));
    }

    public void branch(Value condition, Edge ifTrue, Edge ifFalse, boolean isLikely) {
        if (condition instanceof Imm known) {
            jump(known.bits() != 0 ? ifTrue : ifFalse);
        } else {
            end(new Transfer.Branch(condition, ifTrue, ifFalse, isLikely));
        }
    }

    /** Goes on in a new block if the condition holds, as it nearly always does. */
    public void require(Value condition, Edge otherwise) {
        if (condition.equals(Value.FALSE)) {
            jump(otherwise);
        } else if (!condition.equals(Value.TRUE) && isReachable()) {
            Label rest = label();
            branch(condition, rest.with(), otherwise, true);
            moveTo(rest);
        }
    }

    /** An operation whose result's type follows from its operands'. */
    public Value compute(Opcode opcode, Value... operands) {
        MirType type = opcode.form() == Opcode.Form.TEST ? MirType.BOOL : operands[operands.length - 1].type();
        return compute(opcode, List.of(operands), List.of(type)).getFirst();
    }

    public Value convert(Opcode opcode, Value operand, MirType to) {
        return operand.type() == to
                ? operand
                : compute(opcode, List.of(operand), List.of(to)).getFirst();
    }

    /** The wrapped result, and whether it overflowed. */
    public List<Value> checked(Opcode opcode, Value left, Value right) {
        return compute(opcode, List.of(left, right), List.of(left.type(), MirType.BOOL));
    }

    public Value not(Value condition) {
        return compute(Opcode.XOR, condition, Value.TRUE);
    }

    private List<Value> compute(Opcode opcode, List<Value> operands, List<MirType> types) {
        List<Value> folded = Folder.fold(opcode, operands, types.getFirst());
        if (!folded.isEmpty()) {
            return folded;
        }
        List<Reg> results = registers(types);
        add(new Inst.Compute(results, opcode, operands));
        return List.copyOf(results);
    }

    /** The first result, or the word 0 if there is none. */
    public Value call(Primitive callee, Value... arguments) {
        List<Value> results = call(callee, List.of(arguments));
        return results.isEmpty() ? Value.word(0) : results.getFirst();
    }

    public List<Value> call(Primitive callee, List<Value> arguments) {
        List<Reg> results = registers(callee.results());
        add(new Inst.Call(results, callee, arguments));
        return List.copyOf(results);
    }

    public Value load(Field field, Value base) {
        return load(field, base, Inst.NO_INDEX);
    }

    public Value load(Field field, Value base, Value index) {
        Reg result = register(field.type());
        add(new Inst.Load(result, field, base, index));
        return result;
    }

    public void store(Field field, Value base, Value value) {
        add(new Inst.Store(field, base, Inst.NO_INDEX, value));
    }

    public void store(Field field, Value base, Value index, Value value) {
        add(new Inst.Store(field, base, index, value));
    }

    public Value allocate(int bytes) {
        Reg result = register(MirType.WORD);
        add(new Inst.Allocate(result, bytes));
        return result;
    }

    public Value scratch(int words) {
        Reg result = register(MirType.WORD);
        add(new Inst.Scratch(result, words));
        return result;
    }

    private Reg register(MirType type) {
        return new Reg(registers++, type);
    }

    private List<Reg> registers(List<MirType> types) {
        List<Reg> made = new ArrayList<>(types.size());
        for (MirType type : types) {
            made.add(register(type));
        }
        return made;
    }

    /** The function, without the blocks that cannot be reached. */
    public MirFunction finish(String symbol, String file, List<MirType> results) {
        List<MirBlock> blocks = new ArrayList<>(labels.size());
        for (Label label : labels) {
            blocks.add(new MirBlock(label.number, label.parameters, label.body, label.transfer));
        }
        return FlowGraph.of(new MirFunction(symbol, file, results, blocks)).reachable();
    }
}
