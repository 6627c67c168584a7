"""Attributes keep their values and order however an instance stores them, and cached accesses see every change."""


def attempt(action):
    try:
        print(action())
    except (AttributeError, TypeError, ValueError) as error:
        print(type(error).__name__, error)


class Point:
    def __init__(self, x, y):
        self.x = x
        self.y = y

    def norm(self):
        return self.x * self.x + self.y * self.y


def norms(points):
    return [point.norm() for point in points]


points = [Point(i + 0.5, 1.5) for i in range(20)]
print(norms(points)[-1])
points[0].x = 3
points[1].y = 1e300
points[1].y = True
del points[2].x
points[2].x = 7.0
points[3].__dict__["x"] = 10
points[4].norm = lambda: "own"
points[5].__dict__ = {"y": 2, "x": 1}
for i in range(12):
    setattr(points[6], f"extra{i}", i)
print(norms(points)[:8], [vars(point) for point in points[:4]], list(vars(points[6]))[-2:])
del points[4].norm
attempt(lambda: delattr(points[4], "norm"))
Point.norm = lambda self: abs(self.x)
print(norms(points)[:6])
Point.x = property(lambda self: -100)
print(norms(points)[:3])
attempt(lambda: Point(1, 2))
del Point.x
print(norms(points)[:3])


class Bag:
    pass


wide = Bag()
for i in range(300):
    setattr(wide, f"a{i}", i)
del wide.a7
print(wide.a299, len(vars(wide)), list(vars(wide))[5:9])
bags = [Bag() for _ in range(3000)]
for i, bag in enumerate(bags):
    setattr(bag, f"name{i}", i)
    bag.shared = -i
print(sum(getattr(bag, f"name{i}") + 2 * bag.shared for i, bag in enumerate(bags)))


class Tree:
    count = 0

    def __init__(self, depth):
        children = [Tree(depth - 1)] if depth else []
        Tree.count += 1
        self.children, self.depth, self.a, self.b, self.c = children, depth, 1, 2, 3

    def total(self):
        return self.depth + self.c + self.count + sum(child.total() for child in self.children)


print([Tree(12).total() for _ in range(3)], Tree.count, Tree.__dict__["count"])
view = Tree.__dict__
Tree(3)
print(view["count"])
for value in (1, staticmethod(len), classmethod(lambda cls: cls.__name__), 2):
    Bag.member = value
    print([m if isinstance(m, int) else type(m).__name__ for m in (Bag.member, wide.member, bags[0].member)])


class Slotted:
    __slots__ = ("b", "a", "__hidden")

    def __init__(self):
        self.a = 1.5
        self.__hidden = 2


class Open(Slotted):
    pass


slotted, opened = Slotted(), Open()
attempt(lambda: slotted.b)
attempt(lambda: delattr(slotted, "b"))
attempt(lambda: setattr(slotted, "c", 1))
attempt(lambda: setattr(slotted, "__init__", 1))
attempt(lambda: slotted.__dict__)
attempt(lambda: Slotted.a.__get__(wide))
opened.c = 3
opened.__dict__["a"] = "hidden by the slot"
opened.b = 4
print(opened.a, opened.b, opened._Slotted__hidden, vars(opened), Slotted.a, opened.__getstate__())
attempt(lambda: type("Clash", (), {"__slots__": ["a"], "a": 1}))
attempt(lambda: type("Numbered", (int,), {"__slots__": ["a"]}))
attempt(lambda: type("Both", (Slotted, type("Other", (), {"__slots__": "z"})), {}))


class Mirror(Bag):
    def norm(self):
        return "mirror", self.x


points[7].__class__ = Mirror
print(norms(points[6:9]), type(points[7]).__name__)
attempt(lambda: setattr(slotted, "__class__", Bag))
attempt(lambda: setattr(wide, "__class__", int))
attempt(lambda: setattr(wide, "__class__", 3))


class Lazy:
    @property
    def broken(self):
        raise AttributeError("inner")

    def __getattr__(self, name):
        setattr(self, name + "_seen", True)
        return name.upper()


lazy = Lazy()
print([lazy.broken for _ in range(2)], lazy.other, lazy.other_seen)
Lazy.__getattribute__ = lambda self, name: len(name)
print(lazy.other_seen)


class Plain:
    pass


class Holder:
    item = Plain()


holder = Holder()
for change in (None, ("__get__", lambda *_: "got"), ("__set__", lambda *_: print("set"))):
    if change:
        setattr(Plain, *change)
    print(type(holder.item).__name__, type(Holder.item).__name__)
    holder.item = 5

for base, argument in [(int, 2**200), (str, "é" * 50), (tuple, range(9)), (bytes, 70), (float, 2.5), (list, "ab"),
                       (dict, {1: 2}), (set, [1]), (frozenset, [1]), (bytearray, 3), (complex, 1j), (ValueError, "v")]:
    derived = type("Derived", (base,), {})
    items = [derived(argument) for _ in range(12)] + [derived()]
    for item in items:
        item.first, item.second, item.third = 1, 2, 3
    del items[0].second
    print(base.__name__, str(base(items[11])) == str(base(argument)), vars(items[0]), items[11].third, items[12].first)
