"""Parsing command lines."""

from __future__ import annotations

import sys

from ._actions import (
    LEFTOVERS, ONE_OR_MORE, OPTIONAL, PARSER, REMAINDER, STANDARD_ACTIONS, SUPPRESS, ZERO_OR_MORE, Action,
    ArgumentError, ArgumentTypeError, BooleanOptionalAction, FileType, Namespace, describe,
)  # fmt: skip
from ._actions import _SubParsersAction as _SubParsersAction
from ._help import (
    ArgumentDefaultsHelpFormatter, HelpFormatter, MetavarTypeHelpFormatter, RawDescriptionHelpFormatter,
    RawTextHelpFormatter,
)  # fmt: skip
from ._parsing import Pass

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, NoReturn

__version__ = "1.1"
__all__ = [
    "ArgumentParser", "ArgumentError", "ArgumentTypeError", "BooleanOptionalAction", "FileType", "HelpFormatter",
    "ArgumentDefaultsHelpFormatter", "RawDescriptionHelpFormatter", "RawTextHelpFormatter", "MetavarTypeHelpFormatter",
    "Namespace", "Action", "ONE_OR_MORE", "OPTIONAL", "PARSER", "REMAINDER", "SUPPRESS", "ZERO_OR_MORE",
]  # fmt: skip

for _class in (Action, ArgumentError, ArgumentTypeError, FileType, HelpFormatter, Namespace):
    _class.__module__ = __name__


class _ActionsContainer:
    """A parser, or a group of its arguments, which shares its tables."""

    def __init__(self, description: Any, prefix_chars: str, argument_default: Any, conflict_handler: str) -> None:
        if conflict_handler not in ("error", "resolve"):
            raise ValueError(f"invalid conflict_resolution value: {conflict_handler!r}")
        self.description, self.prefix_chars = description, prefix_chars
        self.argument_default, self.conflict_handler = argument_default, conflict_handler
        self._registries: dict[str, dict[Any, Any]] = {
            "action": dict(STANDARD_ACTIONS),
            "type": {None: lambda word: word},
        }
        self._actions: list[Action] = []
        self._option_string_actions: dict[str, Action] = {}
        self._action_groups: list[_ArgumentGroup] = []
        self._mutually_exclusive_groups: list[_MutuallyExclusiveGroup] = []
        self._defaults: dict[str, Any] = {}

    def register(self, registry_name: str, value: Any, object: Any) -> None:
        self._registries.setdefault(registry_name, {})[value] = object

    def _registry_get(self, registry_name: str, value: Any, default: Any = None) -> Any:
        return self._registries[registry_name].get(value, default)

    def set_defaults(self, **kwargs: Any) -> None:
        self._defaults.update(kwargs)
        for action in self._actions:
            action.default = kwargs.get(action.dest, action.default)

    def get_default(self, dest: str) -> Any:
        defaults = [action.default for action in self._actions if action.dest == dest and action.default is not None]
        return defaults[0] if defaults else self._defaults.get(dest)

    def _positional_settings(self, names: tuple[str, ...], settings: dict[str, Any]) -> dict[str, Any]:
        if names and "dest" in settings:
            raise ValueError("dest supplied twice for positional argument")
        if not names and "dest" not in settings:
            raise TypeError("add_argument() needs a name or flags")
        if "required" in settings:
            raise TypeError("'required' is an invalid argument for positionals")
        nargs = settings.get("nargs")
        required = nargs != OPTIONAL and not (nargs == ZERO_OR_MORE and "default" in settings)
        return settings | {"option_strings": [], "dest": names[0] if names else settings["dest"], "required": required}

    def _option_settings(self, names: tuple[str, ...], settings: dict[str, Any]) -> dict[str, Any]:
        for name in names:
            if name[0] not in self.prefix_chars:
                raise ValueError(f"invalid option string {name!r}: must start with a character {self.prefix_chars!r}")
        dest = settings.get("dest")
        if dest is None:
            chosen = next((name for name in names if name[1:2] and name[1] in self.prefix_chars), names[0])
            dest = chosen.lstrip(self.prefix_chars).replace("-", "_")
            if not dest:
                raise ValueError(f"dest= is required for options like {chosen!r}")
        return settings | {"option_strings": list(names), "dest": dest}

    def add_argument(self, *args: str, **kwargs: Any) -> Action:
        is_positional = not args or (len(args) == 1 and args[0][0] not in self.prefix_chars)
        settings = (self._positional_settings if is_positional else self._option_settings)(args, kwargs)
        if settings["dest"] in self._defaults or self.argument_default is not None:
            settings.setdefault("default", self._defaults.get(settings["dest"], self.argument_default))
        kind = settings.pop("action", None)
        kind = self._registry_get("action", kind, kind)
        if not callable(kind):
            raise ValueError(f'unknown action "{kind}"')
        action: Action = kind(**settings)
        convert = self._registry_get("type", action.type, action.type)
        if not callable(convert):
            raise ValueError(f"{convert!r} is not callable")
        if convert is FileType:
            raise ValueError(f"{convert!r} is a FileType class object, instance of it must be passed")
        try:
            HelpFormatter("", width=80)._format_args(action, "")
        except TypeError:
            raise ValueError("length of metavar tuple does not match nargs") from None
        return self._add_action(action)

    def add_argument_group(self, title: str | None = None, description: str | None = None, **kwargs: Any) -> Any:
        self._action_groups.append(_ArgumentGroup(self, title, description, **kwargs))
        return self._action_groups[-1]

    def add_mutually_exclusive_group(self, *, required: bool = False) -> Any:
        self._mutually_exclusive_groups.append(_MutuallyExclusiveGroup(self, required))
        return self._mutually_exclusive_groups[-1]

    def _add_action(self, action: Action) -> Action:
        raise NotImplementedError


