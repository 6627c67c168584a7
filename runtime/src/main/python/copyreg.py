"""How `copy` and `pickle` take objects apart and put them together."""

from __future__ import annotations

from _native_classes import store_attributes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["pickle", "constructor", "add_extension", "remove_extension", "clear_extension_cache"]

_DEFINED_IN_PYTHON = 1 << 9  # a bit of type.__flags__

dispatch_table: dict[type, Any] = {complex: lambda number: (complex, (number.real, number.imag))}
_extension_registry: dict[tuple[str, str], int] = {}
_inverted_registry: dict[int, tuple[str, str]] = {}
_extension_cache: dict[int, Any] = {}


def pickle(ob_type: type, pickle_function: Any, constructor_ob: Any = None) -> None:
    """Registers the function that reduces instances of a type."""
    if not callable(pickle_function):
        raise TypeError("reduction functions must be callable")
    dispatch_table[ob_type] = pickle_function
    if constructor_ob is not None:
        constructor(constructor_ob)


def constructor(object: Any) -> None:
    if not callable(object):
        raise TypeError("constructors must be callable")


# Pickles refer to the next three by name.


def __newobj__(cls: Any, *args: Any) -> Any:
    return cls.__new__(cls, *args)


def __newobj_ex__(cls: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    return cls.__new__(cls, *args, **kwargs)


def _reconstructor(cls: Any, base: Any, state: Any) -> Any:
    if base is object:
        return object.__new__(cls)
    made = base.__new__(cls, state)
    if base.__init__ is not object.__init__:
        base.__init__(made, state)
    return made


def _reduce_ex(self: Any, protocol: int) -> tuple[Any, ...]:
    """What object.__reduce_ex__ gives for protocols 0 and 1."""
    cls = type(self)
    base = next(ancestor for ancestor in cls.__mro__ if not ancestor.__flags__ & _DEFINED_IN_PYTHON)
    if base is cls and base is not object:
        raise TypeError(f"cannot pickle {cls.__name__!r} object")
    if getattr(self, "__slots__", None) and cls.__getstate__ is object.__getstate__:
        raise TypeError(
            f"a class that defines __slots__ without defining __getstate__ cannot be pickled with protocol {protocol}"
        )
    call = _reconstructor, (cls, base, None if base is object else base(self))
    state = self.__getstate__()
    return (*call, state) if state else call


def add_extension(module: str, name: str, code: Any) -> None:
    key, code = (module, name), int(code)
    if not 0 < code < 2**31:
        raise ValueError("code out of range")
    if _extension_registry.get(key, code) != code:
        raise ValueError(f"key {key} is already registered with code {_extension_registry[key]}")
    if _inverted_registry.get(code, key) != key:
        raise ValueError(f"code {code} is already in use for key {_inverted_registry[code]}")
    _extension_registry[key] = code
    _inverted_registry[code] = key


def remove_extension(module: str, name: str, code: int) -> None:
    key = (module, name)
    if _extension_registry.get(key) != code:
        raise ValueError(f"key {key} is not registered with code {code}")
    del _extension_registry[key], _inverted_registry[code]
    _extension_cache.pop(code, None)


def clear_extension_cache() -> None:
    _extension_cache.clear()


def _restore_state(target: Any, state: Any) -> None:
    """Applies the third item of a reduction: attributes, or a pair of attributes and slot values."""
    if hasattr(target, "__setstate__"):
        target.__setstate__(state)
        return
    if type(state) is dict and store_attributes(target, state):
        return
    attributes, slots = state if isinstance(state, tuple) and len(state) == 2 else (state, None)
    for name, value in attributes.items() if attributes else ():
        if isinstance(name, str) and not hasattr(type(target), name):
            object.__setattr__(target, name, value)  # keeps the compact layout, which taking __dict__ gives up
        else:
            vars(target)[name] = value
    for name, value in slots.items() if slots else ():
        setattr(target, name, value)
