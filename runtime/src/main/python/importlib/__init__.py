"""Importing by name, among the modules that were compiled into the program."""

from __future__ import annotations

import _native_introspection
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["__import__", "import_module", "invalidate_caches", "reload"]

__import__ = sys.modules["builtins"].__import__


def import_module(name: str, package: str | None = None) -> Any:
    level = len(name) - len(name.lstrip("."))
    if level and not package:
        raise TypeError(f"the 'package' argument is required to perform a relative import for {name!r}")
    return __import__(name[level:], {"__package__": package}, None, ("__name__",), level)


def invalidate_caches() -> None:
    """Has no effect: nothing is searched for while the program runs."""


def reload(module: Any) -> Any:
    """Runs the module's code again, as it was when the program was compiled."""
    name = getattr(module, "__name__", None)
    if name is None:
        raise TypeError("reload() argument must be a module")
    if sys.modules.get(name) is not module:
        raise ImportError(f"module {name} not in sys.modules", name=name)
    return _native_introspection.reload(name)
