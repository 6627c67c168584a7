"""try, with, except*, and generators and coroutines that suspend inside them."""

import sys


def attempt(function):
    try:
        print(function())
    except BaseException as error:
        print(repr(error), repr(error.__context__))


def exits():
    for i in range(4):
        try:
            try:
                if i == 0:
                    continue
                if i == 1:
                    raise KeyError(i)
                if i == 3:
                    return i
            except KeyError:
                print("handling", repr(sys.exception()))
                continue
            else:
                print("else")
            finally:
                print("inner", i, sys.exception())
        finally:
            i = "changed"


def swallows():
    while True:
        try:
            raise ValueError
        finally:
            break
    try:
        return "first"
    finally:
        return "second", sys.exception()


def chained():
    try:
        raise KeyError("first")
    except (ValueError, KeyError):
        try:
            raise OSError("second")
        except OSError:
            pass
        raise


def fails_in_finally():
    try:
        raise KeyError("first")
    finally:
        raise ValueError("second")


for case in (exits, swallows, chained, fails_in_finally):
    attempt(case)


class Manager:
    def __init__(self, name, suppress=False):
        self.name, self.suppress = name, suppress

    def __enter__(self):
        return self.name

    def __exit__(self, kind, error, traceback):
        print("exit", self.name, kind, error is sys.exception(), traceback is None)
        return self.suppress

    async def __aenter__(self):
        return await Pause(self.name)

    async def __aexit__(self, *details):
        await Pause("leaving")
        return self.__exit__(*details)


def managed(manager):
    with Manager("outer", True), manager as (a, b):
        return a + b


def unmanaged(manager):
    with manager:
        pass


attempt(lambda: managed(Manager("xy")))
attempt(lambda: managed(Manager("xyz")))
attempt(lambda: unmanaged(1))
attempt(lambda: unmanaged(type("Half", (), {"__enter__": print})()))


def suspends():
    try:
        raise KeyError("own")
    except KeyError:
        yield sys.exception()
        try:
            yield from inner()
        except OSError as error:
            yield error.__context__
    yield sys.exception()


def inner():
    yield sys.exception()
    yield sys.exception()
    raise OSError


generator = suspends()
print(repr(next(generator)), sys.exception())
try:
    raise ValueError("caller")
except ValueError:
    print(list(generator), repr(sys.exception()))
generator = suspends()
next(generator)
attempt(lambda: generator.throw(IndexError()))
print(sys.exception())


class Pause:
    def __init__(self, value):
        self.value = value

    def __await__(self):
        yield self.value
        return self.value


async def numbers(count):
    for i in range(count):
        yield await Pause(i)


async def consume():
    async with Manager("m", True) as name:
        async for n in numbers(3):
            if n == 1:
                raise KeyError(name)
    async for n in numbers(0):
        pass
    else:
        print("else")
    print([[n async for n in numbers(k)] for k in range(3)], {await Pause(c) for c in "a"})
    lazy = (await Pause(n * 2) async for n in numbers(2))
    return type(lazy).__name__, [n async for n in lazy]


async def misuse(value, with_it):
    if with_it:
        async with value:
            pass
    async for _ in value:
        pass


class Careless:
    def __aenter__(self):
        return 1

    def __aexit__(self, *details):
        return 2

    def __aiter__(self):
        return self

    def __anext__(self):
        return 3


def drive(coroutine):
    pauses = []
    try:
        while True:
            pauses.append(coroutine.send(None))
    except StopIteration as stop:
        return stop.value, pauses


print(drive(consume()))
for value in (1, Careless()):
    attempt(lambda: drive(misuse(value, False)))
    attempt(lambda: drive(misuse(value, True)))


def split(error, again):
    try:
        raise error
    except* KeyError as group:
        print(repr(group), sys.exception() is group)
        if again:
            raise
    except* OSError:
        raise TypeError("new")
    return "handled"


def tree():
    return ExceptionGroup("top", [KeyError(1), ExceptionGroup("sub", [KeyError(2), ValueError(3)]), OSError(4)])


for again in (False, True):
    attempt(lambda: split(KeyError(0), again))
    attempt(lambda: split(tree(), again))
attempt(lambda: split(ValueError(0), False))
