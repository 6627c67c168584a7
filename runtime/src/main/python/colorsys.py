"""Conversions between colour spaces, with each coordinate from 0 to 1."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    Colour = tuple[float, float, float]

__specialise__ = True
__all__ = ["rgb_to_yiq", "yiq_to_rgb", "rgb_to_hls", "hls_to_rgb", "rgb_to_hsv", "hsv_to_rgb"]

ONE_SIXTH, ONE_THIRD, TWO_THIRD = 1 / 6, 1 / 3, 2 / 3


def _clamped(level: float) -> float:
    return 0.0 if level < 0.0 else 1.0 if level > 1.0 else level


def rgb_to_yiq(r: float, g: float, b: float) -> Colour:
    luma = 0.30 * r + 0.59 * g + 0.11 * b
    red, blue = r - luma, b - luma
    return luma, 0.74 * red - 0.27 * blue, 0.48 * red + 0.41 * blue


def yiq_to_rgb(y: float, i: float, q: float) -> Colour:
    return (
        _clamped(y + 0.9468822170900693 * i + 0.6235565819861433 * q),
        _clamped(y - 0.27478764629897834 * i - 0.6356910791873801 * q),
        _clamped(y - 1.1085450346420322 * i + 1.7090069284064666 * q),
    )


def _hue(r: float, g: float, b: float, top: float, span: float) -> float:
    red, green, blue = (top - r) / span, (top - g) / span, (top - b) / span
    sixths = blue - green if r == top else 2.0 + red - blue if g == top else 4.0 + green - red
    return sixths / 6.0 % 1.0


def rgb_to_hls(r: float, g: float, b: float) -> Colour:
    top, bottom = max(r, g, b), min(r, g, b)
    lightness, span = (top + bottom) / 2.0, top - bottom
    if not span:
        return 0.0, lightness, 0.0
    return _hue(r, g, b, top, span), lightness, span / (top + bottom if lightness <= 0.5 else 2.0 - top - bottom)


def _channel(bottom: float, top: float, hue: float) -> float:
    hue %= 1.0
    if ONE_SIXTH <= hue < 0.5:
        return top
    return bottom if hue >= TWO_THIRD else bottom + (top - bottom) * (hue if hue < ONE_SIXTH else TWO_THIRD - hue) * 6.0


def hls_to_rgb(h: float, l: float, s: float) -> Colour:  # noqa: E741
    if s == 0.0:
        return l, l, l
    top = l * (1.0 + s) if l <= 0.5 else l + s - l * s
    bottom = 2.0 * l - top
    return _channel(bottom, top, h + ONE_THIRD), _channel(bottom, top, h), _channel(bottom, top, h - ONE_THIRD)


def rgb_to_hsv(r: float, g: float, b: float) -> Colour:
    top = max(r, g, b)
    span = top - min(r, g, b)
    return (_hue(r, g, b, top, span), span / top, top) if span else (0.0, 0.0, top)


def hsv_to_rgb(h: float, s: float, v: float) -> Colour:
    if s == 0.0:
        return v, v, v
    sector = int(h * 6.0)
    along = h * 6.0 - sector
    levels = v, v * (1.0 - s * (along if sector % 2 else 1.0 - along)), v * (1.0 - s)
    red, green, blue = ((0, 1, 2), (1, 0, 2), (2, 0, 1), (2, 1, 0), (1, 2, 0), (0, 2, 1))[sector % 6]
    return levels[red], levels[green], levels[blue]
