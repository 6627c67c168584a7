"""Replacement templates, as sub() and expand() take them."""

from __future__ import annotations

from ._source import CONTROL_ESCAPES, DIGITS, Source, is_ascii_letter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _named_group(source: Source, pattern: Any) -> int:
    if not source.accept("<"):
        raise source.error("missing <")
    start = source.position
    name = source.take_name(">", "group name")
    if name.isdecimal() and name.isascii():
        return _checked(source, pattern, int(name), start)
    source.check_group_name(name, start)
    if name not in pattern.groupindex:
        raise IndexError(f"unknown group name {name!r}")
    return pattern.groupindex[name]


def _checked(source: Source, pattern: Any, group: int, position: int) -> int:
    if group > pattern.groups:
        raise source.error(f"invalid group reference {group}", position)
    return group


def _read_part(source: Source, pattern: Any) -> str | int:
    start = source.position
    token = source.take()
    if len(token) == 1:
        return token
    letter = token[1]
    if letter == "g":
        return _named_group(source, pattern)
    if letter in DIGITS:
        number, is_group = source.numeric_escape(letter, start)
        return _checked(source, pattern, number, start + 1) if is_group else chr(number)
    if letter in CONTROL_ESCAPES:
        return chr(CONTROL_ESCAPES[letter])
    if is_ascii_letter(letter):
        raise source.error(f"bad escape {token}", start)
    return token


def parse(pattern: Any, template: str | bytes) -> tuple[str | bytes | int, ...]:
    """The literal text and the group numbers of which a template is made."""
    source = Source(template)
    parts: list[str | int] = []
    while source.peek():
        part = _read_part(source, pattern)
        if isinstance(part, str) and parts and isinstance(parts[-1], str):
            parts[-1] += part
        else:
            parts.append(part)
    return tuple([part if source.is_text or isinstance(part, int) else part.encode("latin-1") for part in parts])
