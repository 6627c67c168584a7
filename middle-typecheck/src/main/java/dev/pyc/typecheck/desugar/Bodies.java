package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Arg;
import dev.pyc.api.ast.Arguments;
import dev.pyc.api.ast.Comprehension;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.ModuleNode;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.CoreFunction.Kind;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import dev.pyc.api.core.Signature;
import dev.pyc.api.source.Span;
import dev.pyc.typecheck.scopes.Scope;
import dev.pyc.typecheck.scopes.ScopeBuilder;
import dev.pyc.typecheck.scopes.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fills a frame with the whole of a module, class body, function or generator expression. */
final class Bodies extends Translator {
    private static final Signature NO_PARAMETERS = Signature.of(List.of());

    private final Scope scope;
    private Signature signature = NO_PARAMETERS;

    Bodies(Frame frame) {
        super(frame);
        this.scope = frame.scope();
    }

    boolean isAsync() {
        return scope.awaits() || scope.node() instanceof Stmt.AsyncFunctionDef;
    }

    /** What {@code super()} takes as its object. */
    @Nullable
    Variable firstParameter() {
        return scope.kind() == Scope.Kind.FUNCTION && signature.positional() > 0
                ? scope.variable(signature.names().getFirst())
                : null;
    }

    CoreFunction module(ModuleNode module) {
        code.moveTo(Span.at(1, 0));
        for (Variable global : scope.variables()) {
            if (BuiltinNames.isProvided(global.name()) && frame.module.globals.isLocal(global)) {
                code.move(frame.names.local(global), new Constant.Builtin(global.name()));
            }
        }
        Constant doc = Docstrings.of(module.body());
        if (!doc.equals(Constant.NONE)) {
            frame.names.storeGlobal("__doc__", doc);
        }
        new Annotations(frame).createDictionary();
        frame.statements.block(module.body());
        return finish(Kind.MODULE, Constant.NONE, doc, Span.at(1, 0));
    }

    CoreFunction classBody(Stmt.ClassDef def) {
        Span at = withDecorators(def.span(), def.decoratorList());
        begin(Signature.of(List.of(Scope.NAMESPACE)));
        frame.names.store("__module__", frame.names.loadGlobal("__name__"));
        frame.names.store("__qualname__", Constant.of(scope.qualifiedName()));
        frame.names.store("__firstlineno__", Constant.of(at.line()));
        new TypeParameters(frame).storeInClass(def.typeParams());
        new Annotations(frame).createDictionary();
        Constant doc = Docstrings.of(def.body());
        if (!doc.equals(Constant.NONE)) {
            frame.names.store("__doc__", doc);
        }
        frame.statements.block(def.body());
        List<Constant> attributes = new ArrayList<>();
        for (String attribute : scope.staticAttributes()) {
            attributes.add(Constant.of(attribute));
        }
        frame.names.store("__static_attributes__", new Constant.Tuple(attributes));
        Variable classCell = scope.variable(Scope.CLASS_CELL);
        Operand result = Constant.NONE;
        if (classCell.isCaptured()) {
            result = frame.names.local(classCell);
            frame.names.store("__classcell__", result);
        }
        return finish(Kind.CLASS, result, doc, at);
    }

    CoreFunction function(Stmt.AnyFunctionDef def) {
        begin(signature(def.args(), def.returns()));
        frame.statements.block(def.body());
        Span at = withDecorators(def.span(), def.decoratorList());
        return finish(functionKind(scope.yields()), Constant.NONE, Docstrings.of(def.body()), at);
    }

    CoreFunction lambda(Expr.Lambda lambda) {
        begin(signature(lambda.args(), null));
        return finish(functionKind(scope.yields()), frame.value(lambda.body()), Constant.NONE, lambda.span());
    }

    /** A function of no arguments that evaluates an expression. */
    CoreFunction lazy(Expr value) {
        begin(NO_PARAMETERS);
        return finish(Kind.FUNCTION, frame.value(value), Constant.NONE, value.span());
    }

    /** Its parameter is the iterator of the first clause, or else a tuple of the locals of its walk. */
    CoreFunction generator(Expr.GeneratorExp generator, Walk outside) {
        begin(Signature.of(List.of(".0")));
        Local iterator = new Local(0);
        Comprehension first = generator.generators().getFirst();
        Steppers.Stepper stepper = first.isAsync()
                ? frame.suspensions.asyncStepper(iterator)
                : frame.steppers.start(received(outside, iterator));
        frame.comprehensions.nest(
                frame.loops.source(stepper, first.iter().span()),
                generator.generators(),
                _ -> frame.suspensions.yieldValue(frame.value(generator.elt())));
        return finish(functionKind(true), Constant.NONE, Constant.NONE, generator.span());
    }

    private Walk received(Walk outside, Local parameter) {
        List<Operand> passed = outside.locals();
        return outside instanceof Walk.Plain
                ? new Walk.Plain(parameter)
                : outside.map(operand -> operand instanceof Local
                        ? code.apply(Intrinsic.ITEM, parameter, Constant.of(passed.indexOf(operand)))
                        : operand);
    }

    private Kind functionKind(boolean yields) {
        if (isAsync()) {
            return yields ? Kind.ASYNC_GENERATOR : Kind.COROUTINE;
        }
        return yields ? Kind.GENERATOR : Kind.FUNCTION;
    }

    private static Span withDecorators(Span definition, List<Expr> decorators) {
        return decorators.isEmpty() ? definition : decorators.getFirst().span().to(definition);
    }

    private Signature signature(Arguments arguments, @Nullable Expr returns) {
        List<String> names = new ArrayList<>();
        Map<String, String> annotations = new LinkedHashMap<>();
        for (Arg parameter : ScopeBuilder.inFrameOrder(arguments)) {
            names.add(scope.mangle(parameter.arg()));
            if (parameter.annotation() != null) {
                annotations.put(names.getLast(), Unparser.text(parameter.annotation()));
            }
        }
        if (returns != null) {
            annotations.put("return", Unparser.text(returns));
        }
        return new Signature(
                names,
                arguments.posonlyargs().size(),
                arguments.posonlyargs().size() + arguments.args().size(),
                arguments.kwonlyargs().size(),
                arguments.vararg() != null,
                arguments.kwarg() != null,
                annotations);
    }

    private void begin(Signature parameters) {
        signature = parameters;
        for (String name : parameters.names()) {
            frame.names.local(scope.variable(name));
        }
        List<Variable> free = scope.freeVariables();
        for (int i = 0; i < free.size(); i++) {
            code.emit(new Op.LoadClosure(code.at(), frame.names.local(free.get(i)), i));
        }
        frame.names.createCells(scope);
    }

    private CoreFunction finish(Kind kind, Operand result, Constant doc, Span at) {
        code.returnValue(result);
        List<String> freeNames = new ArrayList<>();
        for (Variable variable : scope.freeVariables()) {
            freeNames.add(variable.name());
        }
        return new CoreFunction(
                frame.module.parsed.name(),
                frame.index,
                kind,
                scope.name(),
                scope.qualifiedName(),
                doc,
                at,
                signature,
                code.locals(),
                freeNames,
                code.finish(signature.size()));
    }
}
