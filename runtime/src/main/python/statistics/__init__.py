"""Averages, spreads and relations of numeric data."""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from collections import Counter, namedtuple

from ._exact import Moments, StatisticsError
from ._normal import NormalDist, kde, kde_random

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

__all__ = [
    "NormalDist", "StatisticsError", "correlation", "covariance", "fmean", "geometric_mean", "harmonic_mean", "kde",
    "kde_random", "linear_regression", "mean", "median", "median_grouped", "median_high", "median_low", "mode",
    "multimode", "pstdev", "pvariance", "quantiles", "stdev", "variance",
]  # fmt: skip

LinearRegression = namedtuple("LinearRegression", "slope intercept")


def _require(condition: Any, complaint: str) -> None:
    if not condition:
        raise StatisticsError(complaint)


# Averages


def mean(data: Iterable[Any]) -> Any:
    moments = Moments(data, False)
    _require(moments.count, "mean requires at least one data point")
    return moments.convert(moments.total() / moments.count)


def fmean(data: Iterable[float], weights: Iterable[float] | None = None) -> float:
    values = list(data)
    if weights is None:
        _require(values, "fmean requires at least one data point")
        return math.fsum(values) / len(values)
    factors = list(weights)
    _require(len(factors) == len(values), "data and weights must be the same length")
    _require(math.fsum(factors), "sum of weights must be non-zero")
    return math.sumprod(values, factors) / math.fsum(factors)


def geometric_mean(data: Iterable[float]) -> float:
    values = list(data)
    _require(values, "Must have a non-empty dataset")
    for value in values:
        if not math.isnan(value) and value < 0.0:
            raise StatisticsError("No negative inputs allowed", value)
    total = math.fsum([math.log(value) for value in values if value != 0.0])
    if 0.0 in values:
        return 0.0 if math.isfinite(total) else math.nan
    return math.exp(total / len(values))


def harmonic_mean(data: Iterable[Any], weights: Iterable[Any] | None = None) -> Any:
    values = list(data)
    _require(values, "harmonic_mean requires at least one data point")
    factors = [1] * len(values) if weights is None else list(weights)
    _require(len(factors) == len(values), "Number of weights does not match data size")
    _require(not any([number < 0 for number in values + factors]), "harmonic mean does not support negative values")
    if len(values) == 1 and weights is None:
        return values[0]
    try:
        inverses = Moments([factor and factor / value for value, factor in zip(values, factors, strict=True)], False)
    except ZeroDivisionError:
        return 0
    _require(not inverses.total() <= 0, "Weighted sum must be positive")
    return inverses.convert(Moments(factors, False).total() / inverses.total())


def _in_order(data: Iterable[Any]) -> list[Any]:
    ordered = sorted(data)
    _require(ordered, "no median for empty data")
    return ordered


def median(data: Iterable[Any]) -> Any:
    ordered = _in_order(data)
    half = len(ordered) // 2
    return ordered[half] if len(ordered) % 2 else (ordered[half - 1] + ordered[half]) / 2


