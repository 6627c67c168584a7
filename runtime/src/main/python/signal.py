"""Handlers for signals. A handler runs when a loop or a blocking call next looks, and gets None for its frame."""

from __future__ import annotations

import _native_signal as _native
from _native_signal import (  # noqa: F401
    ITIMER_PROF,
    ITIMER_REAL,
    ITIMER_VIRTUAL,
    NSIG,
    alarm,
    default_int_handler,
    pause,
    raise_signal,
    strsignal,
)
from enum import IntEnum as _IntEnum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any


class Signals(_IntEnum):
    SIGHUP = 1
    SIGINT = 2
    SIGQUIT = 3
    SIGILL = 4
    SIGTRAP = 5
    SIGABRT = SIGIOT = 6
    SIGBUS = 7
    SIGFPE = 8
    SIGKILL = 9
    SIGUSR1 = 10
    SIGSEGV = 11
    SIGUSR2 = 12
    SIGPIPE = 13
    SIGALRM = 14
    SIGTERM = 15
    SIGSTKFLT = 16
    SIGCHLD = SIGCLD = 17
    SIGCONT = 18
    SIGSTOP = 19
    SIGTSTP = 20
    SIGTTIN = 21
    SIGTTOU = 22
    SIGURG = 23
    SIGXCPU = 24
    SIGXFSZ = 25
    SIGVTALRM = 26
    SIGPROF = 27
    SIGWINCH = 28
    SIGIO = SIGPOLL = 29
    SIGPWR = 30
    SIGSYS = 31
    SIGRTMIN = 34
    SIGRTMAX = 64


class Handlers(_IntEnum):
    SIG_DFL = 0
    SIG_IGN = 1


class Sigmasks(_IntEnum):
    SIG_BLOCK = 0
    SIG_UNBLOCK = 1
    SIG_SETMASK = 2


class ItimerError(OSError):
    pass


(SIGHUP, SIGINT, SIGQUIT, SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGKILL, SIGUSR1, SIGSEGV, SIGUSR2,
 SIGPIPE, SIGALRM, SIGTERM, SIGSTKFLT, SIGCHLD, SIGCONT, SIGSTOP, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGXCPU,
 SIGXFSZ, SIGVTALRM, SIGPROF, SIGWINCH, SIGIO, SIGPWR, SIGSYS, SIGRTMIN, SIGRTMAX) = Signals  # fmt: skip
SIGIOT, SIGCLD, SIGPOLL = SIGABRT, SIGCHLD, SIGIO
SIG_DFL, SIG_IGN = Handlers
SIG_BLOCK, SIG_UNBLOCK, SIG_SETMASK = Sigmasks


def _named_handler(handler: Any) -> Any:
    return Handlers(handler) if isinstance(handler, int) else handler


def _named_signals(numbers: list[int]) -> set[int]:
    return {Signals(number) if number in Signals else number for number in numbers}


def signal(signalnum: int, handler: Any, /) -> Any:
    return _named_handler(_native._set_handler(signalnum, int(handler) if isinstance(handler, int) else handler))


def getsignal(signalnum: int, /) -> Any:
    return _named_handler(_native._get_handler(signalnum))


def pthread_sigmask(how: int, mask: Iterable[int], /) -> set[int]:
    return _named_signals(_native._change_mask(how, mask))


def sigpending() -> set[int]:
    return _named_signals(_native._pending())


def valid_signals() -> set[int]:
    return _named_signals(_native._valid())


def _swap_timer(*arguments: float) -> Any:
    try:
        return _native._swap_timer(*arguments)
    except OSError as error:
        raise ItimerError(*error.args) from None


def setitimer(which: int, seconds: float, interval: float = 0.0, /) -> Any:
    return _swap_timer(which, seconds, interval)


def getitimer(which: int, /) -> Any:
    return _swap_timer(which)
