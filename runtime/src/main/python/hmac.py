"""Keyed hashes that authenticate a message (RFC 2104)."""

from __future__ import annotations

import hashlib as _hashlib
from _native_hashes import are_equal as _are_equal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Self

digest_size = None


def _keyed_pair(start: Callable[[], Any], key: Any) -> tuple[Any, Any]:
    """The inner and outer hashes of HMAC, having taken in the key."""
    inner, outer = start(), start()
    size = getattr(inner, "block_size", 64)
    if len(key) > size:
        shortened = start()
        shortened.update(key)
        key = shortened.digest()
    padded = int.from_bytes(bytes(key).ljust(size, b"\0"))
    inner.update((padded ^ int.from_bytes(b"\x36" * size)).to_bytes(size))
    outer.update((padded ^ int.from_bytes(b"\x5c" * size)).to_bytes(size))
    return inner, outer


class HMAC:
    __slots__ = ("_inner", "_outer", "block_size", "digest_size")

    def __init__(self, key: bytes | bytearray, msg: Any = None, digestmod: Any = "") -> None:
        if not isinstance(key, (bytes, bytearray)):
            raise TypeError(f"key: expected bytes or bytearray, but got {type(key).__name__!r}")
        if not digestmod:
            raise TypeError("Missing required argument 'digestmod'.")
        start = (
            (lambda: _hashlib.new(digestmod)) if isinstance(digestmod, str) else getattr(digestmod, "new", digestmod)
        )
        self._start(*_keyed_pair(start, key))
        if msg is not None:
            self.update(msg)

    def _start(self, inner: Any, outer: Any) -> Self:
        self._inner, self._outer = inner, outer
        self.digest_size, self.block_size = inner.digest_size, getattr(inner, "block_size", 64)
        return self

    @property
    def name(self) -> str:
        return f"hmac-{self._inner.name}"

    def update(self, msg: Any) -> None:
        self._inner.update(msg)

    def copy(self) -> Self:
        return object.__new__(type(self))._start(self._inner.copy(), self._outer)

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
