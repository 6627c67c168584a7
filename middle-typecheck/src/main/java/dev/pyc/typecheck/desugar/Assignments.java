package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import dev.pyc.api.core.Terminator;
import dev.pyc.api.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Assignment to every kind of target, augmented assignment, and {@code del}. */
final class Assignments extends Translator {
    private static final int MOST_UNROLLED_TARGETS = 6;

    Assignments(Frame frame) {
        super(frame);
    }

    void assign(Stmt.Assign assign) {
        if (assign.targets().size() == 1) {
            assign(assign.targets().getFirst(), assign.value());
            return;
        }
        Operand value = code.snapshot(frame.value(assign.value()));
        for (Expr target : assign.targets()) {
            store(target, value);
        }
    }

    void assign(Expr target, Expr value) {
        List<Expr> targets = elements(target);
        if (targets == null) {
            storeLast(target, frame.value(value));
        } else if (frame.walks.wraps(value)
                && targets.size() <= MOST_UNROLLED_TARGETS
                && Displays.starIndex(targets) < 0) {
            store(target, takeExactly(targets.size(), frame.steppers.start(frame.walks.evaluate(value))));
        } else {
            store(target, item(value));
        }
    }

    /** For {@code a, b = map(int, words)}. If the count is wrong, unpacking a range of that length raises the error. */
    private Item takeExactly(int count, Steppers.Stepper stepper) {
        Label miscounted = code.label();
        Label complete = code.label();
        Local taken = code.temporary();
        List<Item> parts = new ArrayList<>();
        while (parts.size() < count) {
            code.move(taken, Constant.of(parts.size()));
            parts.add(stepper.step(miscounted));
        }
        stepper.step(complete);
        code.move(taken, Constant.of(count + 1));
        code.place(miscounted);
        unpacked(code.callBuiltin("range", taken), count, -1);
        code.end(new Terminator.Unreachable());
        code.place(complete);
        return new Item.Parts(parts);
    }

    /** Evaluates an expression, but leaves a tuple display in parts. */
    Item item(Expr expr) {
        if (!(expr instanceof Expr.Tuple tuple) || Displays.starIndex(tuple.elts()) >= 0) {
            return new Item.Whole(frame.value(expr));
        }
        List<Item> parts = new ArrayList<>();
        for (Expr element : tuple.elts()) {
            parts.add(new Item.Whole(code.snapshot(frame.value(element))));
        }
        return new Item.Parts(parts);
    }

    private static @Nullable List<Expr> elements(Expr target) {
        return target instanceof Expr.Tuple tuple
                ? tuple.elts()
                : target instanceof Expr.ListExpr list ? list.elts() : null;
    }

    /** Assigns an item that nothing else reads. */
    void store(Expr target, Item item) {
        List<Expr> targets = elements(target);
        if (item instanceof Item.Parts(List<Item> parts)
                && targets != null
                && targets.size() == parts.size()
                && Displays.starIndex(targets) < 0) {
            for (int i = 0; i < parts.size(); i++) {
                store(targets.get(i), parts.get(i));
            }
        } else {
            storeLast(target, item.build(code));
        }
    }

    void storeLast(Expr target, Operand value) {
        if (target instanceof Expr.Name name) {
            frame.names.storeLast(name.id(), value);
        } else {
            store(target, value);
        }
    }

    private void store(Expr target, Operand value) {
        Span outer = frame.moveTo(target.span());
        switch (target) {
            case Expr.Name name -> frame.names.store(name.id(), value);
            case Expr.Attribute attribute -> storeAttribute(frame.expressions.owner(attribute), attribute, value);
            case Expr.Subscript item -> frame.expressions.storeItem(item, value);
            case Expr.Tuple tuple -> unpack(tuple.elts(), value);
            case Expr.ListExpr list -> unpack(list.elts(), value);
            case Expr.Starred starred -> storeLast(starred.value(), value);
            default -> throw new IllegalArgumentException("not a target: " + target);
        }
        code.moveTo(outer);
    }

    private void storeAttribute(Operand object, Expr.Attribute attribute, Operand value) {
        code.emit(new Op.StoreAttribute(code.at(), object, frame.scope().mangle(attribute.attr()), value));
    }

    private void unpack(List<Expr> targets, Operand value) {
        Local items = unpacked(value, targets.size(), Displays.starIndex(targets));
        for (int i = 0; i < targets.size(); i++) {
            storeLast(targets.get(i), code.apply(Intrinsic.ITEM, items, Constant.of(i)));
        }
    }

    /** A tuple of {@code count} items, with a list at {@code star} unless that is negative. */
    Local unpacked(Operand value, int count, int star) {
        return star < 0
                ? code.apply(Intrinsic.UNPACK, value, Constant.of(count))
                : code.apply(Intrinsic.UNPACK_STARRED, value, Constant.of(star), Constant.of(count - star - 1));
    }

    void augment(Stmt.AugAssign assign) {
        switch (assign.target()) {
            case Expr.Name name -> frame.names.storeLast(name.id(), combine(frame.value(name), assign));
            case Expr.Attribute attribute -> {
                Operand object = frame.value(attribute.value());
                Local old = code.attribute(object, frame.scope().mangle(attribute.attr()));
                storeAttribute(object, attribute, combine(old, assign));
            }
            case Expr.Subscript item -> {
                Operand container = frame.value(item.value());
                Operand key = frame.value(item.slice());
                Local old = code.apply(Intrinsic.GET_ITEM, container, key);
                code.perform(Intrinsic.SET_ITEM, container, key, combine(old, assign));
            }
            default -> throw new IllegalArgumentException("not a target: " + assign.target());
        }
    }

    private Local combine(Operand old, Stmt.AugAssign assign) {
        Intrinsic inPlace =
                Intrinsic.valueOf("I" + Expressions.intrinsic(assign.op()).name());
        return frame.intResults.of(code.apply(inPlace, old, frame.value(assign.value())));
    }

    void delete(List<Expr> targets) {
        for (Expr target : targets) {
            frame.moveTo(target.span());
            switch (target) {
                case Expr.Name name -> frame.names.delete(name.id());
                case Expr.Attribute attribute ->
                    code.perform(
                            Intrinsic.DEL_ATTRIBUTE,
                            frame.expressions.owner(attribute),
                            Constant.of(frame.scope().mangle(attribute.attr())));
                case Expr.Subscript item ->
                    code.perform(Intrinsic.DEL_ITEM, frame.value(item.value()), frame.value(item.slice()));
                case Expr.Tuple tuple -> delete(tuple.elts());
                case Expr.ListExpr list -> delete(list.elts());
                default -> throw new IllegalArgumentException("not a target: " + target);
            }
        }
    }
}
