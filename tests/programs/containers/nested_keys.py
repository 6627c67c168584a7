# The hash of an inner tuple is remembered, which no program may notice.
import gc
from collections import namedtuple

Point = namedtuple("Point", "x y")


class Loud:
    calls = 0

    def __hash__(self):
        Loud.calls += 1
        return 7


class Pair(tuple):
    pass


class Odd(tuple):
    def __hash__(self):
        return 1


class Shy(bytes):
    __hash__ = bytes.__hash__

    def __eq__(self, other):
        return False


loud = (1, (2, (Loud(), 3)))
print(len({hash(loud) for _ in range(5)}), Loud.calls)

inner = Pair((1, 2))
key = (0, (inner, 5.5, True))
print(hash(key) == hash((0, ((1, 2), 5.5, True))))
inner.__class__ = Odd
print(hash(key) == hash((0, (1, 5.5, True))))
inner.__class__ = Pair
print(hash(key))
Pair.__hash__ = lambda self: 2
print(hash(key) == hash((0, (2, 5.5, True))))

total = 0
for i in range(300_000):  # addresses are used again after each collection
    total ^= hash((i, (Point(i, -i), (i + 0.5, 1 << 70))))
gc.collect()
print(total)

try:
    hash((1, (2, [3])))
except TypeError as error:
    print(error)

text = b"ab" + bytes([99])
for other in b"abc", b"abd", b"", "abc", bytearray(b"abc"), memoryview(b"abc"), Shy(b"abc"), (97, 98, 99), None:
    print((1, text) == (1, other), text == other, other != text, other in [text], end="; ")
print({(text, b""): 1}.get((b"abc", bytes())), {(text,): 1}.get(("abc",)))
