"""Format specifications and exact hashes, for the number types that are written in Python."""

from __future__ import annotations

HASH_MODULUS = 2**61 - 1
_HASH_OF_INFINITY = 314159
_SHORT = 100  # digits, which int() takes whatever its limit


def hash_of_ratio(numerator: int, denominator: int) -> int:
    """The hash that every number equal to this ratio has."""
    if denominator % HASH_MODULUS == 0:
        magnitude = _HASH_OF_INFINITY
    else:
        magnitude = abs(numerator) % HASH_MODULUS * pow(denominator, -1, HASH_MODULUS) % HASH_MODULUS
    return hash(-magnitude if numerator < 0 else magnitude)


def is_digits(text: str) -> bool:
    """Whether it is decimal digits, with single underscores between them."""
    return text.isdecimal() or all([group.isdecimal() for group in text.split("_")])


def split_sign(text: str) -> tuple[bool, str]:
    """Whether the text starts with a minus, and the rest of it after any sign."""
    return text[:1] == "-", text[1:] if text[:1] in ("+", "-") else text


class FormatSpec:
    """[[fill]align][sign][z][#][0][width][grouping][.precision][type]; `kind` is whatever follows the precision."""

    def __init__(self, text: str) -> None:
        self._rest = text
        self.has_leading_zero = False  # in the width or the precision
        self.fill = self._take(text[0]) if text[1:2] in ("<", ">", "=", "^") else ""
        self.align = self._take("<>=^")
        self.sign = self._take("+- ")
        self.drops_negative_zero = bool(self._take("z"))
        self.alternate = bool(self._take("#"))
        self.zero_padded = self._rest[1:2].isdecimal() and bool(self._take("0"))
        self.width = self._number()
        self.grouping = self._take(",_")
        self.precision = self._number() if self._rest[1:2].isdecimal() and self._take(".") else None
        self.kind = self._rest

    def _take(self, choices: str) -> str:
        taken = self._rest[:1] if self._rest[:1] in choices else ""
        self._rest = self._rest[len(taken) :]
        return taken

    def _number(self) -> int | None:
        digits = self._rest[: len(self._rest) - len(self._rest.lstrip("0123456789"))]
        self._rest = self._rest[len(digits) :]
        self.has_leading_zero |= len(digits) > 1 and digits[0] == "0"
        return int(digits) if digits else None

    def grouped(self, digits: str) -> str:
        if not self.grouping or len(digits) <= 3:
            return digits
        if digits[0] != "0" and len(digits) < _SHORT:
            return format(int(digits), self.grouping)
        first = (len(digits) - 1) % 3 + 1
        return self.grouping.join([digits[:first], *[digits[at : at + 3] for at in range(first, len(digits), 3)]])

    def lay_out(self, negative: bool, digits: str, rest: str) -> str:
        """Signs, groups and pads a number whose whole part is `digits`."""
        sign = "-" if negative else "" if self.sign == "-" else self.sign
        if not self.width:
            return sign + self.grouped(digits) + rest
        room = self.width - len(sign) - len(rest)
        if self.zero_padded and digits:
            digits = digits.zfill(room - (room - 1) // 4 if self.grouping else room)
        body = self.grouped(digits) + rest
        spare = max(self.width - len(sign) - len(body), 0)
        padding = (self.fill or " ") * spare
        if self.align == "=":
            return sign + padding + body
        before = 0 if self.align == "<" else spare // 2 if self.align == "^" else spare
        return padding[:before] + sign + body + padding[before:]
