"""Recursive functions that only read share their repeated calls, until something makes them do more."""
import sys

calls = 0
WEIGHTS = [1, 1]


def ways(n):
    if n < 2:
        return WEIGHTS[n]
    return ways(n - 1) + ways(n - 2)


def choose(n, k):
    return 1 if k == 0 or k == n else choose(n - 1, k - 1) + choose(n - 1, k)


def share(n):
    return 1 / (n - FLOOR) if n < 1 else share(n - 1) / 2 + share(n - 2) / 3


def depth(n):
    return 0 if n == 0 else depth(n - 1) + 1


class Counting:
    def __getitem__(self, index):
        global calls
        calls += 1
        return index


print(ways(20), choose(18, 7))
WEIGHTS[1] = 2**60
print(ways(20))
setattr(sys.modules[__name__], "WEIGHTS", Counting())
print(ways(15), calls)
for FLOOR in (-5, -1):
    try:
        print(share(12))
    except ZeroDivisionError as error:
        print(error)
for n in (900, 1100, 900):
    try:
        print(depth(n))
    except RecursionError as error:
        print(error)
