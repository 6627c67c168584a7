"""The instructions of the pickle format, and its errors."""

from __future__ import annotations

__specialise__ = True

HIGHEST_PROTOCOL = 5
DEFAULT_PROTOCOL = 4
BATCH = 1000  # the most items that are added to a container at once

MARK, STOP, POP, POP_MARK, DUP, NONE, REDUCE, BUILD, GLOBAL, INST, OBJ = b"(.012NRbcio"
FLOAT, BINFLOAT, INT, BININT, BININT1, BININT2, LONG = b"FGIJKML"
STRING, BINSTRING, SHORT_BINSTRING, UNICODE, BINUNICODE, BINBYTES, SHORT_BINBYTES = b"STUVXBC"
LIST, EMPTY_LIST, APPEND, APPENDS, TUPLE, EMPTY_TUPLE, DICT, EMPTY_DICT, SETITEM, SETITEMS = b"l]aet)d}su"
GET, BINGET, LONG_BINGET, PUT, BINPUT, LONG_BINPUT, PERSID, BINPERSID = b"ghjpqrPQ"
PROTO, NEWOBJ, EXT1, EXT2, EXT4, TUPLE1, TUPLE2, TUPLE3, NEWTRUE, NEWFALSE, LONG1, LONG4 = range(0x80, 0x8C)
SHORT_BINUNICODE, BINUNICODE8, BINBYTES8, EMPTY_SET, ADDITEMS, FROZENSET = range(0x8C, 0x92)
NEWOBJ_EX, STACK_GLOBAL, MEMOIZE, FRAME, BYTEARRAY8 = range(0x92, 0x97)

# What protocols before 3 call things, so that Python 2 can read them.
OLD_MODULES = {"builtins": "__builtin__", "copyreg": "copy_reg"}
OLD_BUILTINS = {"range": "xrange", "int": "long", "str": "unicode"}


class PickleError(Exception):
    __module__ = "_pickle"


class PicklingError(PickleError):
    __module__ = "_pickle"


class UnpicklingError(PickleError):
    __module__ = "_pickle"
