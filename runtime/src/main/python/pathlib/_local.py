"""The classes under the module name that CPython gives them, by which pickles refer to them."""

from ._concrete import Path, PosixPath, WindowsPath
from ._pure import PurePath, PurePosixPath, PureWindowsPath

__all__ = ["Path", "PosixPath", "PurePath", "PurePosixPath", "PureWindowsPath", "WindowsPath"]
