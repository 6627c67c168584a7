"""The codecs that spell text as Python's literals do."""

from __future__ import annotations

from ._handlers import lookup_error

_SIMPLE = dict(zip("\\'\"abfnrtv", "\\'\"\a\b\f\n\r\t\v")) | {"\n": ""}
_HEX_FORMS = {"x": "\\xXX", "u": "\\uXXXX", "U": "\\UXXXXXXXX"}
_CONTROLS = {code: ascii(chr(code))[1:-1] for code in (*range(32), ord("\\"), 127)}


class _BadEscape(Exception):
    """Takes the reason, and the position after the fault."""


def unicode_escape_encode(text: str, errors: str | None = None, /) -> tuple[bytes, int]:
    return text.translate(_CONTROLS).encode("ascii", "backslashreplace"), len(text)


def raw_unicode_escape_encode(text: str, errors: str | None = None, /) -> tuple[bytes, int]:
    return text.encode("latin-1", "backslashreplace"), len(text)


def escape_encode(data: bytes, errors: str | None = None, /) -> tuple[bytes, int]:
    return unicode_escape_encode(data.decode("latin-1"))[0].replace(b"'", b"\\'"), len(data)


def _run_of(digits: str, text: str, start: int, most: int) -> str:
    window = text[start : start + most]
    return window[: len(window) - len(window.lstrip(digits))]


def _named_escape(text: str, start: int) -> tuple[str, int]:
    from _native_unicodedata import lookup

    end = text.find("}", start)
    if not text.startswith("{", start):
        raise _BadEscape("malformed \\N character escape", start)
    if end <= start + 1:
        raise _BadEscape("malformed \\N character escape", len(text) if end < 0 else end)
    try:
        return lookup(text[start + 1 : end]), end + 1
    except KeyError:
        raise _BadEscape("unknown Unicode character name", end + 1) from None


def _read_escape(text: str, start: int, letters: str) -> tuple[str, int]:
    """What the escape whose letter is at `start` means, and where it ends. Raw text knows only u and U."""
    letter = text[start : start + 1]
    is_raw = "x" not in letters
    if letter and letter in letters and letter in _HEX_FORMS:
        size = len(_HEX_FORMS[letter]) - 2
        digits = _run_of("0123456789abcdefABCDEF", text, start + 1, size)
        end = start + 1 + len(digits)
        if len(digits) < size:
            raise _BadEscape(f"truncated {_HEX_FORMS[letter]} escape", end)
        if int(digits, 16) > 0x10FFFF:
            raise _BadEscape("\\Uxxxxxxxx out of range" if is_raw else "illegal Unicode character", end)
        return chr(int(digits, 16)), end
    if not is_raw:
        if not letter:
            raise _BadEscape("\\ at end of string", start)
        if letter in _SIMPLE:
            return _SIMPLE[letter], start + 1
        if digits := _run_of("01234567", text, start, 3):
            return chr(int(digits, 8)), start + len(digits)
        if letter in letters:
            return _named_escape(text, start + 1)
    return "\\" + letter, start + len(letter)


def _unescape(data: bytes | str, errors: str | None, final: bool, name: str, letters: str) -> tuple[str, int]:
    source = data.encode() if isinstance(data, str) else bytes(data)
    text = source.decode("latin-1")
    result = ""
    position = 0
    while (mark := text.find("\\", position)) >= 0:
        result += text[position:mark]
        try:
            meaning, position = _read_escape(text, mark + 1, letters)
        except _BadEscape as fault:
            reason, end = fault.args
        else:
            result += meaning
            continue
        if end == len(text) and not final:
            return result, mark
        meaning, position = lookup_error(errors or "strict")(UnicodeDecodeError(name, source, mark, end, reason))
        result += meaning
    return result + text[position:], len(text)


def unicode_escape_decode(data: bytes | str, errors: str | None = None, final: bool = True, /) -> tuple[str, int]:
    return _unescape(data, errors, final, "unicodeescape", "xuUN")


def raw_unicode_escape_decode(data: bytes | str, errors: str | None = None, final: bool = True, /) -> tuple[str, int]:
    return _unescape(data, errors, final, "rawunicodeescape", "uU")


def escape_decode(data: bytes | str, errors: str | None = None, /) -> tuple[bytes, int]:
    try:
        text, used = _unescape(data, errors, True, "escape", "x")
    except UnicodeDecodeError as error:
        is_trailing = error.end == error.start + 1
        message = "Trailing \\ in string" if is_trailing else f"invalid \\x escape at position {error.start}"
        raise ValueError(message) from None
    return bytes([ord("?") if c == "\ufffd" else ord(c) & 0xFF for c in text]), used
