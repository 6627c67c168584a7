"""Reads and writes gzip files (RFC 1952)."""

from __future__ import annotations

import builtins
import io
import os
import zlib
from _native_time import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

__all__ = ["BadGzipFile", "GzipFile", "compress", "decompress", "open"]

READ, WRITE = "rb", "wb"
FTEXT, FHCRC, FEXTRA, FNAME, FCOMMENT = 1, 2, 4, 8, 16

_MAGIC = b"\x1f\x8b"
_UNKNOWN_SYSTEM = 255
_CHUNK = 1 << 17


class BadGzipFile(OSError):
    pass


def _word(number: int) -> bytes:
    return (number & 0xFFFFFFFF).to_bytes(4, "little")


def _header(level: int, mtime: float | None, name: bytes) -> bytes:
    effort = {zlib.Z_BEST_COMPRESSION: 2, zlib.Z_BEST_SPEED: 4}.get(level, 0)
    stamp = _word(int(time() if mtime is None else mtime))
    return (
        _MAGIC
        + bytes([zlib.DEFLATED, FNAME if name else 0])
        + stamp
        + bytes([effort, _UNKNOWN_SYSTEM])
        + (name and name + b"\0")
    )


class _Members:
    """Decompresses the members of a file, one after another."""

    def __init__(self, file: Any) -> None:
        self.file = file
        self.ahead = b""
        self.mtime: int | None = None

    def fill(self) -> None:
        if not (more := self.file.read(_CHUNK)):
            raise EOFError("Compressed file ended before the end-of-stream marker was reached")
        self.ahead += more

    def take(self, count: int) -> bytes:
        while len(self.ahead) < count:
            self.fill()
        taken, self.ahead = self.ahead[:count], self.ahead[count:]
        return taken

    def number(self, size: int) -> int:
        return int.from_bytes(self.take(size), "little")

    def has_member(self) -> bool:
        """Zeros may pad the end of a member."""
        while True:
            if self.mtime is not None:
                self.ahead = self.ahead.lstrip(b"\0")
            if len(self.ahead) >= len(_MAGIC) or not (more := self.file.read(_CHUNK)):
                return bool(self.ahead)
            self.ahead += more

    def read_header(self) -> None:
        if not self.ahead.startswith(_MAGIC):
            raise BadGzipFile(f"Not a gzipped file ({self.ahead[:2]!r})")
        fixed = self.take(10)
        if fixed[2] != zlib.DEFLATED:
            raise BadGzipFile("Unknown compression method")
        flags, self.mtime = fixed[3], int.from_bytes(fixed[4:8], "little")
        if flags & FEXTRA:
            self.take(self.number(2))
        for text_flag in (FNAME, FCOMMENT):
            while flags & text_flag and self.number(1):
                pass
        if flags & FHCRC:
            self.take(2)

    def pieces(self) -> Iterator[bytes]:
        while self.has_member():
            self.read_header()
            inflater = zlib.decompressobj(-zlib.MAX_WBITS)
            checksum = size = 0
            while not inflater.eof:
                piece = inflater.decompress(self.ahead, _CHUNK)
                self.ahead = inflater.unconsumed_tail + inflater.unused_data
                checksum, size = zlib.crc32(piece, checksum), size + len(piece)
                if piece:
                    yield piece
                elif not inflater.eof:
                    self.fill()
            if (stored := self.number(4)) != checksum:
                raise BadGzipFile(f"CRC check failed {stored:#x} != {checksum:#x}")
            if self.take(4) != _word(size):
                raise BadGzipFile("Incorrect length of data produced")


