"""match, and the dataclasses whose methods the compiler writes."""

import dataclasses
from collections import defaultdict, deque
from dataclasses import InitVar, dataclass, field
from typing import ClassVar


def attempt(function):
    try:
        print(function())
    except Exception as error:
        print(type(error).__name__, error)


@dataclass
class Point:
    x: float
    y: float = -1.5
    count: ClassVar[int] = 0


@dataclass(order=True)
class Task(Point):
    tags: list = field(default_factory=list)
    queue: deque = field(default_factory=deque, compare=False)
    size: int = field(init=False, repr=False)
    limit: int = 2**70

    def __post_init__(self):
        self.size = len(self.tags)


@dataclasses.dataclass(frozen=True, slots=True)
class Colour:
    name: str
    depth: int = 8
    shades: tuple = field(default=(), repr=False)


@dataclass
class Scaled:
    value: int
    factor: InitVar[int] = 2

    def __post_init__(self, factor):
        self.value *= factor


task = Task(1, tags=[2])
print(task, task.size, Task(1).tags is Task(1).tags, task == Task(1, -1.5, [2], deque([1])), task < Task(1, 0), task == Point(1))
print(Point.__hash__, Point.__static_attributes__, Task.__init__.__defaults__, Task.__init__.__qualname__, Scaled(3))
print(Colour("red"), Colour.__slots__, {Colour("red"): 1}[Colour("red", 8)], hasattr(Colour("red"), "__dict__"))
attempt(lambda: setattr(Colour("red"), "depth", 1))
attempt(lambda: Point())
attempt(lambda: Point(1) < Point(2))


class Pair:
    __match_args__ = ("first", "second")

    def __init__(self, **attributes):
        vars(self).update(attributes)


class Limits:
    LOW = 1


def describe(subject):
    match subject:
        case None | True:
            return "singleton"
        case 0 | -1.5 | "text" | Limits.LOW:
            return "value"
        case int(n) | float(n) if n > 100:
            return "big", n
        case []:
            return "empty"
        case [1, *_, last]:
            return "ends with", last
        case [a, [b, *c]] | [[a, b], c]:
            return "nested", a, b, c
        case [_, *rest] as whole:
            return "rest", rest, whole
        case {"kind": str() as kind, **others}:
            return "mapping", kind, others
        case Point(0, y=y):
            return "on the axis", y
        case Pair(first, Point(x)):
            return "pair", first, x
        case Pair(first=first):
            return "half", first
        case _:
            return "other"


counts = defaultdict(int, other=1)
for subject in (None, True, 1, 0.0, 101, 7, "text", "ab", (), range(1, 4), [2, [3, 4]], [(5, 6), 7], deque([8, 9]),
                {"kind": "k", 1: 2}, counts, Task(0), Point(1), Pair(first=1, second=Point(2)), Pair(first=1), Pair()):
    print(describe(subject))
print(dict(counts))
Pair.__match_args__ = ("second", "first")
print(describe(Pair(first=Point(3), second=4)))
for bad in (("first",), ("first", "first"), ["first"], (1, 2)):
    Pair.__match_args__ = bad
    attempt(lambda: describe(Pair(first=1)))


def both(a, b):
    match a, b:
        case (0, 0):
            return "origin"
        case (0, a) | (a, 0) if a > 0:
            return a
        case (b, a) if a == b:
            return "equal"
        case whole:
            return whole, a, b


print(both(0, 0), both(0, 2), both(3, 0), both(4, 4), both(-5, 0))


def against(kind):
    match 1:
        case kind():
            return "instance"


attempt(lambda: against(int))
attempt(lambda: against((int,)))

Shared = ClassVar


@dataclass(slots=True, order=True)
class Misjudged:
    kept: int
    shared: Shared[int] = 1
    items: tuple = (1, 2)


@dataclass(slots=True)
class Child(Misjudged):
    kept: int = 5
    extra: list = field(default_factory=lambda: [0])


print(Misjudged(1), Misjudged(1, ()) < Misjudged(1), Misjudged.shared, Misjudged.__slots__, Child(), Child.__slots__)
