"""Runs other programs, and talks to them through pipes."""

from __future__ import annotations

import os
import signal
from _native_descriptors import _wait_for_any
from _native_processes import _close_on_exec_from, _spawn
from _native_time import monotonic, sleep
from os._processes import environment_entries

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection
    from typing import Any, NoReturn, Self

__all__ = [
    "DEVNULL", "PIPE", "STDOUT", "CalledProcessError", "CompletedProcess", "Popen", "SubprocessError", "TimeoutExpired",
    "call", "check_call", "check_output", "getoutput", "getstatusoutput", "run",
]  # fmt: skip

PIPE, STDOUT, DEVNULL = -1, -2, -3

_PIPE_ROOM = 4096  # what a pipe that is ready for writing takes without blocking
_READ_SIZE = 65536
_LONGEST_NAP = 0.05


class SubprocessError(Exception):
    pass


class _CommandError(SubprocessError):
    output: Any

    @property
    def stdout(self) -> Any:
        return self.output

    @stdout.setter
    def stdout(self, value: Any) -> None:
        self.output = value


class CalledProcessError(_CommandError):
    def __init__(self, returncode: int, cmd: Any, output: Any = None, stderr: Any = None) -> None:
        self.returncode, self.cmd, self.output, self.stderr = returncode, cmd, output, stderr

    def __str__(self) -> str:
        if self.returncode >= 0:
            return f"Command '{self.cmd}' returned non-zero exit status {self.returncode}."
        number = -self.returncode
        cause = repr(signal.Signals(number)) if number in signal.Signals else f"unknown signal {number}"
        return f"Command '{self.cmd}' died with {cause}."


class TimeoutExpired(_CommandError):
    def __init__(self, cmd: Any, timeout: float, output: Any = None, stderr: Any = None) -> None:
        self.cmd, self.timeout, self.output, self.stderr = cmd, timeout, output, stderr

    def __str__(self) -> str:
        return f"Command '{self.cmd}' timed out after {self.timeout} seconds"


class CompletedProcess:
    __class_getitem__: Any = classmethod(type(list[int]))

    def __init__(self, args: Any, returncode: int, stdout: Any = None, stderr: Any = None) -> None:
        self.args, self.returncode, self.stdout, self.stderr = args, returncode, stdout, stderr

    def __repr__(self) -> str:
        streams = [
            f", {name}={text!r}"
            for name, text in (("stdout", self.stdout), ("stderr", self.stderr))
            if text is not None
        ]
        return f"{type(self).__name__}(args={self.args!r}, returncode={self.returncode!r}{''.join(streams)})"

    def check_returncode(self) -> None:
        if self.returncode:
            raise CalledProcessError(self.returncode, self.args, self.stdout, self.stderr)


class _Plumbing:
    """The descriptors that become the child's three streams, and the parent's ends of those that are pipes."""

    def __init__(self) -> None:
        self.child: list[int | None] = []
        self.parent: list[int | None] = []
        self.opened: list[int] = []

    def connect(self, stream: Any) -> None:
        theirs: Any
        ours = None
        if stream == PIPE:
            theirs, ours = os.pipe()[:: -1 if self.child else 1]
        elif stream == DEVNULL:
            theirs = os.open(os.devnull, os.O_RDWR)
        elif stream == STDOUT:
            theirs = 1 if self.child[1] is None else self.child[1]
        else:
            theirs = stream if stream is None or isinstance(stream, int) else stream.fileno()
        if stream in (PIPE, DEVNULL):
            self.opened.append(theirs)
        self.child.append(theirs)
        self.parent.append(ours)

    def install(self) -> None:
        """In the child. Each source is first moved above 2, where no other can overwrite it."""
        sources = []
        for source in self.child:
            while source is not None and source <= 2:
                source = os.dup(source)
            sources.append(source)
        for target, source in enumerate(sources):
            if source is not None:
                os.dup2(source, target)


def _spawned(streams: list[int | None], folder: Any, program: Any, arguments: list[Any], variables: Any) -> Any:
    """The quick way to start a program. None if it does not apply or fails; forking then shows what is wrong."""
    if any(source in (0, 1, 2) and streams[source] not in (None, source) for source in streams if source is not None):
        return None
    if variables is None:
        return _spawn(program, arguments, None, folder, streams)
    if "/" not in os.fsdecode(program) and os.get_exec_path(variables) != os.get_exec_path():
        return None
    return _spawn(program, arguments, environment_entries(variables), folder, streams)


def _start(prepare: Callable[[], object], folder: Any, program: Any, arguments: list[Any], variables: Any) -> int:
    """Forks and executes. A pipe that exec closes brings back the step that failed and its error number."""
    listener, reporter = os.pipe()
    process = os.fork()
    if not process:
        _become(prepare, folder, program, arguments, variables, reporter)
    os.close(reporter)
    report = os.read(listener, 2)
    os.close(listener)
    if not report:
        return int(process)
    os.waitpid(process, 0)
    step, number = report
    if not number:
        raise SubprocessError("Exception occurred in preexec_fn.")
    raise OSError(number, os.strerror(number), (folder, None, program)[step])


