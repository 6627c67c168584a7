"""Configuration files in the INI style."""

from __future__ import annotations

import io
import os
import re
from functools import partial

from _collections_abc import MutableMapping

from ._errors import (
    MAX_INTERPOLATION_DEPTH, DuplicateOptionError, DuplicateSectionError, Error, InterpolationDepthError,
    InterpolationError, InterpolationMissingOptionError, InterpolationSyntaxError, MissingSectionHeaderError,
    MultilineContinuationError, NoOptionError, NoSectionError, ParsingError,
)  # fmt: skip
from ._interpolation import BasicInterpolation, ExtendedInterpolation, Interpolation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

__all__ = (
    "NoSectionError", "DuplicateOptionError", "DuplicateSectionError", "NoOptionError", "InterpolationError",
    "InterpolationDepthError", "InterpolationMissingOptionError", "InterpolationSyntaxError", "ParsingError",
    "MissingSectionHeaderError", "MultilineContinuationError", "ConfigParser", "RawConfigParser", "Interpolation",
    "BasicInterpolation", "ExtendedInterpolation", "SectionProxy", "DEFAULTSECT", "MAX_INTERPOLATION_DEPTH",
    "UNNAMED_SECTION", "Error",
)  # fmt: skip

for _name in __all__:
    if _name.endswith("Error"):
        globals()[_name].__module__ = __name__

DEFAULTSECT = "DEFAULT"
_UNSET: Any = object()


class _UnnamedSection:
    def __repr__(self) -> str:
        return "<UNNAMED_SECTION>"


UNNAMED_SECTION: Any = _UnnamedSection()


class _Reading:
    """The state of a parser while it reads one source. A value is a list of lines until the end."""

    def __init__(self, parser: RawConfigParser, source: Any) -> None:
        self.parser = parser
        self.source = source
        self.section: Any = None
        self.lines: list[str] | None = None  # of the current option's value, if it has one
        self.indent: float = float("inf")  # a line that is indented further continues the option
        self.values: dict[tuple[Any, str], list[str] | None] = {}
        self.sections: set[Any] = set()
        self.errors = ParsingError(source)

    def without_comment(self, line: str) -> tuple[str, bool]:
        if line.strip().startswith(self.parser._comment_prefixes):
            return "", True
        prefixes = "|".join(map(re.escape, self.parser._inline_comment_prefixes))
        comment = re.search(rf"(?:^|\s)(?:{prefixes})", line) if prefixes else None
        return line[: comment.start() if comment else None].strip(), comment is not None

    def take(self, lineno: int, line: str) -> None:
        text, had_comment = self.without_comment(line)
        indent = len(line) - len(line.lstrip())
        header = self.parser.SECTCRE.match(text)
        if not text:
            if not self.parser._empty_lines_in_values:
                self.indent = float("inf")
            elif self.lines is not None and not had_comment:
                self.lines.append("")
        elif indent > self.indent:
            if self.lines is None:
                raise MultilineContinuationError(self.source, lineno, line)
            self.lines.append(text)
        elif header:
            self.start_section(header["header"], lineno)
        else:
            if self.section is None and not self.parser._allow_unnamed_section:
                raise MissingSectionHeaderError(self.source, lineno, line)
            if self.section is None:
                self.start_section(UNNAMED_SECTION, lineno)
            self.start_option(text, indent, lineno, line)

    def start_section(self, name: Any, lineno: int) -> None:
        if name != self.parser.default_section:
            if self.parser._strict and name in self.sections:
                raise DuplicateSectionError(name, self.source, lineno)
            self.sections.add(name)
            self.parser._sections.setdefault(name, self.parser._dict())
        self.section, self.lines, self.indent = name, None, float("inf")

    def start_option(self, text: str, indent: int, lineno: int, line: str) -> None:
        name, *value = re.split("|".join(map(re.escape, self.parser._delimiters)), text, maxsplit=1)
        if not name or not (value or self.parser._allow_no_value):
            self.errors.append(lineno, line)
            return
        key = self.section, self.parser.optionxform(name.rstrip())
        if self.parser._strict and key in self.values:
            raise DuplicateOptionError(key[0], key[1], self.source, lineno)
        self.lines = self.values[key] = [value[0].strip()] if value else None
        self.indent = indent

    def finish(self) -> None:
        for (section, option), lines in self.values.items():
            value = None if lines is None else "\n".join(lines).rstrip()
            self.parser._options_of(section)[option] = self.parser._interpolation.before_read(
                self.parser, section, option, value
            )


