"""Pickles are CPython's byte for byte, and are read from bytes and from files without reading past their end."""
import collections
import copyreg
import dataclasses
import datetime
import decimal
import enum
import hashlib
import io
import pickle


@dataclasses.dataclass
class Point:
    x: int
    y: float


class Slotted:
    __slots__ = ("a", "b")

    def __getstate__(self):
        return None, {"a": self.a}

    def __repr__(self):
        return f"Slotted({self.a})"


class Colour(enum.Enum):
    RED = 1


class Bag(list):
    pass


def restore(target, state):
    target.a = state


class Restored(Slotted):
    def __reduce__(self):
        return Restored, (), self.a, None, None, restore


slotted, restored = Slotted(), Restored()
slotted.a, restored.a = [1], 5
shared = ["shared"]
cycle = ([],)
cycle[0].append(cycle)
samples = {
    "scalars": [None, True, False, 0, 255, 256, 65535, 65536, -1, 2**31 - 1, -(2**31), 2**31, -(2**63), 7**90, 1.5, -0.0, 1e308],
    "text": ["", "a", "é€😀\\\n", "\ud800", "x" * 255, "y" * 256, b"", b"\0\xff", bytearray(b"ab")],
    "tuples": [(), (1,), (1, 2), (1, 2, 3), (1, 2, 3, 4), cycle, shared, shared],
    "lone": [[1], {1: 2}, {1}, frozenset([2]), [], {}, set()],
    "objects": [Point(1, 2.5), Point(3, 4), slotted, restored, Colour.RED, Bag([1, 2]), collections.OrderedDict(a=1), range(3), 1j],
    "library": [datetime.datetime(2020, 1, 2, 3, 4), decimal.Decimal("1.50"), collections.deque([1, 2]), len, Point, type(None)],
    "large": ["z" * 70000, 1, b"b" * 65536, [str(n) * 40 for n in range(10, 3000)]],
}
for size in (999, 1000, 1001, 2000):
    samples[size] = [list(range(size)), dict.fromkeys(range(size)), set(range(size)), Bag(range(size))]

for name, sample in samples.items():
    line = []
    for protocol in range(6):
        data = pickle.dumps(sample, protocol)
        file = io.BytesIO()
        pickle.dump(sample, file, protocol)
        assert file.getvalue() == data
        line.append(f"{len(data)}:{hashlib.md5(data).hexdigest()[:6]}")
        with open("both", "wb") as out:
            out.write(data + data + b"rest")
        for source in (io.BytesIO(data + data + b"rest"), open("both", "rb"), open("both", "rb", buffering=0)):
            with source:
                assert repr(pickle.load(source)) == repr(pickle.load(source)) == repr(sample), (name, protocol)
                assert source.read() == b"rest"
        assert repr(pickle.loads(memoryview(data))) == repr(sample)
    # Whether equal names are one object, and so are written once, depends on the implementation.
    print(name, *(line[:4] if name == "library" else line))


class Outside(pickle.Pickler):
    def persistent_id(self, obj):
        return f"point {obj.x}" if isinstance(obj, Point) else None

    def reducer_override(self, obj):
        return (str, ("a colour",)) if isinstance(obj, Colour) else NotImplemented


class Inside(pickle.Unpickler):
    def persistent_load(self, pid):
        return pid.upper()

    def find_class(self, module, name):
        print("finding", module, name)
        return super().find_class(module, name)


for protocol in (0, 4):
    file = io.BytesIO()
    pickler = Outside(file, protocol)
    pickler.dispatch_table = copyreg.dispatch_table | {Bag: lambda bag: (tuple, (list(bag),))}
    pickler.dump([Point(7, 0), Colour.RED, Bag([1]), shared])
    pickler.dump(shared)
    file.seek(0)
    unpickler = Inside(file)
    first = unpickler.load()
    print(first, unpickler.load() is first[-1])

for data in (b"", b"\x80\x04K", b"\x80\x09", b".", b"(.", b"K\x01e.", b"h\x05.", b"}(K\x01u.", b"\xff", b"K\x01Q.", "text",
             b"N", b"\x82\0.", b"(o.", b"N)\x81.", b"cbuiltins\nint\n]\x81."):
    try:
        pickle.loads(data)
    except Exception as error:
        print(type(error).__name__, error)