def _become(
    prepare: Callable[[], object], folder: Any, program: Any, arguments: list[Any], variables: Any, reporter: int
) -> NoReturn:
    step = 0
    try:
        if folder is not None:
            os.chdir(folder)
        step += 1
        prepare()
        step += 1
        os.execvpe(program, arguments, variables)
    except BaseException as error:
        os.write(reporter, bytes([step, getattr(error, "errno", None) or 0]))
    finally:
        os._exit(255)


class Popen:
    __class_getitem__: Any = classmethod(type(list[int]))

    def __init__(
        self,
        args: Any,
        bufsize: int | None = -1,
        executable: Any = None,
        stdin: Any = None,
        stdout: Any = None,
        stderr: Any = None,
        preexec_fn: Callable[[], object] | None = None,
        close_fds: bool = True,
        shell: bool = False,
        cwd: Any = None,
        env: Any = None,
        universal_newlines: bool | None = None,
        startupinfo: None = None,
        creationflags: int = 0,
        restore_signals: bool = True,
        start_new_session: bool = False,
        pass_fds: Collection[int] = (),
        *,
        encoding: str | None = None,
        errors: str | None = None,
        text: bool | None = None,
        umask: int = -1,
        process_group: int | None = None,
    ) -> None:
        if startupinfo is not None or creationflags:
            raise ValueError(
                f"{'creationflags' if creationflags else 'startupinfo'} is only supported on Windows platforms"
            )
        if stdout == STDOUT:
            raise ValueError("STDOUT can only be used for stderr")
        arguments = [args] if isinstance(args, (str, bytes, os.PathLike)) else list(args)
        if shell:
            arguments = [executable or "/bin/sh", "-c", *arguments]
        if any(b"\0" in os.fsencode(word) for word in (*arguments, *(env or {}), *(env or {}).values())):
            raise ValueError("embedded null byte")

        self.args, self.encoding, self.errors = args, encoding, errors
        self.text_mode = self.universal_newlines = bool(text or universal_newlines or encoding or errors)
        self.returncode: int | None = None
        self._unsent: memoryview | None = None
        self._received: dict[Any, list[bytes]] = {}

        def prepare() -> None:
            plumbing.install()
            if umask >= 0:
                os.umask(umask)
            for number in (signal.SIGPIPE, signal.SIGXFSZ) if restore_signals else ():
                signal.signal(number, signal.SIG_DFL)
            if start_new_session:
                os.setsid()
            if process_group is not None:
                os.setpgid(0, process_group)
            if preexec_fn is not None:
                preexec_fn()
            if close_fds or pass_fds:
                _close_on_exec_from(3)
            for descriptor in pass_fds:
                os.set_inheritable(descriptor, True)

        plumbing = _Plumbing()
        try:
            for stream in (stdin, stdout, stderr):
                plumbing.connect(stream)
            command = cwd, executable or arguments[0], arguments, env
            is_usual = close_fds and restore_signals and umask < 0 and process_group is None
            is_usual = is_usual and not (preexec_fn or start_new_session or pass_fds)
            self.pid = (is_usual and _spawned(plumbing.child, *command)) or _start(prepare, *command)
        except BaseException:
            plumbing.opened += [end for end in plumbing.parent if end is not None]
            raise
        finally:
            for descriptor in plumbing.opened:
                os.close(descriptor)
        size = -1 if bufsize is None else bufsize
        self.stdin, self.stdout, self.stderr = map(self._open, plumbing.parent, "wrr", (size, size, size))

    def _open(self, descriptor: int | None, mode: str, size: int) -> Any:
        if descriptor is None:
            return None
        if self.text_mode:
            return open(descriptor, mode, size or 1, self.encoding, self.errors)
        return open(descriptor, mode + "b", -1 if size == 1 else size)

    def __repr__(self) -> str:
        text = f"<{type(self).__name__}: returncode: {self.returncode} args: {self.args!r}>"
        return text if len(text) <= 80 else text[:76] + "...>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        try:
            for stream in (self.stdout, self.stderr, self.stdin):
                if stream is not None:
                    stream.close()
        finally:
            self.wait()

    def _reap(self, options: int) -> int | None:
        if self.returncode is None:
            try:
                process, status = os.waitpid(self.pid, options)
            except ChildProcessError:  # the program ignores SIGCHLD, so the status is lost
                process, status = self.pid, 0
            if process:
                self.returncode = os.waitstatus_to_exitcode(status)
        return self.returncode

    def poll(self) -> int | None:
        return self._reap(os.WNOHANG)

    def wait(self, timeout: float | None = None) -> Any:
        return self._reap(0) if timeout is None else self._wait_until(monotonic() + timeout, timeout)

    def _wait_until(self, deadline: float, timeout: float) -> int | None:
        nap = 0.0005
        while self.poll() is None:
            if (left := deadline - monotonic()) <= 0:
                raise TimeoutExpired(self.args, timeout)
            sleep(nap := min(2 * nap, left, _LONGEST_NAP))
        return self.returncode

    def send_signal(self, sig: int) -> None:
        if self.poll() is None:
            os.kill(self.pid, sig)

    def terminate(self) -> None:
        self.send_signal(signal.SIGTERM)

    def kill(self) -> None:
        self.send_signal(signal.SIGKILL)

    def _send_some(self, unsent: memoryview) -> memoryview:
        try:
            self.stdin.flush()
            unsent = unsent[os.write(self.stdin.fileno(), unsent[:_PIPE_ROOM]) :]
        except BrokenPipeError:
            unsent = unsent[:0]
        if not unsent:
            try:
                self.stdin.close()
            except BrokenPipeError:
                pass
        return unsent

    def _raw_output(self, stream: Any) -> bytes:
        return b"".join(self._received.get(stream, ()))

    def _output(self, stream: Any) -> Any:
        if stream is None:
            return None
        data = self._raw_output(stream)
        return (
            data.decode(stream.encoding, stream.errors).replace("\r\n", "\n").replace("\r", "\n")
            if self.text_mode
            else data
        )

    def _read_only_pipe(self, stream: Any) -> tuple[Any, Any]:
        """One pipe cannot deadlock, so it is read through its buffer, which may hold what an earlier read left."""
        with stream:
            data = stream.read()
        self.wait()
        return (data, None) if stream is self.stdout else (None, data)

    def communicate(self, input: Any = None, timeout: float | None = None) -> tuple[Any, Any]:
        if self._unsent is None:
            if input and self.stdin is not None and self.text_mode:
                input = input.encode(self.stdin.encoding, self.stdin.errors)
            self._unsent = memoryview(input or b"")
            pipes = [stream for stream in (self.stdin, self.stdout, self.stderr) if stream is not None]
            if timeout is None and len(pipes) == 1 and self.stdin is None:
                return self._read_only_pipe(pipes[0])
        elif input:
            raise ValueError("Cannot send input after starting communication")

        deadline = monotonic() + (timeout or 0)
        while streams := {
            s.fileno(): s for s in (self.stdin, self.stdout, self.stderr) if s is not None and not s.closed
        }:
            left = deadline - monotonic()
            if timeout is not None and left <= 0:
                raise TimeoutExpired(
                    self.args, timeout, self._raw_output(self.stdout) or None, self._raw_output(self.stderr) or None
                )
            writer = None if self.stdin is None or self.stdin.closed else self.stdin.fileno()
            for ready in _wait_for_any(
                tuple(streams), writer, -1 if timeout is None else int(min(left, 3600) * 1000) + 1
            ):
                if ready == writer:
                    self._unsent = self._send_some(self._unsent)
                elif chunk := os.read(ready, _READ_SIZE):
                    self._received.setdefault(streams[ready], []).append(chunk)
                else:
                    streams[ready].close()
        if timeout is None:
            self._reap(0)
        else:
            self._wait_until(deadline, timeout)
        return self._output(self.stdout), self._output(self.stderr)


