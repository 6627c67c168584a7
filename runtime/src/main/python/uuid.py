"""Universally unique identifiers (RFC 4122)."""

from __future__ import annotations

import hashlib
from _native_processes import urandom
from _native_time import time_ns
from enum import Enum

TYPE_CHECKING = False
if TYPE_CHECKING:
    import builtins
    from typing import Any

RESERVED_NCS, RFC_4122 = "reserved for NCS compatibility", "specified in RFC 4122"
RESERVED_MICROSOFT, RESERVED_FUTURE = "reserved for Microsoft compatibility", "reserved for future definition"

_FIELD_BITS = (32, 16, 16, 8, 8, 48)
_TICKS_BEFORE_1970 = 0x01B21DD213814000  # of 100 ns, from the start of the Gregorian calendar


class SafeUUID(Enum):
    safe = 0
    unsafe = -1
    unknown = None


def _swap_byte_order(data: bytes) -> bytes:
    return data[3::-1] + data[5:3:-1] + data[7:5:-1] + data[8:]


def _from_hex(text: str) -> int:
    digits = text.replace("urn:", "").replace("uuid:", "").strip("{}").replace("-", "")
    if len(digits) != 32:
        raise ValueError("badly formed hexadecimal UUID string")
    return int(digits, 16)


def _from_bytes(data: bytes, parameter: str) -> int:
    if len(data) != 16:
        raise ValueError(f"{parameter} is not a 16-char string")
    return int.from_bytes(data if parameter == "bytes" else _swap_byte_order(data))


def _from_fields(fields: tuple[int, ...]) -> int:
    if len(fields) != len(_FIELD_BITS):
        raise ValueError("fields is not a 6-tuple")
    number = 0
    for index, bits in enumerate(_FIELD_BITS):
        if not 0 <= fields[index] < 1 << bits:
            raise ValueError(f"field {index + 1} out of range (need {'an' if bits == 8 else 'a'} {bits}-bit value)")
        number = number << bits | fields[index]
    return number


def _field(index: int) -> property:
    shift, mask = sum(_FIELD_BITS[index + 1 :]), (1 << _FIELD_BITS[index]) - 1
    return property(lambda self: self.int >> shift & mask)


