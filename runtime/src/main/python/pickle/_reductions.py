"""Pickling all that `_writer` leaves: instances, globals, the rarer built-in types, and protocols 0 and 1."""

from __future__ import annotations

import copyreg
import sys
from types import BuiltinFunctionType, FunctionType

from _native_pickle import append_double

from . import _opcodes as op
from ._opcodes import BATCH, PicklingError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from ._writer import Writer

_CUSTOMISERS = "__reduce_ex__ __reduce__ __getnewargs__ __getnewargs_ex__ __getattribute__ __class__".split()
_SINGLETON_TYPES = {type(None): None, type(...): ..., type(NotImplemented): NotImplemented}


def of_any_type(obj: Any) -> Any:
    """Hides a type from inference, so that one copy of the specialised code serves all data."""
    return obj


def save_line(writer: Writer, opcode: int, argument: object) -> None:
    writer.out.append(opcode)
    writer.out.extend(f"{argument}\n".encode())


def save_identity(writer: Writer, obj: Any) -> bool:
    """Saves the persistent id of the object, if it has one."""
    identify = writer.identify
    identity = identify(obj)
    if identity is None:
        return False
    if writer.protocol:

        def skip_once(_: Any) -> None:
            writer.identify = identify

        writer.identify = skip_once
        writer.save(identity)
        writer.out.append(op.BINPERSID)
    elif str(identity).isascii():
        save_line(writer, op.PERSID, str(identity))
    else:
        raise PicklingError("persistent IDs in protocol 0 must be ASCII strings")
    return True


# Built-in types


def save_large_int(writer: Writer, number: int) -> None:
    if writer.protocol < 2:
        save_line(writer, op.LONG, f"{number}L")
    else:
        size = (number + (number < 0)).bit_length() // 8 + 1
        writer.payload(number.to_bytes(size, "little", signed=True), op.LONG1, op.LONG4, op.LONG4)


def save_in_old_protocol(writer: Writer, obj: Any) -> None:
    kind = type(obj)
    if kind is bool:
        save_line(writer, op.INT, f"{obj:02}")
    elif kind is int and not -(2**31) <= obj < 2**31:
        save_large_int(writer, obj)
    elif kind in (int, float) and not writer.protocol:
        save_line(writer, op.INT if kind is int else op.FLOAT, repr(obj))
    elif kind is int:
        writer.save_int(obj)
    elif kind is float:
        append_double(writer.out, op.BINFLOAT, obj)
    elif writer.recall(obj):
        pass
    elif kind not in (str, tuple, list, dict):
        save_other(writer, obj)
    elif writer.protocol or (kind is tuple and obj):
        getattr(writer, f"save_{kind.__name__}")(obj)
    else:
        _save_as_text(writer, obj)


def _save_as_text(writer: Writer, obj: Any) -> None:
    """A str, list, dict or empty tuple in protocol 0."""
    if isinstance(obj, str):
        import codecs

        escaped = obj.translate({code: f"\\u{code:04x}" for code in b"\\\0\n\r\x1a"})
        writer.out.extend(bytes([op.UNICODE]) + codecs.encode(escaped, "raw-unicode-escape") + b"\n")
        writer.remember(obj)
    elif isinstance(obj, tuple):
        writer.out.extend([op.MARK, op.TUPLE])
    else:
        writer.out.extend([op.MARK, op.LIST if isinstance(obj, list) else op.DICT])
        writer.remember(obj)
        _fill(writer, obj.items() if isinstance(obj, dict) else obj, isinstance(obj, dict))


def drop_items_of_cycle(writer: Writer, items: Any, is_marked: bool) -> None:
    """The items of a tuple or frozenset led back to it, so that it has been made meanwhile."""
    writer.out.extend([op.POP_MARK] if is_marked and writer.protocol else [op.POP] * (len(items) + is_marked))
    writer.recall(items)


def _encode(text: str, encoding: str) -> bytes:
    """Stands for _codecs.encode, through which the old protocols spell bytes."""
    return text.encode(encoding)


