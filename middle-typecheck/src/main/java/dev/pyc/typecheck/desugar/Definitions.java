package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Arguments;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import dev.pyc.api.source.Span;
import dev.pyc.typecheck.scopes.Scope;
import dev.pyc.typecheck.scopes.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** What {@code def}, {@code lambda} and {@code class} do where they stand. {@link Bodies} has what is inside them. */
final class Definitions extends Translator {
    Definitions(Frame frame) {
        super(frame);
    }

    void function(Stmt.AnyFunctionDef def) {
        List<Operand> decorators = frame.expressions.values(def.decoratorList());
        Operand defaults = defaults(def.args());
        Operand keywordDefaults = keywordDefaults(def.args());
        Context outer = frame.context();
        Operand typeParameters = new TypeParameters(frame).enter(def.typeParams());
        Operand annotations = new Annotations(frame).ofFunction(def);
        Local function =
                closure(frame.scope().opened(def), inner -> inner.bodies.function(def), defaults, keywordDefaults);
        describe(function, "__annotations__", annotations);
        describe(function, "__type_params__", typeParameters);
        frame.switchTo(outer);
        frame.names.storeLast(def.name(), decorate(function, decorators, def.decoratorList()));
    }

    private void describe(Local function, String attribute, Operand value) {
        if (value != Code.ABSENT) {
            code.emit(new Op.StoreAttribute(code.at(), function, attribute, value));
        }
    }

    Operand lambda(Expr.Lambda lambda) {
        Operand defaults = defaults(lambda.args());
        Operand keywordDefaults = keywordDefaults(lambda.args());
        return closure(frame.scope().opened(lambda), inner -> inner.bodies.lambda(lambda), defaults, keywordDefaults);
    }

    void classDefinition(Stmt.ClassDef def) {
        List<Operand> decorators = frame.expressions.values(def.decoratorList());
        Context outer = frame.context();
        Operand typeParameters = new TypeParameters(frame).enter(def.typeParams());
        Local body = closure(frame.scope().opened(def), inner -> inner.bodies.classBody(def));
        Operand bases = frame.displays.tuple(def.bases());
        if (typeParameters != Code.ABSENT) {
            Local generic = code.call(frame.helper(TypeParameters.TYPING, "_generic_base"), typeParameters);
            bases = code.apply(Intrinsic.ADD, bases, code.tuple(List.of(generic)));
        }
        Operand keywords = frame.calls.keywordDictionary(def.keywords(), body);
        Local created = code.apply(Intrinsic.BUILD_CLASS, body, Constant.of(def.name()), bases, keywords);
        frame.switchTo(outer);
        frame.names.storeLast(def.name(), decorate(created, decorators, def.decoratorList()));
    }

    private Operand decorate(Local defined, List<Operand> decorators, List<Expr> written) {
        Local result = defined;
        for (int i = decorators.size() - 1; i >= 0; i--) {
            Span outer = frame.moveTo(written.get(i).span());
            result = code.call(decorators.get(i), result);
            code.moveTo(outer);
        }
        return result;
    }

    private Operand defaults(Arguments arguments) {
        return arguments.defaults().isEmpty() ? Code.ABSENT : frame.displays.tuple(arguments.defaults());
    }

    private Operand keywordDefaults(Arguments arguments) {
        List<Operand> entries = new ArrayList<>();
        for (int i = 0; i < arguments.kwonlyargs().size(); i++) {
            Expr value = arguments.kwDefaults().get(i);
            if (value != null) {
                entries.add(Constant.of(
                        frame.scope().mangle(arguments.kwonlyargs().get(i).arg())));
                entries.add(frame.value(value));
            }
        }
        return entries.isEmpty() ? Code.ABSENT : code.build(Op.Display.DICT, entries);
    }

    /** Makes a function without defaults from a scope. */
    Local closure(Scope scope, Function<Frame, CoreFunction> body) {
        return closure(scope, body, Code.ABSENT, Code.ABSENT);
    }

    private Local closure(Scope scope, Function<Frame, CoreFunction> body, Operand defaults, Operand keywordDefaults) {
        CoreFunction function = frame.module.function(scope, body);
        List<Operand> cells = new ArrayList<>();
        for (Variable variable : scope.freeVariables()) {
            cells.add(frame.names.local(variable));
        }
        Local result = code.temporary();
        code.emit(new Op.MakeFunction(code.at(), result, function, cells, defaults, keywordDefaults));
        return result;
    }
}
