"""The stack machine that a pickle is a program for, with the instructions that most data consists of."""

from __future__ import annotations

from _native_struct import double_at

from . import _instructions
from ._opcodes import (
    APPENDS, BINFLOAT, BINGET, BININT, BININT1, BININT2, BINPUT, EMPTY_DICT, EMPTY_LIST, EMPTY_TUPLE, FRAME,
    HIGHEST_PROTOCOL, LONG_BINGET, LONG_BINPUT, MARK, MEMOIZE, NEWFALSE, NEWTRUE, NONE, PROTO, SETITEMS,
    SHORT_BINUNICODE, STOP, TUPLE, TUPLE1, TUPLE3, UnpicklingError,
)  # fmt: skip
from ._reductions import of_any_type

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__specialise__ = True

_ABSENT = of_any_type(object())


class Reader:
    """Reads `data` from `at` on, and then `file`, of which it must take no more than the pickle."""

    def __init__(self, data: bytes, file: Any, unpickler: Any, fix_imports: bool, encoding: str, errors: str) -> None:
        self.data = data
        self.at = 0
        self.file = of_any_type(file)
        self.is_peeking = False  # whether the file still has `data` to give
        self.unpickler = unpickler
        self.fix_imports, self.encoding, self.errors = fix_imports, encoding, errors
        self.protocol = 0
        self.memo = [_ABSENT]  # from index 1 on; this and the stack's first item keep their storage general
        self.stack = [_ABSENT]
        self.marks = [1]  # the heights of the stack below which nothing may be taken

    # Bytes

    def settle(self) -> None:
        """Takes from the file what has been used of a peek."""
        if self.is_peeking:
            self.file.read(self.at)
            self.data, self.at, self.is_peeking = b"", 0, False

    def need(self, count: int) -> None:
        if count > len(self.data) - self.at and not _instructions.fetch(self, count):
            raise UnpicklingError("pickle data was truncated")

    def advance(self, count: int) -> int:
        """Passes over some bytes, and gives their position in `data`."""
        self.need(count)
        start = self.at
        self.at = start + count
        return start

    def byte(self) -> int:
        start = self.advance(1)
        return self.data[start]

    def number(self, size: int) -> int:
        """Of up to four bytes."""
        start, number = self.advance(size), 0
        for at in range(start + size - 1, start - 1, -1):
            number = (number << 8 | self.data[at]) & 0xFFFF_FFFF
        return number

    def read(self, count: int) -> bytes:
        start = self.advance(count)
        return self.data[start : start + count]

    def text(self, size: int) -> str:
        data = self.read(size)
        return data.decode() if data.isascii() else data.decode("utf-8", "surrogatepass")

    # The stack and the memo

    def require(self, count: int) -> None:
        if len(self.stack) - count < self.marks[-1]:
            raise UnpicklingError("unexpected MARK found" if len(self.marks) > 1 else "unpickling stack underflow")

    def top(self) -> Any:
        self.require(1)
        return self.stack[-1]

    def take(self, count: int) -> list[Any]:
        self.require(count)
        start = len(self.stack) - count
        items = self.stack[start:]
        del self.stack[start:]
        return items

    def take_marked(self) -> list[Any]:
        if len(self.marks) == 1:
            raise UnpicklingError("could not find MARK")
        return self.take(len(self.stack) - self.marks.pop())

    def recall(self, index: int) -> Any:
        obj = self.memo[index + 1] if 0 <= index < len(self.memo) - 1 else _ABSENT
        if obj is _ABSENT:
            raise UnpicklingError(f"Memo value not found at index {index}")
        return obj

    def remember(self, index: int) -> None:
        while len(self.memo) <= index + 1:
            self.memo.append(_ABSENT)
        self.memo[index + 1] = self.top()

    def extend(self, items: list[Any]) -> None:
        target = self.top()
        if type(target) is list:
            target += items
        else:
            _instructions.add_all(target, items, "append", "extend")

    def store(self, items: list[Any]) -> None:
        target = self.top()
        if len(items) % 2:
            raise UnpicklingError("odd number of items for SETITEMS")
        for at in range(0, len(items), 2):
            target[items[at]] = items[at + 1]

    def refuse_identity(self) -> None:
        raise UnpicklingError(
            "A load persistent id instruction was encountered, but no persistent_load function was specified."
        )

    # Running

    def load(self) -> Any:
        if self.at == len(self.data) and not _instructions.fetch(self, 1):
            raise EOFError("Ran out of input")
        self.protocol = 0
        stack = self.stack = [_ABSENT]
        self.marks = [1]
        while (opcode := self.byte()) != STOP:
            value = self.run(opcode)
            if value is not _ABSENT:
                stack.append(value)
        self.settle()
        return self.top()

    def run(self, opcode: int) -> Any:
        """Carries out an instruction, and gives what it pushes."""
        if opcode == MEMOIZE:
            self.memo.append(self.top())
        elif opcode == BINGET or opcode == LONG_BINGET:
            return self.recall(self.number(1 if opcode == BINGET else 4))
        elif opcode == SHORT_BINUNICODE:
            return self.text(self.byte())
        elif opcode == MARK:
            self.marks.append(len(self.stack))
        elif opcode == BININT1 or opcode == BININT2:
            return self.number(1 if opcode == BININT1 else 2)
        elif opcode == BININT:
            return (self.number(4) ^ 0x8000_0000) - 0x8000_0000
        elif opcode == BINFLOAT:
            start = self.advance(8)
            return double_at(self.data, start)
        elif opcode == EMPTY_DICT:
            return {}
        elif opcode == SETITEMS:
            self.store(self.take_marked())
        elif opcode == EMPTY_LIST:
            return []
        elif opcode == APPENDS:
            self.extend(self.take_marked())
        elif opcode == NONE:
            return None
        elif opcode == NEWTRUE or opcode == NEWFALSE:
            return opcode == NEWTRUE
        elif TUPLE1 <= opcode <= TUPLE3 or opcode == TUPLE:
            return tuple(self.take_marked() if opcode == TUPLE else self.take(opcode - TUPLE1 + 1))
        elif opcode == EMPTY_TUPLE:
            return ()
        elif opcode == BINPUT or opcode == LONG_BINPUT:
            self.remember(self.number(1 if opcode == BINPUT else 4))
        elif opcode == FRAME:
            self.need(self.number(4) + (self.number(4) << 32))
        elif opcode == PROTO:
            self.protocol = self.byte()
            if self.protocol > HIGHEST_PROTOCOL:
                raise ValueError(f"unsupported pickle protocol: {self.protocol}")
        else:
            _instructions.run(self, opcode)
        return _ABSENT
