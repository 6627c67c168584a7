"""Loops over range, enumerate and zip, and generator expressions that are consumed at once."""


def attempt(function):
    try:
        print(function())
    except Exception as error:
        print(type(error).__name__, error, repr(error.__cause__))


class Index:
    def __index__(self):
        return 3


def ranges(start, stop, step):
    return [i for i in range(start, stop, step)], [i for i in reversed(range(start, stop, step))]


for bounds in ((0, 10, 3), (10, 0, -4), (3, 3, 1), (5, 0, 2), (0, 5, -1), (2**62 - 2, 2**62 + 2, 2), (True, Index(), 1)):
    print(ranges(*bounds))
print([i for i in reversed(range(4))], [i for i in reversed(range(4, 0, -1))], [i for i in reversed(range(0, 7, 3))])
attempt(lambda: ranges(0, 1, 0))
attempt(lambda: [i for i in range(0, 1, 0)])
attempt(lambda: [i for i in range(1.0)])
attempt(lambda: [i for i in zip([], 1)])


def rebinding(n):
    seen = []
    for i in range(n):
        seen.append(i)
        i += 10
        n = 0
    else:
        seen.append(i)
    shared = iter(range(7))
    for a, b in zip(shared, shared):
        seen.append((a, b))
    for pair in enumerate("ab", start=True):
        seen.append(pair)
    for i, (c, (j, d)) in enumerate(zip("xy", enumerate("pqr", 5))):
        seen.append((i, c, j, d))
    for a, b in ((b, a) for _ in range(1)):
        seen.append((a, b))
    return seen, list(shared)


print(rebinding(3))
attempt(lambda: [a for a, b, c in zip("a", "b")])


def nested():
    for value in (x * y for x in range(1, 4) for y in range(3) if y):
        if value == 2:
            continue
        if value == 4:
            break
        yield value
    else:
        yield "exhausted"
    for value in (c for c in (d * 2 for d in "ab")):
        yield value
    else:
        yield "exhausted"


print(list(nested()), next(a for a in (b + 1 for b in range(2))))

empty = iter(())
attempt(lambda: sum(next(empty) for _ in range(1)))
attempt(lambda: list(next(empty) for _ in range(1)))
attempt(lambda: [next(empty) for _ in (x for x in range(1))])
attempt(lambda: min(x for x in []))
attempt(lambda: max(x for x in [1, "a"]))
attempt(lambda: sum((x for x in "a"), ""))
attempt(lambda: "".join(x for x in [1]))
print(min(x for x in [1.0, 1, True]), max(x for x in [1, 1.0, True]), max((x for x in []), default=None))
print(any(print(x) or x for x in [0, 1, 2]), all(print(x) or x for x in [1, 0, 2]), any(x for x in []), all(x for x in []))
print(tuple(x for x in "ab"), set(x * 8 for x in range(5)), sorted((x for x in "bca"), reverse=True), "-".join(c for c in "ab"))
print(sum(sum(i * j for j in range(i)) for i in range(5)), sum(([x] for x in "ab"), []))

samples = (
    [0.1] * 10, [1e100, 1.0, -1e100], [1, 1e100, 1.0, -1e100, 2], [True, 0.1, 0.2, 0.3], [2**63, -(2**63)] + [0.1] * 10,
    [2**62, 2**62 - 1, -(2**63) + 1] + [0.1] * 10, [0.1] * 10 + [2**70, -(2**70)], [0.1] * 10 + [1j], [1e308, 1e308, -1e308],
    [-0.0], [],
)
for sample in samples:
    print(sum(sample), sum(x for x in sample), sum((x for x in sample), -0.0), sum(sample, start=True))

n = 0
while n < 3:
    n += 1
    if n == 2:
        continue
else:
    print("done", n)
