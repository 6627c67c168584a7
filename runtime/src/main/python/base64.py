"""Binary data as text, in bases 16, 32, 64 and 85."""

from __future__ import annotations

import binascii

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__specialise__ = True
__all__ = [
    "encode", "decode", "encodebytes", "decodebytes", "b64encode", "b64decode", "b32encode", "b32decode",
    "b32hexencode", "b32hexdecode", "b16encode", "b16decode", "b85encode", "b85decode", "a85encode", "a85decode",
    "z85encode", "z85decode", "standard_b64encode", "standard_b64decode", "urlsafe_b64encode", "urlsafe_b64decode",
]  # fmt: skip

MAXLINESIZE = 76
MAXBINSIZE = MAXLINESIZE // 4 * 3

_DIGITS, _UPPER = b"0123456789", b"ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_BASE32 = _UPPER + b"234567"
_BASE32_HEX = _DIGITS + _UPPER[:22]
_ASCII85 = bytes(range(33, 118))
_BASE85 = _DIGITS + _UPPER + _UPPER.lower() + b"!#$%&()*+-;<=>?@^_`{|}~"
_Z85 = _DIGITS + _UPPER.lower() + _UPPER + b".-:+=^!/*?&<>()[]{}@%$#"


def _data(value: Any) -> bytes:
    return value if isinstance(value, bytes) else memoryview(value).tobytes()


def _encoded(value: Any) -> bytes:
    if isinstance(value, str):
        if not value.isascii():
            raise ValueError("string argument should contain only ASCII characters")
        return value.encode()
    try:
        return _data(value)
    except TypeError:
        raise TypeError(
            f"argument should be a bytes-like object or ASCII string, not {type(value).__name__!r}"
        ) from None


def _pieces(data: bytes, size: int) -> list[bytes]:
    return [data[start : start + size] for start in range(0, len(data), size)]


def b64encode(s: Any, altchars: Any = None) -> bytes:
    text = binascii.b2a_base64(s, newline=False)
    return text if altchars is None else text.translate(bytes.maketrans(b"+/", altchars))


def b64decode(s: Any, altchars: Any = None, validate: bool = False) -> bytes:
    text = _encoded(s) if altchars is None else _encoded(s).translate(bytes.maketrans(_encoded(altchars), b"+/"))
    return binascii.a2b_base64(text, strict_mode=validate)


def standard_b64encode(s: Any) -> bytes:
    return b64encode(s)


def standard_b64decode(s: Any) -> bytes:
    return b64decode(s)


def urlsafe_b64encode(s: Any) -> bytes:
    return b64encode(s, b"-_")


def urlsafe_b64decode(s: Any) -> bytes:
    return b64decode(s, b"-_")


def _to_base32(data: bytes, alphabet: bytes) -> bytes:
    text = bytearray()
    for group in _pieces(data, 5):
        number = int.from_bytes(group) << 8 * (5 - len(group))
        for place in range(8):
            text.append(alphabet[number >> 35 - 5 * place & 31] if 5 * place < 8 * len(group) else ord("="))
    return bytes(text)


