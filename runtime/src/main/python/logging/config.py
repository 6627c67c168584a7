"""Sets up logging from a dict. The classes that it names must be in modules that the program imports."""

from __future__ import annotations

import logging
import re
from contextlib import contextmanager

from . import handlers
from ._sinks import _open_handlers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_STEP = re.compile(r"\.?\s*(\w+)\s*|\[([^\[\]]*)\]\s*")


def _resolve(name: str) -> Any:
    path, *rest = name.split(".")
    try:
        found = __import__(path)
        for part in rest:
            path += "." + part
            if not hasattr(found, part):
                __import__(path)
            found = getattr(found, part)
    except ImportError as error:
        raise ValueError(f"Cannot resolve {name!r}: {error}") from error
    return found


@contextmanager
def _attempt(task: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise ValueError(f"Unable to {task}") from error


class _Setup:
    def __init__(self, config: Any) -> None:
        self.config = config
        self.made: dict[str, dict[str, Any]] = {"formatter": {}, "filter": {}, "handler": {}}

    def converted(self, value: Any) -> Any:
        """With each "ext://" and "cfg://" reference replaced by what it names."""
        if isinstance(value, dict):
            return {key: self.converted(item) for key, item in value.items()}
        if type(value) in (list, tuple):
            return type(value)(map(self.converted, value))
        if not isinstance(value, str) or not value.startswith(("ext://", "cfg://")):
            return value
        if value.startswith("ext://"):
            return _resolve(value[6:])
        steps = _STEP.findall(value[6:])
        if len(steps) == 2 and steps[0][0][:-1] in self.made:
            return self.named(steps[0][0][:-1], "".join(steps[1]))
        found = self.config
        for name, index in steps:
            is_number = index.isdecimal() and (not isinstance(found, dict) or int(index) in found)
            found = found[int(index) if is_number else name or index]
        return self.converted(found)

    def named(self, kind: str, name: str) -> Any:
        """A formatter, filter or handler, which is made when it is first needed."""
        if name not in self.made[kind]:
            settings = self.config.get(kind + "s", {})[name]
            with _attempt(f"configure {kind} {name!r}"):
                self.made[kind][name] = getattr(self, kind)(self.converted(dict(settings)))
            if kind == "handler":
                self.made[kind][name].name = name
        return self.made[kind][name]

    def construct(self, factory: Any, settings: dict[str, Any]) -> Any:
        factory = factory if callable(factory) else _resolve(factory)
        made = factory(**{name: value for name, value in settings.items() if name.isidentifier()})
        for name, value in (settings.get(".") or {}).items():
            setattr(made, name, value)
        return made

    def formatter(self, settings: dict[str, Any]) -> Any:
        if "()" in settings:
            try:
                return self.construct(settings["()"], settings)
            except TypeError as error:
                if "'format'" not in str(error):
                    raise
                settings["fmt"] = settings.pop("format")
                return self.construct(settings["()"], settings)
        cls = _resolve(settings["class"]) if settings.get("class") else logging.Formatter
        options = {name: settings[name] for name in ("validate", "defaults") if settings.get(name) is not None}
        return cls(settings.get("format"), settings.get("datefmt"), settings.get("style", "%"), **options)

    def filter(self, settings: dict[str, Any]) -> Any:
        if "()" in settings:
            return self.construct(settings["()"], settings)
        return logging.Filter(settings.get("name", ""))

    def add_filters(self, filterer: Any, filters: Any) -> None:
        for entry in filters or ():
            with _attempt(f"add filter {entry!r}"):
                is_made = callable(entry) or callable(getattr(entry, "filter", None))
                filterer.addFilter(entry if is_made else self.named("filter", entry))

    def handler(self, settings: dict[str, Any]) -> Any:
        formatter, level, filters = [settings.pop(name, None) for name in ("formatter", "level", "filters")]
        with _attempt(f"set formatter {formatter!r}"):
            formatter = formatter and self.named("formatter", formatter)
        factory = settings["()"] if "()" in settings else settings.pop("class")
        factory = factory if callable(factory) else _resolve(factory)
        if isinstance(factory, type) and issubclass(factory, handlers.MemoryHandler):
            if "flushLevel" in settings:
                settings["flushLevel"] = logging.level_number(settings["flushLevel"])  # type: ignore[attr-defined]
            if isinstance(settings.get("target"), str):
                with _attempt(f"set target handler {settings['target']!r}"):
                    settings["target"] = self.named("handler", settings["target"])
        handler = self.construct(factory, settings)
        if formatter:
            handler.setFormatter(formatter)
        if level is not None:
            handler.setLevel(level)
        self.add_filters(handler, filters)
        return handler

    def logger(self, logger: Any, settings: Any, is_incremental: bool) -> None:
        if settings.get("level") is not None:
            logger.setLevel(self.converted(settings["level"]))
        if settings.get("propagate") is not None and logger is not logging.root:
            logger.propagate = settings["propagate"]
        logger.disabled = False
        if is_incremental:
            return
        logger.handlers.clear()
        for name in settings.get("handlers") or ():
            with _attempt(f"add handler {name!r}"):
                logger.addHandler(self.named("handler", name))
        self.add_filters(logger, settings.get("filters"))

    def adjust_handlers(self) -> None:
        for name, settings in self.config.get("handlers", {}).items():
            handler = logging.getHandlerByName(name)
            if handler is None:
                raise ValueError(f"No handler found with name {name!r}")
            if settings.get("level"):
                with _attempt(f"configure handler {name!r}"):
                    handler.setLevel(settings["level"])

    def start_afresh(self) -> None:
        logging.shutdown()
        _open_handlers.clear()
        for kind in self.made:
            for name in sorted(self.config.get(kind + "s", ())):
                self.named(kind, name)
        names = self.config.get("loggers", {})
        parents = tuple([f"{name}." for name in names])
        for name, logger in logging.Logger.manager.loggerDict.items():
            if name in names or not isinstance(logger, logging.Logger):
                continue
            if name.startswith(parents):
                logger.level, logger.handlers, logger.propagate = logging.NOTSET, [], True
            else:
                logger.disabled = self.config.get("disable_existing_loggers", True)


def dictConfig(config: Any) -> None:
    if "version" not in config:
        raise ValueError("dictionary doesn't specify a version")
    if config["version"] != 1:
        raise ValueError(f"Unsupported version: {config['version']}")
    setup, is_incremental = _Setup(config), config.get("incremental", False)
    if is_incremental:
        setup.adjust_handlers()
    else:
        setup.start_afresh()
    for name, settings in config.get("loggers", {}).items():
        with _attempt(f"configure logger {name!r}"):
            setup.logger(logging.getLogger(name), settings, is_incremental)
    if config.get("root"):
        with _attempt("configure root logger"):
            setup.logger(logging.root, config["root"], is_incremental)
