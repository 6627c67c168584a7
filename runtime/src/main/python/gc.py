"""The garbage collector.

Switching it off changes only what isenabled() says: CPython would go on freeing objects by their reference counts.
"""

from __future__ import annotations

import _native_introspection

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DEBUG_STATS, DEBUG_COLLECTABLE, DEBUG_UNCOLLECTABLE, DEBUG_SAVEALL, DEBUG_LEAK = 1, 2, 4, 32, 38

garbage: list[Any] = []
callbacks: list[Any] = []
_is_enabled = True
_debug_flags = 0
_thresholds: tuple[int, ...] = (2000, 10, 10)


def collect(generation: int = 2) -> int:
    """Collects the whole heap and runs finalizers. The collector does not count what it frees, so this gives 0."""
    if not 0 <= generation <= 2:
        raise ValueError("invalid generation")
    _announce("start", generation)
    _native_introspection.collect()
    _announce("stop", generation)
    return 0


def _announce(phase: str, generation: int) -> None:
    for callback in callbacks:
        callback(phase, {"generation": generation, "collected": 0, "uncollectable": 0})


def enable() -> None:
    global _is_enabled
    _is_enabled = True


def disable() -> None:
    global _is_enabled
    _is_enabled = False


def isenabled() -> bool:
    return _is_enabled


def get_threshold() -> tuple[int, ...]:
    return _thresholds


def set_threshold(threshold0: int, /, *others: int) -> None:
    global _thresholds
    _thresholds = (threshold0, *others, *_thresholds[1 + len(others) :])


def get_debug() -> int:
    return _debug_flags


def set_debug(flags: int, /) -> None:
    global _debug_flags
    _debug_flags = flags


def freeze() -> None:
    """Has no effect: the collector has no generations to move objects between."""


unfreeze = freeze
