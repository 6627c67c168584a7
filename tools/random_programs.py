"""Writes random valid programs that are aimed at the optimiser. The same seed always gives the same program.

Each variable has a kind, so that most operations succeed, and each program uses only a few kinds, so that it stays
small. Saboteurs then change variables, fields, items and functions by computed names, which inference cannot follow:
that is what makes guards fail. Every loop is bounded, and no int is multiplied by a growing one and then kept.
"""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TypeVar

EDGES = [31, 32, 53, 62, 63, 64, 127]
MODULI = ["7", "-5", "256", "1000000007", "2**32", "2**61 - 1", "2**63", "2**64", "2**64 + 13", "-2**63"]
MASKS = ["1", "255", "-256", "0xFFFFFFFF", "2**62 - 1", "2**63 - 1", "2**63", "2**64 - 1", "2**100 - 1"]
FLOATS = ["0.0", "-0.0", "0.5", "1.0", "-2.5", "0.1", "3.0", "1e18", "2.0**53", "2.0**63", "1e-300", "1e300"]
TEXTS = ["'a'", "'b'", "'abc'", "'é'", "'a€b'", "'\\U0001f40d'", "''"]
ORDERS = ["<", "<=", "==", "!=", ">", ">="]
ERRORS = ["Exception", "Exception", "ArithmeticError", "(TypeError, LookupError)", "ValueError"]
NAMES = {
    "int": "abc", "float": "xy", "number": "uv", "bool": "p", "optional": "n",
    "str": "s", "list": "lm", "tuple": "t", "dict": "d", "object": "oq",
}  # fmt: skip

Lines = list[str]
T = TypeVar("T")


@dataclass(frozen=True)
class Scope:
    """What the code at one point may use."""

    variables: dict[str, list[str]]
    """The names that may be assigned, by kind."""
    steady: list[str] = field(default_factory=list)
    """Ints that may only be read."""
    loops: int = 0
    can_return: bool = False
    can_yield: bool = False


def indent(lines: Lines) -> Lines:
    return ["    " + line for line in lines]


