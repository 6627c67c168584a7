"""A single test: running it, skipping it and cleaning up after it."""

from __future__ import annotations

import time
from contextlib import ExitStack, contextmanager
from functools import wraps
from types import FunctionType

from ._assertions import Assertions
from .result import TestResult

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    Cleanups = list[tuple[Any, tuple[Any, ...], dict[str, Any]]]


class SkipTest(Exception):
    """Raised to skip a test."""


def class_name(cls: type) -> str:
    return f"{cls.__module__}.{cls.__qualname__}"


def skip(reason: Any) -> Any:
    if isinstance(reason, FunctionType):
        return skip("")(reason)

    def decorate(test: Any) -> Any:
        def refuse(*args: Any, **kwargs: Any) -> None:
            raise SkipTest(reason)

        skipped: Any = test if isinstance(test, type) else wraps(test)(refuse)
        skipped.__unittest_skip__, skipped.__unittest_skip_why__ = True, reason
        return skipped

    return decorate


def skipIf(condition: Any, reason: str) -> Any:
    return skip(reason) if condition else lambda test: test


def skipUnless(condition: Any, reason: str) -> Any:
    return skipIf(not condition, reason)


def expectedFailure(test_item: Any) -> Any:
    test_item.__unittest_expecting_failure__ = True
    return test_item


def run_cleanups(cleanups: Cleanups) -> list[Exception]:
    """Runs them last first, and gives what they raised."""
    errors = []
    while cleanups:
        function, args, kwargs = cleanups.pop()
        try:
            function(*args, **kwargs)
        except Exception as error:
            errors.append(error)
    return errors


def _enter(manager: Any, add_cleanup: Any) -> Any:
    stack = ExitStack()
    entered = stack.enter_context(manager)
    add_cleanup(stack.close)
    return entered


_module_cleanups: Cleanups = []


def addModuleCleanup(function: Any, /, *args: Any, **kwargs: Any) -> None:
    _module_cleanups.append((function, args, kwargs))


def enterModuleContext(cm: Any) -> Any:
    return _enter(cm, addModuleCleanup)


def doModuleCleanups() -> None:
    for error in run_cleanups(_module_cleanups):
        raise error


def details_of(error: BaseException) -> tuple[Any, ...]:
    return type(error), error, error.__traceback__


class _EndTest(Exception):
    """Leaves a test from inside a subtest."""


class _Run:
    """How one run of a test is going."""

    def __init__(self, result: Any) -> None:
        self.result = result
        self.problems = 0  # failures, errors and skips
        self.expects_failure = False
        self.expected_failure: tuple[Any, ...] | None = None

    @contextmanager
    def part(self, test: TestCase) -> Iterator[None]:
        """Reports what a block raises, and carries on."""
        before = self.problems
        try:
            yield
        except KeyboardInterrupt:
            raise
        except _EndTest:
            return
        except BaseException as error:
            self.report(test, error)
        if isinstance(test, _SubTest) and self.problems == before:
            self.result.addSubTest(test.test_case, test, None)

    def report(self, test: TestCase, error: BaseException) -> None:
        if self.expects_failure and not isinstance(error, SkipTest):
            self.expected_failure = details_of(error)
            return
        self.problems += 1
        if isinstance(error, SkipTest):
            self.result.addSkip(test, str(error))
        elif isinstance(test, _SubTest):
            self.result.addSubTest(test.test_case, test, details_of(error))
        elif isinstance(error, test.failureException):
            self.result.addFailure(test, details_of(error))
        else:
            self.result.addError(test, details_of(error))


