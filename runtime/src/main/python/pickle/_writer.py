"""Turning objects into pickles: frames, the memo, and the built-in types that most data consists of."""

from __future__ import annotations

from _native_pickle import append_double, append_number, append_short_text

from . import _reductions
from ._opcodes import (
    APPEND, APPENDS, BATCH, BINFLOAT, BINGET, BININT, BININT1, BININT2, BINPUT, BINUNICODE, BINUNICODE8, BUILD,
    EMPTY_DICT, EMPTY_LIST, EMPTY_TUPLE, FRAME, GET, LONG_BINGET, LONG_BINPUT, MARK, MEMOIZE, NEWFALSE, NEWOBJ, NEWTRUE,
    NONE, PROTO, PUT, SETITEM, SETITEMS, SHORT_BINUNICODE, STOP, TUPLE, TUPLE1,
)  # fmt: skip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__specialise__ = True

_FRAME_TARGET = 65536
_SMALLEST_FRAME = 4
_FRAME_HEADER_SIZE = 9
_NO_ARGUMENTS = _reductions.of_any_type(())


class Memo:
    """Numbers the objects that have been saved. It keeps them alive, so that no others can get their ids."""

    def __init__(self) -> None:
        self.indices: dict[int, int] = {}
        self.objects: list[Any] = []

    def clear(self) -> None:
        self.indices.clear()
        self.objects.clear()

    def copy(self) -> dict[int, tuple[int, Any]]:
        return {id(obj): (index, obj) for index, obj in enumerate(self.objects)}


