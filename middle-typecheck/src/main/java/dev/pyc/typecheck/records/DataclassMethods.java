package dev.pyc.typecheck.records;

import static dev.pyc.typecheck.records.Trees.attribute;
import static dev.pyc.typecheck.records.Trees.builtin;
import static dev.pyc.typecheck.records.Trees.call;
import static dev.pyc.typecheck.records.Trees.compare;
import static dev.pyc.typecheck.records.Trees.constant;
import static dev.pyc.typecheck.records.Trees.name;
import static dev.pyc.typecheck.records.Trees.parameters;
import static dev.pyc.typecheck.records.Trees.text;
import static dev.pyc.typecheck.records.Trees.tuple;

import dev.pyc.api.ast.Arguments;
import dev.pyc.api.ast.BoolOperator;
import dev.pyc.api.ast.CompareOperator;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.ExprContext;
import dev.pyc.api.ast.Literal;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.source.Span;
import dev.pyc.typecheck.scopes.Scope;
import dev.pyc.typecheck.scopes.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is added to the body of one dataclass. The last statement tells {@code dataclasses.py} what was assumed:
 *
 * <pre>
 * __dataclass_draft__ = (added names, fields, calls __post_init__, withheld defaults)
 * each field = (name, init, compare, kw_only, is an InitVar, factory)
 * </pre>
 */
final class DataclassMethods {
    private static final Set<String> PLAIN_FACTORIES = Set.of("list", "dict", "set");
    private static final Expr SELF = name("self");
    private static final Expr OTHER = name("other");
    private static final Expr FROM_FACTORY = builtin("_from_factory");

    private final Stmt.ClassDef def;
    private final Scope scope;
    private final List<Field> fields;
    private final boolean hasPostInit;
    private final List<Stmt> added = new ArrayList<>();
    private final List<Expr> addedNames = new ArrayList<>();

    DataclassMethods(Stmt.ClassDef def, Scope scope, List<Field> fields, boolean hasPostInit) {
        this.def = def;
        this.scope = scope;
        this.fields = fields;
        this.hasPostInit = hasPostInit;
    }

    List<Stmt> write() {
        if (def.decoratorList().getLast() instanceof Expr.Call call && !hasLiteralOptions(call)) {
            return List.of();
        }
        for (Field field : fields) {
            if (field.name().startsWith("__") || field.name().equals("self")) {
                return List.of();
            }
        }
        if (option("frozen", false)) {
            // Tells inference that the library will take over attribute stores.
            method("__setattr__", parameters("self", "name", "value"), List.of());
        }
        if (option("init", true)) {
            method("__init__", initialiserParameters(), initialiserBody());
        }
        if (option("eq", true) && !scope.isBoundInClass("__hash__")) {
            equality();
        }
        if (option("order", false)) {
            ordering("__lt__", CompareOperator.LT);
            ordering("__le__", CompareOperator.LT_E);
            ordering("__gt__", CompareOperator.GT);
            ordering("__ge__", CompareOperator.GT_E);
        }
        if (option("frozen", false) || option("unsafe_hash", false)) {
            method("__hash__", parameters("self"), List.of(Trees.result(call(builtin("hash"), key(SELF)))));
        }
        List<Expr> withheld = new ArrayList<>();
        List<Stmt> slots = option("slots", false) ? slots(withheld) : List.of();
        List<Expr> assumed = fields.stream().map(DataclassMethods::assumption).toList();
        Expr draft = tuple(List.of(tuple(addedNames), tuple(assumed), constant(hasPostInit), tuple(withheld)));
        added.add(Trees.assign("__dataclass_draft__", draft));
        added.addAll(slots);
        return added;
    }

    private static boolean hasLiteralOptions(Expr.Call call) {
        return call.args().isEmpty()
                && call.keywords().stream()
                        .allMatch(keyword -> keyword.value() instanceof Expr.Constant constant
                                && constant.value() instanceof Literal.Bool);
    }

    private boolean option(String option, boolean fallback) {
        return def.decoratorList().getLast() instanceof Expr.Call call
                ? Field.isOn(Field.keyword(call, option), fallback)
                : fallback;
    }

    private static Expr assumption(Field field) {
        Expr factory = field.factory();
        Expr kind = factory != null && isPlain(factory) ? builtin(Syntax.lastName(factory)) : constant(factory != null);
        return tuple(List.of(
                text(field.name()),
                constant(field.isParameter()),
                constant(field.isCompared()),
                constant(field.isKeywordOnly()),
                constant(field.isInitVar()),
                kind));
    }

    private static boolean isPlain(Expr factory) {
        return PLAIN_FACTORIES.contains(Syntax.lastName(factory));
    }

    private void method(String method, Arguments parameters, List<Stmt> body) {
        if (!scope.isBoundInClass(method)) {
            added.add(Trees.function(method, parameters, body, def.span()));
            addedNames.add(text(method));
        }
    }

