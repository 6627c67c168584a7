"""Making, removing and walking whole trees of directories."""

from __future__ import annotations

from _native_descriptors import close
from _native_files import O_DIRECTORY, O_NOFOLLOW, O_RDONLY, mkdir, open, rename, rmdir

from ._names import fsdecode, fspath, like
from ._status import scandir
from .path import exists, isdir, islink, join, split

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any


def _parent_and_name(path: Any) -> tuple[Any, Any]:
    head, tail = split(path)
    return (head, tail) if tail else split(head)


def makedirs(name: Any, mode: int = 0o777, exist_ok: bool = False) -> None:
    parent, last = _parent_and_name(name)
    if parent and last and not exists(parent):
        try:
            makedirs(parent, exist_ok=exist_ok)
        except FileExistsError:
            pass  # another process was quicker
        if fsdecode(last) == ".":
            return
    try:
        mkdir(name, mode)
    except OSError:
        if not (exist_ok and isdir(name)):
            raise


def _prune_parents(path: Any) -> None:
    while all(parts := _parent_and_name(path)):
        path = parts[0]
        try:
            rmdir(path)
        except OSError:
            return


def removedirs(name: Any) -> None:
    rmdir(name)
    _prune_parents(name)


def renames(old: Any, new: Any) -> None:
    parent, last = split(new)
    if parent and last and not exists(parent):
        makedirs(parent)
    rename(old, new)
    _prune_parents(old)


def is_folder(entry: Any, follow_symlinks: bool) -> bool:
    try:
        return bool(entry.is_dir(follow_symlinks=follow_symlinks))
    except OSError:
        return False


def visit(
    top: Any, top_down: bool, on_error: Callable[[OSError], object] | None, enters_links: bool, links_are_folders: bool
) -> Iterator[tuple[Any, list[Any], list[Any]]]:
    # A tuple on the stack is a result that waits for its subfolders.
    stack = [fspath(top)]
    while stack:
        folder = stack.pop()
        if isinstance(folder, tuple):
            yield folder
            continue
        try:
            entries = scandir(folder)
        except OSError as error:
            if on_error is not None:
                on_error(error)
            continue
        folders: list[Any] = []
        files: list[Any] = []
        for entry in entries:
            (folders if is_folder(entry, links_are_folders) else files).append(entry.name)
        if top_down:
            yield folder, folders, files
        else:
            stack.append((folder, folders, files))
        below = [join(folder, name) for name in reversed(folders)]
        stack += [path for path in below if enters_links or not islink(path)]


def walk(
    top: Any, topdown: bool = True, onerror: Callable[[OSError], object] | None = None, followlinks: bool = False
) -> Iterator[tuple[Any, list[Any], list[Any]]]:
    return visit(top, topdown, onerror, followlinks, links_are_folders=True)


def fwalk(
    top: Any = ".", topdown: bool = True, onerror: Callable[[OSError], object] | None = None, *,
    follow_symlinks: bool = False, dir_fd: int | None = None,
) -> Iterator[tuple[Any, list[Any], list[Any], int]]:  # fmt: skip
    """As `walk`, with a descriptor of each folder, through which its subfolders are opened."""
    flags = O_RDONLY | O_DIRECTORY | (0 if follow_symlinks else O_NOFOLLOW)

    def below(name: Any, parent: int | None, path: Any) -> Iterator[tuple[Any, list[Any], list[Any], int]]:
        try:
            folder = open(name, flags, dir_fd=parent)
        except NotADirectoryError:
            return  # a link
        except OSError as error:
            if name is path:
                raise
            if onerror is not None:
                onerror(error)
            return
        try:
            folders: list[Any] = []
            files: list[Any] = []
            for entry in scandir(folder):
                (folders if is_folder(entry, True) else files).append(like(path, entry.name))
            if topdown:
                yield path, folders, files, folder
            for child in folders:
                yield from below(child, folder, join(path, child))
            if not topdown:
                yield path, folders, files, folder
        finally:
            close(folder)

    path = fspath(top)
    return below(path, dir_fd, path)