def run(
    *popenargs: Any,
    input: Any = None,
    capture_output: bool = False,
    timeout: float | None = None,
    check: bool = False,
    **kwargs: Any,
) -> CompletedProcess:
    if input is not None:
        if kwargs.get("stdin") is not None:
            raise ValueError("stdin and input arguments may not both be used.")
        kwargs["stdin"] = PIPE
    if capture_output:
        if kwargs.get("stdout") is not None or kwargs.get("stderr") is not None:
            raise ValueError("stdout and stderr arguments may not be used with capture_output.")
        kwargs["stdout"] = kwargs["stderr"] = PIPE
    with Popen(*popenargs, **kwargs) as process:
        try:
            output, errors = process.communicate(input, timeout)
        except BaseException:
            process.kill()
            raise
    result = CompletedProcess(process.args, process.wait(), output, errors)
    if check:
        result.check_returncode()
    return result


def call(*popenargs: Any, timeout: float | None = None, **kwargs: Any) -> int:
    return run(*popenargs, timeout=timeout, **kwargs).returncode


def check_call(*popenargs: Any, **kwargs: Any) -> int:
    return run(*popenargs, check=True, **kwargs).returncode


def check_output(*popenargs: Any, timeout: float | None = None, **kwargs: Any) -> Any:
    for name in ("stdout", "check"):
        if name in kwargs:
            raise ValueError(f"{name} argument not allowed, it will be overridden.")
    if kwargs.get("input", "") is None:
        kwargs["input"] = b""
    return run(*popenargs, stdout=PIPE, timeout=timeout, check=True, **kwargs).stdout


def getstatusoutput(cmd: str, *, encoding: str | None = None, errors: str | None = None) -> tuple[int, str]:
    result = run(cmd, shell=True, text=True, stdout=PIPE, stderr=STDOUT, encoding=encoding, errors=errors)
    return result.returncode, result.stdout.removesuffix("\n")


def getoutput(cmd: str, *, encoding: str | None = None, errors: str | None = None) -> str:
    return getstatusoutput(cmd, encoding=encoding, errors=errors)[1]
