"""Secure hash functions."""

from __future__ import annotations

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


class _Hash:
    __slots__ = ("_state", "block_size", "digest_size", "name")

    def _start(self, name: str, state: Any, digest_size: int, block_size: int) -> Self:
        self.name, self._state, self.digest_size, self.block_size = name, state, digest_size, block_size
        return self

    def update(self, obj: Any, /) -> None:
        self._state.update(obj)

    def digest(self) -> Any:
        return self._state.digest(self.digest_size)

    def hexdigest(self) -> Any:
        return self._state.digest(self.digest_size).hex()

    def copy(self) -> Self:
        return object.__new__(type(self))._start(self.name, self._state.copy(), self.digest_size, self.block_size)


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
        most = self.MAX_DIGEST_SIZE
        digest_size = most if digest_size is None else digest_size
        key, salt, person = [bytes(memoryview(given)) for given in (key, salt, person)]
        for name, given, room in (
            ("salt", salt, self.SALT_SIZE),
            ("person", person, self.PERSON_SIZE),
            ("key", key, most),
        ):
            if len(given) > room:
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
        numbers = (
            bytes([digest_size, len(key), fanout, depth])
            + leaf_size.to_bytes(4, "little")
            + node_offset.to_bytes(self._OFFSET_SIZE, "little")
            + bytes([node_depth, inner_size])
        )
        parameters = (
            numbers.ljust(most // 2, b"\0") + salt.ljust(self.SALT_SIZE, b"\0") + person.ljust(self.PERSON_SIZE, b"\0")
        )
        self._start(self._NAME, start_blake2(parameters, bool(last_node)), digest_size, 2 * most)
        if key:
            self.update(key.ljust(self.block_size, b"\0"))
        self.update(data)


class blake2b(_Blake2):
    __module__ = "_blake2"
    __slots__ = ()
    MAX_DIGEST_SIZE = MAX_KEY_SIZE = 64
    SALT_SIZE = PERSON_SIZE = 16
    _OFFSET_SIZE = 8
    _NAME = "blake2b"


class blake2s(_Blake2):
    __module__ = "_blake2"
    __slots__ = ()
    MAX_DIGEST_SIZE = MAX_KEY_SIZE = 32
    SALT_SIZE = PERSON_SIZE = 8
    _OFFSET_SIZE = 6
    _NAME = "blake2s"


def _hash(name: str, data: Any) -> Any:
    if name in _SHAKE_RATES:
        result: HASH = HASHXOF()._start(name, start_shake(_SHAKE_RATES[name]), 0, _SHAKE_RATES[name])
    else:
        state, digest_size, block_size = start_named(name)
        result = HASH()._start(name, state, digest_size, block_size)
    result.update(data)
    return result


def _constructor(name: str) -> Callable[..., Any]:
    def construct(string: Any = b"", *, usedforsecurity: bool = True) -> Any:
        return _hash(name, string)

    construct.__name__ = construct.__qualname__ = f"openssl_{name}"
    return construct


md5, sha1, sha224, sha256, sha384, sha512 = map(_constructor, ("md5", "sha1", "sha224", "sha256", "sha384", "sha512"))
sha3_224, sha3_256, sha3_384, sha3_512 = map(_constructor, ("sha3_224", "sha3_256", "sha3_384", "sha3_512"))
shake_128, shake_256 = map(_constructor, _SHAKE_RATES)


def _bare(name: str) -> str:
    return name.lower().replace("-", "").replace("_", "").replace("/", "")


_BY_BARE_NAME = {_bare(name): name for name in algorithms_available}


def new(name: str, data: Any = b"", **kwargs: Any) -> Any:
    if not isinstance(name, str):
        raise TypeError("name must be a string")
    known = _BY_BARE_NAME.get(_bare(name))
    if known is None:
        raise ValueError(f"unsupported hash type {name}")
    if known.startswith("blake2"):
        return (blake2b if known == "blake2b" else blake2s)(data, **kwargs)
    return _hash(known, data)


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
