"""The library's own deprecation warnings."""

from __future__ import annotations

import sys


def warn_deprecated(message: str) -> None:
    """Does nothing in a program that does not import `warnings`, and so spares it that module and `re`."""
    warnings = sys.modules.get("warnings")
    if warnings is not None:
        warnings.warn(message, DeprecationWarning, 2)
