"""Replacing this process, starting a shell command, and reading how a child ended."""

from __future__ import annotations

from _native_descriptors import close, dup2, pipe
from _native_processes import _execute, _exit, fork, waitpid

from ._environment import get_exec_path
from ._names import fsdecode
from .path import join

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any, Self


def execv(path: Any, argv: Iterable[Any], /) -> None:
    _execute(path, argv, None)


def environment_entries(env: Any) -> list[str]:
    if any("=" in fsdecode(name)[1:] or not name for name in env):
        raise ValueError("illegal environment variable name")
    return [f"{fsdecode(name)}={fsdecode(value)}" for name, value in env.items()]


def execve(path: Any, argv: Iterable[Any], env: Any) -> None:
    _execute(path, argv, environment_entries(env))


def execvpe(file: Any, args: Iterable[Any], env: Any) -> None:
    """Of several failures along the PATH, the first that says more than "not here" is the one raised."""
    name = fsdecode(file)
    failures = []
    for path in [name] if "/" in name else [join(folder, name) for folder in get_exec_path(env)]:
        try:
            _execute(path, args, None if env is None else environment_entries(env))
        except OSError as error:
            failures.append(error)
    telling = [error for error in failures if not isinstance(error, (FileNotFoundError, NotADirectoryError))]
    raise telling[0] if telling else failures[-1]


def execvp(file: Any, args: Iterable[Any]) -> None:
    execvpe(file, args, None)


def execl(file: Any, *args: Any) -> None:
    execv(file, args)


def execle(file: Any, *args: Any) -> None:
    execve(file, args[:-1], args[-1])


def execlp(file: Any, *args: Any) -> None:
    execvp(file, args)


def execlpe(file: Any, *args: Any) -> None:
    execvpe(file, args[:-1], args[-1])


def wait() -> Any:
    return waitpid(-1, 0)


def WTERMSIG(status: int) -> int:
    return status & 0x7F


def WEXITSTATUS(status: int) -> int:
    return status >> 8 & 0xFF


WSTOPSIG = WEXITSTATUS


def WIFEXITED(status: int) -> bool:
    return WTERMSIG(status) == 0


def WIFSIGNALED(status: int) -> bool:
    return 0 < WTERMSIG(status) < 0x7F


def WIFSTOPPED(status: int) -> bool:
    return status & 0xFF == 0x7F


def WIFCONTINUED(status: int) -> bool:
    return status == 0xFFFF


def WCOREDUMP(status: int, /) -> bool:
    return status & 0x80 != 0


def waitstatus_to_exitcode(status: int) -> int:
    if WIFEXITED(status):
        return WEXITSTATUS(status)
    if WIFSIGNALED(status):
        return -WTERMSIG(status)
    if WIFSTOPPED(status):
        raise ValueError(f"process stopped by delivery of signal {WSTOPSIG(status)}")
    raise ValueError(f"unknown wait status: {status}")


class _CommandStream:
    """A pipe to or from a command. Closing it waits for the command."""

    def __init__(self, stream: Any, process: int) -> None:
        self._stream = stream
        self._process = process
        self._code: int | None = None

    def close(self) -> int | None:
        self._stream.close()
        if self._code is None:
            self._code = waitstatus_to_exitcode(waitpid(self._process, 0)[1])
        return self._code << 8 or None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.close()

    def __iter__(self) -> Iterator[str]:
        return iter(self._stream)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def popen(cmd: str, mode: str = "r", buffering: int = -1) -> _CommandStream:
    if not isinstance(cmd, str):
        raise TypeError(f"invalid cmd type ({type(cmd)}, expected string)")
    if mode not in ("r", "w"):
        raise ValueError(f"invalid mode {mode!r}")
    if not buffering:
        raise ValueError("popen() does not support unbuffered streams")
    ours, theirs = pipe() if mode == "r" else pipe()[::-1]
    process = fork()
    if not process:
        try:
            dup2(theirs, 1 if mode == "r" else 0)
            execv("/bin/sh", ["/bin/sh", "-c", cmd])
        finally:
            _exit(127)
    close(theirs)
    return _CommandStream(open(ours, mode, buffering), process)
