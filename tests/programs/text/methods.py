"""Every method that str, bytes and bytearray share, at each width and across the edges of 16-byte blocks."""
import zlib

TEXTS = ["", "a", " a b  c ", "ab,cd,,e", "it's 3rd wORLD", "é,ü É", "a€b€c,€", "x😀y,😀", "-12", "aaaa", "_a1", "Ab Cd",
         "a\nb\r\nc\rd\x0b\x1c\x85e\u2028f", "\ta\tbc\t\n\td", "ΑΣ σς ΑΣΑ", "ßǆﬁİᾳᾷŉẞıᏸ", "²½٣五", "'\"\\\x00\x7f\xa0\ud800",
         "a quick brown fox\x1fjumps,over the  lazy Dog aa; " * 3, "x" * 64, "y" * 63 + " " + "z" * 64 + " ", "€a, b" * 30]
PARTS = ["", "a", ",", "€", "aa", "😀", "é", " ", "lazy Dog aa; a quick", 1, None, ("a", "b"), ("x", 1)]
PLAIN = """lower upper swapcase title capitalize casefold isalnum isalpha isascii isdecimal isdigit isidentifier islower
isupper isnumeric isprintable isspace istitle split rsplit splitlines strip lstrip rstrip expandtabs hex __repr__"""
WITH_PART = """find rfind index rindex count startswith endswith split rsplit partition rpartition strip lstrip rstrip
removeprefix removesuffix join __contains__ __add__ __lt__ __eq__ __getitem__"""


def outcome(function, *args):
    try:
        return ascii(function(*args))
    except Exception as error:
        return f"{type(error).__name__}: {error}"


def calls(convert):
    parts = [convert(part) if isinstance(part, str) else part for part in PARTS]
    for name in PLAIN.split():
        yield name, [()]
    for name in WITH_PART.split():
        yield name, [(part,) for part in parts]
    for name in "find rfind count startswith endswith".split():
        yield name, [(part, *window) for part in parts for window in ((1,), (-2, None), (2, 1), (50,), (3, 2**70))]
    for name in "split rsplit".split():
        yield name, [(part, limit) for part in parts for limit in (0, 2)]
    yield "replace", [(old, convert(new), limit) for old in parts for new in ("", "X", "€€") for limit in (-1, 2)]
    for name in "center ljust rjust".split():
        yield name, [(width, fill) for width in (8, 9) for fill in parts]
    for name in "zfill expandtabs __mul__ __getitem__".split():
        yield name, [(n,) for n in (-1, 0, 3, 6, "x", 2**70)]
    yield "__getitem__", [(slice(*bounds),) for bounds in ((1, 3), (None, None, -1), (5, 1, -2), (0, 0, 0), ("a",))]


def as_bytes(text):
    return text.encode("utf-8", "surrogatepass")


for convert in (str, as_bytes, lambda text: bytearray(as_bytes(text))):
    kind = type(convert(""))
    for name, arguments in calls(convert):
        if hasattr(kind, name):
            results = [outcome(getattr(kind, name), convert(text), *args) for text in TEXTS for args in arguments]
            print(kind.__name__, name, zlib.crc32(as_bytes(repr(results))), results[4 * len(arguments)])

# Strings that share a buffer do not see one another grow.
stem = "s" * 200 + "1" + "2"
left, right = stem + "left", stem + "€right"
grown = left
for i in range(1000):
    grown += str(i)
print(stem[-3:], left[-6:], right[-8:], len(grown), {grown: 1}["".join(list(grown))])
print(("a" * 5000 + "b").find("a" * 300 + "b"), "\u0161\u6100".find("\u6101"), "abc€".translate({97: "xx", 98: None}))


class Name(str):
    pass


class Blob(bytes):
    pass


print(type(Name("a€").strip()), Name("a€") == "a€", hash(Name("ab")) == hash("ab"), type(Blob.fromhex("61 62")))
data = bytearray(b"abcdefgh")
for change in (lambda: data.__delitem__(slice(2)), lambda: data.__setitem__(slice(1, 2), data), lambda: data.pop(0),
               lambda: data.__delitem__(slice(None, None, -3)), lambda: data.extend([1, 300]), lambda: data.__imul__(2),
               lambda: data.insert(-99, 39), lambda: data.__setitem__(slice(None, None, 2), b"x"), data.reverse):
    print(outcome(change), data)
view = memoryview(bytearray(range(24)))
for look in (lambda: view[::-5].tolist(), lambda: view.cast("i", (2, 3)).tolist(), lambda: view.cast("e")[3],
             lambda: view.cast("B", (4, 6)).tobytes("F").hex(":", -8), lambda: view[30], lambda: view[:5].cast("i"),
             lambda: view.__setitem__(0, 256), lambda: view.__setitem__(slice(1, 24), view[:23]), lambda: bytes(view)):
    print(outcome(look))
with memoryview(data):
    print(outcome(data.append, 1), outcome(data.__delitem__, 0), outcome(data.__setitem__, slice(1), b"!"))
print(outcome(data.append, 1), data)
