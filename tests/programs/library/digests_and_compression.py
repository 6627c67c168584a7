"""hashlib, hmac, secrets, uuid, zlib and gzip."""
import gzip
import hashlib
import hmac
import io
import secrets
import uuid
import zlib


def attempt(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(f"{type(error).__name__}: {error}")


DATA = b"".join(b"line %d of %d\n" % (i, i * i % 97) for i in range(30000))
for name in sorted(hashlib.algorithms_guaranteed):
    whole = hashlib.new(name, DATA[:167])
    start = whole.copy()
    whole.update(memoryview(DATA)[167:])
    length = (200,) if name.startswith("shake") else ()
    print(whole.name, whole.digest_size, whole.block_size, start.hexdigest(*length)[-24:], whole.digest(*length)[:8])
print(hashlib.blake2b(b"x", digest_size=5, key=b"k", salt=b"s", person=b"p").hexdigest())
print(hashlib.blake2s(fanout=2, depth=3, leaf_size=9, node_offset=1, node_depth=1, inner_size=8, last_node=True).hexdigest())
print(hashlib.pbkdf2_hmac("sha1", b"word", b"salt", 50, 30).hex(), hashlib.file_digest(io.BytesIO(DATA), "MD5").hexdigest())
code = hmac.new(b"k" * 200, b"mess", hashlib.sha256)
code.copy().update(b"not seen")
code.update(b"age")
print(code.name, code.hexdigest(), hmac.digest(b"k", b"m", "md5"), hmac.compare_digest("ab", "ab"), hmac.compare_digest(b"a", b"ab"))
print(len(secrets.token_hex(5)), len(secrets.token_urlsafe()), secrets.randbelow(1), secrets.choice("x"))

u = uuid.uuid5(uuid.NAMESPACE_DNS, "example.org")
print(repr(u), u.fields, u.version, u.variant, u.urn, uuid.UUID(bytes_le=u.bytes_le) == uuid.UUID(f"{{{u}}}"), uuid.uuid3(u, b"x"))
print(uuid.uuid4().version, uuid.uuid4() != uuid.uuid4(), uuid.uuid1(5, 6).node, uuid.uuid1(5, 6).clock_seq, uuid.UUID(int=1) < u)

packed = zlib.compress(DATA, 6)
print(zlib.crc32(DATA, 5), zlib.adler32(DATA), zlib.decompress(packed) == DATA)
reader = zlib.decompressobj()
first = reader.decompress(packed + b"after", 10)
print(first, reader.eof, first + reader.copy().flush() == DATA, len(reader.decompress(reader.unconsumed_tail)), reader.eof, reader.unused_data)
writer = zlib.compressobj(zdict=b"shared words")
small = writer.compress(b"shared words again") + writer.flush(zlib.Z_SYNC_FLUSH) + writer.flush()
print(zlib.decompressobj(zdict=b"shared words").decompress(small))

with gzip.open("data.gz", "wb") as file:
    print(file.write(DATA), file.tell(), file.name)
with gzip.open("data.gz", "at", encoding="utf-8") as file:
    print("ünd", file=file)
with gzip.open("data.gz") as file:
    print(file.readline(), file.read(4), file.seek(len(DATA) - 3), file.read(), file.seek(5), next(file), sum(1 for _ in file))
with gzip.open("data.gz", "rt", encoding="utf-8") as file:
    print(file.readlines()[-2:])
blob = gzip.compress(b"abc", mtime=7)
print(blob[:9], gzip.decompress(blob + b"\0\0" + blob), zlib.decompress(blob, 31), gzip.decompress(b""))
attempt(
    lambda: hashlib.sha256("text"),
    lambda: hashlib.md5(1),
    lambda: hashlib.new("none"),
    lambda: hashlib.blake2b(digest_size=65),
    lambda: hmac.new("k", b"", "md5"),
    lambda: hmac.compare_digest(1, 2),
    lambda: uuid.UUID("12"),
    lambda: setattr(u, "int", 0),
    lambda: zlib.decompress(b"junk"),
    lambda: zlib.decompress(packed[:50]),
    lambda: zlib.decompress(small),
    lambda: zlib.compress(b"", 12),
    lambda: zlib.compress("text"),
    lambda: writer.compress(b"more"),
    lambda: gzip.decompress(b"junk"),
    lambda: gzip.decompress(blob[:-3]),
    lambda: gzip.open(io.BytesIO(blob[:-8] + bytes(8))).read(),
)
