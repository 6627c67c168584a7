"""The metaclass of enumerations: it turns the values in a class body into members."""

from __future__ import annotations

from types import DynamicClassAttribute, MappingProxyType

from _native_classes import running_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_UNSET: Any = object()
_SETTINGS = (
    "_order_ _generate_next_value_ _numeric_repr_ _missing_ _ignore_ _iter_member_ _iter_member_by_value_ "
    "_iter_member_by_def_ _add_alias_ _add_value_alias_"
).split()


class auto:
    """Stands for the value that _generate_next_value_ will choose."""

    def __init__(self, value: Any = _UNSET) -> None:
        self.value = value

    def __repr__(self) -> str:
        return "auto(_auto_null)" if self.value is _UNSET else f"auto({self.value!r})"


class member:
    """Makes a member of what otherwise would not be one."""

    def __init__(self, value: Any) -> None:
        self.value = value


class nonmember:
    """Keeps a value from becoming a member."""

    def __init__(self, value: Any) -> None:
        self.value = value


class enum_property(DynamicClassAttribute):
    """An attribute of members that can share its name with a member."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, instance: Any, ownerclass: Any = None) -> Any:
        if instance is None:
            raise AttributeError(f"{ownerclass!r} has no attribute {self.name!r}")
        return super().__get__(instance, ownerclass)


class Mirrored:
    """Enum.name and Enum.value. The member's own attribute hides this, unless a subclass overrides it."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        if instance is None:
            raise AttributeError(f"{owner!r} has no attribute {self.name!r}")
        return getattr(instance, f"_{self.name}_")


class _SharedName:
    """A member as seen from the class, and the inherited attribute of the same name as seen from members."""

    def __init__(self, member: Any, inherited: Any) -> None:
        self.member = member
        self.inherited = inherited

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        return self.member if instance is None else self.inherited.__get__(instance, owner)


def _wrapped_in(name: str, mark: str) -> bool:
    core = name[len(mark) : -len(mark)]
    return name.startswith(mark) and name.endswith(mark) and core != "" and core[0] != "_" != core[-1]


def _is_descriptor(value: Any) -> bool:
    return hasattr(value, "__get__") or hasattr(value, "__set__") or hasattr(value, "__delete__")


class EnumDict(dict):  # type: ignore[type-arg]
    """The namespace of an enumeration's body. It notes which names are members, and resolves auto()."""

    def __init__(self, cls_name: str | None = None) -> None:
        super().__init__()
        self._cls_name = cls_name
        self._members: dict[str, Any] = {}
        self._values: list[Any] = []  # what _generate_next_value_ is told of
        self._ignored: list[str] = []
        self._used_auto = False

    @property
    def member_names(self) -> list[str]:
        return list(self._members)

    def __setitem__(self, key: str, value: Any) -> None:
        if _wrapped_in(key, "_") and not self._is_private(key):
            self._take_setting(key, value)
        elif key in self._members:
            raise TypeError(f"{key!r} already defined as {self[key]!r}")
        elif isinstance(value, nonmember):
            value = value.value
        elif self._makes_member(key, value):
            if key in self:
                raise TypeError(f"{key!r} already defined as {self[key]!r}")
            known = len(self._values)
            value = self._members[key] = self._resolved(key, value.value if isinstance(value, member) else value)
            if len(self._values) == known:
                self._values.append(value)
        super().__setitem__("_order_" if key == "__order__" else key, value)

    def update(self, members: Any = (), /, **more: Any) -> None:
        for name, value in dict(members, **more).items():
            self[name] = value

    def _is_private(self, key: str) -> bool:
        return key.startswith(f"_{self._cls_name}__") and not key.endswith("__")

    def _makes_member(self, key: str, value: Any) -> bool:
        if self._is_private(key) or _wrapped_in(key, "__") or key in self._ignored:
            return False
        if isinstance(value, type) and f".{value.__qualname__}".endswith(f".{self._cls_name}.{value.__name__}"):
            return False
        return not _is_descriptor(value)

    def _take_setting(self, key: str, value: Any) -> None:
        is_ours = self.get("__module__") == "enum._kinds"
        if not (is_ours or key in _SETTINGS or key.startswith("_repr_")):
            raise ValueError(f"_sunder_ names, such as {key!r}, are reserved for future Enum use")
        if key == "_generate_next_value_" and self._used_auto:
            raise TypeError("_generate_next_value_ must be defined before members")
        if key == "_ignore_":
            self._ignored = _names_in(value)
            taken = set(self._ignored) & set(self._members)
            if taken:
                raise ValueError(f"_ignore_ cannot specify already set names: {taken!r}")

    def _resolved(self, key: str, value: Any) -> Any:
        if isinstance(value, tuple) and any([isinstance(item, auto) for item in value]):
            items = [self._resolved(key, item) for item in value]
            return type(value)(*items) if hasattr(value, "_fields") else type(value)(items)
        if not isinstance(value, auto):
            return value
        if value.value is _UNSET:
            self._used_auto = True
            value.value = self["_generate_next_value_"](key, 1, len(self._members), self._values[:])
        self._values.append(value.value)
        return value.value


