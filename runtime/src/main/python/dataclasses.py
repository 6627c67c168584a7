"""Classes whose usual methods follow from their annotations."""

from __future__ import annotations

import sys
import types
from abc import update_abstractmethods
from builtins import _from_factory  # type: ignore[attr-defined]
from keyword import iskeyword
from reprlib import recursive_repr

from _native_classes import AttributeReader, field_initialiser, has_defaults, running_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

__all__ = [
    "dataclass", "field", "Field", "FrozenInstanceError", "InitVar", "KW_ONLY", "MISSING", "fields", "asdict",
    "astuple", "make_dataclass", "replace", "is_dataclass",
]  # fmt: skip


class FrozenInstanceError(AttributeError):
    """Raised on changing an instance of a frozen dataclass."""


class _MISSING_TYPE:
    pass


class _KW_ONLY_TYPE:
    pass


class _Label:
    def __init__(self, text: str) -> None:
        self.name = text

    def __repr__(self) -> str:
        return self.name


MISSING: Any = _MISSING_TYPE()
KW_ONLY = _KW_ONLY_TYPE()
_FIELD, _FIELD_CLASSVAR, _FIELD_INITVAR = _Label("_FIELD"), _Label("_FIELD_CLASSVAR"), _Label("_FIELD_INITVAR")
_ORDERINGS: dict[str, Callable[[Any, Any], Any]] = {
    "__lt__": lambda a, b: a < b,
    "__le__": lambda a, b: a <= b,
    "__gt__": lambda a, b: a > b,
    "__ge__": lambda a, b: a >= b,
}


class InitVar:
    """Marks a parameter of __init__ that goes to __post_init__ instead of into a field."""

    __slots__ = ("type",)

    def __init__(self, type: Any) -> None:
        self.type = type

    def __class_getitem__(cls, type: Any) -> InitVar:
        return InitVar(type)

    def __repr__(self) -> str:
        return f"dataclasses.InitVar[{self.type.__name__ if isinstance(self.type, type) else repr(self.type)}]"


def _listed(record: Any) -> str:
    return ",".join([f"{name}={getattr(record, name)!r}" for name in record.__slots__])


class Field:
    """What is known about one field."""

    __slots__ = (
        "name", "type", "default", "default_factory", "init", "repr", "hash", "compare", "metadata", "kw_only",
        "_field_type",
    )  # fmt: skip
    __class_getitem__ = classmethod(types.GenericAlias)  # type: ignore[var-annotated]

    def __init__(
        self, default: Any, default_factory: Any, init: bool, repr: bool, hash: bool | None, compare: bool,
        metadata: Any, kw_only: Any,
    ) -> None:  # fmt: skip
        self.name: Any = None
        self.type: Any = None
        self.default, self.default_factory = default, default_factory
        self.init, self.repr, self.hash, self.compare, self.kw_only = init, repr, hash, compare, kw_only
        self.metadata = types.MappingProxyType({} if metadata is None else metadata)
        self._field_type: _Label | None = None

    @recursive_repr()
    def __repr__(self) -> str:
        return f"Field({_listed(self)})"

    def __set_name__(self, owner: Any, name: str) -> None:
        if hasattr(type(self.default), "__set_name__"):
            self.default.__set_name__(owner, name)


def field(
    *, default: Any = MISSING, default_factory: Any = MISSING, init: bool = True, repr: bool = True,
    hash: bool | None = None, compare: bool = True, metadata: Any = None, kw_only: Any = MISSING,
) -> Any:  # fmt: skip
    if default is not MISSING and default_factory is not MISSING:
        raise ValueError("cannot specify both default and default_factory")
    return Field(default, default_factory, init, repr, hash, compare, metadata, kw_only)


class _DataclassParams:
    __slots__ = (
        "init", "repr", "eq", "order", "unsafe_hash", "frozen", "match_args", "kw_only", "slots", "weakref_slot",
    )  # fmt: skip

    def __init__(self, *values: bool) -> None:
        for name, value in zip(self.__slots__, values, strict=True):
            setattr(self, name, value)

    def __repr__(self) -> str:
        return f"_DataclassParams({_listed(self)})"


