"""Keeps `IN` lists within what both engines take in one statement."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

_SIZE = 2000


def batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + _SIZE] for start in range(0, len(items), _SIZE))
