"""Topological sorting."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

__all__ = ["TopologicalSorter", "CycleError"]


class CycleError(ValueError):
    """Its second argument is the cycle: a list that ends with the node that it starts with."""


class TopologicalSorter:
    __class_getitem__: Any = classmethod(type(list[str]))

    def __init__(self, graph: Any = None) -> None:
        self._dependents: dict[Any, list[Any]] = {}
        self._waits: dict[Any, int] = {}  # for how many unfinished nodes
        self._ready: list[Any] | None = None
        self._handed_out: dict[Any, bool] = {}  # and whether each is done
        self._in_progress = 0
        for node, predecessors in graph.items() if graph is not None else ():
            self.add(node, *predecessors)

    def add(self, node: Any, *predecessors: Any) -> None:
        if self._ready is not None:
            raise ValueError("Nodes cannot be added after a call to prepare()")
        for mentioned in (node, *predecessors):
            self._dependents.setdefault(mentioned, [])
            self._waits.setdefault(mentioned, 0)
        self._waits[node] += len(predecessors)
        for predecessor in predecessors:
            self._dependents[predecessor].append(node)

    def _check_acyclic(self) -> None:
        visited = set()
        path: dict[Any, Iterator[Any]] = {}  # each node with its dependents that are still to be tried
        roots = iter(self._dependents)
        while True:
            for node in path[next(reversed(path))] if path else roots:
                if node in path:
                    nodes = list(path)
                    raise CycleError("nodes are in a cycle", [*nodes[nodes.index(node) :], node])
                if node not in visited:
                    visited.add(node)
                    path[node] = iter(self._dependents[node])
                    break
            else:
                if not path:
                    return
                path.popitem()

    def prepare(self) -> None:
        if self._ready is not None:
            raise ValueError("cannot prepare() more than once")
        self._ready = [node for node, waits in self._waits.items() if not waits]
        self._check_acyclic()

    def _prepared(self) -> list[Any]:
        if self._ready is None:
            raise ValueError("prepare() must be called first")
        return self._ready

    def get_ready(self) -> tuple[Any, ...]:
        nodes, self._ready = tuple(self._prepared()), []
        self._handed_out.update(dict.fromkeys(nodes, False))
        self._in_progress += len(nodes)
        return nodes

    def is_active(self) -> bool:
        return bool(self._prepared() or self._in_progress)

    __bool__ = is_active

    def done(self, *nodes: Any) -> None:
        ready = self._prepared()
        for node in nodes:
            if node not in self._waits:
                raise ValueError(f"node {node!r} was not added using add()")
            if node not in self._handed_out:
                raise ValueError(f"node {node!r} was not passed out (still not ready)")
            if self._handed_out[node]:
                raise ValueError(f"node {node!r} was already marked done")
            self._handed_out[node] = True
            self._in_progress -= 1
            for dependent in self._dependents[node]:
                self._waits[dependent] -= 1
                if not self._waits[dependent]:
                    ready.append(dependent)

    def static_order(self) -> Iterator[Any]:
        self.prepare()
        while nodes := self.get_ready():
            yield from nodes
            self.done(*nodes)
