"""Sets of characters in PCRE2's syntax.

PCRE2 has its own ideas of case, space and word, so each set is spelled out by Python's rules, for subjects whose
characters go up to `highest`.
"""

from __future__ import annotations

from _native_regex import case_keys

from ._source import IGNORECASE, UNICODE

_ASCII_CATEGORIES = {"d": [(48, 57)], "s": [(9, 13), (32, 32)], "w": [(48, 57), (65, 90), (95, 95), (97, 122)]}
_UNICODE_SPACES = [(9, 13), (28, 32), (0x2000, 0x200A)] + [
    (c, c) for c in map(ord, "\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000")
]
_PROPERTIES = {"d": r"\p{Nd}", "w": r"\p{Xan}_"}

_case_groups: dict[int, dict[int, list[int]]] = {}


def _groups_up_to(highest: int) -> dict[int, list[int]]:
    """For each character that has other cases, all of them."""
    if highest not in _case_groups:
        groups = _case_groups[highest] = {}
        for character, key in case_keys(highest).items():
            groups[character] = groups.setdefault(key, [key])
            groups[key].append(character)
    return _case_groups[highest]


def _other_cases(low: int, high: int, flags: int, highest: int) -> list[tuple[int, int]]:
    stays_narrow = high <= 0x7F and highest <= 0xFF
    groups = _groups_up_to(0x7F if stays_narrow or not flags & UNICODE else 0x10FFFF)
    members = range(low, high + 1) if high - low < len(groups) else [c for c in groups if low <= c <= high]
    return [(other, other) for c in members if c in groups for other in groups[c]]


def _merged(ranges: list[tuple[int, int]], highest: int) -> list[tuple[int, int]]:
    result: list[tuple[int, int]] = []
    for low, high in sorted(ranges):
        if low > highest:
            break
        if result and low <= result[-1][1] + 1:
            low, previous = result.pop()
            high = max(high, previous)
        result.append((low, min(high, highest)))
    return result


def _complement(ranges: list[tuple[int, int]], highest: int) -> list[tuple[int, int]]:
    edges = [(-1, -1), *_merged(ranges, highest), (highest + 1, 0)]
    return [(a[1] + 1, b[0] - 1) for a, b in zip(edges, edges[1:]) if a[1] + 1 < b[0]]


def spell(character: int) -> str:
    return chr(character) if character < 0x80 and chr(character).isalnum() else f"\\x{{{character:x}}}"


def _spell_ranges(ranges: list[tuple[int, int]]) -> str:
    return "".join([spell(low) if low == high else f"{spell(low)}-{spell(high)}" for low, high in ranges])


def translate_set(ranges: list[tuple[int, int]], categories: str, is_negated: bool, flags: int, highest: int) -> str:
    """One item that matches a character of the set. A category is the letter of an escape such as \\d or \\W."""
    members = ranges.copy()
    if flags & IGNORECASE:
        for low, high in ranges:
            members += _other_cases(low, high, flags, highest)
    properties = ""
    has_non_word = False
    for letter in categories:
        kind = letter.lower()
        if flags & UNICODE and kind != "s" and highest > 0x7F:
            has_non_word |= letter == "W"
            properties += r"\P{Nd}" if letter == "D" else _PROPERTIES.get(letter, "")
        else:
            known = _UNICODE_SPACES if flags & UNICODE and kind == "s" else _ASCII_CATEGORIES[kind]
            members += known if letter == kind else _complement(known, highest)
    inside = _spell_ranges(_merged(members, highest)) + properties
    if has_non_word:
        word = _PROPERTIES["w"]
        if not inside:
            return f"[{word}]" if is_negated else f"[^{word}]"
        return f"(?:(?![{inside}])[{word}])" if is_negated else f"(?>[{inside}]|[^{word}])"
    if not inside:
        return "(?s:.)" if is_negated else r"[^\s\S]"
    return f"[^{inside}]" if is_negated else f"[{inside}]"
