"""The assert methods of TestCase."""

from __future__ import annotations

import difflib
import pprint
import re

from ._expectations import LogsContext, RaisesContext, WarnsContext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

_LONGEST = 80
_MARKER_ROOM = 12  # about what "[123 chars]" takes
_KEPT = 5
_KEPT_OF_DIFFERENCE = _LONGEST - 3 * _KEPT - 2 * _MARKER_ROOM
_LONGEST_DIFFED = 2**16


def safe_repr(value: Any) -> str:
    try:
        return repr(value)
    except Exception:
        return object.__repr__(value)


def _elided(text: str, head: int, tail: int) -> str:
    dropped = len(text) - head - tail
    return f"{text[:head]}[{dropped} chars]{text[len(text) - tail :]}" if dropped > _MARKER_ROOM else text


def _unequal(first: Any, second: Any) -> str:
    """ "a != b", shortened where the two agree and then, if need be, where they do not."""
    left, right = safe_repr(first), safe_repr(second)
    longest = max(len(left), len(right))
    if longest <= _LONGEST:
        return f"{left} != {right}"
    shared = 0
    while left[shared : shared + 1] == right[shared : shared + 1] != "":
        shared += 1
    spare = _LONGEST - (longest - shared) - _KEPT - _MARKER_ROOM
    start = _elided(left[:shared], _KEPT, max(spare, _KEPT))
    ends = [
        text[shared:] if spare > _KEPT else _elided(text[shared:], _KEPT_OF_DIFFERENCE, _KEPT) for text in (left, right)
    ]
    return f"{start}{ends[0]} != {start}{ends[1]}"


def _pretty_diff(first: Any, second: Any) -> str:
    return "\n" + "\n".join(difflib.ndiff(pprint.pformat(first).splitlines(), pprint.pformat(second).splitlines()))


def _sequence_mismatch(first: Any, second: Any, kind: str) -> str:
    """Where two sequences part; empty if their items are the same."""
    report = ""
    shared = min(len(first), len(second))
    for at in range(shared):
        if first[at] != second[at]:
            report = f"\nFirst differing element {at}:\n{safe_repr(first[at])}\n{safe_repr(second[at])}\n"
            break
    for which, items in (("First", first), ("Second", second)):
        if len(items) > shared:
            report += f"\n{which} {kind} contains {len(items) - shared} additional elements.\n"
            report += f"First extra element {shared}:\n{safe_repr(items[shared])}\n"
    return report


def _count_mismatches(first: list[Any], second: list[Any]) -> list[str]:
    try:
        distinct = list(dict.fromkeys(first + second))
    except TypeError:
        distinct = [item for at, item in enumerate(first + second) if (first + second).index(item) == at]
    counts = [(first.count(item), second.count(item), item) for item in distinct]
    return [f"First has {mine}, Second has {theirs}:  {item!r}" for mine, theirs, item in counts if mine != theirs]


def _closeness(first: Any, second: Any, places: int | None, delta: Any) -> tuple[Any, str]:
    if places is not None and delta is not None:
        raise TypeError("specify delta or places not both")
    if delta is not None:
        return abs(first - second) <= delta, f"within {safe_repr(delta)} delta"
    places = 7 if places is None else places
    return round(abs(first - second), places) == 0, f"within {places!r} places"


