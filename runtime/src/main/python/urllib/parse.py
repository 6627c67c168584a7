"""Taking URLs apart, putting them together, and quoting their parts."""

from __future__ import annotations

from collections import namedtuple
from functools import lru_cache

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

__all__ = [
    "urlparse", "urlunparse", "urljoin", "urldefrag", "urlsplit", "urlunsplit", "urlencode", "parse_qs", "parse_qsl",
    "quote", "quote_plus", "quote_from_bytes", "unquote", "unquote_plus", "unquote_to_bytes", "DefragResult",
    "ParseResult", "SplitResult", "DefragResultBytes", "ParseResultBytes", "SplitResultBytes",
]  # fmt: skip

_HIERARCHICAL = "ftp http https imap mms prospero rtsp rtsps rtspu sftp shttp".split()
uses_params = ["", *_HIERARCHICAL, *"hdl sip sips tel".split()]
uses_relative = ["", *_HIERARCHICAL, *"file gopher nntp svn svn+ssh wais ws wss".split()]
uses_netloc = [*uses_relative, *"git git+ssh itms-services nfs rsync snews telnet".split()]

_ALPHANUMERIC = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
scheme_chars = _ALPHANUMERIC + "+-."
_UNRESERVED = (_ALPHANUMERIC + "_.-~").encode()
_HEX_DIGITS = "0123456789abcdefABCDEF"
_ESCAPED = {(high + low).encode(): int(high + low, 16) for high in _HEX_DIGITS for low in _HEX_DIGITS}
_CONTROLS_AND_SPACE = "".join(map(chr, range(33)))


def _as_text(*values: Any) -> tuple[list[str], Callable[[Any], Any]]:
    """The arguments as str, and a function that turns a result into bytes if that is what they were."""
    is_text = isinstance(values[0], str)
    if any([value and isinstance(value, str) != is_text for value in values]):
        raise TypeError("Cannot mix str and non-str arguments")
    if is_text:
        return [value or "" for value in values], lambda result: result
    return [value.decode("ascii") if value else "" for value in values], lambda result: result.encode("ascii")


class _Result:
    """What the named tuples share. Each has a twin for the other kind of string."""

    __slots__ = ()
    _twin: Any

    def _recoded(self: Any, method: str, encoding: str, errors: str) -> Any:
        return self._twin(*[getattr(part, method)(encoding, errors) for part in self])


class _Text(_Result):
    __slots__ = ()

    def encode(self, encoding: str = "ascii", errors: str = "strict") -> Any:
        return self._recoded("encode", encoding, errors)


class _Bytes(_Result):
    __slots__ = ()

    def decode(self, encoding: str = "ascii", errors: str = "strict") -> Any:
        return self._recoded("decode", encoding, errors)


class _Located:
    """The parts of `netloc`: user:password@host:port."""

    __slots__ = ()

    def _part(self: Any, index: int) -> Any:
        (netloc,), restore = _as_text(self.netloc)
        login, has_login, address = netloc.rpartition("@")
        user, has_password, password = login.partition(":")
        host, _, port = address.partition(":")
        if "[" in address:
            host, _, rest = address.partition("[")[2].partition("]")
            port = rest.partition(":")[2]
        name, percent, zone = host.partition("%")
        parts = (
            user if has_login else None,
            password if has_password else None,
            name.lower() + percent + zone or None,
            port or None,
        )
        return None if parts[index] is None else restore(parts[index])

    username = property(lambda self: self._part(0))
    password = property(lambda self: self._part(1))
    hostname = property(lambda self: self._part(2))

    @property
    def port(self) -> int | None:
        digits = self._part(3)
        if digits is not None and not (digits.isascii() and digits.isdigit()):
            raise ValueError(f"Port could not be cast to integer value as {digits!r}")
        if digits is not None and int(digits) > 65535:
            raise ValueError("Port out of range 0-65535")
        return None if digits is None else int(digits)


def _result_classes(name: str, fields: str, join: Callable[[Any], Any], *mixins: type) -> tuple[Any, Any]:
    base = namedtuple(name, fields)  # type: ignore[misc]
    members = {"__slots__": (), "__module__": __name__, "geturl": join}
    text: Any = type(name, (base, _Text, *mixins), members)
    data: Any = type(name + "Bytes", (base, _Bytes, *mixins), members)
    text._twin, data._twin = data, text
    return text, data


def _check_bracketed(host: str) -> None:
    if host.startswith("v"):
        version, _, address = host[1:].partition(".")
        if not (version and address) or version.strip(_HEX_DIGITS):
            raise ValueError("IPvFuture address is invalid")
        return
    address = host.partition("%")[0]
    octets = address.rpartition(":")[2].split(".")
    if len(octets) == 4 and all([octet.isdecimal() and int(octet) < 256 for octet in octets]):
        if ":" not in address:
            raise ValueError("An IPv4 address cannot be in brackets")
        address = address.rpartition(":")[0] + ":0:0"
    halves = address.split("::")
    groups = [group for half in halves if half for group in half.split(":")]
    has_right_count = len(groups) == 8 if len(halves) == 1 else len(halves) == 2 and len(groups) < 8
    if not has_right_count or not all([0 < len(group) <= 4 and not group.strip(_HEX_DIGITS) for group in groups]):
        raise ValueError(f"{host!r} does not appear to be an IPv4 or IPv6 address")


