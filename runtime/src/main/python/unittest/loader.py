"""Finding the tests in classes and modules."""

from __future__ import annotations

import sys
from fnmatch import fnmatchcase
from functools import cmp_to_key
from types import FunctionType, ModuleType

from .case import FunctionTestCase, TestCase, class_name
from .suite import TestSuite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any


def _is_test_class(value: Any) -> bool:
    return isinstance(value, type) and issubclass(value, TestCase) and value not in (TestCase, FunctionTestCase)


def _import_longest(parts: list[str]) -> tuple[Any, list[str]]:
    """The deepest module that a dotted name starts with, and the rest of the name."""
    for count in range(len(parts), 1, -1):
        try:
            __import__(".".join(parts[:count]))
        except ImportError:
            continue
        return sys.modules[".".join(parts[:count])], parts[count:]
    return __import__(parts[0]), parts[1:]


class TestLoader:
    testMethodPrefix = "test"
    sortTestMethodsUsing: Any = staticmethod(lambda first, second: (first > second) - (first < second))
    testNamePatterns: list[str] | None = None
    suiteClass: Any = TestSuite

    def __init__(self) -> None:
        self.errors: list[str] = []

    def getTestCaseNames(self, testCaseClass: type) -> list[str]:
        def is_wanted(name: str) -> bool:
            full_name = f"{class_name(testCaseClass)}.{name}"
            return self.testNamePatterns is None or any([fnmatchcase(full_name, one) for one in self.testNamePatterns])

        names = [name for name in dir(testCaseClass) if name.startswith(self.testMethodPrefix)]
        names = [name for name in names if callable(getattr(testCaseClass, name)) and is_wanted(name)]
        return sorted(names, key=cmp_to_key(self.sortTestMethodsUsing)) if self.sortTestMethodsUsing else names

    def loadTestsFromTestCase(self, testCaseClass: Any) -> Any:
        if issubclass(testCaseClass, TestSuite):
            raise TypeError("Test cases should not be derived from TestSuite. Maybe you meant to derive from TestCase?")
        names = self.getTestCaseNames(testCaseClass) or ["runTest"] * hasattr(testCaseClass, "runTest")
        return self.suiteClass([testCaseClass(name) for name in names])

    def loadTestsFromModule(self, module: Any, *, pattern: str | None = None) -> Any:
        members = [getattr(module, name) for name in dir(module)]
        tests = self.suiteClass([self.loadTestsFromTestCase(member) for member in members if _is_test_class(member)])
        return module.load_tests(self, tests, pattern) if hasattr(module, "load_tests") else tests

    def loadTestsFromName(self, name: str, module: Any = None) -> Any:
        found, parts = _import_longest(name.split(".")) if module is None else (module, name.split("."))
        owner: Any = None
        for part in parts:
            owner, found = found, getattr(found, part)
        if isinstance(found, ModuleType):
            return self.loadTestsFromModule(found)
        if _is_test_class(found):
            return self.loadTestsFromTestCase(found)
        if isinstance(found, FunctionType) and _is_test_class(owner):
            return self.suiteClass([owner(parts[-1])])
        if not callable(found):
            raise TypeError(f"don't know how to make test from: {found}")
        made = found if isinstance(found, TestSuite) else found()
        if not isinstance(made, (TestSuite, TestCase)):
            raise TypeError(f"calling {found} returned {made}, not a test")
        return made if isinstance(made, TestSuite) else self.suiteClass([made])

    def loadTestsFromNames(self, names: Iterable[str], module: Any = None) -> Any:
        return self.suiteClass([self.loadTestsFromName(name, module) for name in names])


defaultTestLoader = TestLoader()
