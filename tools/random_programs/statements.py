"""Makes statements and blocks. `size` bounds how deep and how long they get."""

from __future__ import annotations

from dataclasses import replace

from . import forms
from .expressions import Expressions, Scope

Lines = list[str]


def indent(lines: Lines) -> Lines:
    return ["    " + line for line in lines]


class Statements(Expressions):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.sabotages = list(forms.SABOTAGE)
        self.generators: list[str] = []

    def lines(self, choices: list[str], scope: Scope, depth: int) -> Lines:
        return self.choose(choices, scope, depth).split("\n")

    def block(self, scope: Scope, size: int) -> Lines:
        return [line for _ in range(self.random.randint(1, max(size, 1))) for line in self.statement(scope, size - 1)]

    def statement(self, scope: Scope, size: int) -> Lines:
        makers = [self.assignment] * 4 + [self.effect] * 5 + [self.sabotage, self.sabotage, self.drift, self.jump]
        if size > 0:
            makers += [self.conditional, self.conditional, self.attempt, self.attempt, self.loop, self.loop]
        if len(scope.variables.get("vector", [])) == 2:
            makers += [self.kernel] * 8
        return self.pick(*makers)(scope, size)

    def assignment(self, scope: Scope, size: int) -> Lines:
        kind = self.pick(*scope.variables)
        return [f"{self.pick(*scope.variables[kind])} = {self.of(kind, scope, self.pick(1, 2, 2, 3))}"]

    def effect(self, scope: Scope, size: int) -> Lines:
        return self.lines(forms.EFFECTS + ["yield `int`"] * 6 * scope.can_yield, scope, 1)

    def sometimes(self, choices: list[str], scope: Scope) -> Lines:
        """One of the statements, under a test that is likely to hold only after a few rounds."""
        tests = ["`bool`", *(f"{counter} % 4 == {self.pick(1, 2, 3)}" for counter in scope.steady)]
        return [f"if {self.choose(tests, scope, 1)}:", *indent(self.lines(choices, scope, 0))]

    def sabotage(self, scope: Scope, size: int) -> Lines:
        return self.sometimes(self.sabotages, scope)

    def drift(self, scope: Scope, size: int) -> Lines:
        return self.sometimes(forms.DRIFTS, scope)

    def jump(self, scope: Scope, size: int) -> Lines:
        jumps = ["break", "continue"] * scope.loops + ["return `int`"] * scope.can_return
        return self.sometimes([self.pick(*forms.RAISES), *jumps], scope)

    def conditional(self, scope: Scope, size: int) -> Lines:
        lines = [f"if {self.of(self.pick('bool', 'bool', *self.kinds), scope)}:", *indent(self.block(scope, size))]
        return [*lines, "else:", *indent(self.block(scope, size))] if self.chance(0.5) else lines

    def attempt(self, scope: Scope, size: int) -> Lines:
        body = indent(self.block(scope, size) + (self.jump(scope, 0) if self.chance(0.4) else []))
        if self.chance(0.1):
            return [self.fill("with Guard(`bool`):", scope, 0), *body]
        lines = ["try:", *body]
        handlers = self.pick(0, 1, 1, 1, 1, 2)
        for _ in range(handlers):
            handler = self.lines(forms.HANDLERS, scope, 1) + (self.statement(scope, 0) if self.chance(0.4) else [])
            lines += [self.fill("except `error` as error:", scope, 0), *indent(handler)]
        if handlers and self.chance(0.15):
            lines += ["else:", *indent(self.block(scope, 1))]
        return lines if handlers and self.chance(0.85) else [*lines, "finally:", *indent(self.block(scope, 1))]

    def kernel(self, scope: Scope, size: int) -> Lines:
        steps = [self.choose(forms.KERNEL_STEPS, scope, 0) for _ in range(self.pick(1, 1, 1, 2))]
        return [self.choose(forms.KERNEL_LOOPS, scope, 0), *indent(steps)]

    def loop(self, scope: Scope, size: int) -> Lines:
        if scope.loops == 2:
            return self.assignment(scope, size)
        counter = "ij"[scope.loops]
        is_steady = self.chance(0.5 if self.generators else 0.75)
        others = forms.OTHER_LOOPS + [f"for @ in {name}(`int`):" for name in self.generators] * 6
        heads = [head.replace("@", counter) for head in (forms.STEADY_LOOPS if is_steady else others)]
        head = self.lines(heads, scope, self.pick(0, 1, 2))
        inner = replace(scope, steady=scope.steady + [counter] * is_steady, loops=scope.loops + 1)
        body = self.block(inner, size) + self.statement(inner, 1) + [f"yield {counter}"] * scope.can_yield
        if self.chance(0.5):
            body = ["try:", *indent(body), "except Exception as error:", "    log.append(repr(error))"]
        return [*head, *indent(body), *(["else:", "    log.append('ended')"] if self.chance(0.1) else [])]
