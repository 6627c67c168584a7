"""Saving objects as bytes, in CPython's format.

`_writer` and `_reader` are specialised, and have what most pickles consist of. The rest is kept out of them, in
`_reductions` and `_instructions`, to spare compile time.
"""

from __future__ import annotations

from ._instructions import find_global
from ._opcodes import DEFAULT_PROTOCOL, HIGHEST_PROTOCOL, PickleError, PicklingError, UnpicklingError
from ._reader import Reader
from ._writer import Memo, Writer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__specialise__ = True
__all__ = [
    "PickleError", "PicklingError", "UnpicklingError", "Pickler", "Unpickler", "dump", "dumps", "load", "loads",
    "DEFAULT_PROTOCOL", "HIGHEST_PROTOCOL",
]  # fmt: skip


def _checked_protocol(protocol: Any, buffer_callback: Any) -> int:
    number = DEFAULT_PROTOCOL if protocol is None else range(protocol).stop
    if number > HIGHEST_PROTOCOL:
        raise ValueError(f"pickle protocol must be <= {HIGHEST_PROTOCOL}")
    if buffer_callback is not None and 0 <= number < 5:
        raise ValueError("buffer_callback needs protocol >= 5")
    return HIGHEST_PROTOCOL if number < 0 else number


class Pickler:
    __module__ = "_pickle"

    def __init__(self, file: Any, protocol: int | None = None, fix_imports: bool = True, buffer_callback: Any = None):
        self.__protocol = _checked_protocol(protocol, buffer_callback)
        if not hasattr(file, "write"):
            raise TypeError("file must have a 'write' attribute")
        self.__write = file.write
        self.__fix_imports = fix_imports
        self.memo = Memo()
        self.fast = False

    def clear_memo(self) -> None:
        self.memo.clear()

    def dump(self, obj: Any, /) -> None:
        writer = Writer(self.__write, self.__protocol, bool(self.__fix_imports), self.memo)
        writer.follow(self)
        writer.dump(obj)


class Unpickler:
    __module__ = "_pickle"

    def __init__(
        self, file: Any, *, fix_imports: bool = True, encoding: str = "ASCII", errors: str = "strict", buffers: Any = ()
    ) -> None:
        if not (hasattr(file, "read") and hasattr(file, "readline")):
            raise TypeError("file must have 'read' and 'readline' attributes")
        self.__reader = Reader(b"", file, self, fix_imports, encoding, errors)

    def load(self) -> Any:
        return self.__reader.load()

    def persistent_load(self, pid: Any, /) -> Any:
        return self.__reader.refuse_identity()

    def find_class(self, module: str, name: str, /) -> Any:
        return find_global(self.__reader, module, name)


def dump(
    obj: Any, file: Any, protocol: int | None = None, *, fix_imports: bool = True, buffer_callback: Any = None
) -> None:
    Pickler(file, protocol, fix_imports, buffer_callback).dump(obj)


def dumps(obj: Any, protocol: int | None = None, *, fix_imports: bool = True, buffer_callback: Any = None) -> bytes:
    writer = Writer(None, _checked_protocol(protocol, buffer_callback), bool(fix_imports), Memo())
    writer.dump(obj)
    return bytes(writer.out)


def load(
    file: Any, *, fix_imports: bool = True, encoding: str = "ASCII", errors: str = "strict", buffers: Any = ()
) -> Any:
    return Unpickler(file, fix_imports=fix_imports, encoding=encoding, errors=errors).load()


def loads(
    data: Any, /, *, fix_imports: bool = True, encoding: str = "ASCII", errors: str = "strict", buffers: Any = ()
) -> Any:
    if type(data) is not bytes and not hasattr(data, "__buffer__"):
        raise TypeError(f"a bytes-like object is required, not {type(data).__name__!r}")
    return Reader(bytes(data), None, None, fix_imports, encoding, errors).load()
