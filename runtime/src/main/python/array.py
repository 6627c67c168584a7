"""Compact sequences of numbers or characters of one machine type."""

from _collections_abc import MutableSequence

from _native_array import array

__all__ = ["ArrayType", "array", "typecodes"]

ArrayType = array
typecodes = "bBuwhHiIlLqQfd"

MutableSequence.register(array)
