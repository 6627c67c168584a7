"""The __init__ that the compiler writes for each kind of dataclass."""
from dataclasses import KW_ONLY, InitVar, asdict, astuple, dataclass, field, fields, replace
from typing import ClassVar

LIMIT = [3]


@dataclass(frozen=True, order=True)
class Point:
    x: int
    y: float = 0.5
    tags: tuple = field(default_factory=tuple, compare=False)


@dataclass(frozen=True)
class Corner(Point):
    angle: int = 90
    size: int = field(init=False)

    def __post_init__(self):
        object.__setattr__(self, "size", self.x * self.angle)


@dataclass(kw_only=True)
class Options:
    depth: int = LIMIT[0]
    name: str
    extra: list = field(default_factory=list)
    first: int = field(default=-1, kw_only=False)


@dataclass
class Job(Options):
    """Something to do."""

    count: ClassVar[int] = 0
    seed: InitVar[int] = 4
    _: KW_ONLY
    scale: InitVar[float]
    late: int = field(default=len(LIMIT))

    def __post_init__(self, seed, scale):
        self.depth += seed * scale


@dataclass(slots=True, frozen=True)
class Packed:
    value: int
    shift: InitVar[int] = 1
    label: str = field(default="p", kw_only=True)

    def __post_init__(self, shift):
        object.__setattr__(self, "value", self.value << shift)


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)


for action in (
    lambda: (Point(1), Point(1, 2, (3,)) == Point(1, 2), hash(Point(1, 2)) == hash((1, 2)), vars(Corner(2, angle=3))),
    lambda: setattr(Corner(1), "x", 2),
    lambda: Point(),
    lambda: Corner(1, 2, 3, 4, 5),
    lambda: (Options(name="n"), Options(5, name="n", depth=1), Options.__init__.__kwdefaults__),
    lambda: Options(1, 2),
    lambda: Options(),
    lambda: (Job(name="j", scale=0.5), Job(1, 2, name="j", scale=2, late=0), Job.__match_args__),
    lambda: Job(name="j"),
    lambda: ([each.name for each in fields(Job)], asdict(Job(name="", scale=1)), Job.__doc__, Point.__doc__),
    lambda: (Packed(3), Packed(3, 4, label="q"), Packed.__slots__, Packed.shift, astuple(replace(Packed(1), label="r"))),
    lambda: replace(Job(name="", scale=1)),
):
    attempt(action)
seen = set()
for step in range(5000):
    seen.add(Point(step % 7, step % 3 if step < 4000 else 0.25))
print(len(seen), min(seen), max(seen))
