"""REP still means the built-ins where the program has its own."""

from __future__ import annotations


def show(range, isinstance, int):
    REP i, int:
        print(i, range)
    REP i, 1:
        print(i, isinstance)


def once():
    print("evaluated")
    return "ab"


show("r", "s", 2)
REP letter, once():
    print(letter)
REP i, -1:
    print("never")
try:
    REP i, 1.5:
        pass
except TypeError as error:
    print(error)
print(__doc__)
