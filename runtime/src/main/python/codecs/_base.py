"""The classes from which codecs are made."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class CodecInfo(tuple):
    """What lookup() gives: (encode, decode, streamreader, streamwriter), and more as attributes."""

    __module__ = "codecs"
    _is_text_encoding = True

    def __new__(
        cls,
        encode: Any,
        decode: Any,
        streamreader: Any = None,
        streamwriter: Any = None,
        incrementalencoder: Any = None,
        incrementaldecoder: Any = None,
        name: str | None = None,
        *,
        _is_text_encoding: bool | None = None,
    ) -> Any:
        info: Any = super().__new__(cls, (encode, decode, streamreader, streamwriter))
        info.encode, info.decode, info.streamreader, info.streamwriter = info
        info.incrementalencoder, info.incrementaldecoder = incrementalencoder, incrementaldecoder
        info.name = name
        info._is_text_encoding = _is_text_encoding is not False
        return info

    def __repr__(self: Any) -> str:
        return f"<{type(self).__module__}.{type(self).__qualname__} object for encoding {self.name} at {id(self):#x}>"


class Codec:
    """A pair of conversions with no state. Each gives its result and the length of the input that it used."""

    def encode(self, input: Any, errors: str = "strict") -> tuple[Any, int]:
        raise NotImplementedError

    def decode(self, input: Any, errors: str = "strict") -> tuple[Any, int]:
        raise NotImplementedError


class IncrementalEncoder:
    """Encodes input that comes in pieces."""

    def __init__(self, errors: str = "strict") -> None:
        self.errors = errors
        self.buffer = ""

    def encode(self, input: Any, final: bool = False) -> Any:
        raise NotImplementedError

    def reset(self) -> None:
        self.buffer = ""

    def getstate(self) -> Any:
        return 0

    def setstate(self, state: Any) -> None:
        """An encoder with no state has nothing to restore."""


class BufferedIncrementalEncoder(IncrementalEncoder):
    """Keeps what `_buffer_encode` leaves over for the next piece."""

    def _buffer_encode(self, input: Any, errors: str, final: bool) -> tuple[Any, int]:
        raise NotImplementedError

    def encode(self, input: Any, final: bool = False) -> Any:
        waiting = self.buffer + input
        output, used = self._buffer_encode(waiting, self.errors, final)
        self.buffer = waiting[used:]
        return output

    def getstate(self) -> Any:
        return self.buffer or 0

    def setstate(self, state: Any) -> None:
        self.buffer = state or ""


class IncrementalDecoder:
    """Decodes input that comes in pieces."""

    buffer = b""

    def __init__(self, errors: str = "strict") -> None:
        self.errors = errors

    def decode(self, input: Any, final: bool = False) -> Any:
        raise NotImplementedError

    def reset(self) -> None:
        self.buffer = b""

    def getstate(self) -> tuple[bytes, int]:
        return self.buffer, 0

    def setstate(self, state: tuple[bytes, int]) -> None:
        self.buffer = state[0]


class BufferedIncrementalDecoder(IncrementalDecoder):
    """Keeps what `_buffer_decode` leaves over for the next piece."""

    def _buffer_decode(self, input: bytes, errors: str, final: bool) -> tuple[Any, int]:
        raise NotImplementedError

    def decode(self, input: Any, final: bool = False) -> Any:
        waiting = self.buffer + input
        output, used = self._buffer_decode(waiting, self.errors, final)
        self.buffer = waiting[used:]
        return output


class _StreamWrapper:
    """Passes what it does not know on to its stream."""

    def __init__(self, stream: Any, errors: str = "strict") -> None:
        self.stream = stream
        self.errors = errors

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)

    def __enter__(self) -> Any:
        return self

    def __exit__(self, *exception: Any) -> None:
        self.stream.close()

    def __reduce_ex__(self, protocol: Any) -> Any:
        raise TypeError(f"can't serialize {type(self).__name__}")


class _Lines(_StreamWrapper):
    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        if line := self.readline():
            return line
        raise StopIteration


class StreamWriter(Codec, _StreamWrapper):
    """Encodes what is written to it."""

    def write(self, object: Any) -> None:
        self.stream.write(self.encode(object, self.errors)[0])

    def writelines(self, list: Any) -> None:
        self.write("".join(list))

    def reset(self) -> None:
        """A writer with no state has nothing to forget."""

    def seek(self, offset: int, whence: int = 0) -> None:
        self.stream.seek(offset, whence)
        if not (offset or whence):
            self.reset()


class StreamReader(Codec, _Lines):
    """Decodes what is read from it."""

    charbuffertype: Any = str

    def __init__(self, stream: Any, errors: str = "strict") -> None:
        super().__init__(stream, errors)
        StreamReader.reset(self)

    def reset(self) -> None:
        self.bytebuffer = b""
        self.charbuffer = self.charbuffertype()

    def seek(self, offset: int, whence: int = 0) -> None:
        self.stream.seek(offset, whence)
        self.reset()

    def _read_more(self, size: int) -> bool:
        fresh = self.stream.read() if size < 0 else self.stream.read(size)
        if waiting := self.bytebuffer + fresh:
            text, used = self.decode(waiting, self.errors)
            self.bytebuffer = waiting[used:]
            self.charbuffer += text
        return bool(fresh)

    def _take(self, count: int) -> Any:
        text, self.charbuffer = self.charbuffer[:count], self.charbuffer[count:]
        return text

    def read(self, size: int = -1, chars: int = -1, firstline: bool = False) -> Any:
        wanted = size if chars < 0 else chars
        while not 0 <= wanted <= len(self.charbuffer) and self._read_more(size):
            pass
        return self._take(len(self.charbuffer) if wanted < 0 else wanted)

    def readline(self, size: int | None = None, keepends: bool = True) -> Any:
        # Only the start of a second line shows that a line is whole, since "\r" may be half of its end.
        while len(lines := self.charbuffer.splitlines(True)) < 2 and self.charbuffer[-1:] not in ("\n", b"\n"):
            if (size and len(self.charbuffer) >= size) or not self._read_more(size or 72 + len(self.charbuffer)):
                break
        line = self._take(len(lines[0]) if lines else 0)
        return line if keepends or not line else line.splitlines()[0]

    def readlines(self, sizehint: Any = None, keepends: bool = True) -> list[Any]:
        return self.read().splitlines(keepends)


class StreamReaderWriter(_Lines):
    """A reader and a writer on one stream."""

    encoding = "unknown"

    def __init__(self, stream: Any, Reader: Any, Writer: Any, errors: str = "strict") -> None:
        super().__init__(stream, errors)
        self.reader = Reader(stream, errors)
        self.writer = Writer(stream, errors)

    def read(self, size: int = -1) -> Any:
        return self.reader.read(size)

    def readline(self, size: int | None = None, keepends: bool = True) -> Any:
        return self.reader.readline(size, keepends)

    def readlines(self, sizehint: Any = None, keepends: bool = True) -> list[Any]:
        return self.read().splitlines(keepends)

    def write(self, data: Any) -> None:
        self.writer.write(data)

    def writelines(self, list: Any) -> None:
        for data in list:
            self.write(data)

    def reset(self) -> None:
        self.reader.reset()
        self.writer.reset()

    def seek(self, offset: int, whence: int = 0) -> None:
        self.writer.seek(offset, whence)
        self.reader.reset()


class StreamRecoder(StreamReaderWriter):
    """Shows a stream that is in one encoding as bytes in another."""

    data_encoding = file_encoding = "unknown"

    def __init__(self, stream: Any, encode: Any, decode: Any, Reader: Any, Writer: Any, errors: str = "strict") -> None:
        super().__init__(stream, Reader, Writer, errors)
        self.encode = encode
        self.decode = decode

    def read(self, size: int = -1) -> Any:
        return self.encode(super().read(size), self.errors)[0]

    def readline(self, size: int | None = None, keepends: bool = True) -> Any:
        return self.encode(super().readline(size, keepends), self.errors)[0]

    def write(self, data: Any) -> None:
        super().write(self.decode(data, self.errors)[0])
