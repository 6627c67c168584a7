"""Usage and help messages. The methods with underscores keep the names that programs are known to override."""

from __future__ import annotations

import os
import textwrap

from ._actions import ONE_OR_MORE, OPTIONAL, PARSER, REMAINDER, SUPPRESS, ZERO_OR_MORE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from ._actions import Action

_NARROWEST = 11


def _terminal_width() -> int:
    columns = os.environ.get("COLUMNS", "")
    if columns.isdecimal() and int(columns):
        return int(columns)
    try:
        return os.get_terminal_size(1).columns or 80
    except OSError:
        return 80


def _single_spaced(text: str) -> str:
    """Unlike str.split, this leaves no-break spaces alone."""
    return " ".join(filter(None, text.translate(textwrap.TextWrapper.unicode_whitespace_trans).split(" ")))


def _flow(parts: list[str], first: str, margin: str, width: int) -> list[str]:
    """Fills lines with parts that must not be broken; the first line starts with `first`."""
    lines: list[str] = []
    for part in parts:
        if lines and len(lines[-1]) + 1 + len(part) <= width:
            lines[-1] += " " + part
        else:
            lines.append((margin if lines else first) + part)
    return lines


class HelpFormatter:
    """Collects the pieces of a message as functions, because the columns are known only at the end."""

    def __init__(self, prog: str, indent_increment: int = 2, max_help_position: int = 24, width: int | None = None):
        self._prog = prog
        self._indent_increment = indent_increment
        self._width = _terminal_width() - 2 if width is None else width
        self._max_help_position = min(max_help_position, max(self._width - 20, 2 * indent_increment))
        self._current_indent = 0
        self._action_max_length = 0
        self._sections: list[tuple[Any, list[Callable[[], str]]]] = [(None, [])]  # those that are open

    def _add_item(self, render: Any, arguments: Iterable[Any]) -> None:
        indent = self._current_indent

        def piece() -> str:
            self._current_indent = indent
            return render(*arguments) or ""

        self._sections[-1][1].append(piece)

    def start_section(self, heading: str | None) -> None:
        self._current_indent += self._indent_increment
        self._sections.append((heading, []))

    def end_section(self) -> None:
        self._current_indent -= self._indent_increment
        self._add_item(self._format_section, self._sections.pop())

    def add_text(self, text: str | None) -> None:
        if text not in (None, SUPPRESS):
            self._add_item(self._format_text, [text])

    def add_usage(self, usage: str | None, actions: list[Action], groups: list[Any], prefix: str | None = None) -> None:
        if usage is not SUPPRESS:
            self._add_item(self._format_usage, [usage, actions, groups, prefix])

    def add_argument(self, action: Action) -> None:
        if action.help is not SUPPRESS:
            for shown in (action, *getattr(action, "_choices_actions", ())):
                length = self._current_indent + len(self._format_action_invocation(shown))
                length += 0 if shown is action else self._indent_increment
                self._action_max_length = max(self._action_max_length, length)
            self._add_item(self._format_action, [action])

    def add_arguments(self, actions: Iterable[Action]) -> None:
        for action in actions:
            self.add_argument(action)

    def format_help(self) -> str:
        text = self._format_section(*self._sections[0])
        while "\n\n\n" in text:
            text = text.replace("\n\n\n", "\n\n")
        return text and text.strip("\n") + "\n"

    def _format_section(self, heading: str | None, pieces: list[Callable[[], str]]) -> str:
        title = "" if heading in (None, SUPPRESS) else f"{' ' * self._current_indent}{heading}:\n"
        body = "".join([piece() for piece in pieces])
        return body and f"\n{title}{body}\n"

    def _format_text(self, text: str) -> str:
        if "%(prog)" in text:
            text %= {"prog": self._prog}
        return (
            self._fill_text(text, max(self._width - self._current_indent, _NARROWEST), " " * self._current_indent)
            + "\n\n"
        )

    def _fill_text(self, text: str, width: int, indent: str) -> str:
        return textwrap.fill(_single_spaced(text), width, initial_indent=indent, subsequent_indent=indent)

    def _split_lines(self, text: str, width: int) -> list[str]:
        return textwrap.wrap(_single_spaced(text), width)

    # Usage

    def _format_usage(self, usage: str | None, actions: list[Action], groups: list[Any], prefix: str | None) -> str:
        prefix = "usage: " if prefix is None else prefix
        if usage is not None:
            return f"{prefix}{usage % {'prog': self._prog}}\n\n"
        optionals = [action for action in actions if action.option_strings]
        positionals = [action for action in actions if not action.option_strings]
        line = prefix + " ".join([self._prog, *self._usage_parts(optionals + positionals, groups)])
        width = self._width - self._current_indent
        if len(line) <= width or not actions:
            return line + "\n\n"
        options, operands = self._usage_parts(optionals, groups), self._usage_parts(positionals, groups)
        if len(prefix + self._prog) <= 0.75 * width:
            margin = " " * (len(prefix + self._prog) + 1)
            lines = _flow([self._prog, *(options or operands)], prefix, margin, width)
            lines += _flow(operands if options else [], margin, margin, width)
        else:
            margin = " " * len(prefix)
            lines = _flow(options + operands, margin, margin, width)
            if len(lines) > 1:
                lines = _flow(options, margin, margin, width) + _flow(operands, margin, margin, width)
            lines.insert(0, prefix + self._prog)
        return "\n".join(lines) + "\n\n"

    def _usage_part(self, action: Action, is_grouped: bool) -> str:
        if not action.option_strings:
            part = self._format_args(action, self._get_default_metavar_for_positional(action))
            return part[1:-1] if is_grouped and part[0] + part[-1] == "[]" else part
        part = action.format_usage()
        if action.nargs != 0:
            values = self._format_args(action, self._get_default_metavar_for_optional(action))
            part = f"{action.option_strings[0]} {values}"
        return part if action.required or is_grouped else f"[{part}]"

    def _usage_parts(self, actions: list[Action], groups: list[Any]) -> list[str]:
        """A group of exclusive arguments is bracketed if its members come together."""
        shown = [action for action in actions if action.help is not SUPPRESS]
        runs = []
        for group in groups:
            members = [action for action in group._group_actions if action.help is not SUPPRESS]
            start = shown.index(members[0]) if members and members[0] in shown else len(shown)
            if members and shown[start : start + len(members)] == members:
                runs.append((range(start, start + len(members)), group.required))
        parts = [self._usage_part(action, any([at in run for run, _ in runs])) for at, action in enumerate(shown)]
        for run, is_required in reversed(runs):
            opener, closer = "[]" if not is_required else "()" if len(run) > 1 else ("", "")
            parts[run[0]] = opener + parts[run[0]]
            for at in run:
                parts[at] = parts[at].removesuffix(" |") + (closer if at == run[-1] else " |")
        return parts

    def _metavars(self, action: Action, default: str, count: int) -> tuple[Any, ...]:
        name = action.metavar
        if name is None:
            name = default if action.choices is None else "{" + ",".join(map(str, action.choices)) + "}"
        return name if isinstance(name, tuple) else (name,) * count

    def _format_args(self, action: Action, default_metavar: str) -> str:
        """Raises TypeError if a tuple of names is not as long as nargs needs."""
        nargs = action.nargs
        if nargs in (REMAINDER, SUPPRESS):
            return "..." if nargs == REMAINDER else ""
        if nargs == ZERO_OR_MORE and len(self._metavars(action, default_metavar, 1)) == 2:
            template = "[%s [%s ...]]"
        elif isinstance(nargs, int):
            template = " ".join(["%s"] * nargs)
        else:
            templates = {
                None: "%s",
                OPTIONAL: "[%s]",
                ZERO_OR_MORE: "[%s ...]",
                ONE_OR_MORE: "%s [%s ...]",
                PARSER: "%s ...",
            }
            if nargs not in templates:
                raise ValueError("invalid nargs value")
            template = templates[nargs]
        return template % self._metavars(action, default_metavar, template.count("%"))

    def _get_default_metavar_for_optional(self, action: Action) -> str:
        return action.dest.upper()

    def _get_default_metavar_for_positional(self, action: Action) -> str:
        return action.dest

    # The list of arguments

    def _format_action_invocation(self, action: Action) -> str:
        if not action.option_strings:
            return " ".join(self._metavars(action, self._get_default_metavar_for_positional(action), 1))
        names = ", ".join(action.option_strings)
        return (
            names
            if action.nargs == 0
            else f"{names} {self._format_args(action, self._get_default_metavar_for_optional(action))}"
        )

    def _format_action(self, action: Action) -> str:
        column = min(self._action_max_length + 2, self._max_help_position)
        heading = " " * self._current_indent + self._format_action_invocation(action)
        explanation = self._expand_help(action) if action.help and action.help.strip() else ""
        lines = [" " * column + line for line in self._split_lines(explanation, max(self._width - column, _NARROWEST))]
        if action.help and len(heading) + 2 <= column:
            lines[:1] = [heading.ljust(column) + "".join(lines[:1])[column:]]
        else:
            lines.insert(0, heading)
        self._current_indent += self._indent_increment
        commands = [self._format_action(command) for command in getattr(action, "_choices_actions", ())]
        self._current_indent -= self._indent_increment
        return "\n".join(lines) + "\n" + "".join(commands)

    def _expand_help(self, action: Action) -> Any:
        values = {
            name: getattr(value, "__name__", value) for name, value in vars(action).items() if value is not SUPPRESS
        }
        if action.choices is not None:
            values["choices"] = ", ".join(map(str, action.choices))
        return self._get_help_string(action) % (values | {"prog": self._prog})

    def _get_help_string(self, action: Action) -> Any:
        return action.help


class RawDescriptionHelpFormatter(HelpFormatter):
    def _fill_text(self, text: str, width: int, indent: str) -> str:
        return textwrap.indent(text, indent, bool)


class RawTextHelpFormatter(RawDescriptionHelpFormatter):
    def _split_lines(self, text: str, width: int) -> list[str]:
        return text.splitlines()


class ArgumentDefaultsHelpFormatter(HelpFormatter):
    def _get_help_string(self, action: Action) -> Any:
        text = action.help or ""
        can_be_omitted = action.option_strings or action.nargs in (OPTIONAL, ZERO_OR_MORE)
        shows_default = can_be_omitted and action.default is not SUPPRESS and "%(default)" not in text
        return text + " (default: %(default)s)" if shows_default else text


class MetavarTypeHelpFormatter(HelpFormatter):
    def _get_default_metavar_for_optional(self, action: Action) -> Any:
        return action.type.__name__

    _get_default_metavar_for_positional = _get_default_metavar_for_optional
