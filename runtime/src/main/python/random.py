"""Pseudo-random numbers. Each method draws from the generator just as CPython's does, so a seed gives the same run."""

from __future__ import annotations

from bisect import bisect_right
from math import acos, cos, e, exp, floor, isfinite, lgamma, log, log2, pi, sin, sqrt, tau

from _native_processes import urandom
from _native_random import MersenneTwister

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

__specialise__ = True
__all__ = [
    "Random", "SystemRandom", "betavariate", "binomialvariate", "choice", "choices", "expovariate", "gammavariate",
    "gauss", "getrandbits", "getstate", "lognormvariate", "normalvariate", "paretovariate", "randbytes", "randint",
    "random", "randrange", "sample", "seed", "setstate", "shuffle", "triangular", "uniform", "vonmisesvariate",
    "weibullvariate",
]  # fmt: skip

BPF = 53  # the bits in a float
RECIP_BPF = 2.0**-BPF
LOG4 = log(4.0)
NV_MAGICCONST = 4 * exp(-0.5) / sqrt(2.0)
SG_MAGICCONST = 1.0 + log(4.5)
TWOPI = tau


def _index(value: Any) -> int:
    return value if type(value) is int else range(value).stop


def _running_totals(weights: Iterable[Any]) -> list[Any]:
    totals: list[Any] = []
    for weight in weights:
        totals.append(totals[-1] + weight if totals else weight)
    return totals


def _is_sequence(value: Any) -> bool:
    if isinstance(value, (list, range, tuple, str)):
        return True
    from _collections_abc import Sequence

    return isinstance(value, Sequence)


def _text_seed(text: str | bytes | bytearray, version: int) -> int:
    if version == 1:
        codes = list(map(ord, text)) if isinstance(text, str) else list(text)
        mixed = codes[0] << 7 if codes else 0
        for code in codes:
            mixed = (mixed * 1000003 ^ code) % 2**64
        return mixed ^ len(codes)
    from hashlib import sha512

    data = text.encode() if isinstance(text, str) else bytes(text)
    return int.from_bytes(data + sha512(data).digest())


def _below_by_bits(self: Random, limit: int) -> int:
    width = limit.bit_length()
    while True:
        drawn = self.getrandbits(width)
        if drawn < limit:
            return drawn


def _below_by_floats(self: Random, limit: int) -> int:
    span = 1 << BPF
    if limit >= span:
        return floor(self.random() * limit)
    while True:
        drawn = self.random()
        if drawn < (span - span % limit) / span:
            return floor(drawn * span) % limit