class GzipFile(io.BufferedIOBase):
    fileobj: Any = None

    def __init__(
        self,
        filename: Any = None,
        mode: str | None = None,
        compresslevel: int = 9,
        fileobj: Any = None,
        mtime: float | None = None,
    ) -> None:
        mode = str(mode or getattr(fileobj, "mode", "rb"))
        if "t" in mode or "U" in mode or not mode.startswith(("r", "w", "a", "x")):
            raise ValueError(f"Invalid mode: {mode!r}")
        self._owns_file = fileobj is None
        self.fileobj = builtins.open(filename, mode.replace("b", "") + "b") if fileobj is None else fileobj
        name = getattr(self.fileobj, "name", "") if filename is None else os.fspath(filename)
        self.name = name if isinstance(name, (str, bytes)) else ""
        self.mode = READ if mode.startswith("r") else WRITE
        self._position = self._checksum = 0
        if self.mode == READ:
            self._start_reading()
        else:
            self._deflater = zlib.compressobj(compresslevel, wbits=-zlib.MAX_WBITS)
            self.fileobj.write(_header(compresslevel, mtime, self._stored_name()))

    def _stored_name(self) -> bytes:
        name = os.path.basename(self.name)
        try:
            return bytes(name if isinstance(name, bytes) else name.encode("latin-1")).removesuffix(b".gz")
        except UnicodeEncodeError:
            return b""

    def _start_reading(self) -> None:
        self._members = _Members(self.fileobj)
        self._pieces = self._members.pieces()
        self._piece = b""
        self._position = self._offset = 0

    def _require(self, mode: str, operation: str) -> None:
        if self.closed:
            raise ValueError("I/O operation on closed file")
        if self.mode != mode:
            raise OSError(9, f"{operation}() on {'read' if mode == WRITE else 'write'}-only GzipFile object")

    def _available(self, operation: str) -> int:
        self._require(READ, operation)
        if self._offset == len(self._piece):
            self._piece, self._offset = next(self._pieces, b""), 0
        return len(self._piece) - self._offset

    def __repr__(self) -> str:
        return f"<gzip {repr(self.fileobj)[1:-1]} {id(self):#x}>"

    @property
    def mtime(self) -> int | None:
        return self._members.mtime

    @property
    def closed(self) -> bool:
        return self.fileobj is None

    def readable(self) -> bool:
        return self.mode == READ

    def writable(self) -> bool:
        return self.mode == WRITE

    def seekable(self) -> bool:
        return True

    def fileno(self) -> Any:
        return self.fileobj.fileno()

    def peek(self, n: int) -> bytes:
        self._available("peek")
        return self._piece[self._offset :]

    def read1(self, size: int = -1) -> bytes:
        available = self._available("read1")
        count = available if size < 0 else min(size, available)
        self._offset += count
        self._position += count
        return self._piece[self._offset - count : self._offset]

    def _gather(self, size: int | None, stops_at_newline: bool) -> bytes:
        left = -1 if size is None else size
        pieces = []
        while left and (count := self._available("read")):
            newline = self._piece.find(b"\n", self._offset) if stops_at_newline else -1
            count = count if newline < 0 else newline + 1 - self._offset
            pieces.append(self.read1(count if left < 0 else min(count, left)))
            left -= len(pieces[-1])
            if newline >= 0:
                break
        return b"".join(pieces)

    def read(self, size: int | None = -1) -> bytes:
        return self._gather(size, stops_at_newline=False)

    def readline(self, size: int | None = -1) -> bytes:
        return self._gather(size, stops_at_newline=True)

    def write(self, data: Any) -> int:
        self._require(WRITE, "write")
        size = memoryview(data).nbytes
        self.fileobj.write(self._deflater.compress(data))
        self._checksum = zlib.crc32(data, self._checksum)
        self._position += size
        return size

    def flush(self, zlib_mode: int = zlib.Z_SYNC_FLUSH) -> None:
        self._require(self.mode, "flush")
        if self.mode == WRITE:
            self.fileobj.write(self._deflater.flush(zlib_mode))
            self.fileobj.flush()

    def tell(self) -> int:
        self._require(self.mode, "tell")
        return self._position

    def rewind(self) -> None:
        if self.mode != READ:
            raise OSError("Can't rewind in write mode")
        self.fileobj.seek(0)
        self._start_reading()

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        if whence == os.SEEK_END and self.mode == WRITE:
            raise ValueError("Seek from end not supported")
        while whence == os.SEEK_END and self.read1():
            pass
        target = offset if whence == os.SEEK_SET else self.tell() + offset
        if target < self.tell():
            if self.mode == WRITE:
                raise OSError("Negative seek in write mode")
            self.rewind()
        while (gap := min(target - self._position, _CHUNK)) > 0:
            if not (self.write(bytes(gap)) if self.mode == WRITE else self.read1(gap)):
                break
        return self._position

    def close(self) -> None:
        file, self.fileobj = self.fileobj, None
        if file is None:
            return
        try:
            if self.mode == WRITE:
                file.write(self._deflater.flush() + _word(self._checksum) + _word(self._position))
        finally:
            if self._owns_file:
                file.close()


def open(
    filename: Any,
    mode: str = "rb",
    compresslevel: int = 9,
    encoding: str | None = None,
    errors: str | None = None,
    newline: str | None = None,
) -> Any:
    if "t" in mode and "b" in mode:
        raise ValueError(f"Invalid mode: {mode!r}")
    for name, option in (("encoding", encoding), ("errors", errors), ("newline", newline)):
        if option is not None and "t" not in mode:
            raise ValueError(f"Argument '{name}' not supported in binary mode")
    is_path = isinstance(filename, (str, bytes, os.PathLike))
    if not (is_path or hasattr(filename, "read") or hasattr(filename, "write")):
        raise TypeError("filename must be a str or bytes object, or a file")
    file = GzipFile(filename if is_path else None, mode.replace("t", ""), compresslevel, None if is_path else filename)
    return io.TextIOWrapper(file, encoding, errors, newline) if "t" in mode else file


def compress(data: Any, compresslevel: int = 9, *, mtime: float | None = None) -> bytes:
    body = zlib.compress(data, compresslevel, -zlib.MAX_WBITS)
    return _header(compresslevel, mtime, b"") + body + _word(zlib.crc32(data)) + _word(memoryview(data).nbytes)


def decompress(data: Any) -> bytes:
    return b"".join(_Members(io.BytesIO(data)).pieces())
