"""Dicts keep their order through growth and deletion, for every kind of key."""
import operator
import sys
from collections import OrderedDict, defaultdict


def attempt(function, *args, **kwargs):
    try:
        return repr(function(*args, **kwargs))
    except Exception as error:
        return f"{type(error).__name__}: {error}"


def digest(title, lines):
    """Prints a checksum of the lines, or with any argument on the command line, the lines."""
    total = 0
    for line in lines:
        if len(sys.argv) > 1:
            print(title, line)
        total = (total * 1000003 + int.from_bytes(line.encode(), "little")) % (2**61 - 1)
    print(title, total)


seed = 12345


def below(bound):
    global seed
    seed = (seed * 6364136223846793005 + 1442695040888963407) % 2**64
    return (seed >> 11) % bound


class Key:
    def __init__(self, number):
        self.number = number

    def __hash__(self):
        return self.number % 5

    def __eq__(self, other):
        return self.number == getattr(other, "number", other)

    def __repr__(self):
        return f"Key({self.number})"


def history(make, spread):
    def key():
        return make(below(spread))

    def other():
        return {key(): below(3) for _ in range(below(10))}

    actions = [
        *[lambda d: operator.setitem(d, key(), below(3))] * 6, lambda d: d[key()], lambda d: d.get(key()),
        lambda d: key() in d, lambda d: d.setdefault(key(), 0), lambda d: d.pop(key()), lambda d: d.pop(key(), None),
        lambda d: operator.delitem(d, key()), lambda d: d.popitem(), lambda d: d.pop(next(iter(d))),
        lambda d: d.update(other()), lambda d: d | other(), lambda d: (d == d.copy(), d == other()),
        lambda d: list(reversed(d.items())), lambda d: len(d.items() ^ other().items()), lambda d: other().keys() <= d.keys(),
        lambda d: [d.pop(k) for k in list(d)[:: 1 + below(6)]],
    ]
    table = {}
    for _ in range(1200):
        choice = below(len(actions))
        yield f"{choice} {attempt(actions[choice], table)} {table}"
        if below(50) == 0:
            table = table.copy() if below(3) else {}


makers = {
    "int": lambda n: n << 32,
    "str": lambda n: "key" * (n % 9) + str(n),
    "tuple": lambda n: (n % 3, str(n), (n / 2,)),
    "grid": lambda n: (n % 5 - 2, n // 5 << 20, 7, -n)[: 2 + (n < 5) * (n % 3)],
    "mostly grid": lambda n: (n % 9, n // 9) if below(300) else ((n % 9 / 1, n // 9), (n, 2**30), n)[n % 3],
    "mixed": lambda n: (n // 6, float(n // 6), n == 8, Key(n // 6), str(n), None)[n % 6],
}
for name, make in makers.items():
    for spread in 7, 200:
        digest(name, history(make, spread))


def reorderings():
    ordered = OrderedDict()
    for n in range(600):
        key = (below(6), below(6)) if n > 300 else below(n // 20 + 1)
        ordered[key] = n
        ordered.move_to_end(key, last=below(4) == 0)
        yield f"{ordered.popitem(last=n % 2) if below(5) == 0 or n == 300 else None} {ordered}"


digest("reordering", reorderings())
big = {n << 20: n for n in range(100000)}
for n in range(200000):
    big[-1] = n
    del big[-1]
    big[n << 21] = big.pop(next(iter(big)))
print(len(big), sum(big.values()), next(iter(big)), big.popitem())


def replace_keys(table):
    for key in table:
        table[key + 10] = table.pop(key)


def clear_during(table):
    for _ in table.values():
        table.clear()


class Clearing(Key):
    __hash__ = Key.__hash__

    def __eq__(self, other):
        victim.clear()
        return True


class Fallback(dict):
    def __missing__(self, key):
        return key * 2


victim = {Clearing(1): 1}
print(attempt(replace_keys, {1: 1, 2: 2}), attempt(clear_during, big), victim.get(Clearing(6)), Fallback(a=1)["b"])
for source in 1, [1], ["abc"], ["ab", (1, 2)], [([], 1)], Fallback(a=1):
    print(attempt(dict, source), attempt(lambda: {**source}))
cycle = {}
cycle[0] = cycle, cycle.values()
print(cycle, {1: 2}.items(), {1: 2}.keys().mapping, Fallback.fromkeys("ab"), {}.pop([], 0), attempt({}.get, []))
groups = defaultdict(list, a=[1])
groups["b"].append(2)
print(groups, groups.copy(), {1: 2} | groups, attempt(defaultdict().__getitem__, (1, 2)), attempt(defaultdict, 1))
