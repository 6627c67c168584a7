"""Codecs with each error handler, and the modules that turn data into bytes."""
import binascii
import codecs
import struct
import unicodedata
import zlib


def outcome(function, *args, **keywords):
    try:
        return ascii(function(*args, **keywords))
    except Exception as error:
        return f"{type(error).__name__}: {ascii(str(error))}"


codecs.register_error("bracket", lambda error: (f"[{error.start}]", error.end))
HANDLERS = "strict ignore replace backslashreplace surrogateescape surrogatepass xmlcharrefreplace bracket bogus".split()
TEXTS = ["", "abc", "a\udc80\udcffb", "\ud800z", "ж\n\\", "aé€" * 70, "é€😀x"]
DATA = [b"", b"\xff\xfea\0", b"\xe2\x82", b"\xe2\x28a", b"\xed\xa0\x80a", b"\xc0\x80", b"\0\xd8a\0", b"\xf4\x90\x80\x80",
        b"\xfe\xff\0a\xd8\0", b"ab" * 150 + b"\0\xd8" + b"cd" * 99, b"\xef\xbb\xbfa\x81"]
for name in "utf-8 ascii latin-1 utf-16 UTF_16_BE utf-32 utf-32-be utf-8-sig cp1252 koi8-r unknown hex".split():
    encoded = [outcome(text.encode, name, handler) for handler in HANDLERS for text in TEXTS]
    decoded = [outcome(data.decode, name, handler) for handler in HANDLERS for data in DATA]
    print(name, zlib.crc32(repr(encoded + decoded).encode()), encoded[len(TEXTS) - 1], decoded[len(DATA) - 1])
for name in ("utf-8", "utf-16", "utf-8-sig"):
    print(list(codecs.iterdecode([bytes([byte]) for byte in b"".join(codecs.iterencode("a€😀", name))], name)))
print(outcome(b"\\x4\\n\\u20ac\\N{DIGIT ONE}\\101".decode, "unicode_escape", "replace"), codecs.encode("Hello", "rot13"))
print("é€\n".encode("unicode_escape"), "é€".encode("ascii", "namereplace"), codecs.lookup("Windows-1251").name)

for c in "aÉ½五٣\u2066한갅ｱ\u0301":
    facts = "category bidirectional combining decomposition east_asian_width numeric name".split()
    print(*[outcome(getattr(unicodedata, fact), c) for fact in facts])
print([ascii(unicodedata.normalize(form, "ﬁé\ud800e\u0301")) for form in ("NFC", "NFD", "NFKC", "NFKD")])
print(outcome(unicodedata.lookup, "snake"), outcome(unicodedata.lookup, "SPAM"))

for layout, values in [("<bHq", (-1, 2, -(2**63))), (">?3sxQ", (5, b"abcd", 2**64 - 1)), ("bi0l5p", (1, 2, b"abcdef")),
                       ("!efd", (65504.0, 0.1, -0.0)), ("<e", (6e-8,)), ("<e", (65520.0,)), ("B", (256,)), ("h", (1.0,)),
                       ("2c", (b"a",)), ("<n", (1,)), ("3", ())]:
    print(outcome(struct.pack, layout, *values), outcome(lambda: struct.unpack(layout, struct.pack(layout, *values))))
print(list(struct.iter_unpack(">H", b"abcd")), outcome(struct.unpack_from, "i", b"abcde", -3))

for data in (b"Zm9v", b"Zm9=v", b"Zg==Zg==", b"Z", b"a \n=41=\r\n_\xff\t", b"x" * 80):
    names = "a2b_base64 b2a_base64 a2b_qp b2a_qp a2b_uu b2a_uu unhexlify crc32".split()
    print(*[outcome(getattr(binascii, name), data) for name in names], outcome(binascii.a2b_base64, data, strict_mode=True))
