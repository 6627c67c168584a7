"""Sets of ASCII characters, $-templates, and str.format taken apart."""

from __future__ import annotations

from _native_string import parse_format as _parse_format
from _native_string import split_field_name as _split_field_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = [
    "ascii_letters", "ascii_lowercase", "ascii_uppercase", "capwords", "digits", "hexdigits", "octdigits",
    "printable", "punctuation", "whitespace", "Formatter", "Template",
]  # fmt: skip

ascii_lowercase = "abcdefghijklmnopqrstuvwxyz"
ascii_uppercase = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
ascii_letters = ascii_lowercase + ascii_uppercase
digits = "0123456789"
hexdigits = "0123456789abcdefABCDEF"
octdigits = "01234567"
punctuation = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
whitespace = " \t\n\r\v\f"
printable = digits + ascii_letters + punctuation + whitespace


def capwords(s: str, sep: str | None = None) -> str:
    """Capitalise each word, and join the words with the separator or a space."""
    return (sep or " ").join([word.capitalize() for word in s.split(sep)])


class _PatternOnDemand:
    """Template.pattern, made on first use so that importing this module does not start `re`."""

    def __init__(self, source: str | None = None) -> None:
        self._source = source
        self._compiled: Any = None

    def __get__(self, instance: object, owner: Any) -> Any:
        if self._compiled is None:
            import re

            mark = re.escape(owner.delimiter)
            name, braced = owner.idpattern, owner.braceidpattern or owner.idpattern
            usual = f"{mark}(?:(?P<escaped>{mark})|(?P<named>{name})|{{(?P<braced>{braced})}}|(?P<invalid>))"
            self._compiled = re.compile(self._source or usual, owner.flags | re.VERBOSE)
        return self._compiled


class Template:
    """Text with placeholders such as $name and ${name}."""

    delimiter = "$"
    idpattern = r"(?a:[_a-z][_a-z0-9]*)"
    braceidpattern: str | None = None
    flags = 2  # re.IGNORECASE
    pattern: Any = _PatternOnDemand()
    _parsed: tuple[Any, list[Any]] = None, []  # the text that was last filled in, and its pieces

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.pattern = _PatternOnDemand(cls.__dict__.get("pattern"))

    def __init__(self, template: str) -> None:
        self.template = template

    def _name_in(self, match: Any) -> str | None:
        name = match["named"] or match["braced"]
        if name is None and match["escaped"] is None and match["invalid"] is None:
            raise ValueError("Unrecognized named group in pattern", self.pattern)
        return name

    def _parse(self) -> list[tuple[str, str | None, int | None]]:
        """Pieces of text, each with its name if it is a placeholder, or with its position if it is an invalid one."""
        pieces: list[tuple[str, str | None, int | None]] = []
        done = 0
        for match in self.pattern.finditer(self.template):
            name = self._name_in(match)
            pieces.append((self.template[done : match.start()], None, None))
            if name is None and match["escaped"] is not None:
                pieces.append((self.delimiter, None, None))
            else:
                pieces.append((match[0], name, match.start("invalid") if name is None else None))
            done = match.end()
        return [*pieces, (self.template[done:], None, None)]

    def _fill(self, mappings: tuple[Any, ...], keywords: dict[str, Any], is_safe: bool) -> str:
        if len(mappings) > 1:
            raise TypeError(f"expected at most 1 positional argument, got {len(mappings)}")
        if self._parsed[0] is not self.template:
            self._parsed = self.template, self._parse()
        pieces = []
        for text, name, fault in self._parsed[1]:
            if name is not None:
                try:
                    text = str(keywords[name] if name in keywords or not mappings else mappings[0][name])
                except KeyError:
                    if not is_safe:
                        raise
            elif fault is not None and not is_safe:
                lines = self.template[:fault].splitlines(keepends=True) or [" "]
                raise ValueError(f"Invalid placeholder in string: line {len(lines)}, col {len(lines[-1])}")
            pieces.append(text)
        return "".join(pieces)

    def substitute(self, /, *mapping: Any, **kws: Any) -> str:
        return self._fill(mapping, kws, is_safe=False)

    def safe_substitute(self, /, *mapping: Any, **kws: Any) -> str:
        return self._fill(mapping, kws, is_safe=True)

    def is_valid(self) -> bool:
        matches = self.pattern.finditer(self.template)
        return all(self._name_in(match) is not None or match["invalid"] is None for match in matches)

    def get_identifiers(self) -> list[str]:
        names = dict.fromkeys(map(self._name_in, self.pattern.finditer(self.template)))
        return [name for name in names if name is not None]


class _Expansion:
    """The state of one call of Formatter.vformat."""

    def __init__(self, formatter: Formatter, args: Any, kwargs: Any) -> None:
        self.formatter = formatter
        self.args = args
        self.kwargs = kwargs
        self.used: set[int | str] = set()
        self.automatic = 0
        self.is_numbered_by_hand = False

    def numbered(self, name: str) -> str:
        self.is_numbered_by_hand |= name.isdigit()
        self.automatic += not name
        if self.is_numbered_by_hand and self.automatic:
            raise ValueError("cannot switch from manual field specification to automatic field numbering")
        return name or str(self.automatic - 1)

    def expand(self, text: str, depth_left: int) -> str:
        if depth_left < 0:
            raise ValueError("Max string recursion exceeded")
        formatter = self.formatter
        result = ""
        for literal, name, spec, conversion in formatter.parse(text):
            result += literal or ""
            if name is not None:
                value, key = formatter.get_field(self.numbered(name), self.args, self.kwargs)
                self.used.add(key)
                value = formatter.convert_field(value, conversion)
                result += formatter.format_field(value, self.expand(spec, depth_left - 1))
        return result


class Formatter:
    """str.format as steps that a subclass can replace."""

    def format(self, format_string: str, /, *args: Any, **kwargs: Any) -> str:
        return self.vformat(format_string, args, kwargs)

    def vformat(self, format_string: str, args: Any, kwargs: Any) -> str:
        expansion = _Expansion(self, args, kwargs)
        result = expansion.expand(format_string, 2)
        self.check_unused_args(expansion.used, args, kwargs)
        return result

    def parse(self, format_string: str) -> Any:
        return iter(_parse_format(format_string))

    def get_field(self, field_name: str, args: Any, kwargs: Any) -> tuple[Any, int | str]:
        key, steps = _split_field_name(field_name)
        value = self.get_value(key, args, kwargs)
        for is_attribute, step in steps:
            value = getattr(value, step) if is_attribute else value[step]
        return value, key

    def get_value(self, key: int | str, args: Any, kwargs: Any) -> Any:
        return (args if isinstance(key, int) else kwargs)[key]

    def check_unused_args(self, used_args: Any, args: Any, kwargs: Any) -> None:
        """Does nothing here; a subclass may raise."""

    def format_field(self, value: Any, format_spec: str) -> str:
        return format(value, format_spec)

    def convert_field(self, value: Any, conversion: str | None) -> Any:
        if conversion is None:
            return value
        converters: dict[str, Any] = {"s": str, "r": repr, "a": ascii}
        if conversion not in converters:
            raise ValueError(f"Unknown conversion specifier {conversion}")
        return converters[conversion](value)
