"""Lists as they change storage, beside deques, arrays, tuples and ranges under the same operations."""
import operator
import sys
from array import array
from collections import deque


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


def index():
    return (below(24) - 12, below(5), 10**20)[below(21) // 10]


def part():
    return slice(*(None if below(3) == 0 else index() for _ in range(2)), (None, None, 1, 2, -1, -3, 0)[below(7)])


def history(make, items):
    def item():
        return items[below(len(items))]

    def other():
        return make([item() for _ in range(below(5))])

    actions = [
        lambda s: s.append(item()), lambda s: s.extend(other()), lambda s: s.extend(s), lambda s: s.insert(index(), item()),
        lambda s: s.pop(), lambda s: s.remove(item()), lambda s: s.reverse(), lambda s: s.count(item()),
        lambda s: s.index(item(), index(), index()), lambda s: item() in s, lambda s: s[index()], lambda s: s[part()],
        lambda s: operator.setitem(s, below(24) - 12, item()), lambda s: operator.setitem(s, part(), other()),
        lambda s: operator.setitem(s, part(), s), lambda s: operator.delitem(s, below(24) - 12),
        lambda s: operator.delitem(s, part()), lambda s: s + other(), lambda s: other() * (below(4) - 1),
        lambda s: operator.imul(s, below(3)), lambda s: (s < other(), s == s + make([])), lambda s: list(reversed(s)),
        lambda s: s.rotate(index()), lambda s: s.extendleft(other()), lambda s: s.popleft(), lambda s: s.pop(index()),
    ]
    sequence = other()
    for _ in range(1500):
        choice = below(len(actions))
        yield f"{choice} {attempt(actions[choice], sequence)} {sequence}"
        if len(sequence) > 30:
            sequence = other()


class Stack(list):
    pass


for items in [1, 2, -(2**63), 2**62], [0.0, -0.0, 1e300, 1.5], [True, False], [1, 1, 1, 1.0, True, 2**64, "a", None]:
    for make in list, Stack, tuple, deque, lambda items: deque(items, 6):
        digest(make.__name__, history(make, items))
for code, items in ("b", [1, -128, 127]), ("H", [0, 65535]), ("q", [1, 2**62]), ("f", [0.1, 2]), ("w", "a\u20ac"):
    digest("array " + code, history(lambda items: array(code, items), items))
digest("array limits", (f"{code} {attempt(array, code, [item])}" for code in "bBhHiIlLqQfdwx"
                        for item in (-1, 128, 256, 2**15, 2**16, 2**31, -(2**31) - 1, 2**32, 2**63, 2**64, -(2**64), 1.5, "ab")))
numbers = array("h", b"\1\2\3\4")
numbers.byteswap()
print(numbers, numbers.tobytes(), bytes(numbers), memoryview(numbers)[1], attempt(numbers.frombytes, b"a"), array("w", "hi"))

ends = [0, 5, -7, 2**63 - 1, -(2**63), 10**20]
ranges = [range(a, b, step) for a in ends for b in ends for step in (1, 3, -2, 2**63 - 1, -(2**63), 10**19)]
digest("range", (f"{r} {attempt(len, r)} {bool(r)} {hash(r)} {list(r[:3])} {next(reversed(r), None)} {r == r[:]}" for r in ranges))
digest("range items", (f"{r} {n} {attempt(r.__getitem__, n)} {n in r} {attempt(r.index, n)} {attempt(r.__getitem__, part())}"
                       for r in ranges for n in (-1, 2, 10**19)))
digest("indices", (attempt(part().indices, length) for length in (0, 7, 10**30, -1) for _ in range(100)))
print(range(9).index(2.0), range(9).count(2.0), attempt(range(9).index, "a"), attempt(range, 1.5), attempt(list, range(10**20)))

cycle = [1]
cycle.append((cycle,))
print(cycle, cycle[1], attempt(operator.mul, [0], 10**12), attempt(operator.add, [], ()), attempt(operator.getitem, [], "a"))
print(attempt(operator.setitem, [], slice(None), 1), attempt(operator.getitem, (), slice(1.5)), attempt(lambda: [*1]))
queue = deque("abc")
print(attempt(lambda: [queue.rotate() for _ in queue]), attempt(deque, [], -1), queue.__reduce__()[:3])
