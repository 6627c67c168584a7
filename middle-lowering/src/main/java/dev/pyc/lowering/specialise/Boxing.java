package dev.pyc.lowering.specialise;

import static dev.pyc.api.mir.MirType.I128;
import static dev.pyc.api.mir.MirType.I64;
import static dev.pyc.api.mir.MirType.WORD;

import dev.pyc.api.ast.Literal;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Local;
import dev.pyc.api.mir.Field;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.ModuleImage;
import dev.pyc.lowering.abi.Symbols;
import dev.pyc.lowering.abi.Tags;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Moves values between their forms. Boxing always succeeds; unboxing {@link Emitter#require}s the right type. */
final class Boxing {
    static final Set<String> STATIC_TYPES =
            Set.of("int", "float", "bool", "str", "list", "tuple", "dict", "set", "frozenset", "bytes", "bytearray");

    private final Emitter out;
    private final Map<Value, Local> loadedFrom = new HashMap<>();
    private Value frame = Symbols.NULL;

    Boxing(Emitter out) {
        this.out = out;
    }

    private MirBuilder code() {
        return out.code;
    }

    /** Names the baseline's frame, for code that runs on one. */
    void useFrame(Value baselineFrame) {
        frame = baselineFrame;
    }

    /** Whether the baseline's frame already holds this value of the local. */
    boolean isInFrame(Local local, Val value) {
        return value.equals(new Val.InFrame(local)) || local.equals(loadedFrom.get(value.boxed()));
    }

    static Val constant(ModuleImage image, Constant constant) {
        Val source = new Val.Literal(image, constant);
        return switch (constant) {
            case Constant.Scalar(Literal.Int(var number)) -> integer(number, source);
            case Constant.Scalar(Literal.Float(double number)) ->
                new Val.Real(Value.f64(number), ModuleImage.immediate(constant));
            case Constant.Scalar(Literal.Bool(boolean truth)) -> Val.Bool.of(truth);
            case Constant.Builtin(String name) when STATIC_TYPES.contains(name) -> new Val.Word(Symbols.type(name));
            default -> {
                Value immediate = ModuleImage.immediate(constant);
                yield immediate != null ? new Val.Word(immediate) : source;
            }
        };
    }

    private static Val integer(BigInteger number, Val source) {
        return number.bitLength() < Long.SIZE ? Val.Int.of(number.longValue()) : new Val.Huge(number, source);
    }

    Value word(Val value) {
        Value boxed = value.boxed();
        if (boxed != null) {
            return boxed;
        }
        return switch (value) {
            case Val.Word word -> word.boxed();
            case Val.Int(Value.Imm known, var _)
            when Tags.isSmall(BigInteger.valueOf(known.bits())) -> Value.word(Tags.small(known.bits()));
            case Val.Int number -> out.call(Hot.BOX_INT, number.raw());
            case Val.Wide number -> out.call(Hot.BOX_WIDE, number.raw());
            case Val.Huge huge -> word(huge.source());
            case Val.Pending pending -> word(new Integers(out).force(pending));
            case Val.Real number -> out.call(Hot.BOX_FLOAT, number.raw());
            case Val.Bool truth -> code().compute(Opcode.SELECT, truth.raw(), Symbols.TRUE, Symbols.FALSE);
            case Val.Either(var isReal, var integer, var real) ->
                word(out.choose(isReal, false, () -> box(new Val.Real(real)), () -> box(new Val.Int(integer))));
            case Val.Char character -> out.call(Hot.BOX_CHAR, character.codePoint());
            case Val.Tuple(var items, var source) ->
                source != null ? word(source) : newTuple(Layout.FIXED_SHAPE, Symbols.type("tuple"), items);
            case Val.Literal(var image, var constant) -> image.load(code(), constant);
            case Val.Method(var name, var owner) ->
                out.call(Hot.PLANNED_METHOD, code().convert(Opcode.BITS, owner, WORD), out.program.data.text(name));
            case Val.Inherited(var closure, var receiver) ->
                out.call(Hot.BIND, Symbols.code(closure.function()), receiver);
            case Val.Super(var after, var receiver) -> out.call(Hot.SUPER_NEW, after, receiver);
            case Val.InFrame(Local local) -> {
                Value loaded = code().load(Layout.local(local), frame);
                loadedFrom.put(loaded, local);
                yield loaded;
            }
        };
    }

    Val.Word box(Val value) {
        return new Val.Word(word(value));
    }

    List<Value> words(List<Val> values) {
        List<Value> words = new ArrayList<>(values.size());
        values.forEach(value -> words.add(word(value)));
        return words;
    }

    Value newTuple(Field header, Value shape, List<Val> items) {
        List<Value> words = words(items);
        Value tuple = code().allocate(Layout.TUPLE_ITEMS.element(items.size()).offset());
        code().store(header, tuple, shape);
        code().store(Layout.FIXED_LENGTH, tuple, Value.i64(items.size()));
        for (int i = 0; i < words.size(); i++) {
            code().store(Layout.TUPLE_ITEMS.element(i), tuple, words.get(i));
        }
        return tuple;
    }

    Value hasTag(Value word, long mask, long tag) {
        return out.equal(code().compute(Opcode.AND, word, Value.word(mask)), Value.word(tag));
    }

    Value untag(Value word) {
        return Tags.untag(code(), word);
    }

    Val.Int toInt(Val value) {
        return switch (value) {
            case Val.Int number -> number;
            case Val.Wide(Value raw) -> {
                Value low = code().convert(Opcode.TRUNC, raw, I64);
                out.require(out.equal(code().convert(Opcode.SEXT, low, I128), raw));
                yield new Val.Int(low);
            }
            case Val.Pending pending -> toInt(new Integers(out).force(pending));
            case Val.Either(var isReal, var integer, var _) -> {
                out.require(code().not(isReal));
                yield new Val.Int(integer);
            }
            default -> {
                Value word = taggedOnly(value);
                out.require(hasTag(word, 1, 1));
                yield new Val.Int(untag(word), word);
            }
        };
    }

    Value toWide(Val value) {
        return switch (value) {
            case Val.Wide number -> number.raw();
            case Val.Int _, Val.Either _ ->
                code().convert(Opcode.SEXT, toInt(value).raw(), I128);
            case Val.Pending pending -> toWide(new Integers(out).force(pending));
            case Val.Huge(var number, var _)
            when Val.isRawInt(value) ->
                joinHalves(Value.i64(number.shiftRight(Long.SIZE).longValue()), Value.i64(number.longValue()));
            default -> {
                Value word = taggedOnly(value);
                out.require(out.test(Hot.IS_WIDE, word));
                yield joinHalves(out.call(Hot.HIGH_BITS, word), out.call(Hot.LOW_BITS, word));
            }
        };
    }

    private Value joinHalves(Value high, Value low) {
        Value upper =
                code().compute(Opcode.SHL, code().convert(Opcode.SEXT, high, I128), new Value.Imm(I128, Long.SIZE));
        return code().compute(Opcode.OR, upper, code().convert(Opcode.ZEXT, low, I128));
    }

    Val.Real toReal(Val value) {
        if (value instanceof Val.Real number) {
            return number;
        } else if (value instanceof Val.Either(var isReal, var _, var real)) {
            out.require(isReal);
            return new Val.Real(real);
        }
        Value word = taggedOnly(value);
        out.require(out.test(Hot.IS_FLOAT, word));
        return new Val.Real(out.call(Hot.FLOAT_VALUE, word), word);
    }

    Val.Bool toBool(Val value) {
        if (value instanceof Val.Bool truth) {
            return truth;
        }
        Value word = taggedOnly(value);
        Value isTrue = out.equal(word, Symbols.TRUE);
        out.require(code().compute(Opcode.OR, isTrue, out.equal(word, Symbols.FALSE)));
        return new Val.Bool(isTrue);
    }

    Val.Either toEither(Val value) {
        return switch (value) {
            case Val.Either number -> number;
            case Val.Real number -> new Val.Either(Value.TRUE, Value.i64(0), number.raw());
            case Val.Word _, Val.InFrame _ -> {
                Val.Word word = box(value);
                Val number = out.attempt(List.of(() -> toInt(word), () -> toReal(word)), false);
                yield toEither(code().isReachable() ? number : Val.Int.of(0));
            }
            default -> new Val.Either(Value.FALSE, toInt(value).raw(), Value.f64(0));
        };
    }

    /** The word of a value that is about to be tested; a value in another raw form is sure to fail the test. */
    private Value taggedOnly(Val value) {
        if (value instanceof Val.Word || value instanceof Val.InFrame) {
            return word(value);
        }
        out.giveUp();
        return Symbols.NONE;
    }

    /** The word of a value that is a pointer. */
    Value toObject(Val value) {
        Form form = Form.of(value);
        boolean isNumber = form != Form.Scalar.WORD && form != Form.Scalar.CHAR && form instanceof Form.Scalar;
        Value word = isNumber ? taggedOnly(value) : word(value);
        if (!out.path.fresh().containsKey(word) && !(value instanceof Val.Literal)) {
            out.require(hasTag(word, Tags.MASK, 0));
        }
        return word;
    }

    /** The word of an exact instance of a built-in class. */
    Value toExact(Val value, String className) {
        Value word = toObject(value);
        Value shape = code().load(Layout.FIXED_SHAPE, word);
        boolean hasSeveralShapes = className.equals("list") || className.equals("function");
        out.require(
                out.equal(hasSeveralShapes ? code().load(Layout.SHAPE_TYPE, shape) : shape, Symbols.type(className)));
        return word;
    }

    /** The items of a tuple of this length. */
    List<Val> toItems(Val value, int length) {
        List<Val> known = itemsOf(value);
        if (known != null && known.size() == length) {
            return known;
        }
        Value tuple = toExact(value, "tuple");
        out.require(out.equal(code().load(Layout.FIXED_LENGTH, tuple), Value.i64(length)));
        return loadItems(tuple, length);
    }

    List<Val> loadItems(Value tuple, int length) {
        List<Val> items = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            items.add(new Val.Word(code().load(Layout.TUPLE_ITEMS.element(i), tuple)));
        }
        return items;
    }

    /** The items of a value that is known to be a tuple. */
    static @Nullable List<Val> itemsOf(Val value) {
        if (value instanceof Val.Literal(var image, Constant.Tuple(var constants))
                && constants.stream().allMatch(image::has)) {
            return constants.stream().map(item -> constant(image, item)).toList();
        }
        return value instanceof Val.Tuple tuple ? tuple.items() : null;
    }

    /** The registers of a value in a form. */
    List<Value> split(Val value, Form form) {
        return switch (form) {
            case Form.Scalar.WORD -> List.of(word(value));
            case Form.Scalar.INT -> List.of(toInt(value).raw());
            case Form.Scalar.WIDE -> List.of(toWide(value));
            case Form.Scalar.REAL -> List.of(toReal(value).raw());
            case Form.Scalar.BOOL -> List.of(toBool(value).raw());
            case Form.Scalar.EITHER -> {
                Val.Either number = toEither(value);
                yield List.of(number.isReal(), number.integer(), number.real());
            }
            case Form.Scalar.CHAR -> {
                out.require(Value.bool(value instanceof Val.Char));
                yield List.of(value instanceof Val.Char(Value codePoint) ? codePoint : Value.i64(0));
            }
            case Form.Unpacked(var forms) -> {
                List<Val> items = toItems(value, forms.size());
                List<Value> parts = new ArrayList<>();
                for (int i = 0; i < forms.size(); i++) {
                    parts.addAll(split(items.get(i), forms.get(i)));
                }
                yield parts;
            }
        };
    }

    /** Unboxes a value that is expected to be a number or a bool, and makes a constant of one that is expected to be. */
    Val settle(Val value, Type type) {
        if (value instanceof Val.Pending || Val.knownInt(value) != null) {
            return value;
        }
        Val held = value instanceof Val.InFrame ? box(value) : value;
        if (type.only() instanceof Atom.Int(int bits, var known) && known != null && bits <= Atom.Int.WIDE_BITS) {
            return settleKnown(held, known);
        }
        return switch (Form.of(type)) {
            case Form.Scalar.INT -> toInt(held);
            case Form.Scalar.WIDE -> Val.isRawInt(held) ? held : new Val.Wide(toWide(held));
            case Form.Scalar.REAL -> toReal(held);
            case Form.Scalar.BOOL -> toBool(held);
            default -> held;
        };
    }

    private Val settleKnown(Val held, BigInteger known) {
        Val expected = integer(known, held);
        if (Tags.isSmall(known)) {
            out.require(
                    held instanceof Val.Word(Value word)
                            ? out.equal(word, word(expected))
                            : out.equal(toInt(held).raw(), toInt(expected).raw()));
        } else {
            out.require(out.equal(toWide(held), toWide(expected)));
        }
        return expected;
    }
}
