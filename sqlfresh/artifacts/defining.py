"""Checks an artifact that is defined in code, as the config's loader does one in a file."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import timedelta
from inspect import iscoroutinefunction
from typing import Any, Literal, TypedDict

from sqlfresh.errors import ConfigError
from sqlfresh.model.settings import Artifact
from sqlfresh.util.durations import parse_duration


class ArtifactKeys(TypedDict, total=False):
    """The keys of the config that `define` takes too."""

    policy: Literal["scored", "exact"]
    definition: str
    timeout: str | timedelta
    half_life: str | timedelta
    half_change: float
    min_score: float


def defined(
    base: Artifact, build: Callable[[], object], sources: Sequence[str], keys: ArtifactKeys
) -> Artifact:
    names = (sources,) if isinstance(sources, str) else tuple(dict.fromkeys(sources))
    values: dict[str, Any] = {**keys, "build": build, "sources": names or base.sources}
    try:
        if unknown := keys.keys() - ArtifactKeys.__optional_keys__:
            known = ", ".join(ArtifactKeys.__annotations__)
            raise ValueError(f"{min(unknown)} is not one of its keys ({known})")
        for key in values.keys() & {"timeout", "half_life"}:
            values[key] = _duration(key, values[key])
        artifact = replace(base, **values)
        _check(artifact)
    except ValueError as error:
        raise ConfigError(f"The artifact {base.name}: {error}.") from None
    return artifact


def _duration(key: str, value: str | timedelta) -> timedelta:
    try:
        return parse_duration(value)
    except ValueError as error:
        raise ValueError(f"{key}: {error}") from None


def _check(artifact: Artifact) -> None:
    # Calling a coroutine function runs none of it, and would pass for a build.
    if not callable(artifact.build) or iscoroutinefunction(artifact.build):
        raise ValueError("build must be a plain function of no arguments, not its result")
    if not artifact.sources:
        raise ValueError("it needs sources, the names of what it is computed from")
    if artifact.policy not in ("scored", "exact"):
        raise ValueError("policy must be scored or exact")
    if not isinstance(artifact.definition, str | None):
        raise ValueError("definition must be text")
    for fraction in (artifact.half_change, artifact.min_score):
        if not (isinstance(fraction, int | float) and 0 < fraction <= 1):
            raise ValueError("half_change and min_score must be numbers above 0, and at most 1")