def _names_in(names: Any) -> list[Any]:
    return names.replace(",", " ").split() if isinstance(names, str) else list(names)


def _last_enum(name: str, bases: tuple[type, ...]) -> Any:
    for base in bases:
        if isinstance(base, EnumType) and base._member_names_:
            raise TypeError(f"<enum {name!r}> cannot extend {base!r}")
    if bases and not isinstance(bases[-1], EnumType):
        raise TypeError("new enumerations should be created as `EnumName([mixin_type, ...] [data_type,] enum_type)`")
    return bases[-1] if bases else None


def _data_type(name: str, bases: tuple[type, ...]) -> type:
    """The mixed-in class that holds the members' values: one that has or inherits a __new__, or is a dataclass."""
    found = []
    for base in bases:
        if isinstance(base, EnumType):
            candidate = base._member_type_
        else:
            holds_data = base.__new__ is not object.__new__ or hasattr(base, "__dataclass_fields__")
            candidate = base if holds_data else object
        if candidate is not object and candidate not in found:
            found.append(candidate)
    if len(found) > 1:
        raise TypeError(f"too many data types for {name!r}: {set(found)!r}")
    return found[0] if found else object


def _member_constructor(cls: Any) -> Any:
    for ancestor in cls.__mro__:
        if "__new_member__" in vars(ancestor):
            return ancestor.__new_member__
    return cls._member_type_.__new__


def _dataclass_fields_repr(instance: Any) -> str:
    shown = [name for name, spec in instance.__dataclass_fields__.items() if spec.repr]
    return ", ".join([f"{name}={getattr(instance, name)!r}" for name in shown])


def _adopt_representations(cls: Any, parent: Any, own: dict[str, Any]) -> None:
    """Enum's ways of printing and pickling win over the data type's, except for what a ReprEnum leaves to it."""
    data_type = cls._member_type_
    if any([vars(base).get("_prints_as_data_") for base in cls.__bases__]):
        if data_type is object:
            raise TypeError("ReprEnum subclasses must be mixed with a data type (i.e. int, str, float, etc.)")
        text = data_type.__repr__ if data_type.__str__ is object.__str__ else data_type.__str__
        inherited = {"__format__": data_type.__format__, "__str__": text}
        for name, method in inherited.items():
            if name not in own:
                setattr(cls, name, method)
        own = own | inherited
    for name in ("__repr__", "__str__", "__format__", "__reduce_ex__"):
        if name not in own and getattr(cls, name) in (getattr(data_type, name), getattr(object, name)):
            setattr(cls, name, getattr(parent, name))
    generated = getattr(getattr(data_type, "__dataclass_params__", None), "repr", False)
    cls._value_repr_ = staticmethod(_dataclass_fields_repr if generated else repr)


def _create_member(cls: Any, name: str, written: Any) -> None:
    arguments = written if isinstance(written, tuple) and cls._member_type_ is not tuple else (written,)
    construct = _member_constructor(cls)
    made = construct(cls) if construct is object.__new__ else construct(cls, *arguments)
    if not hasattr(made, "_value_"):
        made._value_ = written if cls._member_type_ is object else cls._member_type_(*arguments)
    made._name_ = name
    made.__objclass__ = cls
    made.__init__(*arguments)
    made._sort_order_ = len(cls._member_names_)
    existing = cls._find_member_(made._value_)
    if existing is None:
        if made._is_canonical_():
            cls._member_names_.append(name)
        made._add_value_alias_(made._value_)
    cls._add_member_(name, made if existing is None else existing)


def _check_order(cls: Any, order: Any) -> None:
    names = [name for name in _names_in(order) if name in cls._member_names_ or name not in cls._member_map_]
    if names != cls._member_names_:
        raise TypeError(f"member order does not match _order_:\n  {cls._member_names_!r}\n  {names!r}")


_class_of = type  # by a name that the parameter of __call__ does not hide
_HASHABLE = {int, str, float, bytes}


