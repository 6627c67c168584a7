"""Special forms, and the aliases that subscripting them and generic classes gives."""

from __future__ import annotations

import types

import _collections_abc
from _abc_protocols import stands_for_parameters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

NoneType = type(None)


def type_repr(value: Any) -> str:
    if isinstance(value, type):
        return value.__qualname__ if value.__module__ == "builtins" else f"{value.__module__}.{value.__qualname__}"
    if isinstance(value, (tuple, list)):
        return f"[{_listing(value)}]"
    return "..." if value is ... else value.__name__ if isinstance(value, types.FunctionType) else repr(value)


def _listing(values: Iterable[Any]) -> str:
    return ", ".join([type_repr(value) for value in values])


def as_tuple(arguments: Any) -> tuple[Any, ...]:
    return arguments if isinstance(arguments, tuple) else (arguments,)


def as_type(value: Any, module: str | None = None) -> Any:
    return NoneType if value is None else ForwardRef(value, module=module) if isinstance(value, str) else value


def checked_type(value: Any, complaint: str, module: str | None = None, *, qualifiers: bool = False) -> Any:
    """as_type, refusing what cannot stand for a type. `qualifiers` admits ClassVar and Final."""
    value = as_type(value, module)
    if isinstance(value, _GenericAlias):
        if not qualifiers and (value._base is ClassVar or value._base is Final):
            raise TypeError(f"{value} is not valid as type argument")
    elif isinstance(value, _SpecialForm):
        if value._build is not None and not (qualifiers and value in (ClassVar, Final)):
            raise TypeError(f"Plain {value} is not valid as type argument")
    elif type(value) is tuple:
        raise TypeError(f"{complaint} Got {value!r:.100}.")
    return value


def free_variables(arguments: Iterable[Any]) -> tuple[Any, ...]:
    """The type variables that occur in the arguments, in order."""
    found: list[Any] = []
    for argument in arguments:
        if isinstance(argument, type):
            continue
        if isinstance(argument, (tuple, list)):
            inner = free_variables(argument)
        else:
            inner = (argument,) if hasattr(argument, "__typing_subst__") else getattr(argument, "__parameters__", ())
        found += [variable for variable in inner if variable not in found]
    return tuple(found)


def is_variadic(value: Any) -> bool:
    """Whether it is *Ts."""
    return not isinstance(value, type) and getattr(value, "__typing_is_unpacked_typevartuple__", False)


def _is_variadic_variable(variable: Any) -> bool:
    return type(variable).__name__ == "TypeVarTuple"