def _check_netloc(netloc: str) -> None:
    if ("[" in netloc) != ("]" in netloc):
        raise ValueError("Invalid IPv6 URL")
    if "[" in netloc:
        _check_bracketed(netloc.partition("[")[2].partition("]")[0])
    if not netloc.isascii():
        from unicodedata import normalize

        if set(normalize("NFKC", "".join([letter for letter in netloc if not letter.isascii()]))) & set("/?#@:"):
            raise ValueError(f"netloc '{netloc}' contains invalid characters under NFKC normalization")


def _cleaned(text: str) -> str:
    return text.lstrip(_CONTROLS_AND_SPACE).replace("\t", "").replace("\r", "").replace("\n", "")


@lru_cache(typed=True)
def urlsplit(url: Any, scheme: Any = "", allow_fragments: bool = True) -> Any:
    """scheme://netloc/path?query#fragment"""
    texts, restore = _as_text(url, scheme)
    url, scheme = map(_cleaned, texts)
    name, colon, rest = url.partition(":")
    if colon and name[:1].isalpha() and not name.strip(scheme_chars):
        scheme, url = name.lower(), rest
    netloc = fragment = ""
    if url.startswith("//"):
        netloc = url[2:].partition("/")[0].partition("?")[0].partition("#")[0]
        url = url[2 + len(netloc) :]
        _check_netloc(netloc)
    if allow_fragments:
        url, _, fragment = url.partition("#")
    path, _, query = url.partition("?")
    return restore(SplitResult(scheme.rstrip(_CONTROLS_AND_SPACE), netloc, path, query, fragment))


def urlparse(url: Any, scheme: Any = "", allow_fragments: bool = True) -> Any:
    """Like urlsplit, but also splits ;params off the last segment of the path."""
    (url, scheme), restore = _as_text(url, scheme)
    scheme, netloc, path, query, fragment = urlsplit(url, scheme, allow_fragments)
    start = path.find(";", path.rfind("/") + 1) if scheme in uses_params else -1
    path, params = (path, "") if start < 0 else (path[:start], path[start + 1 :])
    return restore(ParseResult(scheme, netloc, path, params, query, fragment))


def urlunsplit(components: Any) -> Any:
    (scheme, netloc, path, query, fragment), restore = _as_text(*components)
    is_absolute = path[:1] in "/"
    if netloc or path.startswith("//") or (scheme and scheme in uses_netloc and is_absolute):
        path = f"//{netloc}{'' if is_absolute else '/'}{path}"
    return restore((scheme and scheme + ":") + path + (query and "?" + query) + (fragment and "#" + fragment))


def urlunparse(components: Any) -> Any:
    (scheme, netloc, path, params, query, fragment), restore = _as_text(*components)
    return restore(urlunsplit((scheme, netloc, path + (params and ";" + params), query, fragment)))


def _join_fragment(result: Any) -> Any:
    (url, fragment), restore = _as_text(*result)
    return restore(url + (fragment and "#" + fragment))


DefragResult, DefragResultBytes = _result_classes("DefragResult", "url fragment", _join_fragment)
SplitResult, SplitResultBytes = _result_classes(
    "SplitResult", "scheme netloc path query fragment", urlunsplit, _Located
)
ParseResult, ParseResultBytes = _result_classes(
    "ParseResult", "scheme netloc path params query fragment", urlunparse, _Located
)


def urldefrag(url: Any) -> Any:
    (url,), restore = _as_text(url)
    if "#" not in url:
        return restore(DefragResult(url, ""))
    parts = urlparse(url)
    return restore(DefragResult(parts._replace(fragment="").geturl(), parts.fragment))


def _resolve_path(base: str, path: str) -> str:
    segments = path.split("/")
    if not path.startswith("/"):
        joined = (base.split("/")[:-1] or [""]) + segments
        segments = [joined[0], *filter(None, joined[1:-1]), joined[-1]]
        if base and "/" not in base:  # a relative base gives a relative result
            del segments[0]
    kept: list[str] = []
    for segment in segments:
        if segment == "..":
            del kept[-1:]
        elif segment != ".":
            kept.append(segment)
    return "/".join(kept + [""] * (segments[-1] in (".", ".."))) or "/"


def urljoin(base: Any, url: Any, allow_fragments: bool = True) -> Any:
    """The URL that `url` means in a document at `base`."""
    if not (base and url):
        return base or url
    (base, url), restore = _as_text(base, url)
    home = urlparse(base, "", allow_fragments)
    target = urlparse(url, home.scheme, allow_fragments)
    if target.scheme != home.scheme or target.scheme not in uses_relative:
        return restore(url)
    if not target.netloc:
        if target.path or target.params:
            target = target._replace(netloc=home.netloc, path=_resolve_path(home.path, target.path))
        else:
            target = home._replace(query=target.query or home.query, fragment=target.fragment)
    return restore(target.geturl())


