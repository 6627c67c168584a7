"""send, throw and close, on generators, coroutines and async generators."""


def attempt(*actions):
    for action in actions:
        try:
            print(repr(action()), end="; ")
        except BaseException as error:
            print(repr(error), *filter(None, [error.__cause__ and "caused", error.__context__ and repr(error.__context__)]), end="; ")
    print()


def echo():
    try:
        while (got := (yield "ready")) != "stop":
            yield got
        return ("stopped",)
    except KeyError as error:
        yield error.args
    except GeneratorExit:
        return "closed"


def stubborn():
    while True:
        try:
            yield
        except GeneratorExit:
            pass


def leaks():
    yield next(iter(()))


def reenters():
    yield next(running)


def handles(inner=None):
    try:
        1 / 0
    except ZeroDivisionError:
        yield from inner or (yield)


def relay(inner):
    return (yield from inner)


class Countdown:
    def __iter__(self):
        return self

    def __next__(self):
        raise StopIteration("from a class")


for wrap in (lambda inner: inner, relay, lambda inner: relay(relay(inner))):
    g = wrap(echo())
    attempt(lambda: g.send(1), g.__next__, lambda: g.send(2), lambda: next(g), lambda: g.send("stop"), g.__next__, g.close)
    g = wrap(echo())
    attempt(g.__next__, lambda: g.throw(KeyError(1, 2)), lambda: g.throw(OSError), lambda: g.throw(OSError), lambda: g.throw(1))
    g = wrap(echo())
    attempt(lambda: g.gi_suspended, g.__next__, lambda: g.gi_suspended, g.close, lambda: g.gi_frame, lambda: next(g, "end"))
g, h, running = stubborn(), handles(), reenters()
attempt(g.__next__, g.close, leaks().__next__, running.__next__, h.__next__, lambda: h.throw(KeyError))
attempt(lambda: echo().throw(KeyError), relay(Countdown()).__next__, lambda: next(Countdown()), relay(1).__next__)
h = handles(echo())
attempt(h.__next__, lambda: h.throw(OSError), relay(map(next, [Countdown()])).__next__)
g = relay([1, 2])
attempt(g.__next__, lambda: g.send(5), lambda: (g.__name__, g.__qualname__, g.gi_code.co_name, g.gi_running))


def deep(n):
    yield from deep(n + 1)


attempt(lambda: type(next(deep(0))))


class Pause:
    def __await__(self):
        return (yield "paused")


def drive(awaitable):
    async def outer():
        return await awaitable

    steps, coroutine = [], outer()
    try:
        while True:
            steps.append(coroutine.send(len(steps) or None))
    except StopIteration as end:
        return steps, end.value


async def twice():
    return await Pause() + await Pause()


async def ticks():
    try:
        got = yield await Pause()
        yield got
    except KeyError:
        yield "caught"
    finally:
        await Pause()


async def ends_wrongly():
    raise StopAsyncIteration
    yield


async def ignores_close():
    try:
        yield 1
    finally:
        yield 2


c = twice()
attempt(lambda: drive(c), lambda: drive(c), lambda: drive(1), lambda: list(Pause().__await__()))
c = twice()
attempt(lambda: c.send(None), lambda: drive(c), lambda: c.cr_suspended, c.__await__().close, lambda: c.cr_frame)
a = ticks()
attempt(lambda: drive(a.asend(1)), lambda: drive(anext(a)), lambda: drive(a.asend("x")), lambda: drive(anext(a)))
attempt(lambda: drive(anext(a, "default")), lambda: drive(a.aclose()), lambda: drive(a.athrow(KeyError)))
a = aiter(ticks())
attempt(lambda: drive(anext(a)), lambda: drive(a.athrow(KeyError)), lambda: drive(a.aclose()), lambda: drive(anext(a)))
a = ticks()
first = anext(a)
attempt(first.__next__, lambda: a.ag_running, anext(a).__next__, lambda: first.send(7), first.__next__, lambda: drive(a.aclose()))
a = ignores_close()
attempt(lambda: drive(anext(ends_wrongly())), lambda: drive(anext(a)), lambda: drive(a.aclose()), lambda: aiter(1), lambda: anext(1))
