"""Variables, cells, class bodies and what happens when a name is unbound."""


def attempt(function, *args):
    try:
        print(function(*args))
    except Exception as error:
        print(type(error).__name__, error)


def maybe(flag):
    if flag:
        x = 1
    return x


def deleted_in_loop():
    x = 1
    for _ in range(2):
        y = x
        del x
    return y


def free_too_early():
    def inner():
        return late

    attempt(inner)
    attempt(lambda: sum(late for _ in "a"))
    late = 3
    return inner()


def handler_name():
    try:
        1 / 0
    except ZeroDivisionError as error:
        pass
    return error


for case in (lambda: maybe(True), lambda: maybe(False), deleted_in_loop, free_too_early, handler_name):
    attempt(case)


def counter(count):
    def bump(by=1):
        nonlocal count
        count += by
        return count

    return bump


bump = counter(10)
print(bump(), bump(5), [f() for f in [lambda: i for i in range(3)]], [f() for f in [lambda i=i: i for i in range(3)]])
rounds = [[lambda: (i, j) for j in range(2)] for i in range(2)]
print([f() for row in rounds for f in row])

x = "global"


def enclosing():
    x = "enclosing"
    y = "enclosing y"

    class Body:
        before = x
        x = "class"
        z = y
        seen = [x for _ in x[:1]]

        def method(self):
            return x

    return Body.before, Body.z, Body.seen, Body().method()


print(enclosing())


class _Private:
    """First line.

        Indented.
    Margin.
    """

    __secret = 1

    def __method(self, __argument=2, *, __keyword=3):
        self.__stored = __argument + __keyword
        return self.__secret, vars(self), __class__.__name__, sorted(locals())

    def call(self):
        return self.__method()

    class Inner:
        def name(self):
            return (lambda: None).__qualname__, next((lambda: 0) for _ in "a").__qualname__


print(_Private().call(), repr(_Private.__doc__), _Private.__static_attributes__, _Private.__firstlineno__)
print(_Private.Inner().name(), [name for name in vars(_Private) if "Private" in name])


def declares():
    global made

    def made():
        pass

    return made.__qualname__


def walrus(n):
    print([last := n + i for i in range(3)], last, n + (n := 10) + n, any((hit := c) > "a" for c in "abc"), hit)
    items = [0, 0]
    items[n := 0] = n
    return items


print(declares(), walrus(1))


def local_names(a, *rest, key=None):
    b = 1
    if a:
        unset = 2
    return locals(), dir()


print(local_names(0))


class Base:
    def greet(self):
        return "base"


class Derived(Base):
    def greet(self):
        return [super().greet() for _ in "a"], (lambda: self)() is self

    def lost(self):
        del self
        return super()

    def early(self):
        return super()

    attempt(early, None)


print(Derived().greet())
attempt(Derived().lost)
attempt(lambda: super())
attempt(lambda self: super(), 1)

print(max(1, 2))
max = 7
print(max)
len = 3
del len
print(len("ab"))
try:
    del len
except NameError as error:
    print(error)
for index in []:
    pass
try:
    print(index)
except NameError as error:
    print(error, error.name)


class Recorder(dict):
    def __setitem__(self, key, value):
        print("set", key)
        super().__setitem__(key, value)

    def __missing__(self, key):
        if key == "injected":
            return 42
        raise KeyError(key)


class Meta(type):
    @classmethod
    def __prepare__(cls, name, bases, **options):
        return Recorder()

    def __new__(cls, name, bases, namespace, **options):
        print(options)
        return super().__new__(cls, name, bases, namespace)


class Watched(*[Base], metaclass=Meta, **{"flavour": 1}):
    value: int = injected
    try:
        del nothing
    except NameError as error:
        print(error)


print(Watched.value, Watched.__annotations__)
