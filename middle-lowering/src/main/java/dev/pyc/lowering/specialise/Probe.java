package dev.pyc.lowering.specialise;

import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.Symbols;
import java.util.List;
import java.util.function.Supplier;

/** A quick look at a value, enough to tell the versions of a function apart. It proves nothing. */
record Probe(Emitter out) {
    private static final int DEPTH = 3;
    private static final int MOST_ALTERNATIVES = 2;

    /** {@link Emitter#require}s that a word looks like a value of the type. */
    void require(Value word, Type type) {
        require(word, type, DEPTH);
    }

    private void require(Value word, Type type, int depth) {
        if (depth > 0
                && type.atoms().size() <= MOST_ALTERNATIVES
                && !type.isNever()
                && type.first(Atom.Special.class) == null) {
            out.attempt(
                    type.atoms().stream()
                            .<Supplier<Val>>map(atom -> () -> {
                                require(word, atom, depth);
                                return Val.NONE;
                            })
                            .toList(),
                    false);
        }
    }

    private void require(Value word, Atom atom, int depth) {
        Type type = Type.of(atom);
        String className = String.valueOf(Type.classNameOf(atom));
        MirBuilder code = out.code;
        Val value = new Val.Word(word);
        out.require(out.differ(word, Symbols.NULL));
        switch (atom) {
            case Atom.Tuple(var types) -> {
                List<Val> items = out.boxing.toItems(value, types.size());
                for (int i = 0; i < types.size(); i++) {
                    require(out.boxing.word(items.get(i)), types.get(i), depth - 1);
                }
            }
            case Atom.Function(var closure) ->
                out.require(out.equal(
                        code.load(Layout.FUNCTION_CODE, out.boxing.toExact(value, "function")),
                        Symbols.code(closure.function())));
            case Atom.Instance(var info, boolean _)
            when info.isPlannable() -> {
                Value actual = code.load(Layout.SHAPE_TYPE, code.load(Layout.SHAPE, out.boxing.toObject(value)));
                out.require(out.equal(actual, code.load(Layout.PLAN_TYPE, out.program.plans.of(info).address)));
            }
            case Atom.Container(String name, var _)
            when name.equals("list") -> list(out.boxing.toExact(value, name), Lists.itemType(type), depth);
            case Atom.Container(var _, var places)
            when Methods.EXPORTED.contains(className) -> {
                Value container = out.boxing.toExact(value, className);
                for (int i = 0; i < places.size(); i++) {
                    sample(
                            out.call(Hot.SAMPLE, container, Value.i64(i)),
                            places.get(i).type(),
                            depth - 1);
                }
            }
            case Atom _
            when Methods.EXPORTED.contains(className) || className.equals("range") ->
                out.boxing.toExact(value, className);
            case Atom other when other.equals(Atom.NONE) -> out.require(out.equal(word, Symbols.NONE));
            default -> out.boxing.settle(value, type);
        }
    }

    private void sample(Value item, Type type, int depth) {
        out.choose(out.equal(item, Symbols.NULL), false, () -> Val.NONE, () -> {
            require(item, type, depth);
            return Val.NONE;
        });
    }

    private void list(Value list, Type item, int depth) {
        if (Lists.isMixed(item)) {
            return;
        }
        MirBuilder code = out.code;
        Lists.Storage storage = Lists.Storage.of(item);
        out.choose(code.compute(Opcode.EQ, code.load(Layout.LENGTH, list), Value.i64(0)), false, () -> Val.NONE, () -> {
            out.require(out.equal(code.load(Layout.LIST_SHAPE, list), storage.shape()));
            if (storage == Lists.Storage.VALUES) {
                require(code.load(Layout.VALUE_ITEMS, code.load(Layout.LIST_ITEMS, list)), item, depth - 1);
            }
            return Val.NONE;
        });
    }
}