class _ArgumentGroup(_ActionsContainer):
    def __init__(
        self, container: _ActionsContainer, title: str | None = None, description: str | None = None, **kwargs: Any
    ):
        inherited = {
            name: getattr(container, name) for name in ("prefix_chars", "argument_default", "conflict_handler")
        }
        super().__init__(description, **(inherited | kwargs))
        self._registries, self._actions, self._defaults = container._registries, container._actions, container._defaults
        self._option_string_actions = container._option_string_actions
        self._mutually_exclusive_groups = container._mutually_exclusive_groups
        self.title = title
        self._group_actions: list[Action] = []

    def _add_action(self, action: Any) -> Any:
        taken = [name for name in action.option_strings if name in self._option_string_actions]
        if taken and self.conflict_handler == "error":
            raise ArgumentError(action, f"conflicting option string{'s' * (len(taken) > 1)}: {', '.join(taken)}")
        for name in taken:
            loser: Any = self._option_string_actions[name]
            loser.option_strings.remove(name)
            if not loser.option_strings:
                self._actions.remove(loser)
                loser.container._group_actions.remove(loser)
        action.container = self
        self._actions.append(action)
        self._group_actions.append(action)
        self._option_string_actions.update(dict.fromkeys(action.option_strings, action))
        return action


class _MutuallyExclusiveGroup(_ArgumentGroup):
    def __init__(self, container: _ActionsContainer, required: bool = False) -> None:
        super().__init__(container)
        self.required = required
        self._container = container

    def _add_action(self, action: Any) -> Any:
        if action.required:
            raise ValueError("mutually exclusive arguments must be optional")
        self._group_actions.append(self._container._add_action(action))
        return action


