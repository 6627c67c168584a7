package dev.pyc.typecheck.infer;

import dev.pyc.api.ast.Literal;
import dev.pyc.api.core.Block;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import dev.pyc.api.core.Terminator;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.PlainStore;
import dev.pyc.api.types.Type;
import java.util.ArrayList;
import java.util.List;

/** Interprets one block of one variant over types, and passes the outcome on to the blocks that follow. */
final class Interpreter {
    private static final Atom NAMED_TUPLE = new Atom.Named("collections.namedtuple");
    private static final Atom OPEN = new Atom.Named("open");
    private static final Atom ARRAY = new Atom.Named("array.array");

    private final Inference inference;
    private final Variant variant;
    private final int number;
    private final Block block;
    private final Type[] locals;

    Interpreter(Inference inference, Variant variant, int number) {
        this.inference = inference;
        this.variant = variant;
        this.number = number;
        block = variant.function().block(number);
        locals = variant.localsAt(number);
    }

    void run() {
        for (int i = 0; i < block.ops().size(); i++) {
            mayRaise();
            Op op = block.ops().get(i);
            Site site = variant.site(number, i);
            site.start();
            List<Type> operands = typesOf(site, op.operands());
            Type result = interpret(site, op, operands);
            site.finish(operands, result);
            Narrowing.afterUse(op, operands, locals);
            Local target = op.target();
            if (target != null) {
                locals[target.index()] = result;
            }
        }
        mayRaise();
        Site site = variant.site(number, block.ops().size());
        site.start();
        List<Type> operands = typesOf(site, block.terminator().operands());
        site.finish(operands, leave(site, operands));
    }

    private void mayRaise() {
        if (block.hasHandler()) {
            variant.flowInto(block.handler(), locals);
        }
    }

    private List<Type> typesOf(Site site, List<Operand> operands) {
        List<Type> types = new ArrayList<>(operands.size());
        for (Operand operand : operands) {
            types.add(
                    switch (operand) {
                        case Local local -> locals[local.index()];
                        case Constant constant -> Constants.typeOf(inference, site, constant);
                    });
        }
        return types;
    }

    private Type interpret(Site site, Op op, List<Type> operands) {
        Type first = operands.isEmpty() ? Type.NEVER : operands.getFirst();
        if (PlainStore.nameIn(op, operands) instanceof String name) {
            return inference.attributes.storePlainly(
                    site, operands.get(PlainStore.INSTANCE), name, operands.get(PlainStore.VALUE));
        }
        return switch (op) {
            case Op.Move _ -> first;
            case Op.Apply apply -> apply(site, apply, operands);
            case Op.Build build -> inference.items.build(site, build.display(), operands);
            case Op.RequireBound check -> {
                locals[check.local().index()] = first.filter(atom -> atom != Atom.Special.UNBOUND);
                yield locals[check.local().index()];
            }
            case Op.LoadGlobal load -> inference.modules.loadGlobal(site, load.name());
            case Op.StoreGlobal store -> {
                inference
                        .modules
                        .global(variant.function().module(), store.name())
                        .add(bound(first));
                yield Type.NONE;
            }
            case Op.LoadClosure load ->
                variant.definition.cells.get(load.index()).read();
            case Op.Adjust adjust -> Lattice.map(first, atom -> Magnitudes.under(adjust.rule(), atom));
            case Op.LoadCell _ -> contents(site, first).read();
            case Op.LoadAttribute load -> inference.attributes.load(site, first, load.name());
            case Op.StoreAttribute store -> inference.attributes.store(site, first, store.name(), operands.get(1));
            case Op.LoadMethod load ->
                first.isNever() || first.only() instanceof Atom.ModuleObject || Attributes.isField(first, load.name())
                        ? inference.attributes.load(site, first, load.name())
                        : Type.of(new Atom.Method(load.name()));
            case Op.Call call when first.is(OPEN) -> opened(site, call);
            case Op.Call call when readsLiterals(first) -> fromLiterals(site, first, call.arguments());
            case Op.CallMethod call when readsLiterals(first) -> fromLiterals(site, first, rest(call.arguments()));
            case Op.Call call -> inference.calls.call(site, first, Arguments.of(rest(operands), call.keywords()));
            case Op.CallMethod call ->
                first.first(Atom.Method.class) instanceof Atom.Method(String name)
                        ? inference.attributes.callMethod(site, name, Arguments.of(rest(operands), call.keywords()))
                        : inference.calls.call(site, first, Arguments.of(rest(rest(operands)), call.keywords()));
            case Op.MakeFunction make -> new Definitions(inference, site, block).define(make, operands);
        };
    }

