#!/usr/bin/env python3
"""Times pyc beside whichever of its peers are on PATH, on the unmodified programs of bench/programs.

A time is the best wall time of the whole process, and counts only if the output is the expected one.
"Lead" is the time of the fastest other Python implementation over pyc's.
"""

import argparse
import hashlib
import os
import shutil
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from statistics import geometric_mean

from chart import dot_chart
from harness import BENCH, CPYTHON, PYC, Run, build_compiler, markdown_table, measure, require

TOOLS = {
    "pyc": PYC,
    "C": "clang-19",
    "Shed Skin": "shedskin",
    "PyPy": "pypy3",
    "mypyc": "mypyc",
    "CPython": CPYTHON,
}
PEERS = ("Shed Skin", "PyPy", "mypyc", "CPython")
SLOW_SECONDS = 2  # a run this long is not repeated


@dataclass
class Outcome:
    """One program's best right run, and its compile time, for each contestant that has them."""

    runs: dict[str, Run] = field(default_factory=dict)
    compile_seconds: dict[str, float] = field(default_factory=dict)

    def lead(self) -> float | None:
        peers = [run.seconds for name, run in self.runs.items() if name in PEERS]
        return min(peers) / self.runs["pyc"].seconds if peers and "pyc" in self.runs else None


def commands(name: str, program: Path) -> tuple[list[list[str]], list[str]]:
    """The commands that compile a program in its scratch folder, and the one that runs it."""
    tool, source, stem = os.path.abspath(shutil.which(TOOLS[name]) or ""), program.name, program.stem
    match name:
        case "pyc":
            return [[tool, "--cpu=native", "--no-cache", source, "-o", stem]], [f"./{stem}"]
        case "C":
            twin = str(program.parent / "c" / f"{stem}.c")
            return [[tool, "-O3", "-march=native", "-ffp-contract=off", twin, "-lm", "-o", stem]], [f"./{stem}"]
        case "Shed Skin":
            return [[tool, "translate", stem], ["make"]], [f"./{stem}"]
        case "mypyc":
            python = str(Path(tool).resolve().with_name("python"))
            start = f"import {stem} as m; getattr(m, 'main', lambda: 0)()"
            return [[tool, "--disable-error-code=var-annotated", source]], [python, "-c", start]
        case _:
            return [], [tool, source]


def expected_digest(program: Path) -> str:
    expected = program.with_suffix(".out")
    if expected.exists():
        return hashlib.sha256(expected.read_bytes()).hexdigest()
    return program.with_suffix(".sha256").read_text().strip()


def compile_for(name: str, program: Path, folder: Path) -> float | None:
    """The seconds that it took, or None if the contestant refuses the program."""
    folder.mkdir()
    shutil.copy(program, folder)
    seconds = 0.0
    for command in commands(name, program)[0]:
        step = measure(command, folder)
        if not step.succeeded:
            return None
        seconds += step.seconds
    return seconds


def race(program: Path, names: list[str], repeats: int, scratch: Path) -> Outcome:
    stdin, generator = scratch / "input", program.with_suffix(".gen.py")
    stdin.write_bytes(require([sys.executable, str(generator)], scratch).output if generator.exists() else b"")
    folders = {name: scratch / TOOLS[name].rpartition("/")[2] for name in names}
    outcome, digest = Outcome(), expected_digest(program)
    for name in names:
        if (seconds := compile_for(name, program, folders[name])) is not None:
            outcome.compile_seconds[name] = seconds

    runs: dict[str, list[Run]] = {name: [] for name in outcome.compile_seconds}
    for _ in range(repeats):  # in turns, so that a slow moment of the machine hits everyone
        for name, done in list(runs.items()):
            if done and done[0].seconds > SLOW_SECONDS:
                continue
            done.append(measure(commands(name, program)[1], folders[name], stdin))
            if not done[-1].succeeded or hashlib.sha256(done[-1].output).hexdigest() != digest:
                del runs[name]
    outcome.runs = {name: min(done, key=lambda run: run.seconds) for name, done in runs.items()}
    return outcome


