"""Type variables and type aliases, whose parts may be evaluated only when they are first read."""

from __future__ import annotations

import types

from _native_classes import running_module

from ._forms import Unionable, Unpack, as_tuple, as_type, checked_type, is_variadic, stands_for_parameters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    Evaluate = Callable[[], Any] | None


class NoDefaultType:
    def __repr__(self) -> str:
        return "typing.NoDefault"

    def __reduce__(self) -> str:
        return "NoDefault"


NoDefault: Any = NoDefaultType()


class _Named(Unionable):
    def __init__(self, name: str) -> None:
        if not isinstance(name, str):
            raise TypeError(f"{type(self).__name__.lower()}() argument 'name' must be str, not {type(name).__name__}")
        self.__name__ = name
        self.__module__ = running_module()
        self._unevaluated: dict[str, Callable[[], Any]] = {}

    def __init_subclass__(cls) -> None:
        if cls.__module__ != __name__:
            raise TypeError(f"type 'typing.{cls.__bases__[0].__name__}' is not an acceptable base type")

    def _deferring(self, **attributes: Evaluate) -> Any:
        for name, evaluate in attributes.items():
            if evaluate is not None:
                delattr(self, name)
                self._unevaluated[name] = evaluate
        return self

    def __getattr__(self, name: str) -> Any:
        if name == "_unevaluated" or name not in self._unevaluated:
            raise AttributeError(f"'typing.{type(self).__name__}' object has no attribute '{name}'")
        value = self._unevaluated[name]()
        setattr(self, name, value)
        return value

    def __repr__(self) -> str:
        return self.__name__

    def __reduce__(self) -> str:
        return self.__name__


class _Variable(_Named):
    def __init__(self, name: str, default: Any) -> None:
        super().__init__(name)
        self.__default__ = default

    def has_default(self) -> bool:
        return "__default__" in self._unevaluated or self.__default__ is not NoDefault

    def __mro_entries__(self, bases: Any) -> Any:
        raise TypeError(f"Cannot subclass an instance of {type(self).__name__}")


class _VariantVariable(_Variable):
    def __init__(self, name: str, bound: Any, default: Any, covariant: bool, contravariant: bool, infer: bool) -> None:
        super().__init__(name, default)
        if covariant and contravariant:
            raise ValueError("Bivariant types are not supported.")
        if infer and (covariant or contravariant):
            raise ValueError("Variance cannot be specified with infer_variance.")
        self.__bound__ = None if bound is None else checked_type(bound, "Bound must be a type.")
        self.__covariant__ = bool(covariant)
        self.__contravariant__ = bool(contravariant)
        self.__infer_variance__ = bool(infer)

    def __repr__(self) -> str:
        sign = "" if self.__infer_variance__ else "+" if self.__covariant__ else "-" if self.__contravariant__ else "~"
        return sign + self.__name__


