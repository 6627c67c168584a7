package dev.pyc.lowering.specialise;

import dev.pyc.api.core.Constant;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.ClassInfo;
import dev.pyc.api.types.NativeTable;
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.Rt;
import dev.pyc.lowering.abi.Symbols;
import dev.pyc.lowering.baseline.GenericOps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Calls of the runtime's functions and methods: the hottest as inline code, the rest straight to their C functions. */
final class Builtins {
    /** The C functions that take a tuple of arguments, and so are no row's entry, but whose commonest calls are inlined. */
    private static final Map<String, String> VARIADIC = Map.of(
            "min",
            "pyc_builtin_min",
            "max",
            "pyc_builtin_max",
            "math.gcd",
            "pyc_math_gcd",
            "math.hypot",
            "pyc_math_hypot");

    private final Step step;
    private final Emitter out;
    private final MirBuilder code;
    private final Calls.Arguments arguments;

    Builtins(Step step, Calls.Arguments arguments) {
        this.step = step;
        this.arguments = arguments;
        out = step.out;
        code = step.code;
    }

    private Val value(int index) {
        return arguments.values().get(index);
    }

    private Type type(int index) {
        return arguments.types().get(index);
    }

    /** The call of a method whose receiver has been tested; null if it is best left generic. */
    @Nullable
    Val method(String name) {
        if (!arguments.keywords().isEmpty()) {
            return null;
        }
        return switch (name + "/" + arguments.values().size()) {
            case "list.append/2" -> new Lists(step, type(0)).append(value(0), value(1));
            case "list.pop/1" -> new Lists(step, type(0)).pop(value(0));
            case "int.bit_length/1" ->
                new Val.Int(out.call(Hot.BIT_LENGTH, step.boxing.toInt(value(0)).raw()));
            case "int.bit_count/1" ->
                new Val.Int(out.call(Hot.BIT_COUNT, step.boxing.toInt(value(0)).raw()));
            default -> {
                NativeTable.Entry entry = entryOf(name, arguments.values().size() - 1);
                Supplier<Val> inline = arguments.values().size() == 1 && value(0) instanceof Val.Char(Value codePoint)
                        ? new Strings(step).ofCharacter(name, codePoint)
                        : null;
                yield inline == null
                        ? direct(entry)
                        : step.attempt(List.of(inline), false, () -> Objects.requireNonNull(direct(entry)));
            }
        };
    }

    /** The call of a method that was looked up earlier, as after {@code append = items.append}. */
    Val boundMethod(Val callee, Atom receiver, String name) {
        NativeTable.Entry entry = entryOf(name, arguments.values().size());
        String className = String.valueOf(Type.classNameOf(receiver));
        if (entry == null || !arguments.keywords().isEmpty()) {
            return step.generic();
        }
        Value bound = step.boxing.toExact(callee, "builtin");
        out.require(out.equal(code.load(Layout.BUILTIN_FUNCTION, bound), new Value.Address(entry.symbol())));
        Value self = code.load(Layout.BUILTIN_SELF, bound);
        out.require(out.differ(self, Symbols.NULL));
        boolean isExact = Methods.EXPORTED.contains(className);
        Val checked = new Val.Word(isExact ? step.boxing.toExact(new Val.Word(self), className) : self);
        Builtins call = new Builtins(step, arguments.after(checked, Type.of(receiver)));
        return out.committed(() -> Optional.ofNullable(isExact ? call.method(name) : call.direct(entry))
                .orElseGet(step::generic));
    }

    /** The call of what is expected to be the named function; null if it is best left generic. */
    @Nullable
    Val function(Val callee, String name) {
        if (!arguments.keywords().isEmpty()) {
            return null;
        }
        NativeTable.Entry entry = entryOf(name, arguments.values().size());
        boolean isCertain = callee.equals(new Val.Word(Symbols.type(name)))
                || (callee instanceof Val.Literal(var _, Constant.Builtin(String actual)) && actual.equals(name));
        if (!isCertain) {
            if (!canRecognise(name, arguments)) {
                return null;
            }
            Value function = code.load(Layout.BUILTIN_FUNCTION, step.boxing.toExact(callee, "builtin"));
            out.require(out.equal(
                    function,
                    new Value.Address(
                            VARIADIC.containsKey(name)
                                    ? VARIADIC.get(name)
                                    : Objects.requireNonNull(entry).symbol())));
        }
        Supplier<Val> otherwise = () -> {
            Val result = direct(entry);
            return result != null ? result : step.generic();
        };
        if (name.equals("print")) {
            Value array = GenericOps.array(code, step.boxing.words(arguments.values()));
            return new Val.Word(
                    step.call(Hot.PRINT, array, Value.i64(arguments.values().size())));
        }
        Val inline = arguments.values().isEmpty() ? null : inline(name, otherwise);
        return inline != null ? inline : otherwise.get();
    }

