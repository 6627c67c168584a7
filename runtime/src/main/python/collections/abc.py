"""Abstract base classes for containers."""

from _collections_abc import *  # noqa: F403
from _collections_abc import __all__  # noqa: F401
