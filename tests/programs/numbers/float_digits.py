"""Printing and reading floats: every power of two and of ten with its neighbours, ties, and random bits."""
import math
import random
import struct
import zlib

random.seed(1)


def powers():
    for x in [math.ldexp(1, e) for e in range(-1074, 1024)] + [float(f"1e{e}") for e in range(-323, 309)]:
        yield from (x, math.nextafter(x, 0), -math.nextafter(x, math.inf))


def ties():
    for n in range(1000):
        yield from (n * 5e-324, n / 8, -n / 1000, n * 250.0, 10.0 ** (n % 23) - 0.5)


def anything():
    for _ in range(3000):
        yield struct.unpack("d", random.randbytes(8))[0]
        yield random.random() * 10 ** random.randint(-25, 25)
        yield round(random.random() * 10 ** random.randint(0, 16), random.randint(0, 9))


for numbers in (powers, ties, anything):
    digest = 0
    for x in numbers():
        p = random.randint(0, 24)
        assert float(repr(x)) == x or x != x
        digest = zlib.crc32(f"{x!r} {x:.{p}f} {x:.{p}e} {x:.{p}g} {x:10} {x:#.{p}} {round(x, p)}".encode(), digest)
    print(numbers.__name__, digest)
print(f"{5e-324:.1200f}"[-140:-110], f"{1.1e-300:.1200e}"[-9:], f"{2.5:.0f} {3.5:.0f} {0.125:.2f} {9.995:.2e} {25e9:.0e}")


def halfway(x):
    """The texts at, just above and just below the middle between x and the next float."""
    (a, b), (c, d) = x.as_integer_ratio(), math.nextafter(x, math.inf).as_integer_ratio()
    places = (2 * b * d).bit_length() - 1
    digits = (a * d + c * b) * 5**places
    return [f"{digits}e-{places}", f"{digits}.{'0' * 900}1e-{places}", f"{digits - 1}.{'9' * 900}e-{places}"]


texts = [text for x in [*powers()][::50] if x > 0 for text in halfway(x)]
texts += [f"{random.randrange(10 ** random.randint(1, 21))}e{random.randint(-360, 330)}" for _ in range(5000)]
print(zlib.crc32(repr([float(text) for text in texts]).encode()))
print([float(text) for text in ("0e999", "1e9999999999999999", "2.4703282292062328e-324", "1.500000000000000000e+00")])
