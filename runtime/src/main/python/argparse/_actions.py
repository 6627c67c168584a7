"""What happens when an argument is met, and the errors and containers that go with that."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SUPPRESS = "==SUPPRESS=="
OPTIONAL, ZERO_OR_MORE, ONE_OR_MORE, PARSER, REMAINDER = "?", "*", "+", "A...", "..."
LEFTOVERS = "_unrecognized_args"  # where a subparser leaves them in the namespace


def describe(value: Any, attributes: dict[str, Any]) -> str:
    shown = [f"{name}={item!r}" for name, item in attributes.items() if name.isidentifier()]
    odd = {name: item for name, item in attributes.items() if not name.isidentifier()}
    return f"{type(value).__name__}({', '.join(shown + [f'**{odd!r}'] * bool(odd))})"


def name_of(action: Action | None) -> Any:
    if action is None or action.option_strings:
        return action and "/".join(action.option_strings)
    for name in (action.metavar, action.dest):
        if name not in (None, SUPPRESS):
            return name
    return "{" + ",".join(action.choices) + "}" if action.choices else None


class ArgumentError(Exception):
    def __init__(self, argument: Action | None, message: str) -> None:
        self.argument_name = name_of(argument)
        self.message = message

    def __str__(self) -> str:
        return self.message if self.argument_name is None else f"argument {self.argument_name}: {self.message}"


class ArgumentTypeError(Exception):
    """Raised by a `type` function to give its own message."""


class Namespace:
    def __init__(self, **kwargs: Any) -> None:
        for name, value in kwargs.items():
            setattr(self, name, value)

    def __eq__(self, other: object) -> Any:
        return vars(self) == vars(other) if isinstance(other, Namespace) else NotImplemented

    def __contains__(self, key: str) -> bool:
        return key in vars(self)

    def __repr__(self) -> str:
        return describe(self, vars(self))


class FileType:
    """A `type` that opens a file; "-" is standard input or output."""

    def __init__(self, mode: str = "r", bufsize: int = -1, encoding: str | None = None, errors: str | None = None):
        self._mode, self._bufsize, self._encoding, self._errors = mode, bufsize, encoding, errors

    def __call__(self, string: str) -> Any:
        if string == "-":
            if not set(self._mode) & set("rwax"):
                raise ValueError(f'argument "-" with mode {self._mode!r}')
            stream = sys.stdin if "r" in self._mode else sys.stdout
            return stream.buffer if "b" in self._mode else stream
        try:
            return open(string, self._mode, self._bufsize, self._encoding, self._errors)
        except OSError as error:
            raise ArgumentTypeError(f"can't open '{string}': {error}") from error

    def __repr__(self) -> str:
        shown = [repr(value) for value in (self._mode, self._bufsize) if value != -1]
        shown += [
            f"{name}={value!r}" for name, value in (("encoding", self._encoding), ("errors", self._errors)) if value
        ]
        return f"{type(self).__name__}({', '.join(shown)})"


class Action:
    def __init__(
        self, option_strings: list[str], dest: str, nargs: Any = None, const: Any = None, default: Any = None,
        type: Any = None, choices: Any = None, required: bool = False, help: str | None = None, metavar: Any = None,
        deprecated: bool = False,
    ) -> None:  # fmt: skip
        self.option_strings, self.dest = option_strings, dest
        self.nargs, self.const, self.default = nargs, const, default
        self.type, self.choices, self.required, self.help = type, choices, required, help
        self.metavar, self.deprecated = metavar, deprecated

    def __repr__(self) -> str:
        names = "option_strings dest nargs const default type choices required help metavar deprecated".split()
        return describe(self, {name: getattr(self, name) for name in names})

    def format_usage(self) -> str:
        return self.option_strings[0]

    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: Any = None) -> None:
        raise NotImplementedError(".__call__() not defined")


class BooleanOptionalAction(Action):
    """--name and --no-name."""

    def __init__(
        self, option_strings: list[str], dest: str, default: Any = None, required: bool = False,
        help: str | None = None, deprecated: bool = False,
    ) -> None:  # fmt: skip
        both = [form for name in option_strings for form in [name, *["--no-" + name[2:]] * name.startswith("--")]]
        super().__init__(both, dest, 0, default=default, required=required, help=help, deprecated=deprecated)

    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: Any = None) -> None:
        if option_string in self.option_strings:
            setattr(namespace, self.dest, not option_string.startswith("--no-"))

    def format_usage(self) -> str:
        return " | ".join(self.option_strings)


class _StoreAction(Action):
    _without_values = (
        "nargs for store actions must be != 0; if you have nothing to store, actions such as store true or store const "
        "may be more appropriate"
    )

    def __init__(self, option_strings: list[str], dest: str, nargs: Any = None, const: Any = None, **settings: Any):
        if nargs == 0:
            raise ValueError(self._without_values)
        if const is not None and nargs != OPTIONAL:
            raise ValueError(f"nargs must be {OPTIONAL!r} to supply const")
        super().__init__(option_strings, dest, nargs, const, **settings)

    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: Any = None) -> None:
        setattr(namespace, self.dest, values)


def _fresh_list(action: Action, namespace: Any) -> Any:
    """A copy of what has been collected, which may be the default."""
    from copy import copy

    items = getattr(namespace, action.dest, None)
    setattr(namespace, action.dest, [] if items is None else copy(items))
    return getattr(namespace, action.dest)


class _AppendAction(_StoreAction):
    _without_values = (
        "nargs for append actions must be != 0; if arg strings are not supplying the value to append, the append const "
        "action may be more appropriate"
    )

    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: Any = None) -> None:
        _fresh_list(self, namespace).append(values)


class _ExtendAction(_AppendAction):
    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: Any = None) -> None:
        _fresh_list(self, namespace).extend(values)


class _StoreConstAction(Action):
    def __init__(
        self, option_strings: list[str], dest: str, const: Any = None, default: Any = None, required: bool = False,
        help: str | None = None, metavar: Any = None, deprecated: bool = False,
    ) -> None:  # fmt: skip
        super().__init__(option_strings, dest, 0, const, default, None, None, required, help, metavar, deprecated)

    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: Any = None) -> None:
        setattr(namespace, self.dest, self.const)


class _StoreTrueAction(_StoreConstAction):
    def __init__(self, option_strings: list[str], dest: str, default: Any = False, **settings: Any) -> None:
        super().__init__(option_strings, dest, True, default, **settings)


class _StoreFalseAction(_StoreConstAction):
    def __init__(self, option_strings: list[str], dest: str, default: Any = True, **settings: Any) -> None:
        super().__init__(option_strings, dest, False, default, **settings)


class _AppendConstAction(_StoreConstAction):
    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: Any = None) -> None:
        _fresh_list(self, namespace).append(self.const)


class _CountAction(_StoreConstAction):
    def __init__(self, option_strings: list[str], dest: str, default: Any = None, **settings: Any) -> None:
        super().__init__(option_strings, dest, None, default, **settings)

    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: Any = None) -> None:
        setattr(namespace, self.dest, (getattr(namespace, self.dest, None) or 0) + 1)


class _HelpAction(_StoreConstAction):
    def __init__(self, option_strings: list[str], dest: str = SUPPRESS, default: Any = SUPPRESS, **settings: Any):
        super().__init__(option_strings, dest, None, default, **settings)

    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: Any = None) -> None:
        parser.print_help()
        parser.exit()


class _VersionAction(_HelpAction):
    def __init__(self, option_strings: list[str], version: str | None = None, help: str | None = None, **settings: Any):
        super().__init__(
            option_strings, help="show program's version number and exit" if help is None else help, **settings
        )
        self.version = version

    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: Any = None) -> None:
        formatter = parser._get_formatter()
        formatter.add_text(parser.version if self.version is None else self.version)
        parser._print_message(formatter.format_help(), sys.stdout)
        parser.exit()


class _SubParsersAction(Action):
    def __init__(
        self, option_strings: list[str], prog: str, parser_class: Any, dest: str = SUPPRESS, required: bool = False,
        help: str | None = None, metavar: Any = None,
    ) -> None:  # fmt: skip
        super().__init__(option_strings, dest, PARSER, choices={}, required=required, help=help, metavar=metavar)
        self._prog_prefix, self._parser_class = prog, parser_class
        self._choices_actions: list[Action] = []  # stand for the commands in the help
        self._deprecated: set[str] = set()

    def add_parser(self, name: str, *, deprecated: bool = False, aliases: Any = (), **kwargs: Any) -> Any:
        for spelling in (name, *aliases):
            if spelling in self.choices:
                raise ArgumentError(self, f"conflicting subparser{'' if spelling is name else ' alias'}: {spelling}")
        if "help" in kwargs:
            shown = f"{name} ({', '.join(aliases)})" if aliases else name
            self._choices_actions.append(Action([], name, help=kwargs.pop("help"), metavar=shown))
        if kwargs.get("prog") is None:
            kwargs["prog"] = f"{self._prog_prefix} {name}"
        parser = self._parser_class(**kwargs)
        self.choices.update(dict.fromkeys([name, *aliases], parser))
        self._deprecated.update([name, *aliases] if deprecated else [])
        return parser

    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: Any = None) -> None:
        command, *arguments = values
        if self.dest is not SUPPRESS:
            setattr(namespace, self.dest, command)
        if command in self._deprecated:
            parser._warning(f"command '{command}' is deprecated")
        found, leftovers = self.choices[command].parse_known_args(arguments)
        for name, value in vars(found).items():
            setattr(namespace, name, value)
        if leftovers:
            vars(namespace).setdefault(LEFTOVERS, []).extend(leftovers)


STANDARD_ACTIONS = {
    None: _StoreAction, "store": _StoreAction, "store_const": _StoreConstAction, "store_true": _StoreTrueAction,
    "store_false": _StoreFalseAction, "append": _AppendAction, "append_const": _AppendConstAction,
    "count": _CountAction, "help": _HelpAction, "version": _VersionAction, "parsers": _SubParsersAction,
    "extend": _ExtendAction,
}  # fmt: skip
