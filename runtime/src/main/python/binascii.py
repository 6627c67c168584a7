"""Conversions between bytes and their spellings in ASCII."""

from __future__ import annotations

from _native_binascii import Error, a2b_base64, b2a_base64, crc32, crc_hqx, hexlify, unhexlify  # noqa: F401
from _native_binascii import ascii_bytes as _ascii_bytes

b2a_hex = hexlify
a2b_hex = unhexlify

# Uuencoding is base64 with another alphabet.
_BASE64 = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_UU = bytes(range(32, 96))
_LONGEST_LINE = 76


class Incomplete(Exception):
    """The input ended too soon."""


def b2a_uu(data: bytes, /, *, backtick: bool = False) -> bytes:
    """One uuencoded line."""
    data = bytes(memoryview(data))
    if len(data) > 45:
        raise Error("At most 45 bytes at once")
    digits = b2a_base64(data + bytes(-len(data) % 3)).translate(bytes.maketrans(_BASE64, _UU))
    line = bytes([32 + len(data)]) + digits
    return line.replace(b" ", b"`") if backtick else line


def a2b_uu(data: bytes | str, /) -> bytes:
    """The bytes of one uuencoded line."""
    line = _ascii_bytes(data)
    size = ((line[0] if line else 0) - 32) % 64
    count = (size * 4 + 2) // 3
    digits = line[1:].translate(bytes.maketrans(b"`\r\n", b"   "))
    if digits[:count].translate(None, _UU):
        raise Error("Illegal char")
    if digits[count:].strip(b" "):
        raise Error("Trailing garbage")
    return a2b_base64(digits[:count].ljust(count + -count % 4).translate(bytes.maketrans(_UU, _BASE64)))[:size]


def a2b_qp(data: bytes | str, header: bool = False) -> bytes:
    """Decode quoted-printable data."""
    text = _ascii_bytes(data)
    if header:
        text = text.replace(b"_", b" ")
    result = bytearray()
    position = 0
    while (mark := text.find(b"=", position)) >= 0:
        result += text[position:mark]
        code = text[mark + 1 : mark + 3]
        if code[:1] in b"\r\n":
            position = text.find(b"\n", mark) + 1 or len(text)
        elif len(code) == 2 and not code.strip(b"0123456789abcdefABCDEF"):
            result += unhexlify(code)
            position = mark + 3
        else:
            result += b"="
            position = mark + 1 + code.startswith(b"=")
    return bytes(result + text[position:])


def _needs_quoting(data: bytes, index: int, column: int, quotetabs: bool, istext: bool, header: bool) -> bool:
    byte, following = data[index : index + 1], data[index + 1 : index + 2]
    if byte in b" \t":
        return quotetabs or not following
    if byte in b"\r\n":
        return not istext
    if byte == b".":
        return column == 0 and following in b"\r\n\0"
    return byte == b"=" or (header and byte == b"_") or not 32 < byte[0] < 127


def b2a_qp(data: bytes, quotetabs: bool = False, istext: bool = True, header: bool = False) -> bytes:
    """Encode data as quoted-printable."""
    data = bytes(memoryview(data))
    first_line, has_lines, _ = data.partition(b"\n")
    line_end = b"\r\n" if has_lines and first_line.endswith(b"\r") else b"\n"
    result = bytearray()
    index = column = 0
    while index < len(data):
        if istext and data.startswith((b"\n", b"\r\n"), index):
            if result.endswith((b" ", b"\t")):
                result += b"=%02X" % result.pop()
            result += line_end
            index, column = data.index(b"\n", index) + 1, 0
            continue
        is_quoted = _needs_quoting(data, index, column, quotetabs, istext, header)
        piece = (
            b"=%02X" % data[index] if is_quoted else b"_" if header and data[index] == 32 else data[index : index + 1]
        )
        index += 1
        if column + len(piece) >= _LONGEST_LINE and (is_quoted or data[index : index + 1] not in b"\n"):
            result += b"=" + line_end
            column = 0
        result += piece
        column += len(piece)
    return bytes(result)
