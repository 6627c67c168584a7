"""Metaclasses, the hooks of a class statement, the MRO, super and descriptors."""


def attempt(action):
    try:
        print(action())
    except (AttributeError, TypeError, RuntimeError, ValueError) as error:
        print(type(error).__name__, error, *getattr(error, "__notes__", ()))


class Recording(dict):
    def __setitem__(self, key, value):
        if not key.startswith("__"):
            print("binds", key)
        super().__setitem__(key, value)


class Meta(type):
    @classmethod
    def __prepare__(mcs, name, bases, **options):
        return Recording(prepared=options)

    def __new__(mcs, name, bases, namespace, **options):
        return super().__new__(mcs, name, bases, namespace, **options)

    def __call__(cls, *args):
        print("calling", cls.__name__, args)
        return super().__call__(*args)

    def __len__(cls):
        return 3

    def __instancecheck__(cls, value):
        return value == 42

    @property
    def title(cls):
        return cls.__name__.upper()


class Named:
    def __set_name__(self, owner, name):
        print("named", owner.__name__, name)
        if name == "bad":
            raise ValueError("no")


class Base(metaclass=Meta):
    title = "the instances'"

    def __init_subclass__(cls, colour="none"):
        super().__init_subclass__()
        print("subclass", cls.__name__, colour)


class Stand:
    def __mro_entries__(self, bases):
        return (Base,)


class Child(Stand(), colour="red"):
    field = Named()

    def __init__(self, value):
        self.value = value


print(Child(1).title, Child.title, len(Child), Child.prepared, isinstance(42, Child), Child.__bases__)
print(type(Child.__orig_bases__[0]).__name__, Base.__subclasses__(), Child.__qualname__, Child.__doc__)
attempt(lambda: type("Broken", (), {"bad": Named()}))
attempt(lambda: type("Odd", (), {}, colour=1))
attempt(lambda: type("Mixed", (Base, type("Other", (type,), {})("O", (), {})), {}))
attempt(lambda: type("Twice", (Named, Named), {}))
attempt(lambda: type("Knot", (object, Named), {}))
attempt(lambda: type("Final", (bool,), {}))
attempt(lambda: type("Heavy", (int, list), {}))
attempt(lambda: type(1, 2))
attempt(lambda: type("A", [], {}))
attempt(lambda: setattr(int, "x", 1))
attempt(lambda: Named.missing)
attempt(lambda: Named(1))
attempt(lambda: object.__new__(int))
attempt(lambda: int.__new__(str))
attempt(lambda: type(iter([]))())
attempt(lambda: type("Returns", (), {"__init__": lambda self: 1})())
attempt(lambda: object.__setattr__(Named, "x", 1))


class Top:
    def __init__(self):
        self.path = ["top"]

    @classmethod
    def make(cls):
        return cls.__name__

    @property
    def size(self):
        return 1


class Left(Top):
    def __init__(self):
        super().__init__()
        self.path.append("left")

    @classmethod
    def make(cls):
        return "left " + super().make()


class Right(Top):
    def __init__(self):
        super().__init__()
        self.path.append("right")

    @property
    def size(self):
        return super().size + 10


class Bottom(Left, Right):
    pass


print(Bottom().path, Bottom.make(), Bottom().size, [c.__name__ for c in Bottom.mro()], super(Left, Bottom()))
Bottom.__bases__ = (Right, Left)
print(Bottom().path)
attempt(lambda: setattr(Top, "__bases__", (Bottom,)))
attempt(lambda: super(Left, 3))
attempt(lambda: super(Left, Bottom()).missing)
attempt(lambda: setattr(Bottom(), "size", 1))
attempt(lambda: delattr(Bottom(), "size"))
Top.__abstractmethods__ = frozenset({"b", "a"})
attempt(Top)
Top.__name__ = "Summit"
print(Top, Top.__name__, Left.__base__.__name__, [name for name in dir(Left()) if name[0] != "_"])


class Backwards(type):
    def mro(cls):
        return [cls, *reversed(cls.__bases__), Top, object]


print(Backwards("Turned", (Left, Right), {})().path)
print(list[int], dict[str, list[int | None]], tuple[int, ...], tuple[()], [*tuple[int]], type[int], list[int]("ab"))
print((int | str) == (str | int), int | int, isinstance(None, int | None), issubclass(bool, str | int))
print(list[int] == list[int], list[int].__origin__, (int | list[str]).__args__, len({list[int], list[int]}))
attempt(lambda: isinstance([], list[int]))
attempt(lambda: isinstance(1, 1))
attempt(lambda: issubclass(1, int))
attempt(lambda: int | 3)
attempt(lambda: Named[int])
attempt(lambda: list[int][str])


class Overwriter:
    def __set_name__(self, owner, name):
        print("still named", name)
        owner.second = None


class Crowded:
    first, second = Overwriter(), Overwriter()


Mixed = type("Mixed", (Named, type), {})("Mixed", (), {"kept": 1})
print(Mixed.__dict__["kept"], type(Mixed.__dict__).__name__)
attempt(lambda: Named.__dict__["__dict__"].__set__(Mixed, {}))
attempt(lambda: setattr(Top.size, "fget", None))