class RawConfigParser(MutableMapping):
    SECTCRE = re.compile(r"\[(?P<header>.+)\]")
    BOOLEAN_STATES = dict.fromkeys(["1", "yes", "true", "on"], True) | dict.fromkeys(["0", "no", "false", "off"], False)
    _DEFAULT_INTERPOLATION = Interpolation()

    def __init__(
        self, defaults: Any = None, dict_type: Any = dict, allow_no_value: bool = False, *,
        delimiters: Iterable[str] = ("=", ":"), comment_prefixes: Any = ("#", ";"), inline_comment_prefixes: Any = None,
        strict: bool = True, empty_lines_in_values: bool = True, default_section: str = DEFAULTSECT,
        interpolation: Any = _UNSET, converters: Any = None, allow_unnamed_section: bool = False,
    ) -> None:  # fmt: skip
        self._dict, self._sections, self._defaults = dict_type, dict_type(), dict_type()
        self._delimiters, self._comment_prefixes = tuple(delimiters), tuple(comment_prefixes or ())
        self._inline_comment_prefixes = tuple(inline_comment_prefixes or ())
        self._strict, self._allow_no_value, self._empty_lines_in_values = strict, allow_no_value, empty_lines_in_values
        self._allow_unnamed_section, self.default_section = allow_unnamed_section, default_section
        self._interpolation = (
            self._DEFAULT_INTERPOLATION if interpolation is _UNSET else interpolation or Interpolation()
        )
        if not isinstance(self._interpolation, Interpolation):
            raise TypeError(
                "interpolation= must be None or an instance of Interpolation; "
                f"got an object of type {type(interpolation)}"
            )
        self.converters: dict[str, Any] = {"int": None, "float": None, "boolean": None, **(converters or {})}
        for option, value in (defaults or {}).items():
            self._defaults[self.optionxform(str(option))] = self._default_value(value)

    def _default_value(self, value: Any) -> Any:
        return value

    def __getattr__(self, name: str) -> Any:
        convert = vars(self).get("converters", {}).get(name[3:]) if name.startswith("get") else None
        if convert is None:
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
        return partial(self._converted, convert)

    def optionxform(self, optionstr: str) -> str:
        return optionstr.lower()

    # Sections

    def defaults(self) -> Any:
        return self._defaults

    def sections(self) -> list[str]:
        return list(self._sections)

    def has_section(self, section: str) -> bool:
        return section in self._sections

    def add_section(self, section: str) -> None:
        if section == self.default_section:
            raise ValueError(f"Invalid section name: {section!r}")
        if section in self._sections:
            raise DuplicateSectionError(section)
        self._sections[section] = self._dict()

    def remove_section(self, section: str) -> bool:
        return self._sections.pop(section, None) is not None

    def _options_of(self, section: Any) -> Any:
        if not section or section == self.default_section:
            return self._defaults
        if section not in self._sections:
            raise NoSectionError(section) from None
        return self._sections[section]

    def __contains__(self, key: Any) -> bool:
        return key == self.default_section or key in self._sections

    def __getitem__(self, key: Any) -> SectionProxy:
        if key not in self:
            raise KeyError(key)
        return SectionProxy(self, key)

    def __setitem__(self, key: Any, value: Any) -> None:
        if isinstance(value, SectionProxy) and value.parser is self and value.name == key:
            return
        if key in self:
            self._options_of(key).clear()
        self.read_dict({key: value})

    def __delitem__(self, key: Any) -> None:
        if key == self.default_section:
            raise ValueError("Cannot remove the default section.")
        del self._sections[key]

    def __iter__(self) -> Iterator[Any]:
        return iter([self.default_section, *self._sections])

    def __len__(self) -> int:
        return len(self._sections) + 1

    def popitem(self) -> tuple[Any, Any]:
        for section in self.sections():
            return section, self.pop(section)
        raise KeyError

    # Options

    def options(self, section: str) -> list[str]:
        if section not in self._sections:
            raise NoSectionError(section) from None
        return list({**self._sections[section], **self._defaults})

    def has_option(self, section: Any, option: str) -> bool:
        return (not section or section in self) and self.optionxform(option) in self._visible(section, None)

    def _visible(self, section: Any, overrides: Any) -> dict[str, Any]:
        given = {
            self.optionxform(name): None if value is None else str(value) for name, value in (overrides or {}).items()
        }
        return {**self._defaults, **self._options_of(section), **given}

    def get(self, section: str, option: str, *, raw: bool = False, vars: Any = None, fallback: Any = _UNSET) -> Any:  # type: ignore[override]
        option = self.optionxform(option)
        visible = self._visible(section, vars) if section in self or fallback is _UNSET else {}
        if option not in visible:
            if fallback is _UNSET:
                raise NoOptionError(option, section)
            return fallback
        value = visible[option]
        return value if raw or value is None else self._interpolation.before_get(self, section, option, value, visible)

    def _converted(self, convert: Any, section: str, option: str, *, fallback: Any = _UNSET, **settings: Any) -> Any:
        try:
            value = self.get(section, option, **settings)
        except (NoSectionError, NoOptionError):
            if fallback is _UNSET:
                raise
            return fallback
        return convert(value)

    def _as_boolean(self, value: str) -> bool:
        if value.lower() not in self.BOOLEAN_STATES:
            raise ValueError(f"Not a boolean: {value}")
        return self.BOOLEAN_STATES[value.lower()]

    def getint(self, section: str, option: str, **settings: Any) -> Any:
        return self._converted(self.converters["int"] or int, section, option, **settings)

    def getfloat(self, section: str, option: str, **settings: Any) -> Any:
        return self._converted(self.converters["float"] or float, section, option, **settings)

    def getboolean(self, section: str, option: str, **settings: Any) -> Any:
        return self._converted(self.converters["boolean"] or self._as_boolean, section, option, **settings)

    def items(self, section: Any = _UNSET, raw: bool = False, vars: Any = None) -> Any:
        if section is _UNSET:
            return super().items()
        return [(option, self.get(section, option, raw=raw, vars=vars)) for option in self._visible(section, None)]

    def set(self, section: Any, option: str, value: Any = None) -> None:
        checked = value and self._interpolation.before_set(self, section, option, value)
        self._options_of(section)[self.optionxform(option)] = checked

    def remove_option(self, section: Any, option: str) -> bool:
        return self._options_of(section).pop(self.optionxform(option), _UNSET) is not _UNSET

    def _check_types(self, section: Any, option: Any, value: Any) -> None:
        if not isinstance(section, str) and section is not UNNAMED_SECTION:
            raise TypeError("section names must be strings")
        if not isinstance(option, str):
            raise TypeError("option keys must be strings")
        if not isinstance(value, str) and (value or not self._allow_no_value):
            raise TypeError("option values must be strings")

    # Files

    def read(self, filenames: Any, encoding: str | None = None) -> list[Any]:
        """Reads the files that can be opened, and gives their names."""
        found = []
        for name in [filenames] if isinstance(filenames, (str, bytes, os.PathLike)) else filenames:
            try:
                file = open(name, encoding=encoding)
            except OSError:
                continue
            with file:
                self.read_file(file, name)
            found.append(os.fspath(name))
        return found

    def read_file(self, f: Iterable[str], source: Any = None) -> None:
        reading = _Reading(self, getattr(f, "name", "<???>") if source is None else source)
        try:
            for lineno, line in enumerate(f, 1):
                reading.take(lineno, line)
        finally:
            reading.finish()
        if reading.errors.errors:
            raise reading.errors

    def read_string(self, string: str, source: Any = "<string>") -> None:
        self.read_file(io.StringIO(string), source)

    def read_dict(self, dictionary: Any, source: Any = "<dict>") -> None:
        seen: set[Any] = set()
        for name, options in dictionary.items():
            section = name if name is UNNAMED_SECTION else str(name)
            if self._strict and section in seen:
                raise DuplicateSectionError(section)
            seen.add(section)
            if section not in self:
                self.add_section(section)
            for key, value in options.items():
                option = self.optionxform(str(key))
                if self._strict and (section, option) in seen:
                    raise DuplicateOptionError(section, option, source)
                seen.add((section, option))
                self.set(section, option, None if value is None else str(value))

    def write(self, fp: Any, space_around_delimiters: bool = True) -> None:
        delimiter = f" {self._delimiters[0]} " if space_around_delimiters else self._delimiters[0]
        ordered = sorted(self._sections, key=lambda section: section is not UNNAMED_SECTION)
        for section in [self.default_section] * bool(self._defaults) + ordered:
            fp.write("" if section is UNNAMED_SECTION else f"[{section}]\n")
            for option, stored in self._options_of(section).items():
                value = self._interpolation.before_write(self, section, option, stored)
                is_bare = value is None and self._allow_no_value
                fp.write(f"{option}\n" if is_bare else f"{option}{delimiter}{str(value).replace('\n', '\n\t')}\n")
            fp.write("\n")


