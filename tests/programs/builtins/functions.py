"""The built-in functions and iterator types, with their odd cases."""
import sys


def attempt(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(f"{type(error).__name__}: {error}")


class Index:
    def __index__(self):
        return -255

    def __round__(self, *digits):
        return digits

    def __pow__(self, *rest):
        return rest


class Sequence:
    def __len__(self):
        return 3

    def __getitem__(self, index):
        return "abc"[index]


def stop_at(limit):
    def check(item):
        if item == limit:
            raise StopIteration
        return item

    return check


print(bin(Index()), oct(-8), hex(1 << 70), round(Index()), round(Index(), 2), round(2.5), round(25, -1), round(True))
print(pow(Index(), 1, 2), pow(3, -1, 7), pow(base=2, exp=3, mod=None), pow(True, 5, 3), divmod(-7.5, 2), abs(-(1 << 62)))
print(min(1, 1.0, True), max([], default=None), max("ab", "b", key=len), min([2, 1], key=None), sorted("bCa", key=str.lower, reverse=True))
print(list(enumerate("ab", sys.maxsize)), list(zip()), list(map(pow, [2, 3], range(9))), list(filter(None, [0, "", 1])))
print(list(map(stop_at(2), range(5))), list(filter(stop_at(3), range(5))), list(iter([3, 2, 1].pop, 3)))
print(list(reversed(Sequence())), reversed(Sequence()).__length_hint__(), list(reversed((1, 2))), type(reversed("")).__name__)

items = [1]
walkers = [enumerate(items), zip(items), map(str, items), filter(None, items)]
print([list(walker) for walker in walkers])
items.append(2)
print("an ended walk stays so:", [list(walker) for walker in walkers])

attempt(
    min,
    lambda: max([]),
    lambda: max(1, 2, default=0),
    lambda: min(1, "a"),
    lambda: max(1),
    lambda: list(zip("ab", "a", strict=True)),
    lambda: list(zip("a", "a", "ab", strict=True)),
    lambda: zip(1),
    lambda: map(str),
    lambda: filter(None),
    lambda: map(str, "", key=1),
    lambda: enumerate("", 1.0),
    lambda: reversed({1}),
    lambda: iter(1, 2),
    lambda: next([]),
    lambda: next(iter(())),
    lambda: pow(2.0, 2, 3),
    lambda: pow(2, 2, 0),
    lambda: pow("a", 2, 3),
    lambda: round("a"),
    lambda: bin(1.0),
    lambda: len(1),
    lambda: len(),
    lambda: hash([]),
    lambda: abs("a"),
    lambda: divmod("a", 1),
    lambda: getattr(1, 2),
    lambda: getattr(1),
    lambda: delattr(Index(), "x"),
    lambda: vars(1),
    lambda: isinstance(1, 1),
    lambda: issubclass(1, int),
    lambda: sys.setrecursionlimit(0),
    lambda: sys.intern(1),
    lambda: sys.set_int_max_str_digits(5),
)
print(sys.version_info[:2] >= (3, 13), sys.version_info.major, sys.float_info, sys.int_info, sys.hash_info.modulus, sys.maxsize)
print(sys, len, sys.getrecursionlimit(), sys.byteorder, sys.flags.optimize, len(sys.argv), isinstance(sys.version_info, tuple))
