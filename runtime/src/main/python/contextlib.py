"""Tools for the `with` statement."""

from __future__ import annotations

import sys
from functools import wraps

from _context_managers import AbstractAsyncContextManager, AbstractContextManager

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

__all__ = [
    "asynccontextmanager", "contextmanager", "closing", "nullcontext", "AbstractContextManager",
    "AbstractAsyncContextManager", "AsyncExitStack", "ContextDecorator", "ExitStack", "redirect_stdout",
    "redirect_stderr", "suppress", "aclosing", "chdir",
]  # fmt: skip


class ContextDecorator:
    """Lets a context manager decorate a function, around each call of which it then runs."""

    def _recreate_cm(self) -> Any:
        return self

    def __call__(self, func: Any) -> Any:
        def managed(*args: Any, **kwds: Any) -> Any:
            with self._recreate_cm():
                return func(*args, **kwds)

        return wraps(func)(managed)


class AsyncContextDecorator:
    def _recreate_cm(self) -> Any:
        return self

    def __call__(self, func: Any) -> Any:
        async def managed(*args: Any, **kwds: Any) -> Any:
            async with self._recreate_cm():
                return await func(*args, **kwds)

        return wraps(func)(managed)


class _GeneratorBacked:
    def __init__(self, func: Any, args: tuple[Any, ...], kwds: dict[str, Any]) -> None:
        self.gen = func(*args, **kwds)
        self.func = func
        self.args = args
        self.kwds = kwds

    def _recreate_cm(self) -> Any:
        return type(self)(self.func, self.args, self.kwds)


def _came_back(raised: BaseException, thrown: BaseException) -> bool:
    """Whether a generator just let the exception that was thrown into it through."""
    was_converted = isinstance(thrown, (StopIteration, StopAsyncIteration)) and isinstance(raised, RuntimeError)
    return raised is thrown or (was_converted and raised.__cause__ is thrown)


class _GeneratorContextManager(_GeneratorBacked, AbstractContextManager, ContextDecorator):
    def __enter__(self) -> Any:
        for value in self.gen:
            return value
        raise RuntimeError("generator didn't yield")

    def __exit__(self, typ: Any, value: Any, traceback: Any) -> bool:
        if typ is None:
            for _ in self.gen:
                self.gen.close()
                raise RuntimeError("generator didn't stop")
            return False
        thrown = typ() if value is None else value
        try:
            self.gen.throw(thrown)
        except BaseException as raised:
            if _came_back(raised, thrown):
                thrown.__traceback__ = traceback
                return False
            if isinstance(raised, StopIteration):
                return True
            raise
        self.gen.close()
        raise RuntimeError("generator didn't stop after throw()")


class _AsyncGeneratorContextManager(_GeneratorBacked, AbstractAsyncContextManager, AsyncContextDecorator):
    async def __aenter__(self) -> Any:
        async for value in self.gen:
            return value
        raise RuntimeError("generator didn't yield")

    async def __aexit__(self, typ: Any, value: Any, traceback: Any) -> bool:
        if typ is None:
            async for _ in self.gen:
                await self.gen.aclose()
                raise RuntimeError("generator didn't stop")
            return False
        thrown = typ() if value is None else value
        try:
            await self.gen.athrow(thrown)
        except BaseException as raised:
            if _came_back(raised, thrown):
                thrown.__traceback__ = traceback
                return False
            if isinstance(raised, StopAsyncIteration):
                return True
            raise
        await self.gen.aclose()
        raise RuntimeError("generator didn't stop after athrow()")


def contextmanager(func: Any) -> Any:
    """Makes a context manager of a generator that yields once."""
    return wraps(func)(lambda *args, **kwds: _GeneratorContextManager(func, args, kwds))


def asynccontextmanager(func: Any) -> Any:
    return wraps(func)(lambda *args, **kwds: _AsyncGeneratorContextManager(func, args, kwds))


class closing(AbstractContextManager):
    def __init__(self, thing: Any) -> None:
        self.thing = thing

    def __enter__(self) -> Any:
        return self.thing

    def __exit__(self, *exc_info: Any) -> None:
        self.thing.close()


class aclosing(AbstractAsyncContextManager):
    def __init__(self, thing: Any) -> None:
        self.thing = thing

    async def __aenter__(self) -> Any:
        return self.thing

    async def __aexit__(self, *exc_info: Any) -> None:
        await self.thing.aclose()


class nullcontext(AbstractContextManager, AbstractAsyncContextManager):
    def __init__(self, enter_result: Any = None) -> None:
        self.enter_result = enter_result

    def __enter__(self) -> Any:
        return self.enter_result

    def __exit__(self, *exc_info: Any) -> None:
        return None

    async def __aenter__(self) -> Any:
        return self.enter_result

    async def __aexit__(self, *exc_info: Any) -> None:
        return None


