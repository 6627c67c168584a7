package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Operator;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import dev.pyc.api.source.Span;
import java.util.ArrayList;
import java.util.List;

/** Evaluates expressions. The result is a constant, a temporary, or the local of a variable. */
final class Expressions extends Translator {
    Expressions(Frame frame) {
        super(frame);
    }

    Operand value(Expr expr) {
        Span outer = frame.moveTo(expr.span());
        Operand value = evaluate(expr);
        code.moveTo(outer);
        return value;
    }

    List<Operand> values(List<Expr> exprs) {
        List<Operand> values = new ArrayList<>(exprs.size());
        for (Expr expr : exprs) {
            values.add(value(expr));
        }
        return values;
    }

    private Operand evaluate(Expr expr) {
        return switch (expr) {
            case Expr.Name name -> frame.names.load(name.id());
            case Expr.Constant constant -> new Constant.Scalar(constant.value());
            case Expr.Attribute attribute ->
                code.attribute(owner(attribute), frame.scope().mangle(attribute.attr()));
            case Expr.Call call -> frame.intResults.ofCall(call, frame.calls.call(call));
            case Expr.BinOp binary ->
                frame.intResults.of(code.compute(intrinsic(binary.op()), value(binary.left()), value(binary.right())));
            case Expr.Subscript subscript -> subscript(subscript);
            case Expr.UnaryOp unary -> unary(unary);
            case Expr.Compare compare -> frame.conditions.comparison(compare);
            case Expr.BoolOp chain -> frame.conditions.shortCircuit(chain);
            case Expr.IfExp choice -> frame.conditions.choice(choice);
            case Expr.Tuple tuple -> frame.displays.tuple(tuple.elts());
            case Expr.ListExpr list -> frame.displays.list(list.elts());
            case Expr.SetExpr set -> frame.displays.set(set.elts());
            case Expr.Dict dict -> frame.displays.dict(dict);
            case Expr.JoinedStr string -> joined(string);
            case Expr.FormattedValue field -> formatted(field);
            case Expr.Slice slice -> code.apply(Intrinsic.SLICE, lower(slice), upper(slice), step(slice));
            case Expr.NamedExpr walrus -> walrus(walrus);
            case Expr.Lambda lambda -> frame.definitions.lambda(lambda);
            case Expr.ListComp list -> frame.comprehensions.list(list);
            case Expr.SetComp set -> frame.comprehensions.set(set);
            case Expr.DictComp dict -> frame.comprehensions.dict(dict);
            case Expr.GeneratorExp generator -> frame.comprehensions.generator(generator);
            case Expr.Await await -> frame.suspensions.await(value(await.value()));
            case Expr.Yield suspend -> frame.suspensions.yieldValue(frame.valueOr(suspend.value(), Constant.NONE));
            case Expr.YieldFrom delegate -> frame.suspensions.yieldFrom(value(delegate.value()));
            // Displays and calls take their own stars, which leaves the `*Ts` of an annotation or a default.
            case Expr.Starred starred ->
                code.apply(
                        Intrinsic.ITEM,
                        code.apply(Intrinsic.UNPACK, value(starred.value()), Constant.of(1)),
                        Constant.of(0));
        };
    }

    /** Evaluates {@code x} in {@code x.name}, and moves to the line of the name, which is the one a traceback shows. */
    Operand owner(Expr.Attribute attribute) {
        Operand owner = value(attribute.value());
        Span span = attribute.span();
        if (span.line() != span.endLine()) {
            int column = Math.max(0, span.endColumn() - attribute.attr().length());
            frame.moveTo(new Span(span.endLine(), column, span.endLine(), span.endColumn()));
        }
        return owner;
    }

    static Intrinsic intrinsic(Operator operator) {
        return switch (operator) {
            case ADD -> Intrinsic.ADD;
            case SUB -> Intrinsic.SUB;
            case MULT -> Intrinsic.MUL;
            case MAT_MULT -> Intrinsic.MATMUL;
            case DIV -> Intrinsic.TRUEDIV;
            case MOD -> Intrinsic.MOD;
            case POW -> Intrinsic.POW;
            case L_SHIFT -> Intrinsic.LSHIFT;
            case R_SHIFT -> Intrinsic.RSHIFT;
            case BIT_OR -> Intrinsic.OR;
            case BIT_XOR -> Intrinsic.XOR;
            case BIT_AND -> Intrinsic.AND;
            case FLOOR_DIV -> Intrinsic.FLOORDIV;
        };
    }

    private Operand unary(Expr.UnaryOp unary) {
        Intrinsic operator = switch (unary.op()) {
            case INVERT -> Intrinsic.INVERT;
            case NOT -> Intrinsic.NOT;
            case U_ADD -> Intrinsic.POS;
            case U_SUB -> Intrinsic.NEG;
        };
        Operand result = code.compute(operator, value(unary.operand()));
        return operator == Intrinsic.NOT ? result : frame.intResults.of(result);
    }

    private Operand subscript(Expr.Subscript subscript) {
        Operand container = value(subscript.value());
        if (subscript.slice() instanceof Expr.Slice slice) {
            return code.apply(Intrinsic.GET_SLICE, container, lower(slice), upper(slice), step(slice));
        }
        return code.apply(Intrinsic.GET_ITEM, container, value(subscript.slice()));
    }

    void storeItem(Expr.Subscript subscript, Operand item) {
        Operand container = value(subscript.value());
        if (subscript.slice() instanceof Expr.Slice slice) {
            code.perform(Intrinsic.SET_SLICE, container, lower(slice), upper(slice), step(slice), item);
        } else {
            code.perform(Intrinsic.SET_ITEM, container, value(subscript.slice()), item);
        }
    }

    private Operand lower(Expr.Slice slice) {
        return frame.valueOr(slice.lower(), Constant.NONE);
    }

    private Operand upper(Expr.Slice slice) {
        return frame.valueOr(slice.upper(), Constant.NONE);
    }

    private Operand step(Expr.Slice slice) {
        return frame.valueOr(slice.step(), Constant.NONE);
    }

    private Operand walrus(Expr.NamedExpr walrus) {
        Operand value = value(walrus.value());
        frame.names.store(walrus.target().id(), value);
        return value;
    }

    private Operand joined(Expr.JoinedStr string) {
        List<Operand> parts = values(string.values());
        return switch (parts.size()) {
            case 0 -> Constant.of("");
            case 1 -> parts.getFirst();
            default -> code.build(Op.Display.STR, parts);
        };
    }

    private Operand formatted(Expr.FormattedValue field) {
        Operand value = value(field.value());
        Operand converted = switch (field.conversion()) {
            case 's' -> code.apply(Intrinsic.STR, value);
            case 'r' -> code.apply(Intrinsic.REPR, value);
            case 'a' -> code.apply(Intrinsic.ASCII, value);
            default -> value;
        };
        return code.apply(Intrinsic.FORMAT, converted, frame.valueOr(field.formatSpec(), Code.ABSENT));
    }
}
