"""Makes expressions of each kind."""

from __future__ import annotations

import random
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from .forms import EDGES, EXPRESSIONS, ITEMS, KEYS, LITERALS, METHODS, NAMES, REDUCTIONS, WORDS

T = TypeVar("T")
CONTAINERS = ("list", "tuple", "dict", "object", "record", "set", "iterator")

# What a loop over a dict does once a key has been swapped for another is unspecified, so no program has both of these.
DICT_LOOPS = ("`$dict`.items()", "`$dict`.keys()", "`$dict`.values()")
DICT_REMOVALS = ("del `$dict`", "`$dict`.pop", "`$dict`, 'clear'")


@dataclass(frozen=True)
class Scope:
    """What the code at one point may use."""

    variables: dict[str, list[str]] = field(default_factory=dict)
    """The names that may be assigned, by kind."""
    steady: list[str] = field(default_factory=list)
    """Ints that may only be read."""
    loops: int = 0
    can_return: bool = False
    can_yield: bool = False


class Expressions:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        others = [*list(NAMES)[1:], "list", "dict", "object", "vector"]
        self.kinds = list(dict.fromkeys(["int", *self.random.sample(others, self.random.randint(1, 4))]))
        self.item = self.pick("int", "int", "int", "float", "number", "bool")  # what containers and fields hold
        self.keys = self.pick(*KEYS)
        self.avoided = self.pick(DICT_LOOPS, DICT_REMOVALS)
        self.edge_rate = self.pick(0.0, 0.1, 0.4)
        self.classes: list[str] = []
        self.calls: dict[str, list[str]] = {}  # by kind, the forms that call what has been defined so far

    def pick(self, *choices: T) -> T:
        return self.random.choice(choices)

    def chance(self, rate: float) -> bool:
        return self.random.random() < rate

    def offer(self, kind: str, forms: list[str]) -> None:
        self.calls.setdefault(kind, []).extend(forms)

    def offer_methods(self) -> None:
        for kind, forms in METHODS.items():
            self.offer(kind, forms * 2)

    def literal(self, kind: str) -> str:
        if kind == "int" and self.chance(self.edge_rate):
            return f"({self.pick(1, 1, -1) * 2 ** self.pick(*EDGES) + self.random.randint(-2, 1)})"
        return self.fill(self.pick(*LITERALS[kind]), Scope(), 0)

    def of(self, kind: str, scope: Scope, depth: int = 2) -> str:
        if depth <= 0 or self.chance(0.15):
            names = scope.variables.get(kind, []) + (scope.steady if kind == "int" else [])
            return self.pick(*names) if names and self.chance(0.8) else self.literal(kind)
        if kind in CONTAINERS and self.chance(0.5):
            return self.fill(self.pick(*LITERALS[kind]), scope, depth - 1)
        forms = [*EXPRESSIONS[kind], *self.calls.get(kind, []), f"(`{kind}` if `bool` else `{kind}`)"]
        if kind == self.item:
            forms += ITEMS * 2 + REDUCTIONS
        return self.choose(forms, scope, depth - 1)

    def choose(self, forms: Iterable[str], scope: Scope, depth: int) -> str:
        """One of the forms, with its holes filled."""
        return self.fill(self.pick(*(form for form in forms if self.suits(form, scope))), scope, depth)

    def suits(self, form: str, scope: Scope) -> bool:
        """Whether the program has the kinds, and the scope has the variables, that a form needs."""
        if any(part in form for part in self.avoided):
            return False
        for name in form.split("`")[1::2]:
            if name[0] == "$":
                if not self.variables_for(name, scope):
                    return False
            elif name == "class" and not self.classes:
                return False
            elif name in NAMES and name not in self.kinds and name not in (self.item, "bool"):
                return False
        return True

    def variables_for(self, hole: str, scope: Scope) -> list[str]:
        return scope.variables.get(self.item if hole == "$item" else hole[1:], [])

    def fill(self, form: str, scope: Scope, depth: int) -> str:
        pieces = form.split("`")
        pieces[1::2] = [self.hole(name, scope, depth) for name in pieces[1::2]]
        return "".join(pieces)

    def hole(self, name: str, scope: Scope, depth: int) -> str:
        match name:
            case "item":
                return self.of(self.item, scope, depth)
            case "any":
                return self.of(self.pick(*self.kinds), scope, depth)
            case "shown":  # an iterator would show its address
                return self.of(self.pick(*(kind for kind in self.kinds if kind != "iterator")), scope, depth)
            case "literal":
                return self.literal("int")
            case "steady":
                return self.of("int", Scope(steady=scope.steady), 0)
            case "index":
                return self.choose(["0", "1", "-1", "`int` % 3", "`int`"], scope, 0)
            case "slice":
                return self.choose(["`bound`:`bound`", "`bound`:`bound`:`stride`", "`index`:", ":`index`"], scope, 0)
            case "key":
                return self.choose(self.keys, scope, 0)
            case "count":
                return self.choose(["1", "3", "31", "32", "62", "63", "64", "70", "(`int` % 67)"], scope, depth)
            case "class":
                return self.pick(*self.classes)
        if name in WORDS:
            return self.pick(*WORDS[name])
        return self.pick(*self.variables_for(name, scope)) if name[0] == "$" else self.of(name, scope, depth)
