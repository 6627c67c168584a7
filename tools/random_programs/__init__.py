"""Writes random valid programs that are aimed at the optimiser. The same seed always gives the same program.

Each variable has a kind, so that most operations succeed, and each program uses only a few kinds, so that it stays
small. Saboteurs then change variables, fields, items and functions by computed names, which inference cannot follow:
that is what makes guards fail. Every loop is bounded, and no int is multiplied by a growing one and then kept.

`forms` has the shapes of code as tables. `expressions`, `statements` and `program` each build on the one before.
"""

from __future__ import annotations

from .program import Program


def write_program(seed: int) -> str:
    """A program that CPython compiles. The rare draft that it would not, for a misplaced `:=`, is drawn again."""
    # One module that spells `globals()` stops all of its executable from fusing loops, so such seeds come in runs.
    spells_globals = seed % 1000 >= 900
    program = Program(seed)
    while True:
        source = program.write(spells_globals)
        try:
            compile(source, "program", "exec")
            return source
        except SyntaxError:
            program = Program(program.random.getrandbits(64))
