#!/usr/bin/env python3
"""Times the edit-and-run loop against its targets: hello world, and generated programs of growing size.

A generated program is copies of the programs in bench/programs, each with names of its own, in one file.
Every copy is run on a small problem, so none is dead code, and what it prints is checked against CPython.
"""

import argparse
import ast
import itertools
import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from harness import BENCH, CPYTHON, PYC, markdown_table, require

HELLO = 'print("Hello, World")\n'
REPEATS = 3
STARTS = 30

# The programs to copy, each with the size of problem that it is given in place of its command-line argument.
PROBLEM_SIZES = {
    "binary_trees": 6,
    "dijkstra": 12,
    "exceptions": 100,
    "gen_pipeline": 100,
    "interpreter": 10,
    "json_walk": 20,
    "nbody": 10,
    "raytracer": 8,
    "sort_records": 50,
    "string_format": 50,
}


class Copier(ast.NodeTransformer):
    """Adds a suffix to the names that a module defines, and fixes its command line."""

    def __init__(self, module: ast.Module, suffix: str, problem_size: int) -> None:
        self.suffix = suffix
        self.argv = ["program", str(problem_size)]
        self.names = {node.name for node in module.body if isinstance(node, ast.FunctionDef | ast.ClassDef)}
        for node in module.body:
            if isinstance(node, ast.Assign | ast.AnnAssign):
                stored = (part for part in ast.walk(node) if isinstance(part, ast.Name))
                self.names |= {name.id for name in stored if isinstance(name.ctx, ast.Store)}
        self.definitions = set(module.body)

    def renamed(self, name: str) -> str:
        return name + self.suffix if name in self.names else name

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Name(self.renamed(node.id), node.ctx)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.arg = self.renamed(node.arg)
        return self.generic_visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if ast.unparse(node) == "sys.argv":
            return ast.List([ast.Constant(argument) for argument in self.argv], ast.Load())
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.ClassDef) -> ast.AST:
        if node in self.definitions:
            node.name = self.renamed(node.name)
        return self.generic_visit(node)

    visit_ClassDef = visit_FunctionDef


def generate(lines: int) -> str:
    source = ""
    for number, (name, problem_size) in enumerate(itertools.cycle(PROBLEM_SIZES.items())):
        if source.count("\n") >= lines:
            break
        module = ast.parse((BENCH / "programs" / f"{name}.py").read_text())
        source += ast.unparse(Copier(module, f"_{number}", problem_size).visit(module)) + "\n\n"
    return source


@dataclass(frozen=True)
class Build:
    lines: int
    level: str
    seconds: float
    cpu_seconds: float
    megabytes: float
    size: int

    def row(self) -> list[str]:
        times = [f"{self.seconds:.2f}", f"{self.cpu_seconds:.2f}"]
        return [f"{self.lines:,}", self.level, *times, f"{self.megabytes:,.0f}", f"{self.size:,}"]


@dataclass(frozen=True)
class Target:
    name: str
    measured: float
    limit: float
    is_least: bool = False

    @property
    def is_met(self) -> bool:
        return self.measured >= self.limit if self.is_least else self.measured <= self.limit

    def row(self) -> list[str]:
        bound = f"{'≥' if self.is_least else '≤'} {self.limit:g}"
        return [self.name, f"{self.measured:.3g}", bound, "yes" if self.is_met else "NO"]


def build(source: str, level: str, folder: Path) -> Build:
    """Leaves `program` in the folder. A compile of a few seconds is repeated, and the best counts."""
    lines = source.count("\n")
    (folder / "program.py").write_text(source)
    command = [PYC, level, "--no-cache", "program.py", "-o", "program"]
    runs = [require(command, folder)]
    while len(runs) < REPEATS and runs[0].seconds < 5:
        runs.append(require(command, folder))
    if require(["./program"], folder).output != require([CPYTHON, "program.py"], folder).output:
        raise SystemExit(f"the program of {lines} lines prints something else than under CPython at {level}")
    best = min(runs, key=lambda run: run.seconds)
    return Build(lines, level, best.seconds, best.cpu_seconds, best.megabytes, (folder / "program").stat().st_size)


def shortest_runs(commands: Sequence[Sequence[str]], folder: Path) -> list[float]:
    """The commands take turns, so that they meet the same conditions. `measure` would add a process of its own."""

    def seconds(command: Sequence[str]) -> float:
        start = time.perf_counter()
        subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start

    rounds = [[seconds(command) for command in commands] for _ in range(STARTS)]
    return [min(times) for times in zip(*rounds, strict=True)]


def hello_targets(hello: Build, folder: Path) -> list[Target]:
    # What PATH finds may be a version manager's script, which takes longer than Python does.
    cpython = require([CPYTHON, "-c", "import sys; print(sys.executable)"], folder).output.decode().strip()
    commands = [["./program"], [cpython, "program.py"], [PYC, "run", "program.py"]]
    ours, theirs, cached = shortest_runs(commands, folder)
    return [
        Target("Hello world: compile, s", hello.seconds, 1),
        Target("Hello world: executable, millions of bytes", hello.size / 1e6, 2),
        Target(f"Start-up, times as fast ({ours * 1e3:.2f} ms, CPython {theirs * 1e3:.1f})", theirs / ours, 5, True),
        Target("A cached `pyc run` adds, s", cached - ours, 0.15),
    ]


def growth_targets(small: Build, large: Build) -> list[Target]:
    tenfold = (large.seconds / small.seconds) ** (1 / math.log10(large.lines / small.lines))
    return [
        Target(f"{large.lines:,} lines: compile, s", large.seconds, 30),
        Target(f"{large.lines:,} lines: peak memory, GB", large.megabytes / 1024, 2),
        Target("Ten times the source: times as long", tenfold, 15),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--lines", type=int, default=10000, help="of the larger program; the other has a tenth")
    parser.add_argument("--print", action="store_true", help="print the larger program, and time nothing")
    args = parser.parse_args()
    if args.print:
        print(generate(args.lines), end="")
        return 0

    os.environ["PYC_AOT"] = "1"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        # This builds the compiler, the runtime and the library modules, which later compiles find in the cache.
        for level in ("-O0", "-O2"):
            (folder / "program.py").write_text(generate(1500))
            require([PYC, level, "program.py", "-o", "program"], folder)
        hello = build(HELLO, "-O2", folder)
        targets = hello_targets(hello, folder)
        sources = [generate(args.lines // 10), generate(args.lines)]
        plain, optimised = ([build(source, level, folder) for source in sources] for level in ("-O0", "-O2"))
    targets += growth_targets(*optimised)
    header = ["Lines", "Level", "Compile s", "CPU s", "Peak MB", "Executable bytes"]
    print(markdown_table(header, (each.row() for each in (hello, *plain, *optimised))))
    print(markdown_table(["Target", "Measured", "Limit", "Met"], (target.row() for target in targets)), end="")
    return 0 if all(target.is_met for target in targets) else 1


if __name__ == "__main__":
    sys.exit(main())
