"""JSON encoding and decoding."""

from __future__ import annotations

from .decoder import JSONDecodeError, JSONDecoder
from .encoder import JSONEncoder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__version__ = "2.0.9"
__all__ = ["dump", "dumps", "load", "loads", "JSONDecoder", "JSONDecodeError", "JSONEncoder"]

_default_encoder = JSONEncoder()
_default_decoder = JSONDecoder()


def dumps(obj: Any, *, cls: Any = None, **options: Any) -> Any:
    """The JSON text of a value. The options are those of JSONEncoder."""
    return (_default_encoder if cls is None and not options else _encoder(cls, options)).encode(obj)


def dump(obj: Any, fp: Any, *, cls: Any = None, **options: Any) -> None:
    for chunk in _encoder(cls, options).iterencode(obj):
        fp.write(chunk)


def _encoder(cls: Any, options: dict[str, Any]) -> Any:
    if cls is None:
        return JSONEncoder(**options)
    standard = {"skipkeys": False, "ensure_ascii": True, "check_circular": True, "allow_nan": True}
    return cls(**(standard | {"indent": None, "separators": None, "default": None, "sort_keys": False} | options))


def detect_encoding(b: bytes | bytearray) -> str:
    """From the byte order mark, or from where the zero bytes are: JSON text starts with ASCII."""
    if b.startswith((b"\0\0\xfe\xff", b"\xff\xfe\0\0")):
        return "utf-32"
    if b.startswith((b"\xfe\xff", b"\xff\xfe")):
        return "utf-16"
    if b.startswith(b"\xef\xbb\xbf"):
        return "utf-8-sig"
    if len(b) == 2 or len(b) >= 4:
        if b[0] == 0:
            return "utf-32-be" if len(b) > 2 and b[1] == 0 else "utf-16-be"
        if b[1] == 0:
            return "utf-32-le" if b[2:4] == b"\0\0" else "utf-16-le"
    return "utf-8"


def loads(s: Any, *, cls: Any = None, **options: Any) -> Any:
    """The value of JSON text. The options are those of JSONDecoder."""
    if isinstance(s, (bytes, bytearray)):
        s = s.decode(detect_encoding(s), "surrogatepass")
    elif not isinstance(s, str):
        raise TypeError(f"the JSON object must be str, bytes or bytearray, not {type(s).__name__}")
    elif s.startswith("\ufeff"):
        raise JSONDecodeError("Unexpected UTF-8 BOM (decode using utf-8-sig)", s, 0)
    if cls is None and not options:
        return _default_decoder.decode(s)
    return (cls or JSONDecoder)(**{name: value for name, value in options.items() if value is not None}).decode(s)


def load(fp: Any, *, cls: Any = None, **options: Any) -> Any:
    return loads(fp.read(), cls=cls, **options)
