"""Reads shell wildcards, to match them or to spell them as regular expressions."""

from __future__ import annotations

_CACHE_SIZE = 32768
_SPECIAL_IN_REGEX = "()[]{}?*+-|^$\\.&~# \t\n\r\v\f"


class _Set:
    """Matches one character, by inclusive ranges."""

    __slots__ = ("is_negated", "ranges")

    def __init__(self, text: str) -> None:
        self.is_negated = text.startswith("!")
        self.ranges: list[tuple[str, str]] = []
        index = int(self.is_negated)
        while index < len(text):
            width = 3 if index + 2 < len(text) and text[index + 1] == "-" else 1
            if text[index] <= text[index + width - 1]:
                self.ranges.append((text[index], text[index + width - 1]))
            index += width

    def holds(self, character: str) -> bool:
        return any(low <= character <= high for low, high in self.ranges) != self.is_negated

    def regex(self) -> str:
        if not self.ranges:
            return "." if self.is_negated else "(?!)"
        items = [
            escape(low, "\\-&~|") + ("" if low == high else "-" + escape(high, "\\-&~|")) for low, high in self.ranges
        ]
        text = "".join(items)
        return f"[^{text}]" if self.is_negated else f"[{escape(text[0], '^[')}{text[1:]}]"


_parsed: dict[str, list[str | _Set]] = {}


def escape(character: str, special: str = _SPECIAL_IN_REGEX) -> str:
    return "\\" + character if character in special else character


def _parse(pattern: str) -> list[str | _Set]:
    """A set, "*", "?" or a literal character for each step of the pattern."""
    if pattern in _parsed:
        return _parsed[pattern]
    steps: list[str | _Set] = []
    index = 0
    while index < len(pattern):
        character = pattern[index]
        index += 1
        if character == "[" and (end := pattern.find("]", index + 1 + pattern.startswith("!", index))) >= 0:
            steps.append(_Set(pattern[index:end]))
            index = end + 1
        elif character != "*" or steps[-1:] != ["*"]:
            steps.append(character)
    if len(_parsed) >= _CACHE_SIZE:
        _parsed.clear()
    _parsed[pattern] = steps
    return steps


def matches(name: str, pattern: str) -> bool:
    head, star, tail = pattern.partition("*")
    if "?" not in pattern and "[" not in pattern and "*" not in tail:
        if not star:
            return name == pattern
        return name.startswith(head) and name.endswith(tail) and len(name) >= len(pattern) - 1
    steps = _parse(pattern)
    # After a mismatch it is enough to let the latest star take one more character.
    position = index = 0
    after_star, star_end = -1, 0
    while position < len(name):
        step = steps[index] if index < len(steps) else ""
        if step == "*":
            index += 1
            after_star, star_end = index, position
        elif step in ("?", name[position]) if isinstance(step, str) else step.holds(name[position]):
            index += 1
            position += 1
        elif after_star >= 0:
            star_end += 1
            index, position = after_star, star_end
        else:
            return False
    return steps[index:] in ([], ["*"])


def regex_between_stars(pattern: str, any_character: str) -> list[str]:
    pieces = [""]
    for step in _parse(pattern):
        if step == "*":
            pieces.append("")
        else:
            pieces[-1] += step.regex() if isinstance(step, _Set) else any_character if step == "?" else escape(step)
    return pieces
