"""itertools, functools, operator, heapq and bisect."""
import bisect
import heapq
import operator
from collections.abc import Sequence, Sized
from functools import (cache, cached_property, cmp_to_key, lru_cache, partial, partialmethod, reduce, singledispatch,
                       total_ordering, wraps)
from itertools import *


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)


for size in range(4):
    for length in range(5):
        rows = [list(kind(range(size), length)) for kind in (permutations, combinations, combinations_with_replacement)]
        print(size, length, [["".join(map(str, row)) for row in kind] for kind in rows])
print(list(product("ab", range(2), repeat=2))[5:9], list(product()), list(product([], "a")))
print(list(islice(count(1.5, 2), 3)), count(3), repeat("x", 2), list(islice(cycle("abc"), 2, 11, 4)))
print(list(accumulate([3, 1, 4], max)), list(accumulate([1, 2], initial=10)), list(batched("abcde", 2)))
print([(key, "".join(run)) for key, run in groupby("aaBbbcC", str.lower)], [list(run) for _, run in list(groupby("aab"))])
print(list(chain.from_iterable(["ab", [], "c"])), list(compress("abc", [1, 0, 1])), list(pairwise("abc")))
print(list(dropwhile(bool, [1, 0, 1])), list(takewhile(bool, [1, 0, 1])), list(filterfalse(None, [0, 1, ""])))
print(list(starmap(pow, [(2, 3), [3, 2]])), list(zip_longest("ab", "c", fillvalue="-")))
source = iter(range(200))
print(list(islice(source, 2, 7, 3)), next(source), [sum(copy) for copy in tee(source, 3)], type(chain()))
quotients = starmap(operator.floordiv, [(4, 2), (1, 0), (9, 3)])
for _ in range(3):
    attempt(lambda: next(quotients))
attempt(lambda: islice([], -1))
attempt(lambda: list(batched("abc", 2, strict=True)))
attempt(lambda: len(count()))


@cache
def depth(n):
    return n and 1 + depth(n - 1)


@lru_cache(maxsize=2)
def shout(word, times=1):
    print("computing", word)
    return word.upper() * times


print(depth(900), depth.cache_info(), [shout(word) for word in "abacba"], shout("a", times=2), shout.cache_info())
attempt(lambda: shout([]))
print(shout.__name__, shout.cache_parameters(), reduce(operator.mul, range(1, 21)), reduce(max, [], 0))
attempt(lambda: reduce(max, []))
binary = partial(partial(int, base=8), base=2)
print(binary, binary("101"), partial(divmod, 17)(5), sorted("bCa", key=cmp_to_key(lambda a, b: ord(b) - ord(a))))


@total_ordering
class Box:
    combine = operator.add
    doubled = partialmethod(lambda self, factor: self.size * factor, 2)

    def __init__(self, size):
        self.size = size

    def __eq__(self, other):
        return self.size == other.size

    def __ge__(self, other):
        return self.size >= other.size

    @cached_property
    def volume(self):
        print("measuring")
        return self.size**3


box = Box(2)
print([(box < other, box <= other, box > other) for other in map(Box, (1, 2, 3))])
print(box.volume, box.volume, box.doubled(), box.combine(1, 2), operator.add)


@singledispatch
def kind(value):
    return "thing"


@kind.register
def _(value: "int | None"):
    return "count"


kind.register(Sized, lambda value: "sized")
kind.register(Sequence, lambda value: "sequence")
print([kind(value) for value in (1.5, True, None, "s", {1})], wraps(depth)(lambda: 0).__name__)
print(operator.itemgetter(2, 0)("abc"), operator.attrgetter("size.real", "volume")(box), operator.methodcaller("split", "b"))
print(operator.index(True), operator.length_hint(iter("abc")), operator.countOf([1, 1.0, 2], 1), operator.iconcat([1], "a"))

numbers = [n * 7919 % 1009 for n in range(500)]
print(heapq.nsmallest(3, numbers), heapq.nlargest(4, numbers, key=lambda n: n % 10))
print(list(heapq.merge([1, 4], [1.0, 2, 9], [])), list(heapq.merge("cb", "DA", key=str.lower, reverse=True)))
ladder = [1, 3, 3, 7]
bisect.insort(ladder, 3.0)
print(ladder, bisect.bisect_left(ladder, 3), bisect.bisect(ladder, 6, key=lambda n: 2 * n), bisect.bisect(ladder, 0, 2))
