"""The forms that the name of a file takes: str, bytes or a path-like object."""

from __future__ import annotations

from abc import ABC, abstractmethod

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__specialise__ = True


class PathLike(ABC):
    __module__ = "os"
    __slots__ = ()
    __class_getitem__: Any = classmethod(type(list[int]))

    @abstractmethod
    def __fspath__(self) -> Any:
        raise NotImplementedError

    @classmethod
    def __subclasshook__(cls, subclass: type) -> Any:
        return cls is PathLike and getattr(subclass, "__fspath__", None) is not None or NotImplemented


def fspath(path: Any) -> Any:
    if isinstance(path, (str, bytes)):
        return path
    if getattr(type(path), "__fspath__", None) is None:
        raise TypeError(f"expected str, bytes or os.PathLike object, not {type(path).__name__}")
    name = path.__fspath__()
    if not isinstance(name, (str, bytes)):
        raise TypeError(
            f"expected {type(path).__name__}.__fspath__() to return str or bytes, not {type(name).__name__}"
        )
    return name


def fsencode(filename: Any) -> bytes:
    name = fspath(filename)
    return name if isinstance(name, bytes) else name.encode("utf-8", "surrogateescape")


def fsdecode(filename: Any) -> str:
    name = fspath(filename)
    return name if isinstance(name, str) else name.decode("utf-8", "surrogateescape")


def like(model: Any, text: str) -> Any:
    """The text as bytes if the model is."""
    return fsencode(text) if isinstance(model, bytes) else text
