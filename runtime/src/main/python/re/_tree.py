"""The parts of a pattern. Each knows how many characters it can match, and how to say itself in PCRE2's syntax."""

from __future__ import annotations

from ._characters import spell, translate_set
from ._source import DOTALL, IGNORECASE, MULTILINE, UNICODE

UNBOUNDED = 1 << 64
_LARGEST_COUNT = 65535  # that PCRE2 takes in braces


class Target:
    """What a translation is for."""

    def __init__(self, highest: int, marks_groups: bool) -> None:
        self.highest = highest
        self.marks_groups = marks_groups


class Node:
    least = most = 1
    is_atom = True  # its translation can take a quantifier as it is

    def translate(self, target: Target) -> str:
        raise NotImplementedError


class CharacterSet(Node):
    def __init__(self, ranges: list[tuple[int, int]], categories: str, is_negated: bool, flags: int) -> None:
        self.ranges = ranges
        self.categories = categories
        self.is_negated = is_negated
        self.flags = flags

    def translate(self, target: Target) -> str:
        return translate_set(self.ranges, self.categories, self.is_negated, self.flags, target.highest)


class Literal(Node):
    def __init__(self, character: int, flags: int) -> None:
        self.character = character
        self.flags = flags

    def translate(self, target: Target) -> str:
        c = self.character
        if self.flags & IGNORECASE or c > target.highest:
            return translate_set([(c, c)], "", False, self.flags, target.highest)
        return spell(c)


class AnyCharacter(Node):
    def __init__(self, flags: int) -> None:
        self.flags = flags

    def translate(self, target: Target) -> str:
        return r"\p{Any}" if self.flags & DOTALL else "."


class Anchor(Node):
    """One of ^ and $, or the letter of \\A, \\Z, \\b or \\B."""

    least = most = 0
    is_atom = False

    def __init__(self, kind: str, flags: int) -> None:
        self.kind = kind
        self.flags = flags

    def translate(self, target: Target) -> str:
        if self.kind in "^$" and self.flags & MULTILINE:
            return self.kind
        if self.kind not in "bB":
            return {"^": r"\A", "A": r"\A", "$": r"\Z", "Z": r"\z"}[self.kind]
        unless_empty = r"(?!\A\z)"
        if target.highest <= 0x7F:
            return r"\b" if self.kind == "b" else unless_empty + r"\B"
        word = translate_set([], "w", False, self.flags & UNICODE, target.highest)
        if self.kind == "b":
            return f"(?(?<={word})(?!{word})|(?={word}))"
        return f"{unless_empty}(?(?<={word})(?={word})|(?!{word}))"


class Sequence(Node):
    is_atom = False

    def __init__(self, items: list[Node]) -> None:
        self.items = items
        self.least = sum([item.least for item in items])
        self.most = sum([item.most for item in items])

    def translate(self, target: Target) -> str:
        return "".join([item.translate(target) for item in self.items])


class Choice(Node):
    is_atom = False

    def __init__(self, branches: list[Node]) -> None:
        self.branches = branches
        self.least = min([branch.least for branch in branches])
        self.most = max([branch.most for branch in branches])

    def translate(self, target: Target) -> str:
        return "|".join([branch.translate(target) for branch in self.branches])


class Group(Node):
    """Parentheses that open as they do in PCRE2; `number` is 0 unless they capture."""

    def __init__(self, opening: str, body: Node, number: int = 0) -> None:
        self.opening = opening
        self.body = body
        self.number = number
        self.least = body.least
        self.most = body.most

    def translate(self, target: Target) -> str:
        text = f"{self.opening}{self.body.translate(target)})"
        return f"(?:{text}(*:{self.number}))" if self.number and target.marks_groups else text


class Lookaround(Group):
    is_atom = False

    def __init__(self, opening: str, body: Node) -> None:
        super().__init__(opening, body)
        self.least = self.most = 0


class Backreference(Node):
    def __init__(self, group: Group, flags: int) -> None:
        self.number = group.number
        self.least = group.least
        self.most = group.most
        self.flags = flags

    def translate(self, target: Target) -> str:
        reference = f"\\g{{{self.number}}}"
        return f"(?i:{reference})" if self.flags & IGNORECASE else reference


class Conditional(Choice):
    is_atom = True

    def __init__(self, number: int, yes: Node, no: Node) -> None:
        super().__init__([yes, no])
        self.number = number

    def translate(self, target: Target) -> str:
        return f"(?({self.number}){super().translate(target)})"


class Repeat(Node):
    """`manner` is "" if it is greedy, "?" if lazy, and "+" if possessive."""

    is_atom = False

    def __init__(self, body: Node, low: int, high: int, manner: str) -> None:
        self.body = body
        self.low = low
        self.high = high
        self.manner = manner
        self.least = body.least * low
        self.most = min(body.most * high, UNBOUNDED)

    def translate(self, target: Target) -> str:
        atom = self.body.translate(target)
        if not self.body.is_atom:
            atom = f"(?:{atom})"
        if self.high == UNBOUNDED and self.low <= _LARGEST_COUNT:
            return f"{atom}{{{self.low},}}{self.manner}"
        if self.high <= _LARGEST_COUNT:
            return f"{atom}{{{self.low},{self.high}}}{self.manner}"
        lazy = self.manner.strip("+")
        optional = f"{atom}*{lazy}" if self.high == UNBOUNDED else _long_run(atom, self.high - self.low, "0,", lazy)
        text = _long_run(atom, self.low, "", "") + optional
        return f"(?>{text})" if self.manner == "+" else text


def _long_run(atom: str, count: int, lower_bound: str, manner: str) -> str:
    whole, rest = divmod(count, _LARGEST_COUNT)
    blocks = f"(?:{atom}{{{lower_bound}{_LARGEST_COUNT}}}{manner}){{{whole}}}" if whole else ""
    return f"{blocks}{atom}{{{lower_bound}{rest}}}{manner}"
