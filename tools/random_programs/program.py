"""Makes the definitions of one program, and its hot loop."""

from __future__ import annotations

from dataclasses import replace

from . import forms
from .expressions import Scope
from .statements import Lines, Statements, indent

# A program gets those of these that it mentions. None uses one that comes after it.
HELPERS = {
    "math": "import math",
    "sys": "import sys",
    "Counter": "from collections import Counter",
    "defaultdict": "from collections import defaultdict",
    "heappush": "from heapq import heappush",
    "accumulate": "from itertools import accumulate",
    "chain": "from itertools import chain",
    "islice": "from itertools import islice",
    "cache": "from functools import cache",
    "R(": "from collections import namedtuple\nR = namedtuple('R', 'f g')",
    "array": "from array import array",
    "dataclass": "from dataclasses import dataclass",
    "Oops": "class Oops(ValueError): pass",
    "Guard": """\
class Guard:
    def __init__(self, swallows): self.swallows = swallows
    def __enter__(self): log.append('in')
    def __exit__(self, kind, error, trace): log.append(repr(error)); return self.swallows and kind != GeneratorExit""",
    "drive": """\
class Pause:
    def __init__(self, item): self.item = item
    def __await__(self): return (yield self.item)
def drive(coroutine):
    try:
        log.append(coroutine.send(None))
        while True: log.append(coroutine.send(len(log) % 3))
    except StopIteration as stop: return stop.value""",
    "hide": "def hide(name): return name[::-1][::-1]",
    "poke": "def poke(target, method, *arguments): getattr(target, hide(method))(*arguments)",
    "rebind": "def rebind(name, value): getattr(hide, hide('__globals__'))[name] = value",
}
REPORT = ["except Exception as error:", "    print(repr(error))"]