class EnumType(type):
    _member_names_: list[str]
    _member_map_: dict[str, Any]
    _value2member_map_: dict[Any, Any]
    _unhashable_values_: list[tuple[Any, Any]]
    _member_type_: type

    @classmethod
    def __prepare__(mcls, cls: str, bases: tuple[type, ...], /, **kwds: Any) -> EnumDict:  # type: ignore[override]
        namespace = EnumDict(cls)
        parent = _last_enum(cls, bases)
        if parent is not None:
            namespace["_generate_next_value_"] = staticmethod(parent._generate_next_value_)
        return namespace

    def __new__(mcls, cls: str, bases: tuple[type, ...], classdict: Any, *, boundary: Any = None, **kwds: Any) -> Any:
        members = classdict._members
        for name in ("mro", ""):
            if name in members:
                raise ValueError(f"invalid enum member name(s) {name!r}")
        parent = _last_enum(cls, bases)
        hidden = {*members, *classdict._ignored, "_ignore_", "_order_"}
        own = {name: value for name, value in classdict.items() if name not in hidden}
        if parent is not None and "__new__" in own:
            own["__new_member__"] = own.pop("__new__")
        own |= {"_member_names_": [], "_member_map_": {}, "_value2member_map_": {}, "_unhashable_values_": []}
        own["_member_type_"] = _data_type(cls, bases)
        if boundary is not None:
            own["_boundary_"] = boundary
        made: Any = super().__new__(mcls, cls, bases, own, **kwds)
        made.__new__ = staticmethod(_look_up)
        if parent is None:
            return made
        _adopt_representations(made, parent, own)
        made._before_members_(own)
        for name, value in members.items():
            _create_member(made, name, value)
        made._after_members_()
        if "_order_" in classdict:
            _check_order(made, classdict["_order_"])
        return made

    def __init__(cls, *args: Any, **kwds: Any) -> None:
        """Takes the class keywords that __new__ has dealt with."""

    def __call__(
        cls, value: Any, names: Any = _UNSET, *values: Any, module: str | None = None, qualname: str | None = None,
        type: Any = None, start: int = 1, boundary: Any = None,
    ) -> Any:  # fmt: skip
        """Finds a member by its value or, on a class with no members, makes a new enumeration."""
        if names is _UNSET and _class_of(value) in _HASHABLE:
            found = cls._value2member_map_.get(value)
            if found is not None:
                return found
        if cls._member_map_:
            return _look_up(cls, value if names is _UNSET else (value, names, *values))
        if names is _UNSET and type is None:
            raise TypeError(f"{cls} has no members; specify `names=()` if you meant to create a new, empty, enum")
        bases = (cls,) if type is None else (type, cls)
        namespace = cls.__class__.__prepare__(value, bases)
        entries = _names_in(names.items() if hasattr(names, "items") else () if names in (_UNSET, None) else names)
        for count, entry in enumerate(entries):
            if isinstance(entry, str):
                previous = list(namespace._members.values())
                entry = entry, namespace["_generate_next_value_"](entry, start, count, previous)
            namespace[entry[0]] = entry[1]
        namespace.update(__module__=module or running_module(), __qualname__=qualname or value)
        return cls.__class__.__new__(cls.__class__, value, bases, namespace, boundary=boundary)

    def _find_member_(cls, value: Any) -> Any:
        try:
            return cls._value2member_map_.get(value)
        except TypeError:
            return next((found for known, found in cls._unhashable_values_ if known == value), None)

    def _add_member_(cls, name: str, new: Any) -> None:
        if cls._member_map_.get(name, new) is not new:
            raise NameError(f"{name!r} is already bound: {cls._member_map_[name]!r}")
        inherited = [vars(ancestor)[name] for ancestor in cls.__mro__[1:] if name in vars(ancestor)]
        is_shared = inherited and _is_descriptor(inherited[0]) and not isinstance(inherited[0], Mirrored)
        type.__setattr__(cls, name, _SharedName(new, inherited[0]) if is_shared else new)
        cls._member_map_[name] = new

    @property
    def __members__(cls) -> Any:
        return MappingProxyType(cls._member_map_)

    def __bool__(cls) -> bool:
        return True

    def __len__(cls) -> int:
        return len(cls._member_names_)

    def __iter__(cls) -> Iterator[Any]:
        return (cls._member_map_[name] for name in cls._member_names_)

    def __reversed__(cls) -> Iterator[Any]:
        return (cls._member_map_[name] for name in cls._member_names_[::-1])

    def __getitem__(cls, name: str) -> Any:
        return cls._member_map_[name]

    def __contains__(cls, value: Any) -> bool:
        return isinstance(value, cls) or cls._find_member_(value) is not None

    def __setattr__(cls, name: str, value: Any) -> None:
        if name in cls._member_map_:
            raise AttributeError(f"cannot reassign member {name!r}")
        super().__setattr__(name, value)

    def __delattr__(cls, attr: str) -> None:
        if attr in cls._member_map_:
            raise AttributeError(f"{cls.__name__!r} cannot delete member {attr!r}.")
        super().__delattr__(attr)

    def __dir__(cls) -> list[str]:
        protocol = "class contains doc getitem init_subclass iter len members module name qualname".split()
        mixed_in = [] if cls._member_type_ is object else dir(cls._member_type_)
        return sorted({*[f"__{name}__" for name in protocol], *cls._member_names_, *mixed_in})

    def __repr__(cls) -> str:
        return f"<{'flag' if hasattr(cls, '_flag_mask_') else 'enum'} {cls.__name__!r}>"


def _look_up(cls: Any, value: Any) -> Any:
    found = value if type(value) is cls else cls._find_member_(value)
    if found is not None:
        return found
    found = cls._missing_(value)
    if found is None:
        raise ValueError(f"{value!r} is not a valid {cls.__qualname__}")
    if not isinstance(found, cls) and not (isinstance(found, int) and getattr(cls, "_boundary_", None) == "eject"):
        raise TypeError(f"error in {cls.__name__}._missing_: returned {found!r} instead of None or a valid member")
    return found
