"""Hot loops that meet the limits of memory, of nesting and of recursion."""
import gc
import sys


def attempt(action, *arguments):
    try:
        return action(*arguments)
    except (MemoryError, RecursionError, OverflowError) as error:
        return type(error).__name__


def huge_list(count):
    return len([0] * count)


def huge_shift(n):
    """The error belongs to the line that shifts, even if the result is only wanted later, or in part."""
    try:
        shifted = n << 10**18
    except MemoryError:
        return "caught"
    return shifted & 255


def huge_wide_shift(n, count):
    return (n * n << count) & 255


for n in range(3):
    print(attempt(huge_list, n * 10**12), attempt(huge_shift, n), attempt(huge_wide_shift, n, 10**18))
    print(attempt(huge_wide_shift, n, 3), attempt(huge_wide_shift, n, 5000))


class Link:
    def __init__(self, rest):
        self.rest = rest


def nest(wrap):
    value = None
    for _ in range(300_000):
        value = wrap(value)
    return value


for wrap in (lambda v: [v], lambda v: (v,), lambda v: {0: v}):
    left, right = nest(wrap), nest(wrap)
    gc.collect()
    print(attempt(repr, left), attempt(lambda: left == right))
chain = nest(Link)
gc.collect()
length = 0
while chain:
    chain, length = chain.rest, length + 1
print(length)


def depth(n):
    return depth(n - 1) + 1 if n else 0


def growing(n, total):
    """Overflows on the way down, so that the baseline takes over deep in the stack."""
    return growing(n - 1, total + 2**44) + 1 if n else total


for _ in range(3):
    print(attempt(depth, 900), attempt(depth, 1100))
sys.setrecursionlimit(1_000_100)
print(depth(1_000_000), growing(1_000_000, 0), attempt(depth, 1_000_200))
