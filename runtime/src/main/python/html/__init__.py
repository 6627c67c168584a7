"""Escaping text for HTML, and reading its character references."""

from __future__ import annotations

__all__ = ["escape", "unescape"]

_LONGEST_NAME = 32


def escape(s: str, quote: bool = True) -> str:
    text = s.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace('"', "&quot;").replace("'", "&#x27;") if quote else text


def _character(code: int) -> str:
    """As the HTML standard reads a numeric reference."""
    if code == 0 or 0xD800 <= code < 0xE000 or code > 0x10FFFF:
        return "\ufffd"
    if 0x80 <= code < 0xA0:
        return bytes([code]).decode("cp1252", "ignore") or chr(code)
    is_control = (code < 0x20 and chr(code) not in "\t\n\f\r") or code == 0x7F
    return "" if is_control or 0xFDD0 <= code < 0xFDF0 or code & 0xFFFE == 0xFFFE else chr(code)


def _resolved(piece: str) -> str:
    """The text from just after one ampersand to the next."""
    from .entities import html5

    if piece.startswith("#"):
        is_hex = piece.startswith(("#x", "#X"))
        rest = piece[1 + is_hex :].lstrip("0123456789abcdefABCDEF" if is_hex else "0123456789")
        digits = piece[1 + is_hex : len(piece) - len(rest)]
        return _character(int(digits, 16 if is_hex else 10)) + rest.removeprefix(";") if digits else "&" + piece
    for length in range(min(piece.find(";") + 1 or len(piece), _LONGEST_NAME + 1), 1, -1):
        if piece[:length] in html5:
            return html5[piece[:length]] + piece[length:]
    return "&" + piece


def unescape(s: str) -> str:
    first, *pieces = s.split("&")
    return first + "".join(map(_resolved, pieces))
