"""Long strs and bytes share their blocks, which no program may notice."""
import io
import zlib

seed = 1


def below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit


def check(text, model):
    """The model is a list of code points, from which an equal text is made without sharing."""
    fresh = bytes(model) if isinstance(text, bytes) else "".join(map(chr, model))
    assert text == fresh and hash(text) == hash(fresh) and text.isascii() == fresh.isascii()


def codes(text):
    return list(text) if isinstance(text, bytes) else [ord(c) for c in text]


for alphabet in ("abc", "abcdefgh" * 9 + "é", "abcdefgh" * 30 + "éж", "abcdefgh" * 30 + "ж😀"):
    pool = [("", [])]
    for _ in range(1500):
        text, model = pool[-1 - below(min(len(pool), 4))]
        choice = below(8)
        if choice < 4:
            more = "".join(alphabet[below(len(alphabet))] for _ in range(below(below(90) + 1)))
            more = more.encode() if isinstance(text, bytes) else more
            pool.append((text + more, model + codes(more)))
        elif choice < 6:
            start, stop = below(40), len(text) - below(2) * below(40)
            pool.append((text[start:stop], model[start:stop]))
        elif choice == 6 and len(text) < 600:
            pool.append((text + text, model + model))
        else:
            other = text.decode("latin-1" if below(2) else "utf-8", "ignore") if isinstance(text, bytes) else text.encode()
            pool.append((other[:2000], codes(other)[:2000]))
    for text, model in pool:
        check(text, model)
    print(max(len(text) for text, _ in pool), zlib.crc32(ascii(pool).encode()))


class Text(str):
    pass


class Data(bytes):
    pass


array = bytearray(b"x" * 300)
copies = [array[1:], bytes(array), array.decode(), b"y" * 200 + array, array + b"z"]
array[:] = b"q" * 300
print([(type(c).__name__, len(c), c[-2:]) for c in copies])
print([type(c).__name__ for c in (Text("t" * 300)[1:], Text("t" * 300) + "u", Data(300)[1:], Data(300) + b"u")])
print(len({hash("a" * n + "b" + "a" * (300 - n)) for n in range(301)}) > 295)

rest = "word " * 200_000
while rest:
    word, _, rest = rest.partition(" ")
print(word)

for original in (b"line\n" * 40, "line\n" * 40, "linё\n" * 40):
    stream = (io.BytesIO if isinstance(original, bytes) else io.StringIO)(original)
    first, whole = stream.readline(), stream.getvalue()
    stream.truncate(150)
    stream.write(first.upper())
    stream.seek(0, io.SEEK_END)
    stream.write(first)
    print(original == whole == first * 40, stream.getvalue()[:12], len(stream.getvalue()))
    stream.__init__(original)
    stream.__init__(first)
    stream.write(first.upper() * 2)
    print(stream.getvalue(), original[:5])
original = bytes(200)
stream = io.BytesIO(original)
stream.getbuffer()[0] = 1
print(original[0], stream.read(2))
stream = io.BytesIO()
print(stream.write(original), stream.tell(), stream.seek(1), stream.write(b"x"), stream.getvalue()[:3], original[:3])
print(stream.seek(0), stream.truncate(), stream.write(original), stream.write(b"y"), stream.getvalue()[-2:])
