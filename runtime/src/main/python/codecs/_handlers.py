"""Error handlers by name. The runtime has its own copies of the usual ones, and asks here only about the others."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _faulty_part(error: Any, *kinds: type) -> Any:
    if not issubclass(type(error), kinds or (UnicodeEncodeError, UnicodeDecodeError, UnicodeTranslateError)):
        raise TypeError(f"don't know how to handle {type(error).__name__} in error callback")
    return error.object[error.start : error.end]


def _escape(code: int) -> str:
    return f"\\x{code:02x}" if code < 0x100 else f"\\u{code:04x}" if code < 0x10000 else f"\\U{code:08x}"


def strict_errors(error: Any, /) -> Any:
    raise error


def ignore_errors(error: Any, /) -> tuple[str, int]:
    _faulty_part(error)
    return "", error.end


def replace_errors(error: Any, /) -> tuple[str, int]:
    part = _faulty_part(error)
    mark = "?" if isinstance(error, UnicodeEncodeError) else "\ufffd"
    return mark * len(part) if isinstance(part, str) else mark, error.end


def backslashreplace_errors(error: Any, /) -> tuple[str, int]:
    part = _faulty_part(error)
    return "".join(map(_escape, map(ord, part) if isinstance(part, str) else part)), error.end


def xmlcharrefreplace_errors(error: Any, /) -> tuple[str, int]:
    return "".join([f"&#{ord(c)};" for c in _faulty_part(error, UnicodeEncodeError)]), error.end


def namereplace_errors(error: Any, /) -> tuple[str, int]:
    from _native_unicodedata import name

    part = _faulty_part(error, UnicodeEncodeError)
    return "".join([f"\\N{{{name(c)}}}" if name(c, "") else _escape(ord(c)) for c in part]), error.end


def _escape_surrogates(error: Any, /) -> tuple[str | bytes, int]:
    part = _faulty_part(error, UnicodeEncodeError, UnicodeDecodeError)
    if isinstance(part, bytes) and part.isascii():
        raise error
    convert = part.encode if isinstance(part, str) else part.decode
    return convert("ascii", "surrogateescape"), error.end


def _pass_surrogates(error: Any, /) -> tuple[str | bytes, int]:
    part = _faulty_part(error, UnicodeEncodeError, UnicodeDecodeError)
    if not error.encoding.startswith("utf"):
        raise error
    if isinstance(part, str):
        return part.encode(error.encoding, "surrogatepass"), error.end
    end = error.start + len("\ud800".encode(error.encoding, "surrogatepass"))
    return error.object[error.start : end].decode(error.encoding, "surrogatepass"), end


_handlers = {
    "strict": strict_errors,
    "ignore": ignore_errors,
    "replace": replace_errors,
    "backslashreplace": backslashreplace_errors,
    "xmlcharrefreplace": xmlcharrefreplace_errors,
    "namereplace": namereplace_errors,
    "surrogateescape": _escape_surrogates,
    "surrogatepass": _pass_surrogates,
}


def register_error(errors: str, handler: Any, /) -> None:
    """Give a name to a function that takes a UnicodeError and gives (replacement, position to resume at)."""
    if not callable(handler):
        raise TypeError("handler must be callable")
    _handlers[errors] = handler


def lookup_error(name: str, /) -> Any:
    if name not in _handlers:
        raise LookupError(f"unknown error handler name '{name}'")
    return _handlers[name]
