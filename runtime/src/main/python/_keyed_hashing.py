"""The construction of HMAC, for hmac and for hashlib's key derivation."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def keyed_pair(start: Callable[[], Any], key: Any) -> tuple[Any, Any]:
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


def continued(started: Any, data: Any) -> Any:
    continued = started.copy()
    continued.update(data)
    return continued.digest()
