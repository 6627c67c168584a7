"""The identity of a compiled program's one thread, which libraries use as a key."""

from os import getpid


def get_ident() -> int:
    return getpid()


get_native_id = get_ident
