"""Values that refer to other values."""

from __future__ import annotations

from ._errors import (
    MAX_INTERPOLATION_DEPTH, InterpolationDepthError, InterpolationMissingOptionError, InterpolationSyntaxError,
    NoOptionError, NoSectionError,
)  # fmt: skip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Interpolation:
    """Leaves values as they are."""

    def before_get(self, parser: Any, section: str, option: str, value: Any, defaults: Any) -> Any:
        return value

    def before_set(self, parser: Any, section: str, option: str, value: Any) -> Any:
        return value

    before_read = before_write = before_set


class _Substitution(Interpolation):
    _mark = _opener = _closer = ""

    def _reference_at(self, text: str, start: int) -> str | None:
        """The name in the reference that starts with the mark at this position."""
        name, closed, rest = text[start + 2 :].partition(self._closer[0])
        is_whole = text.startswith(self._opener, start + 1) and name and closed and rest.startswith(self._closer[1:])
        return name if is_whole else None

    def _resolve(self, parser: Any, section: str, name: str, scope: Any) -> tuple[str, Any, Any]:
        """The section of the value that a name stands for, the value, and the options in which that is read."""
        return section, scope[parser.optionxform(name)], scope

    def _expand(self, parser: Any, section: str, option: str, text: str, scope: Any, depth: int) -> str:
        raw = parser.get(section, option, raw=True, fallback=text)
        if depth > MAX_INTERPOLATION_DEPTH:
            raise InterpolationDepthError(option, section, raw)
        result, mark = "", self._mark
        while (start := text.find(mark)) >= 0:
            result, text = result + text[:start], text[start:]
            name = self._reference_at(text, 0)
            if text.startswith(mark, 1):
                result, text = result + mark, text[2:]
                continue
            if name is None:
                unopened = f"{mark!r} must be followed by {mark!r} or {self._opener!r}, found: {text!r}"
                complaint = (
                    f"bad interpolation variable reference {text!r}" if text.startswith(self._opener, 1) else unopened
                )
                raise InterpolationSyntaxError(option, section, complaint)
            text = text[len(name) + len(self._closer) + 2 :]
            if mark == "$" and name.count(":") > 1:
                raise InterpolationSyntaxError(option, section, f"More than one ':' found: {text!r}")
            try:
                home, value, inner = self._resolve(parser, section, name, scope)
            except (KeyError, NoSectionError, NoOptionError):
                raise InterpolationMissingOptionError(
                    option, section, raw, name if mark == "$" else parser.optionxform(name)
                ) from None
            result += self._expand(parser, home, option, value, inner, depth + 1) if mark in value else value
        return result + text

    def before_get(self, parser: Any, section: str, option: str, value: Any, defaults: Any) -> Any:
        return self._expand(parser, section, option, value, defaults, 1)

    def before_set(self, parser: Any, section: str, option: str, value: Any) -> Any:
        rest = value.replace(self._mark * 2, "")
        while (start := rest.find(self._mark)) >= 0:
            name = self._reference_at(rest, start)
            if name is None:
                raise ValueError(f"invalid interpolation syntax in {value!r} at position {start}")
            rest = rest[:start] + rest[start + len(name) + len(self._closer) + 2 :]
        return value


class BasicInterpolation(_Substitution):
    """%(option)s"""

    _mark, _opener, _closer = "%", "(", ")s"


class ExtendedInterpolation(_Substitution):
    """${option} and ${section:option}"""

    _mark, _opener, _closer = "$", "{", "}"

    def _resolve(self, parser: Any, section: str, name: str, scope: Any) -> tuple[str, Any, Any]:
        home, is_qualified, option = name.partition(":")
        if not is_qualified:
            return super()._resolve(parser, section, name, scope)
        return home, parser.get(home, option, raw=True), dict(parser.items(home, raw=True))
