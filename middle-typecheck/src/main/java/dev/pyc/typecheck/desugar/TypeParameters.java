package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.ast.TypeParam;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Operand;
import dev.pyc.typecheck.scopes.Scope;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Type parameters and {@code type} statements, whose objects the {@code typing} module makes. */
final class TypeParameters extends Translator {
    static final String TYPING = "typing";

    TypeParameters(Frame frame) {
        super(frame);
    }

    /** Enters the parameters' scope and binds them. Gives their tuple, or {@code ABSENT} if there are none. */
    Operand enter(List<TypeParam> parameters) {
        if (parameters.isEmpty()) {
            return Code.ABSENT;
        }
        frame.names.enterInlined(frame.scope().opened(parameters));
        List<Operand> values = new ArrayList<>();
        for (TypeParam parameter : parameters) {
            values.add(create(parameter));
            frame.names.store(parameter.name(), values.getLast());
        }
        return code.tuple(values);
    }

    private Operand create(TypeParam parameter) {
        Constant name = Constant.of(parameter.name());
        Operand fallback = lazy(parameter.defaultValue());
        return switch (parameter) {
            case TypeParam.TypeVar variable -> {
                boolean isConstrained = variable.bound() instanceof Expr.Tuple;
                Operand bound = lazy(isConstrained ? null : variable.bound());
                Operand constraints = lazy(isConstrained ? variable.bound() : null);
                yield code.call(frame.helper(TYPING, "_lazy_type_var"), name, bound, constraints, fallback);
            }
            case TypeParam.ParamSpec _ -> code.call(frame.helper(TYPING, "_lazy_param_spec"), name, fallback);
            case TypeParam.TypeVarTuple _ -> code.call(frame.helper(TYPING, "_lazy_type_var_tuple"), name, fallback);
        };
    }

    private Operand lazy(@Nullable Expr value) {
        return value == null ? Constant.NONE : lazy(frame.scope().opened(value.span()), value);
    }

    private Operand lazy(Scope scope, Expr value) {
        return frame.definitions.closure(scope, inner -> inner.bodies.lazy(value));
    }

    /** Sets {@code __type_params__} in the body of a generic class. */
    void storeInClass(List<TypeParam> parameters) {
        Scope outer = frame.scope().parent();
        List<Operand> values = new ArrayList<>();
        for (TypeParam parameter : parameters) {
            values.add(frame.names.load(outer.resolve(parameter.name())));
        }
        if (!values.isEmpty()) {
            frame.names.store("__type_params__", code.tuple(values));
        }
    }

    void alias(Stmt.TypeAlias alias) {
        Context outer = frame.context();
        Operand parameters = alias.typeParams().isEmpty() ? code.tuple(List.of()) : enter(alias.typeParams());
        Operand evaluate = lazy(frame.scope().opened(alias), alias.value());
        String name = alias.name().id();
        Operand created = code.call(frame.helper(TYPING, "_lazy_type_alias"), Constant.of(name), parameters, evaluate);
        frame.switchTo(outer);
        frame.names.storeLast(name, created);
    }
}