class ArgumentParser(_ActionsContainer):
    def __init__(
        self, prog: str | None = None, usage: str | None = None, description: str | None = None,
        epilog: str | None = None, parents: Iterable[ArgumentParser] = (), formatter_class: Any = HelpFormatter,
        prefix_chars: str = "-", fromfile_prefix_chars: str | None = None, argument_default: Any = None,
        conflict_handler: str = "error", add_help: bool = True, allow_abbrev: bool = True, exit_on_error: bool = True,
    ) -> None:  # fmt: skip
        super().__init__(description, prefix_chars, argument_default, conflict_handler)
        self.prog = sys.argv[0].rpartition("/")[2] if prog is None else prog
        self.usage, self.epilog, self.formatter_class = usage, epilog, formatter_class
        self.fromfile_prefix_chars, self.add_help = fromfile_prefix_chars, add_help
        self.allow_abbrev, self.exit_on_error = allow_abbrev, exit_on_error
        self._positionals = self.add_argument_group("positional arguments")
        self._optionals = self.add_argument_group("options")
        self._subparsers: Any = None
        if add_help:
            dash = "-" if "-" in prefix_chars else prefix_chars[0]
            self.add_argument(
                dash + "h", dash * 2 + "help", action="help", default=SUPPRESS, help="show this help message and exit"
            )
        for parent in parents:
            self._inherit(parent)

    def __repr__(self) -> str:
        names = ("prog", "usage", "description", "formatter_class", "conflict_handler", "add_help")
        return describe(self, {name: getattr(self, name) for name in names})

    def _inherit(self, parent: ArgumentParser) -> None:
        if not isinstance(parent, ArgumentParser):
            raise TypeError("parents must be a list of ArgumentParser")
        homes: dict[Any, Any] = {parent: self}  # for the parent's groups and actions
        for group in parent._action_groups:
            same = [mine for mine in self._action_groups if mine.title == group.title]
            home = (
                same[0]
                if same
                else self.add_argument_group(group.title, group.description, conflict_handler=group.conflict_handler)
            )
            homes |= dict.fromkeys([group, *group._group_actions], home)
        for exclusive in parent._mutually_exclusive_groups:
            home = homes.get(exclusive._container, self).add_mutually_exclusive_group(required=exclusive.required)
            homes |= dict.fromkeys(exclusive._group_actions, home)
        for action in parent._actions:
            homes.get(action, self)._add_action(action)
        self._defaults.update(parent._defaults)

    def _add_action(self, action: Action) -> Any:
        return (self._optionals if action.option_strings else self._positionals)._add_action(action)

    def add_subparsers(self, *, action: Any = "parsers", **kwargs: Any) -> Any:
        if self._subparsers is not None:
            raise ArgumentError(None, "cannot have multiple subparser arguments")
        self._subparsers = self._positionals
        if "title" in kwargs or "description" in kwargs:
            self._subparsers = self.add_argument_group(
                kwargs.pop("title", "subcommands"), kwargs.pop("description", None)
            )
        if kwargs.get("prog") is None:
            formatter = self._get_formatter()
            positionals = [one for one in self._actions if not one.option_strings]
            formatter.add_usage(self.usage, positionals, self._mutually_exclusive_groups, "")
            kwargs["prog"] = formatter.format_help().strip()
        kwargs.setdefault("parser_class", type(self))
        return self._subparsers._add_action(self._registry_get("action", action, action)(option_strings=[], **kwargs))

    # Parsing

    def _refuse(self, error: ArgumentError) -> NoReturn:
        if self.exit_on_error:
            self.error(str(error))
        raise error

    def _all_known(self, namespace: Any, leftovers: list[str]) -> Any:
        if leftovers:
            self._refuse(ArgumentError(None, f"unrecognized arguments: {' '.join(leftovers)}"))
        return namespace

    def parse_args(self, args: Iterable[str] | None = None, namespace: Any = None) -> Any:
        return self._all_known(*self.parse_known_args(args, namespace))

    def parse_known_args(self, args: Iterable[str] | None = None, namespace: Any = None) -> tuple[Any, list[str]]:
        namespace = Namespace() if namespace is None else namespace
        defaults = [
            (one.dest, one.default) for one in self._actions if SUPPRESS is not one.dest and SUPPRESS is not one.default
        ]
        for name, value in [*defaults, *self._defaults.items()]:
            if not hasattr(namespace, name):
                setattr(namespace, name, value)
        try:
            leftovers = Pass(self, self._with_files_read(sys.argv[1:] if args is None else args), namespace).run()
        except ArgumentError as error:
            self._refuse(error)
        return namespace, leftovers + getattr(namespace, "__dict__", {}).pop(LEFTOVERS, [])

    def _with_files_read(self, words: Iterable[str]) -> list[str]:
        expanded = []
        for word in words:
            if not word or word[0] not in (self.fromfile_prefix_chars or ""):
                expanded.append(word)
                continue
            try:
                with open(word[1:], encoding="utf-8", errors="surrogateescape") as file:
                    lines = file.read().splitlines()
            except OSError as error:
                raise ArgumentError(None, str(error)) from error
            expanded += self._with_files_read([one for line in lines for one in self.convert_arg_line_to_args(line)])
        return expanded

    def convert_arg_line_to_args(self, arg_line: str) -> Iterable[str]:
        return [arg_line]

    def parse_intermixed_args(self, args: Iterable[str] | None = None, namespace: Any = None) -> Any:
        return self._all_known(*self.parse_known_intermixed_args(args, namespace))

    def parse_known_intermixed_args(
        self, args: Iterable[str] | None = None, namespace: Any = None
    ) -> tuple[Any, list[str]]:
        """Parses the options, and then what they leave as the positionals."""
        for action in self._actions:
            if not action.option_strings and action.nargs in (PARSER, REMAINDER):
                raise TypeError(f"parse_intermixed_args: positional arg with nargs={action.nargs}")
        actions, groups, usage = self._actions, self._mutually_exclusive_groups, self.usage
        if any([not one.option_strings for group in groups for one in group._group_actions]):
            raise TypeError("parse_intermixed_args: positional in mutuallyExclusiveGroup")
        self.usage = self.usage or self.format_usage().removeprefix("usage: ").rstrip().replace("%", "%%")
        try:
            self._actions = [action for action in actions if action.option_strings]
            namespace, rest = self.parse_known_args(args, namespace)
            self._actions = [action for action in actions if not action.option_strings]
            self._mutually_exclusive_groups = []
            return self.parse_known_args(rest, namespace)
        finally:
            self._actions, self._mutually_exclusive_groups, self.usage = actions, groups, usage

    # Messages

    def _get_formatter(self) -> Any:
        return self.formatter_class(prog=self.prog)

    def format_usage(self) -> Any:
        formatter = self._get_formatter()
        formatter.add_usage(self.usage, self._actions, self._mutually_exclusive_groups)
        return formatter.format_help()

    def format_help(self) -> Any:
        formatter = self._get_formatter()
        formatter.add_usage(self.usage, self._actions, self._mutually_exclusive_groups)
        formatter.add_text(self.description)
        for group in self._action_groups:
            formatter.start_section(group.title)
            formatter.add_text(group.description)
            formatter.add_arguments(group._group_actions)
            formatter.end_section()
        formatter.add_text(self.epilog)
        return formatter.format_help()

    def print_usage(self, file: Any = None) -> None:
        self._print_message(self.format_usage(), sys.stdout if file is None else file)

    def print_help(self, file: Any = None) -> None:
        self._print_message(self.format_help(), sys.stdout if file is None else file)

    def _print_message(self, message: str | None, file: Any = None) -> None:
        stream = file or sys.stderr
        if message and stream is not None:
            stream.write(message)

    def _warning(self, message: str) -> None:
        self._print_message(f"{self.prog}: warning: {message}\n")

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        self._print_message(message)
        sys.exit(status)

    def error(self, message: str) -> NoReturn:
        self.print_usage(sys.stderr)
        self.exit(2, f"{self.prog}: error: {message}\n")
