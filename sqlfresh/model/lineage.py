"""What a dbt project builds from its sources."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Node:
    """A source, model or exposure, with the names of what it is made from."""

    name: str
    kind: str
    inputs: tuple[str, ...] = ()
    owners: tuple[str, ...] = ()
