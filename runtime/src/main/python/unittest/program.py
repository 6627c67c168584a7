"""unittest.main: runs the tests that the command line names."""

from __future__ import annotations

import argparse
import sys

from .loader import defaultTestLoader
from .runner import TextTestRunner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NO_TESTS_STATUS = 5


def _parser(program: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(program.rpartition("/")[2])
    add = parser.add_argument
    add("-v", "--verbose", dest="verbosity", action="store_const", const=2, help="name each test")
    add("-q", "--quiet", dest="verbosity", action="store_const", const=0, help="show only the summary")
    add("--durations", type=int, metavar="N", help="show the N slowest tests, or all for 0")
    add("-f", "--failfast", action="store_true", help="stop at the first failure or error")
    add("-b", "--buffer", action="store_true", help="show the output of failing tests only")
    add("-k", dest="patterns", action="append", help="run the tests whose names contain this")
    add("tests", nargs="*", help="modules, classes or methods to run")
    return parser


class TestProgram:
    def __init__(
        self, module: Any = "__main__", defaultTest: Any = None, argv: list[str] | None = None, testRunner: Any = None,
        testLoader: Any = defaultTestLoader, exit: bool = True, verbosity: int = 1, failfast: bool | None = None,
        catchbreak: bool | None = None, buffer: bool | None = None, warnings: str | None = None, *,
        tb_locals: bool = False, durations: int | None = None,
    ) -> None:  # fmt: skip
        self.module = __import__(module, fromlist=["__name__"]) if isinstance(module, str) else module
        program, *arguments = sys.argv if argv is None else argv
        given = argparse.Namespace(
            verbosity=verbosity, failfast=bool(failfast), buffer=bool(buffer), durations=durations
        )
        options = vars(_parser(program).parse_args(arguments, given))
        patterns, names = options.pop("patterns"), options.pop("tests") or defaultTest
        if patterns:
            testLoader.testNamePatterns = [pattern if "*" in pattern else f"*{pattern}*" for pattern in patterns]
        if names:
            self.test = testLoader.loadTestsFromNames([names] if isinstance(names, str) else names, self.module)
        else:
            self.test = testLoader.loadTestsFromModule(self.module)

        runner: Any = testRunner or TextTestRunner
        if isinstance(runner, type):
            runner = (
                runner(warnings=warnings or "default", **options) if issubclass(runner, TextTestRunner) else runner()
            )
        self.result = runner.run(self.test)
        if exit:
            ran_nothing = not self.result.testsRun and not self.result.skipped
            sys.exit(_NO_TESTS_STATUS if ran_nothing else int(not self.result.wasSuccessful()))


main = TestProgram