class suppress(AbstractContextManager):
    def __init__(self, *exceptions: type[BaseException]) -> None:
        self._exceptions = exceptions

    def __enter__(self) -> None:
        return None

    def __exit__(self, exctype: Any, excinst: Any, exctb: Any) -> bool | None:
        if exctype is None:
            return None
        if issubclass(exctype, self._exceptions):
            return True
        if not isinstance(excinst, BaseExceptionGroup):
            return False
        unwanted = excinst.split(self._exceptions)[1]
        if unwanted is not None:
            raise unwanted
        return True


class _Redirection(AbstractContextManager):
    _stream = ""

    def __init__(self, new_target: Any) -> None:
        self._target = new_target
        self._replaced: list[Any] = []

    def __enter__(self) -> Any:
        self._replaced.append(getattr(sys, self._stream))
        setattr(sys, self._stream, self._target)
        return self._target

    def __exit__(self, *exc_info: Any) -> None:
        setattr(sys, self._stream, self._replaced.pop())


class redirect_stdout(_Redirection):
    _stream = "stdout"


class redirect_stderr(_Redirection):
    _stream = "stderr"


class chdir(AbstractContextManager):
    def __init__(self, path: Any) -> None:
        self.path = path
        self._left: list[str] = []

    def __enter__(self) -> None:
        import os

        self._left.append(os.getcwd())
        os.chdir(self.path)

    def __exit__(self, *exc_info: Any) -> None:
        import os

        os.chdir(self._left.pop())


class _Unwinding:
    """The exception that is in flight while a stack's exits run, chained as nested `with` statements would chain it."""

    def __init__(self, details: tuple[Any, ...]) -> None:
        self.details = details
        self.original = details[1]
        self.ambient = sys.exception()

    def returned(self, suppresses: Any) -> None:
        if suppresses:
            self.details = (None, None, None)

    def raised(self, error: BaseException) -> None:
        link, replaced = error, self.details[1]
        while link.__context__ is not None and link.__context__ is not replaced:
            if link.__context__ is self.ambient:
                link.__context__ = replaced
                break
            link = link.__context__
        self.details = (type(error), error, error.__traceback__)

    def finish(self) -> bool:
        error = self.details[1]
        if error is None or error is self.original:
            return error is not self.original
        context = error.__context__
        try:
            raise error
        finally:
            error.__context__ = context


def _protocol_of(manager: Any, enter: str, leave: str, kind: str = "") -> tuple[Any, Any]:
    cls = type(manager)
    if not (hasattr(cls, enter) and hasattr(cls, leave)):
        raise TypeError(
            f"'{cls.__module__}.{cls.__qualname__}' object does not support the {kind}context manager protocol"
        )
    return getattr(cls, enter), lambda *details: getattr(cls, leave)(manager, *details)


class _BaseExitStack:
    def __init__(self) -> None:
        self._exits: list[tuple[Callable[..., Any], bool]] = []  # each with whether to await it

    def enter_context(self, cm: Any) -> Any:
        enter, leave = _protocol_of(cm, "__enter__", "__exit__")
        entered = enter(cm)
        self._exits.append((leave, False))
        return entered

    def push(self, exit: Any) -> Any:
        self._exits.append((exit.__exit__ if hasattr(type(exit), "__exit__") else exit, False))
        return exit

    def callback(self, callback: Any, /, *args: Any, **kwds: Any) -> Any:
        def leave(*details: Any) -> None:
            callback(*args, **kwds)

        self._exits.append((leave, False))
        return callback

    def pop_all(self) -> Any:
        heir = type(self)()
        heir._exits, self._exits = self._exits, []
        return heir


class ExitStack(_BaseExitStack, AbstractContextManager):
    """Leaves any number of context managers, last first."""

    def __exit__(self, *exc_details: Any) -> bool:
        unwinding = _Unwinding(exc_details)
        while self._exits:
            try:
                unwinding.returned(self._exits.pop()[0](*unwinding.details))
            except BaseException as error:
                unwinding.raised(error)
        return unwinding.finish()

    def close(self) -> None:
        self.__exit__(None, None, None)


class AsyncExitStack(_BaseExitStack, AbstractAsyncContextManager):
    async def enter_async_context(self, cm: Any) -> Any:
        enter, leave = _protocol_of(cm, "__aenter__", "__aexit__", "asynchronous ")
        entered = await enter(cm)
        self._exits.append((leave, True))
        return entered

    def push_async_exit(self, exit: Any) -> Any:
        self._exits.append((exit.__aexit__ if hasattr(type(exit), "__aexit__") else exit, True))
        return exit

    def push_async_callback(self, callback: Any, /, *args: Any, **kwds: Any) -> Any:
        async def leave(*details: Any) -> None:
            await callback(*args, **kwds)

        self._exits.append((leave, True))
        return callback

    async def __aexit__(self, *exc_details: Any) -> bool:
        unwinding = _Unwinding(exc_details)
        while self._exits:
            leave, is_async = self._exits.pop()
            try:
                result = leave(*unwinding.details)
                unwinding.returned(await result if is_async else result)
            except BaseException as error:
                unwinding.raised(error)
        return unwinding.finish()

    async def aclose(self) -> None:
        await self.__aexit__(None, None, None)