    /** Whether what a callee gives depends on a string that the call spells out. */
    private static boolean readsLiterals(Type callee) {
        return callee.is(NAMED_TUPLE) || callee.is(ARRAY);
    }

    private Type fromLiterals(Site site, Type callee, List<Operand> arguments) {
        if (callee.is(NAMED_TUPLE)) {
            return arguments.size() == 2 ? new Definitions(inference, site, block).defineRecord(arguments) : Type.ANY;
        }
        return site.container(
                "array",
                switch (arguments.isEmpty() ? "" : Constants.text(arguments.getFirst())) {
                    case "d", "f" -> Type.FLOAT;
                    case "b", "B", "h", "H", "i", "l", "q" -> Type.INT;
                    case "I" -> Type.of(new Atom.Int(Integer.SIZE, null));
                    case "L", "Q" -> Type.of(new Atom.Int(Long.SIZE, null));
                    default -> Type.ANY;
                });
    }

    private static Type opened(Site site, Op.Call call) {
        int positional = call.arguments().size() - call.keywords().size();
        int keyword = call.keywords().indexOf("mode");
        String mode = keyword < 0 && positional < 2
                ? "r"
                : Constants.text(call.arguments().get(keyword < 0 ? 1 : positional + keyword));
        return mode.isEmpty()
                ? Type.ANY
                : site.container("file", mode.contains("b") ? Type.of(new Atom.Plain("bytes")) : Type.STR);
    }

    private Type apply(Site site, Op.Apply op, List<Type> operands) {
        Intrinsic intrinsic = op.intrinsic();
        if (intrinsic.isArithmetic()) {
            return inference.operators.binary(site, intrinsic, operands.get(0), operands.get(1));
        } else if (intrinsic.isComparison()) {
            return inference.operators.compare(site, intrinsic, operands.get(0), operands.get(1));
        }
        Type first = operands.isEmpty() ? Type.NEVER : operands.getFirst();
        Items items = inference.items;
        return switch (intrinsic) {
            case NEG, POS, INVERT -> inference.operators.unary(site, intrinsic.name(), first);
            case NOT -> Narrowing.negation(truth(site, first));
            case IS -> Narrowing.identity(first, operands.get(1));
            case CONTAINS -> items.contains(site, first, operands.get(1));
            case BEFORE_STOP, MATCHES, IS_SEQUENCE, IS_MAPPING -> Type.BOOL;
            case HAS_MATCH_ARGS -> Type.of(new Atom.Bool(true));
            case GET_ITEM, ITEM -> items.get(site, first, operands.get(1));
            case SET_ITEM -> setItem(site, op, operands);
            case SLICE -> Type.of(Atom.SLICE);
            case GET_SLICE -> items.get(site, first, Type.of(Atom.SLICE));
            case SET_SLICE -> items.set(site, first, Type.of(Atom.SLICE), operands.getLast());
            case ITERATE -> items.iterate(site, first);
            case INDEX -> Narrowing.asIndex(first);
            case UNPACK -> items.unpack(site, first, count(op, 1));
            case UNPACK_STARRED -> items.unpackStarred(site, first, count(op, 1), count(op, 2));
            case LIST_APPEND, SET_ADD -> items.addTo(first, operands.get(1));
            case LIST_EXTEND, SET_UPDATE -> items.addTo(first, items.element(site, operands.get(1)));
            case DICT_UPDATE, MERGE_KEYWORDS -> items.update(first, operands.get(1));
            case LIST_TO_TUPLE -> site.container("tuple", items.element(site, first));
            case JOIN_ARGUMENTS -> items.join(site, first, operands.get(1));
            case FORMAT, REPR, STR, ASCII -> Type.STR;
            case CELL_NEW -> newCell(site, first);
            case CELL_SET -> {
                contents(site, first).add(bound(operands.get(1)));
                yield Type.NONE;
            }
            case CALL_SPREAD -> inference.calls.spread(site, first, operands.get(1), operands.get(2));
            case BUILD_CLASS -> new Definitions(inference, site, block).defineClass(operands);
            case NAMESPACE_FIND -> findMember(first, text(op, 1));
            case FIND_SPECIAL -> inference.attributes.load(site, first, text(op, 1));
            case IMPORT_MODULE -> inference.modules.load(text(op, 0));
            case IMPORT_FROM -> inference.attributes.load(site, first, text(op, 1));
            case IMPORT_STAR -> {
                if (first.only() instanceof Atom.ModuleObject(String from)) {
                    inference.modules.importAll(site, from);
                }
                yield Type.NONE;
            }
            case RAISE -> inference.calls.raise(site, first);
            case START_YIELD_FROM -> items.iterate(site, first);
            case DELEGATE -> Lattice.with(items.element(site, first), Atom.Special.DONE);
            default -> Type.ANY;
        };
    }