def _save_bytes(writer: Writer, data: bytes) -> None:
    if writer.protocol < 3:
        _save_reduction(writer, data, *(_encode, (data.decode("latin-1"), "latin1")) if data else (bytes, ()))
    else:
        writer.payload(data, op.SHORT_BINBYTES, op.BINBYTES, op.BINBYTES8)
        writer.remember(data)


def _save_bytearray(writer: Writer, data: bytearray) -> None:
    if writer.protocol < 5:
        _save_reduction(writer, data, bytearray, (bytes(data),) if data else ())
    else:
        writer.payload(data, 0, 0, op.BYTEARRAY8)
        writer.remember(data)


def _save_marked(writer: Writer, items: Iterable[Any]) -> None:
    writer.out.append(op.MARK)
    for item in items:
        writer.save(item)


def _save_set(writer: Writer, items: Any) -> None:
    if writer.protocol < 4:
        _save_reduction(writer, items, type(items), (list(items),))
    elif type(items) is set:
        writer.out.append(op.EMPTY_SET)
        writer.remember(items)
        members = list(items)
        for start in range(0, len(members) + bool(members), BATCH):
            _save_marked(writer, members[start : start + BATCH])
            writer.out.append(op.ADDITEMS)
    else:
        _save_marked(writer, items)
        if id(items) in writer.indices:
            drop_items_of_cycle(writer, items, True)
        else:
            writer.out.append(op.FROZENSET)
            writer.remember(items)


_SAVERS: dict[type, Any] = {bytes: _save_bytes, bytearray: _save_bytearray, set: _save_set, frozenset: _save_set}


# Globals


def _locate(obj: Any, name: str) -> str:
    """The module in which this name gives the object."""
    module = getattr(obj, "__module__", None) or ("builtins" if hasattr(sys.modules["builtins"], name) else "__main__")
    if "<locals>" in name:
        raise AttributeError(f"Can't get local object {name!r}")
    try:
        found = __import__(module, fromlist=["__name__"])
        for part in name.split("."):
            found = getattr(found, part)
    except (ImportError, AttributeError):
        raise PicklingError(f"Can't pickle {obj!r}: attribute lookup {name} on {module} failed") from None
    if found is not obj:
        raise PicklingError(f"Can't pickle {obj!r}: it's not the same object as {module}.{name}")
    return module


def _save_global(writer: Writer, obj: Any, name: str) -> None:
    module, name = ("_codecs", "encode") if obj is _encode else (_locate(obj, name), name)
    code = copyreg._extension_registry.get((module, name)) if writer.protocol >= 2 else None  # type: ignore[attr-defined]
    if code:
        writer.numbered(
            *(op.EXT1, code, 1) if code < 2**8 else (op.EXT2, code, 2) if code < 2**16 else (op.EXT4, code, 4)
        )
        return
    if writer.protocol >= 4:
        writer.save(sys.intern(module))
        writer.save(name)
        writer.out.append(op.STACK_GLOBAL)
    elif "." in name:
        owner = sys.modules[module]
        *path, last = name.split(".")
        for part in path:
            owner = getattr(owner, part)
        _save_reduction(writer, None, getattr, (owner, last))
    else:
        if writer.fix_imports and writer.protocol < 3:
            name = op.OLD_BUILTINS.get(name, name) if module == "builtins" else name
            module = op.OLD_MODULES.get(module, module)
        save_line(writer, op.GLOBAL, f"{module}\n{name}")
    writer.remember(obj)


# Instances


def _is_plain(cls: type) -> bool:
    """Whether an instance is rebuilt from its class and its state alone."""
    is_customised = any([name in vars(base) for base in cls.__mro__[:-1] for name in _CUSTOMISERS])
    return not (is_customised or issubclass(cls, (list, dict)))


