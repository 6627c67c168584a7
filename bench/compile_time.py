#!/usr/bin/env python3
"""Times the compiler on hello world and on generated programs of growing size, and checks what they print.

A generated program is copies of the programs in bench/programs, each with names of its own, in one file.
Every copy is run on a small problem, so none is dead code.
"""

import argparse
import ast
import itertools
import tempfile
from pathlib import Path

from harness import BENCH, CPYTHON, PYC, markdown_table, require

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


def time_program(source: str, folder: Path) -> list[str]:
    (folder / "program.py").write_text(source)
    row = [str(source.count("\n"))]
    expected = require([CPYTHON, "program.py"], folder).output
    for level in ("-O0", "-O2"):
        command = [PYC, level, "--no-cache", "program.py", "-o", "program"]
        compiled = require(command, folder)
        if require(["./program"], folder).output != expected:
            raise SystemExit(f"the program of {row[0]} lines prints something else than under CPython at {level}")
        row += [f"{compiled.seconds:.1f}", f"{compiled.megabytes:.0f}"]
    require([PYC, "run", "program.py"], folder)
    overhead = require([PYC, "run", "program.py"], folder).seconds - require(["./program"], folder).seconds
    return [*row, f"{(folder / 'program').stat().st_size / 2**20:.1f}", f"{overhead:.2f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("lines", type=int, nargs="*", default=[1000, 10000], help="sizes (default: 1000 10000)")
    parser.add_argument("--print", action="store_true", help="print the program of the first size, and time nothing")
    args = parser.parse_args()
    if args.print:
        print(generate(args.lines[0]), end="")
        return

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        # This builds the compiler, the runtime and the library modules, which later compiles find in the cache.
        (folder / "program.py").write_text(generate(1500))
        require([PYC, "program.py", "-o", "program"], folder)
        sources = ['print("Hello, World")\n', *map(generate, args.lines)]
        rows = [time_program(source, folder) for source in sources]
    header = ["Lines", "-O0 s", "-O0 MB", "-O2 s", "-O2 MB", "Executable MB", "Cached `pyc run` adds s"]
    print(markdown_table(header, rows), end="")


if __name__ == "__main__":
    main()
