"""Long chains of `yield from` and `await`, whose middle generators the runtime steps over."""
import sys


def attempt(action, *args):
    try:
        return action(*args)
    except BaseException as error:
        lines, traceback = 0, error.__traceback__
        while traceback:
            lines, traceback = lines + 1, traceback.tb_next
        return f"{error!r} after {error.__context__!r} through {lines}"


def relay(inner, log):
    try:
        result = yield from inner
    finally:
        log.append(1)
    return [result]


def chain(depth, leaf):
    links, log = [leaf], []
    for _ in range(depth):
        links.append(relay(links[-1], log))
    return links, log


def echo(ending):
    received = yield "ready"
    while received != "stop":
        received = yield received() if callable(received) else received
    if isinstance(ending, BaseException):
        raise ending
    return ending


def warmed(depth, ending="done"):
    links, log = chain(depth, echo(ending))
    assert [links[-1].send(value) for value in (None, 1, 2, 3)] == ["ready", 1, 2, 3]
    return links, log


for depth in (1, 2, 5, 128, 129, 130, 300):
    for ending in ("done", KeyError(1), StopIteration(2), GeneratorExit()):
        links, log = warmed(depth, ending)
        print(depth, attempt(links[-1].send, "stop")[-70:], len(log), attempt(next, links[1]))
    links, log = warmed(depth)
    top, middle = links[-1], links[depth // 2]
    print(top.send(lambda: sum(link.gi_running for link in links)), sum(link.gi_suspended for link in links))
    print(top.send(lambda: attempt(next, middle)), middle.send(7), top.send(8), top.gi_yieldfrom is links[-2])
    print(attempt(middle.send, "stop")[-30:], attempt(top.send, 9)[-30:], len(log))
    links, log = warmed(depth)
    print(attempt(links[-1].throw, ValueError(3)), len(log))
    links, log = warmed(depth)
    print(links[-1].close(), len(log))


def handling(inner):
    try:
        raise OSError("held")
    except OSError:
        yield from inner


top = chain(3, handling(chain(3, echo(KeyError(4)))[0][-1]))[0][-1]
print([top.send(value) for value in (None, sys.exception, sys.exception, sys.exception)], attempt(top.send, "stop"))


def pulls(inner):
    """Not a delegation, though the values are the same."""
    for value in inner:
        print("pulled", value)
        yield value


print(list(chain(2, pulls(chain(2, (n for n in range(4)))[0][-1]))[0][-1]))


def recovers(parts):
    for part in parts:
        try:
            yield (yield from part)
        except ZeroDivisionError as error:
            yield str(error)


print(list(chain(4, recovers([(6 // n for n in (3, 2, 1, 0)), chain(2, iter("ab"))[0][-1], range(2)]))[0][-1]))


def walk(low, high):
    if high - low == 1:
        yield low
    else:
        yield from walk(low, (low + high) // 2)
        yield from walk((low + high) // 2, high)


print(list(walk(0, 1000)) == list(range(1000)))

links, log = warmed(200)
sys.setrecursionlimit(100)
print(attempt(links[-1].send, 1).split("(")[0])
sys.setrecursionlimit(1000)


class Pause:
    def __await__(self):
        return (yield "paused")


async def nested(depth):
    if depth:
        return await nested(depth - 1) + 1
    return await Pause() + await Pause() + 6 // await Pause()


for last in (2, 0):
    task = nested(150)
    print([attempt(task.send, value) for value in (None, 10, 20, last, None)])
