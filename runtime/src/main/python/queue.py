"""Queues. A program has one thread, so a call that has to wait does so until its timeout, or a signal, ends it."""

from __future__ import annotations

import time
from collections import deque
from heapq import heappop, heappush
from types import GenericAlias

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

__specialise__ = True
__all__ = ["Empty", "Full", "ShutDown", "Queue", "PriorityQueue", "LifoQueue", "SimpleQueue"]

_POLL_SECONDS = 0.05


class Empty(Exception):
    __module__ = "_queue"


class Full(Exception):
    pass


class ShutDown(Exception):
    pass


def _wait_while(is_blocked: Callable[[], Any], block: bool, timeout: float | None, error: type[Exception]) -> None:
    if block and timeout is not None and timeout < 0:
        raise ValueError("'timeout' must be a non-negative number")
    deadline = time.monotonic() + (0 if not block else float("inf") if timeout is None else timeout)
    while is_blocked():
        left = deadline - time.monotonic()
        if left <= 0:
            raise error
        time.sleep(min(left, _POLL_SECONDS))


class Queue:
    """First in, first out. A subclass can change that through _init, _qsize, _put and _get."""

    __class_getitem__: Any = classmethod(GenericAlias)

    def __init__(self, maxsize: int = 0) -> None:
        self.maxsize = maxsize
        self.unfinished_tasks = 0
        self.is_shutdown = False
        self._init(maxsize)

    def _init(self, maxsize: int) -> None:
        self.queue: Any = deque()

    def _qsize(self) -> int:
        return len(self.queue)

    def _put(self, item: Any) -> None:
        self.queue.append(item)

    def _get(self) -> Any:
        return self.queue.popleft()

    def qsize(self) -> int:
        return self._qsize()

    def empty(self) -> bool:
        return self._qsize() == 0

    def full(self) -> bool:
        return 0 < self.maxsize <= self._qsize()

    def put(self, item: Any, block: bool = True, timeout: float | None = None) -> None:
        if self.is_shutdown:
            raise ShutDown
        if self.maxsize > 0 and (timeout is not None or self.full()):
            _wait_while(self.full, block, timeout, Full)
        self._put(item)
        self.unfinished_tasks += 1

    def get(self, block: bool = True, timeout: float | None = None) -> Any:
        if timeout is not None or self._qsize() == 0:
            if self.is_shutdown and self.empty():
                raise ShutDown
            _wait_while(self.empty, block, timeout, Empty)
        return self._get()

    def put_nowait(self, item: Any) -> None:
        self.put(item, False)

    def get_nowait(self) -> Any:
        return self.get(False)

    def task_done(self) -> None:
        if self.unfinished_tasks == 0:
            raise ValueError("task_done() called too many times")
        self.unfinished_tasks -= 1

    def _has_tasks(self) -> bool:
        return self.unfinished_tasks > 0

    def join(self) -> None:
        _wait_while(self._has_tasks, True, None, Full)

    def shutdown(self, immediate: bool = False) -> None:
        self.is_shutdown = True
        while immediate and self._qsize():
            self._get()
            self.unfinished_tasks -= self.unfinished_tasks > 0


class LifoQueue(Queue):
    def _init(self, maxsize: int) -> None:
        self.queue = []

    def _get(self) -> Any:
        return self.queue.pop()


class PriorityQueue(Queue):
    def _init(self, maxsize: int) -> None:
        self.queue = []

    def _put(self, item: Any) -> None:
        heappush(self.queue, item)

    def _get(self) -> Any:
        return heappop(self.queue)


class SimpleQueue(Queue):
    def __init__(self) -> None:
        super().__init__()
