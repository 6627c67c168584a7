"""argparse, getopt, logging and unittest."""
import argparse
import getopt
import io
import logging
import sys
import unittest

sys.stderr = sys.stdout

parser = argparse.ArgumentParser("tool", description="Does things. " * 9,
                                 formatter_class=lambda prog: argparse.ArgumentDefaultsHelpFormatter(prog, width=70))
parser.add_argument("-v", "--verbose", action="count", default=0, help="say more")
parser.add_argument("--colour", action=argparse.BooleanOptionalAction)
speed = parser.add_mutually_exclusive_group()
speed.add_argument("--fast", action="store_true")
speed.add_argument("--level", type=int, choices=range(3), help="how thorough to be about each of the things")
commands = parser.add_subparsers(dest="command", required=True)
copy = commands.add_parser("copy", aliases=["cp"], help="copy files")
copy.add_argument("sources", nargs="+")
copy.add_argument("target")
copy.add_argument("-s", nargs=2, type=float, action="append")
for line in ("-vv --no-col cp a b c -s 1 -2", "--level=2 copy -- -a b", "-h", "--fast --level 1 cp", "--level x", "move"):
    try:
        print(parser.parse_args(line.split()))
    except SystemExit as stop:
        print("exit", stop.code)
print(getopt.gnu_getopt("-ab1 x --long=2 --fl".split(), "ab:", ["long=", "flag"]))

logging.basicConfig(format="{levelname:8}{name}: {message}", style="{", level="INFO")
child = logging.getLogger("app.db")
logging.getLogger("app").setLevel(logging.DEBUG)
child.addFilter(lambda record: "secret" not in record.getMessage())
child.debug("%d rows", 3)
child.warning("secret")
logging.debug("hidden")
logging.LoggerAdapter(child, {"user": "u"}).error("%(what)s failed", {"what": "query"})
print(child, child.parent, logging.getLevelName(25))


class Sample(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.addClassCleanup(print, "class cleaned")

    def test_passes(self):
        self.assertAlmostEqual(0.1 + 0.2, 0.3)
        with self.assertRaisesRegex(ValueError, "literal"), self.assertLogs("app") as logs:
            child.info("parsing")
            int("x")
        self.assertEqual(logs.output, ["INFO:app.db:parsing"])

    def test_lists(self):
        self.assertEqual([1, 2, 3], [1, 4])

    def test_parts(self):
        for n in range(3):
            with self.subTest(n=n):
                self.assertIn(1 // n, [0])

    @unittest.skip("not today")
    def test_skipped(self): ...

    @unittest.expectedFailure
    def test_expected(self):
        self.fail()


report = io.StringIO()
result = unittest.TextTestRunner(report, verbosity=2).run(unittest.defaultTestLoader.loadTestsFromTestCase(Sample))
print(*[line for line in report.getvalue().splitlines() if not line.startswith(("  File", "    ", "Ran "))], sep="\n")
print(result, result.wasSuccessful())
