"""Named tuples, characters, bound methods and dict keys, in loops that expect them, and after they change."""
import enum
import math
from collections import namedtuple
from typing import NamedTuple

Pair = namedtuple("Pair", "left right")


class Point(NamedTuple):
    x: float
    y: float = 0.0

    def __add__(self, other):
        return Point(self.x + other.x, y=self.y + other.y)

    @property
    def size(self):
        return abs(self.x) + abs(self.y)


class Marker:
    __slots__ = ()


def walk():
    at = Point(0.5)
    for i in range(4):
        pair = Pair(right=i, left=1e-200)
        at = at + Point(pair.left, pair.right)
    return at, at.size, pair, isinstance(Marker(), Marker)


def rights(pairs):
    for pair in pairs:
        try:
            print(pair.right, end=" ")
        except IndexError as error:
            print(error)


print(walk())
rights([Pair(1, 2), tuple.__new__(Pair, [1])])
Pair.right = Pair.left
print(walk())
Point.__init__ = lambda self, *args, **kwargs: print(end=".")
print(walk())

for text in ["".join(map(chr, range(128))), "é²\xa0ßǅ٣"]:
    found = [""] * 8
    for c in text:
        for i, holds in enumerate([c.isdigit(), c.isdecimal(), c.isalpha(), c.isalnum(), c.isspace(), c.islower()]):
            found[i] += c if holds else ""
        found[6] += c.lower()
        found[7] += c.upper() if c.isupper() or c.isalpha() else ""
    print(ascii(found))


class Shouting(list):
    def pop(self):
        return "POP"


for items in ([1, 2], Shouting([1]), [0.5]):
    append, pop = items.append, items.pop
    for i in range(2):
        append(i)
        print(pop(), float("-inf") < i < float("Infinity"), end=" ")
print()

keys = ["abcdefghijklmnopq"[:n] for n in range(18)] + ["abcdefgé", "abcdefg€", "abcdefghijklmnoX"]
for size in (3, len(keys)):
    table = {key: i for i, key in enumerate(keys[-size:])}
    print([table.get((key + ".")[:-1], -1) for key in keys])

boards = {}
for row in [(0,) * 5, (0,) * 6, (1, 0, 0, 0, 0), (0,) * 28, (0,) * 29, (2047,) * 5, (2048,) * 5, (-1,) * 5, (0.0,) * 6]:
    boards[row] = boards.get(tuple(list(row)), 0) + 1
    print(list(boards.values()))


class Defaults:
    KEEP = object()

    def kept(self, first=KEEP, *, second=KEEP):
        return first is second


print([Defaults().kept() for _ in range(2)])


class Box:
    def __init__(self, answer):
        self.answer = answer

    def __len__(self):
        return self.answer

    def __contains__(self, item):
        return self.answer

    def __call__(self, extra=1):
        return self.answer, extra


for box in [Box(2), Box(0), Box(-1), Box(2**70), Box(True)]:
    try:
        print(1 in box, box(), box(extra=2), len(box))
    except (ValueError, OverflowError) as error:
        print(error)


class Folder:
    def __init__(self, combine):
        self.combine = combine

    def fold(self, items):
        result = items[0]
        for item in items:
            result = self.combine(result, item)
        return result


for combine in (min, math.gcd, lambda a, b: a + b, pow):
    print(Folder(combine).fold([-2, 4, 3]), [math.gcd(n, -(2**62) - 2**62) for n in range(0, 13, 6)])
for convert in (int, float):
    print([convert(n) for n in range(2)], [(n.bit_length(), n.bit_count()) for n in range(-4, 4, 3)])
for row in [(1,), (1, 2), (1, 2, 3, 4)]:
    for _ in row:
        if len(row) > 1:
            first, *middle, last = row
            print(first, middle, last)

Level = enum.IntEnum("Level", {"LOW": -1, "NONE": 0, "ONE": 1, "TWO": 2, "HUGE": 2**64 + 1})
Colour = enum.Enum("Colour", "RED GREEN")
unknown = [*Level, *Colour, 1, True, False, 2**63, -(2**63), int("9223372036854775808"), "RED", None, 1.0]
for left in unknown:
    print("".join(["=" if left == right else "." for right in unknown]))
