"""What the program is running on."""

from __future__ import annotations

import os
import sys
from collections import namedtuple

uname_result = namedtuple("uname_result", "system node release version machine processor")


def uname() -> uname_result:
    return uname_result(*os.uname(), "")


def system() -> str:
    return os.uname().sysname


def node() -> str:
    return os.uname().nodename


def release() -> str:
    return os.uname().release


def version() -> str:
    return os.uname().version


def machine() -> str:
    return os.uname().machine


def processor() -> str:
    """Empty, which stands for unknown: Linux tells no more than `machine` does."""
    return ""


def platform(aliased: bool = False, terse: bool = False) -> str:
    return f"{system()}-{release()}-{machine()}"


def architecture(executable: str = "", bits: str = "", linkage: str = "") -> tuple[str, str]:
    return "64bit", "ELF"


def python_implementation() -> str:
    return "CPython"


def python_version_tuple() -> tuple[str, ...]:
    return tuple(map(str, sys.version_info[:3]))


def python_version() -> str:
    return ".".join(python_version_tuple())


def freedesktop_os_release() -> dict[str, str]:
    import shlex

    with open("/etc/os-release" if os.path.exists("/etc/os-release") else "/usr/lib/os-release") as file:
        assignments = [word.partition("=") for word in shlex.split(file.read(), comments=True)]
    return {"NAME": "Linux", "ID": "linux", "PRETTY_NAME": "Linux"} | {name: value for name, _, value in assignments}
