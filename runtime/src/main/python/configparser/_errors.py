"""What can go wrong with a configuration."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_INTERPOLATION_DEPTH = 10


class Error(Exception):
    def __init__(self, msg: str = "") -> None:
        super().__init__(msg)
        self.message = msg

    def _about(self, **facts: Any) -> None:
        """Makes the facts both attributes and the arguments."""
        vars(self).update(facts)
        self.args = tuple(facts.values())

    def __str__(self) -> str:
        return self.message

    __repr__ = __str__


class NoSectionError(Error):
    def __init__(self, section: str) -> None:
        super().__init__(f"No section: {section!r}")
        self._about(section=section)


class NoOptionError(Error):
    def __init__(self, option: str, section: str) -> None:
        super().__init__(f"No option {option!r} in section: {section!r}")
        self._about(option=option, section=section)


def _duplicate(what: str, source: Any, lineno: int | None) -> str:
    if source is None:
        return f"{what[0].upper()}{what[1:]} already exists"
    return f"While reading from {source!r}{'' if lineno is None else f' [line {lineno:2}]'}: {what} already exists"


class DuplicateSectionError(Error):
    def __init__(self, section: str, source: Any = None, lineno: int | None = None) -> None:
        super().__init__(_duplicate(f"section {section!r}", source, lineno))
        self._about(section=section, source=source, lineno=lineno)


class DuplicateOptionError(Error):
    def __init__(self, section: str, option: str, source: Any = None, lineno: int | None = None) -> None:
        super().__init__(_duplicate(f"option {option!r} in section {section!r}", source, lineno))
        self._about(section=section, option=option, source=source, lineno=lineno)


class InterpolationError(Error):
    def __init__(self, option: str, section: str, msg: str) -> None:
        super().__init__(msg)
        self.option, self.section, self.args = option, section, (option, section, msg)


class InterpolationSyntaxError(InterpolationError):
    pass


class InterpolationMissingOptionError(InterpolationError):
    def __init__(self, option: str, section: str, rawval: str, reference: str) -> None:
        fault = f"contains an interpolation key {reference!r} which is not a valid option name. Raw value: {rawval!r}"
        super().__init__(option, section, f"Bad value substitution: option {option!r} in section {section!r} {fault}")
        self._about(option=option, section=section, rawval=rawval, reference=reference)


class InterpolationDepthError(InterpolationError):
    def __init__(self, option: str, section: str, rawval: str) -> None:
        message = (
            f"Recursion limit exceeded in value substitution: option {option!r} in section {section!r} contains an "
            f"interpolation key which cannot be substituted in {MAX_INTERPOLATION_DEPTH} steps. Raw value: {rawval!r}"
        )
        super().__init__(option, section, message)
        self._about(option=option, section=section, rawval=rawval)


class ParsingError(Error):
    def __init__(self, source: Any) -> None:
        super().__init__(f"Source contains parsing errors: {source!r}")
        self._about(source=source)
        self.errors: list[tuple[int, str]] = []

    def append(self, lineno: int, line: str) -> None:
        self.errors.append((lineno, line))
        self.message += f"\n\t[line {lineno:2}]: {line!r}"


class MissingSectionHeaderError(ParsingError):
    def __init__(self, filename: Any, lineno: int, line: str) -> None:
        Error.__init__(self, f"File contains no section headers.\nfile: {filename!r}, line: {lineno}\n{line!r}")
        self._about(source=filename, lineno=lineno, line=line)


class MultilineContinuationError(ParsingError):
    def __init__(self, filename: Any, lineno: int, line: str) -> None:
        Error.__init__(
            self, f"Key without value continued with an indented line.\nfile: {filename!r}, line: {lineno}\n{line!r}"
        )
        self._about(source=filename, lineno=lineno, line=line)