class _Draft:
    """What the compiler has added to the body of a class from a guess at its fields. This takes it out again."""

    def __init__(self, cls: Any) -> None:
        names, self.fields, self.calls_post_init, defaults = vars(cls).get("__dataclass_draft__", ((), (), False, ()))
        self.members = {name: vars(cls)[name] for name in names}
        self.defaults = dict(defaults)  # those that had to make way for slots
        self.slots = self.members.get("__slots__")
        if "__eq__" in names and vars(cls).get("__hash__", MISSING) is None:  # implied by the added __eq__
            del cls.__hash__
        for name in (*names, "__dataclass_draft__"):
            if name in vars(cls):
                delattr(cls, name)

    def check(self, cls: type, specs: list[Field], options: Any) -> None:
        """Drops the methods unless they do what the general ones would."""
        if not (
            self.calls_post_init == hasattr(cls, "__post_init__")
            and len(specs) == len(self.fields)
            and all(_is_as_guessed(spec, options, *guess) for spec, guess in zip(specs, self.fields, strict=True))
        ):
            self.members.clear()


def _is_as_guessed(
    spec: Field, options: Any, name: str, init: bool, compare: bool, kw_only: bool, is_init_var: bool, factory: Any
) -> bool:
    """`factory` is the field's, or only says whether it has one."""
    return (
        (spec.name, spec.init, spec.hash, spec.kw_only) == (name, init, None, kw_only)
        and spec._field_type is (_FIELD_INITVAR if is_init_var else _FIELD)
        and (is_init_var or spec.compare == compare)
        and (factory is spec.default_factory or factory is (spec.default_factory is not MISSING))
        and (init or not options.slots or spec.default is MISSING)
    )


def _head_of(hint: Any, cls: type) -> Any:
    """What an annotation is, leaving out any subscript. Text is looked up in the module of the class."""
    if not isinstance(hint, str):
        return InitVar if type(hint) is InitVar else getattr(hint, "__origin__", hint)
    found: Any = sys.modules.get(cls.__module__)
    for name in hint.partition("[")[0].split("."):
        found = getattr(found, name.strip(), None)
    return found


def _read_field(cls: type, name: str, hint: Any, kw_only: bool, draft: _Draft) -> Field:
    written = draft.defaults.get(name, getattr(cls, name, MISSING))
    if isinstance(written, types.MemberDescriptorType):
        written = MISSING
    spec: Field = written if isinstance(written, Field) else field(default=written)
    spec.name, spec.type = name, hint
    head = _head_of(hint, cls)
    is_class_variable = head is getattr(sys.modules.get("typing"), "ClassVar", MISSING)
    spec._field_type = _FIELD_CLASSVAR if is_class_variable else _FIELD_INITVAR if head is InitVar else _FIELD
    if spec._field_type is not _FIELD and spec.default_factory is not MISSING:
        raise TypeError(f"field {name} cannot have a default factory")
    if is_class_variable and spec.kw_only is not MISSING:
        raise TypeError(f"field {name} is a ClassVar but specifies kw_only")
    if not is_class_variable and spec.kw_only is MISSING:
        spec.kw_only = kw_only
    if spec._field_type is _FIELD and type(spec.default).__hash__ is None:
        raise ValueError(f"mutable default {type(spec.default)} for field {name} is not allowed: use default_factory")
    return spec


def _read_fields(cls: type, kw_only: bool, draft: _Draft) -> dict[str, Field]:
    """The inherited fields and then the class's own, whose class attributes become their plain defaults."""
    found: dict[str, Field] = {}
    for base in cls.__mro__[:0:-1]:
        found |= getattr(base, "__dataclass_fields__", {})
    hints = vars(cls).get("__annotations__", {})
    marked = False
    for name, hint in hints.items():
        if _head_of(hint, cls) is KW_ONLY:
            if marked:
                raise TypeError(f"{name!r} is KW_ONLY, but KW_ONLY has already been specified")
            marked = kw_only = True
            continue
        spec = found[name] = _read_field(cls, name, hint, kw_only, draft)
        if getattr(cls, name, None) is spec:
            if spec.default is MISSING:
                delattr(cls, name)
            else:
                setattr(cls, name, spec.default)
    for name, member in vars(cls).items():
        if isinstance(member, Field) and name not in hints:
            raise TypeError(f"{name!r} is a field but has no type annotation")
    return found


def _default_of(spec: Field) -> Any:
    return spec.default if spec.default_factory is MISSING else _from_factory


def _constantly(value: Any) -> Callable[[], Any]:
    return lambda: value


