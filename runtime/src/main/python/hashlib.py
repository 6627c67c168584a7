"""Secure hash functions."""

from __future__ import annotations

from _native_classes import present_as_built_in
from _native_hashes import derive_key, start_blake2, start_named, start_shake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Self

__all__ = [
    "algorithms_available", "algorithms_guaranteed", "blake2b", "blake2s", "file_digest", "md5", "new", "pbkdf2_hmac",
    "sha1", "sha3_224", "sha3_256", "sha3_384", "sha3_512", "sha224", "sha256", "sha384", "sha512", "shake_128",
    "shake_256",
]  # fmt: skip

_SHAKE_RATES = {"shake_128": 168, "shake_256": 136}
_CHUNK = 1 << 18

algorithms_guaranteed = {
    "blake2b", "blake2s", "md5", "sha1", "sha224", "sha256", "sha384", "sha512", "sha3_224", "sha3_256", "sha3_384",
    "sha3_512", *_SHAKE_RATES,
}  # fmt: skip
algorithms_available = algorithms_guaranteed | {"ripemd160", "sha512_224", "sha512_256"}


class _Algorithm:
    """A hash function with its parameters, and its state before any data."""

    def __init__(self, name: str, blank: Any, digest_size: int, block_size: int) -> None:
        self.name, self.blank, self.digest_size, self.block_size = name, blank, digest_size, block_size


class _Hash:
    __slots__ = ("_algorithm", "_state")
    _algorithm: _Algorithm
    _state: Any

    @property
    def name(self) -> str:
        return self._algorithm.name

    @property
    def digest_size(self) -> int:
        return self._algorithm.digest_size

    @property
    def block_size(self) -> int:
        return self._algorithm.block_size

    def update(self, obj: Any, /) -> None:
        self._state.update(obj)

    def digest(self) -> Any:
        return self._state.digest(self._algorithm.digest_size)

    def hexdigest(self) -> Any:
        return self._state.digest(self._algorithm.digest_size).hex()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin._algorithm = self._algorithm
        twin._state = self._state.copy()
        return twin


class HASH(_Hash):
    __module__ = "_hashlib"
    __slots__ = ()

    def __repr__(self) -> str:
        return f"<{self.name} _hashlib.{type(self).__name__} object @ {id(self):#x}>"


class HASHXOF(HASH):
    __module__ = "_hashlib"
    __slots__ = ()

    def digest(self, length: int) -> Any:  # type: ignore[override]
        return self._state.digest(length)

    def hexdigest(self, length: int) -> Any:  # type: ignore[override]
        return self._state.digest(length).hex()


