"""The abstract file classes IO, TextIO and BinaryIO."""

from __future__ import annotations

import types
from abc import abstractmethod

from ._generics import Generic

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _interface(name: str, base: Any, properties: str, methods: str) -> Any:
    def unimplemented() -> Any:
        return abstractmethod(lambda self, *args, **kwargs: None)

    members: dict[str, Any] = {"__module__": "typing", "__slots__": ()}
    members |= {member: property(unimplemented()) for member in properties.split()}
    members |= {member: unimplemented() for member in methods.split()}
    return types.new_class(name, (base,), None, lambda namespace: namespace.update(members))


def stream_classes(any_str: Any) -> dict[str, Any]:
    io = _interface(
        "IO",
        Generic.__class_getitem__(any_str),
        "mode name closed",
        "close fileno flush isatty read readable readline readlines seek seekable tell truncate writable write "
        "writelines __enter__ __exit__",
    )
    return {
        "IO": io,
        "BinaryIO": _interface("BinaryIO", io[bytes], "", "write __enter__"),
        "TextIO": _interface("TextIO", io[str], "buffer encoding errors line_buffering newlines", "__enter__"),
    }