class TypeVar(_VariantVariable):
    def __init__(
        self, name: str, *constraints: Any, bound: Any = None, default: Any = NoDefault, covariant: bool = False,
        contravariant: bool = False, infer_variance: bool = False,
    ) -> None:  # fmt: skip
        super().__init__(name, bound, default, covariant, contravariant, infer_variance)
        if len(constraints) == 1:
            raise TypeError("A single constraint is not allowed")
        if constraints and bound is not None:
            raise TypeError("Constraints cannot be combined with bound=...")
        self.__constraints__ = constraints

    def __typing_prepare_subst__(self, generic: Any, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
        position = generic.__parameters__.index(self)
        if position < len(arguments):
            return arguments
        if position == len(arguments) and self.has_default():
            return (*arguments, self.__default__)
        raise TypeError(f"Too few arguments for {generic}; actual {len(arguments)}, expected at least {position + 1}")

    def __typing_subst__(self, argument: Any) -> Any:
        if getattr(argument, "__origin__", None) is Unpack:
            raise TypeError(f"{argument} is not valid as type argument")
        return checked_type(argument, "Parameters to generic types must be types.")


class _ParamSpecPart:
    _part = ""

    def __init__(self, origin: Any) -> None:
        self.__origin__ = origin

    def __repr__(self) -> str:
        return f"{getattr(self.__origin__, '__name__', self.__origin__)}.{self._part}"

    def __eq__(self, other: Any) -> Any:
        return self.__origin__ == other.__origin__ if type(other) is type(self) else NotImplemented


class ParamSpecArgs(_ParamSpecPart):
    _part = "args"


class ParamSpecKwargs(_ParamSpecPart):
    _part = "kwargs"


class ParamSpec(_VariantVariable):
    def __init__(
        self, name: str, *, bound: Any = None, default: Any = NoDefault, covariant: bool = False,
        contravariant: bool = False, infer_variance: bool = False,
    ) -> None:  # fmt: skip
        super().__init__(name, bound, default, covariant, contravariant, infer_variance)
        self.args = ParamSpecArgs(self)
        self.kwargs = ParamSpecKwargs(self)

    def __typing_prepare_subst__(self, generic: Any, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
        position = generic.__parameters__.index(self)
        if position == len(arguments) and self.has_default():
            arguments += (self.__default__,)
        if position >= len(arguments):
            raise TypeError(f"Too few arguments for {generic}")
        mine = arguments[position]
        if isinstance(mine, list):
            return (*arguments[:position], tuple(mine), *arguments[position + 1 :])
        unbracketed = len(generic.__parameters__) == 1 and not (isinstance(mine, tuple) or stands_for_parameters(mine))
        return (arguments,) if unbracketed else arguments

    def __typing_subst__(self, argument: Any) -> Any:
        if isinstance(argument, (list, tuple)):
            return tuple([as_type(item) for item in argument])
        if not stands_for_parameters(argument):
            raise TypeError(f"Expected a list of types, an ellipsis, ParamSpec, or Concatenate. Got {argument}")
        return argument


class TypeVarTuple(_Variable):
    def __init__(self, name: str, *, default: Any = NoDefault) -> None:
        super().__init__(name, default)

    def __iter__(self) -> Iterator[Any]:
        yield Unpack[self]

    def __typing_prepare_subst__(self, generic: Any, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
        parameters = generic.__parameters__
        start = parameters.index(self)
        if any([isinstance(later, TypeVarTuple) for later in parameters[start + 1 :]]):
            raise TypeError(f"More than one TypeVarTuple parameter in {generic}")
        spare = len(arguments) - (len(parameters) - 1)
        if spare < 0:
            raise TypeError(
                f"Too few arguments for {generic}; actual {len(arguments)}, expected at least {len(parameters) - 1}"
            )
        mine = arguments[start : start + spare]
        if not mine and self.has_default():
            mine = getattr(self.__default__, "__typing_unpacked_tuple_args__", None) or (self.__default__,)
        return (*arguments[:start], mine, *arguments[start + spare :])

    def __typing_subst__(self, argument: Any) -> Any:
        raise TypeError("Substitution of bare TypeVarTuple is not supported")


def as_arguments(variables: tuple[Any, ...]) -> tuple[Any, ...]:
    """The variables as they are written in a subscript."""
    return tuple([Unpack[variable] if isinstance(variable, TypeVarTuple) else variable for variable in variables])


def is_variable(value: Any) -> bool:
    return isinstance(value, (TypeVar, ParamSpec)) or is_variadic(value)


class TypeAliasType(_Named):
    """What a `type` statement defines."""

    def __init__(self, name: str, value: Any, *, type_params: tuple[Any, ...] = ()) -> None:
        super().__init__(name)
        if not isinstance(type_params, tuple):
            raise TypeError("type_params must be a tuple")
        self.__value__ = value
        self.__type_params__ = type_params
        self.__parameters__ = as_arguments(type_params)

    def __getitem__(self, arguments: Any) -> Any:
        if not self.__type_params__:
            raise TypeError("Only generic type aliases are subscriptable")
        return types.GenericAlias(self, as_tuple(arguments))  # type: ignore[arg-type]


def _declared(variable: _Variable) -> Any:
    variable.__module__ = "typing"
    return variable


def lazy_type_var(name: str, bound: Evaluate, constraints: Evaluate, default: Evaluate) -> Any:
    variable = _declared(TypeVar(name, infer_variance=True))
    return variable._deferring(__bound__=bound, __constraints__=constraints, __default__=default)


def lazy_param_spec(name: str, default: Evaluate) -> Any:
    return _declared(ParamSpec(name, infer_variance=True))._deferring(__default__=default)


def lazy_type_var_tuple(name: str, default: Evaluate) -> Any:
    return _declared(TypeVarTuple(name))._deferring(__default__=default)


def lazy_type_alias(name: str, type_params: tuple[Any, ...] | None, evaluate: Evaluate) -> Any:
    return TypeAliasType(name, None, type_params=type_params or ())._deferring(__value__=evaluate)
