"""Turning objects into pickles."""

from __future__ import annotations

import copyreg
import struct
import sys
from types import BuiltinFunctionType, FunctionType

from . import _opcodes as op
from ._opcodes import DEFAULT_PROTOCOL, HIGHEST_PROTOCOL, PicklingError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

_BATCH = 1000
_FRAME_TARGET = 64 * 1024
_SMALLEST_FRAME = 4
_SINGLETON_TYPES = {type(None): None, type(...): ..., type(NotImplemented): NotImplemented}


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


class Pickler:
    __module__ = "_pickle"

    def __init__(self, file: Any, protocol: int | None = None, fix_imports: bool = True, buffer_callback: Any = None):
        self._protocol = DEFAULT_PROTOCOL if protocol is None else HIGHEST_PROTOCOL if protocol < 0 else protocol
        if self._protocol > HIGHEST_PROTOCOL:
            raise ValueError(f"pickle protocol must be <= {HIGHEST_PROTOCOL}")
        if not hasattr(file, "write"):
            raise TypeError("file must have a 'write' attribute")
        self._write = file.write
        self._uses_old_names = fix_imports and self._protocol < 3
        self._out = bytearray()  # the frame that is being filled
        self.memo: dict[int, tuple[int, Any]] = {}
        self.fast = False

    def clear_memo(self) -> None:
        self.memo.clear()

    def dump(self, obj: Any, /) -> None:
        self._identify = getattr(self, "persistent_id", None)
        self._out = bytearray()
        if self._protocol >= 2:
            self._write(bytes([op.PROTO, self._protocol]))
        self._save(obj)
        self._out.append(op.STOP)
        self._end_frame()

    def _end_frame(self) -> None:
        is_framed = self._protocol >= 4 and len(self._out) >= _SMALLEST_FRAME
        self._write((bytes([op.FRAME]) + len(self._out).to_bytes(8, "little") if is_framed else b"") + self._out)
        self._out = bytearray()

    def _line(self, opcode: int, text: str) -> None:
        self._out.append(opcode)
        self._out += text.encode() + b"\n"

    def _numbered(self, opcode: int, number: int, size: int) -> None:
        self._out.append(opcode)
        self._out += number.to_bytes(size, "little", signed=number < 0)

    def _payload(self, data: Any, short: int | None, medium: int | None, long: int) -> None:
        """Data after its length, in one, four or eight bytes. A large one goes between frames."""
        is_large = len(data) >= _FRAME_TARGET
        if is_large:
            self._end_frame()
        if short is not None and len(data) < 256:
            self._numbered(short, len(data), 1)
        else:
            self._numbered(*(medium, len(data), 4) if medium and len(data) < 2**32 else (long, len(data), 8))
        self._out += data
        if is_large:
            self._write(bytes(self._out))
            self._out = bytearray()

    def _index(self, index: int, text: int, short: int, long: int) -> None:
        if self._protocol == 0:
            self._line(text, str(index))
        else:
            self._numbered(short if index < 256 else long, index, 1 if index < 256 else 4)

    def _remember(self, obj: Any) -> None:
        if self.fast:
            return
        if self._protocol >= 4:
            self._out.append(op.MEMOIZE)
        else:
            self._index(len(self.memo), op.PUT, op.BINPUT, op.LONG_BINPUT)
        self.memo[id(obj)] = len(self.memo), obj

    def _recall(self, obj: Any) -> None:
        self._index(self.memo[id(obj)][0], op.GET, op.BINGET, op.LONG_BINGET)

    def _save(self, obj: Any, may_be_persistent: bool = True) -> None:
        if len(self._out) >= _FRAME_TARGET:
            self._end_frame()
        identity = self._identify(obj) if self._identify is not None and may_be_persistent else None
        kind = type(obj)
        if identity is not None:
            self._save_identity(identity)
        elif kind is int:
            self._save_int(obj)
        elif kind is float:
            if self._protocol:
                self._out += bytes([op.BINFLOAT]) + struct.pack(">d", obj)
            else:
                self._line(op.FLOAT, repr(obj))
        elif obj is None:
            self._out.append(op.NONE)
        elif kind is bool:
            if self._protocol >= 2:
                self._out.append(op.NEWTRUE if obj else op.NEWFALSE)
            else:
                self._line(op.INT, f"{obj:02}")
        elif id(obj) in self.memo:
            self._recall(obj)
        else:
            _SAVERS.get(kind, Pickler._save_object)(self, obj)

    def _save_identity(self, identity: Any) -> None:
        if self._protocol:
            self._save(identity, False)
            self._out.append(op.BINPERSID)
        elif str(identity).isascii():
            self._line(op.PERSID, str(identity))
        else:
            raise PicklingError("persistent IDs in protocol 0 must be ASCII strings")

    def _save_int(self, number: int) -> None:
        is_small = -(2**31) <= number < 2**31
        if is_small and self._protocol:
            size = 1 if 0 <= number < 2**8 else 2 if 0 <= number < 2**16 else 4
            self._numbered(op.BININT1 if size == 1 else op.BININT2 if size == 2 else op.BININT, number, size)
        elif self._protocol >= 2:
            size = (number + (number < 0)).bit_length() // 8 + 1
            self._payload(number.to_bytes(size, "little", signed=True), op.LONG1, op.LONG4, op.LONG4)
        else:
            self._line(op.INT if is_small else op.LONG, str(number) if is_small else f"{number}L")

    def _save_str(self, text: str) -> None:
        if self._protocol:
            short = op.SHORT_BINUNICODE if self._protocol >= 4 else None
            self._payload(text.encode("utf-8", "surrogatepass"), short, op.BINUNICODE, op.BINUNICODE8)
        else:
            import codecs

            escaped = text.translate({code: f"\\u{code:04x}" for code in b"\\\0\n\r\x1a"})
            self._out += bytes([op.UNICODE]) + codecs.encode(escaped, "raw-unicode-escape") + b"\n"
        self._remember(text)

    def _save_bytes(self, data: bytes) -> None:
        if self._protocol < 3:
            self._save_reduction(data, *(_encode, (data.decode("latin-1"), "latin1")) if data else (bytes, ()))
        else:
            self._payload(data, op.SHORT_BINBYTES, op.BINBYTES, op.BINBYTES8)
            self._remember(data)

    def _save_bytearray(self, data: bytearray) -> None:
        if self._protocol < 5:
            self._save_reduction(data, bytearray, (bytes(data),) if data else ())
        else:
            self._payload(data, None, None, op.BYTEARRAY8)
            self._remember(data)

    def _save_immutable(self, items: Any, opcode: int, is_marked: bool) -> None:
        """If the items lead back to their container, that is made meanwhile, and they are dropped again."""
        self._out += bytes([op.MARK]) * is_marked
        for item in items:
            self._save(item)
        if id(items) in self.memo:
            self._out += bytes([op.POP_MARK] if is_marked and self._protocol else [op.POP] * (len(items) + is_marked))
            self._recall(items)
        else:
            self._out.append(opcode)
            self._remember(items)

    def _save_tuple(self, items: tuple[Any, ...]) -> None:
        if not items:
            self._out += bytes([op.EMPTY_TUPLE] if self._protocol else [op.MARK, op.TUPLE])
        elif len(items) <= 3 and self._protocol >= 2:
            self._save_immutable(items, op.TUPLE1 + len(items) - 1, False)
        else:
            self._save_immutable(items, op.TUPLE, True)

    def _fill(self, source: Iterable[Any], width: int, single: int | None, several: int, keeps_marks: bool) -> None:
        """Adds items, or pairs for a width of 2, in batches. `keeps_marks` batches even a last lone item."""
        items = list(source)
        size = _BATCH if self._protocol else 1
        for start in range(0, len(items), size):
            batch = items[start : start + size]
            is_lone = single is not None and len(batch) == 1 and not (keeps_marks and self._protocol and start)
            self._out += bytes([op.MARK]) * (not is_lone)
            for item in batch if width == 1 else [part for key, value in batch for part in (key, value)]:
                self._save(item)
            self._out.append(single if single is not None and is_lone else several)

    def _save_list(self, items: list[Any]) -> None:
        self._out += bytes([op.EMPTY_LIST] if self._protocol else [op.MARK, op.LIST])
        self._remember(items)
        self._fill(items, 1, op.APPEND, op.APPENDS, True)

    def _save_dict(self, entries: dict[Any, Any]) -> None:
        self._out += bytes([op.EMPTY_DICT] if self._protocol else [op.MARK, op.DICT])
        self._remember(entries)
        self._fill(entries.items(), 2, op.SETITEM, op.SETITEMS, True)

    def _save_set(self, items: Any) -> None:
        if self._protocol < 4:
            self._save_reduction(items, type(items), (list(items),))
        elif type(items) is frozenset:
            self._save_immutable(items, op.FROZENSET, True)
        else:
            self._out.append(op.EMPTY_SET)
            self._remember(items)
            self._fill(items, 1, None, op.ADDITEMS, True)

    def _save_global(self, obj: Any, name: str) -> None:
        module, name = ("_codecs", "encode") if obj is _encode else (_locate(obj, name), name)
        code = copyreg._extension_registry.get((module, name)) if self._protocol >= 2 else None  # type: ignore[attr-defined]
        if code:
            self._numbered(
                *(op.EXT1, code, 1) if code < 2**8 else (op.EXT2, code, 2) if code < 2**16 else (op.EXT4, code, 4)
            )
            return
        if self._protocol >= 4:
            self._save(sys.intern(module))
            self._save(name)
            self._out.append(op.STACK_GLOBAL)
        elif "." in name:
            owner = sys.modules[module]
            *path, last = name.split(".")
            for part in path:
                owner = getattr(owner, part)
            self._save_reduction(None, getattr, (owner, last))
        else:
            if self._uses_old_names:
                module, name = (
                    op.OLD_MODULES.get(module, module),
                    op.OLD_BUILTINS.get(name, name) if module == "builtins" else name,
                )
            self._line(op.GLOBAL, f"{module}\n{name}")
        self._remember(obj)

    def _reduction_of(self, obj: Any) -> Any:
        reduction = self.reducer_override(obj) if hasattr(self, "reducer_override") else NotImplemented
        if reduction is not NotImplemented:
            return reduction
        reduce = getattr(self, "dispatch_table", copyreg.dispatch_table).get(type(obj))
        if reduce is not None:
            return reduce(obj)
        if isinstance(obj, type) and obj in _SINGLETON_TYPES:
            return type, (_SINGLETON_TYPES[obj],)
        if isinstance(obj, (type, FunctionType)):
            return obj.__qualname__
        if isinstance(obj, BuiltinFunctionType):
            owner = getattr(obj, "__self__", None)
            return obj.__name__ if owner is None or isinstance(owner, type(sys)) else (getattr, (owner, obj.__name__))
        return obj.__reduce_ex__(self._protocol)

    def _save_object(self, obj: Any) -> None:
        reduction = self._reduction_of(obj)
        if isinstance(reduction, str):
            self._save_global(obj, reduction)
        elif not isinstance(reduction, tuple):
            raise PicklingError("__reduce__ must return a string or tuple")
        elif not 2 <= len(reduction) <= 6:
            raise PicklingError("tuple returned by __reduce__ must contain 2 through 6 elements")
        else:
            self._save_reduction(obj, *reduction)

    def _save_call(self, function: Any, args: tuple[Any, ...]) -> None:
        name = getattr(function, "__name__", "")
        parts: tuple[Any, ...] = function, args
        opcode = op.REDUCE
        if name == "__newobj__" and self._protocol >= 2:
            parts, opcode = (args[0], args[1:]), op.NEWOBJ
        elif name == "__newobj_ex__" and self._protocol >= 4:
            parts, opcode = args, op.NEWOBJ_EX
        for part in parts:
            self._save(part)
        self._out.append(opcode)

    def _save_reduction(
        self, obj: Any, function: Any, args: Any, state: Any = None, items: Any = None, entries: Any = None,
        set_state: Any = None,
    ) -> None:  # fmt: skip
        if not callable(function):
            raise PicklingError("first item of the tuple returned by __reduce__ must be callable")
        if not isinstance(args, tuple):
            raise PicklingError("second item of the tuple returned by __reduce__ must be a tuple")
        self._save_call(function, args)
        if id(obj) in self.memo:
            self._out.append(op.POP)
            self._recall(obj)
        elif obj is not None:
            self._remember(obj)
        self._fill(() if items is None else items, 1, op.APPEND, op.APPENDS, False)
        self._fill(() if entries is None else entries, 2, op.SETITEM, op.SETITEMS, False)
        if state is not None and set_state is not None:
            self._save_call(set_state, (obj, state))
            self._out.append(op.POP)
        elif state is not None:
            self._save(state)
            self._out.append(op.BUILD)


def _encode(text: str, encoding: str) -> bytes:
    """Stands for _codecs.encode, through which the old protocols spell bytes."""
    return text.encode(encoding)


_SAVERS: dict[type, Any] = {
    str: Pickler._save_str, bytes: Pickler._save_bytes, bytearray: Pickler._save_bytearray, tuple: Pickler._save_tuple,
    list: Pickler._save_list, dict: Pickler._save_dict, set: Pickler._save_set, frozenset: Pickler._save_set,
}  # fmt: skip