def _from_base32(text: bytes, alphabet: bytes, casefold: bool) -> bytes:
    digits = (text.upper() if casefold else text).rstrip(b"=")
    if len(text) % 8 == 0 and digits.translate(None, alphabet):
        raise binascii.Error("Non-base32 digit found")
    if len(text) % 8 or len(text) - len(digits) not in (0, 1, 3, 4, 6):
        raise binascii.Error("Incorrect padding")
    number = int(b"0" + digits.translate(bytes.maketrans(alphabet, _BASE32_HEX)), 32)
    return (number >> 5 * len(digits) % 8).to_bytes(5 * len(digits) // 8)


def b32encode(s: Any) -> bytes:
    return _to_base32(_data(s), _BASE32)


def b32decode(s: Any, casefold: bool = False, map01: Any = None) -> bytes:
    text = _encoded(s) if map01 is None else _encoded(s).translate(bytes.maketrans(b"01", b"O" + _encoded(map01)))
    return _from_base32(text, _BASE32, casefold)


def b32hexencode(s: Any) -> bytes:
    return _to_base32(_data(s), _BASE32_HEX)


def b32hexdecode(s: Any, casefold: bool = False) -> bytes:
    return _from_base32(_encoded(s), _BASE32_HEX, casefold)


def b16encode(s: Any) -> bytes:
    return binascii.hexlify(s).upper()


def b16decode(s: Any, casefold: bool = False) -> bytes:
    text = _encoded(s).upper() if casefold else _encoded(s)
    if text.translate(None, _BASE32_HEX[:16]):
        raise binascii.Error("Non-base16 digit found")
    return binascii.unhexlify(text)


def _to_base85(data: bytes, alphabet: bytes, pad: bool, shorthands: dict[bytes, bytes]) -> bytes:
    text = bytearray()
    for group in _pieces(data + bytes(-len(data) % 4 * pad), 4):
        number = int.from_bytes(group) << 8 * (4 - len(group))
        text += shorthands.get(group) or bytes(
            [alphabet[number // 85 ** (4 - place) % 85] for place in range(len(group) + 1)]
        )
    return bytes(text)


def _from_base85(text: bytes, alphabet: bytes, name: str) -> bytes:
    data = bytearray()
    for start in range(0, len(text), 5):
        group, number = text[start : start + 5], 0
        for place, character in enumerate(group.ljust(5, alphabet[-1:])):
            if character not in alphabet:
                raise ValueError(f"bad {name} character at position {start + place}")
            number = number * 85 + alphabet.index(character)
        if number >= 2**32:
            raise ValueError(
                f"{name} overflow" + ("" if alphabet is _ASCII85 else f" in hunk starting at byte {start}")
            )
        data += number.to_bytes(4)[: len(group) - 1]
    return bytes(data)


def _ascii85_shorthands(foldspaces: bool) -> dict[bytes, bytes]:
    return {bytes(4): b"z", b"    ": b"y"} if foldspaces else {bytes(4): b"z"}


def a85encode(b: Any, *, foldspaces: bool = False, wrapcol: int = 0, pad: bool = False, adobe: bool = False) -> bytes:
    text = b"<~" * adobe + _to_base85(_data(b), _ASCII85, pad, _ascii85_shorthands(foldspaces))
    if wrapcol:
        width = max(wrapcol, 1 + adobe)
        lines = _pieces(text, width)
        text = b"\n".join(lines) + b"\n" * (adobe and len(lines[-1]) + 2 > width)
    return text + b"~>" * adobe


def a85decode(b: Any, *, foldspaces: bool = False, adobe: bool = False, ignorechars: bytes = b" \t\n\r\v") -> bytes:
    text = _encoded(b)
    if adobe:
        if not text.endswith(b"~>"):
            raise ValueError("Ascii85 encoded byte sequences must end with b'~>'")
        text = text.removeprefix(b"<~")[:-2]
    groups = {
        mark[0]: _to_base85(group, _ASCII85, False, {}) for group, mark in _ascii85_shorthands(foldspaces).items()
    }
    digits = bytearray()
    for character in text:
        if character in _ASCII85:
            digits.append(character)
        elif character in groups:
            if len(digits) % 5:
                raise ValueError(f"{character:c} inside Ascii85 5-tuple")
            digits += groups[character]
        elif character not in ignorechars:
            raise ValueError(f"Non-Ascii85 digit found: {character:c}")
    return _from_base85(bytes(digits), _ASCII85, "Ascii85")


def b85encode(b: Any, pad: bool = False) -> bytes:
    return _to_base85(_data(b), _BASE85, pad, {})


def b85decode(b: Any) -> bytes:
    return _from_base85(_encoded(b), _BASE85, "base85")


def z85encode(s: Any) -> bytes:
    return _to_base85(_data(s), _Z85, False, {})


def z85decode(s: Any) -> bytes:
    return _from_base85(_encoded(s), _Z85, "z85")


def _plain_bytes(value: Any) -> bytes:
    try:
        return _data(value)
    except TypeError as error:
        raise TypeError(f"expected bytes-like object, not {type(value).__name__}") from error


def encodebytes(s: Any) -> bytes:
    """Base 64 in lines, as MIME wants it."""
    return b"".join(map(binascii.b2a_base64, _pieces(_plain_bytes(s), MAXBINSIZE)))


def decodebytes(s: Any) -> bytes:
    return binascii.a2b_base64(_plain_bytes(s))


def encode(input: Any, output: Any) -> None:
    output.write(encodebytes(input.read()))


def decode(input: Any, output: Any) -> None:
    for line in input:
        output.write(binascii.a2b_base64(line))
