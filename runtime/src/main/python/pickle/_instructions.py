"""Unpickling all that `_reader` leaves: files, instances, globals, the rarer built-in types, and the old protocols."""

from __future__ import annotations

import copyreg

from . import _opcodes as op
from ._opcodes import UnpicklingError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ._reader import Reader


def _peek(file: Any, count: int) -> Any:
    try:
        return file.peek(count) if hasattr(file, "peek") else b""
    except NotImplementedError:
        return b""


def fetch(reader: Reader, count: int) -> bool:
    """Has the reader's data hold this many bytes more, if the file has them."""
    file = reader.file
    if file is None:
        return False
    reader.settle()
    data = reader.data[reader.at :]
    ahead = b"" if data else _peek(file, count)
    reader.is_peeking = len(ahead) >= count
    reader.data = bytes(ahead) if reader.is_peeking else data + file.read(count - len(data))
    reader.at = 0
    return len(reader.data) >= count


def insist(reader: Reader, count: int) -> None:
    if not fetch(reader, count):
        raise UnpicklingError("pickle data was truncated")


def insist_on_opcode(reader: Reader) -> None:
    if not fetch(reader, 1):
        raise EOFError("Ran out of input")


def underflow(reader: Reader) -> None:
    raise UnpicklingError("unexpected MARK found" if len(reader.marks) > 1 else "unpickling stack underflow")


def _line(reader: Reader) -> bytes:
    if reader.data.find(b"\n", reader.at) < 0 and reader.file is not None:
        reader.settle()
        reader.data, reader.at = reader.data[reader.at :] + reader.file.readline(), 0
    end = reader.data.find(b"\n", reader.at)
    return reader.read((len(reader.data) if end < 0 else end) + 1 - reader.at)[:-1]


def _size(reader: Reader, width: int) -> int:
    return int.from_bytes(reader.read(width), "little")


def _payload(reader: Reader, width: int) -> bytes:
    return reader.read(_size(reader, width))


def _old_text(reader: Reader, data: bytes) -> Any:
    return data if reader.encoding == "bytes" else data.decode(reader.encoding, reader.errors)


def _text_int(text: bytes) -> int:
    return text == b"01" if text in (b"00", b"01") else int(text.removesuffix(b"L"))


def _unescaped(text: bytes, encoding: str) -> str:
    import codecs

    return codecs.decode(text, encoding)


def _unquoted(text: bytes) -> bytes:
    if len(text) < 2 or text[0] != text[-1] or text[0] not in b"\"'":
        raise UnpicklingError("the STRING opcode argument must be quoted")
    return _unescaped(text[1:-1], "unicode-escape").encode("latin-1")


def _new_name(old: str, table: dict[str, str]) -> str:
    return next((new for new in table if table[new] == old), old)


def find_global(reader: Reader, module: str, name: str) -> Any:
    """Only the modules that were compiled into the program can be found."""
    if (module, name) == ("_codecs", "encode"):
        return str.encode
    if reader.protocol < 3 and reader.fix_imports:
        module = _new_name(module, op.OLD_MODULES)
        name = _new_name(name, op.OLD_BUILTINS) if module == "builtins" else name
    home = found = __import__(module, fromlist=["__name__"])
    for part in name.split(".") if reader.protocol >= 4 else [name]:
        if not hasattr(found, part):
            raise AttributeError(f"Can't get attribute {name!r} on {home!r}")
        found = getattr(found, part)
    return found


def _global(reader: Reader, module: str, name: str) -> Any:
    if not (isinstance(module, str) and isinstance(name, str)):
        raise UnpicklingError("STACK_GLOBAL requires str")
    return find_global(reader, module, name) if reader.unpickler is None else reader.unpickler.find_class(module, name)


def _named_global(reader: Reader) -> Any:
    return _global(reader, _line(reader).decode(), _line(reader).decode())


def _extension(reader: Reader, width: int) -> Any:
    code = reader.number(width)
    if not 0 < code < 2**31:
        raise UnpicklingError("EXT specifies code <= 0")
    if code not in copyreg._inverted_registry:  # type: ignore[attr-defined]
        raise ValueError(f"unregistered extension code {code}")
    return _global(reader, *copyreg._inverted_registry[code])  # type: ignore[attr-defined]


def _persistent(reader: Reader, identity: Any) -> Any:
    return reader.refuse_identity() if reader.unpickler is None else reader.unpickler.persistent_load(identity)


def _reduce(reader: Reader) -> Any:
    function, args = reader.take(2)
    return function(*args)