class Program(Statements):
    def variables(self, given: Scope) -> tuple[Lines, Scope]:
        """Gives each kind its variables, which start from those of the given scope."""
        names = {kind: list(forms.NAMES[kind]) for kind in self.kinds}
        lines = [f"{name} = {self.of(kind, given, int(kind == 'iterator'))}" for kind in names for name in names[kind]]
        for kind, more in given.variables.items():
            names[kind] = names.get(kind, []) + more
        return lines, replace(given, variables=names)

    def parameters(self) -> Scope:
        variables = {"int": ["k", "G"]}
        variables.setdefault(self.item, []).append("w")
        return Scope(variables)

    def allow_replacing(self, function: str) -> None:
        self.sabotages.append(f"rebind('{function}', lambda k, w=0, depth=0: `stranger`)")
        self.sabotages.append(f"poke({function}, '__setattr__', '__defaults__', (`stranger`,))")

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
        self.offer(result, [f"{name}(`int`, `item`)", f"{name}(`int`)", f"{name}(w=`item`, k=`int`)"] * 3)
        if result in ("int", self.item):
            self.offer("stream", [f"map({name}, range(4))", f"filter({name}, range(4))"] * 2)
        self.allow_replacing(name)
        return [f"def {name}(k, w={self.literal(self.item)}, *, depth=2):", *indent(body)]

    def recursion(self, name: str) -> Lines:
        """A function that calls itself again and again with the same arguments. It is pure, or very nearly."""
        scope = Scope({self.item: ["w"]}, steady=["n", "G"] if self.chance(0.3) else ["n"])
        body = [
            "global G",
            f"if n < 2: return {self.choose(['n', 'w', '`item`', '(n + w)'], scope, 0)}",
            self.choose(forms.IMPURITIES, scope, 1),
            "return " + self.choose(forms.RECURSIONS, scope, 0).replace("@", name),
        ]
        twice = f"({name}(5, w) - {name}(5, w))"
        self.offer(self.item, [f"{name}(`int` % 7, `item`)", f"{name}(6, `item`)", twice] * 6)
        self.allow_replacing(name)
        return [*(["@cache"] if self.chance(0.1) else []), f"def {name}(n, w):", *indent(body)]

    def generator(self, name: str) -> Lines:
        scope = replace(self.parameters(), loops=1, can_yield=True, can_return=True)
        body = ["global G", f"w = {self.literal(self.item)}", *self.loop(scope, self.pick(0, 1, 2))]
        body += [self.pick(f"yield from {other}(k)", f"for k in {other}(k): yield k + 1") for other in self.generators]
        self.generators.append(name)
        # When a dropped generator cleans up is one of the allowed differences, except at the end of a `for` over it.
        if not any(word in line for line in body for word in ("finally", "with ", "g0")):
            self.offer("stream", [f"{name}(`int`)"] * 12)
        return [f"def {name}(k):", *indent(body)]

    def coroutines(self, name: str) -> Lines:
        """One coroutine that awaits another in a loop. `drive` runs it to its end."""
        scope = self.parameters()
        body = ["global G", *self.statement(scope, 1), "k += await Pause(w)", f"return {self.of('int', scope, 1)}"]
        self.offer("int", [f"drive({name}(`int`, `item`))"] * 9)
        return [
            f"async def {name}_step(k, w):", *indent(body),
            f"async def {name}(k, w):", f"    for _ in range(3): k ^= await {name}_step(k, w)", "    return k",
        ]  # fmt: skip

    def define_classes(self) -> Lines:
        self.classes.append("A")
        fields = {"int": ["self.f", "k"]}
        fields.setdefault(self.item, []).append("self.g")
        scope = Scope(fields)

        def body(result: str) -> str:
            statements = self.pick([], [], ["self.f += 1"], ["G = k"], [f"self.g = {self.of(self.item, scope, 1)}"])
            value = self.of(result, scope).replace("self.f :=", "k :=")
            return "; ".join(["global G", *statements, f"return {value}"])

        start = [
            "class A:",
            *(["    __slots__ = ('f', 'g')"] if self.chance(0.2) else []),
            f"    def __init__(self, k, w): self.f = {self.pick('k', 'k + 1', 'k * 3')}; self.g = w",
        ]
        if self.chance(0.2):
            start = [f"@dataclass({self.pick('', 'slots=True', 'frozen=True')})", "class A:", "    f: int; g: float"]
        lines = [
            *start,
            "    unit = 1",
            "    def __repr__(self): return repr([getattr(self, name, '-') for name in 'fg'])",
            f"    def step(self, k=1): {body('int')}",
            f"    def __getitem__(self, k): {body('int')}",
            "    def __setitem__(self, k, w): self.f, self.g = k, w",
            f"    def __call__(self, k): {body('int')}",
            "    def __len__(self): return self.f % 4 - (self.f == 5) * 2",
            "    def __contains__(self, k): return k - self.f",
            "    hook = staticmethod(lambda k: k + 1)",
            "    @property",
            f"    def size(self, k=2): {body('int')}",
            "    @classmethod",
            f"    def make(cls, k): return cls(k + cls.unit, {self.literal(self.item)})",
            "    def __add__(self, other):",
            "        if isinstance(other, A): return A(self.f + other.f, other.g)",
            "        return A(self.f + other, self.g) if other % 3 else NotImplemented",
            "    def __radd__(self, other): return A(other - self.f, self.g)",
            "    def __neg__(self): return A(-self.f, -self.g)",
            "    def __lt__(self, other): return self.f < other.f if self.f else NotImplemented",
            "    def __eq__(self, other): return self.f == other.f if isinstance(other, A) else NotImplemented",
        ]
        for head in self.pick([], ["B(A)"], ["B(A)"], ["B(A)", "C(B)"], ["B(A)", "C(A)", "D(B, C)"]):
            lines += [f"class {head}:", *indent(self.random.sample(forms.OVERRIDES, 3))]
            self.classes.append(head[0])
        self.offer_methods()
        return lines

    def workload(self) -> Lines:
        """The hot loop: in a function that is called from a loop, or that is called once, or in the module itself."""
        place = self.pick("hot", "hot", "cold", "module")
        start, scope = self.variables(self.parameters())
        state = ", ".join(f"next({name}, 0)" if name == "z" else name for name in sum(scope.variables.values(), []))
        if place != "module" and self.chance(0.25):
            start += self.function("inner", Scope(dict(self.random.sample(list(scope.variables.items()), 1))))
        loop = self.loop(replace(scope, can_return=place != "module"), 3)
        arguments = [f"{self.literal('int')}, {self.literal(self.item)}" for _ in range(4)]
        if place == "module":
            return [f"k, w = {arguments[0]}", "try:", *indent([*start, *loop]), *REPORT, f"print({state})"]
        if self.chance(0.5):  # so that the variables show how far a loop came before it failed
            loop = ["try:", *indent(loop), *REPORT]
        lines = ["def work(k, w):", *indent(["global G", *start, *loop, f"return {state}"])]
        if place == "cold":
            return lines + [line for each in arguments[:2] for line in ("try:", f"    print(work({each}))", *REPORT)]
        calls = ["try:", "    print(work(k, w))", *REPORT]
        return [*lines, f"for k, w in [{', '.join(f'({each})' for each in arguments)}]:", *indent(calls)]

    def write(self, spells_globals: bool) -> str:
        definitions = {"A": self.define_classes()} if "object" in self.kinds else {}
        if self.chance(0.3):
            definitions["r0"] = self.recursion("r0")
        for name in ["f0", "f1"][: self.pick(0, 1, 1, 2)]:
            definitions[name] = self.function(name, Scope())
        for name in ["g0", "g1"][: self.pick(0, 0, 1, 1, 2)]:
            definitions[name] = self.generator(name)
        if self.chance(0.1):
            definitions["c0"] = self.coroutines("c0")
        source = "\n".join([*self.workload(), "print(G, log)", ""])
        for name, lines in reversed(definitions.items()):
            if name in source or name == "A":
                source = "\n".join([*lines, source])
        source = f"log = []\nnote = log.append\nG = {self.literal('int')}\n{source}"
        for name, helper in reversed(HELPERS.items()):
            if name in source:
                source = f"{helper}\n{source}"
        return source.replace("getattr(hide, hide('__globals__'))", "globals()") if spells_globals else source
