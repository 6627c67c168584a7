"""The registry of codecs and error handlers, and streams that encode and decode."""

from __future__ import annotations

import builtins
import sys

import _native_codecs

from . import _standard
from ._base import (
    BufferedIncrementalDecoder,  # noqa: F401
    BufferedIncrementalEncoder,  # noqa: F401
    Codec,
    CodecInfo,
    IncrementalDecoder,
    IncrementalEncoder,
    StreamReader,
    StreamReaderWriter,
    StreamRecoder,
    StreamWriter,
)
from ._escapes import (  # noqa: F401
    escape_decode,
    escape_encode,
    raw_unicode_escape_decode,
    raw_unicode_escape_encode,
    unicode_escape_decode,
    unicode_escape_encode,
)
from ._handlers import (
    backslashreplace_errors,
    ignore_errors,
    lookup_error,
    namereplace_errors,
    register_error,
    replace_errors,
    strict_errors,
    xmlcharrefreplace_errors,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = [
    "register", "lookup", "open", "EncodedFile", "BOM", "BOM_BE", "BOM_LE", "BOM32_BE", "BOM32_LE", "BOM64_BE",
    "BOM64_LE", "BOM_UTF8", "BOM_UTF16", "BOM_UTF16_LE", "BOM_UTF16_BE", "BOM_UTF32", "BOM_UTF32_LE", "BOM_UTF32_BE",
    "CodecInfo", "Codec", "IncrementalEncoder", "IncrementalDecoder", "StreamReader", "StreamWriter",
    "StreamReaderWriter", "StreamRecoder", "getencoder", "getdecoder", "getincrementalencoder",
    "getincrementaldecoder", "getreader", "getwriter", "encode", "decode", "iterencode", "iterdecode",
    "strict_errors", "ignore_errors", "replace_errors", "xmlcharrefreplace_errors", "backslashreplace_errors",
    "namereplace_errors", "register_error", "lookup_error",
]  # fmt: skip

BOM_UTF8 = b"\xef\xbb\xbf"
BOM_UTF16_LE = BOM_LE = BOM32_LE = b"\xff\xfe"
BOM_UTF16_BE = BOM_BE = BOM32_BE = b"\xfe\xff"
BOM_UTF32_LE = BOM64_LE = b"\xff\xfe\0\0"
BOM_UTF32_BE = BOM64_BE = b"\0\0\xfe\xff"
BOM = BOM_UTF16 = BOM_UTF16_LE if sys.byteorder == "little" else BOM_UTF16_BE
BOM_UTF32 = BOM_UTF32_LE if sys.byteorder == "little" else BOM_UTF32_BE

_searches = [_standard.search]
_found: dict[str, Any] = {}


def register(search_function: Any, /) -> None:
    """Add a function that takes the name of an encoding and gives its CodecInfo, or None."""
    if not callable(search_function):
        raise TypeError("argument must be callable")
    _searches.append(search_function)


def unregister(search_function: Any, /) -> None:
    if search_function in _searches:
        _searches.remove(search_function)
        _found.clear()


def lookup(encoding: str, /) -> Any:
    """The CodecInfo of an encoding."""
    if not isinstance(encoding, str):
        raise TypeError(f"lookup() argument must be str, not {type(encoding).__name__}")
    if encoding not in _found:
        name = "_".join("".join([c if c.isalnum() or c == "." else " " for c in encoding.lower()]).split())
        info = next((info for search in _searches if (info := search(name)) is not None), None)
        if info is None:
            raise LookupError(f"unknown encoding: {encoding}")
        if not isinstance(info, tuple) or len(info) != 4:
            raise TypeError("codec search functions must return 4-tuples")
        _found[encoding] = info
    return _found[encoding]


def getencoder(encoding: str) -> Any:
    return lookup(encoding)[0]


def getdecoder(encoding: str) -> Any:
    return lookup(encoding)[1]


def getreader(encoding: str) -> Any:
    return lookup(encoding)[2]


def getwriter(encoding: str) -> Any:
    return lookup(encoding)[3]


def _incremental(encoding: str, kind: str) -> Any:
    coder = getattr(lookup(encoding), kind, None)
    if coder is None:
        raise LookupError(encoding)
    return coder


def getincrementalencoder(encoding: str) -> Any:
    return _incremental(encoding, "incrementalencoder")


def getincrementaldecoder(encoding: str) -> Any:
    return _incremental(encoding, "incrementaldecoder")


def encode(obj: Any, encoding: str = "utf-8", errors: str = "strict") -> Any:
    return getencoder(encoding)(obj, errors)[0]


def decode(obj: Any, encoding: str = "utf-8", errors: str = "strict") -> Any:
    return getdecoder(encoding)(obj, errors)[0]


def _convert_each(pieces: Any, convert: Any, nothing: Any) -> Any:
    yield from filter(None, map(convert, pieces))
    if rest := convert(nothing, True):
        yield rest


def iterencode(iterator: Any, encoding: str, errors: str = "strict", **kwargs: Any) -> Any:
    return _convert_each(iterator, getincrementalencoder(encoding)(errors, **kwargs).encode, "")


def iterdecode(iterator: Any, encoding: str, errors: str = "strict", **kwargs: Any) -> Any:
    return _convert_each(iterator, getincrementaldecoder(encoding)(errors, **kwargs).decode, b"")


def open(
    filename: Any, mode: str = "r", encoding: str | None = None, errors: str = "strict", buffering: int = -1
) -> Any:
    """Open a file whose text is converted with no change to its line ends."""
    if encoding is None:
        return builtins.open(filename, mode, buffering)
    reader, writer = lookup(encoding)[2:]
    file = StreamReaderWriter(builtins.open(filename, mode.replace("b", "") + "b", buffering), reader, writer, errors)
    file.encoding = encoding
    return file


def EncodedFile(file: Any, data_encoding: str, file_encoding: str | None = None, errors: str = "strict") -> Any:
    """A view of a file's bytes in another encoding."""
    file_encoding = file_encoding or data_encoding
    stored, shown = lookup(file_encoding), lookup(data_encoding)
    recoder = StreamRecoder(file, shown[0], shown[1], stored[2], stored[3], errors)
    recoder.data_encoding, recoder.file_encoding = data_encoding, file_encoding
    return recoder


def _functions(name: str) -> tuple[Any, Any]:
    def encode(text: str, errors: str | None = None, /) -> tuple[bytes, int]:
        return _native_codecs.encode(name, None, text, errors), len(text)

    def decode(data: bytes, errors: str | None = None, final: bool = False, /) -> tuple[str, int]:
        return _native_codecs.decode(name, None, data, errors, bool(final))[:2]

    return encode, decode


ascii_encode, ascii_decode = _functions("ascii")
latin_1_encode, latin_1_decode = _functions("latin-1")
utf_8_encode, utf_8_decode = _functions("utf-8")
utf_16_encode, utf_16_decode = _functions("utf-16")
utf_16_le_encode, utf_16_le_decode = _functions("utf-16-le")
utf_16_be_encode, utf_16_be_decode = _functions("utf-16-be")
utf_32_encode, utf_32_decode = _functions("utf-32")
utf_32_le_encode, utf_32_le_decode = _functions("utf-32-le")
utf_32_be_encode, utf_32_be_decode = _functions("utf-32-be")


# The runtime calls the rest for the encodings that it does not know.


def _require_text_encoding(encoding: str, function: str) -> None:
    if not getattr(lookup(encoding), "_is_text_encoding", True):
        raise LookupError(f"'{encoding}' is not a text encoding; use codecs.{function}() to handle arbitrary codecs")


def _convert_text(convert: Any, result_type: type, encoding: str, input: Any, errors: str) -> Any:
    verb = convert.__name__
    _require_text_encoding(encoding, verb)
    result = convert(input, encoding, errors)
    if not isinstance(result, result_type):
        raise TypeError(
            f"'{encoding}' {verb}r returned '{type(result).__name__}' instead of '{result_type.__name__}'; "
            f"use codecs.{verb}() to {verb} to arbitrary types"
        )
    return result


def _encode_text(encoding: str, text: str, errors: str) -> bytes:
    return _convert_text(encode, bytes, encoding, text, errors)


def _decode_text(encoding: str, data: bytes, errors: str) -> str:
    return _convert_text(decode, str, encoding, data, errors)


def _text_coders(encoding: str, errors: str) -> tuple[Any, Any]:
    _require_text_encoding(encoding, "open")
    return getincrementalencoder(encoding)(errors), getincrementaldecoder(encoding)(errors)