def check_new(cls: Any, args: Any) -> None:
    if not isinstance(cls, type):
        raise UnpicklingError(f"NEWOBJ class argument must be a type, not {type(cls).__name__}")
    if not isinstance(args, tuple):
        raise UnpicklingError(f"NEWOBJ args argument must be a tuple, not {type(args).__name__}")


def _new_with_keywords(reader: Reader) -> Any:
    cls, args, kwargs = reader.take(3)
    return cls.__new__(cls, *args, **kwargs)


def _instance(cls: Any = None, *args: Any) -> Any:
    if cls is None:
        raise UnpicklingError("unpickling stack underflow")
    is_called = args or not isinstance(cls, type) or hasattr(cls, "__getinitargs__")
    return cls(*args) if is_called else cls.__new__(cls)


def _paired(items: list[Any]) -> dict[Any, Any]:
    if len(items) % 2:
        raise UnpicklingError("odd number of items for DICT")
    return dict(zip(items[::2], items[1::2]))


def add_all(target: Any, items: list[Any], one_at_a_time: str, all_at_once: str) -> None:
    if hasattr(target, all_at_once):
        getattr(target, all_at_once)(items)
    else:
        for item in items:
            getattr(target, one_at_a_time)(item)


def _add_to_set(reader: Reader) -> None:
    items = reader.take_marked()
    add_all(reader.top(), items, "add", "update")


def _pop(reader: Reader) -> None:
    if len(reader.marks) > 1 and reader.marks[-1] == len(reader.stack):
        reader.marks.pop()
    else:
        reader.take(1)


def _put(reader: Reader) -> None:
    index = int(_line(reader))
    if index < 0:
        raise ValueError("negative PUT argument")
    reader.remember(index)


# The instructions that push a value.
_VALUES: dict[int, Callable[[Reader], Any]] = {
    op.INT: lambda r: _text_int(_line(r)),
    op.LONG: lambda r: _text_int(_line(r)),
    op.LONG1: lambda r: int.from_bytes(r.read(r.byte()), "little", signed=True),
    op.LONG4: lambda r: int.from_bytes(_payload(r, 4), "little", signed=True),
    op.FLOAT: lambda r: float(_line(r)),
    op.STRING: lambda r: _old_text(r, _unquoted(_line(r))),
    op.SHORT_BINSTRING: lambda r: _old_text(r, _payload(r, 1)),
    op.BINSTRING: lambda r: _old_text(r, _payload(r, 4)),
    op.UNICODE: lambda r: _unescaped(_line(r), "raw-unicode-escape"),
    op.BINUNICODE: lambda r: r.text(r.number(4)),
    op.BINUNICODE8: lambda r: r.text(_size(r, 8)),
    op.SHORT_BINBYTES: lambda r: r.read(r.byte()),
    op.BINBYTES: lambda r: _payload(r, 4),
    op.BINBYTES8: lambda r: _payload(r, 8),
    op.BYTEARRAY8: lambda r: bytearray(_payload(r, 8)),
    op.EMPTY_SET: lambda r: set(),
    op.LIST: lambda r: r.take_marked(),
    op.DICT: lambda r: _paired(r.take_marked()),
    op.FROZENSET: lambda r: frozenset(r.take_marked()),
    op.DUP: lambda r: r.top(),
    op.GET: lambda r: r.recall(int(_line(r))),
    op.GLOBAL: _named_global,
    op.STACK_GLOBAL: lambda r: _global(r, *r.take(2)),
    op.EXT1: lambda r: _extension(r, 1),
    op.EXT2: lambda r: _extension(r, 2),
    op.EXT4: lambda r: _extension(r, 4),
    op.REDUCE: _reduce,
    op.NEWOBJ_EX: _new_with_keywords,
    op.INST: lambda r: _instance(_named_global(r), *r.take_marked()),
    op.OBJ: lambda r: _instance(*r.take_marked()),
    op.PERSID: lambda r: _persistent(r, _line(r).decode("ascii")),
    op.BINPERSID: lambda r: _persistent(r, *r.take(1)),
}

_EFFECTS: dict[int, Callable[[Reader], Any]] = {
    op.POP: _pop,
    op.POP_MARK: lambda r: r.take_marked(),
    op.PUT: _put,
    op.APPEND: lambda r: r.extend(r.take(1)),
    op.ADDITEMS: _add_to_set,
    op.SETITEM: lambda r: r.store(2),
}


def run(reader: Reader, opcode: int) -> None:
    if opcode in _VALUES:
        reader.stack.append(_VALUES[opcode](reader))
    elif opcode in _EFFECTS:
        _EFFECTS[opcode](reader)
    else:
        raise UnpicklingError(f"invalid load key, {repr(bytes([opcode]))[1:]}.")
