"""Operators reach special methods in CPython's order, and the built-in types show their slots as methods."""


def attempt(*actions):
    for action in actions:
        try:
            print(action())
        except (AttributeError, TypeError, ValueError, StopIteration, RecursionError, OverflowError) as error:
            print(type(error).__name__, error)


def loud(name, result=NotImplemented):
    def method(self, *args):
        print(f"{type(self).__name__}.{name}", end=" ")
        return result

    return method


def class_with(name, *bases, **methods):
    return type(name, bases, {f"__{key}__": loud(key, result) for key, result in methods.items()})


NO = NotImplemented
A = class_with("A", add=NO, radd=NO, iadd=NO, lt=NO, gt=NO, eq=NO)
Same = class_with("Same", A)
Over = class_with("Over", A, radd=NO)
B = class_with("B", radd="b", rmul="times", rpow="power", rdivmod="divmod")


def add_in_place(left, right):
    left += right
    return left


attempt(lambda: A() + A(), lambda: A() + Same(), lambda: A() + Over(), lambda: A() + B(), lambda: 1 + A())
attempt(lambda: add_in_place(A(), 1), lambda: add_in_place([1], B()), lambda: [1] + B(), lambda: "s" * B())
attempt(lambda: 2 ** B(), lambda: divmod(1, B()), lambda: [1] * 1.5, lambda: None**2, lambda: -B(), lambda: abs(B()))
attempt(lambda: A() < Same(), lambda: A() == Same(), lambda: A() != 1, lambda: hash(A()), lambda: 1 < B())
Tail = class_with("Tail", list, add="added")
attempt(lambda: Tail([1]) + [2], lambda: add_in_place(Tail([1]), [2]), lambda: [0] + Tail([1]), lambda: 2 * Tail([1]))
Whole = class_with("Whole", int, rsub="reflected")
attempt(lambda: 5 - Whole(2), lambda: Whole(5) - 2, lambda: 5.0 - Whole(2), lambda: type(+Whole(2)))

for name, result, use in [
    ("len", -1, len), ("len", 2**70, len), ("len", "x", len), ("len", 0, bool), ("bool", 1, bool), ("hash", -1, hash),
    ("hash", 2**70, hash), ("hash", 1.0, hash), ("repr", 1, repr), ("str", None, str), ("iter", 1, iter),
    ("index", 2, lambda x: "abc"[x] * x), ("contains", [], lambda x: 1 in x), ("call", 3, lambda x: x(1, 2)),
    ("setitem", None, lambda x: x.__class__.__delitem__), ("getitem", 1, lambda x: 1 in x),
]:
    attempt(lambda: use(class_with("C", **{name: result})()))

Off = type("Off", (), {"__iter__": None, "__contains__": None, "__getitem__": lambda self, i: i})
attempt(lambda: iter(Off()), lambda: 1 in Off(), lambda: 1 in B(), lambda: B()[0], lambda: B()(), lambda: next(B()))


class Squares:
    def __getitem__(self, i):
        if i == 4:
            raise IndexError
        return i * i


first, *middle, last = Squares()
print(first, middle, last, 9 in Squares(), type(iter(Squares())).__name__)
Squares.__iter__ = lambda self: iter("ab")
print([x for x in Squares()], [x for x in class_with("Own", list, iter=iter("z"))([1, 2])])
del Squares.__iter__
print(list(Squares()))


def unpack(value):
    a, b = value
    return a, b


def unpack_starred(value):
    a, *b, c = value
    return a, b, c


attempt(*[lambda f=f, v=v: f(v) for f in (unpack, unpack_starred) for v in (1, "a", {1: 2, 3: 4}, range(3))])

print(int.__add__, (1).__add__(2), (1).__add__(2.0), (1).__rsub__(5), [1].__mul__(2), "a".__lt__("b"), list.append)
print(list.__hash__, (3).__hash__(), object.__eq__(1, 2), None.__bool__(), type((1).__neg__).__name__, len)
attempt(lambda: int.__add__("a", 1), lambda: (1).__add__(), lambda: int.__neg__(), lambda: iter(()).__next__())
attempt(lambda: list.append(1, 2), lambda: list.append(), lambda: [].append(), lambda: [].copy(1), lambda: [].insert(1))
attempt(lambda: [].append(x=1), lambda: [].sort(1), lambda: "".split(1, 2, 3), lambda: "".split(" ", sep=" "))
attempt(lambda: "".split(sepp=1), lambda: len(1, 2), lambda: [].pop(1, 2), lambda: dict.__dict__["fromkeys"](dict, "a"))

Loop = type("Loop", (), {})
Loop.__call__ = Loop()
attempt(Loop())
print(type(None)(), type(...)(), NotImplemented, 7 // -2, -7 // 2, -7 % 3, 1 << 62, -1 << 62, 2**53 + 1 > 2.0**53)
Loop.__repr__ = Loop.__str__
try:
    repr(Loop())
except RecursionError:
    print("repr and str call each other")
print(list(class_with("Sized", iter=iter("ab"), len=5)()))
