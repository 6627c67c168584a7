"""Where a call that logs or warns comes from. The compiler notes that for the calls that are spelled like one."""

from __future__ import annotations

import builtins
import sys


def file_of(module: str) -> str:
    return getattr(sys.modules.get(module), "__file__", "<sys>")


def noted_caller() -> tuple[str, int, str] | None:
    """The module, line and function."""
    return getattr(builtins, "_caller", None)
