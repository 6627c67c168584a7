"""The math and cmath modules, to the last digit."""
import cmath
import math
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


edges = [0.0, 0.5, 1.0, 2.0, 3.5, 5e-324, 1e-200, 709.9, 1e160, 1.7e308, math.inf]
edges += [-x for x in edges] + [math.nan]
samples = edges + [(below(2**53) / 2**52 - 1) * scale for scale in (1, 10, 220) for _ in range(100)] + [23, 24, "1"]
for name in """acos acosh asin asinh atan atanh cbrt ceil cos cosh degrees erf erfc exp exp2 expm1 fabs floor frexp gamma
        isfinite isinf isnan lgamma log log10 log1p log2 modf radians sin sinh sqrt tan tanh trunc ulp""".split():
    digest(name, (f"{x} {attempt(getattr(math, name), x)}" for x in samples))
few = samples[::16] + edges
for function in (math.atan2, math.copysign, math.fmod, math.hypot, math.isclose, math.log, math.nextafter, math.pow,
                 math.remainder, cmath.rect):
    digest(function.__name__, (f"{x} {y} {attempt(function, x, y)}" for x in few for y in few))
digest("ldexp", (f"{x} {n} {attempt(math.ldexp, x, n)}" for x in edges for n in (0, 9, -1074, 10**30, -(10**30), 1.0)))
digest("steps", (f"{x} {y} {n} {attempt(math.nextafter, x, y, steps=n)}" for x in edges for y in edges for n in (-1, 0, 1, 3, 2**70)))
digest("fma", (f"{x} {y} {z} {attempt(math.fma, x, y, z)}" for x in edges[::2] for y in edges[::2] for z in edges[::2]))


def vector(length):
    return [samples[below(len(samples) - 1)] if below(4) else below(9) for _ in range(length)]


vectors = [(vector(n % 12), vector(n % 12)) for n in range(400)]
digest("fsum", (f"{p} {attempt(math.fsum, p)} {math.prod(p)} {math.hypot(*p)}" for p, _ in vectors))
digest("sumprod", (f"{p} {q} {math.sumprod(p, q)} {math.dist(p, q)}" for p, q in vectors))
print(math.fsum([1e16, 1, 1e-16]), attempt(math.sumprod, [1], []), attempt(math.dist, [1], []), math.prod([], start="a"))

for name in "acos acosh asin asinh atan atanh cos cosh exp log log10 phase polar sin sinh sqrt tan tanh isinf".split():
    digest("cmath." + name, (f"{complex(x, y)} {attempt(getattr(cmath, name), complex(x, y))}" for x in few for y in few))
print(cmath.log(8, 2), attempt(cmath.log, 2, 1), cmath.isclose(1j, 1.1j, abs_tol=0.2), attempt(math.isclose, 1, 1, rel_tol=-1))
