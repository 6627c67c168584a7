"""Differences between sequences of lines."""

from __future__ import annotations

from ._matching import Match, SequenceMatcher, get_close_matches

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from typing import Any

__all__ = [
    "get_close_matches", "ndiff", "restore", "SequenceMatcher", "Differ", "IS_CHARACTER_JUNK", "IS_LINE_JUNK",
    "context_diff", "unified_diff", "diff_bytes", "Match",
]  # fmt: skip

_SIMILAR = 0.75  # how alike two lines must be to be shown as one that changed


def IS_LINE_JUNK(line: str) -> bool:
    return line.strip() in ("", "#")


def IS_CHARACTER_JUNK(ch: str) -> bool:
    return ch in " \t"


def _marked(mark: str, lines: Iterable[str]) -> list[str]:
    return [f"{mark}{line}" for line in lines]


class Differ:
    """Compares line by line, and within lines that are alike character by character."""

    def __init__(self, linejunk: Any = None, charjunk: Any = None) -> None:
        self.linejunk = linejunk
        self.charjunk = charjunk

    def compare(self, a: Sequence[str], b: Sequence[str]) -> Iterator[str]:
        for tag, i1, i2, j1, j2 in SequenceMatcher(self.linejunk, a, b).get_opcodes():
            yield from _marked("  ", a[i1:i2]) if tag == "equal" else self._changed(a[i1:i2], b[j1:j2])

    def _anchor(self, old: Sequence[str], new: Sequence[str]) -> tuple[int, int] | None:
        """The positions of the most alike pair of different lines, or failing that of the first equal pair."""
        matcher = SequenceMatcher(self.charjunk)
        best, best_pair, equal_pair = 0.0, None, None
        for j, line in enumerate(new):
            matcher.set_seq2(line)
            for i, candidate in enumerate(old):
                matcher.set_seq1(candidate)
                if candidate == line:
                    equal_pair = equal_pair or (i, j)
                elif matcher.real_quick_ratio() > best and matcher.quick_ratio() > max(best, _SIMILAR - 0.01):
                    if matcher.ratio() > best:
                        best, best_pair = matcher.ratio(), (i, j)
        return best_pair if best >= _SIMILAR else equal_pair

    def _changed(self, old: Sequence[str], new: Sequence[str]) -> Iterator[str]:
        anchor = self._anchor(old, new)
        if anchor is None:
            removed, added = _marked("- ", old), _marked("+ ", new)
            yield from added + removed if len(new) < len(old) else removed + added
            return
        i, j = anchor
        yield from self._changed(old[:i], new[:j])
        yield from ["  " + old[i]] if old[i] == new[j] else self._with_guides(old[i], new[j])
        yield from self._changed(old[i + 1 :], new[j + 1 :])

    def _with_guides(self, old: str, new: str) -> Iterator[str]:
        old_marks = new_marks = ""
        for tag, i1, i2, j1, j2 in SequenceMatcher(self.charjunk, old, new).get_opcodes():
            mark = {"replace": "^", "delete": "-", "insert": "+", "equal": " "}[tag]
            old_marks += mark * (i2 - i1)
            new_marks += mark * (j2 - j1)
        for sign, line, marks in (("- ", old, old_marks), ("+ ", new, new_marks)):
            yield sign + line
            aligned = [
                under if mark == " " and under.isspace() else mark for under, mark in zip(line, marks, strict=True)
            ]
            guide = "".join(aligned).rstrip()
            if guide:
                yield f"? {guide}\n"


def ndiff(a: Sequence[str], b: Sequence[str], linejunk: Any = None, charjunk: Any = IS_CHARACTER_JUNK) -> Iterator[str]:
    return Differ(linejunk, charjunk).compare(a, b)


def restore(delta: Iterable[str], which: int) -> Iterator[str]:
    """The first or second of the sequences that ndiff compared."""
    if int(which) not in (1, 2):
        raise ValueError(f"unknown delta choice (must be 1 or 2): {which!r}")
    for line in delta:
        if line.startswith(("  ", "- " if int(which) == 1 else "+ ")):
            yield line[2:]