def median_low(data: Iterable[Any]) -> Any:
    ordered = _in_order(data)
    return ordered[(len(ordered) - 1) // 2]


def median_high(data: Iterable[Any]) -> Any:
    ordered = _in_order(data)
    return ordered[len(ordered) // 2]


def median_grouped(data: Iterable[Any], interval: float = 1.0) -> float:
    """Takes each value as the middle of a bin, and interpolates within the median's."""
    ordered = _in_order(data)
    middle = ordered[len(ordered) // 2]
    before, through = bisect_left(ordered, middle), bisect_right(ordered, middle)
    try:
        centre, width = float(middle), float(interval)
    except ValueError:
        raise TypeError("Value cannot be converted to a float") from None
    return centre - width / 2.0 + width * (len(ordered) / 2 - before) / (through - before)


def multimode(data: Iterable[Any]) -> list[Any]:
    counts = Counter(iter(data))
    most = max(counts.values(), default=0)
    return [value for value, count in counts.items() if count == most]


def mode(data: Iterable[Any]) -> Any:
    for value in multimode(data):
        return value
    raise StatisticsError("no mode for empty data")


def quantiles(data: Iterable[Any], *, n: int = 4, method: str = "exclusive") -> list[Any]:
    """The n - 1 points that cut the data into equally likely parts."""
    _require(n >= 1, "n must be at least 1")
    ordered = sorted(data)
    _require(ordered, "must have at least one data point")
    if len(ordered) == 1:
        return ordered * (n - 1)
    if method not in ("exclusive", "inclusive"):
        raise ValueError(f"Unknown method: {method!r}")
    cuts = []
    for part in range(1, n):
        place = part * (len(ordered) - 1) if method == "inclusive" else part * (len(ordered) + 1) - n  # in nths
        below = min(max(place // n, 0), len(ordered) - 2)
        beyond = place - below * n
        cuts.append((ordered[below] * (n - beyond) + ordered[below + 1] * beyond) / n)
    return cuts


# Spreads


def _mean_square(data: Iterable[Any], centre: Any, name: str, is_sample: bool) -> tuple[Moments, Any]:
    moments = Moments(data, True) if centre is None else Moments([(x - centre) * (x - centre) for x in data], False)
    _require(
        moments.count > is_sample, f"{name} requires at least {'two data points' if is_sample else 'one data point'}"
    )
    return moments, (moments.spread() if centre is None else moments.total()) / (moments.count - is_sample)


def variance(data: Iterable[Any], xbar: Any = None) -> Any:
    return Moments.convert(*_mean_square(data, xbar, "variance", True))


def pvariance(data: Iterable[Any], mu: Any = None) -> Any:
    return Moments.convert(*_mean_square(data, mu, "pvariance", False))


def stdev(data: Iterable[Any], xbar: Any = None) -> Any:
    return Moments.root(*_mean_square(data, xbar, "stdev", True))


def pstdev(data: Iterable[Any], mu: Any = None) -> Any:
    return Moments.root(*_mean_square(data, mu, "pstdev", False))


# Relations


def _check_pairs(x: Any, y: Any, name: str) -> None:
    _require(len(x) == len(y), f"{name} requires that both inputs have same number of data points")
    _require(len(x) >= 2, f"{name} requires at least two data points")


def _centred(values: Any) -> list[float]:
    centre = fmean(values)
    return [value - centre for value in values]


def _ranks(values: Any) -> list[float]:
    """Centred on zero; equal values share the mean of their ranks."""
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value) - len(ordered)) / 2 for value in values]


def _root_of_product(x: float, y: float) -> float:
    """With one step of Newton's method, and scaled if the product is out of range."""
    root = math.sqrt(x * y)
    if x and y and math.isfinite(x) and math.isfinite(y) and root in (0.0, math.inf):
        scale = 2.0**-512 if root else 2.0**537
        return _root_of_product(scale * x, scale * y) / scale
    return root + math.sumprod((x, root), (y, -root)) / (2.0 * root) if 0.0 < root < math.inf else root


def covariance(x: Any, y: Any, /) -> float:
    _check_pairs(x, y, "covariance")
    return math.sumprod(_centred(x), _centred(y)) / (len(x) - 1)


def correlation(x: Any, y: Any, /, *, method: str = "linear") -> float:
    _check_pairs(x, y, "correlation")
    if method not in ("linear", "ranked"):
        raise ValueError(f"Unknown method: {method!r}")
    x, y = map(_ranks if method == "ranked" else _centred, (x, y))
    norm = _root_of_product(math.sumprod(x, x), math.sumprod(y, y))
    _require(norm, "at least one of the inputs is constant")
    return math.sumprod(x, y) / norm


def linear_regression(x: Any, y: Any, /, *, proportional: bool = False) -> LinearRegression:
    _check_pairs(x, y, "linear regression")
    dx, dy = (x, y) if proportional else (_centred(x), _centred(y))
    _require(math.sumprod(dx, dx), "x is constant")
    slope = (math.sumprod(dx, dy) + 0.0) / math.sumprod(dx, dx)
    return LinearRegression(slope, 0.0 if proportional else fmean(y) - slope * fmean(x))
