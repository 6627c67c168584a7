"""What the benchmark scripts share: running a command under measurement, and writing a table."""

import os
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

BENCH = Path(__file__).resolve().parent
PYC = str(BENCH.parent / "pyc")
CPYTHON = "python3.13"
LIMIT_SECONDS = 300


@dataclass(frozen=True)
class Run:
    succeeded: bool
    output: bytes
    errors: str
    seconds: float
    megabytes: float
    cpu_seconds: float


def measure(command: Sequence[str], folder: Path, stdin: Path = Path(os.devnull)) -> Run:
    """Times and peak memory. The peak comes from GNU time, as a direct child would inherit this process's own."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    with stdin.open("rb") as source, tempfile.TemporaryFile() as output, tempfile.NamedTemporaryFile("r") as usage:
        timed = ["/usr/bin/time", "--quiet", "--format=%M %U %S", f"--output={usage.name}", *command]
        start = time.perf_counter()
        child = subprocess.Popen(
            timed, cwd=folder, env=environment, stdin=source, stdout=output, stderr=subprocess.PIPE, process_group=0
        )
        watchdog = threading.Timer(LIMIT_SECONDS, os.killpg, (child.pid, signal.SIGKILL))
        watchdog.start()
        errors = child.communicate()[1].decode(errors="replace")
        seconds = time.perf_counter() - start
        watchdog.cancel()
        output.seek(0)
        kilobytes, user, system = map(float, (usage.read() or "0 0 0").split())
        return Run(child.returncode == 0, output.read(), errors, seconds, kilobytes / 1024, user + system)


def require(command: Sequence[str], folder: Path, stdin: Path = Path(os.devnull)) -> Run:
    """As `measure`, but a failure ends the script."""
    run = measure(command, folder, stdin)
    if not run.succeeded:
        raise SystemExit(f"{' '.join(command)} failed:\n{run.errors[-2000:]}")
    return run


def build_compiler() -> None:
    """The first use of the launcher builds the compiler and the runtime, which must not be timed."""
    with tempfile.TemporaryDirectory() as folder:
        require([PYC, str(BENCH / "programs" / "fib.py"), "-o", "fib"], Path(folder))


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """The first column is text, and the others are numbers."""
    rule = ["---"] + ["--:"] * (len(header) - 1)
    lines = (" | ".join(cell.replace("|", "\\|") for cell in row) for row in (header, rule, *rows))
    return "".join(f"| {line} |\n" for line in lines)
