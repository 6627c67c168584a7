package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Arg;
import dev.pyc.api.ast.Arguments;
import dev.pyc.api.ast.BoolOperator;
import dev.pyc.api.ast.Comprehension;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Keyword;
import dev.pyc.api.ast.Literal;
import dev.pyc.api.ast.Operator;
import dev.pyc.api.ast.UnaryOperator;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spells an expression as CPython does for a postponed annotation. */
final class Unparser {
    /** From the loosest binding to the tightest. */
    private enum Level {
        TUPLE,
        TEST,
        OR,
        AND,
        NOT,
        COMPARISON,
        BIT_OR,
        BIT_XOR,
        BIT_AND,
        SHIFT,
        SUM,
        TERM,
        FACTOR,
        POWER,
        AWAIT,
        ATOM;

        Level tighter() {
            return List.copyOf(EnumSet.range(this, ATOM)).get(1);
        }
    }

    private Unparser() {}

    static String text(Expr expr) {
        return text(expr, Level.TEST);
    }

    private static String text(Expr expr, Level needed) {
        return level(expr).compareTo(needed) < 0 ? "(" + bare(expr) + ")" : bare(expr);
    }

    private static Level level(Expr expr) {
        return switch (expr) {
            case Expr.Tuple tuple -> tuple.elts().isEmpty() ? Level.ATOM : Level.TUPLE;
            case Expr.NamedExpr _ -> Level.TUPLE;
            case Expr.Lambda _, Expr.IfExp _ -> Level.TEST;
            case Expr.BoolOp chain -> chain.op() == BoolOperator.OR ? Level.OR : Level.AND;
            case Expr.UnaryOp unary -> unary.op() == UnaryOperator.NOT ? Level.NOT : Level.FACTOR;
            case Expr.Compare _ -> Level.COMPARISON;
            case Expr.BinOp binary ->
                switch (binary.op()) {
                    case BIT_OR -> Level.BIT_OR;
                    case BIT_XOR -> Level.BIT_XOR;
                    case BIT_AND -> Level.BIT_AND;
                    case L_SHIFT, R_SHIFT -> Level.SHIFT;
                    case ADD, SUB -> Level.SUM;
                    case MULT, MAT_MULT, DIV, MOD, FLOOR_DIV -> Level.TERM;
                    case POW -> Level.POWER;
                };
            case Expr.Await _ -> Level.AWAIT;
            default -> Level.ATOM;
        };
    }

    private static String bare(Expr expr) {
        return switch (expr) {
            case Expr.Name e -> e.id();
            case Expr.Constant e -> constant(e);
            case Expr.Subscript e -> text(e.value(), Level.ATOM) + "[" + text(e.slice(), Level.TUPLE) + "]";
            case Expr.Attribute e -> text(e.value(), Level.ATOM) + (isInt(e.value()) ? " ." : ".") + e.attr();
            case Expr.Tuple e ->
                e.elts().isEmpty() ? "()" : items(e.elts()) + (e.elts().size() == 1 ? "," : "");
            case Expr.BinOp e -> binary(e);
            case Expr.ListExpr e -> "[" + items(e.elts()) + "]";
            case Expr.SetExpr e -> "{" + items(e.elts()) + "}";
            case Expr.Dict e -> dict(e);
            case Expr.Call e -> call(e);
            case Expr.Starred e -> "*" + text(e.value(), Level.BIT_OR);
            case Expr.Slice e -> optional("", e.lower()) + ":" + optional("", e.upper()) + optional(":", e.step());
            case Expr.UnaryOp e ->
                (e.op() == UnaryOperator.NOT ? "not " : e.op().symbol()) + text(e.operand(), level(e));
            case Expr.BoolOp e -> join(" " + e.op().symbol() + " ", e.values(), level(e).tighter());
            case Expr.Compare e -> comparison(e);
            case Expr.IfExp e ->
                text(e.body(), Level.OR) + " if " + text(e.test(), Level.OR) + " else " + text(e.orelse());
            case Expr.Lambda e -> lambda(e);
            case Expr.NamedExpr e -> e.target().id() + " := " + text(e.value(), Level.ATOM);
            case Expr.ListComp e -> "[" + text(e.elt()) + clauses(e.generators()) + "]";
            case Expr.SetComp e -> "{" + text(e.elt()) + clauses(e.generators()) + "}";
            case Expr.DictComp e -> "{" + text(e.key()) + ": " + text(e.value()) + clauses(e.generators()) + "}";
            case Expr.GeneratorExp e -> "(" + text(e.elt()) + clauses(e.generators()) + ")";
            case Expr.JoinedStr e -> "f" + new Literal.Str(template(e)).repr();
            case Expr.FormattedValue e -> template(e);
            case Expr.Await e -> "await " + text(e.value(), Level.ATOM);
            case Expr.Yield e -> "(yield" + optional(" ", e.value()) + ")";
            case Expr.YieldFrom e -> "(yield from " + text(e.value()) + ")";
        };
    }

