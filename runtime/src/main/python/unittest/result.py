"""The record of a run of tests."""

from __future__ import annotations

import io
import sys
import traceback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# How the frames of unittest, and of the context managers that it uses, start in a formatted traceback.
_OWN_FRAMES = ('  File "<unittest.', '  File "<contextlib>')


class TestResult:
    def __init__(self, stream: Any = None, descriptions: Any = None, verbosity: Any = None) -> None:
        self.failures: list[tuple[Any, str]] = []
        self.errors: list[tuple[Any, str]] = []
        self.skipped: list[tuple[Any, str]] = []
        self.expectedFailures: list[tuple[Any, str]] = []
        self.unexpectedSuccesses: list[Any] = []
        self.collectedDurations: list[tuple[str, float]] = []
        self.testsRun = 0
        self.shouldStop = self.failfast = self.buffer = self.tb_locals = False
        self._captured: dict[str, tuple[Any, io.StringIO]] = {}  # the real stream and its stand-in, by name
        self._shows_output = False

    def startTestRun(self) -> None:
        """Called before any test."""

    def stopTestRun(self) -> None:
        """Called after all tests."""

    def printErrors(self) -> None:
        """Called by the runner at the end."""

    def startTest(self, test: Any) -> None:
        self.testsRun += 1
        self._shows_output = False
        for name in ("stdout", "stderr") if self.buffer else ():
            self._captured[name] = getattr(sys, name), io.StringIO()
            setattr(sys, name, self._captured[name][1])

    def stopTest(self, test: Any) -> None:
        for name, (stream, _) in self._captured.items():
            setattr(sys, name, stream)
            if self._shows_output:
                stream.write(self._output_of(name))
        self._captured.clear()

    def _output_of(self, name: str) -> str:
        text = self._captured[name][1].getvalue()
        return text and f"\n{name.capitalize()}:\n{text.removesuffix('\n')}\n"

    def _exc_info_to_string(self, err: Any, test: Any) -> str:
        entries = [entry for entry in traceback.format_exception(*err) if not entry.startswith(_OWN_FRAMES)]
        return "".join(entries + [self._output_of(name) for name in self._captured])

    def _add_problem(self, problems: list[tuple[Any, str]], test: Any, err: Any) -> None:
        problems.append((test, self._exc_info_to_string(err, test)))
        self._shows_output = True
        if self.failfast:
            self.stop()

    def addSuccess(self, test: Any) -> None:
        """Called when a test passes."""

    def addError(self, test: Any, err: Any) -> None:
        self._add_problem(self.errors, test, err)

    def addFailure(self, test: Any, err: Any) -> None:
        self._add_problem(self.failures, test, err)

    def addSubTest(self, test: Any, subtest: Any, err: Any) -> None:
        if err is not None:
            self._add_problem(self.failures if issubclass(err[0], test.failureException) else self.errors, subtest, err)

    def addSkip(self, test: Any, reason: str) -> None:
        self.skipped.append((test, reason))

    def addExpectedFailure(self, test: Any, err: Any) -> None:
        self.expectedFailures.append((test, self._exc_info_to_string(err, test)))

    def addUnexpectedSuccess(self, test: Any) -> None:
        self.unexpectedSuccesses.append(test)
        if self.failfast:
            self.stop()

    def addDuration(self, test: Any, elapsed: float) -> None:
        self.collectedDurations.append((str(test), elapsed))

    def wasSuccessful(self) -> bool:
        return not (self.failures or self.errors or self.unexpectedSuccesses)

    def stop(self) -> None:
        self.shouldStop = True

    def __repr__(self) -> str:
        name = f"{type(self).__module__}.{type(self).__qualname__}"
        return f"<{name} run={self.testsRun} errors={len(self.errors)} failures={len(self.failures)}>"