class Random(MersenneTwister):
    """A generator with its own state. A subclass may replace random() and getrandbits()."""

    VERSION = 3

    def __init__(self, x: Any = None) -> None:
        self.gauss_next: float | None = None
        self.seed(x)

    def __init_subclass__(cls, /, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        for ancestor in cls.__mro__[: cls.__mro__.index(Random)]:
            own = vars(ancestor)
            if "_randbelow" in own:
                return
            if "getrandbits" in own or "random" in own:
                cls._randbelow = _below_by_bits if "getrandbits" in own else _below_by_floats  # type: ignore[assignment,method-assign]
                return

    def seed(self, a: Any = None, version: int = 2) -> None:
        if a is None:
            a = int.from_bytes(urandom(32))
        elif isinstance(a, (str, bytes, bytearray)):
            a = _text_seed(a, version)
        elif isinstance(a, float):
            a = hash(a) % 2**64
        elif not isinstance(a, int):
            raise TypeError("The only supported seed types are:\nNone, int, float, str, bytes, and bytearray.")
        key = int.__abs__(a)
        self._seed(key.to_bytes(4 * max((key.bit_length() + 31) // 32, 1), "little"))
        self.gauss_next = None

    def getstate(self) -> Any:
        return self.VERSION, self._words(), self.gauss_next

    def setstate(self, state: Any) -> None:
        if state[0] not in (2, 3):
            raise ValueError(f"state with version {state[0]} passed to Random.setstate() of version {self.VERSION}")
        version, words, gauss_next = state
        self._set_words(words if version == 3 else tuple([word % 2**32 for word in words]))
        self.gauss_next = gauss_next

    def __getstate__(self) -> Any:
        return self.getstate()

    def __setstate__(self, state: Any) -> None:
        self.setstate(state)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (), self.getstate()

    # Bytes and integers

    def randbytes(self, n: int) -> bytes:
        return self.getrandbits(8 * n).to_bytes(n, "little")

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        first = _index(start)
        if stop is None:
            if type(step) is not int or step != 1:
                raise TypeError("Missing a non-None stop argument")
            if first <= 0:
                raise ValueError("empty range for randrange()")
            return self._randbelow(first)
        width = _index(stop) - first
        stride = _index(step)
        if stride == 0:
            raise ValueError("zero step for randrange()")
        count = width if stride == 1 else -(-width // stride)
        if count <= 0:
            raise ValueError(f"empty range in randrange({start}, {stop}{'' if stride == 1 else f', {step}'})")
        return first + stride * self._randbelow(count)

    def randint(self, a: int, b: int) -> int:
        return self.randrange(a, b + 1)

    # Sequences

    def choice(self, seq: Any) -> Any:
        if len(seq) == 0:
            raise IndexError("Cannot choose from an empty sequence")
        return seq[self._randbelow(len(seq))]

    def shuffle(self, x: Any) -> None:
        for last in range(len(x) - 1, 0, -1):
            other = self._randbelow(last + 1)
            x[last], x[other] = x[other], x[last]

    def sample(self, population: Any, k: int, *, counts: Iterable[int] | None = None) -> list[Any]:
        if not _is_sequence(population):
            raise TypeError("Population must be a sequence.  For dicts or sets, use sorted(d).")
        if counts is None:
            return [population[position] for position in self._distinct_below(len(population), k)]
        totals = _running_totals(counts)
        if len(totals) != len(population):
            raise ValueError("The number of counts does not match the population")
        total = totals.pop()
        if not isinstance(total, int):
            raise TypeError("Counts must be integers")
        if total <= 0:
            raise ValueError("Total of counts must be greater than zero")
        return [population[bisect_right(totals, position)] for position in self._distinct_below(total, k)]

    def _distinct_below(self, limit: int, count: int) -> list[int]:
        if not 0 <= count <= limit:
            raise ValueError("Sample larger than population or is negative")
        drawn: list[int] = []
        # CPython's choice between the two ways, by the memory that each would take there.
        if limit <= 21 + (4 ** -floor(-log(3 * count, 4)) if count > 5 else 0):
            pool = list(range(limit))
            for left in range(limit, limit - count, -1):
                position = self._randbelow(left)
                drawn.append(pool[position])
                pool[position] = pool[left - 1]
        else:
            seen: set[int] = set()
            while len(drawn) < count:
                position = self._randbelow(limit)
                if position not in seen:
                    seen.add(position)
                    drawn.append(position)
        return drawn

    def choices(self, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1) -> list[Any]:
        size = len(population)
        if weights is None and cum_weights is None:
            return [population[floor(self.random() * size)] for _ in range(k)]
        if weights is not None and cum_weights is not None:
            raise TypeError("Cannot specify both weights and cumulative weights")
        if isinstance(weights, int):
            raise TypeError(f"The number of choices must be a keyword argument: k={weights}")
        totals = cum_weights if weights is None else _running_totals(weights)
        if len(totals) != size:
            raise ValueError("The number of weights does not match the population")
        total = totals[-1] + 0.0
        if total <= 0.0:
            raise ValueError("Total of weights must be greater than zero")
        if not isfinite(total):
            raise ValueError("Total of weights must be finite")
        return [population[bisect_right(totals, self.random() * total, 0, size - 1)] for _ in range(k)]

    # Distributions

    def uniform(self, a: float, b: float) -> float:
        return a + (b - a) * self.random()

    def triangular(self, low: float = 0.0, high: float = 1.0, mode: float | None = None) -> float:
        drawn = self.random()
        if mode is not None and high == low:
            return low
        peak = 0.5 if mode is None else (mode - low) / (high - low)
        if drawn > peak:
            return high + (low - high) * sqrt((1.0 - drawn) * (1.0 - peak))
        return low + (high - low) * sqrt(drawn * peak)

    def normalvariate(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """Kinderman and Monahan's ratio of uniforms."""
        while True:
            numerator = NV_MAGICCONST * (self.random() - 0.5)
            denominator = 1.0 - self.random()
            ratio = numerator / denominator
            if ratio * ratio / 4.0 <= -log(denominator):
                return mu + ratio * sigma

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """Box and Muller's transform, which gives two values at a time."""
        spare = self.gauss_next
        if spare is not None:
            self.gauss_next = None
            return mu + spare * sigma
        angle = self.random() * tau
        radius = sqrt(-2.0 * log(1.0 - self.random()))
        self.gauss_next = sin(angle) * radius
        return mu + cos(angle) * radius * sigma

    def lognormvariate(self, mu: float, sigma: float) -> float:
        return exp(self.normalvariate(mu, sigma))

    def expovariate(self, lambd: float = 1.0) -> float:
        return -log(1.0 - self.random()) / lambd

    def paretovariate(self, alpha: float) -> Any:
        return (1.0 - self.random()) ** (-1.0 / alpha)

    def weibullvariate(self, alpha: float, beta: float) -> Any:
        return alpha * (-log(1.0 - self.random())) ** (1.0 / beta)

    def vonmisesvariate(self, mu: float, kappa: float) -> float:
        """Best and Fisher's method."""
        if kappa <= 1e-6:
            return tau * self.random()
        half_spread = 0.5 / kappa
        envelope = half_spread + sqrt(1.0 + half_spread * half_spread)
        while True:
            cosine = cos(pi * self.random())
            ratio = cosine / (envelope + cosine)
            test = self.random()
            if test < 1.0 - ratio * ratio or test <= (1.0 - ratio) * exp(ratio):
                break
        inverse = 1.0 / envelope
        angle = acos((inverse + cosine) / (1.0 + inverse * cosine))
        return (mu + angle if self.random() > 0.5 else mu - angle) % tau

    def gammavariate(self, alpha: float, beta: float) -> float:
        if alpha <= 0.0 or beta <= 0.0:
            raise ValueError("gammavariate: alpha and beta must be > 0.0")
        if alpha == 1.0:
            return -log(1.0 - self.random()) * beta
        return (self._gamma_by_cheng(alpha) if alpha > 1.0 else self._gamma_by_ahrens(alpha)) * beta

    def _gamma_by_cheng(self, shape: float) -> float:
        root = sqrt(2.0 * shape - 1.0)
        while True:
            drawn = self.random()
            if 1e-7 < drawn < 0.9999999:
                logit = log(drawn / (1.0 - drawn)) / root
                candidate = shape * exp(logit)
                test = drawn * drawn * (1.0 - self.random())
                bound = shape - LOG4 + (shape + root) * logit - candidate
                if bound + SG_MAGICCONST - 4.5 * test >= 0.0 or bound >= log(test):
                    return candidate

    def _gamma_by_ahrens(self, shape: float) -> Any:
        scale = (e + shape) / e
        while True:
            drawn = scale * self.random()
            candidate = drawn ** (1.0 / shape) if drawn <= 1.0 else -log((scale - drawn) / shape)
            if self.random() <= (exp(-candidate) if drawn <= 1.0 else candidate ** (shape - 1.0)):
                return candidate

    def betavariate(self, alpha: float, beta: float) -> float:
        share = self.gammavariate(alpha, 1.0)
        return share / (share + self.gammavariate(beta, 1.0)) if share else 0.0

    def binomialvariate(self, n: int = 1, p: float = 0.5) -> int:
        if n < 0:
            raise ValueError("n must be non-negative")
        if p < 0.0 or p > 1.0:
            raise ValueError("p must be in the range 0.0 <= p <= 1.0")
        if p == 0.0 or p == 1.0:
            return n if p else 0
        if n == 1:
            return int(self.random() < p)
        if p > 0.5:
            return n - self.binomialvariate(n, 1.0 - p)
        return self._binomial_by_waiting(n, p) if n * p < 10.0 else self._binomial_by_rejection(n, p)

    def _binomial_by_waiting(self, trials: int, chance: float) -> int:
        """Devroye's method: adds up the geometric waits between successes."""
        rate = log2(1.0 - chance)
        successes = used = 0
        while rate:
            used += floor(log2(self.random()) / rate) + 1
            if used > trials:
                break
            successes += 1
        return successes

    def _binomial_by_rejection(self, trials: int, chance: float) -> int:
        """Hörmann's transformed rejection with squeeze, with the constants of his paper."""
        deviation = sqrt(trials * chance * (1.0 - chance))
        b = 1.15 + 2.53 * deviation
        a = -0.0873 + 0.0248 * b + 0.01 * chance
        mode = floor((trials + 1) * chance)
        while True:
            offset = self.random() - 0.5
            margin = 0.5 - abs(offset)
            candidate = floor((2.0 * a / margin + b) * offset + (trials * chance + 0.5))
            if not 0 <= candidate <= trials:
                continue
            test = self.random()
            if margin >= 0.07 and test <= 0.92 - 4.2 / b:
                return candidate
            test *= (2.83 + 5.1 / b) * deviation / (a / (margin * margin) + b)
            bound = (
                lgamma(mode + 1) + lgamma(trials - mode + 1) - lgamma(candidate + 1) - lgamma(trials - candidate + 1)
            )
            if log(test) <= bound + (candidate - mode) * log(chance / (1.0 - chance)):
                return candidate


class SystemRandom(Random):
    """Draws from the operating system, and so has no state."""

    def random(self) -> float:
        return self.getrandbits(BPF) * RECIP_BPF

    def getrandbits(self, k: int) -> int:
        if k < 0:
            raise ValueError("number of bits must be non-negative")
        return int.from_bytes(urandom((k + 7) // 8)) >> (-k % 8)

    def randbytes(self, n: int) -> bytes:
        return urandom(n)

    def seed(self, *args: Any, **kwds: Any) -> None:
        """Has no effect."""

    def getstate(self, *args: Any, **kwds: Any) -> Any:
        raise NotImplementedError("System entropy source does not have state.")

    setstate = getstate


_inst = Random()
betavariate = _inst.betavariate
binomialvariate = _inst.binomialvariate
choice = _inst.choice
choices = _inst.choices
expovariate = _inst.expovariate
gammavariate = _inst.gammavariate
gauss = _inst.gauss
getrandbits = _inst.getrandbits
getstate = _inst.getstate
lognormvariate = _inst.lognormvariate
normalvariate = _inst.normalvariate
paretovariate = _inst.paretovariate
randbytes = _inst.randbytes
randint = _inst.randint
random = _inst.random
randrange = _inst.randrange
sample = _inst.sample
seed = _inst.seed
setstate = _inst.setstate
shuffle = _inst.shuffle
triangular = _inst.triangular
uniform = _inst.uniform
vonmisesvariate = _inst.vonmisesvariate
weibullvariate = _inst.weibullvariate