def _groups(a: Sequence[str], b: Sequence[str], n: int, *labels: Any) -> list[Any]:
    for lines in (a, b):
        if lines and not isinstance(lines[0], str):
            raise TypeError(f"lines to compare must be str, not {type(lines[0]).__name__} ({lines[0]!r})")
    for label in labels:
        if not isinstance(label, str):
            raise TypeError(f"all arguments must be str, not: {label!r}")
    return list(SequenceMatcher(None, a, b).get_grouped_opcodes(n))


def _heading(mark: str, file: str, date: str) -> str:
    return f"{mark} {file}\t{date}" if date else f"{mark} {file}"


def _unified_range(start: int, stop: int) -> str:
    return str(stop) if stop - start == 1 else f"{start + (stop > start)},{stop - start}"


def _context_range(start: int, stop: int) -> str:
    return str(stop) if stop - start <= 1 else f"{start + 1},{stop}"


def unified_diff(
    a: Sequence[str], b: Sequence[str], fromfile: str = "", tofile: str = "", fromfiledate: str = "",
    tofiledate: str = "", n: int = 3, lineterm: str = "\n",
) -> Iterator[str]:  # fmt: skip
    groups = _groups(a, b, n, fromfile, tofile, fromfiledate, tofiledate, lineterm)
    if groups:
        yield _heading("---", fromfile, fromfiledate) + lineterm
        yield _heading("+++", tofile, tofiledate) + lineterm
    for group in groups:
        old, new = _unified_range(group[0][1], group[-1][2]), _unified_range(group[0][3], group[-1][4])
        yield f"@@ -{old} +{new} @@{lineterm}"
        for tag, i1, i2, j1, j2 in group:
            yield from _marked(" ", a[i1:i2]) if tag == "equal" else _marked("-", a[i1:i2]) + _marked("+", b[j1:j2])


def context_diff(
    a: Sequence[str], b: Sequence[str], fromfile: str = "", tofile: str = "", fromfiledate: str = "",
    tofiledate: str = "", n: int = 3, lineterm: str = "\n",
) -> Iterator[str]:  # fmt: skip
    groups = _groups(a, b, n, fromfile, tofile, fromfiledate, tofiledate, lineterm)
    if groups:
        yield _heading("***", fromfile, fromfiledate) + lineterm
        yield _heading("---", tofile, tofiledate) + lineterm
    marks = {"insert": "+ ", "delete": "- ", "replace": "! ", "equal": "  "}
    for group in groups:
        yield "*" * 15 + lineterm
        for rule, lines, at, own_change in (("*", a, 1, "delete"), ("-", b, 3, "insert")):
            yield f"{rule * 3} {_context_range(group[0][at], group[-1][at + 1])} {rule * 4}{lineterm}"
            if any([opcode[0] in ("replace", own_change) for opcode in group]):
                for opcode in group:
                    yield from _marked(marks[opcode[0]], lines[opcode[at] : opcode[at + 1]])


def diff_bytes(
    dfunc: Any, a: Iterable[bytes], b: Iterable[bytes], fromfile: bytes = b"", tofile: bytes = b"",
    fromfiledate: bytes = b"", tofiledate: bytes = b"", n: int = 3, lineterm: bytes = b"\n",
) -> Iterator[bytes]:  # fmt: skip
    """unified_diff or context_diff for lines of unknown encoding."""

    def text(data: Any) -> str:
        if not isinstance(data, (bytes, bytearray)):
            raise TypeError(f"all arguments must be bytes, not {type(data).__name__} ({data!r})")
        return data.decode("ascii", "surrogateescape")

    labels = [text(label) for label in (fromfile, tofile, fromfiledate, tofiledate)]
    for line in dfunc(list(map(text, a)), list(map(text, b)), *labels, n, text(lineterm)):
        yield line.encode("ascii", "surrogateescape")