class ConfigParser(RawConfigParser):
    """Holds only strings, and interpolates them."""

    _DEFAULT_INTERPOLATION = BasicInterpolation()

    def _default_value(self, value: Any) -> Any:
        return None if value is None else str(value)

    def add_section(self, section: str) -> None:
        self._check_types(section, "", "")
        super().add_section(section)

    def set(self, section: Any, option: str, value: Any = None) -> None:
        self._check_types("", option, value)
        super().set(section, option, value)


class SectionProxy(MutableMapping):
    """One section of a parser, as a mapping."""

    def __init__(self, parser: RawConfigParser, name: Any) -> None:
        self._parser = parser
        self._name = name

    @property
    def parser(self) -> RawConfigParser:
        return self._parser

    @property
    def name(self) -> Any:
        return self._name

    def __repr__(self) -> str:
        return f"<Section: {self.name}>"

    def __getattr__(self, name: str) -> Any:
        if not name.startswith("get") or not hasattr(self.parser, name):
            raise AttributeError(f"'SectionProxy' object has no attribute {name!r}")
        return lambda option, fallback=None, **settings: getattr(self.parser, name)(
            self.name, option, fallback=fallback, **settings
        )

    def get(self, option: str, fallback: Any = None, **settings: Any) -> Any:
        return self.parser.get(self.name, option, fallback=fallback, **settings)

    def __contains__(self, key: Any) -> bool:
        return self.parser.has_option(self.name, key)

    def __getitem__(self, key: str) -> Any:
        if key not in self:
            raise KeyError(key)
        return self.parser.get(self.name, key)

    def __setitem__(self, key: str, value: Any) -> None:
        self.parser._check_types("", key, value)
        self.parser.set(self.name, key, value)

    def __delitem__(self, key: str) -> None:
        if not (key in self and self.parser.remove_option(self.name, key)):
            raise KeyError(key)

    def __iter__(self) -> Iterator[str]:
        return iter(
            self.parser.defaults() if self.name == self.parser.default_section else self.parser.options(self.name)
        )

    def __len__(self) -> int:
        return len([*iter(self)])