    private static boolean isInt(Expr expr) {
        return expr instanceof Expr.Constant constant && constant.value() instanceof Literal.Int;
    }

    private static String constant(Expr.Constant constant) {
        return switch (constant.value()) {
            case Literal.Ellipsis _ -> "...";
            case Literal.Float _, Literal.Complex _ -> constant.value().repr().replace("inf", "1e309");
            default ->
                (constant.kind() == null ? "" : constant.kind())
                        + constant.value().repr();
        };
    }

    private static String optional(String prefix, @Nullable Expr expr) {
        return expr == null ? "" : prefix + text(expr);
    }

    private static String items(List<Expr> items) {
        return join(", ", items, Level.TEST);
    }

    private static String join(String separator, List<Expr> items, Level needed) {
        List<String> parts = new ArrayList<>();
        for (Expr item : items) {
            parts.add(text(item, needed));
        }
        return String.join(separator, parts);
    }

    private static String binary(Expr.BinOp binary) {
        Level own = level(binary);
        boolean groupsRight = binary.op() == Operator.POW;
        return text(binary.left(), groupsRight ? own.tighter() : own) + " "
                + binary.op().symbol() + " " + text(binary.right(), groupsRight ? own : own.tighter());
    }

    private static String comparison(Expr.Compare compare) {
        StringBuilder out = new StringBuilder(text(compare.left(), Level.BIT_OR));
        for (int i = 0; i < compare.ops().size(); i++) {
            out.append(' ').append(compare.ops().get(i).symbol()).append(' ');
            out.append(text(compare.comparators().get(i), Level.BIT_OR));
        }
        return out.toString();
    }

    private static String dict(Expr.Dict dict) {
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < dict.keys().size(); i++) {
            Expr key = dict.keys().get(i);
            Expr value = dict.values().get(i);
            parts.add(key == null ? "**" + text(value, Level.BIT_OR) : text(key) + ": " + text(value));
        }
        return "{" + String.join(", ", parts) + "}";
    }

    private static String call(Expr.Call call) {
        List<String> parts = new ArrayList<>();
        for (Expr argument : call.args()) {
            parts.add(text(argument));
        }
        for (Keyword keyword : call.keywords()) {
            parts.add((keyword.arg() == null ? "**" : keyword.arg() + "=") + text(keyword.value()));
        }
        boolean isLoneGenerator = parts.size() == 1 && call.children().getLast() instanceof Expr.GeneratorExp;
        return text(call.func(), Level.ATOM)
                + (isLoneGenerator ? parts.getFirst() : "(" + String.join(", ", parts) + ")");
    }

    private static String clauses(List<Comprehension> clauses) {
        StringBuilder out = new StringBuilder();
        for (Comprehension clause : clauses) {
            out.append(clause.isAsync() ? " async for " : " for ").append(text(clause.target(), Level.TUPLE));
            out.append(" in ").append(text(clause.iter(), Level.OR));
            for (Expr test : clause.ifs()) {
                out.append(" if ").append(text(test, Level.OR));
            }
        }
        return out.toString();
    }

    private static String lambda(Expr.Lambda lambda) {
        Arguments arguments = lambda.args();
        int positional = arguments.posonlyargs().size() + arguments.args().size();
        List<String> parts = new ArrayList<>();
        for (Arg parameter : arguments.all().subList(0, positional)) {
            int index = parts.size() - positional + arguments.defaults().size();
            parts.add(parameter.arg()
                    + optional("=", index < 0 ? null : arguments.defaults().get(index)));
        }
        if (!arguments.posonlyargs().isEmpty()) {
            parts.add(arguments.posonlyargs().size(), "/");
        }
        if (arguments.vararg() != null || !arguments.kwonlyargs().isEmpty()) {
            parts.add(
                    arguments.vararg() == null ? "*" : "*" + arguments.vararg().arg());
        }
        for (int i = 0; i < arguments.kwonlyargs().size(); i++) {
            parts.add(arguments.kwonlyargs().get(i).arg()
                    + optional("=", arguments.kwDefaults().get(i)));
        }
        if (arguments.kwarg() != null) {
            parts.add("**" + arguments.kwarg().arg());
        }
        return (positional > 0 ? "lambda " : "lambda") + String.join(", ", parts) + ": " + text(lambda.body());
    }

    /** The inside of an f-string. */
    private static String template(Expr part) {
        return switch (part) {
            case Expr.Constant constant
            when constant.value() instanceof Literal.Str text ->
                text.value().toString().replace("{", "{{").replace("}", "}}");
            case Expr.FormattedValue field -> {
                String value = text(field.value(), Level.OR);
                yield (value.startsWith("{") ? "{ " : "{") + value
                        + (field.conversion() < 0 ? "" : "!" + (char) field.conversion())
                        + (field.formatSpec() == null ? "" : ":" + template(field.formatSpec())) + "}";
            }
            default ->
                String.join(
                        "",
                        part.children().stream()
                                .map(child -> template((Expr) child))
                                .toList());
        };
    }
}
