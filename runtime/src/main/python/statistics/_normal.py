"""The normal distribution, and estimates of density."""

from __future__ import annotations

import random
from bisect import bisect_left, bisect_right
from math import asin, atan, cos, cosh, erf, exp, hypot, log, pi, sin, sqrt, tan, tau

from ._exact import Moments, StatisticsError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

_SQRT2 = sqrt(2.0)

# The numerators and denominators of Wichura's algorithm AS 241, highest power first.
_CENTRE = (
    (2.5090809287301226727e3, 3.3430575583588128105e4, 6.7265770927008700853e4, 4.5921953931549871457e4,
     1.3731693765509461125e4, 1.9715909503065514427e3, 1.3314166789178437745e2, 3.3871328727963666080),
    (5.2264952788528545610e3, 2.8729085735721942674e4, 3.9307895800092710610e4, 2.1213794301586595867e4,
     5.3941960214247511077e3, 6.8718700749205790830e2, 4.2313330701600911252e1, 1.0),
)  # fmt: skip
_NEAR_TAIL = (
    (7.74545014278341407640e-4, 2.27238449892691845833e-2, 2.41780725177450611770e-1, 1.27045825245236838258,
     3.64784832476320460504, 5.76949722146069140550, 4.63033784615654529590, 1.42343711074968357734),
    (1.05075007164441684324e-9, 5.47593808499534494600e-4, 1.51986665636164571966e-2, 1.48103976427480074590e-1,
     6.89767334985100004550e-1, 1.67638483018380384940, 2.05319162663775882187, 1.0),
)  # fmt: skip
_FAR_TAIL = (
    (2.01033439929228813265e-7, 2.71155556874348757815e-5, 1.24266094738807843860e-3, 2.65321895265761230930e-2,
     2.96560571828504891230e-1, 1.78482653991729133580, 5.46378491116411436990, 6.65790464350110377720),
    (2.04426310338993978564e-15, 1.42151175831644588870e-7, 1.84631831751005468180e-5, 7.86869131145613259100e-4,
     1.48753612908506148525e-2, 1.36929880922735805310e-1, 5.99832206555887937690e-1, 1.0),
)  # fmt: skip


def _polynomial(coefficients: tuple[float, ...], x: float) -> float:
    total = 0.0
    for coefficient in coefficients:
        total = total * x + coefficient
    return total


def _standard_quantile(p: float) -> float:
    offset = p - 0.5
    if abs(offset) <= 0.425:
        x = 0.180625 - offset * offset
        return _polynomial(_CENTRE[0], x) * offset / _polynomial(_CENTRE[1], x)
    depth = sqrt(-log(p if offset < 0.0 else 1.0 - p))
    (top, bottom), x = (_NEAR_TAIL, depth - 1.6) if depth <= 5.0 else (_FAR_TAIL, depth - 5.0)
    return _polynomial(top, x) / _polynomial(bottom, x) * (-1.0 if offset < 0.0 else 1.0)


class NormalDist:
    __module__ = "statistics"
    __slots__ = ("_mu", "_sigma")

    def __init__(self, mu: float = 0.0, sigma: float = 1.0) -> None:
        if sigma < 0.0:
            raise StatisticsError("sigma must be non-negative")
        self._mu = float(mu)
        self._sigma = float(sigma)

    @classmethod
    def from_samples(cls, data: Iterable[Any]) -> NormalDist:
        moments = Moments(data, True)
        if moments.count < 2:
            raise StatisticsError("stdev requires at least two data points")
        moments.kind = float
        return cls(float(moments.total() / moments.count), moments.root(moments.spread() / (moments.count - 1)))

    @property
    def mean(self) -> float:
        return self._mu

    median = mode = mean

    @property
    def stdev(self) -> float:
        return self._sigma

    @property
    def variance(self) -> float:
        return self._sigma * self._sigma

    def _require_spread(self, method: str) -> None:
        if not self._sigma:
            raise StatisticsError(f"{method}() not defined when sigma is zero")

    def samples(self, n: int, *, seed: Any = None) -> list[float]:
        draw = random.random if seed is None else random.Random(seed).random
        return [self._mu + _standard_quantile(draw()) * self._sigma for _ in range(n)]

    def pdf(self, x: float) -> float:
        self._require_spread("pdf")
        return exp((x - self._mu) * (x - self._mu) / (-2.0 * self.variance)) / sqrt(tau * self.variance)

    def cdf(self, x: float) -> float:
        self._require_spread("cdf")
        return 0.5 * (1.0 + erf((x - self._mu) / (self._sigma * _SQRT2)))

    def inv_cdf(self, p: float) -> float:
        if p <= 0.0 or p >= 1.0:
            raise StatisticsError("p must be in the range 0.0 < p < 1.0")
        return self._mu + _standard_quantile(p) * self._sigma

    def zscore(self, x: float) -> float:
        self._require_spread("zscore")
        return (x - self._mu) / self._sigma

    def quantiles(self, n: int = 4) -> list[float]:
        return [self.inv_cdf(part / n) for part in range(1, n)]

    def overlap(self, other: NormalDist) -> float:
        """The area under both curves, found from the points where they cross."""
        if not isinstance(other, NormalDist):
            raise TypeError("Expected another NormalDist instance")
        narrow, wide = sorted([self, other], key=lambda one: (one._sigma, one._mu))
        narrow._require_spread("overlap")
        excess, distance = wide.variance - narrow.variance, abs(wide._mu - narrow._mu)
        if not excess:
            return 1.0 - erf(distance / (2.0 * narrow._sigma * _SQRT2))
        centre = narrow._mu * wide.variance - wide._mu * narrow.variance
        reach = narrow._sigma * wide._sigma * sqrt(distance * distance + excess * log(wide.variance / narrow.variance))
        right, left = [abs(wide.cdf(x) - narrow.cdf(x)) for x in ((centre + reach) / excess, (centre - reach) / excess)]
        return 1.0 - (right + left)

    def __add__(self, other: Any) -> NormalDist:
        if isinstance(other, NormalDist):
            return NormalDist(self._mu + other._mu, hypot(self._sigma, other._sigma))
        return NormalDist(self._mu + other, self._sigma)

    def __mul__(self, factor: float) -> NormalDist:
        return NormalDist(self._mu * factor, self._sigma * abs(factor))

    __radd__, __rmul__ = __add__, __mul__

    def __sub__(self, other: Any) -> NormalDist:
        return self + -other

    def __rsub__(self, other: Any) -> NormalDist:
        return -(self - other)

    def __truediv__(self, divisor: float) -> NormalDist:
        return NormalDist(self._mu / divisor, self._sigma / abs(divisor))

    def __pos__(self) -> NormalDist:
        return self * 1.0

    def __neg__(self) -> NormalDist:
        return self * -1.0

    def __eq__(self, other: object) -> Any:
        return (self._mu, self._sigma) == (other._mu, other._sigma) if isinstance(other, NormalDist) else NotImplemented

    def __hash__(self) -> int:
        return hash((self._mu, self._sigma))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._mu, self._sigma)

    def __repr__(self) -> str:
        return f"{type(self).__name__}(mu={self._mu!r}, sigma={self._sigma!r})"


