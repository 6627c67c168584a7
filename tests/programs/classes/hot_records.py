"""Frozen classes, store hooks, named tuples and complex numbers in loops, with values that inference does not foresee."""
from collections import namedtuple
from dataclasses import FrozenInstanceError, dataclass
import array


@dataclass(frozen=True)
class Point:
    x: float
    y: float = 0.0

    def __add__(self, other):
        return Point(self.x + other.x, self.y + other.y)


class Doubling:
    def __init__(self, size):
        object.__setattr__(self, "kept", size)
        self.size = size

    def __setattr__(self, name, value):
        object.__setattr__(self, name, 2 * value)


class Box:
    step = 0.5


Pair = namedtuple("Pair", "left right")


def run():
    point, pair, z, total = Point(0.0), Pair(0, 1.5), 0j, 0
    cells, record = array.array("d", [0.0] * 4), {"a": 1, "b": 2}
    for i in range(12):
        if i == 6:
            setattr(Box, "st" + "ep", 3)
            record = {"b": 5, "a": 7}
        point = point + Point(Box.step, 1.0)
        try:
            point.x = 1.0
        except FrozenInstanceError:
            total += 1
        doubled = Doubling(i)
        doubled.kept = doubled.size
        pair = Pair(pair.right, pair.left + Box.step)
        z = z * complex(0, 1) + Box.step - 1
        cells[i % 4] += Box.step
        record["a"] += record["b"]
        total += doubled.kept + doubled.size + (i in range(3, 8)) + ((i, 1) < (5, 2))
        print(point, pair, z, abs(z), z.imag, total, record, vars(doubled))
    print(cells)


run()
