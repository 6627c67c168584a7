"""typing, enum, dataclasses, abc, contextlib and warnings."""
import contextlib
import enum
import warnings
from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, InitVar, asdict, dataclass, field, make_dataclass, replace
from typing import *


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)


T, P, Ts = TypeVar("T"), ParamSpec("P"), TypeVarTuple("Ts")
print(Dict[str, List[T]][int], Union[int, None, int], Optional["Tree"], Tuple[()], Literal[1, True, 1], Generator[int])
print(Callable[P, T][[int, str], None], Tuple[int, *Ts][str, bytes], Annotated[T, "unit"][float], List[int] | None)
print(get_origin(Mapping[int, T]), get_args(Callable[[int], str]), Union[int, str] == (str | int), isinstance([], Iterable))
for action in (lambda: List[int, str], lambda: isinstance([], List[int]), List, lambda: Union[()]):
    attempt(action)

type Pair[K, V = int] = tuple[K, V]


class Tree[Item: Hashable](Sized):
    children: "list[Tree[Item]] | None"
    label: Annotated["str", 3]

    def __len__(self):
        return 0


class Movie(TypedDict, total=False):
    title: Required[str]
    year: int


class Cell(NamedTuple, Generic[T]):
    value: T
    note: str = ""


@runtime_checkable
class Closes(Protocol):
    def close(self): ...


print(Pair, Pair[str], Pair.__value__, Tree.__type_params__[0].__bound__, Tree[int]().__orig_class__, get_type_hints(Tree))
print(Movie(title="x"), Movie.__required_keys__, Cell[int](1), isinstance((n for n in ""), Closes), NewType("Id", int))
attempt(Closes)


class Planet(enum.Enum):
    EARTH = 5.97, 6.37
    HOME = 5.97, 6.37
    value = 0.64, 3.39

    def __init__(self, mass, radius):
        self.density = round(mass / radius**3, 4)


class Access(enum.IntFlag):
    WRITE = 2
    READ = 1
    BOTH = 3


Colour = enum.Flag("Colour", "RED GREEN BLUE")
print(list(Planet), Planet.HOME.name, Planet(0.64, 3.39).density, Planet.value.value, Planet.__members__.keys())
print(repr(Access(11)), repr(~Access.READ), list(Access.BOTH), f"{Access.WRITE:03b}", repr(Colour.RED & Colour.BLUE), ~Colour.RED)
for action in (lambda: Colour(8), lambda: Planet(1), lambda: setattr(Planet.EARTH, "name", ""), lambda: enum.unique(Planet)):
    attempt(action)


@dataclass(order=True)
class Job:
    priority: int
    scale: InitVar[int] = 1
    _: KW_ONLY
    tags: list[str] = field(default_factory=list, compare=False)
    made: ClassVar[int] = 0

    def __post_init__(self, scale):
        self.priority *= scale


Frozen = make_dataclass("Frozen", ["a", ("b", int, 2)], frozen=True, slots=True)
print(Job(2, 3, tags=["x"]), Job(1) < Job(2), asdict(replace(Job(1), tags=[Frozen(0)])), Job.__doc__, Job.__match_args__)
for action in (lambda: Job(1, 2, 3), lambda: delattr(Frozen(1), "a"), lambda: hash(Frozen(1)) == hash((1, 2))):
    attempt(action)


class Shape(ABC):
    @abstractmethod
    def area(self): ...


print(isinstance(1, Shape), Shape.register(int), isinstance(True, Shape))


@contextlib.contextmanager
def replacing(name):
    try:
        yield name
    except Exception:
        raise KeyError(name)


try:
    with contextlib.ExitStack() as stack:
        stack.callback(print, "last")
        print([stack.enter_context(replacing(name)) for name in "ab"])
        raise ValueError("first")
except KeyError as error:
    print(repr(error), repr(error.__context__), repr(error.__context__.__context__))

with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    warnings.simplefilter("error", FutureWarning)
    warnings.deprecated("use another")(lambda: None)()
    attempt(lambda: warnings.warn("soon", FutureWarning))
print([(entry.category.__name__, str(entry.message)) for entry in caught])
