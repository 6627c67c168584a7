"""Finds the files whose names match a shell pattern."""

from __future__ import annotations

import _wildcards
import fnmatch
import os
from os._names import like
from os._trees import is_folder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

__all__ = ["escape", "glob", "iglob", "translate"]


def has_magic(s: Any) -> bool:
    return any(character in "*?[" for character in os.fsdecode(s))


def escape(pathname: Any) -> Any:
    path = os.fspath(pathname)
    return like(path, "".join([f"[{c}]" if c in "*?[" else c for c in os.fsdecode(path)]))


class _Search:
    """Works through a pattern from its end: the matches of its folder part are the places to look for its last part."""

    def __init__(self, root: str, dir_fd: int | None, recursive: bool, include_hidden: bool) -> None:
        self.root = root if dir_fd is None else os.path.join(f"/proc/self/fd/{dir_fd}", root)
        self.recursive = recursive
        self.include_hidden = include_hidden

    def located(self, path: str) -> Any:
        return os.path.join(self.root, path)

    def names_in(self, folder: str, folders_only: bool, shows_hidden: bool) -> list[str]:
        try:
            entries = os.scandir(self.located(folder) or ".")
        except OSError:
            return []
        shown = [entry for entry in entries if shows_hidden or not entry.name.startswith(".")]
        return [entry.name for entry in shown if not folders_only or is_folder(entry, True)]

    def descendants(self, folder: str, folders_only: bool) -> Iterator[str]:
        for name in self.names_in(folder, folders_only, self.include_hidden):
            yield (path := os.path.join(folder, name))
            yield from self.descendants(path, folders_only)

    def matches_in(self, folder: str, part: str, folders_only: bool) -> Iterator[str]:
        if self.recursive and part == "**":
            if not folder or os.path.isdir(self.located(folder)):
                yield os.path.join(folder, "")
            yield from self.descendants(folder, folders_only)
        elif has_magic(part):
            names = self.names_in(folder, folders_only, self.include_hidden or part.startswith("."))
            yield from [os.path.join(folder, name) for name in fnmatch.filter(names, part)]
        elif os.path.lexists(self.located(path := os.path.join(folder, part))):
            yield path

    def matches(self, pattern: str, folders_only: bool) -> Iterator[str]:
        head, last = os.path.split(pattern)
        if not has_magic(pattern):
            head, last = "", pattern
        for folder in self.matches(head, True) if has_magic(head) else (head,):
            yield from self.matches_in(folder, last, folders_only)


def iglob(
    pathname: Any,
    *,
    root_dir: Any = None,
    dir_fd: int | None = None,
    recursive: bool = False,
    include_hidden: bool = False,
) -> Iterator[Any]:
    pattern = os.fspath(pathname)
    search = _Search("" if root_dir is None else os.fsdecode(root_dir), dir_fd, recursive, include_hidden)
    return (like(pattern, path) for path in search.matches(os.fsdecode(pattern), False) if path)


def glob(
    pathname: Any,
    *,
    root_dir: Any = None,
    dir_fd: int | None = None,
    recursive: bool = False,
    include_hidden: bool = False,
) -> list[Any]:
    return list(iglob(pathname, root_dir=root_dir, dir_fd=dir_fd, recursive=recursive, include_hidden=include_hidden))


def translate(
    pat: str, *, recursive: bool = False, include_hidden: bool = False, seps: Sequence[str] | None = None
) -> str:
    """A regular expression for the paths that match."""
    seps = seps or "/"
    escaped = "".join([_wildcards.escape(separator) for separator in seps])
    separator, other = f"[{escaped}]" if len(seps) > 1 else escaped, f"[^{escaped}]"
    name = f"{other}+" if include_hidden else f"[^{escaped}.]{other}*"
    folders = f"(?:.+{separator})?" if include_hidden else f"(?:{name}{separator})*"

    parts = "".join([seps[0] if character in seps else character for character in pat]).split(seps[0])
    regex = ""
    for index, part in enumerate(parts):
        is_last = index == len(parts) - 1
        if recursive and part == "**":
            if is_last:
                regex += ".*" if include_hidden else f"{folders}(?:{name})?"
            elif parts[index + 1] != "**":
                regex += folders
            continue
        if part == "*":
            regex += name
        else:
            regex += "(?!\\.)" if not include_hidden and part.startswith(("*", "?")) else ""
            regex += f"{other}*".join(_wildcards.regex_between_stars(part, other))
        regex += "" if is_last else separator
    return f"(?s:{regex})\\Z"
