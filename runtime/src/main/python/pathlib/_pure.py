"""Paths as pure values, which never touch the file system."""

from __future__ import annotations

import os
from _collections_abc import Sequence
from fnmatch import fnmatchcase

from ._syntax import PosixSyntax, WindowsSyntax

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self


def matches_part(name: str, pattern: str, case_sensitive: bool) -> bool:
    return fnmatchcase(name, pattern) if case_sensitive else fnmatchcase(name.lower(), pattern.lower())


def _matches_parts(names: tuple[str, ...], patterns: tuple[str, ...], case_sensitive: bool) -> bool:
    if not patterns:
        return not names
    if patterns[0] != "**":
        if not names or (names[0] == "/" and patterns[0] != "/"):  # no wildcard matches the root
            return False
        first_matches = matches_part(names[0], patterns[0], case_sensitive)
        return first_matches and _matches_parts(names[1:], patterns[1:], case_sensitive)
    skips = list(range(len(names) + 1))
    if names[:1] == ("/",) and len(patterns) > 1:  # `**/` does not match the root alone
        skips.remove(1)
    return any(_matches_parts(names[skipped:], patterns[1:], case_sensitive) for skipped in skips)


def _quote(text: str) -> str:
    return "".join(
        [chr(b) if b < 128 and (chr(b).isalnum() or b in b"_.-~/") else f"%{b:02X}" for b in os.fsencode(text)]
    )


class _Parents(Sequence):  # type: ignore[type-arg]
    def __init__(self, path: PurePath) -> None:
        self._path = path

    def __len__(self) -> int:
        return len(self._path._names)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return tuple([self[each] for each in range(len(self))[index]])
        if not -len(self) <= index < len(self):
            raise IndexError(index)
        return self._path._with_names(self._path._names[: -1 - index % len(self)])

    def __repr__(self) -> str:
        return f"<{type(self._path).__name__}.parents>"


