"""Running tests with a report in text."""

from __future__ import annotations

import sys
import time
import warnings

from .case import _SubTest
from .result import TestResult

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _LineWriter:
    def __init__(self, stream: Any) -> None:
        self.stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)

    def writeln(self, arg: str | None = None) -> None:
        self.stream.write(f"{arg or ''}\n")


class TextTestResult(TestResult):
    separator1 = "=" * 70
    separator2 = "-" * 70

    def __init__(self, stream: Any, descriptions: bool, verbosity: int, *, durations: int | None = None) -> None:
        super().__init__(stream, descriptions, verbosity)
        self.stream = stream
        self.descriptions = descriptions
        self.showAll = verbosity > 1
        self.dots = verbosity == 1
        self.durations = durations
        self._line_is_open = False

    def getDescription(self, test: Any) -> str:
        summary = self.descriptions and test.shortDescription()
        return f"{test}\n{summary}" if summary else str(test)

    def _show(self, text: str) -> None:
        self.stream.write(text)
        self.stream.flush()

    def startTest(self, test: Any) -> None:
        super().startTest(test)
        if self.showAll:
            self._show(f"{self.getDescription(test)} ... ")
            self._line_is_open = True

    def _announce(self, test: Any, verdict: str, mark: str) -> None:
        if self.showAll:
            if isinstance(test, _SubTest):
                self._show("\n" * self._line_is_open + f"  {self.getDescription(test)} ... ")
            elif not self._line_is_open:
                self._show(f"{self.getDescription(test)} ... ")
            self._show(verdict + "\n")
            self._line_is_open = False
        elif self.dots:
            self._show(mark)

    def addSuccess(self, test: Any) -> None:
        super().addSuccess(test)
        self._announce(test, "ok", ".")

    def addError(self, test: Any, err: Any) -> None:
        super().addError(test, err)
        self._announce(test, "ERROR", "E")

    def addFailure(self, test: Any, err: Any) -> None:
        super().addFailure(test, err)
        self._announce(test, "FAIL", "F")

    def addSubTest(self, test: Any, subtest: Any, err: Any) -> None:
        super().addSubTest(test, subtest, err)
        if err is not None:
            verdict = "FAIL" if issubclass(err[0], subtest.failureException) else "ERROR"
            self._announce(subtest, verdict, verdict[0])

    def addSkip(self, test: Any, reason: str) -> None:
        super().addSkip(test, reason)
        self._announce(test, f"skipped {reason!r}", "s")

    def addExpectedFailure(self, test: Any, err: Any) -> None:
        super().addExpectedFailure(test, err)
        self._announce(test, "expected failure", "x")

    def addUnexpectedSuccess(self, test: Any) -> None:
        super().addUnexpectedSuccess(test)
        self._announce(test, "unexpected success", "u")

    def printErrors(self) -> None:
        self._show("\n" if self.dots or self.showAll else "")
        self.printErrorList("ERROR", self.errors)
        self.printErrorList("FAIL", self.failures)
        if self.unexpectedSuccesses:
            lines = [f"UNEXPECTED SUCCESS: {self.getDescription(test)}\n" for test in self.unexpectedSuccesses]
            self._show(f"{self.separator1}\n{''.join(lines)}")

    def printErrorList(self, flavour: str, errors: list[tuple[Any, str]]) -> None:
        for test, report in errors:
            self._show(f"{self.separator1}\n{flavour}: {self.getDescription(test)}\n{self.separator2}\n{report}\n")


def _summary(result: Any) -> str:
    counts = {
        "failures": result.failures,
        "errors": result.errors,
        "skipped": result.skipped,
        "expected failures": result.expectedFailures,
        "unexpected successes": result.unexpectedSuccesses,
    }
    details = ", ".join([f"{name}={len(tests)}" for name, tests in counts.items() if tests])
    verdict = "FAILED" if not result.wasSuccessful() else "OK" if result.testsRun or result.skipped else "NO TESTS RAN"
    return f"{verdict} ({details})" if details else verdict


class TextTestRunner:
    resultclass: Any = TextTestResult

    def __init__(
        self, stream: Any = None, descriptions: bool = True, verbosity: int = 1, failfast: bool = False,
        buffer: bool = False, resultclass: Any = None, warnings: Any = None, *, tb_locals: bool = False,
        durations: int | None = None,
    ) -> None:  # fmt: skip
        self.stream = _LineWriter(sys.stderr if stream is None else stream)
        self.descriptions, self.verbosity, self.failfast, self.buffer = descriptions, verbosity, failfast, buffer
        self.warnings, self.tb_locals, self.durations = warnings, tb_locals, durations
        if resultclass is not None:
            self.resultclass = resultclass

    def _makeResult(self) -> Any:
        return self.resultclass(self.stream, self.descriptions, self.verbosity)

    def _print_durations(self, result: Any) -> None:
        slowest = sorted(result.collectedDurations, key=lambda entry: -entry[1])[: self.durations or None]
        shown = [
            f"{f'{seconds:.3f}s':10} {test}\n" for test, seconds in slowest if seconds >= 0.001 or self.verbosity > 1
        ]
        note = "\n(durations < 0.001s were hidden; use -v to show these durations)" * (len(shown) < len(slowest))
        self.stream.writeln(f"Slowest test durations\n{TextTestResult.separator2}\n{''.join(shown)}{note}")

    def run(self, test: Any) -> Any:
        result = self._makeResult()
        result.failfast, result.buffer, result.tb_locals = self.failfast, self.buffer, self.tb_locals
        started = time.perf_counter()
        with warnings.catch_warnings(action=self.warnings):
            result.startTestRun()
            try:
                test(result)
            finally:
                result.stopTestRun()
        elapsed = time.perf_counter() - started
        result.printErrors()
        if self.durations is not None and result.collectedDurations:
            self._print_durations(result)
        if hasattr(result, "separator2"):
            self.stream.writeln(result.separator2)
        count = result.testsRun
        self.stream.writeln(f"Ran {count} test{'s' * (count != 1)} in {elapsed:.3f}s\n\n{_summary(result)}")
        self.stream.flush()
        return result
