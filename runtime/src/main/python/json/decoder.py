"""Reading JSON. The parser itself is in C."""

from __future__ import annotations

from _native_json import parse_string, parse_value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["JSONDecoder", "JSONDecodeError"]


class JSONDecodeError(ValueError):
    def __init__(self, msg: str, doc: str, pos: int) -> None:
        self.msg = msg
        self.doc = doc
        self.pos = pos
        self.lineno = doc.count("\n", 0, pos) + 1
        self.colno = pos - doc.rfind("\n", 0, pos)
        super().__init__(f"{msg}: line {self.lineno} column {self.colno} (char {pos})")

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.msg, self.doc, self.pos)


def scanstring(s: str, end: int, strict: bool = True) -> tuple[str, int]:
    """The string whose opening quote is just before `end`, and the position after its closing one."""
    return parse_string(s, end, strict, JSONDecodeError)


def _after_space(text: str, position: int) -> int:
    while position < len(text) and text[position] in " \t\n\r":
        position += 1
    return position


class JSONDecoder:
    def __init__(
        self, *, object_hook: Any = None, parse_float: Any = None, parse_int: Any = None, parse_constant: Any = None,
        strict: bool = True, object_pairs_hook: Any = None,
    ) -> None:  # fmt: skip
        self.object_hook = object_hook
        self.object_pairs_hook = object_pairs_hook
        self.parse_float = parse_float or float
        self.parse_int = parse_int or int
        self.parse_constant = parse_constant or float
        self.strict = strict

    def decode(self, s: str) -> Any:
        value, end = self.raw_decode(s, idx=_after_space(s, 0))
        end = _after_space(s, end)
        if end < len(s):
            raise JSONDecodeError("Extra data", s, end)
        return value

    def raw_decode(self, s: str, idx: int = 0) -> tuple[Any, int]:
        """The value that starts at `idx`, and the position after it."""
        hooks = self.object_hook, self.object_pairs_hook, self.parse_float, self.parse_int, self.parse_constant
        return parse_value(s, idx, self.strict, JSONDecodeError, hooks)
