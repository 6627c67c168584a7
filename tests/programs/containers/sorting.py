"""Sorting is stable, and compares exactly as CPython does when it has to compare."""
import heapq
import sys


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


def word():
    return "prefix-shared-"[: below(15)] + "".join("ab\0\xe9"[below(4)] for _ in range(below(4)))


makers = {
    "small": lambda: below(50) - 25,
    "wide": lambda: (below(2**40) - 2**39) << below(25),
    "huge": lambda: below(9) << 62,
    "float": lambda: (below(2000) - 1000) / 7 * 10 ** below(60),
    "mixed": lambda: (0.0, -0.0, 0, False, 1, 1.0, True, 2.5, 2**53 + 1, 2.0**53)[below(10)],
    "bool": lambda: below(2) == 0,
    "str": word,
    "unicode": lambda: word() + "\u20ac\U0001f600z"[below(4) :],
    "pair": lambda: (word(), -below(3), below(3) / 2),
    "ragged": lambda: tuple(below(2) for _ in range(below(4))),
    "nested": lambda: [below(3), (below(3), word())],
}


def arrangements(make):
    for count in 0, 1, 2, 7, 30, 70, 1500:
        items = [make() for _ in range(count)]
        yield items
        yield sorted(items) + items[:5]
        yield sorted(items)[::-1]


def orders(make):
    for items in arrangements(make):
        for reverse in False, True:
            yield str(sorted(items, reverse=reverse))
            yield str(sorted(range(len(items)), key=items.__getitem__, reverse=reverse))


def heap_history(make):
    heap = [make() for _ in range(40)]
    heapq.heapify(heap)
    for n in range(150):
        function = (heapq.heappush, heapq.heappushpop, heapq.heapreplace)[n % 3]
        yield f"{function(heap, make())} {heapq.heappop(heap) if below(3) == 0 else None} {heap}"


for name, make in makers.items():
    digest(name, orders(make))
    digest(name + " heap", heap_history(make))


class Watched:
    trail = 0

    def __init__(self, key, number):
        self.key, self.number = key, number

    def __lt__(self, other):
        Watched.trail = (Watched.trail * 31 + self.number * 7 + other.number) % 1000000007
        return self.key < other.key


def trails():
    for n in range(60):
        keys = []
        for _ in range(1 + below(12)):
            run = [below((5, 100, 10000)[n % 3]) for _ in range(below(150))]
            keys += (run, sorted(run), sorted(run)[::-1])[below(3)]
        for _ in range(below(40) if keys and n % 2 else 0):
            keys[below(len(keys))] = float("nan")
        result = sorted(map(Watched, keys, range(len(keys))), reverse=n % 5 == 0)
        yield f"{Watched.trail} {hash(tuple(item.number for item in result))} {sorted(keys)}"


digest("comparisons", trails())
items = [3, 1, 2]
print(attempt(items.sort, key=lambda n: items.append(n) or n), items, attempt(items.sort, key=lambda n: 1 // (n - 2)), items)
print(attempt(sorted, [1, "a"]), attempt(sorted, [(1, None), (2, 0), (1, 5)]), sorted([(2, None), (1, {})]))
print(attempt(heapq.heappop, []), attempt(heapq.heappush, (), 1), attempt(heapq.heapify, None), heapq.heappushpop([], 1))
