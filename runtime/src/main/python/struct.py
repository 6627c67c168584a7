"""Conversion between values and packed bytes."""

from _native_struct import Struct, _clearcache, calcsize, error, iter_unpack, pack, pack_into, unpack, unpack_from  # noqa: F401

__all__ = ["calcsize", "pack", "pack_into", "unpack", "unpack_from", "iter_unpack", "Struct", "error"]
