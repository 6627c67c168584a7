"""Operations that work on a block of text at a time, against the same operations on one character at a time."""
import random
import zlib

random.seed(2)
ALPHABETS = ["ab c\t", "aé ß\x85\xa0ÿµ", "abж Σσ\u1680\u2003İı", "a€\u3000語 \ud7ffǅ", "a😀 \U0010ffff\U00010400é"]


def attempt(action, *args):
    try:
        return action(*args)
    except ValueError as error:
        return str(error)


def damaged(data):
    data = bytearray(data)
    for _ in range(random.randrange(3)):
        at = random.randrange(len(data) + 1)
        data[at : at + random.randrange(2)] = random.choice(
            [b"", b"\x80", b"\xc0\x80", b"\xe0\x9f\xbf", b"\xed\xa0\x80", b"\xf0\x8f\x80\x80", b"\xf4\x90\x80\x80", b"\xe2\x82"]
        )
    return bytes(data)


for alphabet in ALPHABETS:
    digest = 0
    for _ in range(600):
        weights = [random.random() ** 6 for _ in alphabet]
        text = "".join(random.choices(alphabet, weights, k=random.randrange(150)))
        other = text[: random.randrange(40)] + random.choice(alphabet)
        data = damaged(text.encode())
        table = {97: random.choice([98, None, "xy", 233]), 32: random.choice([95, None, 32])}
        assert text.encode().decode() == text and text[::-1] == "".join(reversed(text)) and list(text) == [*iter(text)]
        results = [
            text.split(), [word.isascii() for word in text.split()], text.upper(), text.lower(), text.upper().isascii(),
            text < other, text.translate(table), other[-1] in text[:16], other * random.randrange(12), text[::3],
            attempt(data.decode), data.decode("utf-8", "replace"), data.decode("utf-8", "ignore").isascii(),
            data.hex(), data.hex(":", random.randrange(-4, 5)), repr(text), list(data), text.title(),
            text.casefold(), text.capitalize(), text.isalpha(), other.isprintable(),
            text.replace(other[-2:], other[:3]),
        ]
        for name in ("utf-16", "utf-16-be", "utf-8-sig", "cp1252"):
            encoded = (text * 4).encode(name, "replace")
            results += [encoded, encoded.decode(name), attempt(damaged(encoded).decode, name)]
            results.append(data.decode(name, "replace"))
        digest = zlib.crc32(ascii(results).encode(), digest)
    print(digest)

print([attempt(int, text) for text in ("-", "\n", "-\n", "-5\n", "5\n\n", b"-12", b"7\n", "--1", "-0")])
print([attempt(float, text) for text in ("1_0.5", "1__0", "_1", "1_", "1._5", "infinit", "-Infinity", b"2.5")])
print([attempt(bytes, items) for items in ([1, 255], [1, 256], [-1], list(range(40)))])
print([f"{n:{spec}}" for n in (0, -42, 2**62) for spec in ("", "16", "<17", "^9x", "=9", "09o", "é>7", "語<21", "120")])
