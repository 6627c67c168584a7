"""Guessing the dialect of a sample."""

from __future__ import annotations

from ._dialects import QUOTE_MINIMAL, Dialect, Error, Settings
from ._rows import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LINES_AT_A_TIME = 10
_ROWS_FOR_HEADER = 21
_LEAST_CONSISTENCY = 0.9


def _could_delimit(character: str) -> bool:
    return not (character.isalnum() or character in "_\n\"'")


def _commonest(items: list[Any]) -> Any:
    return max(items, key=items.count)


def _quoted_fields(sample: str, opens_line: bool, ends_line: bool) -> list[tuple[str, str, bool]]:
    """The quote, the delimiter and whether a space follows it, for each quoted field in that place on its line."""
    text, found, start = f"\n{sample}\n", [], 0
    while (start := start + 1) < len(text):
        quote = text[start]
        if quote not in "\"'":
            continue
        spaced = text[start - 1] == " " and _could_delimit(text[start - 2])
        before = text[start - 1 - spaced]
        if not (text[start - 1] == "\n" if opens_line else _could_delimit(before)):
            continue
        for end in range(start + 1, len(text) - 1):
            after = text[end + 1]
            if text[end] == quote and (
                after == "\n" if ends_line else _could_delimit(after) if opens_line else after == before
            ):
                if opens_line:
                    before, spaced = ("", False) if ends_line else (after, text[end + 2] == " ")
                found.append((quote, before, spaced))
                start = end + 1 + (not ends_line)
                break
    return found


def _doubles_quotes(sample: str, quote: str, delimiter: str) -> bool:
    cells = [cell for line in sample.split("\n") for cell in line.split(delimiter)]
    return any([cell.count(quote) >= 3 for cell in cells])


def _regular_characters(lines: list[str], candidates: list[str]) -> dict[str, tuple[int, int]]:
    """The characters that occur equally often on nearly every line, each with how often and how surely."""
    scores = {}
    for character in candidates:
        counts = [line.count(character) for line in lines]
        usual = _commonest(counts)
        if usual:
            scores[character] = usual, 2 * counts.count(usual) - len(lines)
    best = max([score for _, score in scores.values()], default=0)
    if best <= _LEAST_CONSISTENCY * len(lines):
        return {}
    return {character: scores[character] for character in scores if scores[character][1] == best}


def _kind_of(cell: str) -> Any:
    try:
        complex(cell)
    except (ValueError, OverflowError):
        return len(cell)
    return complex


class Sniffer:
    __module__ = "csv"

    def __init__(self) -> None:
        self.preferred = [",", "\t", ";", " ", ":"]

    def _by_frequency(self, sample: str, delimiters: Any) -> tuple[str, bool]:
        lines = [line for line in sample.split("\n") if line]
        candidates = [chr(code) for code in range(127) if delimiters is None or chr(code) in delimiters]
        for count in range(_LINES_AT_A_TIME, len(lines) + _LINES_AT_A_TIME, _LINES_AT_A_TIME):
            regular = _regular_characters(lines[:count], candidates)
            if regular:
                surest = max(regular, key=lambda character: (regular[character], character))
                delimiter = next((character for character in self.preferred if character in regular), surest)
                return delimiter, lines[0].count(delimiter) == lines[0].count(delimiter + " ")
        raise Error("Could not determine delimiter")

    def sniff(self, sample: str, delimiters: Any = None) -> type[Dialect]:
        places = ((False, False), (True, False), (False, True), (True, True))
        fields = next(filter(None, (_quoted_fields(sample, *place) for place in places)), [])
        quote = _commonest([field[0] for field in fields] or ['"'])
        seen = [field[1] for field in fields if field[1] and (delimiters is None or field[1] in delimiters)]
        if seen:
            delimiter = _commonest(seen)
            spaced = seen.count(delimiter) == sum([field[2] for field in fields])
        else:
            delimiter, spaced = self._by_frequency(sample, delimiters)
        settings = {"delimiter": delimiter, "quotechar": quote, "skipinitialspace": spaced, "lineterminator": "\r\n"}
        doubles = bool(fields) and _doubles_quotes(sample, quote, delimiter)
        return type("dialect", (Dialect,), settings | {"doublequote": doubles, "quoting": QUOTE_MINIMAL})

    def has_header(self, sample: str) -> bool:
        """Each column whose cells are all numbers, or all of one length, votes on whether the first row differs."""
        reader = Reader(sample.splitlines(keepends=True), Settings(self.sniff(sample), {}))
        header = next(reader)
        rows = [row for _, row in zip(range(_ROWS_FOR_HEADER), reader, strict=False) if len(row) == len(header)]
        votes = 0
        for column, title in enumerate(header):
            kinds = {_kind_of(row[column]) for row in rows}
            if len(kinds) <= 1:
                votes += -1 if kinds & {_kind_of(title), len(title)} else 1
        return votes > 0