def _make_init(cls: type, specs: list[Field], options: Any, draft: _Draft) -> Any:
    positional = [spec for spec in specs if spec.init and not spec.kw_only]
    by_keyword = [spec for spec in specs if spec.init and spec.kw_only]
    for before, spec in zip(positional, positional[1:], strict=False):
        if _default_of(before) is not MISSING and _default_of(spec) is MISSING:
            raise TypeError(f"non-default argument {spec.name!r} follows default argument {before.name!r}")
    names = [spec.name for spec in positional + by_keyword]
    names.insert(0, "__dataclass_self__" if "self" in names else "self")

    stores = []
    for spec in specs:
        factory = None if spec.default_factory is MISSING else spec.default_factory
        if not spec.init and options.slots and spec.default is not MISSING:
            factory = _constantly(spec.default)
        if spec._field_type is _FIELD and (spec.init or factory is not None):
            stores.append((spec.name, names.index(spec.name) if spec.init else None, factory))
    passed_on = [names.index(spec.name) for spec in specs if spec._field_type is _FIELD_INITVAR and spec.init]

    init = draft.members.get("__init__") or field_initialiser(
        f"{cls.__qualname__}.__init__", tuple(names), len(by_keyword), tuple(stores), _from_factory,
        bool(options.frozen),
        tuple(passed_on) if hasattr(cls, "__post_init__") else None,
    )  # fmt: skip
    defaults = tuple([_default_of(spec) for spec in positional if _default_of(spec) is not MISSING])
    keyword_defaults = {spec.name: _default_of(spec) for spec in by_keyword if _default_of(spec) is not MISSING}
    # Calls are quicker while a function has the defaults that it was compiled with.
    if not has_defaults(init, defaults, keyword_defaults):
        init.__defaults__, init.__kwdefaults__ = defaults or None, keyword_defaults or None
    init.__annotations__ = {spec.name: spec.type for spec in positional + by_keyword} | {"return": None}
    return init


def _make_repr(specs: list[Field]) -> Any:
    names = tuple([spec.name for spec in specs if spec.repr])
    shown, template = AttributeReader(names), f"({', '.join([f'{name}=%r' for name in names])})"
    running: set[int] = set()

    def __repr__(self: Any) -> Any:
        key = id(self)
        if key in running:
            return "..."
        running.add(key)
        try:
            return self.__class__.__qualname__ + template % shown.read(self)
        finally:
            running.remove(key)

    __repr__._lists_fields = True  # type: ignore[attr-defined]  # so that pprint may break it into lines
    return __repr__


def _make_eq(compared: AttributeReader) -> Any:
    def __eq__(self: Any, other: Any) -> Any:
        if self is other:
            return True
        return compared.equal(self, other) if type(other) is type(self) else NotImplemented

    return __eq__


def _make_ordering(compared: AttributeReader, compare: Callable[[Any, Any], Any]) -> Any:
    def method(self: Any, other: Any) -> Any:
        return compare(compared.read(self), compared.read(other)) if type(other) is type(self) else NotImplemented

    return method


def _make_hash(specs: list[Field]) -> Any:
    hashed = AttributeReader(tuple([spec.name for spec in specs if (spec.compare if spec.hash is None else spec.hash)]))
    return lambda self: hash(hashed.read(self))


def _freezing_methods(cls: Any, names: list[str]) -> dict[str, Any]:
    def __setattr__(self: Any, name: str, value: Any) -> None:
        if type(self) is cls or name in names:
            raise FrozenInstanceError(f"cannot assign to field {name!r}")
        super(cls, self).__setattr__(name, value)

    def __delattr__(self: Any, name: str) -> None:
        if type(self) is cls or name in names:
            raise FrozenInstanceError(f"cannot delete field {name!r}")
        super(cls, self).__delattr__(name)

    return {"__setattr__": __setattr__, "__delattr__": __delattr__}


def _define(cls: type, name: str, method: Any, *, clash: str | None = None) -> None:
    """Adds a method. One that the class has already stays, or is an error that ends with `clash`."""
    if name not in vars(cls):
        method.__name__, method.__qualname__, method.__module__ = name, f"{cls.__qualname__}.{name}", cls.__module__
        setattr(cls, name, method)
    elif clash is not None:
        raise TypeError(f"Cannot overwrite attribute {name} in class {cls.__name__}{clash}")


def _check_options(cls: type, options: Any) -> None:
    inherited = [base.__dataclass_params__.frozen for base in cls.__mro__[1:] if is_dataclass(base)]  # type: ignore[attr-defined]
    if any(inherited) and not options.frozen:
        raise TypeError("cannot inherit non-frozen dataclass from a frozen one")
    if options.frozen and not all(inherited):
        raise TypeError("cannot inherit frozen dataclass from a non-frozen one")
    if options.order and not options.eq:
        raise ValueError("eq must be true if order is true")
    if options.weakref_slot and not options.slots:
        raise TypeError("weakref_slot is True but slots is False")