def cell(number: float | None, template: str) -> str:
    return "–" if number is None else template.format(number)


def mean(ratios: list[float]) -> float | None:
    return geometric_mean(ratios) if ratios else None


def speed_table(outcomes: dict[str, Outcome], names: list[str]) -> str:
    rows = []
    for program, outcome in outcomes.items():
        seconds = {name: run.seconds for name, run in outcome.runs.items()}
        rows.append([program, *(cell(seconds.get(name), "{:.3f}") for name in names), cell(outcome.lead(), "{:.1f}×")])
    ours = [outcome.runs for outcome in outcomes.values() if "pyc" in outcome.runs]
    ratios = [mean([runs[name].seconds / runs["pyc"].seconds for runs in ours if name in runs]) for name in names]
    ratios.append(mean([lead for outcome in outcomes.values() if (lead := outcome.lead())]))
    rows.append(["**Time over pyc's, geometric mean**", *(cell(ratio, "**{:.2f}×**") for ratio in ratios)])
    return markdown_table(["Seconds", *names, "Lead"], rows)


def cost_table(outcomes: dict[str, Outcome], names: list[str]) -> str:
    pythons = [name for name in names if name != "C"]
    compilers = [name for name in names if name in ("pyc", "Shed Skin", "mypyc")]
    rows = []
    for program, outcome in outcomes.items():
        peaks = {name: run.megabytes for name, run in outcome.runs.items()}
        memory = (cell(peaks.get(name), "{:.0f}") for name in pythons)
        rows.append([program, *memory, *(cell(outcome.compile_seconds.get(name), "{:.1f}") for name in compilers)])
    header = ["Program", *(f"{name} MB" for name in pythons), *(f"{name} compile s" for name in compilers)]
    return markdown_table(header, rows)


def speed_chart(outcomes: dict[str, Outcome], names: list[str]) -> str:
    baseline = "CPython" if "CPython" in names else "pyc"
    speeds = {
        program: {name: outcome.runs[baseline].seconds / run.seconds for name, run in outcome.runs.items()}
        for program, outcome in outcomes.items()
        if baseline in outcome.runs
    }
    ranked = dict(sorted(speeds.items(), key=lambda row: -row[1].get("pyc", 0)))
    return dot_chart(f"Speed as a multiple of {baseline}'s (further right is faster)", names, ranked)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("programs", nargs="*", help="names of programs (default: all)")
    parser.add_argument("--without", action="append", default=[], choices=list(TOOLS)[1:], help="leave a peer out")
    parser.add_argument("--runs", type=int, default=3, help="how often to run each program (default: 3)")
    parser.add_argument("--table", type=Path, help="also write the tables to this Markdown file")
    parser.add_argument("--chart", type=Path, help="write a chart to this SVG file")
    args = parser.parse_args()

    available = {path.stem: path for path in sorted((BENCH / "programs").glob("*.py")) if "." not in path.stem}
    if unknown := set(args.programs) - set(available):
        parser.error(f"no such program: {', '.join(sorted(unknown))}")
    names = [name for name, tool in TOOLS.items() if name not in args.without and shutil.which(tool)]
    print("Timing", ", ".join(names), file=sys.stderr)
    build_compiler()
    outcomes = {}
    for program in args.programs or available:
        with tempfile.TemporaryDirectory() as scratch:
            outcomes[program] = outcome = race(available[program], names, args.runs, Path(scratch))
        print(program, *(f"{name} {run.seconds:.3f}" for name, run in outcome.runs.items()), sep="  ", file=sys.stderr)

    tables = speed_table(outcomes, names) + "\n" + cost_table(outcomes, names)
    print(tables, end="")
    if args.table:
        args.table.write_text(tables, encoding="utf-8")
    if args.chart:
        args.chart.write_text(speed_chart(outcomes, names), encoding="utf-8")
    return 0 if all("pyc" in outcome.runs for outcome in outcomes.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
