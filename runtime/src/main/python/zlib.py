"""Compression in the formats of the zlib library."""

from __future__ import annotations

import _native_zlib as _native
from _native_zlib import adler32, crc32  # noqa: F401

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self

DEFLATED, MAX_WBITS, DEF_MEM_LEVEL, DEF_BUF_SIZE = 8, 15, 8, 16384
Z_DEFAULT_COMPRESSION, Z_NO_COMPRESSION, Z_BEST_SPEED, Z_BEST_COMPRESSION = -1, 0, 1, 9
Z_DEFAULT_STRATEGY, Z_FILTERED, Z_HUFFMAN_ONLY, Z_RLE, Z_FIXED = range(5)
Z_NO_FLUSH, Z_PARTIAL_FLUSH, Z_SYNC_FLUSH, Z_FULL_FLUSH, Z_FINISH, Z_BLOCK, Z_TREES = range(7)
ZLIB_VERSION = ZLIB_RUNTIME_VERSION = _native.VERSION

_OK, _STREAM_END, _NEED_DICTIONARY, _STREAM_ERROR, _DATA_ERROR, _BUFFER_ERROR = 0, 1, 2, -2, -3, -5
_REASONS = {
    _STREAM_ERROR: "inconsistent stream state",
    _DATA_ERROR: "invalid input data",
    _BUFFER_ERROR: "incomplete or truncated stream",
}
_SMALLEST_STEP = 256
_LARGEST_STEP = 1 << 24


class error(Exception):
    pass


def _failure(status: int, doing: str, message: str | None = None) -> error:
    reason = message or _REASONS.get(status)
    return error(f"Error {status} while {doing}" + (f": {reason}" if reason else ""))


class _Coder:
    _dictionary: Any = b""
    _doing: str

    def __init__(self, stream: Any) -> None:
        if isinstance(stream, int):
            raise ValueError("Invalid initialization option")
        self._stream = stream

    def _run(self, data: Any, mode: int, limit: int = 0) -> tuple[int, int, bytes]:
        """Steps until zlib has no more to give, or `limit` bytes are out. Gives (status, bytes read, output)."""
        pieces = []
        start = produced = 0
        size = memoryview(data).nbytes if hasattr(data, "__buffer__") else 0
        first_room = min(4 * size + _SMALLEST_STEP, DEF_BUF_SIZE)
        while True:
            room = min(max(produced, first_room), _LARGEST_STEP, limit - produced if limit else _LARGEST_STEP)
            status, start, piece = self._stream.step(data, start, room, mode)
            pieces.append(piece)
            produced += len(piece)
            if status == _NEED_DICTIONARY and self._dictionary:
                self._set_dictionary()
            elif status not in (_OK, _STREAM_END, _BUFFER_ERROR):
                raise _failure(status, "flushing" if mode == Z_FINISH else self._doing, self._stream.message())
            elif status == _STREAM_END or produced == limit > 0 or (len(piece) < room and start >= size):
                return status, start, b"".join(pieces)

    def _set_dictionary(self) -> None:
        status = self._stream.set_dictionary(self._dictionary)
        if status != _OK:
            raise _failure(status, "setting zdict")

    def copy(self) -> Self:
        stream = self._stream.copy()
        if isinstance(stream, int):
            raise ValueError("Inconsistent stream state")
        stream.close_when_dropped()
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, _stream=stream)
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()


class Compress(_Coder):
    _doing = "compressing data"

    def compress(self, data: Any, /) -> bytes:
        return self._run(data, Z_NO_FLUSH)[2]

    def flush(self, mode: int = Z_FINISH, /) -> bytes:
        if mode == Z_NO_FLUSH:
            return b""
        status, _, output = self._run(b"", mode)
        if status == _STREAM_END:
            self._stream.close()
        return output


class Decompress(_Coder):
    _doing = "decompressing data"
    unused_data = unconsumed_tail = b""
    eof = False

    def decompress(self, data: Any, /, max_length: int = 0) -> bytes:
        if max_length < 0:
            raise ValueError("max_length must be non-negative")
        status, read, output = self._run(data, Z_SYNC_FLUSH, max_length)
        rest = bytes(data)[read:]
        self.eof = status == _STREAM_END
        self.unconsumed_tail = b"" if self.eof else rest
        self.unused_data += rest if self.eof else b""
        return output

    def flush(self, length: int = DEF_BUF_SIZE, /) -> bytes:
        if length <= 0:
            raise ValueError("length must be greater than zero")
        return self.decompress(self.unconsumed_tail)


def compressobj(
    level: int = Z_DEFAULT_COMPRESSION,
    method: int = DEFLATED,
    wbits: int = MAX_WBITS,
    memLevel: int = DEF_MEM_LEVEL,
    strategy: int = Z_DEFAULT_STRATEGY,
    zdict: Any = None,
) -> Compress:
    coder = Compress(_native.deflater((level, method, wbits, memLevel, strategy)))
    coder._stream.close_when_dropped()
    if zdict is not None and coder._stream.set_dictionary(zdict) != _OK:
        raise ValueError("Invalid dictionary")
    return coder


def decompressobj(wbits: int = MAX_WBITS, zdict: Any = b"") -> Decompress:
    coder = Decompress(_native.inflater(wbits))
    coder._stream.close_when_dropped()
    coder._dictionary = zdict
    if zdict and wbits < 0:  # a raw stream never asks for it
        coder._set_dictionary()
    return coder


def compress(data: Any, /, level: int = Z_DEFAULT_COMPRESSION, wbits: int = MAX_WBITS) -> bytes:
    try:
        coder = Compress(_native.deflater((level, DEFLATED, wbits, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY)))
    except ValueError:
        raise error("Bad compression level") from None
    try:
        return coder._run(data, Z_FINISH)[2]
    finally:
        coder._stream.close()


def decompress(data: Any, /, wbits: int = MAX_WBITS, bufsize: int = DEF_BUF_SIZE) -> bytes:
    if bufsize < 0:
        raise ValueError("bufsize must be non-negative")
    try:
        coder = Decompress(_native.inflater(wbits))
    except ValueError:
        raise _failure(_STREAM_ERROR, "preparing to decompress data") from None
    try:
        output = coder.decompress(data)
    finally:
        coder._stream.close()
    if not coder.eof:
        raise _failure(_BUFFER_ERROR, coder._doing)
    return output