def _kernel(name: str) -> tuple[Callable[[float], float], Callable[[float], float], Any, bool]:
    """The density, its integral, the inverse of that if it has a closed form, and whether it ends at -1 and 1."""
    synonyms = {"gauss": "normal", "uniform": "rectangular", "epanechnikov": "parabolic", "biweight": "quartic"}
    kernels: dict[str, Any] = {
        "normal": (lambda t: exp(-0.5 * t * t) / sqrt(tau), NormalDist().cdf, _standard_quantile, False),
        "logistic": (
            lambda t: 0.5 / (1.0 + cosh(t)),
            lambda t: 1.0 - 1.0 / (exp(t) + 1.0),
            lambda p: log(p / (1 - p)),
            False,
        ),
        "sigmoid": (lambda t: 1 / pi / cosh(t), lambda t: 2 / pi * atan(exp(t)), lambda p: log(tan(p * pi / 2)), False),
        "rectangular": (lambda t: 0.5, lambda t: 0.5 * t + 0.5, lambda p: 2 * p - 1, True),
        "triangular": (lambda t: 1.0 - abs(t), lambda t: -0.5 * t * abs(t) + t + 0.5, None, True),
        "parabolic": (lambda t: 0.75 * (1.0 - t * t), lambda t: -0.25 * t**3 + 0.75 * t + 0.5, None, True),
        "quartic": (
            lambda t: 15 / 16 * (1.0 - t * t) ** 2,
            lambda t: 3 / 16 * t**5 - 5 / 8 * t**3 + 15 / 16 * t + 0.5,
            None,
            True,
        ),
        "triweight": (
            lambda t: 35 / 32 * (1.0 - t * t) ** 3,
            lambda t: 35 / 32 * (-1 / 7 * t**7 + 3 / 5 * t**5 - t**3 + t) + 0.5,
            None,
            True,
        ),
        "cosine": (
            lambda t: pi / 4 * cos(pi / 2 * t),
            lambda t: 0.5 * sin(pi / 2 * t) + 0.5,
            lambda p: 2 * asin(2 * p - 1) / pi,
            True,
        ),
    }
    if synonyms.get(name, name) not in kernels:
        raise StatisticsError(f"Unknown kernel name: {name!r}")
    return kernels[synonyms.get(name, name)]  # type: ignore[no-any-return]


def _check_sample(data: Any, h: float) -> None:
    if not len(data):
        raise StatisticsError("Empty data sequence")
    if not isinstance(data[0], (int, float)):
        raise TypeError("Data sequence must contain ints or floats")
    if h <= 0.0:
        raise StatisticsError(f"Bandwidth h must be positive, not h={h!r}")


def kde(data: Any, h: float, kernel: str = "normal", *, cumulative: bool = False) -> Callable[[float], float]:
    """A smooth density, or its integral, for a sample."""
    _check_sample(data, h)
    density, integral, _, is_bounded = _kernel(kernel)
    ordered: list[float] = []

    def estimate(x: float) -> float:
        near, below = data, 0
        if is_bounded:
            if len(ordered) != len(data):
                ordered[:] = sorted(data)
            below = bisect_left(ordered, x - h)
            near = ordered[below : bisect_right(ordered, x + h)]
        if cumulative:
            return sum([integral((x - point) / h) for point in near], below) / len(data)
        return sum([density((x - point) / h) for point in near]) / (len(data) * h)

    return estimate


def kde_random(data: Any, h: float, kernel: str = "normal", *, seed: Any = None) -> Callable[[], float]:
    """A function that draws from the density that `kde` estimates."""
    _check_sample(data, h)
    _, integral, inverse, _ = _kernel(kernel)
    generator = random.Random(seed)

    def bisect(p: float) -> float:
        step, t = 0.5, 0.0
        while t + step != t and step > 1e-17:
            step, t = step / 2, t + step if integral(t) < p else t - step
        return t

    return lambda: generator.choice(data) + h * (inverse or bisect)(generator.random())
