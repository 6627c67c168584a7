package dev.pyc.typecheck.infer;

import dev.pyc.api.ast.Literal;
import dev.pyc.api.core.Block;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import dev.pyc.api.core.Signature;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What a {@code def} or {@code class} statement at one site makes. */
record Definitions(Inference inference, Site site, Block block) {
    private static final List<String> EXTENDED_CONTAINERS = List.of("list", "set");
    private static final int MOST_SPLITS = 32;

    Type define(Op.MakeFunction make, List<Type> operands) {
        boolean isSingle = site.variant.definition.isSingle()
                && site.variant.function().kind().compareTo(CoreFunction.Kind.FUNCTION) < 0
                && !site.variant.flow.isInLoop(site.block);
        Definition definition = site.own(
                Definition.class, Definition.class, () -> new Definition(make.function(), isSingle, inference.agenda));
        for (int i = 0; i < make.cells().size(); i++) {
            definition.cells.get(i).add(operands.get(2 + i));
        }
        Signature signature = make.function().signature();
        List<Operand> positional = itemsOf(make.defaults());
        for (int i = 0; i < positional.size(); i++) {
            Type type = operands.get(0).only() instanceof Atom.Tuple(var items) ? items.get(i) : Type.ANY;
            setDefault(definition, signature.positional() - positional.size() + i, positional.get(i), type);
        }
        List<Operand> keywords = itemsOf(make.keywordDefaults());
        for (int i = 0; i < keywords.size(); i += 2) {
            if (keywords.get(i) instanceof Constant.Scalar(Literal.Str(var name))) {
                Type type = inference.items.get(site, operands.get(1), Type.STR);
                setDefault(definition, signature.names().indexOf(name.toString()), keywords.get(i + 1), type);
            }
        }
        return Type.of(new Atom.Function(definition));
    }

    private void setDefault(Definition definition, int parameter, Operand value, Type type) {
        Slot slot = definition.defaults.computeIfAbsent(parameter, _ -> new Slot(inference.agenda));
        if (value instanceof Constant constant) {
            definition.constantDefaults.put(parameter, constant);
            slot.add(Constants.typeOf(inference, site, constant));
        } else {
            slot.add(type);
        }
    }

    /** The ops that lead up to this site. The lookups of a class body split them over blocks that dominate this one. */
    private List<Op> earlierOps() {
        List<Op> ops = new ArrayList<>();
        for (int i = 0; i < block.ops().size() && !site.equals(site.variant.site(site.block, i)); i++) {
            ops.add(block.ops().get(i));
        }
        for (int at = site.block, hops = 0; at != 0 && hops < MOST_SPLITS; hops++) {
            at = site.variant.flow.graph().immediateDominator(at);
            ops.addAll(0, site.variant.function().block(at).ops());
        }
        return ops;
    }

    /** The operands of a display that has just been built, or the items of a constant tuple. */
    private List<Operand> itemsOf(Operand display) {
        if (display instanceof Constant.Tuple(var items)) {
            return List.copyOf(items);
        }
        List<Operand> found = List.of();
        for (Op op : display instanceof Local ? earlierOps() : List.<Op>of()) {
            if (display.equals(op.target())) {
                found = op instanceof Op.Build ? op.operands() : List.of();
            } else if (op instanceof Op.Apply apply
                    && apply.intrinsic() == Intrinsic.LIST_EXTEND
                    && op.operands().contains(display)) {
                found = op.operands().getLast() instanceof Constant constant ? itemsOf(constant) : List.of();
            }
        }
        return found;
    }

    /** The operands are those of {@code BUILD_CLASS}. */
    Type defineClass(List<Type> operands) {
        if (!(operands.get(0).only() instanceof Atom.Function(var body))) {
            return Type.ANY;
        }
        ClassModel model =
                inference.classes.computeIfAbsent(body.function(), code -> new ClassModel(code, inference.agenda));
        model.inherit(operands.get(2).only() instanceof Atom.Tuple(var bases) ? bases : List.of(Type.ANY));
        Type keywords = inference.items.get(site, operands.get(3), Type.STR);
        if (keywords.is(new Atom.Named("abc.ABCMeta"))) {
            model.setAbstractBase();
        } else if (!keywords.isNever()) {
            model.setMetaclass();
        }
        for (Type base : operands.get(2).only() instanceof Atom.Tuple(var bases) ? bases : List.<Type>of()) {
            if (base.is(new Atom.Named("typing.NamedTuple"))) {
                model.setRecord(body.function().name(), annotatedNames(body.function()));
            } else if (base.only() instanceof Atom.Named(String name) && EXTENDED_CONTAINERS.contains(name)) {
                model.setContents(Objects.requireNonNull(site.container(name).container(name)));
            }
        }
        inference.calls.call(site, operands.get(0), Arguments.direct(Type.of(new Atom.Namespace(model))));
        Type made = Type.of(new Atom.ClassObject(model));
        Atom.Container cell = model.memberSlot("__classcell__").read().container("cell");
        if (cell != null) {
            Slot.of(cell.places().getFirst()).add(made);
        }
        return made;
    }

    /** A class body stores to its namespace, which is its parameter, and otherwise only to its annotations. */
    private static List<String> annotatedNames(CoreFunction body) {
        return body.blocks().stream()
                .flatMap(each -> each.ops().stream())
                .filter(op -> op instanceof Op.Apply apply && apply.intrinsic() == Intrinsic.SET_ITEM)
                .filter(op -> !op.operands().getFirst().equals(new Local(0)))
                .map(op -> Constants.text(op.operands().get(1)))
                .toList();
    }

    /** {@code collections.namedtuple(name, fields)}, where both are written out. */
    Type defineRecord(List<Operand> arguments) {
        List<String> names = new ArrayList<>();
        Operand fields = arguments.get(1);
        for (Operand part : fields instanceof Constant.Scalar ? List.of(fields) : itemsOf(fields)) {
            names.addAll(List.of(Constants.text(part).strip().split("[,\\s]+", -1)));
        }
        if (names.isEmpty() || names.contains("")) {
            return Type.ANY;
        }
        ClassModel model = site.own(
                ClassModel.class, ClassModel.class, () -> new ClassModel(site.variant.function(), inference.agenda));
        model.setRecord(Constants.text(arguments.getFirst()), names);
        return Type.of(new Atom.ClassObject(model));
    }
}
