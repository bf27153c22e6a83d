"""`@frozen`, the decorator of the dataclasses that stay inside sqlfresh.

`dataclass(frozen=True)` compiles six methods for each class at every start, and sets each field of
each instance through a function call. That is about 7% of a large scan's time. Here only
`__init__` is compiled, and it is mypy that refuses an assignment to a field.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar, overload

from typing_extensions import dataclass_transform

T = TypeVar("T")


@overload
def frozen(cls: type[T], /) -> type[T]: ...
@overload
def frozen(*, kw_only: bool) -> Callable[[type[T]], type[T]]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: Any = None, /, *, kw_only: bool = False) -> Any:
    """Make a dataclass with slots that is compared, hashed and printed by its fields."""
    if cls is None:
        return partial(frozen, kw_only=kw_only)
    cls = dataclass(cls, slots=True, kw_only=kw_only, eq=False, repr=False)
    key = attrgetter("__class__", *(item.name for item in fields(cls) if item.compare))
    cls.__eq__ = lambda self, other: isinstance(other, cls) and key(self) == key(other)
    cls.__hash__ = lambda self: hash(key(self))
    cls.__repr__ = _repr
    return cls


def _repr(self: Any) -> str:
    shown = (f"{item.name}={getattr(self, item.name)!r}" for item in fields(self) if item.repr)
    return f"{type(self).__name__}({', '.join(shown)})"
