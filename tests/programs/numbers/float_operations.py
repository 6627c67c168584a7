"""Arithmetic, rounding, printing and parsing of floats and complex numbers."""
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


reals = [0.0, 0.5, 1.0, 2.0, 2.5, 3.0, 0.1, 1e-5, 1e16, 1e22, 1e100, 5e-324, 1.7e308, math.inf]
reals += [-x for x in reals] + [math.nan, 7, 10**400]
pairs = [complex(x, y) for x in (0.0, -0.0, 1.5, -2.0, 1e200, math.inf, math.nan) for y in (0.0, -0.0, 3.0, -math.inf)]
for name in "add mul truediv floordiv mod pow le eq".split():
    function = getattr(operator, name)
    digest(name, (f"{a} {b} {attempt(function, a, b)}" for a in reals[:-2] for b in reals))
    digest("complex " + name, (f"{a} {b} {attempt(function, a, b)}" for a in pairs for b in pairs + [2, -3, 0.5, 101]))
digest("divmod", (f"{a} {b} {attempt(divmod, a, b)}" for a in reals for b in reals))
digest("complex()", (f"{a} {b} {complex(a, b)}" for a in pairs + [-0.0] for b in pairs + [-0.0]))
digest("complex hash", (f"{z} {hash(z)} {attempt(abs, z)} {complex(repr(z))}" for z in pairs if z == z))

samples = [math.ldexp(below(2**53), below(2100) - 1130) for _ in range(500)]
samples += [below(10**below(18) + 1) / 10 ** below(12) for _ in range(1500)] + [n / 8 for n in range(-40, 40)] + reals[:-3]
digest("repr", (f"{x!r} {float(repr(x)) == x} {x.hex()} {float.fromhex(x.hex()) == x} {hash(x)}" for x in samples))
digest("remainder", (f"{x} {y} {attempt(divmod, x, y)}" for x in samples[::9] for y in (0.1, -2.5, x / 3, 1e-310)))
digest("ratio", (f"{x} {attempt(x.as_integer_ratio)} {x.is_integer()} {attempt(int, x)} {attempt(round, x)}" for x in samples))
digest("round", (f"{x} {n} {attempt(round, x, n)}" for x in samples for n in (-400, -308, -2, 0, 1, 2, 7, 25, 400)))
digest("digits", (f"{x:.0f} {x:.2f} {x:.21f} {x:.0e} {x:.17e} {x:g} {x:.3}" for x in samples))
texts = [f"{below(10 ** (1 + below(16)))}.{below(10 ** (1 + below(9)))}e{below(50) - 30}" for _ in range(3000)]
digest("parse", (f"{text} {float(text).hex()}" for text in texts))

for text in ["", ".", "1.", ".5", "1e", "1e+3", "1_0.0_1e0_1", "1_.0", "1._0", "-InFiNiTy", "infinit", "+nan", ".inf",
             "1e999", "1e-99999999999999999999", " \u0661.5\n", "0x1", "j", "-j", "1+j", "1+2", "( 1e3-4.5J )", "(1",
             "1 + 2j", "1j+1", "1_j", "infj", "0x1.8p1", "0x.p0", "1p1024", "0x1.00000000000008001p0", "3p-1075"]:
    print(ascii([attempt(float, text), attempt(complex, text), attempt(float.fromhex, text)]))
for arguments in [(None,), (b"1.5",), (1j,), ("1", 2), (1, "2"), (1, None), (10**400,)]:
    print(attempt(float, *arguments), attempt(complex, *arguments))


class Real(float):
    pass


class Converts:
    def __init__(self, result):
        self.result = result

    def __float__(self):
        return self.result

    def __complex__(self):
        return self.result


print(Real("2.5") + 1, type(+Real()), type(Real.fromhex("1")), float(Converts(Real(2))), complex(Converts(2j), Converts(1.0)))
print(attempt(float, Converts(1)), attempt(complex, Converts(1)), attempt(pow, 1.0, 2, 3), attempt(pow, 1j, 2, 3))