    private Type setItem(Site site, Op.Apply op, List<Type> operands) {
        if (operands.getFirst().only() instanceof Atom.Namespace(var info)
                && !text(op, 1).isEmpty()) {
            inference.attributes.defineMember(ClassModel.of(info), text(op, 1), operands.get(2));
            return Type.NONE;
        }
        return inference.items.set(site, operands.get(0), operands.get(1), operands.get(2));
    }

    private static Type findMember(Type namespace, String name) {
        Type found = namespace.only() instanceof Atom.Namespace(var info)
                ? ClassModel.of(info).memberSlot(name).read()
                : Type.ANY;
        return found.isNever() ? Type.of(Atom.Special.DONE) : found;
    }

    private static Type newCell(Site site, Type initial) {
        Type cell = site.container("cell");
        contents(site, cell).add(bound(initial));
        return cell;
    }

    private static Slot contents(Site site, Type cell) {
        Atom.Container found = cell.container("cell");
        return found != null ? Slot.of(found.places().getFirst()) : site.slot("no cell");
    }

    private Type truth(Site site, Type value) {
        inference.operators.testTruth(site, value);
        return Narrowing.truth(value);
    }

    private Type leave(Site site, List<Type> operands) {
        switch (block.terminator()) {
            case Terminator.Jump jump -> variant.flowInto(jump.target(), locals);
            case Terminator.Branch branch -> branch(branch, truth(site, operands.getFirst()));
            case Terminator.Next next -> {
                Type item = inference.items.element(site, operands.getFirst());
                locals[next.cursor().index()] = Type.INT;
                variant.flowInto(next.done(), locals);
                locals[next.item().index()] = item;
                variant.flowInto(next.body(), locals);
                return item;
            }
            case Terminator.Return _ -> variant.returned.add(Lattice.finish(operands.getFirst()));
            case Terminator.Yield suspend -> {
                variant.yielded.store(operands.getFirst());
                variant.flowInto(suspend.resume(), locals);
            }
            case Terminator.Unreachable _ -> {}
        }
        return Type.NONE;
    }

    private void branch(Terminator.Branch branch, Type truth) {
        Narrowing narrowing = new Narrowing(variant, number);
        for (boolean outcome : new boolean[] {true, false}) {
            if (truth.only() instanceof Atom.Bool(Boolean known) && (known == null || known == outcome)) {
                variant.flowInto(
                        outcome ? branch.ifTrue() : branch.ifFalse(),
                        narrowing.given(branch.condition(), outcome, locals));
            }
        }
    }

    private static Type bound(Type type) {
        return type.filter(atom -> atom != Atom.Special.UNBOUND);
    }

    private static <T> List<T> rest(List<T> operands) {
        return operands.subList(1, operands.size());
    }

    private static String text(Op.Apply op, int operand) {
        return Constants.text(op.operands().get(operand));
    }

    private static int count(Op.Apply op, int operand) {
        return op.operands().get(operand) instanceof Constant.Scalar(Literal.Int(var count)) ? count.intValue() : 0;
    }
}