class Assertions:
    failureException: type[BaseException] = AssertionError
    longMessage = True
    maxDiff: int | None = 640

    def __init__(self) -> None:
        self._comparers: dict[type, Any] = {
            dict: "assertDictEqual", list: "assertListEqual", tuple: "assertTupleEqual", set: "assertSetEqual",
            frozenset: "assertSetEqual", str: "assertMultiLineEqual",
        }  # fmt: skip

    def addTypeEqualityFunc(self, typeobj: type, function: Any) -> None:
        self._comparers[typeobj] = function

    def fail(self, msg: Any = None) -> NoReturn:
        raise self.failureException(msg)

    def _formatMessage(self, msg: Any, standardMsg: str) -> Any:
        if not self.longMessage:
            return msg or standardMsg
        return standardMsg if msg is None else f"{standardMsg} : {msg}"

    def _fail(self, msg: Any, summary: str, diff: str = "") -> NoReturn:
        if self.maxDiff is not None and len(diff) > self.maxDiff:
            diff = f"\nDiff is {len(diff)} characters long. Set self.maxDiff to None to see it."
        self.fail(self._formatMessage(msg, summary + diff))

    def _check(self, holds: Any, msg: Any, complaint: str, *values: Any) -> None:
        if not holds:
            self._fail(msg, complaint.format(*map(safe_repr, values)))

    def assertTrue(self, expr: Any, msg: Any = None) -> None:
        self._check(expr, msg, "{} is not true", expr)

    def assertFalse(self, expr: Any, msg: Any = None) -> None:
        self._check(not expr, msg, "{} is not false", expr)

    def assertNotEqual(self, first: Any, second: Any, msg: Any = None) -> None:
        self._check(first != second, msg, "{} == {}", first, second)

    def assertIs(self, expr1: Any, expr2: Any, msg: Any = None) -> None:
        self._check(expr1 is expr2, msg, "{} is not {}", expr1, expr2)

    def assertIsNot(self, expr1: Any, expr2: Any, msg: Any = None) -> None:
        self._check(expr1 is not expr2, msg, "unexpectedly identical: {}", expr1)

    def assertIsNone(self, obj: Any, msg: Any = None) -> None:
        self._check(obj is None, msg, "{} is not None", obj)

    def assertIsNotNone(self, obj: Any, msg: Any = None) -> None:
        self._check(obj is not None, msg, "unexpectedly None")

    def assertIn(self, member: Any, container: Any, msg: Any = None) -> None:
        self._check(member in container, msg, "{} not found in {}", member, container)

    def assertNotIn(self, member: Any, container: Any, msg: Any = None) -> None:
        self._check(member not in container, msg, "{} unexpectedly found in {}", member, container)

    def assertIsInstance(self, obj: Any, cls: Any, msg: Any = None) -> None:
        self._check(isinstance(obj, cls), msg, "{} is not an instance of {}", obj, cls)

    def assertNotIsInstance(self, obj: Any, cls: Any, msg: Any = None) -> None:
        self._check(not isinstance(obj, cls), msg, "{} is an instance of {}", obj, cls)

    def assertLess(self, a: Any, b: Any, msg: Any = None) -> None:
        self._check(a < b, msg, "{} not less than {}", a, b)

    def assertLessEqual(self, a: Any, b: Any, msg: Any = None) -> None:
        self._check(a <= b, msg, "{} not less than or equal to {}", a, b)

    def assertGreater(self, a: Any, b: Any, msg: Any = None) -> None:
        self._check(a > b, msg, "{} not greater than {}", a, b)

    def assertGreaterEqual(self, a: Any, b: Any, msg: Any = None) -> None:
        self._check(a >= b, msg, "{} not greater than or equal to {}", a, b)

    def assertRegex(self, text: Any, expected_regex: Any, msg: Any = None) -> None:
        pattern = re.compile(expected_regex)
        self._check(pattern.search(text), msg, "Regex didn't match: {} not found in {}", pattern.pattern, text)

    def assertNotRegex(self, text: Any, unexpected_regex: Any, msg: Any = None) -> None:
        found = re.search(unexpected_regex, text)
        if found:
            self._fail(msg, f"Regex matched: {found[0]!r} matches {found.re.pattern!r} in {text!r}")

    def assertAlmostEqual(
        self, first: Any, second: Any, places: int | None = None, msg: Any = None, delta: Any = None
    ) -> None:
        if first != second:
            is_close, margin = _closeness(first, second, places, delta)
            self._check(is_close, msg, f"{{}} != {{}} {margin} ({{}} difference)", first, second, abs(first - second))

    def assertNotAlmostEqual(
        self, first: Any, second: Any, places: int | None = None, msg: Any = None, delta: Any = None
    ) -> None:
        is_close, margin = _closeness(first, second, places, delta)
        complaint = f"{{}} == {{}} {margin}" + ("" if delta is None else " ({} difference)")
        self._check(first != second and not is_close, msg, complaint, first, second, abs(first - second))

    def assertEqual(self, first: Any, second: Any, msg: Any = None) -> None:
        compare = self._comparers.get(type(first)) if type(first) is type(second) else None
        if compare is not None:
            (getattr(self, compare) if isinstance(compare, str) else compare)(first, second, msg=msg)
        elif not first == second:
            self._fail(msg, _unequal(first, second))

    def assertSequenceEqual(self, seq1: Any, seq2: Any, msg: Any = None, seq_type: Any = None) -> None:
        kind = "sequence" if seq_type is None else seq_type.__name__
        for which, items in (("First", seq1), ("Second", seq2)):
            if seq_type is not None and not isinstance(items, seq_type):
                self.fail(f"{which} sequence is not a {kind}: {safe_repr(items)}")
            self._check(hasattr(items, "__len__"), msg, f"{which} {kind} has no length.    Non-sequence?")
        if seq1 == seq2:
            return
        mismatch = _sequence_mismatch(seq1, seq2, kind)
        if mismatch or seq_type is not None or type(seq1) is type(seq2):
            self._fail(
                msg, f"{kind.capitalize()}s differ: {_unequal(seq1, seq2)}\n{mismatch}", _pretty_diff(seq1, seq2)
            )

    def assertListEqual(self, list1: Any, list2: Any, msg: Any = None) -> None:
        self.assertSequenceEqual(list1, list2, msg, list)

    def assertTupleEqual(self, tuple1: Any, tuple2: Any, msg: Any = None) -> None:
        self.assertSequenceEqual(tuple1, tuple2, msg, tuple)

    def assertSetEqual(self, set1: Any, set2: Any, msg: Any = None) -> None:
        lines = []
        for has, lacks, extra in (
            ("first", "second", set1.difference(set2)),
            ("second", "first", set2.difference(set1)),
        ):
            if extra:
                lines += [f"Items in the {has} set but not the {lacks}:", *map(repr, extra)]
        if lines:
            self._fail(msg, "\n".join(lines))

    def assertDictEqual(self, d1: Any, d2: Any, msg: Any = None) -> None:
        self.assertIsInstance(d1, dict, "First argument is not a dictionary")
        self.assertIsInstance(d2, dict, "Second argument is not a dictionary")
        if d1 != d2:
            self._fail(msg, _unequal(d1, d2), _pretty_diff(d1, d2))

    def assertCountEqual(self, first: Any, second: Any, msg: Any = None) -> None:
        mismatches = _count_mismatches(list(first), list(second))
        if mismatches:
            self._fail(msg, "Element counts were not equal:\n", "\n".join(mismatches))

    def assertMultiLineEqual(self, first: Any, second: Any, msg: Any = None) -> None:
        self.assertIsInstance(first, str, "First argument is not a string")
        self.assertIsInstance(second, str, "Second argument is not a string")
        if first == second:
            return
        if max(len(first), len(second)) > _LONGEST_DIFFED:
            self._fail(msg, _unequal(first, second))
        ending = "\n" if any([text and not text.endswith("\n") for text in (first, second)]) else ""
        lines = [(text and text + ending).splitlines(keepends=True) for text in (first, second)]
        self._fail(msg, _unequal(first, second), "\n" + "".join(difflib.ndiff(lines[0], lines[1])))

    def assertRaises(self, expected_exception: Any, *args: Any, **kwargs: Any) -> Any:
        return RaisesContext(self, expected_exception).apply("assertRaises", args, kwargs)

    def assertRaisesRegex(self, expected_exception: Any, expected_regex: Any, *args: Any, **kwargs: Any) -> Any:
        return RaisesContext(self, expected_exception, expected_regex).apply("assertRaisesRegex", args, kwargs)

    def assertWarns(self, expected_warning: Any, *args: Any, **kwargs: Any) -> Any:
        return WarnsContext(self, expected_warning).apply("assertWarns", args, kwargs)

    def assertWarnsRegex(self, expected_warning: Any, expected_regex: Any, *args: Any, **kwargs: Any) -> Any:
        return WarnsContext(self, expected_warning, expected_regex).apply("assertWarnsRegex", args, kwargs)

    def assertLogs(self, logger: Any = None, level: Any = None) -> LogsContext:
        return LogsContext(self, logger, level, True)

    def assertNoLogs(self, logger: Any = None, level: Any = None) -> LogsContext:
        return LogsContext(self, logger, level, False)