class _Blake2(_Hash):
    """The two variants differ only in their sizes."""

    __slots__ = ()
    MAX_DIGEST_SIZE: int
    MAX_KEY_SIZE: int
    SALT_SIZE: int
    PERSON_SIZE: int
    _OFFSET_SIZE: int
    _NAME: str
    _sequential: dict[object, _Algorithm]  # those with no salt and no tree, by the sizes of the digest and any key

    def __init__(
        self,
        data: Any = b"",
        /,
        *,
        digest_size: int | None = None,
        key: Any = b"",
        salt: Any = b"",
        person: Any = b"",
        fanout: int = 1,
        depth: int = 1,
        leaf_size: int = 0,
        node_offset: int = 0,
        node_depth: int = 0,
        inner_size: int = 0,
        last_node: bool = False,
        usedforsecurity: bool = True,
    ) -> None:
        if type(key) is not bytes:
            key = bytes(memoryview(key))
        size = self.MAX_DIGEST_SIZE if digest_size is None else digest_size
        sizes = (size, len(key)) if key else size
        is_sequential = salt == person == b"" and fanout == depth == 1
        is_sequential = is_sequential and not (leaf_size or node_offset or node_depth or inner_size or last_node)
        algorithm = self._sequential.get(sizes) if is_sequential else None
        if algorithm is None:
            tree = fanout, depth, leaf_size, node_offset, node_depth, inner_size
            blank = start_blake2(self._parameter_block(size, len(key), salt, person, *tree), bool(last_node))
            algorithm = _Algorithm(self._NAME, blank, size, 2 * self.MAX_DIGEST_SIZE)
            if is_sequential:
                self._sequential[sizes] = algorithm
        self._algorithm = algorithm
        self._state = state = algorithm.blank.copy()
        if key:
            state.update(key.ljust(algorithm.block_size, b"\0"))
        state.update(data)

    def _parameter_block(
        self, digest_size: int, key_size: int, salt: Any, person: Any, fanout: int, depth: int, leaf_size: int,
        node_offset: int, node_depth: int, inner_size: int,
    ) -> bytes:  # fmt: skip
        most = self.MAX_DIGEST_SIZE
        salt, person = bytes(memoryview(salt)), bytes(memoryview(person))
        for name, size, room in (
            ("salt", len(salt), self.SALT_SIZE),
            ("person", len(person), self.PERSON_SIZE),
            ("key", key_size, most),
        ):
            if size > room:
                raise ValueError(f"maximum {name} length is {room} bytes")
        for name, number, least, greatest, limit in (
            ("digest_size", digest_size, 1, most, f"{most} bytes"),
            ("fanout", fanout, 0, 255, "255"),
            ("depth", depth, 1, 255, "255"),
            ("node_depth", node_depth, 0, 255, "255"),
            ("inner_size", inner_size, 0, most, f"is {most}"),
        ):
            if not least <= number <= greatest:
                raise ValueError(f"{name} must be between {least} and {limit}")
        block = bytes([digest_size, key_size, fanout, depth])
        for name, number, size in (("leaf_size", leaf_size, 4), ("node_offset", node_offset, self._OFFSET_SIZE)):
            if number < 0:
                raise ValueError("value must be positive")
            if number >> 8 * size:
                raise OverflowError(f"{name} is too large")
            block += number.to_bytes(size, "little")
        block = (block + bytes([node_depth, inner_size])).ljust(most // 2, b"\0")
        return block + salt.ljust(self.SALT_SIZE, b"\0") + person.ljust(self.PERSON_SIZE, b"\0")


class blake2b(_Blake2):
    __module__ = "_blake2"
    __slots__ = ()
    MAX_DIGEST_SIZE = MAX_KEY_SIZE = 64
    SALT_SIZE = PERSON_SIZE = 16
    _OFFSET_SIZE = 8
    _NAME = "blake2b"
    _sequential = {}


class blake2s(_Blake2):
    __module__ = "_blake2"
    __slots__ = ()
    MAX_DIGEST_SIZE = MAX_KEY_SIZE = 32
    SALT_SIZE = PERSON_SIZE = 8
    _OFFSET_SIZE = 6
    _NAME = "blake2s"
    _sequential = {}


def _constructor(name: str) -> Callable[..., Any]:
    if name in _SHAKE_RATES:
        kind: type[HASH] = HASHXOF
        algorithm = _Algorithm(name, start_shake(_SHAKE_RATES[name]), 0, _SHAKE_RATES[name])
    else:
        kind, algorithm = HASH, _Algorithm(name, *start_named(name))

    def construct(string: Any = b"", *, usedforsecurity: bool = True) -> Any:
        made = kind()
        made._algorithm = algorithm
        made._state = state = algorithm.blank.copy()
        state.update(string)
        return made

    construct.__name__ = construct.__qualname__ = f"openssl_{name}"
    return construct


_CONSTRUCTORS: dict[str, Any] = {"blake2b": blake2b, "blake2s": blake2s}
_CONSTRUCTORS |= {name: _constructor(name) for name in algorithms_available - _CONSTRUCTORS.keys()}

md5, sha1, sha224, sha256 = (_CONSTRUCTORS[name] for name in ("md5", "sha1", "sha224", "sha256"))
sha384, sha512, shake_128, shake_256 = (_CONSTRUCTORS[name] for name in ("sha384", "sha512", *_SHAKE_RATES))
sha3_224, sha3_256, sha3_384, sha3_512 = (_CONSTRUCTORS[f"sha3_{bits}"] for bits in (224, 256, 384, 512))
present_as_built_in(__name__, list(algorithms_guaranteed - {"blake2b", "blake2s"}))


def _bare(name: str) -> str:
    return name.lower().replace("-", "").replace("_", "").replace("/", "")


_BY_BARE_NAME = {_bare(name): name for name in algorithms_available}


def new(name: str, data: Any = b"", **kwargs: Any) -> Any:
    if not isinstance(name, str):
        raise TypeError("name must be a string")
    known = name if name in _CONSTRUCTORS else _BY_BARE_NAME.get(_bare(name))
    if known is None:
        raise ValueError(f"unsupported hash type {name}")
    return _CONSTRUCTORS[known](data, **kwargs)


def file_digest(fileobj: Any, digest: Any, /) -> Any:
    result = new(digest) if isinstance(digest, str) else digest()
    if hasattr(fileobj, "getbuffer"):
        result.update(fileobj.getvalue())
    elif hasattr(fileobj, "readinto") and hasattr(fileobj, "readable") and fileobj.readable():
        view = memoryview(bytearray(_CHUNK))
        while size := fileobj.readinto(view):
            result.update(view[:size])
    else:
        raise ValueError(f"'{fileobj!r}' is not a file-like object in binary reading mode.")
    return result


def pbkdf2_hmac(hash_name: str, password: Any, salt: Any, iterations: int, dklen: int | None = None) -> Any:
    function = new(hash_name)
    length = function.digest_size if dklen is None else dklen
    if iterations < 1 or length < 1:
        raise ValueError(f"{'iteration value' if iterations < 1 else 'key length'} must be greater than 0.")
    return derive_key(function._state, bytes(memoryview(password)), bytes(memoryview(salt)), iterations, length)
