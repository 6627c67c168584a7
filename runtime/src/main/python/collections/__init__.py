"""Containers beyond the built-in ones."""

from __future__ import annotations

from _collections_abc import MutableSequence
from _native_classes import present_as_built_in
from _native_collections import defaultdict, deque

from . import abc as abc
from ._chain_map import ChainMap
from ._counter import Counter
from ._named_tuple import namedtuple
from ._ordered_dict import OrderedDict
from ._wrappers import UserDict, UserList, UserString

__all__ = [
    "ChainMap", "Counter", "OrderedDict", "UserDict", "UserList", "UserString", "defaultdict", "deque", "namedtuple",
]  # fmt: skip

present_as_built_in(__name__, ["OrderedDict"])
MutableSequence._abc_register(deque)  # type: ignore[attr-defined]
