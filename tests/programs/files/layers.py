"""Pseudo-random reads, writes and seeks on text files, binary files and their twins in memory."""
import io
import pickle
import zlib

seed = 1
log = []


def pick(choices):
    global seed
    seed = seed * 48271 % 2147483647
    return choices[seed // 7 % len(choices)]


def outcome(function, *args):
    try:
        return ascii(function(*args))
    except Exception as error:
        return f"{type(error).__name__}: {error}"


def report(*label):
    print(*label, zlib.crc32(repr(log).encode()), log[-1])
    log.clear()


READS = [("read", 1), ("read", 3), ("readline",), ("readline",), ("readline", 2), ("readline", 0)]
for encoding in ("utf-8", "utf-16", "utf-8-sig"):
    for newline in (None, "", "\n", "\r", "\r\n"):
        for _ in range(25):
            text = "".join(pick(["a", "bc", "\n", "\r", "\r\n", "é", "€", "😀"]) for _ in range(20))
            with open("text", "w", encoding=encoding, newline="") as file:
                file.write(text)
            memory = io.StringIO(text, newline)
            with open("text", encoding=encoding, newline=newline) as file:
                file._CHUNK_SIZE = pick([1, 2, 3, 7, 8192])
                places = []
                for _ in range(6):
                    name, *args = pick(READS)
                    log += [outcome(getattr(stream, name), *args) for stream in (file, memory)]
                    places.append(file.tell())
                file.seek(pick(places))
                memory.seek(pick(range(30)))
                log += [memory.write("€\r\n"), memory.getvalue(), memory.newlines, ascii(file.readlines())]
        report(encoding, repr(newline))

STEPS = [("read", 3), ("read",), ("readline",), ("readline", 2), ("write", b"XY"), ("write", b"Z" * 20), ("seek", 2),
         ("seek", 30), ("seek", -1, 2), ("seek", 1, 1), ("tell",), ("truncate", 5), ("readlines", 3), ("write", "s")]
for mode in ("rb", "r+b", "w+b", "wb", "ab"):
    for _ in range(40):
        with open("data", "wb") as file:
            file.write(b"0123\n56789\nabcdefghij\nkl")
        with open("data", mode, pick([0, 4, 16, -1])) as file, io.BytesIO(b"01\n34567\n9") as memory:
            for _ in range(10):
                name, *args = pick(STEPS)
                log += [outcome(getattr(stream, name), *args) for stream in (file, memory)]
        with open("data", "rb") as file:
            log.append(file.read())
    report(mode)

for args in [("missing/x",), (".",), ("data", "rw"), ("data", "q"), ("data", "x"), ("data", "rb", -1, "utf-8"), (None,),
             ("data", "r", 0), ("data", "r", -1, "zz"), ("a\0",), (99,), ("data", "a+", -1, "ascii"), ("data", "rb", 0)]:
    print(outcome(open, *args))

with open("faulty", "wb") as file:
    file.write(b"ok\n\xff\xfebad\nmore\n")
print(outcome(list, open("faulty", encoding="utf-8")))
with open("faulty", encoding="utf-8", errors="replace") as file:
    file.readline()
    place, line = file.tell(), file.readline()
    file.seek(place)
    print(ascii(line), line == next(file), outcome(file.tell), outcome(file.write, "x"))
print(outcome(file.read), file.closed)


class Trickle(io.RawIOBase):
    """Moves at most two bytes at a time."""

    def __init__(self):
        self.data = bytearray("ab\nc€\nef".encode())

    def readable(self):
        return True

    writable = readable

    def readinto(self, buffer):
        count = min(2, len(self.data), len(buffer))
        buffer[:count], self.data[:count] = self.data[:count], b""
        return count

    def write(self, data):
        self.data += data[:2]
        return len(data[:2])


print(list(Trickle()), Trickle().read(), ascii(list(io.TextIOWrapper(io.BufferedReader(Trickle()), "utf-8"))))
raw = Trickle()
writer = io.TextIOWrapper(io.BufferedWriter(raw), "ascii")
print("hello", 3, file=writer)
print(len(raw.data), writer.flush(), raw.data, isinstance(writer, io.TextIOBase))
print(pickle.loads(pickle.dumps(io.StringIO("a\r\nb", None))).readlines())
