"""Building blocks for iterators.

They are classes, as in CPython: a program can see their types, and can go on using one after it has raised.
"""

from __future__ import annotations

from _native_classes import present_as_built_in

from ._combinatorics import combinations, combinations_with_replacement, permutations, product
from ._streams import (
    accumulate,
    batched,
    chain,
    compress,
    count,
    cycle,
    dropwhile,
    filterfalse,
    groupby,
    islice,
    pairwise,
    repeat,
    starmap,
    takewhile,
    tee,
    zip_longest,
)

__all__ = [
    "accumulate", "batched", "chain", "combinations", "combinations_with_replacement", "compress", "count", "cycle",
    "dropwhile", "filterfalse", "groupby", "islice", "pairwise", "permutations", "product", "repeat", "starmap",
    "takewhile", "tee", "zip_longest",
]  # fmt: skip

present_as_built_in(__name__, __all__)
