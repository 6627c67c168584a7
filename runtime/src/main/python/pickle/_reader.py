"""The stack machine that a pickle is a program for, with the instructions that most data consists of."""

from __future__ import annotations

import copyreg

from _native_pickle import ascii_at, double_at

from . import _instructions
from ._opcodes import (
    APPENDS, BINFLOAT, BINGET, BININT, BININT1, BININT2, BINPUT, BUILD, EMPTY_DICT, EMPTY_LIST, EMPTY_TUPLE, FRAME,
    HIGHEST_PROTOCOL, LONG_BINGET, LONG_BINPUT, MARK, MEMOIZE, NEWFALSE, NEWOBJ, NEWTRUE, NONE, PROTO, SETITEMS,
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
        self.stack: list[Any] = [_ABSENT]
        self.marks = [1]  # the heights of the stack below which nothing may be taken

    # Bytes

    def settle(self) -> None:
        """Takes from the file what has been used of a peek."""
        if self.is_peeking:
            self.file.read(self.at)
            self.data, self.at, self.is_peeking = b"", 0, False

    def need(self, count: int) -> None:
        if count > len(self.data) - self.at:
            _instructions.insist(self, count)

    def advance(self, count: int) -> int:
        """Passes over some bytes, and gives their position in `data`."""
        self.need(count)
        start = self.at
        self.at = start + count
        return start

    def byte(self) -> int:
        start = self.advance(1)
        return self.data[start]

    def opcode(self) -> int:
        if self.at >= len(self.data):
            _instructions.insist_on_opcode(self)
        self.at += 1
        return self.data[self.at - 1]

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
        start = self.advance(size)
        text = ascii_at(self.data, start, size)
        return self.data[start : start + size].decode("utf-8", "surrogatepass") if text is None else text

    # The stack and the memo

    def require(self, count: int) -> None:
        if len(self.stack) - count < self.marks[-1]:
            _instructions.underflow(self)

    def top(self) -> Any:
        self.require(1)
        return self.stack[-1]

    def take(self, count: int) -> list[Any]:
        self.require(count)
        start = len(self.stack) - count
        items = self.stack[start:]
        self.drop(count)
        return items

    def drop(self, count: int) -> None:
        stack = self.stack
        for _ in range(count):
            stack.pop()

    def count_marked(self) -> int:
        """Removes the last mark, and tells how many items are above it."""
        if len(self.marks) == 1:
            raise UnpicklingError("could not find MARK")
        return len(self.stack) - self.marks.pop()

    def take_marked(self) -> list[Any]:
        return self.take(self.count_marked())

    def take_tuple(self, count: int) -> tuple[Any, ...]:
        if count != 2:
            return tuple(self.take(count))
        self.require(2)
        second = self.stack.pop()
        return self.stack.pop(), second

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

    def store(self, count: int) -> None:
        """Sets the keys and values on top of the stack in what lies under them."""
        self.require(count + 1)
        if count % 2:
            raise UnpicklingError("odd number of items for SETITEMS")
        stack = self.stack
        start = len(stack) - count
        target = stack[start - 1]
        for at in range(start, start + count, 2):
            target[stack[at]] = stack[at + 1]
        self.drop(count)

    def make_instance(self) -> Any:
        self.require(2)
        args, cls = self.stack.pop(), self.stack.pop()
        if type(args) is not tuple or not isinstance(cls, type):
            _instructions.check_new(cls, args)
        return cls.__new__(cls, *args) if args else cls.__new__(cls)

    def build(self) -> None:
        self.require(2)
        state = self.stack.pop()
        copyreg._restore_state(self.stack[-1], state)  # type: ignore[attr-defined]

    def refuse_identity(self) -> None:
        raise UnpicklingError(
            "A load persistent id instruction was encountered, but no persistent_load function was specified."
        )

    # Running

    def load(self) -> Any:
        self.protocol = 0
        stack = self.stack
        self.drop(len(stack) - 1)
        while len(self.marks) > 1:
            self.marks.pop()
        while (opcode := self.opcode()) != STOP:
            if opcode == MEMOIZE:
                self.memo.append(self.top())
            elif opcode == BINGET or opcode == LONG_BINGET:
                stack.append(self.recall(self.byte() if opcode == BINGET else self.number(4)))
            elif opcode == SHORT_BINUNICODE:
                stack.append(self.text(self.byte()))
            elif opcode == MARK:
                self.marks.append(len(stack))
            elif opcode == BININT1 or opcode == BININT2:
                stack.append(self.byte() if opcode == BININT1 else self.number(2))
            elif opcode == BININT:
                stack.append((self.number(4) ^ 0x8000_0000) - 0x8000_0000)
            elif opcode == BINFLOAT:
                start = self.advance(8)
                stack.append(double_at(self.data, start))
            elif opcode == NONE:
                stack.append(None)
            elif opcode == NEWTRUE or opcode == NEWFALSE:
                stack.append(opcode == NEWTRUE)
            else:
                self.run(opcode)
        self.settle()
        return self.top()

    def run(self, opcode: int) -> None:
        """Carries out an instruction that is not for a single value."""
        stack = self.stack
        if opcode == EMPTY_DICT:
            stack.append({})
        elif opcode == SETITEMS:
            self.store(self.count_marked())
        elif opcode == EMPTY_LIST:
            stack.append([])
        elif opcode == APPENDS:
            self.extend(self.take_marked())
        elif TUPLE1 <= opcode <= TUPLE3 or opcode == TUPLE:
            stack.append(self.take_tuple(self.count_marked() if opcode == TUPLE else opcode - TUPLE1 + 1))
        elif opcode == EMPTY_TUPLE:
            stack.append(())
        elif opcode == NEWOBJ:
            stack.append(self.make_instance())
        elif opcode == BUILD:
            self.build()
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