def _reduction_of(writer: Writer, obj: Any, kind: type) -> Any:
    reduction = NotImplemented if writer.override is None else writer.override(obj)
    if reduction is not NotImplemented:
        return reduction
    reduce = (copyreg.dispatch_table if writer.reducers is None else writer.reducers).get(kind)
    if reduce is not None:
        return reduce(obj)
    if isinstance(obj, type):
        return (type, (_SINGLETON_TYPES[obj],)) if obj in _SINGLETON_TYPES else obj.__qualname__
    if kind is FunctionType:
        return obj.__qualname__
    if kind is BuiltinFunctionType:
        owner = getattr(obj, "__self__", None)
        return obj.__name__ if owner is None or isinstance(owner, type(sys)) else (getattr, (owner, obj.__name__))
    reduction = obj.__reduce_ex__(writer.protocol)
    if kind not in writer.is_plain:
        writer.is_plain[kind] = writer.protocol >= 2 and writer.override is None and _is_plain(kind)
    return reduction


def save_other(writer: Writer, obj: Any) -> None:
    kind = type(obj)
    if kind in _SAVERS:
        _SAVERS[kind](writer, obj)
        return
    reduction = _reduction_of(writer, obj, kind)
    if isinstance(reduction, tuple):
        if not 2 <= len(reduction) <= 6:
            raise PicklingError("tuple returned by __reduce__ must contain 2 through 6 elements")
        _save_reduction(writer, obj, *reduction)
    elif isinstance(reduction, str):
        _save_global(writer, obj, reduction)
    else:
        raise PicklingError("__reduce__ must return a string or tuple")


def _save_call(writer: Writer, obj: Any, function: Any, args: tuple[Any, ...]) -> None:
    name = getattr(function, "__name__", "") if writer.protocol >= 2 else ""
    if name == "__newobj__":
        if not args:
            raise PicklingError("__newobj__ arglist is empty")
        if not isinstance(args[0], type):
            raise PicklingError("args[0] from __newobj__ args is not a type")
        if obj is not None and args[0] is not obj.__class__:
            raise PicklingError("args[0] from __newobj__ args has the wrong class")
        writer.save(args[0])
        writer.save(args[1:])
        writer.out.append(op.NEWOBJ)
    elif name == "__newobj_ex__" and writer.protocol >= 4:
        for part in args:
            writer.save(part)
        writer.out.append(op.NEWOBJ_EX)
    else:
        writer.save(function)
        writer.save(args)
        writer.out.append(op.REDUCE)


def _fill(writer: Writer, source: Iterable[Any], is_pairs: bool) -> None:
    """Appends items, or sets the keys of pairs, in batches."""
    items = list(source)
    if is_pairs and not all([isinstance(item, tuple) and len(item) == 2 for item in items]):
        raise TypeError("dict items iterator must return 2-tuples")
    size = BATCH if writer.protocol else 1
    for start in range(0, len(items), size):
        batch = items[start : start + size]
        if len(batch) > 1:
            writer.out.append(op.MARK)
        for item in [part for pair in batch for part in pair] if is_pairs else batch:
            writer.save(item)
        writer.out.append(((op.APPEND, op.APPENDS), (op.SETITEM, op.SETITEMS))[is_pairs][len(batch) > 1])


def _checked_iterator(items: Any, position: str) -> Any:
    if not hasattr(items, "__next__"):
        raise PicklingError(
            f"{position} element of the tuple returned by __reduce__ must be an iterator, not {type(items).__name__}"
        )
    return items


def _save_reduction(
    writer: Writer, obj: Any, function: Any, args: Any, state: Any = None, items: Any = None, entries: Any = None,
    set_state: Any = None,
) -> None:  # fmt: skip
    if not callable(function):
        raise PicklingError("first item of the tuple returned by __reduce__ must be callable")
    if not isinstance(args, tuple):
        raise PicklingError("second item of the tuple returned by __reduce__ must be a tuple")
    _save_call(writer, obj, function, args)
    if id(obj) in writer.indices:
        writer.out.append(op.POP)
        writer.recall(obj)
    elif obj is not None:
        writer.remember(obj)
    if items is not None:
        _fill(writer, _checked_iterator(items, "fourth"), False)
    if entries is not None:
        _fill(writer, _checked_iterator(entries, "fifth"), True)
    if state is None:
        return
    if set_state is None:
        writer.save(state)
        writer.out.append(op.BUILD)
    else:
        for part in (set_state, obj, state):
            writer.save(part)
        writer.out.extend([op.TUPLE2, op.REDUCE, op.POP])
