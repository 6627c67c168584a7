"""Shell wildcards: `*`, `?`, `[set]` and `[!set]`."""

from __future__ import annotations

import _wildcards
from os import fspath

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

__all__ = ["filter", "fnmatch", "fnmatchcase", "translate"]


def fnmatchcase(name: Any, pat: Any) -> bool:
    if isinstance(pat, bytes) != isinstance(name, bytes):
        kinds = "bytes pattern on a string" if isinstance(pat, bytes) else "string pattern on a bytes"
        raise TypeError(f"cannot use a {kinds}-like object")
    if isinstance(pat, bytes):
        name, pat = name.decode("latin-1"), pat.decode("latin-1")
    return _wildcards.matches(name, pat)


def fnmatch(name: Any, pat: Any) -> bool:
    return fnmatchcase(fspath(name), fspath(pat))


def filter(names: Iterable[Any], pat: Any) -> list[Any]:
    pat = fspath(pat)
    is_text, matches = isinstance(pat, str), _wildcards.matches
    return [name for name in names if (matches if is_text and type(name) is str else fnmatchcase)(name, pat)]


def translate(pat: str) -> str:
    """A regular expression. Atomic groups keep it from trying every way to share a name among the stars."""
    first, *rest = _wildcards.regex_between_stars(pat, ".")
    middle = "".join([f"(?>.*?{piece})" for piece in rest[:-1]])
    return f"(?s:{first}{middle}{'.*' + rest[-1] if rest else ''})\\Z"