def _settle_hash(cls: Any, specs: list[Field], options: Any, draft: _Draft) -> None:
    implied = vars(cls).get("__hash__", MISSING) is None and "__eq__" in vars(cls)
    if not options.unsafe_hash and not (options.eq and (implied or "__hash__" not in vars(cls))):
        return
    if implied:
        del cls.__hash__
    if options.unsafe_hash or options.frozen:
        _define(cls, "__hash__", draft.members.get("__hash__") or _make_hash(specs), clash="")
    else:
        cls.__hash__ = None


class _SignatureText:
    """The __doc__ of a class that has none: its signature, worked out only if it is read."""

    def __get__(self, instance: Any, cls: Any) -> str:
        specs = [spec for spec in cls.__dataclass_fields__.values() if spec.init]
        positional = [_parameter_text(spec) for spec in specs if spec.kw_only is False]
        by_keyword = [_parameter_text(spec) for spec in specs if spec.kw_only is True]
        parameters = positional + ["*"] * bool(by_keyword) + by_keyword if cls.__dataclass_params__.init else []
        return f"{cls.__name__}({', '.join(parameters)})"


def _parameter_text(spec: Field) -> str:
    hint = repr(spec.type).replace("typing.", "")
    if isinstance(spec.type, type):
        hint = f"{spec.type.__module__}.{spec.type.__qualname__}".removeprefix("builtins.")
    return f"{spec.name}: {hint}" + ("" if _default_of(spec) is MISSING else f" = {_default_of(spec)!r}")


def _get_state(self: Any) -> list[Any]:
    return [getattr(self, spec.name) for spec in fields(self)]


def _set_state(self: Any, state: list[Any]) -> None:
    for spec, value in zip(fields(self), state, strict=False):
        object.__setattr__(self, spec.name, value)


def _with_slots(cls: Any, names: list[str], options: Any, draft: _Draft) -> Any:
    """Slots cannot be added to a class, so this makes another, unless the compiler gave it the right ones."""
    if "__slots__" in vars(cls):
        raise TypeError(f"{cls.__name__} already specifies __slots__")
    declared = [vars(base).get("__slots__", ("__weakref__",)) for base in cls.__mro__[1:-1]]
    inherited = [slot for slots in declared for slot in ([slots] if isinstance(slots, str) else slots)]
    slots = tuple([name for name in names + ["__weakref__"] * options.weakref_slot if name not in inherited])
    cls.__slots__ = slots
    for name, method in (("__getstate__", _get_state), ("__setstate__", _set_state)) if options.frozen else ():
        if name not in vars(cls):
            setattr(cls, name, method)
    if slots == draft.slots:
        return cls
    dropped = [*names, *(draft.slots or ()), "__dict__", "__weakref__"]
    namespace = {key: value for key, value in vars(cls).items() if key not in dropped}
    for name in draft.defaults:
        if name not in names and cls.__dataclass_fields__[name].default is not MISSING:
            namespace[name] = cls.__dataclass_fields__[name].default
    namespace["__qualname__"] = cls.__qualname__
    return type(cls)(cls.__name__, cls.__bases__, namespace)


def _process(cls: Any, options: Any) -> Any:
    _check_options(cls, options)
    draft = _Draft(cls)
    cls.__dataclass_params__ = options
    cls.__dataclass_fields__ = _read_fields(cls, options.kw_only, draft)
    parameters = [spec for spec in cls.__dataclass_fields__.values() if spec._field_type is not _FIELD_CLASSVAR]
    specs = list(fields(cls))
    names = [spec.name for spec in specs]
    compared = AttributeReader(tuple([spec.name for spec in specs if spec.compare]))

    draft.check(cls, parameters, options)
    _settle_hash(cls, specs, options, draft)
    if options.init:
        _define(cls, "__init__", _make_init(cls, parameters, options, draft))
    if options.repr:
        _define(cls, "__repr__", _make_repr(specs))
    if options.eq:
        _define(cls, "__eq__", draft.members.get("__eq__") or _make_eq(compared))
    for name, compare in _ORDERINGS.items() if options.order else ():
        method = draft.members.get(name) or _make_ordering(compared, compare)
        _define(cls, name, method, clash=". Consider using functools.total_ordering")
    for name, method in _freezing_methods(cls, names).items() if options.frozen else ():
        _define(cls, name, method, clash="")
    _define(cls, "__replace__", lambda self, /, **changes: replace(self, **changes))
    if options.match_args and "__match_args__" not in vars(cls):
        setattr(cls, "__match_args__", tuple([spec.name for spec in parameters if spec.init and not spec.kw_only]))
    if not vars(cls).get("__doc__"):
        cls.__doc__ = _SignatureText()
    return update_abstractmethods(_with_slots(cls, names, options, draft) if options.slots else cls)