class Writer:
    """Collects bytes in `out`, and hands each full frame to `write` unless that is None."""

    def __init__(self, write: Any, protocol: int, fix_imports: bool, memo: Memo) -> None:
        self.write = write
        self.protocol = protocol
        self.fix_imports = fix_imports
        self.indices, self.remembered = memo.indices, memo.objects
        self.out = bytearray()
        self.frame_start = 0
        self.remembers = True
        self.identify: Any = None
        self.override: Any = None
        self.reducers: Any = None
        self.is_plain: dict[type, bool] = {}  # by class: whether `save_instance` will do

    def follow(self, pickler: Any) -> None:
        """Takes over what a Pickler, or its subclass, has set."""
        self.remembers = not pickler.fast
        self.identify = getattr(pickler, "persistent_id", None)
        self.override = getattr(pickler, "reducer_override", None)
        self.reducers = getattr(pickler, "dispatch_table", None)

    def dump(self, obj: Any) -> None:
        if self.protocol >= 2:
            self.numbered(PROTO, self.protocol, 1)
        self.start_frame()
        self.save(_reductions.of_any_type(obj))
        self.out.append(STOP)
        self.end_frame()
        self.flush()

    # Bytes

    def start_frame(self) -> None:
        if self.protocol >= 4:
            self.numbered(FRAME, 0, 8)
        self.frame_start = len(self.out)

    def end_frame(self) -> None:
        out, start = self.out, self.frame_start
        size = len(out) - start
        if self.protocol >= 4 and size < _SMALLEST_FRAME:
            del out[start - _FRAME_HEADER_SIZE : start]
        elif self.protocol >= 4:
            for place in range(4):
                out[start - 8 + place] = size >> 8 * place & 0xFF

    def next_frame(self) -> None:
        self.end_frame()
        self.flush()
        self.start_frame()

    def flush(self) -> None:
        if self.write is not None:
            self.write(bytes(self.out))
            self.out.clear()

    def numbered(self, opcode: int, number: int, size: int) -> None:
        append_number(self.out, opcode, number, size)

    def payload(self, data: Any, short: int, medium: int, long: int) -> None:
        """Data after its length, in one, four or eight bytes; 0 is no opcode. A large one goes between frames."""
        size = len(data)
        if size >= _FRAME_TARGET:
            self.end_frame()
        width = 1 if short and size < 256 else 4 if medium and size < 2**32 else 8
        self.numbered(short if width == 1 else medium if width == 4 else long, size, width)
        self.out.extend(data)
        if size >= _FRAME_TARGET:
            self.flush()
            self.start_frame()

    # The memo

    def indexed(self, index: int, text: int, short: int, long: int) -> None:
        if self.protocol == 0:
            _reductions.save_line(self, text, index)
        else:
            self.numbered(short if index < 256 else long, index, 1 if index < 256 else 4)

    def remember(self, obj: Any) -> None:
        if not self.remembers:
            return
        index = self.indices[id(obj)] = len(self.remembered)
        self.remembered.append(obj)
        if self.protocol >= 4:
            self.out.append(MEMOIZE)
        else:
            self.indexed(index, PUT, BINPUT, LONG_BINPUT)

    def recall(self, obj: Any) -> bool:
        """Refers to the object, if it has been saved before."""
        index = self.indices.get(id(obj), -1)
        if index >= 0:
            self.indexed(index, GET, BINGET, LONG_BINGET)
        return index >= 0

    # Objects

    def save(self, obj: Any) -> None:
        out = self.out
        if len(out) - self.frame_start >= _FRAME_TARGET:
            self.next_frame()
        if self.identify is not None and _reductions.save_identity(self, obj):
            return
        if obj is None:
            out.append(NONE)
        elif self.protocol < 2:
            _reductions.save_in_old_protocol(self, obj)
        elif type(obj) is int:
            if -0x8000_0000 <= obj <= 0x7FFF_FFFF:
                self.save_int(int(obj))
            else:
                _reductions.save_large_int(self, obj)
        elif type(obj) is float:
            append_double(out, BINFLOAT, obj)
        elif type(obj) is bool:
            out.append(NEWTRUE if obj else NEWFALSE)
        elif self.recall(obj):
            pass
        elif type(obj) is str:
            self.save_str(obj)
        elif type(obj) is dict:
            self.save_dict(obj)
        elif type(obj) is list:
            self.save_list(obj)
        elif type(obj) is tuple:
            self.save_tuple(obj)
        elif self.is_plain.get(type(obj)):
            self.save_instance(obj)
        else:
            _reductions.save_other(self, obj)

    def save_int(self, number: int) -> None:
        """One of up to 32 bits."""
        if 0 <= number < 256:
            self.numbered(BININT1, number, 1)
        elif 0 <= number < 65536:
            self.numbered(BININT2, number, 2)
        else:
            self.numbered(BININT, number, 4)

    def save_str(self, text: str) -> None:
        short = SHORT_BINUNICODE if self.protocol >= 4 else 0
        if not (short and append_short_text(self.out, short, text)):
            self.payload(text.encode("utf-8", "surrogatepass"), short, BINUNICODE, BINUNICODE8)
        self.remember(text)

    def save_instance(self, obj: Any) -> None:
        state = obj.__getstate__()
        self.save(type(obj))
        self.save(_NO_ARGUMENTS)
        self.out.append(NEWOBJ)
        self.remember(obj)
        if state is not None:
            self.save(state)
            self.out.append(BUILD)

    def save_tuple(self, items: tuple[Any, ...]) -> None:
        count = len(items)
        is_marked = count > 3 or self.protocol < 2
        if count == 0:
            self.out.append(EMPTY_TUPLE)
            return
        if is_marked:
            self.out.append(MARK)
        for item in items:
            self.save(item)
        if id(items) in self.indices:
            _reductions.drop_items_of_cycle(self, items, is_marked)
        else:
            self.out.append(TUPLE if is_marked else TUPLE1 + count - 1)
            self.remember(items)

    def save_list(self, items: list[Any]) -> None:
        out = self.out
        out.append(EMPTY_LIST)
        self.remember(items)
        is_lone, room = len(items) == 1, 0
        for item in items:
            if room == 0 and not is_lone:
                out.append(MARK)
                room = BATCH
            self.save(item)
            room -= 1
            if room <= 0:
                out.append(APPEND if is_lone else APPENDS)
        if room > 0:
            out.append(APPENDS)

    def save_dict(self, entries: dict[Any, Any]) -> None:
        out = self.out
        out.append(EMPTY_DICT)
        self.remember(entries)
        count, room = len(entries), BATCH
        if count > 1:
            out.append(MARK)
        for key, value in entries.items():
            self.save(key)
            self.save(value)
            room -= 1
            if room == 0:
                out.append(SETITEMS)
                out.append(MARK)
                room = BATCH
        if count > 0:
            out.append(SETITEM if count == 1 else SETITEMS)
