package dev.pyc.typecheck.annotations;

import dev.pyc.api.ast.Alias;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Literal;
import dev.pyc.api.ast.Node;
import dev.pyc.api.ast.Operator;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.diagnostic.Diagnostic;
import dev.pyc.api.diagnostic.Severity;
import dev.pyc.api.source.SourceFile;
import dev.pyc.typecheck.scopes.Scope;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Finds each {@code return} whose value can never have the declared type. One that involves None only warns. */
public final class ReturnChecker {
    private static final Set<String> TYPING_ALIASES = Set.of("List", "Tuple", "Dict", "Set", "FrozenSet");

    private final SourceFile file;
    private final List<Diagnostic> found = new ArrayList<>();

    private ReturnChecker(SourceFile file) {
        this.file = file;
    }

    public static List<Diagnostic> check(SourceFile file, Scope module) {
        ReturnChecker checker = new ReturnChecker(file);
        checker.visit(module);
        return checker.found;
    }

    private void visit(Scope scope) {
        Set<Family> declared = EnumSet.noneOf(Family.class);
        if (scope.kind() == Scope.Kind.FUNCTION
                && scope.node() instanceof Stmt.AnyFunctionDef def
                && def.returns() != null
                && !scope.yields()
                && collect(def.returns(), scope.parent(), declared)) {
            checkReturns(def, new Promise(def.name(), def.returns(), declared, new EvidentTypes(scope)));
        }
        for (Scope child : scope.children()) {
            visit(child);
        }
    }

    private record Promise(String function, Expr annotation, Set<Family> families, EvidentTypes types) {}

    /** Adds the families that an annotation admits. False if it may admit anything else. */
    private static boolean collect(Expr annotation, Scope scope, Set<Family> families) {
        switch (annotation) {
            case Expr.Constant constant when constant.value() instanceof Literal.None -> families.add(Family.NONE);
            case Expr.BinOp union
            when union.op() == Operator.BIT_OR -> {
                return collect(union.left(), scope, families) && collect(union.right(), scope, families);
            }
            case Expr.Subscript generic
            when imported(generic.value(), scope).equals("Optional") -> {
                families.add(Family.NONE);
                return collect(generic.slice(), scope, families);
            }
            case Expr.Subscript generic -> {
                return collect(generic.value(), scope, families);
            }
            case Expr.Name name -> {
                Family family = Family.of(typeName(name, scope));
                if (family == null) {
                    return false;
                }
                families.add(family);
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private static String typeName(Expr.Name name, Scope scope) {
        String imported = imported(name, scope);
        if (TYPING_ALIASES.contains(imported)) {
            return imported.toLowerCase(Locale.ROOT);
        }
        return scope.resolve(name.id()).isBound() || scope.isBoundInClass(name.id()) ? "" : name.id();
    }

    /** The name under which it was imported, if that is all that binds it. */
    private static String imported(Expr expr, Scope scope) {
        List<Node> binders =
                expr instanceof Expr.Name name ? scope.resolve(name.id()).binders() : List.of();
        return binders.size() == 1 && binders.getFirst() instanceof Alias alias ? alias.name() : "";
    }

    private void checkReturns(Node parent, Promise promise) {
        for (Node node : parent.children()) {
            if (node instanceof Stmt.Return result && result.value() != null) {
                checkValue(result.value(), promise);
            } else if (!(node instanceof Expr
                    || node instanceof Stmt.AnyFunctionDef
                    || node instanceof Stmt.ClassDef)) {
                checkReturns(node, promise);
            }
        }
    }

    private void checkValue(Expr value, Promise promise) {
        String type = promise.types().of(value);
        Family family = Family.of(type);
        if (family == null || promise.families().contains(family)) {
            return;
        }
        String declared = file.text(promise.annotation().span());
        String message = "'" + promise.function() + "' is declared to return " + declared + ", but this is "
                + (family == Family.NONE ? "None" : type.equals("int") ? "an int" : "a " + type);
        boolean involvesNone = family == Family.NONE || promise.families().equals(Set.of(Family.NONE));
        found.add(Diagnostic.error("return-type", file, value.span(), message)
                .withSeverity(involvesNone ? Severity.WARNING : Severity.ERROR)
                .withNote(promise.annotation().span(), "the return type is declared here")
                .withHint("change the value or the annotation; --lenient makes this a warning"));
    }
}
