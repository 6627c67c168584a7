"""Regular expressions. A pattern is checked by Python's rules, then translated for PCRE2, which compiles it."""

from __future__ import annotations

import enum

from _native_regex import Match, Pattern
from _native_regex import new_pattern as _new_pattern

from . import _source, _template  # noqa: F401  (the native half parses templates with it)
from ._source import PatternError
from ._syntax import Parser as _Parser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = [
    "match", "fullmatch", "search", "sub", "subn", "split", "findall", "finditer", "compile", "purge", "escape",
    "error", "Pattern", "Match", "A", "I", "L", "M", "S", "X", "U", "ASCII", "IGNORECASE", "LOCALE", "MULTILINE",
    "DOTALL", "VERBOSE", "UNICODE", "NOFLAG", "RegexFlag", "PatternError",
]  # fmt: skip

error = PatternError


class RegexFlag(enum.IntFlag, boundary=enum.KEEP):
    NOFLAG = 0
    ASCII = A = _source.ASCII
    IGNORECASE = I = _source.IGNORECASE  # noqa: E741
    LOCALE = L = _source.LOCALE
    UNICODE = U = _source.UNICODE
    MULTILINE = M = _source.MULTILINE
    DOTALL = S = _source.DOTALL
    VERBOSE = X = _source.VERBOSE
    DEBUG = _source.DEBUG

    def __repr__(self) -> str:
        if self._name_ is None:
            return f"re.RegexFlag({self._value_})"
        return "|".join([f"re.{name}" if name.isalpha() else hex(int(name, 0)) for name in self._name_.split("|")])

    __str__ = __repr__


NOFLAG = RegexFlag.NOFLAG
ASCII = A = RegexFlag.ASCII
IGNORECASE = I = RegexFlag.IGNORECASE  # noqa: E741
LOCALE = L = RegexFlag.LOCALE
UNICODE = U = RegexFlag.UNICODE
MULTILINE = M = RegexFlag.MULTILINE
DOTALL = S = RegexFlag.DOTALL
VERBOSE = X = RegexFlag.VERBOSE
DEBUG = RegexFlag.DEBUG

_UNSET = object()
_CACHE_SIZE = 512
_cache: dict[Any, Any] = {}


def _build(pattern: Any, flags: int) -> Any:
    if not isinstance(pattern, (str, bytes)):
        raise TypeError("first argument must be string or compiled pattern")
    parsed = _Parser(pattern, flags)
    for doubt in parsed.doubts:
        import warnings

        warnings.warn(doubt, FutureWarning, stacklevel=4)
    is_unicode = bool(parsed.flags & _source.UNICODE)
    return _new_pattern(pattern, parsed.flags, parsed.names, tuple(parsed.closed), parsed.translate, is_unicode)


def _compile(pattern: Any, flags: int) -> Any:
    key = pattern if type(pattern) is str and not flags else (type(pattern), pattern, int(flags))
    compiled = _cache.get(key)
    if compiled is not None:
        return compiled
    if type(pattern) is Pattern:
        if flags:
            raise ValueError("cannot process flags argument with a compiled pattern")
        return pattern
    if len(_cache) >= _CACHE_SIZE:
        del _cache[next(iter(_cache))]
    compiled = _cache[key] = _build(pattern, int(flags))
    return compiled


def _describe(pattern: Any) -> str:
    """The repr of a Pattern."""
    flags = pattern.flags & ~_source.UNICODE
    known = sorted([flag for flag in RegexFlag if flags & flag.value])
    unknown = flags - sum(known)
    names = [repr(flag) for flag in known] + [hex(unknown)] * (unknown != 0)
    return f"re.compile({pattern.pattern!r:.200}{', ' * bool(names)}{'|'.join(names)})"


def compile(pattern: Any, flags: int = 0) -> Any:
    """The Pattern for a regular expression."""
    return _compile(pattern, flags)


def purge() -> None:
    """Forget the patterns compiled so far."""
    _cache.clear()


def match(pattern: Any, string: Any, flags: int = 0) -> Any:
    """The match at the start of the string, or None."""
    return _compile(pattern, flags).match(string)


