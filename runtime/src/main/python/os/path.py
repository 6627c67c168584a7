"""Operations on the names of files."""

from __future__ import annotations

from _native_files import _normal_path, getcwd, readlink
from _native_processes import getuid, strerror
from errno import ELOOP
from stat import S_IFDIR, S_IFLNK, S_IFREG, S_ISLNK

from ._environment import environ, find_account
from ._names import fsdecode, fspath, like
from ._status import file_type, lstat, stat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

__specialise__ = True
__all__ = [
    "abspath", "altsep", "basename", "commonpath", "commonprefix", "curdir", "defpath", "devnull", "dirname", "exists",
    "expanduser", "expandvars", "extsep", "getatime", "getctime", "getmtime", "getsize", "isabs", "isdevdrive", "isdir",
    "isfile", "isjunction", "islink", "ismount", "join", "lexists", "normcase", "normpath", "pardir", "pathsep",
    "realpath", "relpath", "samefile", "sameopenfile", "samestat", "sep", "split", "splitdrive", "splitext",
    "splitroot", "supports_unicode_filenames",
]  # fmt: skip

curdir, pardir, extsep, sep, pathsep, altsep = ".", "..", ".", "/", ":", None
defpath, devnull = "/bin:/usr/bin", "/dev/null"
supports_unicode_filenames = False


def _check_alike(function: str, paths: Iterable[Any]) -> None:
    kinds = set()
    for path in paths:
        if not isinstance(path, (str, bytes)) and not hasattr(path, "__fspath__"):
            raise TypeError(
                f"{function}() argument must be str, bytes, or os.PathLike object, not {type(path).__name__!r}"
            )
        kinds.add(isinstance(fspath(path), bytes))
    if len(kinds) > 1:
        raise TypeError("Can't mix strings and bytes in path components")


def normcase(s: Any) -> Any:
    return fspath(s)


def isabs(s: Any) -> bool:
    return fsdecode(s).startswith("/")


def join(a: Any, *p: Any) -> Any:
    path = a if type(a) is str else fspath(a)
    slash: Any = "/" if isinstance(path, str) else b"/"
    for part in p:
        if type(part) is not type(path):
            _check_alike("join", (path, part))
            part = fspath(part)
        if not path or part.startswith(slash):
            path = part
        else:
            path += part if path.endswith(slash) else slash + part
    return path


def _name_start(path: Any) -> Any:
    return path.rfind("/" if isinstance(path, str) else b"/") + 1


def split(p: Any) -> tuple[Any, Any]:
    path = fspath(p)
    cut = _name_start(path)
    head = path[:cut]
    return head.rstrip(head[-1:]) or head, path[cut:]


def basename(p: Any) -> Any:
    path = fspath(p)
    return path[_name_start(path) :]


def dirname(p: Any) -> Any:
    return split(p)[0]


def splitext(p: Any) -> tuple[Any, Any]:
    path = fspath(p)
    dot = "." if isinstance(path, str) else b"."
    start = _name_start(path)
    cut = path.rfind(dot, start)
    if cut < 0 or (path[start] == dot[0] and not path[start:cut].lstrip(dot)):
        cut = len(path)
    return path[:cut], path[cut:]


def splitdrive(p: Any) -> tuple[Any, Any]:
    path = fspath(p)
    return path[:0], path


def splitroot(p: Any) -> tuple[Any, Any, Any]:
    """POSIX lets exactly two leading slashes mean something of their own."""
    path = fspath(p)
    slashes = len(path) - len(path.lstrip(like(path, "/")))
    cut = slashes if slashes <= 2 else 1
    return path[:0], path[:cut], path[cut:]


def _components(text: str) -> list[str]:
    return [part for part in text.split("/") if part and part != "."]


def normpath(path: Any) -> Any:
    path = fspath(path)
    return _normal_path(path) if isinstance(path, str) else like(path, _normal_path(fsdecode(path)))


def abspath(path: Any) -> Any:
    path = fspath(path)
    return normpath(path if isabs(path) else join(like(path, getcwd()), path))


def _resolve(folder: str, rest: str, strict: bool, links: dict[str, str | None]) -> str:
    """Follows `rest` from a folder free of links. `links` holds where each leads, or None while it is followed."""
    path = "/" if rest.startswith("/") else folder
    for part in _components(rest):
        parent, path = path, dirname(path) if part == ".." else join(path, part)
        try:
            if part != ".." and S_ISLNK(lstat(path).st_mode):
                if path not in links:
                    links[path] = None
                    links[path] = _resolve(parent, readlink(path), strict, links)
                if (target := links[path]) is None:
                    raise OSError(ELOOP, strerror(ELOOP), path)
                path = target
        except OSError:
            if strict:
                raise
    return path


