"""Abstract base classes."""

from __future__ import annotations

from _native_classes import inherit_pattern_kind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Registering a virtual subclass can turn any "no" into a "yes", so it empties every table that holds a "no".
_with_refusals: list[_Verdicts] = []
_judged: dict[int, type] = {}  # keeps alive the classes whose ids are in those tables
_registrations = [0]


def _is_abstract(member: object) -> bool:
    return bool(getattr(member, "__isabstractmethod__", False))


def _abstract_names(cls: type) -> frozenset[str]:
    own = [name for name, member in vars(cls).items() if _is_abstract(member)]
    inherited = [name for base in cls.__bases__ for name in getattr(base, "__abstractmethods__", ())]
    return frozenset(own + [name for name in inherited if _is_abstract(getattr(cls, name, None))])


class _Verdicts:
    """What one abstract class knows about which classes are its subclasses."""

    __slots__ = ("known", "registered", "holds_refusals")

    def __init__(self) -> None:
        self.known: dict[int, bool] = {}  # by id, since a metaclass may make classes unhashable
        self.registered: list[type] = []
        self.holds_refusals = False


class ABCMeta(type):
    """The metaclass of classes that have abstract methods or virtual subclasses."""

    _abc_impl: _Verdicts

    def __new__(mcls, name: str, bases: tuple[type, ...], namespace: dict[str, Any], /, **kwargs: Any) -> Any:
        cls = super().__new__(mcls, name, bases, namespace, **kwargs)
        cls.__abstractmethods__ = _abstract_names(cls)  # type: ignore[attr-defined]
        cls._abc_impl = _Verdicts()
        return cls

    def register(cls, subclass: Any) -> Any:
        """Makes `subclass` a virtual subclass, and returns it."""
        if not isinstance(subclass, type):
            raise TypeError("Can only register classes")
        if cls._abc_admits(subclass):  # type: ignore[attr-defined]
            return subclass
        if issubclass(cls, subclass):
            raise RuntimeError("Refusing to create an inheritance cycle")
        cls._abc_register(subclass)  # type: ignore[attr-defined]
        return subclass

    def _abc_register(cls, subclass: type) -> None:
        cls._abc_impl.registered.append(subclass)
        inherit_pattern_kind(subclass, cls)
        _registrations[0] += 1
        while _with_refusals:
            verdicts = _with_refusals.pop()
            verdicts.known.clear()
            verdicts.holds_refusals = False

    def _abc_admits(cls, subclass: type) -> bool:
        """issubclass, as this module asks it. A protocol answers here even if it refuses the program."""
        return issubclass(subclass, cls)

    def __instancecheck__(cls, instance: Any) -> bool:
        claimed = instance.__class__
        actual = type(instance)
        if claimed is not actual:
            return cls.__subclasscheck__(claimed) or cls.__subclasscheck__(actual)
        verdict = cls._abc_impl.known.get(id(actual))
        return cls.__subclasscheck__(actual) if verdict is None else verdict

    def __subclasscheck__(cls, subclass: type) -> bool:
        if not isinstance(subclass, type):
            raise TypeError("issubclass() arg 1 must be a class")
        verdicts = cls._abc_impl
        verdict = verdicts.known.get(id(subclass))
        if verdict is None:
            verdict = verdicts.known[id(subclass)] = _judge(cls, subclass)
            _judged[id(subclass)] = subclass
            if not verdict and not verdicts.holds_refusals:
                verdicts.holds_refusals = True
                _with_refusals.append(verdicts)
        return verdict


def _judge(cls: ABCMeta, subclass: type) -> bool:
    opinion = cls.__subclasshook__(subclass)
    if opinion is not NotImplemented:
        if not isinstance(opinion, bool):
            raise AssertionError("__subclasshook__ must return either False, True, or NotImplemented")
        return opinion
    if type.__subclasscheck__(cls, subclass):
        return True
    for stand_in in cls._abc_impl.registered + type.__subclasses__(cls):
        if stand_in._abc_admits(subclass) if isinstance(stand_in, ABCMeta) else issubclass(subclass, stand_in):
            return True
    return False


class ABC(metaclass=ABCMeta):
    """Inherit from this to get ABCMeta."""

    __slots__ = ()


def abstractmethod(funcobj: Any) -> Any:
    funcobj.__isabstractmethod__ = True
    return funcobj


class abstractclassmethod(classmethod):  # type: ignore[type-arg]
    __isabstractmethod__ = True

    def __init__(self, callable: Any) -> None:
        super().__init__(abstractmethod(callable))


class abstractstaticmethod(staticmethod):  # type: ignore[type-arg]
    __isabstractmethod__ = True

    def __init__(self, callable: Any) -> None:
        super().__init__(abstractmethod(callable))


class abstractproperty(property):
    __isabstractmethod__ = True


def get_cache_token() -> int:
    """A value that changes whenever a virtual subclass is registered."""
    return _registrations[0]


def update_abstractmethods(cls: Any) -> Any:
    """Works out again which methods of a class are abstract, after it has been changed."""
    if hasattr(cls, "__abstractmethods__"):
        cls.__abstractmethods__ = _abstract_names(cls)
    return cls
