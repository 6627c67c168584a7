"""collections, its abstract classes, copy, pickle, pprint, reprlib, queue and graphlib."""
import copy
import graphlib
import pickle
import pprint
import queue
import reprlib
from collections import ChainMap, Counter, OrderedDict, UserDict, UserList, UserString, abc, defaultdict, deque, namedtuple
from dataclasses import field, make_dataclass
from types import SimpleNamespace


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)


Point = namedtuple("Point", "x y z", defaults=[0])
point = Point(1, y=2)
print(point, Point, point._replace(z=5), point._asdict(), Point._make("abc").y, Point.__doc__, Point._field_defaults)
for action in (lambda: Point(1), lambda: Point(1, 2, x=3), lambda: setattr(point, "x", 0), lambda: namedtuple("T", "a a")):
    attempt(action)
print(namedtuple("Row", "id def id _x", rename=True)._fields)

letters, others = Counter("mississippi"), Counter(i=5, s=-1, z=1)
print(letters, letters.most_common(2), letters + others, letters - others, letters & others, letters | others, -others)
letters.subtract("mm")
print("".join(letters.elements()), letters.total(), letters["q"], Counter(a=0) == Counter(), Counter("a") < Counter("ab"))

recent = OrderedDict.fromkeys(range(30))
for key in range(0, 30, 2):
    recent.move_to_end(key, last=key % 4 == 0)
print(list(recent), recent.popitem(last=False), recent.popitem(), OrderedDict(a=1, b=2) == OrderedDict(b=2, a=1))
attempt(lambda: OrderedDict() + 1)
scopes = ChainMap({"a": 1}, {"a": 2, "b": 3}).new_child(c=4)
print(scopes, dict(scopes), scopes.parents["a"])
attempt(lambda: scopes.pop("b"))
print(UserDict(a=1) | {"b": 2}, sorted(UserList([2, 1]) + (0,)), UserString("a b").title().replace("B", "c").split())


class Squares(abc.Sequence):
    def __len__(self):
        return 4

    def __getitem__(self, index):
        return range(4)[index] ** 2


@abc.Mapping.register
class Echo:
    def __len__(self):
        return 1

    def get(self, key, default):
        return key * 2


print(list(reversed(Squares())), 4 in Squares(), Squares().index(9), isinstance(deque(), abc.MutableSequence))
print([name for name in ("Hashable", "Iterable", "Iterator", "Set", "Callable") if isinstance({}.keys(), getattr(abc, name))])
for subject in (Squares(), Echo()):
    match subject:
        case [_, *rest]:
            print("sequence", rest)
        case {"ab": value}:
            print("mapping", value)
attempt(abc.MutableSet)


class Node:
    __slots__ = ("label", "__dict__")

    def __init__(self, label):
        self.label, self.links = label, [self]


shared = [1.5, None]
data = {"node": Node("n"), "twice": (shared, shared), "set": {2**70}, "point": point, "order": OrderedDict(b=b"\xff")}
for twin in [copy.deepcopy(data)] + [pickle.loads(pickle.dumps(data, protocol)) for protocol in range(2, 6)]:
    node = twin.pop("node")
    print(twin, node.label, node.links[0] is node, twin["twice"][0] is twin["twice"][1] is not shared)
print([pickle.dumps([1, "é", (2.5, True), {300: -(2**40)}], protocol) for protocol in (0, 2, 4)])
print(copy.copy(data["node"]).links is data["node"].links, copy.replace(SimpleNamespace(a=1, b=2), b=3))

pprint.pprint({"words": ["lorem ipsum dolor " * 3] * 2, "groups": defaultdict(list, a=list(range(9))), 3: {1, 2}}, width=40)
pprint.pp(list(range(30)), width=30, compact=True, indent=2)
print(pprint.pformat([[[1]], 10**7], depth=2, underscore_numbers=True))
Order = make_dataclass("Order", ["items", "note", ("secret", int, field(default=0, repr=False))])
Quiet = make_dataclass("Quiet", [], bases=(Order,), repr=False)
pprint.pprint([Order(["bolt", "washer", "bracket"], "by noon"), Quiet(["bolt", "washer", "bracket"], "")], width=30)
print(*map(reprlib.repr, ["a" * 40 + "'" + "b" * 40, "it's " + "a" * 40, "\n" * 20, "short", 10**50]))

for kind in (queue.Queue, queue.LifoQueue, queue.PriorityQueue):
    waiting = kind(3)
    for item in (2, 3, 1):
        waiting.put(item)
    attempt(lambda: waiting.put_nowait(4))
    print([waiting.get() for _ in range(3)], waiting.empty())
print(list(graphlib.TopologicalSorter({"app": ["net", "db"], "net": ["os"], "db": ["os"]}).static_order()))
attempt(graphlib.TopologicalSorter({1: [2], 2: [3], 3: [1]}).prepare)

import collections

ordered = collections.OrderedDict(a=1)
print(ordered.keys(), ordered.values(), ordered.items(), dict(ordered).keys())

for keys in [1, 2], list(range(1, 40)), [(i, 1) for i in range(20)], [1, "a", (2, 3), 1 << 70, None]:
    ordered = collections.OrderedDict.fromkeys(keys)
    for turn in range(100):
        ordered.move_to_end(keys[turn * 7 % len(keys)], last=turn % 5)
    if 1 in ordered:
        ordered.move_to_end(1.0)
    print(all(key in ordered for key in keys), ordered.popitem(), ordered.popitem(last=False), list(ordered)[:4])
