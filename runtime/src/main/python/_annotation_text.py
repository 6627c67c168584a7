"""Evaluates an annotation that was kept as text. There is no eval, so this reads the grammar of type expressions:

union   = postfix ("|" postfix)*
postfix = atom ("." NAME | "[" items "]" | "(" items ")")*
atom    = NAME | NUMBER | STRING | "..." | "-" postfix | "[" items "]" | "(" items ")"
items   = ("*" union | NAME "=" union | union), separated by commas
"""

from __future__ import annotations

import builtins
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_CONSTANTS = {"None": None, "True": True, "False": False, "...": ...}
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t", "\\": "\\", "'": "'", '"': '"'}
_HEX_ESCAPE_DIGITS = {"x": 2, "u": 4, "U": 8}


def _token_end(text: str, start: int) -> int:
    end = start + text.startswith(("b'", 'b"'), start)
    if text[end] in "'\"":
        quote = text[end]
        end += 1
        while end < len(text) and text[end] != quote:
            end += 2 if text[end] == "\\" else 1
        return end + 1
    while end < len(text) and (text[end].isalnum() or text[end] == "_" or (text[end] == "." and text[start].isdigit())):
        end += 1
    return max(end, start + (3 if text.startswith("...", start) else 1))


def _unescaped(text: str) -> str:
    plain, backslash, rest = text.partition("\\")
    if not backslash:
        return plain
    end = 1 + _HEX_ESCAPE_DIGITS.get(rest[0], 0)
    character = chr(int(rest[1:end], 16)) if end > 1 else _ESCAPES.get(rest[0], backslash + rest[0])
    return plain + character + _unescaped(rest[end:])


class _Reader:
    def __init__(self, text: str, scopes: list[Any]) -> None:
        self.text = text
        self.scopes = scopes
        self.tokens: list[str] = []  # in reverse, so that the next is the last
        start = 0
        while start < len(text):
            end = _token_end(text, start)
            if not text[start].isspace():
                self.tokens.insert(0, text[start:end])
            start = end

    def refusal(self) -> SyntaxError:
        return SyntaxError(f"Forward reference must be an expression -- got {self.text!r}")

    def take(self) -> str:
        if not self.tokens:
            raise self.refusal()
        return self.tokens.pop()

    def skip(self, token: str) -> bool:
        return self.tokens[-1:] == [token] and bool(self.take())

    def union(self) -> Any:
        value = self.postfix()
        while self.skip("|"):
            value = value | self.postfix()
        return value

    def postfix(self) -> Any:
        value = self.atom()
        while True:
            if self.skip("."):
                value = getattr(value, self.take())
            elif self.skip("["):
                value = value[self.item_or_tuple("]")]
            elif self.skip("("):
                keywords: dict[str, Any] = {}
                arguments = self.items(")", keywords)[0]
                value = value(*arguments, **keywords)
            else:
                return value

    def atom(self) -> Any:
        token = self.take()
        if token in _CONSTANTS:
            return _CONSTANTS[token]
        if token.isidentifier():
            return self.look_up(token)
        if token[0].isdigit():
            return float(token) if "." in token else int(token, 0)
        if token[-1] in "'\"":
            return _unescaped(token[2:-1]).encode("latin-1") if token[0] == "b" else _unescaped(token[1:-1])
        if token == "-":
            return -self.postfix()
        if token == "[":
            return self.items("]", None)[0]
        if token == "(":
            return self.item_or_tuple(")")
        raise self.refusal()

    def look_up(self, name: str) -> Any:
        for scope in self.scopes:
            if name in scope:
                return scope[name]
        if hasattr(builtins, name):
            return getattr(builtins, name)
        raise NameError(f"name {name!r} is not defined", name=name)

    def item_or_tuple(self, closer: str) -> Any:
        values, is_tuple = self.items(closer, None)
        return tuple(values) if is_tuple else values[0]

    def items(self, closer: str, keywords: dict[str, Any] | None) -> tuple[list[Any], bool]:
        """The values up to `closer`, and whether they are written as a tuple."""
        values: list[Any] = []
        is_tuple = False
        while not self.skip(closer):
            if self.skip("*"):
                values += self.union()
                is_tuple = True
            elif keywords is not None and self.tokens[-2:-1] == ["="]:
                name, _ = self.take(), self.take()
                keywords[name] = self.union()
            else:
                values.append(self.union())
            if self.skip(","):
                is_tuple = True
            elif self.tokens[-1:] != [closer]:
                raise self.refusal()
        return values, is_tuple or not values


def evaluate(text: str, scopes: list[Any]) -> Any:
    """The value of a type expression, with names sought in each of the mappings and then among the built-ins."""
    reader = _Reader(text, scopes)
    value = next(iter(reader.union())) if reader.skip("*") else reader.union()
    if reader.tokens:
        raise reader.refusal()
    return value


def module_globals(name: Any) -> Any:
    return getattr(sys.modules.get(name), "__dict__", {})


def globals_of(function: Any) -> Any:
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    return getattr(function, "__globals__", None) or module_globals(getattr(function, "__module__", None))