    private Arguments initialiserParameters() {
        List<String> positional = new ArrayList<>(List.of("self"));
        List<String> byKeyword = new ArrayList<>();
        List<Expr> defaults = new ArrayList<>();
        List<@Nullable Expr> keywordDefaults = new ArrayList<>();
        for (Field field : fields.stream().filter(Field::isParameter).toList()) {
            boolean hasDefault = field.factory() != null || field.plainDefault() != null;
            Expr fallback = field.factory() == null ? defaultOf(field) : FROM_FACTORY;
            (field.isKeywordOnly() ? byKeyword : positional).add(field.name());
            if (field.isKeywordOnly()) {
                keywordDefaults.add(hasDefault ? fallback : null);
            } else if (hasDefault || !defaults.isEmpty()) {
                defaults.add(fallback);
            }
        }
        return parameters(positional, defaults, byKeyword, keywordDefaults);
    }

    private List<Stmt> initialiserBody() {
        List<Stmt> body = new ArrayList<>();
        List<Expr> passedOn = new ArrayList<>();
        for (Field field : fields) {
            Expr value = name(field.name());
            Expr factory = field.factory();
            if (factory != null) {
                Expr made = made(field, factory);
                Expr isOmitted = compare(value, CompareOperator.IS, FROM_FACTORY);
                body.add(store(field, field.isParameter() ? new Expr.IfExp(isOmitted, made, value, Span.NONE) : made));
            } else if (field.isParameter() && field.isInitVar()) {
                passedOn.add(value);
            } else if (field.isParameter()) {
                body.add(store(field, value));
            }
        }
        if (hasPostInit) {
            body.add(Trees.effect(call(attribute(SELF, "__post_init__"), passedOn.toArray(Expr[]::new))));
        }
        return body;
    }

    /** Must not be evaluated twice. One that is out of reach is None here, until the library puts in the real one. */
    private Expr defaultOf(Field field) {
        Expr written = field.plainDefault();
        if (written != null && isLiteral(written)) {
            return written;
        }
        boolean isInBody = written != null
                && written.equals(field.value())
                && Field.declaredIn(def).contains(field);
        return isInBody ? name(field.name()) : constant(Literal.NONE);
    }

    private static boolean isLiteral(Expr expr) {
        return (expr instanceof Expr.UnaryOp signed ? signed.operand() : expr) instanceof Expr.Constant;
    }

    private static Expr made(Field field, Expr factory) {
        if (isPlain(factory)) {
            return call(builtin(Syntax.lastName(factory)));
        }
        Expr specs = attribute(name(Scope.CLASS_CELL), "__dataclass_fields__");
        Expr spec = new Expr.Subscript(specs, text(field.name()), ExprContext.LOAD, Span.NONE);
        return call(attribute(spec, "default_factory"));
    }

    private Stmt store(Field field, Expr value) {
        if (option("frozen", false)) {
            return Trees.effect(call(attribute(builtin("object"), "__setattr__"), SELF, text(field.name()), value));
        }
        Expr target = new Expr.Attribute(SELF, field.name(), ExprContext.STORE, Span.NONE);
        return new Stmt.Assign(List.of(target), value, Span.NONE);
    }

    private void equality() {
        List<Expr> tests = new ArrayList<>(List.of(constant(true)));
        for (Field field : fields) {
            if (field.isCompared()) {
                tests.add(compare(attribute(SELF, field.name()), CompareOperator.EQ, attribute(OTHER, field.name())));
            }
        }
        Expr allEqual =
                new Expr.BoolOp(BoolOperator.AND, tests.size() > 1 ? tests.subList(1, tests.size()) : tests, Span.NONE);
        Stmt isSame = Trees.returnIf(compare(SELF, CompareOperator.IS, OTHER), constant(true));
        method("__eq__", parameters("self", "other"), List.of(isSame, declineOthers(), Trees.result(allEqual)));
    }

    private void ordering(String method, CompareOperator operator) {
        Stmt result = Trees.result(compare(key(SELF), operator, key(OTHER)));
        method(method, parameters("self", "other"), List.of(declineOthers(), result));
    }

    private static Stmt declineOthers() {
        Expr differs = compare(call(builtin("type"), OTHER), CompareOperator.IS_NOT, call(builtin("type"), SELF));
        return Trees.returnIf(differs, builtin("NotImplemented"));
    }

    private Expr key(Expr object) {
        return tuple(fields.stream()
                .filter(Field::isCompared)
                .map(field -> attribute(object, field.name()))
                .toList());
    }

    /** Gives the class its slots now, so that it need not be made again. A slot leaves no room for a default. */
    private List<Stmt> slots(List<Expr> withheld) {
        if (scope.isBoundInClass("__slots__")) {
            return List.of();
        }
        List<Stmt> statements = new ArrayList<>();
        List<Expr> names = new ArrayList<>();
        for (Field field : Field.merge(List.of(), Field.declaredIn(def))) {
            if (field.isInitVar()) {
                continue;
            }
            names.add(text(field.name()));
            if (field.value() != null) {
                withheld.add(tuple(List.of(text(field.name()), name(field.name()))));
                statements.add(
                        new Stmt.Delete(List.of(new Expr.Name(field.name(), ExprContext.DEL, Span.NONE)), Span.NONE));
            }
        }
        addedNames.add(text("__slots__"));
        statements.add(Trees.assign("__slots__", tuple(names)));
        return statements;
    }
}
