"""Keeps `IN` lists within what both engines take in one statement."""

from collections.abc import Sequence
from typing import TypeVar

from sqlfresh.model.groups import chunked

T = TypeVar("T")

_SIZE = 2000


def batches(items: Sequence[T]) -> list[Sequence[T]]:
    return chunked(items, _SIZE)
