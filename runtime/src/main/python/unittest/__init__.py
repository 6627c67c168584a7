"""A framework for unit tests."""

from __future__ import annotations

from .case import (
    FunctionTestCase, SkipTest, TestCase, addModuleCleanup, doModuleCleanups, enterModuleContext, expectedFailure, skip,
    skipIf, skipUnless,
)  # fmt: skip
from .loader import TestLoader, defaultTestLoader
from .program import TestProgram, main
from .result import TestResult
from .runner import TextTestResult, TextTestRunner
from .suite import BaseTestSuite, TestSuite

__all__ = [
    "TestResult", "TestCase", "TestSuite", "BaseTestSuite", "TextTestRunner", "TestLoader", "FunctionTestCase", "main",
    "TestProgram", "defaultTestLoader", "SkipTest", "skip", "skipIf", "skipUnless", "expectedFailure", "TextTestResult",
    "addModuleCleanup", "enterModuleContext", "doModuleCleanups",
]  # fmt: skip