def dataclass(
    cls: Any = None, /, *, init: bool = True, repr: bool = True, eq: bool = True, order: bool = False,
    unsafe_hash: bool = False, frozen: bool = False, match_args: bool = True, kw_only: bool = False,
    slots: bool = False, weakref_slot: bool = False,
) -> Any:  # fmt: skip
    """Adds __init__, __repr__, comparisons and the like to a class."""
    options = _DataclassParams(init, repr, eq, order, unsafe_hash, frozen, match_args, kw_only, slots, weakref_slot)
    return (lambda cls: _process(cls, options)) if cls is None else _process(cls, options)


def fields(class_or_instance: Any) -> tuple[Field, ...]:
    specs = getattr(class_or_instance, "__dataclass_fields__", None)
    if specs is None:
        raise TypeError("must be called with a dataclass type or instance")
    return tuple([spec for spec in specs.values() if spec._field_type is _FIELD])


def is_dataclass(obj: Any) -> bool:
    return hasattr(obj if isinstance(obj, type) else type(obj), "__dataclass_fields__")


def _require_instance(obj: Any, function: str) -> None:
    if not hasattr(type(obj), "__dataclass_fields__"):
        raise TypeError(f"{function}() should be called on dataclass instances")


def _flattened(value: Any, pack: Callable[[list[tuple[str, Any]]], Any]) -> Any:
    """A deep copy in which `pack` has replaced each dataclass instance, given its names and values."""
    kind = type(value)
    if kind is int or kind is str or kind is float or kind is bool or value is None:
        return value
    if hasattr(kind, "__dataclass_fields__"):
        entries = []
        for name, spec in kind.__dataclass_fields__.items():
            if spec._field_type is _FIELD:
                entries.append((name, _flattened(getattr(value, name), pack)))
        return pack(entries)
    if kind is list:
        return [_flattened(item, pack) for item in value]
    if isinstance(value, (list, tuple)):
        items = [_flattened(item, pack) for item in value]
        return kind(*items) if hasattr(value, "_fields") else kind(items)
    if isinstance(value, dict):
        entries = [(_flattened(key, pack), _flattened(item, pack)) for key, item in value.items()]
        return kind(value.default_factory, entries) if hasattr(kind, "default_factory") else kind(entries)  # type: ignore[attr-defined]
    from copy import deepcopy

    return deepcopy(value)


def asdict(obj: Any, *, dict_factory: Any = dict) -> Any:
    _require_instance(obj, "asdict")
    return _flattened(obj, dict_factory)


def astuple(obj: Any, *, tuple_factory: Any = tuple) -> Any:
    _require_instance(obj, "astuple")
    return _flattened(obj, lambda entries: tuple_factory([value for _, value in entries]))


def replace(obj: Any, /, **changes: Any) -> Any:
    """A new instance with some fields changed."""
    _require_instance(obj, "replace")
    for name, spec in obj.__dataclass_fields__.items():
        if spec._field_type is _FIELD_CLASSVAR:
            continue
        if name in changes:
            if not spec.init:
                raise TypeError(f"field {name} is declared with init=False, it cannot be specified with replace()")
        elif spec.init:
            if spec._field_type is _FIELD_INITVAR and spec.default is MISSING:
                raise TypeError(f"InitVar {name!r} must be specified with replace()")
            changes[name] = getattr(obj, name)
    return obj.__class__(**changes)


def make_dataclass(
    cls_name: str, fields: Iterable[Any], *, bases: tuple[Any, ...] = (), namespace: dict[str, Any] | None = None,
    module: str | None = None, **options: bool,
) -> Any:  # fmt: skip
    """A dataclass whose fields are each a name, (name, type) or (name, type, Field)."""
    hints: dict[str, Any] = {}
    members = dict(namespace or (), __annotations__=hints, __module__=module or running_module())
    for item in fields:
        name, *rest = (item, "typing.Any") if isinstance(item, str) else item or (None,)
        if len(rest) not in (1, 2):
            raise TypeError(f"Invalid field: {item!r}")
        if not (isinstance(name, str) and name.isidentifier()):
            raise TypeError(f"Field names must be valid identifiers: {name!r}")
        if iskeyword(name):
            raise TypeError(f"Field names must not be keywords: {name!r}")
        if name in hints:
            raise TypeError(f"Field name duplicated: {name!r}")
        hints[name] = rest[0]
        if len(rest) == 2:
            members[name] = rest[1]
    return dataclass(types.new_class(cls_name, bases, None, lambda body: body.update(members)), **options)