class Expressions:
    """Makes expressions of each kind."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.kinds = ["int", *self.random.sample(list(NAMES)[1:], self.random.randint(1, 4))]
        self.item = self.pick("int", "int", "float", "number", "bool")  # what containers and fields hold
        self.edge_rate = self.pick(0.0, 0.1, 0.4)
        self.functions: list[tuple[str, str]] = []  # names and result kinds; each takes an int and an item
        self.generators: list[str] = []
        self.classes: list[str] = []
        self.has_methods = False

    def pick(self, *choices: T) -> T:
        return self.random.choice(choices)

    def chance(self, rate: float) -> bool:
        return self.random.random() < rate

    def literal(self, kind: str) -> str:
        match kind:
            case "int" if self.chance(self.edge_rate):
                return f"({self.pick(1, 1, -1) * 2 ** self.pick(*EDGES) + self.random.randint(-2, 1)})"
            case "int":
                return self.pick("0", "1", "2", "3", "5", "7", "12", "100", "(-1)", "(-3)")
            case "float":
                return f"({self.pick(*FLOATS)})"
            case "bool":
                return self.pick("True", "False")
            case "number":
                return self.literal(self.pick("int", "int", "float", "float", "bool"))
            case "optional":
                return self.pick("None", self.literal("int"))
            case "str":
                return self.pick(*TEXTS)
        return self.display(kind, self.literal)

    def display(self, kind: str, part: Callable[[str], str]) -> str:
        """A container or an object, made of parts."""
        match kind:
            case "list" if self.chance(0.2):
                return f"([{part(self.item)}] * 4)"
            case "list":
                return f"[{', '.join(part(self.item) for _ in range(self.pick(0, 2, 3, 4, 4)))}]"
            case "tuple":
                return f"({part('int')}, {part(self.item)})"
            case "dict":
                return f"{{0: {part(self.item)}, 1: {part(self.item)}, {part('int')}: {part(self.item)}}}"
        return f"{self.pick(*self.classes)}({part('int')}, {part(self.item)})"

    def leaf(self, kind: str, scope: Scope) -> str:
        names = scope.variables.get(kind, []) + (scope.steady if kind == "int" else [])
        return self.pick(*names) if names and self.chance(0.8) else self.literal(kind)

    def of(self, kind: str, scope: Scope, depth: int = 2) -> str:
        if depth <= 0 or self.chance(0.15):
            return self.leaf(kind, scope)

        def part(wanted: str) -> str:
            return self.of(wanted, scope, depth - 1)

        forms = self.forms(kind, scope)
        if not forms or (kind in ("list", "tuple", "dict", "object") and self.chance(0.5)):
            return self.display(kind, part)
        return self.fill(self.pick(*forms), scope, part)

    def fill(self, form: str, scope: Scope, part: Callable[[str], str]) -> str:
        """Replaces each `kind` of a form with an expression, and each `$kind` with a variable."""
        pieces = form.split("`")
        pieces[1::2] = [self.hole(name, scope, part) for name in pieces[1::2]]
        return "".join(pieces)

    def hole(self, name: str, scope: Scope, part: Callable[[str], str]) -> str:
        match name:
            case "item":
                return part(self.item)
            case "steady":
                return self.leaf("int", Scope({}, scope.steady))
            case "index":
                return self.pick("0", "1", "-1", f"{self.leaf('int', scope)} % 3", self.leaf("int", scope))
            case "count":
                return self.pick("1", "3", "31", "32", "62", "63", "64", "70", f"({part('int')} % 67)")
            case "modulus":
                return f"({self.pick(*MODULI)})"
            case "mask":
                return f"({self.pick(*MASKS)})"
            case "order":
                return self.pick(*ORDERS)
            case "any":
                return part(self.pick(*self.kinds))
        return self.pick(*scope.variables[name[1:]]) if name.startswith("$") else part(name)

    def forms(self, kind: str, scope: Scope) -> list[str]:
        forms = [*FORMS[kind], f"(`{kind}` if `bool` else `{kind}`)"]
        if kind == self.item:
            forms += ITEM_FORMS * 2
        if self.has_methods:
            forms += METHOD_FORMS.get(kind, []) * 2
        for name, result in self.functions:
            if result == kind:
                forms += [f"{name}(`int`, `item`)", f"{name}(`int`)", f"{name}(w=`item`, k=`int`)"] * 2
        if kind == "int":
            forms += [f"sum({name}(`int`))" for name in self.generators]
        return [form for form in forms if self.suits(form, scope)]

    def suits(self, form: str, scope: Scope) -> bool:
        """Whether the program has the kinds, and the scope has the variables, that a form needs."""
        for name in form.split("`")[1::2]:
            if name.startswith("$") and not scope.variables.get(name[1:]):
                return False
            if name in NAMES and name not in (*self.kinds, self.item, "bool"):
                return False
        return True


FORMS = {
    "int": [
        *["(`int` + `int`)", "(`int` - `int`)", "(`int` * `steady`)"] * 3,
        "(`int` * `int` % `modulus`)", "((`int` * `int` + `int`) & `mask`)", "((`int` * `int` - `int`) % `steady`)",
        "(`int` % `modulus`)", "(`int` & `mask`)", "(`int` // `int`)", "(`int` % `int`)", "(`int` // `modulus`)",
        "(`int` << `count`)", "(`int` >> `count`)", "((`int` << `count` ^ `int`) & `mask`)", "(`int` >> `steady`)",
        "(`int` ^ `int`)", "(`int` | `int`)", "(`int` & `int`)", "(-`int`)", "(~`int`)", "abs(`int`)",
        "min(`int`, `int`)", "max(`int`, `int`, `int`)", "divmod(`int`, `int`)[`index`]", "(`int` ** 3 % `modulus`)",
        "pow(`int`, `count`, `modulus`)", "(`int` + `bool`)", "(`int` and `int`)", "(`$int` := `int`)",
        "int(`float`)", "math.floor(`float`)", "math.ceil(`number`)", "round(`number`)", "(`optional` or `int`)",
        "(`optional` + 1)", "len(`str`)", "ord(`str`[`index`])", "len(`list`)", "`tuple`[0]", "len(`dict`)",
        "`$object`.f", "`object`.f",
    ],
    "float": [
        "(`float` + `float`)", "(`float` - `int`)", "(`float` * `float`)", "(`float` / `float`)", "(`int` / `int`)",
        "(`float` // `float`)", "(`float` % `int`)", "(`float` ** 2)", "(abs(`float`) ** `float`)", "(-`float`)",
        "float(`int`)", "math.sqrt(`float`)", "math.sin(`float`)", "math.log(`int`)", "max(`float`, `float`)",
        "(`number` * `float`)",
    ],
    "number": [
        "`int`", "`float`", "`bool`", "(`number` + `number`)", "(`number` - `int`)", "(`number` * `steady`)",
        "(`number` / `number`)", "(`number` // `number`)", "(`number` % `number`)", "(-`number`)", "abs(`number`)",
        "min(`number`, `number`)", "max(`number`, `int`, `number`)", "(`number` or `number`)", "sum(`list`)",
    ],
    "bool": [
        *["(`int` `order` `int`)", "(`int` % 3 == 0)"] * 2,
        "(`float` `order` `int`)", "(`number` `order` `number`)", "(`item` `order` `item`)", "(not `any`)",
        "(`int` `order` `int` `order` `int`)", "(`bool` and `bool`)", "(`bool` ^ `bool`)", "(`bool` | `bool`)",
        "(`int` in (0, 1, 5))", "(`$optional` is None)", "(`optional` == `int`)", "(`str` `order` `str`)",
        "(`str`[`index`] in ('a', '€'))", "(`str`[0] `order` 'b')", "(`int` in `list`)", "(`int` in `dict`)",
        "(`tuple`[0] `order` `int`)", "isinstance(`any`, int)", "isinstance(`any`, (float, str, tuple))",
        "(type(`any`) is int)", "(`$list` is `$list`)", "(`$object` is `object`)", "bool(`any`)",
    ],
    "optional": ["None", "`int`", "`dict`.get(`int`) and 1"],
    "str": ["(`str` + `str`)[-6:]", "`str`[`index`]", "chr(`int` % 1000 + 32)", "str(`int` % 100)", "`str`[::-1]"],
    "list": [
        "`$list`", "`list`[:]", "`list`[1:]", "[`item` for _ in range(3)]", "[e for e in `list` if e `order` `int`]",
    ],
    "tuple": ["`$tuple`", "divmod(`int`, `int`)"],
    "dict": ["`$dict`"],
    "object": ["`$object`"],
}  # fmt: skip
ITEM_FORMS = [
    "`$list`[`index`]", "`$list`[`index`]", "`$list`.pop()", "`tuple`[1]", "`$dict`[`index`]",
    "`$dict`.get(`int`, `item`)", "`$object`.g", "`object`.g",
]  # fmt: skip
METHOD_FORMS = {
    "int": ["`object`.step(`int`)", "`$object`.step()", "`object`.size", "`object`[`int`]"],
    "bool": ["(`object` < `object`)", "(`object` == `any`)"],
    "object": ["(`object` + `object`)", "(`object` + `int`)", "(`int` + `object`)", "(-`object`)"],
}
EFFECTS = [
    "`$int` += `int`", "`$int` ^= `int`", "`$int` *= `steady`", "`$int`, `$int` = `int`, `int`", "`$float` += `float`",
    "`$number` += `number`", "`$int`, _ = `tuple`", "`$int`, *_ = `tuple`", "_, `$number` = `list`[:2]",
    "`$list`[`index`] = `item`", "`$list`[`index`] += `item`", "`$list`[`index`] = `number`",
    "`$list`[0], `$list`[-1] = `$list`[-1], `item`", "if len(e := `$list`) < 9: e.append(`item`)",
    "del `$list`[`index`]", "`$list`.reverse()", "`$dict`[`index`] = `item`", "`$dict`[`index`] += `item`",
    "`$object`.f = `int`", "`$object`.g = `item`", "`$object`.f += `int`", "`$object`.g += `item`",
    "`$object` += `int`", "log.append(`int` * `int`)", "log.append(`item`)", "print(`any`)",
]  # fmt: skip
STRANGERS = ["None", "True", "2.5", "-0.0", "7", "2**62", "-2**63", "2**64", "-2**127", "2**200"]


class Program(Expressions):
    """Makes the statements and definitions of one program."""

    def block(self, scope: Scope, size: int) -> Lines:
        return [line for _ in range(self.random.randint(1, max(size, 1))) for line in self.statement(scope, size - 1)]

    def statement(self, scope: Scope, size: int) -> Lines:
        simple = [self.assignment] * 4 + [self.effect] * 4 + [self.sabotage, self.sabotage, self.jump]
        compound = [self.conditional, self.conditional, self.attempt, self.attempt, self.loop]
        return self.pick(*simple, *(compound if size > 0 else []))(scope, size)

    def assignment(self, scope: Scope, _: int) -> Lines:
        kind = self.pick(*scope.variables)
        return [f"{self.pick(*scope.variables[kind])} = {self.of(kind, scope, self.pick(1, 2, 2, 3))}"]

    def effect(self, scope: Scope, _: int) -> Lines:
        forms = [form for form in EFFECTS if self.suits(form, scope)] + ["yield `int`"] * 6 * scope.can_yield
        return [self.fill(self.pick(*forms), scope, lambda kind: self.of(kind, scope, 1))]

    def sabotage(self, scope: Scope, _: int) -> Lines:
        stranger = self.pick(*STRANGERS)
        forms = [
            f"rebind('G', {stranger})",
            f"poke(`$list`, '__setitem__', 0, {stranger})",
            f"poke(`$list`, '__setitem__', -1, {stranger})",
            "poke(`$list`, 'clear')",
            f"poke(`$dict`, '__setitem__', 1, {stranger})",
            f"poke(`$object`, '__setattr__', '{self.pick('f', 'g', 'g', 'extra')}', {stranger})",
            f"poke(`$object`, '__delattr__', '{self.pick('f', 'g')}')",
        ]
        if self.has_methods:
            member = self.pick("step", "__add__", "__getitem__", "__bool__", "__lt__")
            forms.append(f"setattr({self.pick(*self.classes)}, hide('{member}'), lambda *_: {stranger})")
            forms.append(f"poke(`$object`, '__setattr__', 'step', lambda *_: {stranger})")
            forms.append(f"poke(`$object`, '__setattr__', '__class__', {self.pick(*self.classes)})")
        for name, _result in self.functions:
            forms.append(f"poke({name}, '__setattr__', '__defaults__', ({stranger},))")
            forms.append(f"rebind('{name}', lambda k, w=0: {stranger})")
        form = self.pick(*(form for form in forms if self.suits(form, scope)))
        return [f"if {self.of('bool', scope, 1)}:", "    " + self.fill(form, scope, self.literal)]

    def jump(self, scope: Scope, _: int) -> Lines:
        jumps = [f"raise ValueError({self.leaf('int', scope)})"]
        jumps += ["break", "continue"] * scope.loops + [f"return {self.leaf('int', scope)}"] * scope.can_return
        return [f"if {self.of('bool', scope, 1)}:", "    " + self.pick(*jumps)]

    def conditional(self, scope: Scope, size: int) -> Lines:
        lines = [f"if {self.of(self.pick('bool', 'bool', *self.kinds), scope)}:", *indent(self.block(scope, size))]
        return [*lines, "else:", *indent(self.block(scope, size))] if self.chance(0.5) else lines

    def attempt(self, scope: Scope, size: int) -> Lines:
        lines = ["try:", *indent(self.block(scope, size))]
        if self.chance(0.85):
            handler = self.pick(["log.append(repr(error))"], self.assignment(scope, 0))
            lines += [f"except {self.pick(*ERRORS)} as error:", *indent(handler)]
            if self.chance(0.85):
                return lines
        return [*lines, "finally:", *indent(self.block(scope, 1))]

    def loop(self, scope: Scope, size: int) -> Lines:
        if scope.loops == 2:
            return self.assignment(scope, size)
        i = "ij"[scope.loops]
        start = self.literal("int")
        heads = [
            *[f"for {i} in range({self.random.randint(3, 7)}):"] * 4,
            f"for {i} in range({start} - 3, {start} + 3):",
            f"for {i} in range({start} + 4, {start} - 4, -2):",
            f"for {i} in range(`int` % 5):",
            f"for {i} in (`int`, `int`, `int`):",
            f"for {i}, `$number` in enumerate(`list`):",
            f"for {i}, `$str` in zip(range(4), `str`):",
            f"{i} = 0\nwhile ({i} := {i} + 1) < 6:",
            f"{i} = 0\nfor `$str` in `str`:",
            f"{i} = 1\nfor `${self.item}` in `$list`:",
            *[f"for {i} in {name}(`int`):" for name in self.generators] * 4,
        ]
        head = self.pick(*(head for head in heads if self.suits(head, scope)))
        is_steady = "range" in head or "while" in head
        inner = replace(scope, steady=scope.steady + [i] * is_steady, loops=scope.loops + 1)
        body = self.block(inner, size) + self.statement(inner, 1) + [f"yield {i}"] * scope.can_yield
        if self.chance(0.4):
            body = ["try:", *indent(body), "except Exception as error:", "    log.append(repr(error))"]
        return [*self.fill(head, scope, lambda kind: self.leaf(kind, scope)).split("\n"), *indent(body)]

    def variables(self, given: Scope) -> tuple[Lines, Scope]:
        """Gives each kind its variables, which start from those of the given scope."""
        names = {kind: list(NAMES[kind]) for kind in self.kinds}
        lines = [f"{name} = {self.leaf(kind, given)}" for kind in names for name in names[kind]]
        for kind, more in given.variables.items():
            names[kind] = names.get(kind, []) + more
        return lines, replace(given, variables=names)

    def parameters(self) -> Scope:
        variables = {"int": ["k", "G"]}
        variables.setdefault(self.item, []).append("w")
        return Scope(variables)

    def function(self, name: str, scope: Scope) -> Lines:
        """A function that is small enough to be inlined, more often than not. It may close over the scope."""
        result = self.pick("int", self.item, *self.kinds)
        shared = {kind: names for kind, names in scope.variables.items() if kind != "list"}
        inner = Scope({**shared, **self.parameters().variables})
        outer = sorted({each for names in inner.variables.values() for each in names} - {"k", "w", "G"})
        body = ["global G", *([f"nonlocal {', '.join(outer)}"] if outer else [])]
        body += [line for _ in range(self.pick(0, 1, 1, 2)) for line in self.statement(inner, self.pick(0, 0, 2))]
        if result == "int" and not outer and self.chance(0.3):
            body += ["if depth > 0:", f"    return {name}({self.of('int', inner, 1)}, w, depth=depth - 1) + k"]
        body.append(f"return {self.of(result, inner)}")
        self.functions.append((name, result))
        return [f"def {name}(k, w={self.literal(self.item)}, *, depth=2):", *indent(body)]

    def generator(self, name: str) -> Lines:
        scope = replace(self.parameters(), loops=1, can_yield=True, can_return=True)
        body = ["global G", f"w = {self.literal(self.item)}", *self.loop(scope, 1)]
        body += [f"yield from {other}(k)" for other in self.generators]
        self.generators.append(name)
        return [f"def {name}(k):", *indent(body)]

    def define_classes(self) -> Lines:
        self.classes.append("A")
        fields = {"int": ["self.f", "k"]}
        fields.setdefault(self.item, []).append("self.g")
        scope = Scope(fields)

        def body(result: str) -> str:
            statements = self.pick([], [], ["self.f += 1"], ["G = k"], [f"self.g = {self.of(self.item, scope, 1)}"])
            value = self.of(result, scope).replace("self.f :=", "k :=")
            return "; ".join(["global G", *statements, f"return {value}"])

        lines = [
            "class A:",
            *(["    __slots__ = ('f', 'g')"] if self.chance(0.2) else []),
            f"    def __init__(self, k, w): self.f = {self.pick('k', 'k + 1', 'k * 3')}; self.g = w",
            "    def __repr__(self): return repr([getattr(self, name, '-') for name in 'fg'])",
            f"    def step(self, k=1): {body('int')}",
            f"    def __getitem__(self, k): {body('int')}",
            "    @property",
            f"    def size(self, k=2): {body('int')}",
            "    def __add__(self, other):",
            "        if isinstance(other, A): return A(self.f + other.f, other.g)",
            "        return A(self.f + other, self.g) if other % 3 else NotImplemented",
            "    def __radd__(self, other): return A(other - self.f, self.g)",
            "    def __neg__(self): return A(-self.f, -self.g)",
            "    def __lt__(self, other): return self.f < other.f if self.f else NotImplemented",
            "    def __eq__(self, other): return self.f == other.f if isinstance(other, A) else NotImplemented",
        ]
        if self.chance(0.5):
            overrides = [
                "def __init__(self, k, w): super().__init__(k - 1, w); self.h = k",
                "def __init__(self, k, w): self.g = w; self.f = k",
                "def step(self, k=3): return super().step(k) + self.f",
                "def __radd__(self, other): return B(self.f ^ 1, self.g)",
                "def __iadd__(self, k): self.f -= k; return self",
                "def __gt__(self, other): return self.f % 2 == 0",
                "def __bool__(self): return self.f > 2",
            ]
            lines += ["class B(A):", *indent(self.random.sample(overrides, 3))]
            self.classes.append("B")
        self.has_methods = True
        return lines

    def workload(self) -> Lines:
        """The hot loop: in a function that is called from a loop, or that is called once, or in the module itself."""
        place = self.pick("hot", "hot", "cold", "module")
        start, scope = self.variables(self.parameters())
        state = f"({', '.join(name for names in scope.variables.values() for name in names)})"
        if place != "module" and self.chance(0.25):
            start += self.function("inner", Scope(dict(self.random.sample(list(scope.variables.items()), 1))))
        body = [*start, *self.loop(replace(scope, can_return=place != "module"), 3)]
        arguments = [f"{self.literal('int')}, {self.literal(self.item)}" for _ in range(4)]
        report = ["except Exception as error:", "    print(repr(error))"]
        if place == "module":
            return [f"k, w = {arguments[0]}", "try:", *indent([*body, f"print({state})"]), *report]
        lines = ["def work(k, w):", *indent(["global G", *body, f"return {state}"])]
        if place == "cold":
            return lines + [line for each in arguments[:2] for line in ("try:", f"    print(work({each}))", *report)]
        calls = ["try:", "    print(work(k, w))", *report]
        return [*lines, f"for k, w in [{', '.join(f'({each})' for each in arguments)}]:", *indent(calls)]

    def write(self) -> str:
        lines = [PRELUDE, f"G = {self.literal('int')}"]
        if "object" in self.kinds:
            lines += self.define_classes()
        for number in range(self.pick(0, 1, 1, 2)):
            lines += self.function(f"f{number}", Scope({}))
        for number in range(self.pick(0, 0, 0, 1, 1, 2)):
            lines += self.generator(f"g{number}")
        return "\n".join([*lines, *self.workload(), "print(G, log)", ""])


PRELUDE = """\
import math
log = []
def hide(name): return name[::-1][::-1]
def poke(target, method, *arguments): getattr(target, hide(method))(*arguments)
def rebind(name, value): globals()[hide(name)] = value"""


def write_program(seed: int) -> str:
    """A program that CPython compiles. The rare draft that it would not, for a misplaced `:=`, is drawn again."""
    program = Program(seed)
    while True:
        source = program.write()
        try:
            compile(source, "program", "exec")
            return source
        except SyntaxError:
            program = Program(program.random.getrandbits(64))
