package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Operand;
import dev.pyc.api.source.Span;
import dev.pyc.typecheck.scopes.Scope;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** The translation of one function: its code so far, and a translator for each topic, which call one another. */
final class Frame {
    final ModuleDesugarer module;
    final int index;
    final Code code;
    final Names names;
    final Expressions expressions;
    final Conditions conditions;
    final Displays displays;
    final Calls calls;
    final FusedCalls fusedCalls;
    final Assignments assignments;
    final Statements statements;
    final Loops loops;
    final Walks walks;
    final Steppers steppers;
    final Comprehensions comprehensions;
    final Handlers handlers;
    final Suspensions suspensions;
    final Definitions definitions;
    final Bodies bodies;
    final IntResults intResults;
    private Context context;

    Frame(ModuleDesugarer module, Scope scope, int index) {
        this.module = module;
        this.index = index;
        this.context = new Context(scope, new IdentityHashMap<>(), null);
        this.code = new Code(scope.node().span());
        this.names = new Names(this);
        this.expressions = new Expressions(this);
        this.conditions = new Conditions(this);
        this.displays = new Displays(this);
        this.calls = new Calls(this);
        this.fusedCalls = new FusedCalls(this);
        this.assignments = new Assignments(this);
        this.statements = new Statements(this);
        this.loops = new Loops(this);
        this.walks = new Walks(this);
        this.steppers = new Steppers(this);
        this.comprehensions = new Comprehensions(this);
        this.handlers = new Handlers(this);
        this.suspensions = new Suspensions(this);
        this.definitions = new Definitions(this);
        this.bodies = new Bodies(this);
        this.intResults = new IntResults(this);
    }

    Context context() {
        return context;
    }

    Scope scope() {
        return context.scope();
    }

    /** Returns the context before. */
    Context switchTo(Context next) {
        Context before = context;
        context = next;
        return before;
    }

    /** Sets the position of the ops to come, and returns the one before. An inlined built-in stays at its call. */
    Span moveTo(Span position) {
        FusedCalls.Inlined inlined = context.inlined();
        return code.moveTo(inlined != null ? inlined.call() : position.isNone() ? code.at() : position);
    }

    Operand value(Expr expr) {
        return expressions.value(expr);
    }

    Operand valueOr(@Nullable Expr expr, Constant fallback) {
        return expr == null ? fallback : value(expr);
    }

    /** The name of the built-in that an expression is certain to be. */
    @Nullable
    String builtin(Expr expr) {
        return module.globals.builtin(expr, scope());
    }

    /** Imports something from a library module that does the work of a rare construct. */
    Operand helper(String moduleName, String name) {
        module.helperModules.add(moduleName);
        return code.attribute(code.apply(Intrinsic.IMPORT_MODULE, Constant.of(moduleName)), name);
    }
}