    /** Whether a value can be told to be the named function by its C function. That rules out the classes. */
    static boolean canRecognise(String name, Calls.Arguments arguments) {
        return arguments.keywords().isEmpty()
                && !Boxing.STATIC_TYPES.contains(name)
                && !name.equals("range")
                && !name.equals("type")
                && (VARIADIC.containsKey(name)
                        || entryOf(name, arguments.values().size()) != null);
    }

    private static NativeTable.@Nullable Entry entryOf(String name, int count) {
        return NativeTable.standard().entry(name, count);
    }

    private @Nullable Val direct(NativeTable.@Nullable Entry entry) {
        if (entry == null || arguments.values().size() > entry.arity()) {
            return null;
        }
        return new Val.Word(step.call(Rt.of(entry), Rt.padded(entry, step.boxing.words(arguments.values()))));
    }

    private @Nullable Val inline(String name, Supplier<Val> otherwise) {
        return switch (name + "/" + arguments.values().size()) {
            case "len/1" -> length(otherwise);
            case "bool/1" -> new Val.Bool(new Comparisons(step).truth(value(0), type(0)));
            case "ord/1" -> step.attempt(List.of(this::codePoint), type(0).is(Atom.STR), otherwise);
            case "chr/1" -> value(0) instanceof Val.Int(Value number, var _) ? character(number) : null;
            case "range/1" -> range(Val.Int.of(0), value(0));
            case "range/2" -> range(value(0), value(1));
            case "type/1" -> new Val.Word(new ClassTests(step, value(0), type(0)).typeOf());
            case "isinstance/2" -> new ClassTests(step, value(0), type(0)).isInstance(value(1), type(1));
            case "super/2" -> type(1).only() instanceof Atom.Instance(var info, boolean _) ? newSuper(info) : null;
            default -> new NumericBuiltins(step, arguments, otherwise).inline(name);
        };
    }

    private Val length(Supplier<Val> otherwise) {
        if (value(0) instanceof Val.Tuple(var items, var _)) {
            return Val.Int.of(items.size());
        } else if (type(0).first(Atom.Instance.class) != null) {
            return new Overloads(step, arguments).special("__len__", new Finish.Convert(Hot.AS_LENGTH));
        }
        List<String> classes = type(0).atoms().stream()
                .filter(atom -> !atom.equals(Atom.NONE))
                .map(atom -> String.valueOf(Type.classNameOf(atom)))
                .distinct()
                .toList();
        List<Supplier<Val>> ways = new ArrayList<>();
        for (String className : classes) {
            Supplier<Value> length = new Comparisons(step).length(value(0), className);
            if (length != null) {
                ways.add(() -> new Val.Int(length.get()));
            }
        }
        return step.attempt(ways, ways.size() == classes.size(), otherwise);
    }

    /** Made here, so that a range which is only tested or walked needs no object. */
    private @Nullable Val range(Val from, Val to) {
        if (!(from instanceof Val.Int(Value start, var _)) || !(to instanceof Val.Int(Value stop, var _))) {
            return null;
        }
        List<Value> span = code.checked(Opcode.SUB_CHECKED, stop, start);
        out.guard(code.not(span.get(1)));
        Value length = code.compute(Opcode.SELECT, code.compute(Opcode.LT, start, stop), span.get(0), Value.i64(0));
        Value range = code.allocate(Layout.RANGE_STOP.element(1).offset());
        code.store(Layout.FIXED_SHAPE, range, Symbols.type("range"));
        code.store(Layout.FIXED_LENGTH, range, length);
        code.store(Layout.RANGE_START, range, start);
        code.store(Layout.RANGE_STEP, range, Value.i64(1));
        code.store(Layout.RANGE_STOP, range, stop);
        return new Val.Word(range);
    }

    private Val codePoint() {
        Value known = Comparisons.codePoint(value(0));
        if (known != null) {
            return new Val.Int(known);
        }
        Value text = step.boxing.toExact(value(0), "str");
        step.check(out.equal(code.load(Layout.FIXED_LENGTH, text), Value.i64(1)));
        return new Val.Int(out.call(Hot.STR_AT, text, Value.i64(0)));
    }

    private Val character(Value codePoint) {
        step.check(code.compute(Opcode.ULE, codePoint, Value.i64(Character.MAX_CODE_POINT)));
        return new Val.Char(codePoint);
    }

    /** Relying on a member after the class makes the runtime check that the receiver's class descends from it. */
    private @Nullable Val newSuper(ClassInfo info) {
        if (!(type(0).only() instanceof Atom.ClassObject(var after)) || !out.program.plans.descends(info, after)) {
            return null;
        }
        Value cls = step.boxing.word(value(0));
        out.guard(out.equal(cls, code.load(Layout.PLAN_TYPE, out.program.plans.of(after).address)));
        new Instances(step).dispatch(value(1), type(1), List.of(info), _ -> true, _ -> Val.NONE);
        return new Val.Super(cls, step.boxing.word(value(1)));
    }
}