class PurePath:
    """A drive, a root and the names below them."""

    __module__ = "pathlib._local"
    __slots__ = ("_drive", "_names", "_root", "_text")
    _syntax = PosixSyntax()
    parser = os.path

    def __new__(cls, *args: Any, **kwargs: Any) -> Any:
        return object.__new__(PurePosixPath if cls is PurePath else cls)

    def __init__(self, *args: Any) -> None:
        syntax = self._syntax
        text = ""
        for segment in args:
            if isinstance(segment, PurePath):
                segment = segment.as_posix()
            elif hasattr(type(segment), "__fspath__"):
                segment = segment.__fspath__()
            if not isinstance(segment, str):
                raise TypeError(
                    "argument should be a str or an os.PathLike object where __fspath__ returns a str, "
                    f"not {type(segment).__name__!r}"
                )
            text = syntax.join(text, segment) if text else segment
        self._drive, self._root, rest = syntax.split(text)
        self._names = tuple([name for name in rest.split(syntax.separator) if name and name != "."])
        self._text = self._spell(self._names) or "."

    def _spell(self, names: tuple[str, ...]) -> str:
        if names and not self.anchor and self._syntax.split(names[0])[0]:
            names = (".", *names)
        return self.anchor + self._syntax.separator.join(names)

    def with_segments(self, *pathsegments: Any) -> Self:
        return type(self)(*pathsegments)

    def _with_names(self, names: tuple[str, ...]) -> Self:
        return self.with_segments(self._spell(names))

    def _coerce(self, other: Any) -> PurePath:
        return other if isinstance(other, PurePath) else self.with_segments(other)

    def __str__(self) -> str:
        return self._text

    def __fspath__(self) -> str:
        return str(self)

    def __bytes__(self) -> bytes:
        return os.fsencode(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.as_posix()!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._text,)

    def as_posix(self) -> str:
        return self._text.replace(self._syntax.separator, "/")

    def as_uri(self) -> str:
        if not self.is_absolute():
            raise ValueError("relative path can't be expressed as a file URI")
        if self._drive[1:] == ":":
            return f"file:///{self._drive}{_quote(self.as_posix()[2:])}"
        return ("file:" if self._drive else "file://") + _quote(self.as_posix())

    def _folded(self) -> str:
        return self._text if self._syntax.is_case_sensitive else self._text.lower()

    def _sort_key(self) -> list[str]:
        return self._folded().split(self._syntax.separator)

    def _is_like(self, other: object) -> bool:
        return isinstance(other, PurePath) and other._syntax is self._syntax

    def __hash__(self) -> int:
        return hash(self._folded())

    def __eq__(self, other: Any) -> Any:
        return self._folded() == other._folded() if self._is_like(other) else NotImplemented

    def __lt__(self, other: Any) -> Any:
        return self._sort_key() < other._sort_key() if self._is_like(other) else NotImplemented

    def __le__(self, other: Any) -> Any:
        return self._sort_key() <= other._sort_key() if self._is_like(other) else NotImplemented

    def __gt__(self, other: Any) -> Any:
        return self._sort_key() > other._sort_key() if self._is_like(other) else NotImplemented

    def __ge__(self, other: Any) -> Any:
        return self._sort_key() >= other._sort_key() if self._is_like(other) else NotImplemented

    def joinpath(self, *pathsegments: Any) -> Self:
        return self.with_segments(self, *pathsegments)

    def __truediv__(self, key: Any) -> Any:
        try:
            return self.with_segments(self, key)
        except TypeError:
            return NotImplemented

    def __rtruediv__(self, key: Any) -> Any:
        try:
            return self.with_segments(key, self)
        except TypeError:
            return NotImplemented

    @property
    def drive(self) -> str:
        return self._drive

    @property
    def root(self) -> str:
        return self._root

    @property
    def anchor(self) -> str:
        return self._drive + self._root

    @property
    def parts(self) -> tuple[str, ...]:
        return (self.anchor, *self._names) if self.anchor else self._names

    @property
    def parent(self) -> Self:
        return self._with_names(self._names[:-1]) if self._names else self

    @property
    def parents(self) -> _Parents:
        return _Parents(self)

    @property
    def name(self) -> str:
        return self._names[-1] if self._names else ""

    @property
    def suffix(self) -> str:
        dot = self.name.rfind(".")
        return self.name[dot:] if 0 < dot < len(self.name) - 1 else ""

    @property
    def suffixes(self) -> list[str]:
        return [] if self.name.endswith(".") else ["." + piece for piece in self.name.lstrip(".").split(".")[1:]]

    @property
    def stem(self) -> str:
        return self.name.removesuffix(self.suffix)

    def with_name(self, name: str) -> Self:
        if not name or name == "." or "/" in name or self._syntax.separator in name:
            raise ValueError(f"Invalid name {name!r}")
        if not self._names:
            raise ValueError(f"{self!r} has an empty name")
        return self._with_names((*self._names[:-1], name))

    def with_stem(self, stem: str) -> Self:
        if self.suffix and not stem:
            raise ValueError(f"{self!r} has a non-empty suffix")
        return self.with_name(stem + self.suffix)

    def with_suffix(self, suffix: str) -> Self:
        if not self.stem:
            raise ValueError(f"{self!r} has an empty name")
        if suffix and not (suffix.startswith(".") and len(suffix) > 1):
            raise ValueError(f"Invalid suffix {suffix!r}")
        return self.with_name(self.stem + suffix)

    def is_absolute(self) -> bool:
        return self._syntax.is_absolute(self._drive, self._root)

    def is_reserved(self) -> bool:
        return any(self._syntax.is_reserved(name) for name in self._names)

    def is_relative_to(self, other: Any, /) -> bool:
        base = self._coerce(other)
        return bool(base == self._with_names(self._names[: len(base._names)]))

    def relative_to(self, other: Any, /, *, walk_up: bool = False) -> Self:
        base = wanted = self._coerce(other)
        climb: list[str] = []
        while not self.is_relative_to(base):
            if not walk_up:
                raise ValueError(f"{str(self)!r} is not in the subpath of {str(wanted)!r}")
            if base.name == "..":
                raise ValueError(f"'..' segment in {str(wanted)!r} cannot be walked")
            if not base.name:
                raise ValueError(f"{str(self)!r} and {str(wanted)!r} have different anchors")
            base = base.parent
            climb.append("..")
        return self.with_segments(*climb, *self._names[len(base._names) :])

    def _minds_case(self, case_sensitive: bool | None) -> bool:
        return self._syntax.is_case_sensitive if case_sensitive is None else case_sensitive

    def full_match(self, pattern: Any, *, case_sensitive: bool | None = None) -> bool:
        patterns = self._coerce(pattern).parts
        if len(patterns) > 1 and patterns[-1] == "**" and patterns[-2] not in ("**", "/"):
            patterns = (*patterns, "*")
        return _matches_parts(self.parts, patterns, self._minds_case(case_sensitive))

    def match(self, path_pattern: Any, *, case_sensitive: bool | None = None) -> bool:
        pattern = self._coerce(path_pattern)
        if not pattern.parts:
            raise ValueError("empty pattern")
        patterns = tuple(["*" if part == "**" else part for part in pattern.parts])
        names = self.parts if pattern.anchor else self.parts[-len(patterns) :]
        return _matches_parts(names, patterns, self._minds_case(case_sensitive))


class PurePosixPath(PurePath):
    __module__ = "pathlib._local"
    __slots__ = ()


class PureWindowsPath(PurePath):
    __module__ = "pathlib._local"
    __slots__ = ()
    _syntax = WindowsSyntax()
