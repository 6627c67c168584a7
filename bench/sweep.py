#!/usr/bin/env python3
"""Times small operations under pyc and CPython, to find where pyc is slow. The operations are in bench/sweep.

Each is timed on small and on large data, with operands of known types and with operands out of a mixed list.
Times are CPU time. Both implementations must compute the same results.
"""

import argparse
import re
import sys
import tempfile
import textwrap
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import batched, product
from pathlib import Path
from statistics import geometric_mean

from harness import BENCH, CPYTHON, PYC, build_compiler, markdown_table, require

NOISE = 1.1
LEAST_SECONDS = 0.005  # long enough for a sample to include its share of garbage collection
PASSES = 3
OPERATIONS_IN_A_PROGRAM = 30  # pyc stops specialising after a fixed amount of hot code
INPUT_LINES = 20000

# The operands change from round to round, and each result is stored, so no work can be hoisted or dropped.
LOOP = """
def operation_{number}(n, rounds):
    xs = [{x} for k in range(4)]{others}
    ys = [{y} for k in range(4)]{others}
    start = process_time()
    for turn in range(rounds):
        x = xs[turn & 3]
        y = ys[turn & 3]
{statements}
        results[turn & 3] = {expression}
    return process_time() - start
"""
OTHER_TYPES = ' + [None, 1, 2.5, "text", b"bytes", (1, 2), [None], {1: 2}, {3}]'

DRIVER = """
import sys
from time import process_time

results = [None] * 4

# The first operations would otherwise pay for the system's first supply of the heap's pages.
for number in range(20000):
    results[0] = [number] * 1000


def fingerprint(result):
    return hash(result) if isinstance(result, int) else len(repr(result))


def calibrate(operation, n):
    rounds = 1
    while (seconds := operation(n, rounds)) < {least_seconds}:
        rounds *= 2 if seconds > {least_seconds} / 8 else 8
    return rounds, seconds, fingerprint(results[0])


# Each pass goes through all the cases, so that a burst of other work spoils only one sample of each.
def report(cases):
    trials = [calibrate(operation, n) for operation, n in cases]
    best = [seconds for _, seconds, _ in trials]
    for _ in range({passes} - 1):
        for i, (operation, n) in enumerate(cases):
            best[i] = min(best[i], operation(n, trials[i][0]))
    for (rounds, _, result), seconds in zip(trials, best):
        print(seconds / rounds, result, file=sys.stderr)
"""


@dataclass(frozen=True)
class Operation:
    group: str
    x: str
    y: str
    sizes: list[int]
    code: str

    @property
    def label(self) -> str:
        return f"{self.group}: {self.code.splitlines()[0].removeprefix('# ')}"

    def source(self, number: int, is_mixed: bool) -> str:
        statements, _, expression = self.code.rpartition("\n")
        return LOOP.format(
            number=number,
            x=self.x,
            y=self.y,
            others=OTHER_TYPES if is_mixed else "",
            statements=textwrap.indent(statements, " " * 8),
            expression=expression,
        )


@dataclass(frozen=True)
class Timing:
    topic: str
    label: str
    cpython: float
    pyc: float

    @property
    def speedup(self) -> float:
        return self.cpython / self.pyc


def read_topic(path: Path) -> tuple[str, list[Operation]]:
    groups = tomllib.loads(path.read_text(encoding="utf-8"))
    prelude = (path.parent / "operands.py").read_text(encoding="utf-8") + groups.pop("prelude", "")
    return prelude, [
        Operation(name, group["x"], group.get("y", "None"), group["sizes"], code.strip())
        for name, group in groups.items()
        for code in group["time"]
    ]


def time_program(topic: str, prelude: str, operations: Sequence[Operation], is_mixed: bool) -> list[Timing]:
    cases = [(number, operation, n) for number, operation in enumerate(operations) for n in operation.sizes]
    parts = [prelude, DRIVER.format(least_seconds=LEAST_SECONDS, passes=PASSES)]
    parts += [operation.source(number, is_mixed) for number, operation in enumerate(operations)]
    parts.append("report([" + ", ".join(f"(operation_{number}, {n})" for number, _, n in cases) + "])")
    with tempfile.TemporaryDirectory() as scratch:
        folder, stdin = Path(scratch), Path(scratch, "input")
        stdin.write_text("12345 678 a line of input\n" * INPUT_LINES)
        (folder / "timed.py").write_text("\n".join(parts) + "\n", encoding="utf-8")
        require([PYC, "--cpu=native", "timed.py", "-o", "timed"], folder)
        ours, theirs = (require(run, folder, stdin).errors.splitlines() for run in (["./timed"], [CPYTHON, "timed.py"]))

    timings = []
    for (_, operation, n), our_line, their_line in zip(cases, ours, theirs, strict=True):
        label = f"{operation.label}  [n={n}, {'mixed' if is_mixed else 'known'}]"
        (our_seconds, our_result), (their_seconds, their_result) = our_line.split(), their_line.split()
        if our_result != their_result:
            raise SystemExit(f"{label}: the result differs from CPython's")
        timings.append(Timing(topic, label, float(their_seconds), float(our_seconds)))
    return timings


def summary_row(name: str, timings: list[Timing]) -> list[str]:
    speedups = [timing.speedup for timing in timings]
    slower = sum(speedup < 1 / NOISE for speedup in speedups)
    return [name, str(len(timings)), f"{geometric_mean(speedups):.1f}×", f"{min(speedups):.2f}×", str(slower)]


def main() -> int:
    available = {path.stem: path for path in sorted((BENCH / "sweep").glob("*.toml"))}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("topics", nargs="*", help=f"of: {', '.join(available)} (default: all)")
    parser.add_argument("--match", default="", metavar="REGEX", help="time only the operations whose labels match")
    parser.add_argument("--worst", type=int, default=20, metavar="N", help="how many timings to list (default: 20)")
    args = parser.parse_args()
    if unknown := set(args.topics) - set(available):
        parser.error(f"no such topic: {', '.join(sorted(unknown))}")

    build_compiler()
    timings: list[Timing] = []
    for topic in args.topics or available:
        prelude, operations = read_topic(available[topic])
        if chosen := [operation for operation in operations if re.search(args.match, operation.label)]:
            print("Timing", topic, file=sys.stderr)
            for batch, is_mixed in product(batched(chosen, OPERATIONS_IN_A_PROGRAM, strict=False), (False, True)):
                timings += time_program(topic, prelude, batch, is_mixed)
    if not timings:
        parser.error("no operation matches")

    worst = sorted(timings, key=lambda timing: timing.speedup)[: args.worst]
    rows = ([f"`{t.label}`", f"{t.cpython * 1e9:,.0f}", f"{t.pyc * 1e9:,.0f}", f"{t.speedup:.2f}×"] for t in worst)
    print(markdown_table(["Operation", "CPython ns", "pyc ns", "Speed-up"], rows))
    topics = dict.fromkeys(timing.topic for timing in timings)
    summary = [summary_row(topic, [timing for timing in timings if timing.topic == topic]) for topic in topics]
    header = ["Topic", "Timings", "Geometric mean", "Worst", "Slower than CPython"]
    print(markdown_table(header, [*summary, summary_row("**All**", timings)]), end="")
    return 0


if __name__ == "__main__":
    sys.exit(main())
