package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tuple, list, set and dict displays. */
final class Displays extends Translator {
    /** A longer display is copied from a constant or filled item by item, which keeps code and frames small. */
    private static final int LONG = 30;

    /** From this length CPython copies a set of constants from a frozenset, which may give it another order. */
    private static final int COPIED_SET = 3;

    Displays(Frame frame) {
        super(frame);
    }

    /** The index of the first {@code *item}, or -1. */
    static int starIndex(List<Expr> items) {
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i) instanceof Expr.Starred) {
                return i;
            }
        }
        return -1;
    }

    /** Evaluates what is only searched or iterated over, so that a display need not be mutable. */
    Operand readOnly(Expr expr) {
        if (expr instanceof Expr.ListExpr list && starIndex(list.elts()) < 0) {
            return tuple(list.elts());
        } else if (expr instanceof Expr.SetExpr set) {
            List<Operand> head = head(set.elts());
            List<Constant> constants = literals(head, set.elts());
            return constants != null ? new Constant.FrozenSet(constants) : fill(Op.Display.SET, head, set.elts());
        }
        return frame.value(expr);
    }

    Operand tuple(List<Expr> items) {
        List<Operand> head = head(items);
        return head.size() == items.size()
                ? code.tuple(head)
                : code.apply(Intrinsic.LIST_TO_TUPLE, fill(Op.Display.LIST, head, items));
    }

    Local list(List<Expr> items) {
        return fill(Op.Display.LIST, head(items), items);
    }

    Local set(List<Expr> items) {
        List<Operand> head = head(items);
        List<Constant> constants = literals(head, items);
        if (constants == null || constants.size() < COPIED_SET) {
            return fill(Op.Display.SET, head, items);
        }
        Local set = code.build(Op.Display.SET, List.of());
        code.perform(Intrinsic.SET_UPDATE, set, new Constant.FrozenSet(constants));
        return set;
    }

    /** The values, if they are the whole display and all are constants that CPython would see as such. */
    private static @Nullable List<Constant> literals(List<Operand> head, List<Expr> items) {
        for (Operand operand : head) {
            if (operand instanceof Constant.Builtin) {
                return null;
            }
        }
        return head.size() == items.size() ? Folding.constants(head) : null;
    }

    /** Evaluates the items up to the first star, or until many of them are waiting in temporaries. */
    private List<Operand> head(List<Expr> items) {
        List<Operand> head = new ArrayList<>();
        int waiting = 0;
        for (Expr item : items) {
            if (item instanceof Expr.Starred || waiting > LONG) {
                break;
            }
            head.add(frame.value(item));
            waiting += head.getLast() instanceof Local ? 1 : 0;
        }
        return head;
    }

    /** Makes a list or set of the head, and adds the other items one by one. */
    private Local fill(Op.Display display, List<Operand> head, List<Expr> items) {
        Intrinsic addOne = display == Op.Display.SET ? Intrinsic.SET_ADD : Intrinsic.LIST_APPEND;
        Intrinsic addAll = display == Op.Display.SET ? Intrinsic.SET_UPDATE : Intrinsic.LIST_EXTEND;
        List<Constant> constants = head.size() > LONG ? Folding.constants(head) : null;
        Local result = code.build(display, constants == null ? head : List.of());
        if (constants != null) {
            code.perform(addAll, result, new Constant.Tuple(constants));
        }
        for (Expr item : items.subList(head.size(), items.size())) {
            int mark = code.markTemporaries();
            if (item instanceof Expr.Starred starred) {
                code.perform(addAll, result, frame.value(starred.value()));
            } else {
                code.perform(addOne, result, frame.value(item));
            }
            code.releaseTemporaries(mark);
        }
        return result;
    }

    Local dict(Expr.Dict dict) {
        List<Operand> head = new ArrayList<>();
        int next = 0;
        for (int waiting = 0; next < dict.keys().size() && waiting <= LONG; next++) {
            Expr key = dict.keys().get(next);
            if (key == null) {
                break;
            }
            head.add(frame.value(key));
            head.add(frame.value(dict.values().get(next)));
            waiting += head.getLast() instanceof Local ? 1 : 0;
        }
        Local result = dictOf(head);
        for (; next < dict.keys().size(); next++) {
            int mark = code.markTemporaries();
            Expr key = dict.keys().get(next);
            Expr value = dict.values().get(next);
            if (key == null) {
                code.perform(Intrinsic.DICT_UPDATE, result, frame.value(value));
            } else {
                code.perform(Intrinsic.SET_ITEM, result, frame.value(key), frame.value(value));
            }
            code.releaseTemporaries(mark);
        }
        return result;
    }

    private Local dictOf(List<Operand> keysAndValues) {
        List<Constant> constants = keysAndValues.size() > 2 * LONG ? Folding.constants(keysAndValues) : null;
        if (constants == null) {
            return code.build(Op.Display.DICT, keysAndValues);
        }
        List<Constant> pairs = new ArrayList<>();
        for (int i = 0; i < constants.size(); i += 2) {
            pairs.add(new Constant.Tuple(constants.subList(i, i + 2)));
        }
        return code.callBuiltin("dict", new Constant.Tuple(pairs));
    }
}
