"""Keyed hashes that authenticate a message (RFC 2104)."""

from __future__ import annotations

import hashlib as _hashlib
from _native_hashes import are_equal as _are_equal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Self

digest_size = None

trans_36 = bytes([byte ^ 0x36 for byte in range(256)])
trans_5C = bytes([byte ^ 0x5C for byte in range(256)])


def _keyed_pair(start: Callable[[], Any], key: Any) -> tuple[Any, Any]:
    """The inner and outer hashes of HMAC, having taken in the key."""
    inner, outer = start(), start()
    size = getattr(inner, "block_size", HMAC.blocksize)
    if len(key) > size:
        shortened = start()
        shortened.update(key)
        key = shortened.digest()
    padded = key.ljust(size, b"\0")
    inner.update(padded.translate(trans_36))
    outer.update(padded.translate(trans_5C))
    return inner, outer


class HMAC:
    __slots__ = ("_inner", "_outer")
    blocksize = 64  # of a hash that does not give its own

    def __init__(self, key: bytes | bytearray, msg: Any = None, digestmod: Any = "") -> None:
        if not isinstance(key, (bytes, bytearray)):
            raise TypeError(f"key: expected bytes or bytearray, but got {type(key).__name__!r}")
        if not digestmod:
            raise TypeError("Missing required argument 'digestmod'.")
        if isinstance(digestmod, str):
            start = _hashlib._CONSTRUCTORS.get(digestmod) or (lambda: _hashlib.new(digestmod))  # type: ignore[attr-defined]
        else:
            start = digestmod if callable(digestmod) else digestmod.new
        self._inner, self._outer = _keyed_pair(start, key)
        if msg is not None:
            self._inner.update(msg)

    @property
    def digest_size(self) -> Any:
        return self._inner.digest_size

    @property
    def block_size(self) -> Any:
        return getattr(self._inner, "block_size", HMAC.blocksize)

    @property
    def name(self) -> str:
        return f"hmac-{self._inner.name}"

    def update(self, msg: Any) -> None:
        self._inner.update(msg)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin._inner, twin._outer = self._inner.copy(), self._outer
        return twin

    def digest(self) -> Any:
        outer = self._outer.copy()
        outer.update(self._inner.digest())
        return outer.digest()

    def hexdigest(self) -> Any:
        return self.digest().hex()


def new(key: bytes | bytearray, msg: Any = None, digestmod: Any = "") -> HMAC:
    return HMAC(key, msg, digestmod)


def digest(key: bytes | bytearray, msg: Any, digest: Any) -> Any:
    return HMAC(key, msg, digest).digest()


def compare_digest(a: Any, b: Any, /) -> Any:
    """Whether two digests are equal, in a time that does not tell where they differ."""
    if isinstance(a, str) and isinstance(b, str):
        if not (a.isascii() and b.isascii()):
            raise TypeError("comparing strings with non-ASCII characters is not supported")
        return _are_equal(a.encode(), b.encode())
    if not (hasattr(a, "__buffer__") or hasattr(b, "__buffer__") or isinstance(a, bytes) or isinstance(b, bytes)):
        raise TypeError(
            f"unsupported operand types(s) or combination of types: '{type(a).__name__}' and '{type(b).__name__}'"
        )
    return _are_equal(a, b)