def match_arguments(generic: Any, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
    """One argument for each of the generic's parameters: defaults filled in, and variadic ones gathered in tuples."""
    parameters = generic.__parameters__
    for parameter in parameters:
        arguments = parameter.__typing_prepare_subst__(generic, arguments)
    if len(arguments) != len(parameters):
        fault = "many" if len(arguments) > len(parameters) else "few"
        raise TypeError(f"Too {fault} arguments for {generic}; actual {len(arguments)}, expected {len(parameters)}")
    return arguments


def _substituted(arguments: Iterable[Any], bindings: dict[Any, Any]) -> list[Any]:
    result: list[Any] = []
    for argument in arguments:
        if isinstance(argument, tuple):
            result.append(tuple(_substituted(argument, bindings)))
        elif isinstance(argument, type):
            result.append(argument)
        elif hasattr(argument, "__typing_subst__"):
            result.append(argument.__typing_subst__(bindings[argument]))
        elif is_variadic(argument):
            result += bindings[argument.__parameters__[0]]
        elif getattr(argument, "__parameters__", ()):
            inner: list[Any] = []
            for variable in argument.__parameters__:
                inner += bindings[variable] if _is_variadic_variable(variable) else [bindings[variable]]
            result.append(argument[tuple(inner)])
        else:
            result.append(argument)
    return result


class Unionable:
    """Gives `|`. Defining __getitem__ would otherwise make these objects iterable."""

    __slots__ = ()
    __iter__: Any = None

    def __or__(self, other: Any) -> Any:
        return Union[self, other]

    def __ror__(self, other: Any) -> Any:
        return Union[other, self]


class ForwardRef(Unionable):
    """A type that is named by a string."""

    def __init__(self, arg: str, is_argument: bool = True, module: str | None = None, *, is_class: bool = False):
        if not isinstance(arg, str):
            raise TypeError(f"Forward reference must be a string -- got {arg!r}")
        self.__forward_arg__ = arg
        self.__forward_module__ = module
        self.__forward_is_argument__ = is_argument
        self.__forward_is_class__ = is_class

    def _identity(self) -> tuple[str, str | None]:
        return self.__forward_arg__, self.__forward_module__

    def __eq__(self, other: object) -> Any:
        return self._identity() == other._identity() if isinstance(other, ForwardRef) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        module = "" if self.__forward_module__ is None else f", module={self.__forward_module__!r}"
        return f"ForwardRef({self.__forward_arg__!r}{module})"


class _SpecialForm(Unionable):
    """A name such as Union or ClassVar. `build(form, arguments)` is what subscripting it does."""

    def __init__(self, name: str, build: Callable[[_SpecialForm, Any], Any] | None = None) -> None:
        self._name = self.__name__ = self.__qualname__ = name
        self._build = build

    def __repr__(self) -> str:
        return "typing." + self._name

    def __reduce__(self) -> str:
        return self._name

    def __getitem__(self, arguments: Any) -> Any:
        if self._build is None:
            raise TypeError(f"{self} is not subscriptable")
        return self._build(self, arguments)

    def __mro_entries__(self, bases: Any) -> Any:
        raise TypeError(f"Cannot subclass {self!r}")

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        raise TypeError(f"Cannot instantiate {self!r}")

    def __instancecheck__(self, instance: Any) -> bool:
        raise TypeError(f"{self} cannot be used with isinstance()")

    def __subclasscheck__(self, cls: Any) -> bool:
        raise TypeError(f"{self} cannot be used with issubclass()")


def _is_own_attribute(name: str) -> bool:
    return name in ("_base", "_name", "_arity") or (name.startswith("__") and name.endswith("__"))


class _BaseGenericAlias(Unionable):
    """Stands for its __origin__, to which it passes on calls and ordinary attributes."""

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        spelling = self._spelling()
        if spelling is not None and spelling._name in ("List", "Dict", "Set", "FrozenSet", "Tuple", "Type"):
            raise TypeError(f"Type {spelling._name} cannot be instantiated; use {self.__origin__.__name__}() instead")
        made = self.__origin__(*args, **kwargs)
        try:
            made.__orig_class__ = self
        except Exception:
            pass  # it takes no attributes
        return made

    def _spelling(self) -> _SpecialGenericAlias | None:
        raise NotImplementedError

    def __getattr__(self, name: str) -> Any:
        if name in ("__name__", "__qualname__"):
            return self._name or self.__origin__.__name__
        if _is_own_attribute(name):
            raise AttributeError(name)
        return getattr(self.__origin__, name)

    def __setattr__(self, name: str, value: Any) -> None:
        if _is_own_attribute(name):
            object.__setattr__(self, name, value)
        else:
            setattr(self.__origin__, name, value)

    def __mro_entries__(self, bases: tuple[Any, ...]) -> tuple[Any, ...]:
        from ._generics import alias_as_bases

        return alias_as_bases(self, bases)

    def __instancecheck__(self, instance: Any) -> bool:
        return self.__subclasscheck__(type(instance))

    def __subclasscheck__(self, cls: Any) -> bool:
        raise TypeError("Subscripted generics cannot be used with class and instance checks")


class _SpecialGenericAlias(_BaseGenericAlias):
    """The spelling in this module of a class from elsewhere, such as List. An `arity` of None means any."""

    def __init__(self, name: str, base: Any, arity: int | None, defaults: tuple[Any, ...] = ()) -> None:
        self._name = name
        self._base = base  # the class, or the module that has it if importing that must wait
        self._arity = arity
        self.__argument_defaults__ = defaults

    @property
    def __origin__(self) -> Any:
        return getattr(__import__(self._base), self._name) if isinstance(self._base, str) else self._base

    def _spelling(self) -> _SpecialGenericAlias:
        return self

    def __getitem__(self, arguments: Any) -> Any:
        arguments = as_tuple(arguments)
        if self._base is _collections_abc.Callable:
            return _callable_alias(self, arguments)
        checked = tuple(
            [checked_type(argument, "Parameters to generic types must be types.") for argument in arguments]
        )
        missing = 0 if self._arity is None else self._arity - len(checked)
        defaults = self.__argument_defaults__
        if not 0 <= missing <= len(defaults):
            expected = f"at least {len(checked) + missing - len(defaults)}" if defaults else self._arity
            fault = "many" if missing < 0 else "few"
            raise TypeError(f"Too {fault} arguments for {self}; actual {len(checked)}, expected {expected}")
        return _GenericAlias(self, checked + defaults[len(defaults) - missing :])

    def __subclasscheck__(self, cls: Any) -> bool:
        if isinstance(cls, _GenericAlias):
            return super().__subclasscheck__(cls)
        return issubclass(cls.__origin__ if isinstance(cls, _SpecialGenericAlias) else cls, self.__origin__)

    def __repr__(self) -> str:
        return "typing." + self._name

    def __reduce__(self) -> str:
        return self._name


def _subscript(base: Any, arguments: Any) -> Any:
    return base[arguments]


class _GenericAlias(_BaseGenericAlias):
    """base[arguments], for a generic class, a special form or a _SpecialGenericAlias."""

    def __init__(self, base: Any, arguments: tuple[Any, ...]) -> None:
        self._base = base
        self._name = base._name if isinstance(base, _SpecialGenericAlias) else None
        self.__args__ = arguments
        self.__parameters__ = free_variables(arguments)
        if isinstance(base, type):
            self.__module__ = base.__module__

    @property
    def __origin__(self) -> Any:
        return self._base if self._spelling() is None else self._base.__origin__

    def _spelling(self) -> _SpecialGenericAlias | None:
        return self._base if isinstance(self._base, _SpecialGenericAlias) else None

    def _as_written(self) -> Any:
        return self.__args__

    def _identity(self) -> Any:
        return self._base, self.__args__

    def copy_with(self, arguments: Iterable[Any]) -> Any:
        return type(self)(self._base, tuple(arguments))

    def __getitem__(self, arguments: Any) -> Any:
        if isinstance(self._base, type) and type_repr(self._base) in ("typing.Generic", "typing.Protocol"):
            raise TypeError(f"Cannot subscript already-subscripted {self}")
        if not self.__parameters__:
            raise TypeError(f"{self} is not a generic class")
        matched = match_arguments(self, tuple([as_type(argument) for argument in as_tuple(arguments)]))
        return self.copy_with(_substituted(self.__args__, dict(zip(self.__parameters__, matched, strict=True))))

    def __eq__(self, other: object) -> Any:
        return self._identity() == other._identity() if isinstance(other, _GenericAlias) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def __iter__(self) -> Iterator[Any]:
        yield Unpack[self]

    def __repr__(self) -> str:
        return f"{type_repr(self._base)}[{_listing(self._as_written()) or '()'}]"

    def __reduce__(self) -> tuple[Any, ...]:
        written = self._as_written()
        return _subscript, (self._base, written[0] if len(written) == 1 else written)


class _CallableGenericAlias(_GenericAlias):
    def _as_written(self) -> Any:
        *parameters, result = self.__args__
        whole = len(parameters) == 1 and stands_for_parameters(parameters[0])
        return parameters[0] if whole else parameters, result

    def copy_with(self, arguments: Iterable[Any]) -> Any:
        first, *rest = arguments
        return super().copy_with([*first, *rest] if isinstance(first, tuple) else [first, *rest])


def _callable_alias(spelling: _SpecialGenericAlias, arguments: tuple[Any, ...]) -> Any:
    if len(arguments) != 2:
        raise TypeError("Callable must be used as Callable[[arg, ...], result].")
    parameters, result = arguments
    listed = parameters if isinstance(parameters, (list, tuple)) else [parameters]
    result = checked_type(result, "Callable[args, result]: result must be a type.")
    return _CallableGenericAlias(spelling, (*map(as_type, listed), result))


class _UnionGenericAlias(_GenericAlias):
    __iter__: Any = None

    def __init__(self, base: Any, arguments: tuple[Any, ...]) -> None:
        super().__init__(base, arguments)
        self._name = "Optional" if len(arguments) == 2 and NoneType in arguments else None

    def copy_with(self, arguments: Iterable[Any]) -> Any:
        return Union[tuple(arguments)]

    def __eq__(self, other: Any) -> Any:
        if not isinstance(other, (_UnionGenericAlias, types.UnionType)):
            return NotImplemented
        return len(self.__args__) == len(other.__args__) and all([member in other.__args__ for member in self.__args__])

    def __hash__(self) -> int:
        return hash(frozenset(self.__args__))

    def __repr__(self) -> str:
        if self._name is None:
            return super().__repr__()
        return f"typing.Optional[{_listing([member for member in self.__args__ if member is not NoneType])}]"

    def __instancecheck__(self, instance: Any) -> bool:
        return isinstance(instance, self.__args__)

    def __subclasscheck__(self, cls: Any) -> bool:
        return issubclass(cls, self.__args__)


class _LiteralGenericAlias(_GenericAlias):
    def _identity(self) -> Any:
        return frozenset([(type(value), value) for value in self.__args__])


class _ConcatenateGenericAlias(_GenericAlias):
    def copy_with(self, arguments: Iterable[Any]) -> Any:
        *leading, last = arguments
        if isinstance(last, (list, tuple)):
            return (*leading, *last)
        return super().copy_with([*leading, *(last.__args__ if isinstance(last, type(self)) else [last])])


class _UnpackGenericAlias(_GenericAlias):
    @property
    def __typing_is_unpacked_typevartuple__(self) -> bool:
        return hasattr(self.__args__[0], "__typing_subst__")

    @property
    def __typing_unpacked_tuple_args__(self) -> Any:
        return getattr(self.__args__[0], "__args__", None)

    def __getitem__(self, arguments: Any) -> Any:
        return arguments if is_variadic(self) else super().__getitem__(arguments)


class _AnnotatedAlias(_GenericAlias):
    def __init__(self, annotated: Any, metadata: tuple[Any, ...]) -> None:
        if isinstance(annotated, _AnnotatedAlias):
            annotated, metadata = annotated.__origin__, annotated.__metadata__ + metadata
        super().__init__(Annotated, (annotated,))
        self._name = "Annotated"
        self.__metadata__ = metadata

    @property
    def __origin__(self) -> Any:
        return self.__args__[0]

    def _as_written(self) -> Any:
        return self.__args__ + self.__metadata__

    def _identity(self) -> Any:
        return Annotated, self._as_written()

    def copy_with(self, arguments: Iterable[Any]) -> Any:
        (annotated,) = arguments
        return _AnnotatedAlias(annotated, self.__metadata__)

    def __mro_entries__(self, bases: tuple[Any, ...]) -> tuple[Any, ...]:
        return (self.__origin__,)

    def __repr__(self) -> str:
        return f"typing.Annotated[{type_repr(self.__origin__)}, {', '.join(map(repr, self.__metadata__))}]"


def _wrap_one(form: _SpecialForm, argument: Any) -> Any:
    checked = checked_type(argument, f"{form} accepts only single type.", qualifiers=form in (ClassVar, Final))
    return (_UnpackGenericAlias if form is Unpack else _GenericAlias)(form, (checked,))


def _union(form: _SpecialForm, arguments: Any) -> Any:
    members: list[Any] = []
    for argument in as_tuple(arguments):
        checked = checked_type(argument, "Union[arg, ...]: each arg must be a type.")
        nested = isinstance(checked, (_UnionGenericAlias, types.UnionType))
        members += [member for member in (checked.__args__ if nested else [checked]) if member not in members]
    if not members:
        raise TypeError("Cannot take a Union of no types.")
    return members[0] if len(members) == 1 else _UnionGenericAlias(form, tuple(members))


def _optional(form: _SpecialForm, argument: Any) -> Any:
    return Union[checked_type(argument, f"{form} requires a single type."), None]


def _literal(form: _SpecialForm, arguments: Any) -> Any:
    distinct: list[tuple[type, Any]] = []
    for argument in as_tuple(arguments):
        values = argument.__args__ if isinstance(argument, _LiteralGenericAlias) else [argument]
        distinct += [(type(value), value) for value in values if (type(value), value) not in distinct]
    return _LiteralGenericAlias(form, tuple([value for _, value in distinct]))


def _concatenate(form: _SpecialForm, arguments: Any) -> Any:
    if arguments == ():
        raise TypeError("Cannot take a Concatenate of no types.")
    *leading, last = as_tuple(arguments)
    if not stands_for_parameters(last):
        raise TypeError("The last parameter to Concatenate should be a ParamSpec variable or ellipsis.")
    checked = [checked_type(argument, "Concatenate[arg, ...]: each arg must be a type.") for argument in leading]
    return _ConcatenateGenericAlias(form, (*checked, last))


def _annotated(form: _SpecialForm, arguments: Any) -> Any:
    annotated, *metadata = as_tuple(arguments) or (None,)
    if not metadata:
        raise TypeError("Annotated[...] should be used with at least two arguments (a type and an annotation).")
    if is_variadic(annotated):
        raise TypeError("Annotated[...] should not be used with an unpacked TypeVarTuple")
    checked = checked_type(annotated, "Annotated[t, ...]: t must be a type.", qualifiers=True)
    return _AnnotatedAlias(checked, tuple(metadata))


Annotated = _SpecialForm("Annotated", _annotated)
ClassVar = _SpecialForm("ClassVar", _wrap_one)
Concatenate = _SpecialForm("Concatenate", _concatenate)
Final = _SpecialForm("Final", _wrap_one)
Literal = _SpecialForm("Literal", _literal)
NotRequired = _SpecialForm("NotRequired", _wrap_one)
Optional = _SpecialForm("Optional", _optional)
ReadOnly = _SpecialForm("ReadOnly", _wrap_one)
Required = _SpecialForm("Required", _wrap_one)
TypeGuard = _SpecialForm("TypeGuard", _wrap_one)
TypeIs = _SpecialForm("TypeIs", _wrap_one)
Union = _SpecialForm("Union", _union)
Unpack = _SpecialForm("Unpack", _wrap_one)