def realpath(filename: Any, *, strict: bool = False) -> Any:
    path = fspath(filename)
    return like(path, _resolve("/" if isabs(path) else getcwd(), fsdecode(path), strict, {}))


def commonprefix(m: Any) -> Any:
    if not m:
        return ""
    items = m if isinstance(m[0], (list, tuple)) else [fspath(item) for item in m]
    first, last = min(items), max(items)
    length = 0
    while length < len(first) and first[length] == last[length]:
        length += 1
    return first[:length]


def commonpath(paths: Iterable[Any]) -> Any:
    names = [fspath(path) for path in paths]
    if not names:
        raise ValueError("commonpath() arg is an empty sequence")
    _check_alike("commonpath", names)
    if len({isabs(name) for name in names}) > 1:
        raise ValueError("Can't mix absolute and relative paths")
    common = commonprefix([_components(fsdecode(name)) for name in names])
    return like(names[0], "/" * isabs(names[0]) + "/".join(common))


def _absolute_components(path: Any) -> list[str]:
    text = abspath(fsdecode(path)).lstrip("/")
    return text.split("/") if text else []


def relpath(path: Any, start: Any = None) -> Any:
    path = fspath(path)
    if not path:
        raise ValueError("no path specified")
    start = like(path, ".") if start is None else fspath(start)
    if type(start) is not type(path):
        _check_alike("relpath", (path, start))
    origin, target = _absolute_components(start), _absolute_components(path)
    shared = 0
    for mine, theirs in zip(origin, target):
        if mine != theirs:
            break
        shared += 1
    return like(path, "/".join([".."] * (len(origin) - shared) + target[shared:]) or ".")


def expanduser(path: Any) -> Any:
    path = fspath(path)
    first, slash, rest = fsdecode(path).partition("/")
    if not first.startswith("~"):
        return path
    if first == "~" and "HOME" in environ:
        home = environ["HOME"]
    elif account := find_account("/etc/passwd", *((2, getuid()) if first == "~" else (0, first[1:]))):
        home = account[5]
    else:
        return path
    return like(path, home.rstrip("/") + slash + rest or "/")


def expandvars(path: Any) -> Any:
    path = fspath(path)
    result, dollar, rest = fsdecode(path).partition("$")
    while dollar:
        if rest.startswith("{") and "}" in rest:
            end = rest.index("}") + 1
            name = rest[1 : end - 1]
        else:
            end = 0
            while end < len(rest) and rest[end].isascii() and (rest[end].isalnum() or rest[end] == "_"):
                end += 1
            name = rest[:end]
        literal, dollar, after = rest[end:].partition("$")
        result += environ.get(name, "$" + rest[:end]) + literal
        rest = after
    return like(path, result)


def exists(path: Any) -> bool:
    return file_type(path) != 0


def lexists(path: Any) -> bool:
    return file_type(path, follow_symlinks=False) != 0


def isfile(path: Any) -> bool:
    return file_type(path) == S_IFREG


def isdir(s: Any) -> bool:
    return file_type(s) == S_IFDIR


def islink(path: Any) -> bool:
    return file_type(path, follow_symlinks=False) == S_IFLNK


def isjunction(path: Any) -> bool:
    """Junctions and development drives are things of Windows."""
    fspath(path)
    return False


isdevdrive = isjunction


def ismount(path: Any) -> bool:
    if file_type(path, follow_symlinks=False) in (0, S_IFLNK):
        return False
    own, parent = lstat(path), lstat(dirname(realpath(path)))
    return bool(own.st_dev != parent.st_dev or own.st_ino == parent.st_ino)


def getsize(filename: Any) -> Any:
    return stat(filename).st_size


def getatime(filename: Any) -> Any:
    return stat(filename).st_atime


def getmtime(filename: Any) -> Any:
    return stat(filename).st_mtime


def getctime(filename: Any) -> Any:
    return stat(filename).st_ctime


def samestat(s1: Any, s2: Any) -> bool:
    return (s1.st_ino, s1.st_dev) == (s2.st_ino, s2.st_dev)


def samefile(f1: Any, f2: Any) -> bool:
    return samestat(stat(f1), stat(f2))


sameopenfile = samefile
