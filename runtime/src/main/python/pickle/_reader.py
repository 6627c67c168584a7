"""Running the stack machine that a pickle is a program for."""

from __future__ import annotations

import copyreg
import io
import struct

from . import _opcodes as op
from ._opcodes import HIGHEST_PROTOCOL, UnpicklingError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class _Machine:
    def __init__(self, unpickler: Unpickler) -> None:
        self.unpickler = unpickler
        self.memo = unpickler.memo
        self.source = unpickler._file
        self.stack: list[Any] = []
        self.marks: list[int] = []

    def read(self, count: int) -> Any:
        data = self.source.read(count)
        if not data and count and self.source is not self.unpickler._file:
            self.source = self.unpickler._file
            data = self.source.read(count)
        if len(data) < count:
            raise UnpicklingError("pickle data was truncated")
        return data

    def line(self) -> Any:
        first = self.read(1)
        data = first if first == b"\n" else first + self.source.readline()
        if not data.endswith(b"\n"):
            raise UnpicklingError("pickle data was truncated")
        return data[:-1]

    def number(self, size: int) -> int:
        return int.from_bytes(self.read(size), "little")

    def payload(self, size: int) -> Any:
        return self.read(self.number(size))

    def text(self, size: int) -> str:
        return str(self.payload(size), "utf-8", "surrogatepass")

    def old_text(self, data: bytes) -> Any:
        return (
            data
            if self.unpickler._encoding == "bytes"
            else data.decode(self.unpickler._encoding, self.unpickler._errors)
        )

    def take(self, count: int) -> list[Any]:
        start = len(self.stack) - count
        if start < (self.marks[-1] if self.marks else 0):
            raise UnpicklingError("unexpected MARK found" if self.marks else "unpickling stack underflow")
        items = self.stack[start:]
        del self.stack[start:]
        return items

    def take_marked(self) -> list[Any]:
        if not self.marks:
            raise UnpicklingError("could not find MARK")
        return self.take(len(self.stack) - self.marks.pop())

    def top(self) -> Any:
        return self.stack[-1] if self.stack else self.take(1)

    def pop(self) -> None:
        if self.marks[-1:] == [len(self.stack)]:
            self.marks.pop()
        else:
            self.take(1)

    def start_frame(self) -> None:
        self.source = io.BytesIO(self.payload(8))

    def set_protocol(self) -> None:
        self.unpickler._protocol = self.number(1)
        if self.unpickler._protocol > HIGHEST_PROTOCOL:
            raise ValueError(f"unsupported pickle protocol: {self.unpickler._protocol}")

    def recall(self, index: int) -> Any:
        if index not in self.memo:
            raise UnpicklingError(f"Memo value not found at index {index}")
        return self.memo[index]

    def remember(self, index: int) -> None:
        self.memo[index] = self.top()

    def named_class(self) -> Any:
        return self.unpickler.find_class(self.line().decode(), self.line().decode())

    def extension(self, size: int) -> Any:
        code = self.number(size)
        if code not in copyreg._inverted_registry:  # type: ignore[attr-defined]
            raise ValueError(f"unregistered extension code {code}")
        return self.unpickler.find_class(*copyreg._inverted_registry[code])  # type: ignore[attr-defined]

    def add(self, items: list[Any], one_at_a_time: str, all_at_once: str) -> None:
        target = self.top()
        if hasattr(target, all_at_once):
            getattr(target, all_at_once)(items)
        else:
            for item in items:
                getattr(target, one_at_a_time)(item)

    def store(self, items: list[Any]) -> None:
        target = self.top()
        for at in range(0, len(items), 2):
            target[items[at]] = items[at + 1]

    def build(self) -> None:
        (state,) = self.take(1)
        copyreg._restore_state(self.top(), state)  # type: ignore[attr-defined]

    def run(self) -> Any:
        opcode = self.source.read(1)
        if not opcode:
            raise EOFError("Ran out of input")
        while opcode[0] != op.STOP:
            if opcode[0] in _VALUES:
                self.stack.append(_VALUES[opcode[0]](self))
            elif opcode[0] in _EFFECTS:
                _EFFECTS[opcode[0]](self)
            else:
                raise UnpicklingError(f"invalid load key, {repr(opcode)[1:]}.")
            opcode = self.read(1)
        return self.take(1)[0]


def _text_int(text: bytes) -> int:
    return text == b"01" if text in (b"00", b"01") else int(text.removesuffix(b"L"))


def _unescaped(text: bytes, encoding: str) -> str:
    import codecs

    return codecs.decode(text, encoding)


def _unquoted(text: bytes) -> bytes:
    if len(text) < 2 or text[0] != text[-1] or text[0] not in b"\"'":
        raise UnpicklingError("the STRING opcode argument must be quoted")
    return _unescaped(text[1:-1], "unicode-escape").encode("latin-1")


def _call(function: Any, args: Any) -> Any:
    return function(*args)


def _new(cls: Any, args: Any, kwargs: Any = None) -> Any:
    return cls.__new__(cls, *args, **(kwargs or {}))


def _instance(cls: Any, *args: Any) -> Any:
    return cls(*args) if args or not isinstance(cls, type) or hasattr(cls, "__getinitargs__") else cls.__new__(cls)  # type: ignore[call-overload]


def _paired(items: list[Any]) -> dict[Any, Any]:
    return dict(zip(items[::2], items[1::2], strict=True))


