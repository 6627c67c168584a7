"""Groups of tests, and the class and module fixtures that run between them."""

from __future__ import annotations

import sys

from .case import SkipTest, TestCase, class_name, details_of, doModuleCleanups

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any


class BaseTestSuite:
    """A suite that knows nothing of fixtures."""

    def __init__(self, tests: Iterable[Any] = ()) -> None:
        self._tests: list[Any] = []
        self.addTests(tests)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._tests)

    def __eq__(self, other: object) -> Any:
        return list(self) == list(other) if isinstance(other, type(self)) else NotImplemented

    def __repr__(self) -> str:
        return f"<{class_name(type(self))} tests={list(self)}>"

    def __call__(self, *args: Any, **kwds: Any) -> Any:
        return self.run(*args, **kwds)

    def countTestCases(self) -> int:
        return sum([test.countTestCases() for test in self])

    def addTest(self, test: Any) -> None:
        if not callable(test):
            raise TypeError(f"{test!r} is not callable")
        if isinstance(test, type) and issubclass(test, (TestCase, TestSuite)):
            raise TypeError("TestCases and TestSuites must be instantiated before passing them to addTest()")
        self._tests.append(test)

    def addTests(self, tests: Iterable[Any]) -> None:
        if isinstance(tests, str):
            raise TypeError("tests must be an iterable of tests, not a string")
        for test in tests:
            self.addTest(test)

    def run(self, result: Any) -> Any:
        for test in self:
            if not result.shouldStop:
                test(result)
        return result

    def debug(self) -> None:
        for test in self:
            test.debug()


class _FixtureLabel(TestCase):
    """Stands for a fixture in a result."""

    def __init__(self, label: str) -> None:
        super().__init__()
        self._testMethodDoc = None
        self._label = label

    def id(self) -> str:
        return self._label

    __str__ = id


class _Fixtures:
    """Which class and module are set up, across the nested suites of one run."""

    def __init__(self, result: Any) -> None:
        self.result = result
        self.cls: Any = None
        self.module: str | None = None
        self.class_is_up = self.module_is_up = False

    def attempt(self, function: Any, step: str, owner: str | None) -> bool:
        try:
            if function is not None:
                function()
        except SkipTest as skip:
            self.result.addSkip(_FixtureLabel(f"{step} ({owner})"), str(skip))
        except Exception as error:
            self.result.addError(_FixtureLabel(f"{step} ({owner})"), details_of(error))
        else:
            return True
        return False

    def class_step(self, step: str) -> bool:
        return self.attempt(getattr(self.cls, step, None), step, class_name(self.cls))

    def module_step(self, step: str) -> bool:
        return self.attempt(getattr(sys.modules.get(self.module or ""), step, None), step, self.module)

    def leave_class(self) -> None:
        if self.class_is_up:
            self.class_step("tearDownClass")
        if hasattr(self.cls, "doClassCleanups"):
            self.cls.doClassCleanups()
            for details in self.cls.tearDown_exceptions:
                self.result.addError(_FixtureLabel(f"tearDownClass ({class_name(self.cls)})"), details)

    def move_to(self, cls: Any) -> bool:
        """Tears down and sets up what it must for tests of a class, or for None; says whether they can run."""
        skipped = getattr(cls, "__unittest_skip__", False)
        if cls is not self.cls:
            self.leave_class()
            self.cls = cls
            module = None if cls is None else cls.__module__
            if module != self.module:
                if self.module_is_up:
                    self.module_step("tearDownModule")
                self.attempt(doModuleCleanups, "tearDownModule", self.module)
                self.module = module
                self.module_is_up = module is not None and self.module_step("setUpModule")
            self.class_is_up = self.module_is_up and not skipped and self.class_step("setUpClass")
        return self.class_is_up or (self.module_is_up and skipped)


class TestSuite(BaseTestSuite):
    def run(self, result: Any) -> Any:
        is_outermost = getattr(result, "_fixtures", None) is None
        if is_outermost:
            result._fixtures = _Fixtures(result)
        for test in self:
            if not result.shouldStop and (hasattr(test, "__iter__") or result._fixtures.move_to(type(test))):
                test(result)
        if is_outermost:
            result._fixtures.move_to(None)
            result._fixtures = None
        return result
