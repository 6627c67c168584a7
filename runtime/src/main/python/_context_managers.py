"""The abstract context managers, which `contextlib` and `typing` share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from types import GenericAlias

from _abc_protocols import recognised_by

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class AbstractContextManager(ABC):
    __module__ = "contextlib"
    __slots__ = ()
    __subclasshook__ = recognised_by("__enter__", "__exit__")
    __class_getitem__ = classmethod(GenericAlias)  # type: ignore[var-annotated]

    def __enter__(self) -> Any:
        return self

    @abstractmethod
    def __exit__(self, exc_type: Any, exc_value: Any, traceback: Any) -> Any:
        return None


class AbstractAsyncContextManager(ABC):
    __module__ = "contextlib"
    __slots__ = ()
    __subclasshook__ = recognised_by("__aenter__", "__aexit__")
    __class_getitem__ = classmethod(GenericAlias)  # type: ignore[var-annotated]

    async def __aenter__(self) -> Any:
        return self

    @abstractmethod
    async def __aexit__(self, exc_type: Any, exc_value: Any, traceback: Any) -> Any:
        return None
