"""The codecs that come with the library."""

from __future__ import annotations

import _native_codecs

from . import _base, _escapes
from ._tables import UPPER_HALVES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_AFTER_MARK = {"utf-8-sig": "utf-8", "utf-16": "utf-16-le", "utf-32": "utf-32-le"}
_BUILT_IN = ["ascii", "iso8859-1", "utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", *_AFTER_MARK]
_ALIASES = {
    "u8": "utf8", "utf": "utf8", "usascii": "ascii", "646": "ascii", "latin": "iso88591", "l1": "iso88591",
    "latin1": "iso88591", "latin2": "iso88592", "latin3": "iso88593", "latin4": "iso88594", "latin5": "iso88599",
    "latin6": "iso885910", "latin7": "iso885913", "latin8": "iso885914", "latin9": "iso885915",
    "latin10": "iso885916", "cyrillic": "iso88595", "arabic": "iso88596", "greek": "iso88597", "hebrew": "iso88598",
    "macintosh": "macroman", "hexcodec": "hex", "base64codec": "base64",
}  # fmt: skip


def _info(name: str, encode: Any, decode: Any, is_text: bool = True) -> Any:
    """A whole codec from two functions that each take the input, the handler's name and a state, and give the output,
    the length used and the next state. A state is at first the codec's name; decode() also takes `final`."""

    class IncrementalEncoder(_base.IncrementalEncoder):
        state = name

        def encode(self, input: Any, final: bool = False) -> Any:
            output, _, self.state = encode(input, self.errors, self.state)
            return output

        def reset(self) -> None:
            self.state = name

        def getstate(self) -> int:
            return int(self.state in _AFTER_MARK)

        def setstate(self, state: int) -> None:
            self.state = name if state else _AFTER_MARK.get(name, name)

    class IncrementalDecoder(_base.BufferedIncrementalDecoder):
        state = name

        def _buffer_decode(self, input: bytes, errors: str, final: bool) -> tuple[Any, int]:
            output, used, self.state = decode(input, errors, self.state, bool(final))
            return output, used

        def reset(self) -> None:
            super().reset()
            self.state = name

    class StreamWriter(_base.StreamWriter):
        state = name

        def encode(self, input: Any, errors: str = "strict") -> tuple[Any, int]:
            output, used, self.state = encode(input, errors, self.state)
            return output, used

        def reset(self) -> None:
            self.state = name

    class StreamReader(_base.StreamReader):
        charbuffertype = str if is_text else bytes
        state = name

        def decode(self, input: Any, errors: str = "strict") -> tuple[Any, int]:
            output, used, self.state = decode(input, errors, self.state, False)
            return output, used

        def reset(self) -> None:
            super().reset()
            self.state = name

    return _base.CodecInfo(
        lambda input, errors="strict": encode(input, errors, name)[:2],
        lambda input, errors="strict": decode(input, errors, name, True)[:2],
        StreamReader,
        StreamWriter,
        IncrementalEncoder,
        IncrementalDecoder,
        name,
        _is_text_encoding=is_text,
    )


def _native(name: str) -> Any:
    table = bytes(range(128)).decode() + UPPER_HALVES[name] if name in UPPER_HALVES else None

    def encode(text: str, errors: str, state: str) -> tuple[bytes, int, str]:
        return _native_codecs.encode(state, table, text, errors), len(text), _AFTER_MARK.get(state, state)

    return _info(
        name, encode, lambda data, errors, state, final: _native_codecs.decode(state, table, data, errors, final)
    )


def _escaping(name: str) -> Any:
    is_raw = name.startswith("raw")
    encode = _escapes.raw_unicode_escape_encode if is_raw else _escapes.unicode_escape_encode
    decode = _escapes.raw_unicode_escape_decode if is_raw else _escapes.unicode_escape_decode
    return _info(
        name,
        lambda text, errors, state: (*encode(text), state),
        lambda data, errors, state, final: (*decode(data, errors, final), state),
    )


_ROTATED = {a + i: a + (i + 13) % 26 for a in (ord("a"), ord("A")) for i in range(26)}


def _rotate(text: str) -> str:
    return str.translate(text, _ROTATED)


def _transform(name: str) -> Any:
    """A codec from bytes to bytes, or from text to text."""
    from _native_binascii import a2b_base64, b2a_base64, hexlify, unhexlify

    def base64_lines(data: bytes) -> bytes:
        return b"".join([b2a_base64(data[start : start + 57]) for start in range(0, len(data), 57)])

    pairs: Any = {"hex": (hexlify, unhexlify), "base64": (base64_lines, a2b_base64), "rot-13": (_rotate, _rotate)}
    forward, back = pairs[name]
    return _info(
        name,
        lambda input, errors, state: (forward(input), len(input), state),
        lambda input, errors, state, final: (back(input), len(input), state),
        is_text=False,
    )


_MAKERS = {
    **dict.fromkeys([*_BUILT_IN, *UPPER_HALVES], _native),
    **dict.fromkeys(["unicode-escape", "raw-unicode-escape"], _escaping),
    **dict.fromkeys(["hex", "base64", "rot-13"], _transform),
}


def search(encoding: str) -> Any:
    """The CodecInfo for a normalised name, or None."""
    key = encoding.replace("_", "").replace("windows", "cp").replace("ibm", "cp")
    key = _ALIASES.get(key, "cp" + key if key.isdigit() else key)
    for name, make in _MAKERS.items():
        if name.replace("-", "") == key:
            return make(name)
    return None
