"""Timing small pieces of code. They must be given as callables: text would need exec."""

from __future__ import annotations

import gc
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

__all__ = ["Timer", "timeit", "repeat", "default_timer"]

default_number = 1000000
default_repeat = 5
default_timer = time.perf_counter

_LONG_ENOUGH = 0.2


def _as_function(code: Any, name: str) -> Callable[[], Any]:
    if callable(code):
        return code  # type: ignore[no-any-return]
    if not isinstance(code, str):
        raise ValueError(f"{name} is neither a string nor callable")
    if code.strip() not in ("", "pass"):
        raise NotImplementedError(f"a compiled program cannot run source text: pass a function as {name}")
    return lambda: None


class Timer:
    def __init__(
        self, stmt: Any = "pass", setup: Any = "pass", timer: Any = default_timer, globals: Any = None
    ) -> None:
        self.timer = timer
        self._setup = _as_function(setup, "setup")
        self._statement = _as_function(stmt, "stmt")

    def timeit(self, number: int = default_number) -> Any:
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            self._setup()
            statement, started = self._statement, self.timer()
            for _ in range(number):
                statement()
            return self.timer() - started
        finally:
            if was_collecting:
                gc.enable()

    def repeat(self, repeat: int = default_repeat, number: int = default_number) -> list[Any]:
        return [self.timeit(number) for _ in range(repeat)]

    def autorange(self, callback: Callable[[int, float], object] | None = None) -> tuple[int, float]:
        """Tries 1, 2, 5, 10, 20, ... runs until they take long enough to measure."""
        attempt = 0
        while True:
            number = (1, 2, 5)[attempt % 3] * 10 ** (attempt // 3)
            seconds = self.timeit(number)
            if callback is not None:
                callback(number, seconds)
            if seconds >= _LONG_ENOUGH:
                return number, seconds
            attempt += 1

    def print_exc(self, file: Any = None) -> None:
        import traceback

        traceback.print_exc(file=file)


def timeit(
    stmt: Any = "pass",
    setup: Any = "pass",
    timer: Any = default_timer,
    number: int = default_number,
    globals: Any = None,
) -> Any:
    return Timer(stmt, setup, timer).timeit(number)


def repeat(
    stmt: Any = "pass", setup: Any = "pass", timer: Any = default_timer, repeat: int = default_repeat,
    number: int = default_number, globals: Any = None,
) -> list[Any]:  # fmt: skip
    return Timer(stmt, setup, timer).repeat(repeat, number)
