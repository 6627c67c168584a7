"""Streams. The concrete classes are in C, so that open() and print() need no module; the abstract ones are here."""

from __future__ import annotations

import abc
import sys

import _native_io
from _native_io import (
    DEFAULT_BUFFER_SIZE,
    BufferedRandom,
    BufferedReader,
    BufferedWriter,
    BytesIO,
    FileIO,
    StringIO,
    TextIOWrapper,
    UnsupportedOperation,
    _BufferedIOBase,
    _IOBase,
    _RawIOBase,
    _TextIOBase,
    open,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = [
    "BlockingIOError", "open", "open_code", "IOBase", "RawIOBase", "FileIO", "BytesIO", "StringIO", "BufferedIOBase",
    "BufferedReader", "BufferedWriter", "BufferedRWPair", "BufferedRandom", "TextIOBase", "TextIOWrapper",
    "UnsupportedOperation", "SEEK_SET", "SEEK_CUR", "SEEK_END", "DEFAULT_BUFFER_SIZE", "text_encoding",
    "IncrementalNewlineDecoder",
]  # fmt: skip

sys.modules["_io"] = _native_io  # where pickle looks for the concrete classes

SEEK_SET, SEEK_CUR, SEEK_END = 0, 1, 2
BlockingIOError = BlockingIOError


class IOBase(_IOBase, metaclass=abc.ABCMeta):
    """The base of all streams."""


class RawIOBase(_RawIOBase, IOBase):
    """A stream of bytes whose reads and writes may each do only part of the job."""


class BufferedIOBase(_BufferedIOBase, IOBase):
    """A stream of bytes that reads and writes all that it is asked to."""


class TextIOBase(_TextIOBase, IOBase):
    """A stream of text."""


class BufferedRWPair(_BufferedIOBase):
    """Reads from one raw stream and writes to another."""

    def __init__(self, reader: Any, writer: Any, buffer_size: int = DEFAULT_BUFFER_SIZE, /) -> None:
        self._reader = BufferedReader(reader, buffer_size)
        self._writer = BufferedWriter(writer, buffer_size)

    def read(self, size: int | None = -1, /) -> bytes:
        return self._reader.read(size)

    def read1(self, size: int = -1, /) -> bytes:
        return self._reader.read1(size)

    def peek(self, size: int = 0, /) -> bytes:
        return self._reader.peek(size)

    def write(self, data: Any, /) -> int:
        return self._writer.write(data)

    def flush(self) -> None:
        self._writer.flush()

    def readable(self) -> bool:
        return self._reader.readable()

    def writable(self) -> bool:
        return self._writer.writable()

    def isatty(self) -> bool:
        return self._writer.isatty() or self._reader.isatty()

    def close(self) -> None:
        try:
            self._writer.close()
        finally:
            self._reader.close()

    @property
    def closed(self) -> bool:
        return self._writer.closed


RawIOBase.register(FileIO)
for _class in (BytesIO, BufferedReader, BufferedWriter, BufferedRandom, BufferedRWPair):
    BufferedIOBase.register(_class)
for _class in (StringIO, TextIOWrapper):
    TextIOBase.register(_class)


class IncrementalNewlineDecoder:
    """Wraps a decoder, or None, so that "\\r\\n" is never split between two results."""

    def __init__(self, decoder: Any, translate: bool, errors: str = "strict") -> None:
        self._decoder = decoder
        self._newline = None if translate else ""
        self._holds_return = False
        self._lines = StringIO(newline=self._newline)

    def decode(self, input: Any, final: bool = False) -> str:
        text = "\r" * self._holds_return + (input if self._decoder is None else self._decoder.decode(input, final))
        self._holds_return = not final and text.endswith("\r")
        self._lines.truncate(self._lines.seek(0))
        self._lines.write(text[:-1] if self._holds_return else text)
        return self._lines.getvalue()

    def getstate(self) -> tuple[bytes, int]:
        held, flag = (b"", 0) if self._decoder is None else self._decoder.getstate()
        return held, flag * 2 + self._holds_return

    def setstate(self, state: tuple[bytes, int], /) -> None:
        held, flag = state
        self._holds_return = flag % 2 == 1
        if self._decoder is not None:
            self._decoder.setstate((held, flag // 2))

    def reset(self) -> None:
        self._holds_return = False
        self._lines = StringIO(newline=self._newline)
        if self._decoder is not None:
            self._decoder.reset()

    @property
    def newlines(self) -> Any:
        return self._lines.newlines


def open_code(path: str) -> Any:
    """Open a file of source code for reading bytes."""
    if not isinstance(path, str):
        raise TypeError(f"open_code() argument 'path' must be str, not {type(path).__name__}")
    return open(path, "rb")


def text_encoding(encoding: str | None, stacklevel: int = 2, /) -> str:
    """The encoding, or the name that stands for the default one."""
    return "locale" if encoding is None else encoding
