"""Combines a table's dbt tests into its one freshness check and its one volume check."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace

from sqlfresh.dbt.data_tests import (
    PLAIN_COLUMN,
    NotExactError,
    Requirement,
    freshness_tests,
    requirement_of,
)
from sqlfresh.dbt.manifest import Manifest, Resource
from sqlfresh.dbt.profiles import Target
from sqlfresh.dbt.workspace import Workspace
from sqlfresh.dialects import can_parse
from sqlfresh.model.checks import Check, Volume
from sqlfresh.model.sources import Connection, DeclaredSource, Timing
from sqlfresh.util.text import counted

_KINDS = ("max_age", "learn", "volume")  # if tests disagree, the earlier kind is taken
# Keys of meta.sqlfresh that say what to read. A test never overrides them.
_READING_KEYS = {"incremental_field", "time_expression", "time_query", "time_filter"}
_READING_KEYS |= {"read_from", "group_by"}


class TestChecks:
    """Adds tests to their tables as checks, and reports the tests that it leaves out."""

    def __init__(
        self,
        manifest: Manifest,
        workspace: Workspace,
        target: Target,
        connection: Connection,
        selected: Collection[str],
    ) -> None:
        self._workspace, self._target, self._connection = workspace, target, connection
        tests = freshness_tests(manifest)
        count = sum(len(nodes) for unique_id, nodes in tests.items() if unique_id in selected)
        self._tests, self._ignored = (tests, 0) if workspace.options.tests else ({}, count)
        self._rewrites_where = (manifest.project, "get_where_subquery") in manifest.macros
        self._left_out: defaultdict[str, list[str]] = defaultdict(list)  # tests, by the reason

    def __contains__(self, unique_id: str) -> bool:
        return unique_id in self._tests

    def add_to(self, source: DeclaredSource, node: Resource, *, by_dbt: bool) -> DeclaredSource:
        """Return the source with the checks of its tests. `by_dbt` means that dbt reads it."""
        requirements = []
        for test in self._tests[node.id]:
            try:
                requirements.append((test.name, self._requirement(test, node, by_dbt)))
            except NotExactError as error:
                self._left_out[str(error)].append(test.name)
        requirements.sort(
            key=lambda pair: (
                _KINDS.index(pair[1].kind),
                not pair[1].blocks,
                pair[1].max_age,
                pair[0],
            )
        )
        keys, declared = node.keys or {}, source.policy
        has_own = {
            "freshness": declared.freshness or declared.learn or "freshness" in keys,
            "volume": declared.volume or "volume" in keys,
        }
        for name, requirement in requirements:
            kind = "volume" if requirement.kind == "volume" else "freshness"
            try:
                if has_own[kind]:
                    raise NotExactError(f"the table's own {kind} setting comes first")
                is_free = not (has_check(source) or keys.keys() & _READING_KEYS)
                read = _read_as(source, requirement) if is_free else source
                source = (_with_volume if kind == "volume" else _with_freshness)(read, requirement)
            except NotExactError as error:
                self._left_out[str(error)].append(name)
        return source

    def notices(self) -> Iterator[str]:
        if self._ignored:
            yield (
                f"{counted(self._ignored, 'dbt test')} of freshness or volume went unchecked. "
                "To take such tests as checks, pass --tests (tests: true in the dbt: block)."
            )
        for reason, names in self._left_out.items():
            listed = ", ".join(sorted(names))
            yield f"Only `dbt test` checks {listed}, as {reason}."

    def _requirement(self, test: Resource, node: Resource, by_dbt: bool) -> Requirement:
        if not node.relation:
            raise NotExactError("an ephemeral model has no table to read")
        if self._rewrites_where and test.config.get("where"):
            raise NotExactError("the project overrides the macro get_where_subquery")
        context = self._workspace.context(test.package, target=self._target.in_jinja)
        requirement = requirement_of(test, node, context)
        if by_dbt and (requirement.group_by or requirement.kind == "volume"):
            raise NotExactError("dbt reads the table for sqlfresh, and gives no groups or counts")
        timing = Timing(time_expression=requirement.field, time_filter=requirement.filter)
        is_plain = PLAIN_COLUMN.fullmatch(requirement.field) and not requirement.filter
        if not (is_plain or self._connection.problem or can_parse(self._connection, timing)):
            raise NotExactError("sqlfresh can't parse the SQL")
        return requirement


def has_check(source: DeclaredSource) -> bool:
    return bool(source.policy.freshness or source.policy.learn or source.policy.volume)


def _read_as(source: DeclaredSource, requirement: Requirement) -> DeclaredSource:
    """Set the source to read the test's field, rows and groups."""
    timing = replace(
        source.timing,
        read_from="field",
        time_expression=requirement.field,
        time_query=None,
        time_filter=requirement.filter,
        group_by=requirement.group_by,
        key_names={"time_expression": "the test's field", "time_filter": "the test's filter"},
    )
    return replace(source, timing=timing)


def _field_of(timing: Timing) -> str | None:
    fields = timing.incremental_field
    return timing.time_expression or (fields[0] if len(fields) == 1 else None)


def _with_freshness(source: DeclaredSource, requirement: Requirement) -> DeclaredSource:
    timing, policy = source.timing, source.policy
    wanted = requirement.field, requirement.filter, requirement.group_by
    if (_field_of(timing), timing.time_filter, timing.group_by) != wanted:
        raise NotExactError("the table's check reads another field, filter or groups")
    if requirement.kind == "learn":
        if policy.freshness:
            raise NotExactError("another test gives the table a fixed limit")
        blocks = policy.blocks if policy.learn else requirement.blocks
        return replace(source, policy=replace(policy, learn=True, blocks=blocks))
    if policy.freshness is None:
        zone = timing.timezone or requirement.timezone
        timing = replace(timing, date_is_midnight=requirement.date_is_midnight, timezone=zone)
        policy = replace(policy, future_values="ignore") if requirement.ignores_future else policy
    # Errors come first, and then the tightest limits, so a later test can only add a warning.
    check, limit = policy.freshness or Check(None), requirement.max_age
    if requirement.blocks:
        check = replace(check, max_age=check.max_age or limit)
    elif check.max_age is None or limit < check.max_age:
        check = replace(check, warn_after=check.warn_after or limit)
    return replace(source, timing=timing, policy=replace(policy, freshness=check))


def _with_volume(source: DeclaredSource, requirement: Requirement) -> DeclaredSource:
    timing, policy = source.timing, source.policy
    if timing.time_filter != requirement.filter:
        raise NotExactError("the table's check has another filter")
    by = None if requirement.field == _field_of(timing) else requirement.field
    if by and not PLAIN_COLUMN.fullmatch(by):
        raise NotExactError("days are counted by the table's own field, or by a plain column")
    if policy.volume and policy.volume.by != by:
        raise NotExactError("another test counts the table's days by another column")
    blocks = policy.volume_blocks or requirement.blocks
    policy = replace(policy, volume=Volume(learn=True, by=by), volume_blocks=blocks)
    return replace(source, policy=policy)
