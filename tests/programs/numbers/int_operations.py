"""Every int operation on numbers around the limb boundaries."""
import math
import operator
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


edges = [0, 1, 2, 3, 10, 25, 1000000007, 10**30, 7**90, 3**400]
edges += [2**bits + step for bits in (31, 53, 61, 62, 63, 64, 127, 128, 192, 1024) for step in (-1, 0, 1)]
edges += [-n for n in edges[1:]] + [True, False]
for name in "add sub mul floordiv mod truediv and_ or_ xor lt eq".split():
    digest(name, (f"{a} {b} {attempt(getattr(operator, name), a, b)}" for a in edges for b in edges))
for function in divmod, math.gcd, math.lcm:
    digest(function.__name__, (f"{a} {b} {attempt(function, a, b)}" for a in edges for b in edges))
for function in operator.lshift, operator.rshift, pow, round:
    counts = (-70, -20, -1, 0, 1, 2, 5, 12) if function in (pow, round) else (-1, 0, 1, 62, 63, 64, 65, 128, 200, 1100)
    digest(function.__name__, (f"{a} {b} {attempt(function, a, b)}" for a in edges for b in counts))
for function in (operator.neg, operator.invert, abs, hash, float, hex, bin, oct, int.bit_length, int.bit_count,
                 math.isqrt, math.log, math.log2, math.log10, int.as_integer_ratio):
    digest(function.__name__, (f"{a} {attempt(function, a)}" for a in edges))
digest("pow3", (f"{a} {e} {m} {attempt(pow, a, e, m)}" for a in edges[::7] for e in edges[::5] for m in edges))
digest("floats", (f"{a} {x} {a < x} {a == x} {x <= a}" for a in edges
                  for x in (0.5, 2.0**53, 2.0**63, -2.0**64, 1e30, math.inf, math.nan)))
digest("bytes", (f"{a} {n} {order} {signed} {attempt(a.to_bytes, n, order, signed=signed)}" for a in edges
                 for n in (0, 1, 8, 9, 16, 17) for order in ("big", "little") for signed in (False, True)))
digest("from_bytes", (str(int.from_bytes(bytes(below(2) * 255 for _ in range(n % 20)), "big", signed=n % 3 > 0))
                      for n in range(200)))
digest("tiny ratios", (attempt(operator.truediv, a, 2**bits) for a in (1, 3, 5, 2**60 + 1) for bits in range(1070, 1140)))
digest("long by short", (f"{d} {divmod(sign * (5**n + below(99)), d)}" for n in range(60, 6000, 487) for sign in (1, -1)
                         for d in (1, 2, 3, 10, 25, 2**20, 3 << 40, 2**63 + 1, 2**64 - 2, -7)))
digest("choose", (f"{n} {k} {attempt(math.comb, n, k)} {attempt(math.perm, n, k)}"
                  for n in (-1, 0, 5, 30, 67, 68, 200, 2**70) for k in (-1, 0, 1, 3, 21, 34, 100)))
print([attempt(math.factorial, n) for n in (-1, 0, 20, 21, 30, 2**64, 1.0)])

for text in ["", " 12 ", "+1_000", "1__0", "_1", "1_", "-0", "- 1", "007", "00", "0_0", "0x_ff", "0b101", "0o17", "0x",
             "z", "\u0663\u0664", "\u2003 5", "1\0", "1.5", "9" * 25, b"42", bytearray(b" x")]:
    print(ascii([attempt(int, text), *(attempt(int, text, base) for base in (0, 16, 36))]))
for arguments in [(None,), (1, 2), ("1", 1), (1e20,), (math.inf,), (math.nan,), (1j,), ("1" * 4301,), ("x" * 300,)]:
    print(attempt(int, *arguments))
print(attempt(int, base=2), attempt(str, 10**4300), len(str(10**4300 - 1)), attempt(operator.lshift, 1, 10**12))
print(attempt(operator.lshift, 1, 10**30), (-1) ** 10**30, 0 ** 10**30, 0 << 10**30, -5 >> 10**30)


class Count(int):
    pass


class Index:
    def __init__(self, result):
        self.result = result

    def __index__(self):
        return self.result


big = Count(2**100)
big.label = "big"
print(big, big.label, type(+big), type(Count(3) * 1), Count("7") + Count(), type(Count.from_bytes(b"a")), hash(Count(-1)))
print(int(Index(7)), float(Index(7)), attempt(int, Index(1.5)), True & True, True | 2, True ^ True, -True, round(True))
