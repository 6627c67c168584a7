import types, sys, contextlib, collections, collections.abc as abc
@types.coroutine
def sleep(n): return (yield n)
class Fut:
    def __await__(s): r = yield 0; return r
async def agen(n):
    try:
        for i in range(n):
            got = yield i * await sleep(1)
            if got: print("got", got)
    finally:
        await sleep(0); print("agen end")
@contextlib.asynccontextmanager
async def res(n):
    await Fut()
    try: yield n
    except KeyError as e: print("ate", e)
async def main(k):
    xs = [x async for x in agen(3) if await sleep(x)]
    async with res(k) as r, contextlib.aclosing(agen(9)) as g:
        await anext(g); await g.asend("hi"); {}[r]
    d = {x: [await Fut() for _ in "ab"] async for x in agen(2)}
    for bad in (lambda: 1, agen(1).__aiter__, lambda: (x for x in ())):
        try: await bad()
        except TypeError as e: print(e)
    try:
        async for _ in [1]: pass
    except TypeError as e: print(e)
    try:
        async with 1: pass
    except TypeError as e: print(e)
    g = agen(1); await anext(g)
    try: await g.athrow(ValueError("in"))
    except ValueError as e: print(repr(e), await anext(g, "done"))
    return xs, d, sum([x async for x in (y + 1 async for y in agen(4))])
q = collections.deque((main(k), None) for k in "ab"); tick = 0
while q:
    c, v = q.popleft(); tick += 1
    try: c.send(v); q.append((c, tick))
    except StopIteration as s: print(s.value, tick)
try: c.send(None)
except RuntimeError as e: print(e)
s = sleep(1); print(type(s).__name__, isinstance(s, abc.Generator), isinstance(c, abc.Coroutine), isinstance(agen(1), abc.AsyncIterator), isinstance(Fut(), abc.Awaitable), sleep.__code__.co_flags & 0x100)
def pipe():
    try:
        x = yield 1
        try: yield x
        except KeyError: yield sys.exception()
    finally: return "closed"
p = pipe(); next(p); p.send(2); print(repr(p.throw(KeyError(1))), sys.exception(), p.close(), p.close())
def selfish(): yield next(me)
me = selfish()
try: next(me)
except ValueError as e: print(e)