# The instructions that push a value.
_VALUES: dict[int, Callable[[_Machine], Any]] = {
    op.NONE: lambda m: None,
    op.NEWTRUE: lambda m: True,
    op.NEWFALSE: lambda m: False,
    op.INT: lambda m: _text_int(m.line()),
    op.LONG: lambda m: _text_int(m.line()),
    op.BININT1: lambda m: m.number(1),
    op.BININT2: lambda m: m.number(2),
    op.BININT: lambda m: int.from_bytes(m.read(4), "little", signed=True),
    op.LONG1: lambda m: int.from_bytes(m.payload(1), "little", signed=True),
    op.LONG4: lambda m: int.from_bytes(m.payload(4), "little", signed=True),
    op.FLOAT: lambda m: float(m.line()),
    op.BINFLOAT: lambda m: struct.unpack(">d", m.read(8))[0],
    op.STRING: lambda m: m.old_text(_unquoted(m.line())),
    op.SHORT_BINSTRING: lambda m: m.old_text(m.payload(1)),
    op.BINSTRING: lambda m: m.old_text(m.payload(4)),
    op.UNICODE: lambda m: _unescaped(m.line(), "raw-unicode-escape"),
    op.SHORT_BINUNICODE: lambda m: m.text(1),
    op.BINUNICODE: lambda m: m.text(4),
    op.BINUNICODE8: lambda m: m.text(8),
    op.SHORT_BINBYTES: lambda m: m.payload(1),
    op.BINBYTES: lambda m: m.payload(4),
    op.BINBYTES8: lambda m: m.payload(8),
    op.BYTEARRAY8: lambda m: bytearray(m.payload(8)),
    op.EMPTY_TUPLE: lambda m: (),
    op.EMPTY_LIST: lambda m: [],
    op.EMPTY_DICT: lambda m: {},
    op.EMPTY_SET: lambda m: set(),
    op.TUPLE1: lambda m: tuple(m.take(1)),
    op.TUPLE2: lambda m: tuple(m.take(2)),
    op.TUPLE3: lambda m: tuple(m.take(3)),
    op.TUPLE: lambda m: tuple(m.take_marked()),
    op.LIST: _Machine.take_marked,
    op.DICT: lambda m: _paired(m.take_marked()),
    op.FROZENSET: lambda m: frozenset(m.take_marked()),
    op.DUP: _Machine.top,
    op.GET: lambda m: m.recall(int(m.line())),
    op.BINGET: lambda m: m.recall(m.number(1)),
    op.LONG_BINGET: lambda m: m.recall(m.number(4)),
    op.GLOBAL: _Machine.named_class,
    op.STACK_GLOBAL: lambda m: m.unpickler.find_class(*m.take(2)),
    op.EXT1: lambda m: m.extension(1),
    op.EXT2: lambda m: m.extension(2),
    op.EXT4: lambda m: m.extension(4),
    op.REDUCE: lambda m: _call(*m.take(2)),
    op.NEWOBJ: lambda m: _new(*m.take(2)),
    op.NEWOBJ_EX: lambda m: _new(*m.take(3)),
    op.INST: lambda m: _instance(m.named_class(), *m.take_marked()),
    op.OBJ: lambda m: _instance(*m.take_marked()),
    op.PERSID: lambda m: m.unpickler.persistent_load(m.line().decode("ascii")),
    op.BINPERSID: lambda m: m.unpickler.persistent_load(*m.take(1)),
}

_EFFECTS: dict[int, Callable[[_Machine], Any]] = {
    op.PROTO: _Machine.set_protocol,
    op.FRAME: _Machine.start_frame,
    op.MARK: lambda m: m.marks.append(len(m.stack)),
    op.POP: _Machine.pop,
    op.POP_MARK: _Machine.take_marked,
    op.PUT: lambda m: m.remember(int(m.line())),
    op.BINPUT: lambda m: m.remember(m.number(1)),
    op.LONG_BINPUT: lambda m: m.remember(m.number(4)),
    op.MEMOIZE: lambda m: m.remember(len(m.memo)),
    op.APPEND: lambda m: m.add(m.take(1), "append", ""),
    op.APPENDS: lambda m: m.add(m.take_marked(), "append", "extend"),
    op.ADDITEMS: lambda m: m.add(m.take_marked(), "add", "update"),
    op.SETITEM: lambda m: m.store(m.take(2)),
    op.SETITEMS: lambda m: m.store(m.take_marked()),
    op.BUILD: _Machine.build,
}


def _new_name(old: str, table: dict[str, str]) -> str:
    return next((new for new in table if table[new] == old), old)


class Unpickler:
    __module__ = "_pickle"

    def __init__(
        self, file: Any, *, fix_imports: bool = True, encoding: str = "ASCII", errors: str = "strict", buffers: Any = ()
    ) -> None:
        if not (hasattr(file, "read") and hasattr(file, "readline")):
            raise TypeError("file must have 'read' and 'readline' attributes")
        self._file, self._fix_imports, self._encoding, self._errors = file, fix_imports, encoding, errors
        self._protocol = 0
        self.memo: dict[int, Any] = {}

    def load(self) -> Any:
        self._protocol = 0
        return _Machine(self).run()

    def persistent_load(self, pid: Any, /) -> Any:
        raise UnpicklingError(
            "A load persistent id instruction was encountered, but no persistent_load function was specified."
        )

    def find_class(self, module: str, name: str, /) -> Any:
        """Only the modules that were compiled into the program can be found."""
        if (module, name) == ("_codecs", "encode"):
            return str.encode
        if self._protocol < 3 and self._fix_imports:
            module = _new_name(module, op.OLD_MODULES)
            name = _new_name(name, op.OLD_BUILTINS) if module == "builtins" else name
        home = found = __import__(module, fromlist=["__name__"])
        for part in name.split("."):
            if not hasattr(found, part):
                raise AttributeError(f"Can't get attribute {name!r} on {home!r}")
            found = getattr(found, part)
        return found
