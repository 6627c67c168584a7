"""Saving objects as bytes, in CPython's format."""

from __future__ import annotations

import io

from ._opcodes import DEFAULT_PROTOCOL, HIGHEST_PROTOCOL, PickleError, PicklingError, UnpicklingError
from ._reader import Unpickler
from ._writer import Pickler

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = [
    "PickleError", "PicklingError", "UnpicklingError", "Pickler", "Unpickler", "dump", "dumps", "load", "loads",
    "DEFAULT_PROTOCOL", "HIGHEST_PROTOCOL",
]  # fmt: skip


def dump(obj: Any, file: Any, protocol: int | None = None, **options: Any) -> None:
    Pickler(file, protocol, **options).dump(obj)


def dumps(obj: Any, protocol: int | None = None, **options: Any) -> bytes:
    file = io.BytesIO()
    dump(obj, file, protocol, **options)
    return file.getvalue()


def load(file: Any, **options: Any) -> Any:
    return Unpickler(file, **options).load()


def loads(data: Any, /, **options: Any) -> Any:
    return load(io.BytesIO(data), **options)
