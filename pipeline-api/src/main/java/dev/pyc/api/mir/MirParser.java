package dev.pyc.api.mir;

import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.mir.Value.Reg;
import dev.pyc.api.source.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Reads the text that {@link MirPrinter} writes. A register or callee must be introduced above its uses. */
public final class MirParser {
    private final MirTokens in;
    private final Map<String, Primitive> callees = new HashMap<>();
    private final Map<Integer, Reg> registers = new HashMap<>();

    private MirParser(SourceFile file) {
        in = new MirTokens(file);
    }

    /** Throws {@link CompileError} at the first fault. */
    public static MirProgram parse(SourceFile file) {
        MirParser parser = new MirParser(file);
        List<MirUnit> units = new ArrayList<>();
        do {
            units.add(parser.unit());
        } while (!parser.in.atEnd());
        return new MirProgram(units);
    }

    // unit: ['unit' symbol ['optimisable']] (export | declare | data | func)*
    private MirUnit unit() {
        boolean isNamed = in.accept("unit");
        String name = isNamed ? symbol() : "input";
        boolean isOptimisable = !isNamed || in.accept("optimisable");
        MirUnit.Contents contents = new MirUnit.Contents(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        while (!in.atEnd() && !in.at("unit")) {
            if (in.accept("export")) {
                contents.exported().add(symbol());
            } else if (in.accept("declare")) {
                declaration();
            } else if (in.accept("data")) {
                contents.data().add(new MirData(symbol(), in.choice(MirData.Linkage.class), list(this::item)));
            } else {
                contents.functions().add(function());
            }
        }
        return new MirUnit(name, isOptimisable, null, () -> contents);
    }

    // declare: 'declare' symbol '(' types ')' '->' '(' types ')' effect
    private void declaration() {
        String symbol = symbol();
        List<MirType> parameters = list(this::type);
        in.expect("->");
        callees.put(symbol, new Primitive(symbol, parameters, list(this::type), in.choice(Primitive.Effect.class)));
    }

    // item: 'zeros' NUMBER | STRING | value
    private MirData.Item item() {
        if (in.accept("zeros")) {
            return new MirData.Zeros(in.integer());
        }
        return in.atString() ? new MirData.Text(in.string()) : new MirData.Word(value());
    }

    // func: 'func' symbol '->' '(' types ')' ['from' STRING] '{' block+ '}'
    private MirFunction function() {
        in.expect("func");
        String symbol = symbol();
        in.expect("->");
        List<MirType> results = list(this::type);
        String file = in.accept("from") ? in.string() : "";
        in.expect("{");
        registers.clear();
        List<MirBlock> blocks = new ArrayList<>();
        do {
            blocks.add(block());
        } while (!in.accept("}"));
        return new MirFunction(symbol, file, results, blocks);
    }

    // block: label ['(' definitions ')'] ':' inst* transfer
    private MirBlock block() {
        int label = in.label();
        List<Reg> parameters = in.at("(") ? list(this::definition) : List.of();
        in.expect(":");
        List<Inst> body = new ArrayList<>();
        while (!in.at("jump") && !in.at("branch") && !in.at("switch") && !in.at("return") && !in.at("unreachable")) {
            body.add(inst());
        }
        return new MirBlock(label, parameters, body, transfer());
    }

    private Inst inst() {
        if (in.accept("store")) {
            Value value = value();
            in.expect(",");
            Place place = place(value.type());
            return new Inst.Store(place.field(), place.base(), place.index(), value);
        } else if (in.accept("guard")) {
            Value condition = value();
            in.expect("else");
            return new Inst.Guard(condition, edge());
        } else if (in.accept("checkpoint")) {
            return new Inst.Checkpoint(edge());
        } else if (in.accept("line")) {
            return line();
        } else if (in.accept("call")) {
            return call(List.of());
        }
        List<Reg> results = separated(this::definition);
        in.expect("=");
        return definingInst(results);
    }

    // line: INTEGER ('in' STRING STRING INTEGER)*
    private Inst line() {
        int number = in.integer();
        List<Inst.Line.Inlined> inlined = new ArrayList<>();
        while (in.accept("in")) {
            inlined.add(new Inst.Line.Inlined(in.string(), in.string(), in.integer()));
        }
        return new Inst.Line(number, inlined);
    }

    private Inst definingInst(List<Reg> results) {
        Reg result = results.getFirst();
        if (in.accept("call")) {
            return call(results);
        } else if (in.accept("load")) {
            Place place = place(result.type());
            return new Inst.Load(result, place.field(), place.base(), place.index());
        } else if (in.accept("allocate")) {
            return new Inst.Allocate(result, in.integer());
        } else if (in.accept("scratch")) {
            return new Inst.Scratch(result, in.integer());
        }
        return new Inst.Compute(results, in.choice(Opcode.class), separated(this::value));
    }

    private Inst call(List<Reg> results) {
        Primitive callee = callees.get(symbol());
        if (callee == null) {
            throw in.errorAtLast("this function is not declared");
        }
        return new Inst.Call(results, callee, list(this::value));
    }

    private record Place(Field field, Value base, Value index) {}

    // place: STABILITY REGION '(' value ',' NUMBER ')' ['[' value ']']
    private Place place(MirType type) {
        Field.Stability stability = in.choice(Field.Stability.class);
        String region = in.name();
        in.expect("(");
        Value base = value();
        in.expect(",");
        Field field = new Field(region, type, in.integer(), stability);
        in.expect(")");
        Value index = Inst.NO_INDEX;
        if (in.accept("[")) {
            index = value();
            in.expect("]");
        }
        return new Place(field, base, index);
    }

    private Transfer transfer() {
        if (in.accept("jump")) {
            return new Transfer.Jump(edge());
        } else if (in.accept("return")) {
            return new Transfer.Return(list(this::value));
        } else if (in.accept("branch")) {
            boolean isLikely = in.accept("likely");
            Value condition = value();
            in.expect(",");
            Edge ifTrue = edge();
            in.expect(",");
            return new Transfer.Branch(condition, ifTrue, edge(), isLikely);
        } else if (in.accept("switch")) {
            return choice();
        }
        in.expect("unreachable");
        return new Transfer.Unreachable();
    }

    // 'switch' value '(' (NUMBER '->' edge),* ')' 'else' edge
    private Transfer choice() {
        Value subject = value();
        List<Long> cases = new ArrayList<>();
        List<Edge> targets = list(() -> {
            cases.add((long) in.integer());
            in.expect("->");
            return edge();
        });
        in.expect("else");
        targets.add(edge());
        return new Transfer.Switch(subject, cases, targets);
    }

    private Edge edge() {
        return new Edge(in.label(), in.at("(") ? list(this::value) : List.of());
    }

    private Reg definition() {
        in.expect("%");
        int number = in.integer();
        in.expect(":");
        Reg reg = new Reg(number, type());
        registers.put(number, reg);
        return reg;
    }

    // value: '%' NUMBER | symbol ['+' NUMBER] | 'true' | 'false' | NUMBER [':' type]
    private Value value() {
        if (in.accept("%")) {
            Reg reg = registers.get(in.integer());
            if (reg == null) {
                throw in.errorAtLast("this register is not defined above");
            }
            return reg;
        } else if (in.at("@")) {
            return new Value.Address(symbol(), in.accept("+") ? in.integer() : 0);
        } else if (in.at("true") || in.at("false")) {
            return Value.bool(in.name().equals("true"));
        }
        String digits = in.next();
        MirType type = in.accept(":") ? type() : MirType.I64;
        try {
            return type == MirType.F64
                    ? Value.f64(Double.parseDouble(digits))
                    : new Value.Imm(type, Long.parseLong(digits));
        } catch (NumberFormatException _) {
            throw in.errorAtLast("expected a value");
        }
    }

    private String symbol() {
        in.expect("@");
        return in.atString() ? in.string() : in.name();
    }

    private MirType type() {
        return in.choice(MirType.class);
    }

    private <T> List<T> list(Supplier<T> element) {
        in.expect("(");
        List<T> elements = in.at(")") ? new ArrayList<>() : separated(element);
        in.expect(")");
        return elements;
    }

    private <T> List<T> separated(Supplier<T> element) {
        List<T> elements = new ArrayList<>();
        do {
            elements.add(element.get());
        } while (in.accept(","));
        return elements;
    }
}