class UUID:
    __slots__ = ("__weakref__", "int", "is_safe")
    int: builtins.int
    is_safe: SafeUUID

    def __init__(
        self,
        hex: str | None = None,
        bytes: Any = None,
        bytes_le: Any = None,
        fields: Any = None,
        int: Any = None,
        version: builtins.int | None = None,
        *,
        is_safe: SafeUUID = SafeUUID.unknown,
    ) -> None:
        if [hex, bytes, bytes_le, fields, int].count(None) != 4:
            raise TypeError("one of the hex, bytes, bytes_le, fields, or int arguments must be given")
        if hex is not None:
            int = _from_hex(hex)
        elif fields is not None:
            int = _from_fields(fields)
        elif int is None:
            int = _from_bytes(bytes_le, "bytes_le") if bytes is None else _from_bytes(bytes, "bytes")
        if not 0 <= int < 1 << 128:
            raise ValueError("int is out of range (need a 128-bit value)")
        if version is not None:
            if not 1 <= version <= 5:
                raise ValueError("illegal version number")
            int = int & ~(0b11 << 62 | 0xF << 76) | 0b10 << 62 | version << 76
        self.__setstate__({"int": int, "is_safe": is_safe})

    def __getstate__(self) -> dict[str, Any]:
        return (
            {"int": self.int} if self.is_safe is SafeUUID.unknown else {"int": self.int, "is_safe": self.is_safe.value}
        )

    def __setstate__(self, state: dict[str, Any]) -> None:
        object.__setattr__(self, "int", state["int"])
        object.__setattr__(self, "is_safe", SafeUUID(state.get("is_safe")))

    def __setattr__(self, name: str, value: object) -> None:
        raise TypeError("UUID objects are immutable")

    def __eq__(self, other: object) -> Any:
        return self.int == other.int if isinstance(other, UUID) else NotImplemented

    def __lt__(self, other: object) -> Any:
        return self.int < other.int if isinstance(other, UUID) else NotImplemented

    def __le__(self, other: object) -> Any:
        return self.int <= other.int if isinstance(other, UUID) else NotImplemented

    def __gt__(self, other: object) -> Any:
        return self.int > other.int if isinstance(other, UUID) else NotImplemented

    def __ge__(self, other: object) -> Any:
        return self.int >= other.int if isinstance(other, UUID) else NotImplemented

    def __hash__(self) -> builtins.int:
        return hash(self.int)

    def __int__(self) -> builtins.int:
        return self.int

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def __str__(self) -> str:
        digits = self.hex
        return f"{digits[:8]}-{digits[8:12]}-{digits[12:16]}-{digits[16:20]}-{digits[20:]}"

    time_low, time_mid, time_hi_version, clock_seq_hi_variant, clock_seq_low, node = map(
        _field, range(len(_FIELD_BITS))
    )

    @property
    def fields(self) -> tuple[Any, ...]:
        return (
            self.time_low,
            self.time_mid,
            self.time_hi_version,
            self.clock_seq_hi_variant,
            self.clock_seq_low,
            self.node,
        )

    @property
    def bytes(self) -> builtins.bytes:
        return self.int.to_bytes(16)

    @property
    def bytes_le(self) -> builtins.bytes:
        return _swap_byte_order(self.bytes)

    @property
    def hex(self) -> str:
        return f"{self.int:032x}"

    @property
    def urn(self) -> str:
        return f"urn:uuid:{self}"

    @property
    def time(self) -> Any:
        return (self.time_hi_version & 0xFFF) << 48 | self.time_mid << 32 | self.time_low

    @property
    def clock_seq(self) -> builtins.int:
        return self.int >> 48 & 0x3FFF

    @property
    def variant(self) -> str:
        bits = self.int >> 61 & 0b111
        return (
            RESERVED_NCS if bits < 4 else RFC_4122 if bits < 6 else RESERVED_MICROSOFT if bits == 6 else RESERVED_FUTURE
        )

    @property
    def version(self) -> builtins.int | None:
        return self.int >> 76 & 0xF if self.variant == RFC_4122 else None


NAMESPACE_DNS, NAMESPACE_URL, NAMESPACE_OID, NAMESPACE_X500 = [
    UUID(f"6ba7b81{digit}-9dad-11d1-80b4-00c04fd430c8") for digit in "0124"
]

_node = 0
_last_ticks = 0


def getnode() -> int:
    """A random node for this run, with the multicast bit set so that it cannot be a network card's."""
    global _node
    _node = _node or int.from_bytes(urandom(6)) | 1 << 40
    return _node


def uuid1(node: int | None = None, clock_seq: int | None = None) -> UUID:
    global _last_ticks
    ticks = _last_ticks = max(time_ns() // 100 + _TICKS_BEFORE_1970, _last_ticks + 1)
    sequence = int.from_bytes(urandom(2)) if clock_seq is None else clock_seq
    clock = ticks & 0xFFFFFFFF, ticks >> 32 & 0xFFFF, ticks >> 48 & 0xFFF, sequence >> 8 & 0x3F, sequence & 0xFF
    return UUID(fields=(*clock, getnode() if node is None else node), version=1)


def _named(algorithm: str, version: int, namespace: UUID, name: str | bytes) -> UUID:
    digest = hashlib.new(algorithm, namespace.bytes + (name.encode() if isinstance(name, str) else name)).digest()
    return UUID(bytes=digest[:16], version=version)


def uuid3(namespace: UUID, name: str | bytes) -> UUID:
    return _named("md5", 3, namespace, name)


def uuid4() -> UUID:
    return UUID(bytes=urandom(16), version=4)


def uuid5(namespace: UUID, name: str | bytes) -> UUID:
    return _named("sha1", 5, namespace, name)
