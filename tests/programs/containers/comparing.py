"""The short cuts in comparing and hashing give what the full protocol does, also after classes change."""
import heapq
from collections import OrderedDict, defaultdict, namedtuple

Point = namedtuple("Point", "x y")
calls = []


class Plain:
    pass


class Agreeable:
    def __eq__(self, other):
        return True


class Contrary(tuple):
    def __ne__(self, other):
        return "different"

    def __gt__(self, other):
        return "greater"


class Shy:
    def __init__(self, rank):
        self.rank = rank

    def __lt__(self, other):
        calls.append("lt")
        return NotImplemented

    def __gt__(self, other, scale=1):
        calls.append("gt")
        return (self.rank > other.rank) * scale


def attempt(compare, a, b):
    try:
        return str(compare(a, b))[0]
    except TypeError:
        return "-"


nan = float("nan")
values = [
    None, 1, True, 1.0, 2**70, 2.0**70, 1 + 0j, "", "abcdefghijklmnop", "abcdefghijklmnoq", "é€", (), (1, 2), Point(1, 2),
    Point(1, 2.5), (1, (2, "a")), (1, 2, 3), Contrary((1, 2)), (nan,), (0.0, 1), (-0.0, 2), [], [1, 2], [1.0, 2.0], [1, "a"],
    [[1, 2], [3]], [[1, 2], [2**63]], [True], {}, defaultdict(int), OrderedDict(), set(), frozenset(), {}.keys(), Plain(),
    Plain(), Agreeable(), Plain, len,
]
for compare in (lambda a, b: a == b, lambda a, b: a != b, lambda a, b: a < b, lambda a, b: [a] >= [b]):
    for a in values:
        print("".join(attempt(compare, a, b) for b in values))
print([values.index(value) for value in values])

first, second = Plain(), Plain()
print(first in [second, None, 1, "a", (first,)], first in [second, Agreeable()], first == second)
Plain.__eq__ = lambda self, other: True
print(first in [second], first == second, first != second, (first,) == (second,))
del Plain.__eq__
Plain.__lt__ = lambda self, other: self is second
print(first in [second], sorted([first, second])[0] is second)
Plain.__lt__ = lambda self, other: self is first
print(sorted([second, first])[0] is first)

heap = [Shy(3), Shy(1), Shy(2)]
heapq.heapify(heap)
print(calls)
print([shy.rank for shy in sorted(heap, reverse=True)])
print(sorted([Point(2, "b"), Point(1, "z"), Point(2, "a")]), {Point(1, 2): "found"}[1, 2])

loop, other = [], []
loop.append((loop,))
other.append((other,))
for compare in (lambda: loop == other, lambda: loop < other):
    try:
        compare()
    except RecursionError as error:
        print(error)

items = [1, 2, 3, "last"]
backwards, stale = reversed(items), reversed(items)
print(next(backwards), list(backwards), list(backwards), items.pop(), list(stale), list(stale))
print(max([1.5, nan, 2.5]), min([nan, 0.5]), max(["b", "é", "ab"]), min([0.0, -0.0]), dict(a=1, b=2), dict.fromkeys(items))