@lru_cache
def _spellings(kept: bytes) -> list[str]:
    return [chr(byte) if byte < 128 and byte in kept else f"%{byte:02X}" for byte in range(256)]


def quote_from_bytes(bs: Any, safe: Any = "/") -> str:
    if not isinstance(bs, (bytes, bytearray)):
        raise TypeError("quote_from_bytes() expected bytes")
    kept = _UNRESERVED + (safe.encode("ascii", "ignore") if isinstance(safe, str) else bytes(safe))
    if bs.isascii() and not bs.translate(None, kept):
        return bs.decode()
    spellings = _spellings(kept)
    return "".join([spellings[byte] for byte in bs])


def quote(string: Any, safe: Any = "/", encoding: str | None = None, errors: str | None = None) -> str:
    if isinstance(string, str):
        return quote_from_bytes(string.encode(encoding or "utf-8", errors or "strict"), safe)
    if encoding is not None or errors is not None:
        raise TypeError(f"quote() doesn't support '{'errors' if encoding is None else 'encoding'}' for bytes")
    return quote_from_bytes(string, safe)


def quote_plus(string: Any, safe: Any = "", encoding: str | None = None, errors: str | None = None) -> str:
    return quote(string, safe + (" " if isinstance(safe, str) else b" "), encoding, errors).replace(" ", "+")


def unquote_to_bytes(string: Any) -> bytes:
    first, *pieces = (string.encode() if isinstance(string, str) else b"" + string).split(b"%")
    data = bytearray(first)
    for piece in pieces:
        byte = _ESCAPED.get(piece[:2])
        data.append(ord("%") if byte is None else byte)
        data += piece if byte is None else piece[2:]
    return bytes(data)


def unquote(string: Any, encoding: str | None = "utf-8", errors: str | None = "replace") -> str:
    if isinstance(string, str) and "%" not in string:
        return string
    if isinstance(string, bytes) or string.isascii():
        return unquote_to_bytes(string).decode(encoding or "utf-8", errors or "replace") if string else ""
    text, start = "", 0
    for position, character in enumerate(string):
        if not character.isascii():
            text, start = text + unquote(string[start:position], encoding, errors) + character, position + 1
    return text + unquote(string[start:], encoding, errors)


def unquote_plus(string: str, encoding: str = "utf-8", errors: str = "replace") -> str:
    return unquote(string.replace("+", " "), encoding, errors)


def parse_qsl(
    qs: Any, keep_blank_values: bool = False, strict_parsing: bool = False, encoding: str = "utf-8",
    errors: str = "replace", max_num_fields: int | None = None, separator: Any = "&",
) -> list[tuple[Any, Any]]:  # fmt: skip
    if not separator or not isinstance(separator, (str, bytes)):
        raise ValueError("Separator must be of type string or bytes.")
    is_text = isinstance(qs, str)
    text = qs if is_text else "" if not qs else bytes(memoryview(qs)).decode("latin-1")
    fields = text.split(separator if isinstance(separator, str) else separator.decode("ascii")) if text else []
    if max_num_fields is not None and len(fields) > max_num_fields:
        raise ValueError("Max number of fields exceeded")

    def decoded(part: str) -> Any:
        return unquote_plus(part, encoding, errors) if is_text else unquote_plus(part, "latin-1").encode("latin-1")

    pairs = []
    for field in fields:
        name, has_value, value = field.partition("=")
        if strict_parsing and not has_value:
            raise ValueError(f"bad query field: {field if is_text else field.encode('latin-1')!r}")
        if value or (field and keep_blank_values):
            pairs.append((decoded(name), decoded(value)))
    return pairs


def parse_qs(qs: Any, *args: Any, **options: Any) -> dict[Any, list[Any]]:
    """Like parse_qsl, with the values of each name gathered in a list."""
    values: dict[Any, list[Any]] = {}
    for name, value in parse_qsl(qs, *args, **options):
        values.setdefault(name, []).append(value)
    return values


def urlencode(
    query: Any, doseq: bool = False, safe: Any = "", encoding: str | None = None, errors: str | None = None,
    quote_via: Any = quote_plus,
) -> str:  # fmt: skip
    def quoted(value: Any) -> Any:
        return quote_via(value, safe) if isinstance(value, bytes) else quote_via(str(value), safe, encoding, errors)

    if not hasattr(query, "items") and not (hasattr(query, "__len__") and (not query or isinstance(query[0], tuple))):
        raise TypeError("not a valid non-string sequence or mapping object")
    fields = []
    for name, value in query.items() if hasattr(query, "items") else query:
        is_several = doseq and hasattr(value, "__len__") and not isinstance(value, (str, bytes))
        fields += [f"{quoted(name)}={quoted(item)}" for item in (value if is_several else [value])]
    return "&".join(fields)
