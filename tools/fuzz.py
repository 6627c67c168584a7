#!/usr/bin/env python3
"""Compares what random programs do at -O2, at -O0 and under CPython 3.13, if that is what runs this script.

usage: tools/fuzz.py [--first SEED] [--count N] [--batch N] [--keep FOLDER]
       tools/fuzz.py --shrink FILE.py

Each program that does not agree is kept as a file. --shrink cuts one down in place, for as long as it still fails.
"""

from __future__ import annotations

import argparse
import ast
import contextlib
import io
import random
import signal
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Iterator
from pathlib import Path

from random_programs import write_program

PYC = Path(__file__).resolve().parent.parent / "pyc"
RUN_SECONDS = 20
ORACLE_SECONDS = 2  # of CPU time; a program that takes longer is left out
CUTS_PER_ROUND = 24
HAS_ORACLE = sys.version_info[:2] == (3, 13)


class Endless(BaseException):
    pass


def run(*command: str | Path) -> str | None:
    """The output and the exit status, or None if the program does not end."""
    try:
        done = subprocess.run(command, capture_output=True, timeout=RUN_SECONDS)
    except subprocess.TimeoutExpired:
        return None
    return f"{done.stdout.decode(errors='replace')}exit status {done.returncode}"


def interpret(name: str, source: str) -> str | None:
    """The same from this interpreter. Starting another would cost more than most programs do."""
    output, status = io.StringIO(), 0
    signal.signal(signal.SIGVTALRM, stop_endless_program)
    signal.setitimer(signal.ITIMER_VIRTUAL, ORACLE_SECONDS, 0.1)
    try:
        with contextlib.redirect_stdout(output):
            exec(compile(source, name, "exec", dont_inherit=True), {"__name__": name})
    except Exception:
        status = 1
    except Endless:
        return None
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return f"{output.getvalue()}exit status {status}"


def stop_endless_program(*_: object) -> None:
    raise Endless


def difference(expected: str | None, actual: str | None) -> str:
    if expected == actual:
        return ""
    if expected is None or actual is None:
        return "does not end" if expected else "ends, unlike -O0"
    wanted, got = next(pair for pair in zip(expected.split("\n"), actual.split("\n")) if pair[0] != pair[1])
    start = max(0, next((i for i, (a, b) in enumerate(zip(wanted, got)) if a != b), 0) - 60)
    return f"gives\n  {got[start : start + 160]}\nin place of\n  {wanted[start : start + 160]}"


def faults(programs: dict[str, str]) -> dict[str, str]:
    """What is wrong with each program that fails. They are the modules of one executable, which runs one at a time."""
    expected = {name: interpret(name, source) for name, source in programs.items() if HAS_ORACLE}
    programs = {name: source for name, source in programs.items() if expected.get(name, "") is not None}
    found: dict[str, str] = {}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, source in programs.items():
            (folder / f"{name}.py").write_text(source, encoding="utf-8")
        main = folder / "main.py"
        main.write_text("import sys\n" + "".join(f"if sys.argv[1] == '{name}': import {name}\n" for name in programs))
        for level in ("-O0", "-O2"):
            checks = ["--verify-each"] * (level == "-O2")
            command: list[str | Path] = [PYC, level, *checks, main, "-o", folder / "program"]
            built = subprocess.run(command, capture_output=True, text=True)
            if built.returncode != 0:
                return refusals(programs, f"{level} does not compile: {built.stderr[-2000:]}")
            for name in programs:
                actual = run(folder / "program", name)
                if fault := difference(expected.setdefault(name, actual), actual):
                    found.setdefault(name, f"{level} {fault}")
    return found


def refusals(programs: dict[str, str], message: str) -> dict[str, str]:
    """Finds the programs that stop the compiler: those that its message names, or else by halving."""
    blamed = [name for name in programs if name in message or len(programs) == 1]
    rest = [(name, source) for name, source in programs.items() if name not in blamed]
    found = dict.fromkeys(blamed, message)
    for part in filter(None, [rest] if blamed else [rest[::2], rest[1::2]]):
        found |= faults(dict(part))
    return found


def places(tree: ast.AST) -> Iterator[tuple[list[ast.stmt], int]]:
    for node in ast.walk(tree):
        for part in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(node, part, None), list):
                yield from ((block, index) for index, each in enumerate(block) if not isinstance(each, ast.Pass))


def cut(source: str, choices: random.Random) -> str:
    """The program without a few of its statements, or with their bodies in their place."""
    tree = ast.parse(source)
    for _ in range(choices.choice([1, 1, 2, 3, 5])):
        if candidates := list(places(tree)):
            block, index = choices.choice(candidates)
            block[index : index + 1] = choices.choice([[], getattr(block[index], "body", [])])
            if not block:
                block.append(ast.Pass())
    try:
        compile(shorter := ast.unparse(tree) + "\n", "program", "exec")
    except SyntaxError:
        return source
    return shorter


def shrink(file: Path) -> None:
    choices = random.Random(0)
    while True:
        source = file.read_text(encoding="utf-8")
        cuts = {cut(source, choices) for _ in range(CUTS_PER_ROUND)} - {source}
        programs = {f"cut{number:03}": each for number, each in enumerate(sorted(cuts, key=len))}
        found = faults(programs)
        if not found:
            return
        file.write_text(programs[min(found)], encoding="utf-8")
        print(f"{len(programs[min(found)].splitlines())} lines: {found[min(found)]}", flush=True)


def hunt(seeds: range, batch: int, keep: Path) -> int:
    """Gives the number of programs that fail."""
    failures = 0
    for start in range(0, len(seeds), batch):
        some = seeds[start : start + batch]
        programs = {f"seed{seed:07}": write_program(seed) for seed in some}
        for name, fault in faults(programs).items():
            failures += 1
            keep.mkdir(parents=True, exist_ok=True)
            (keep / f"{name}.py").write_text(programs[name], encoding="utf-8")
            print(f"{keep / name}.py: {fault}")
        print(f"seeds {seeds.start} to {some[-1]}: {failures} fail", flush=True)
    return failures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--batch", type=int, default=50, help="too many would use up the specialiser's budget")
    parser.add_argument("--keep", type=Path, default=Path("target/fuzz"))
    parser.add_argument("--shrink", type=Path)
    options = parser.parse_args()
    warnings.simplefilter("ignore", SyntaxWarning)
    if options.shrink:
        shrink(options.shrink)
        return 0
    return 1 if hunt(range(options.first, options.first + options.count), options.batch, options.keep) else 0


if __name__ == "__main__":
    sys.exit(main())