def fullmatch(pattern: Any, string: Any, flags: int = 0) -> Any:
    """The match of the whole string, or None."""
    return _compile(pattern, flags).fullmatch(string)


def search(pattern: Any, string: Any, flags: int = 0) -> Any:
    """The first match anywhere in the string, or None."""
    return _compile(pattern, flags).search(string)


def _options_by_position(function: str, required: int, name: str, args: Any, limit: Any, flags: Any) -> tuple[Any, Any]:
    """The count or maxsplit, and the flags, of a call that gives them without keywords."""
    import warnings

    for parameter, value in list({name: limit, "flags": flags}.items())[: len(args)]:
        if value is not _UNSET:
            raise TypeError(f"{function}() got multiple values for argument '{parameter}'")
    if len(args) > 2:
        counts = f"from {required} to {required + 2} positional arguments but {required + len(args)} were given"
        raise TypeError(f"{function}() takes {counts}")
    warnings._warn_user(f"'{name}' is passed as positional argument", DeprecationWarning)  # type: ignore[attr-defined]
    return args[0], args[1] if len(args) > 1 else flags


def sub(pattern: Any, repl: Any, string: Any, *args: Any, count: Any = _UNSET, flags: Any = _UNSET) -> Any:
    """The string with each match replaced as a template or a function says."""
    if args:
        count, flags = _options_by_position("sub", 3, "count", args, count, flags)
    return _compile(pattern, 0 if flags is _UNSET else flags).sub(repl, string, 0 if count is _UNSET else count)


def subn(pattern: Any, repl: Any, string: Any, *args: Any, count: Any = _UNSET, flags: Any = _UNSET) -> Any:
    """What sub() gives, and the number of replacements."""
    if args:
        count, flags = _options_by_position("subn", 3, "count", args, count, flags)
    return _compile(pattern, 0 if flags is _UNSET else flags).subn(repl, string, 0 if count is _UNSET else count)


def split(pattern: Any, string: Any, *args: Any, maxsplit: Any = _UNSET, flags: Any = _UNSET) -> Any:
    """The parts between the matches, and the groups of each match."""
    if args:
        maxsplit, flags = _options_by_position("split", 2, "maxsplit", args, maxsplit, flags)
    return _compile(pattern, 0 if flags is _UNSET else flags).split(string, 0 if maxsplit is _UNSET else maxsplit)


def findall(pattern: Any, string: Any, flags: int = 0) -> Any:
    """The text of every match, or of its groups if the pattern has any."""
    return _compile(pattern, flags).findall(string)


def finditer(pattern: Any, string: Any, flags: int = 0) -> Any:
    """An iterator over the matches."""
    return _compile(pattern, flags).finditer(string)


_ESCAPES = {ord(c): "\\" + c for c in "\t\n\v\f\r #$&()*+-.?[\\]^{|}~"}


def escape(pattern: Any) -> Any:
    """A pattern that matches just the given text."""
    escaped = _source.as_text(pattern).translate(_ESCAPES)
    return escaped if isinstance(pattern, str) else escaped.encode("latin-1")


class Scanner:
    """Splits text into tokens by a list of (pattern, action), where an action is a value, a function or None."""

    def __init__(self, lexicon: list[tuple[Any, Any]], flags: int = 0) -> None:
        self.lexicon = lexicon
        self._actions = {}
        number = 1
        for phrase, action in lexicon:
            self._actions[number] = action
            number += 1 + _compile(phrase, flags).groups
        text = "|".join([f"({_source.as_text(phrase)})" for phrase, _ in lexicon])
        self.scanner = _compile(text if isinstance(lexicon[0][0], str) else text.encode("latin-1"), flags)

    def scan(self, string: Any) -> tuple[list[Any], Any]:
        """The tokens, and what is left where no phrase matches."""
        tokens = []
        position = 0
        while (found := self.scanner.match(string, position)) and found.end() > position:
            token = self._actions[found.lastindex]
            if callable(token):
                self.match = found
                token = token(self, found.group())
            if token is not None:
                tokens.append(token)
            position = found.end()
        return tokens, string[position:]
