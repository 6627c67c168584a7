"""Finding what two sequences have in common, by Ratcliff and Obershelp's method."""

from __future__ import annotations

from collections import Counter, namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    Opcode = tuple[str, int, int, int, int]

__specialise__ = True

Match = namedtuple("Match", "a b size", module="difflib")

_SHORTEST_FOR_AUTOJUNK = 200


class SequenceMatcher:
    __module__ = "difflib"
    __class_getitem__: Any = classmethod(type(list[str]))

    def __init__(self, isjunk: Any = None, a: Any = "", b: Any = "", autojunk: bool = True) -> None:
        self.isjunk = isjunk
        self.autojunk = autojunk
        self.a: Any = None
        self.b: Any = None
        self.b2j: dict[Any, list[int]] = {}  # where each item of b is, unless it is junk or popular
        self.bjunk: set[Any] = set()
        self.bpopular: set[Any] = set()
        self.matching_blocks: list[Match] | None = None
        self.set_seqs(a, b)

    def set_seqs(self, a: Any, b: Any) -> None:
        self.set_seq1(a)
        self.set_seq2(b)

    def set_seq1(self, a: Any) -> None:
        self.a = a
        self.matching_blocks = None

    def set_seq2(self, b: Any) -> None:
        if b is self.b:
            return
        self.b = b
        self.matching_blocks = None
        places: dict[Any, list[int]] = {}
        for position, item in enumerate(b):
            places.setdefault(item, []).append(position)
        self.bjunk = {item for item in places if self.isjunk(item)} if self.isjunk else set()
        most = len(b) // 100 + 1 if self.autojunk and len(b) >= _SHORTEST_FOR_AUTOJUNK else len(b)
        self.bpopular = {item for item in places if len(places[item]) > most} - self.bjunk
        self.b2j = {item: found for item, found in places.items() if len(found) <= most and item not in self.bjunk}

    def find_longest_match(self, alo: int = 0, ahi: int | None = None, blo: int = 0, bhi: int | None = None) -> Match:
        a, b = self.a, self.b
        a_end, b_end = len(a) if ahi is None else ahi, len(b) if bhi is None else bhi
        i, j, size = alo, blo, 0
        runs: dict[int, int] = {}  # the length of the match that ends at each place in b, and at the last item of a
        for in_a in range(alo, a_end):
            longer = {}
            for in_b in self.b2j.get(a[in_a], ()):
                if blo <= in_b < b_end:
                    length = longer[in_b] = runs.get(in_b - 1, 0) + 1
                    if length > size:
                        i, j, size = in_a + 1 - length, in_b + 1 - length, length
            runs = longer
        for over_junk in (False, True):  # take in the popular items on both sides, and then the junk
            while i > alo and j > blo and (b[j - 1] in self.bjunk) == over_junk and a[i - 1] == b[j - 1]:
                i, j, size = i - 1, j - 1, size + 1
            limit = min(a_end - i, b_end - j)
            while size < limit and (b[j + size] in self.bjunk) == over_junk and a[i + size] == b[j + size]:
                size += 1
        return Match(i, j, size)

    def get_matching_blocks(self) -> list[Match]:
        if self.matching_blocks is not None:
            return self.matching_blocks
        found = []
        regions = [(0, len(self.a), 0, len(self.b))]
        while regions:
            alo, ahi, blo, bhi = regions.pop()
            i, j, size = self.find_longest_match(alo, ahi, blo, bhi) if alo < ahi and blo < bhi else (0, 0, 0)
            if size:
                found.append((i, j, size))
                regions += [(alo, i, blo, j), (i + size, ahi, j + size, bhi)]
        blocks: list[Match] = []
        for i, j, size in sorted(found):
            if blocks and blocks[-1].a + blocks[-1].size == i and blocks[-1].b + blocks[-1].size == j:
                i, j, before = blocks.pop()
                size += before
            blocks.append(Match(i, j, size))
        self.matching_blocks = [*blocks, Match(len(self.a), len(self.b), 0)]
        return self.matching_blocks

    def get_opcodes(self) -> list[Opcode]:
        opcodes = []
        done_a = done_b = 0
        for i, j, size in self.get_matching_blocks():
            if done_a < i or done_b < j:
                opcodes.append(
                    ("insert" if done_a == i else "delete" if done_b == j else "replace", done_a, i, done_b, j)
                )
            done_a, done_b = i + size, j + size
            if size:
                opcodes.append(("equal", i, done_a, j, done_b))
        return opcodes

    def get_grouped_opcodes(self, n: int = 3) -> Iterator[list[Opcode]]:
        """The changes in clusters, each with up to n items of context."""
        opcodes = self.get_opcodes()
        group: list[Opcode] = []
        for count, opcode in enumerate(opcodes, 1):
            tag, i1, i2, j1, j2 = opcode
            is_last, kept = count == len(opcodes), min(n, i2 - i1)
            if tag != "equal" or (group and not is_last and i2 - i1 <= 2 * n):
                group.append(opcode)
                continue
            if group:
                yield [*group, (tag, i1, i1 + kept, j1, j1 + kept)]
            group = [] if is_last else [(tag, i2 - kept, i2, j2 - kept, j2)]
        if group:
            yield group

    def _share(self, matched: int) -> float:
        total = len(self.a) + len(self.b)
        return 2.0 * matched / total if total else 1.0

    def ratio(self) -> float:
        return self._share(sum([block.size for block in self.get_matching_blocks()]))

    def quick_ratio(self) -> float:
        available = Counter(iter(self.b))
        return self._share(sum([min(count, available[item]) for item, count in Counter(iter(self.a)).items()]))

    def real_quick_ratio(self) -> float:
        return self._share(min(len(self.a), len(self.b)))


def get_close_matches(word: Any, possibilities: Iterable[Any], n: int = 3, cutoff: float = 0.6) -> list[Any]:
    """The n possibilities that are most like the word, best first."""
    if not n > 0:
        raise ValueError(f"n must be > 0: {n!r}")
    if not 0.0 <= cutoff <= 1.0:
        raise ValueError(f"cutoff must be in [0.0, 1.0]: {cutoff!r}")
    matcher = SequenceMatcher(b=word)
    scored = []
    for possibility in possibilities:
        matcher.set_seq1(possibility)
        if matcher.real_quick_ratio() >= cutoff and matcher.ratio() >= cutoff:
            scored.append((matcher.ratio(), possibility))
    return [possibility for _, possibility in sorted(scored, reverse=True)[:n]]