class TestCase(Assertions):
    """An instance runs the method that it is named for."""

    _class_cleanups: Cleanups = []

    def __init_subclass__(cls, *args: Any, **kwargs: Any) -> None:
        super().__init_subclass__(*args, **kwargs)
        cls._class_cleanups = []

    def __init__(self, methodName: str = "runTest") -> None:
        Assertions.__init__(self)
        if methodName != "runTest" and not hasattr(self, methodName):
            raise ValueError(f"no such test method in {type(self)}: {methodName}")
        self._testMethodName = methodName
        self._testMethodDoc = getattr(self, methodName).__doc__ if hasattr(self, methodName) else "No test"
        self._cleanups: Cleanups = []
        self._current_run: _Run | None = None
        self._subtest: _SubTest | None = None

    def setUp(self) -> None:
        """Runs before each test."""

    def tearDown(self) -> None:
        """Runs after each test whose setUp succeeded."""

    @classmethod
    def setUpClass(cls) -> None:
        """Runs before the tests of a class."""

    @classmethod
    def tearDownClass(cls) -> None:
        """Runs after the tests of a class."""

    def addCleanup(self, function: Any, /, *args: Any, **kwargs: Any) -> None:
        self._cleanups.append((function, args, kwargs))

    def enterContext(self, cm: Any) -> Any:
        return _enter(cm, self.addCleanup)

    def doCleanups(self) -> bool:
        errors = run_cleanups(self._cleanups)
        for error in errors:
            if self._current_run is not None:
                self._current_run.report(self, error)
        return not errors

    @classmethod
    def addClassCleanup(cls, function: Any, /, *args: Any, **kwargs: Any) -> None:
        cls._class_cleanups.append((function, args, kwargs))

    @classmethod
    def enterClassContext(cls, cm: Any) -> Any:
        return _enter(cm, cls.addClassCleanup)

    @classmethod
    def doClassCleanups(cls) -> None:
        cls.tearDown_exceptions = [details_of(error) for error in run_cleanups(cls._class_cleanups)]  # type: ignore[attr-defined]

    def countTestCases(self) -> int:
        return 1

    def defaultTestResult(self) -> TestResult:
        return TestResult()

    def shortDescription(self) -> str | None:
        return self._testMethodDoc.strip().partition("\n")[0].strip() if self._testMethodDoc else None

    def id(self) -> str:
        return f"{class_name(type(self))}.{self._testMethodName}"

    def __str__(self) -> str:
        return f"{self._testMethodName} ({TestCase.id(self)})"

    def __repr__(self) -> str:
        return f"<{class_name(type(self))} testMethod={self._testMethodName}>"

    def _identity(self) -> Any:
        return self._testMethodName

    def __eq__(self, other: Any) -> Any:
        return self._identity() == other._identity() if type(self) is type(other) else NotImplemented

    def __hash__(self) -> int:
        return hash((type(self), self._identity()))

    def skipTest(self, reason: str) -> None:
        raise SkipTest(reason)

    @contextmanager
    def subTest(self, msg: Any = None, **params: Any) -> Iterator[None]:
        """A block whose failure is reported by itself, after which the test goes on."""
        run, outer = self._current_run, self._subtest
        if run is None:
            yield
            return
        inherited = {name: value for name, value in (outer.params if outer else {}).items() if name not in params}
        self._subtest = _SubTest(self, msg, params | inherited)
        try:
            with run.part(self._subtest):
                yield
        finally:
            self._subtest = outer
        if run.expected_failure or (run.problems and getattr(run.result, "failfast", False)):
            raise _EndTest

    def _marked(self, mark: str) -> Any:
        return getattr(type(self), mark, None) or getattr(getattr(self, self._testMethodName), mark, None)

    def _perform(self, run: _Run) -> None:
        expects_failure = bool(self._marked("__unittest_expecting_failure__"))
        started = time.perf_counter()
        with run.part(self):
            self.setUp()
        if not run.problems:
            run.expects_failure = expects_failure
            with run.part(self):
                getattr(self, self._testMethodName)()
            run.expects_failure = False
            with run.part(self):
                self.tearDown()
        self.doCleanups()
        if hasattr(run.result, "addDuration"):
            run.result.addDuration(self, time.perf_counter() - started)
        if run.problems:
            return
        if run.expected_failure:
            run.result.addExpectedFailure(self, run.expected_failure)
        else:
            (run.result.addUnexpectedSuccess if expects_failure else run.result.addSuccess)(self)

    def run(self, result: Any = None) -> Any:
        if result is None:
            result = self.defaultTestResult()
        result.startTest(self)
        try:
            if self._marked("__unittest_skip__"):
                result.addSkip(self, self._marked("__unittest_skip_why__") or "")
            else:
                self._current_run = _Run(result)
                self._perform(self._current_run)
        finally:
            self._current_run = None
            result.stopTest(self)
        return result

    def __call__(self, *args: Any, **kwds: Any) -> Any:
        return self.run(*args, **kwds)

    def debug(self) -> None:
        """Runs the test and lets what it raises through."""
        if self._marked("__unittest_skip__"):
            raise SkipTest(self._marked("__unittest_skip_why__") or "")
        self.setUp()
        getattr(self, self._testMethodName)()
        self.tearDown()
        for error in run_cleanups(self._cleanups):
            raise error


class FunctionTestCase(TestCase):
    def __init__(self, testFunc: Any, setUp: Any = None, tearDown: Any = None, description: str | None = None) -> None:
        super().__init__()
        self.runTest = testFunc
        self._testMethodDoc = testFunc.__doc__ if description is None else description
        for name, function in (("setUp", setUp), ("tearDown", tearDown)):
            if function is not None:
                setattr(self, name, function)

    def id(self) -> Any:
        return self.runTest.__name__

    def _identity(self) -> Any:
        return self.runTest

    def __str__(self) -> str:
        return f"{class_name(type(self))} ({self.id()})"

    def __repr__(self) -> str:
        return f"<{class_name(type(self))} tec={self.runTest}>"


class _SubTest(TestCase):
    def __init__(self, test_case: TestCase, message: Any, params: dict[str, Any]) -> None:
        super().__init__()
        self.test_case = test_case
        self.params = params
        self.failureException = test_case.failureException
        self._testMethodDoc = test_case._testMethodDoc
        self._message = message

    def _label(self) -> str:
        parts = [] if self._message is None else [f"[{self._message}]"]
        if self.params:
            parts.append(f"({', '.join([f'{name}={value!r}' for name, value in self.params.items()])})")
        return " ".join(parts) or "(<subtest>)"

    def id(self) -> str:
        return f"{self.test_case.id()} {self._label()}"

    def __str__(self) -> str:
        return f"{self.test_case} {self._label()}"
