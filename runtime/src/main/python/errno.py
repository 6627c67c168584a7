"""The system's error numbers, and `errorcode`, which maps each to its name."""

from _native_errno import *  # noqa: F403
