package dev.pyc.api.mir;

import dev.pyc.api.mir.Value.Reg;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes valid functions that use every instruction, transfer and kind of value, with awkward names and constants. */
final class RandomFunctions {
    private static final List<MirType> TYPES = List.of(MirType.values());
    private static final List<String> SYMBOLS =
            List.of("plain", "a.b.0", "<lambda>", "with space", "quote\"d", "back\\slash", "semi;colon", "größe", "名前");
    private static final List<Long> INTEGERS = List.of(0L, 1L, -1L, 127L, Long.MAX_VALUE, Long.MIN_VALUE);
    private static final List<Double> FLOATS =
            List.of(0.0, -0.0, 0.1, -2.5e-300, 1e300, Double.MIN_VALUE, Double.NaN, Double.NEGATIVE_INFINITY);

    private final Random random;
    private final List<List<Reg>> parameters = new ArrayList<>();
    private final List<Reg> visible = new ArrayList<>();
    private int registers;
    private int callees;

    RandomFunctions(long seed) {
        random = new Random(seed);
    }

    /** The last block is the exit. Every other block may read the entry's registers and its own. */
    MirFunction next() {
        int exit = 2 + random.nextInt(5);
        for (int label = 0; label <= exit; label++) {
            parameters.add(define(types()));
        }
        List<MirType> results = types();
        List<MirBlock> blocks = new ArrayList<>();
        List<Reg> fromEntry = List.of();
        for (int label = 0; label <= exit; label++) {
            visible.clear();
            visible.addAll(label == exit ? List.of() : fromEntry);
            visible.addAll(parameters.get(label));
            List<Inst> body = new ArrayList<>();
            for (int left = label == exit ? 0 : random.nextInt(12); left > 0; left--) {
                body.add(inst(exit));
                visible.addAll(body.getLast().results());
            }
            fromEntry = label == 0 ? List.copyOf(visible) : fromEntry;
            Transfer transfer = label == exit ? new Transfer.Return(values(results)) : transfer(exit, results);
            blocks.add(new MirBlock(label, parameters.get(label), body, transfer));
        }
        return new MirFunction(pick(SYMBOLS), random.nextBoolean() ? "" : pick(SYMBOLS), results, blocks);
    }

    private Inst inst(int exit) {
        Field field = new Field("some.region", pick(TYPES), random.nextInt(-8, 99), pick(Field.Stability.values()));
        return switch (random.nextInt(10)) {
            case 0 -> {
                Primitive callee =
                        new Primitive(pick(SYMBOLS) + callees++, types(), types(), pick(Primitive.Effect.values()));
                yield new Inst.Call(define(callee.results()), callee, values(callee.parameters()));
            }
            case 1 -> new Inst.Load(define(field.type()), field, value(MirType.WORD), value(MirType.I64));
            case 2 -> new Inst.Store(field, value(MirType.WORD), value(MirType.I64), value(field.type()));
            case 3 -> new Inst.Allocate(define(MirType.WORD), random.nextInt(99));
            case 4 -> new Inst.Scratch(define(MirType.WORD), random.nextInt(9));
            case 5 -> new Inst.Guard(value(MirType.BOOL), edge(exit));
            case 6 -> new Inst.Checkpoint(edge(exit));
            case 7 ->
                new Inst.Line(
                        random.nextInt(9999),
                        Collections.nCopies(random.nextInt(3), new Inst.Line.Inlined("f", "a b.py", 7)));
            default -> compute(pick(Opcode.values()), pick(TYPES));
        };
    }

    private Inst compute(Opcode opcode, MirType type) {
        return switch (opcode.form()) {
            case UNARY -> compute(List.of(type), opcode, type);
            case BINARY -> compute(List.of(type), opcode, type, type);
            case CHECKED -> compute(List.of(type, MirType.BOOL), opcode, type, type);
            case TEST -> compute(List.of(MirType.BOOL), opcode, type, type);
            case CONVERT -> compute(List.of(pick(TYPES)), opcode, type);
            case SELECT -> compute(List.of(type), opcode, MirType.BOOL, type, type);
        };
    }

    private Inst compute(List<MirType> results, Opcode opcode, MirType... operands) {
        return new Inst.Compute(define(results), opcode, values(List.of(operands)));
    }

    private Transfer transfer(int exit, List<MirType> results) {
        Supplier<Edge> anywhere = () -> edge(random.nextInt(1, exit));
        return switch (random.nextInt(5)) {
            case 0 -> new Transfer.Jump(anywhere.get());
            case 1 -> new Transfer.Branch(value(MirType.BOOL), anywhere.get(), anywhere.get(), random.nextBoolean());
            case 2 ->
                new Transfer.Switch(
                        value(MirType.I64),
                        List.of(-1L, 7L),
                        Stream.generate(anywhere).limit(3).toList());
            case 3 -> new Transfer.Return(values(results));
            default -> new Transfer.Unreachable();
        };
    }

    private Edge edge(int label) {
        return new Edge(
                label, values(parameters.get(label).stream().map(Reg::type).toList()));
    }

    private List<Value> values(List<MirType> types) {
        return types.stream().map(this::value).toList();
    }

    private Value value(MirType type) {
        List<Reg> fitting = visible.stream().filter(reg -> reg.type() == type).toList();
        if (!fitting.isEmpty() && random.nextBoolean()) {
            return pick(fitting);
        }
        return switch (type) {
            case BOOL -> Value.bool(random.nextBoolean());
            case F64 -> Value.f64(pick(FLOATS));
            case WORD -> random.nextBoolean() ? Value.word(8) : new Value.Address(pick(SYMBOLS), random.nextInt(-1, 3));
            case I8, I32 -> new Value.Imm(type, random.nextInt(-128, 128));
            case I64, I128 -> new Value.Imm(type, pick(INTEGERS));
        };
    }

    private List<MirType> types() {
        return Stream.generate(() -> pick(TYPES)).limit(random.nextInt(3)).toList();
    }

    private List<Reg> define(List<MirType> types) {
        return types.stream().map(this::define).toList();
    }

    private Reg define(MirType type) {
        return new Reg(registers++, type);
    }

    private <T> T pick(T[] choices) {
        return pick(List.of(choices));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
