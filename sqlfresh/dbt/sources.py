"""Turns a manifest node into a source, applying dbt's keys and then `meta.sqlfresh`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlfresh.config.sources import with_keys
from sqlfresh.dbt import templating
from sqlfresh.dbt.data_test_checks import TestChecks, has_check
from sqlfresh.dbt.data_tests import PLAIN_COLUMN
from sqlfresh.dbt.delegation import Delegate
from sqlfresh.dbt.manifest import Manifest, Resource
from sqlfresh.dbt.profiles import Target
from sqlfresh.dbt.workspace import Workspace
from sqlfresh.dialects import can_parse
from sqlfresh.errors import ConfigError
from sqlfresh.model.checks import Check, Template
from sqlfresh.model.sources import (
    Connection,
    DeclaredSource,
    Labels,
    Origin,
    Policy,
    TablePlace,
    Timing,
    Unreadable,
)

_TIME_KEYS = {"incremental_field", "time_expression", "time_query"}
_DBT_NAMES = {
    "incremental_field": "loaded_at_field",
    "time_expression": "loaded_at_field",
    "time_filter": "filter",
    "time_query": "loaded_at_query",
}


@dataclass(frozen=True)
class Translator:
    """Turns the nodes of one project and target into sources."""

    workspace: Workspace
    target: Target
    manifest: Manifest
    connection: Connection
    templates: Mapping[str, Template]
    origin: Origin
    delegate: Delegate
    tests: TestChecks

    def source(self, node: Resource, name: str) -> DeclaredSource | None:
        """Return the node as a source, or None if it has no check."""
        freshness = node.freshness
        check = Check(freshness.error_after, freshness.warn_after) if freshness.has_limit else None
        if not (node.declares_check or node.id in self.tests):
            return None
        keys = {} if node.keys is None else node.keys
        where = f"{node.files[-1]}, meta.sqlfresh of {name}"
        if not isinstance(keys, dict):
            raise ConfigError(f"{where}: it must be a mapping, such as {{timezone: Asia/Tokyo}}.")
        timing, delegation_reason = self._timing(node, keys)
        if node.kind == "source" or check:
            key_names = {key: dbt_key for key, dbt_key in _DBT_NAMES.items() if key not in keys}
            timing = replace(timing, key_names=key_names)
        place = TablePlace(self.connection, node.relation)
        policy = Policy(freshness=check, on_empty="stale", blocks=True)
        labels = Labels(tags=node.tags, owners=node.owners)
        source = DeclaredSource(name, place, timing, policy, labels, self.origin)
        if keys:
            source = with_keys(source, _with_dbt_limits(keys, check), self.templates, where)
        if not has_check(source):
            delegation_reason = None  # a test brings its own field
        if node.id in self.tests:
            by_dbt = bool(delegation_reason or self.connection.problem)
            source = self.tests.add_to(source, node, by_dbt=by_dbt)
        return self._placed(source, node, delegation_reason) if has_check(source) else None

    def _placed(self, source: DeclaredSource, node: Resource, reason: str | None) -> DeclaredSource:
        """Hand the source to dbt if only dbt can read it, for this reason or the connection's."""
        timing, no_login = source.timing, self.connection.problem
        if reason:
            return replace(source, place=self.delegate.add(source, node, reason))
        if not (node.relation or timing.time_query):
            problem = "It is ephemeral, so there is no table to read."
            return replace(source, place=Unreadable(source.location, "query_failed", problem))
        if no_login and (timing.incremental_field or timing.time_expression or timing.time_query):
            return replace(source, place=self.delegate.add_query(source, no_login))
        if no_login:
            return replace(source, place=self.delegate.add(source, node, no_login))
        return source

    def _timing(self, node: Resource, keys: Mapping[str, Any]) -> tuple[Timing, str | None]:
        """Return how to read the node's time, and why only dbt can read it, if that is so."""
        freshness, field = node.freshness, node.freshness.loaded_at_field
        if keys.keys() & _TIME_KEYS or keys.get("read_from") in ("metadata", "changes"):
            if field and keys.keys() & {"incremental_field", "time_expression"}:
                return Timing(read_from="field", time_filter=freshness.filter), None
            return Timing(), None
        if node.kind != "source" and not freshness.has_limit:
            return Timing(), None
        try:
            timing = self._dbt_timing(node)
        except templating.RenderError as error:
            return Timing(), f"sqlfresh can't render its loaded_at_query: {error}"
        if macro := self.delegate.overridden_for(node):
            return timing, f"the project overrides the macro {macro}"
        is_column = not field or PLAIN_COLUMN.fullmatch(field)
        has_sql = freshness.loaded_at_query or freshness.filter or not is_column
        if not has_sql or self.connection.problem or can_parse(self.connection, timing):
            return timing, None
        return timing, "sqlfresh can't parse its SQL"

    def _dbt_timing(self, node: Resource) -> Timing:
        if query := node.freshness.loaded_at_query:
            return Timing(time_query=str(templating.render(query, self._context(node))))
        field, condition = node.freshness.loaded_at_field, node.freshness.filter
        if not field:  # read from metadata, where dbt also ignores the filter
            return Timing(read_from="metadata" if self.target.type == "redshift" else "auto")
        if self.target.type == "duckdb" and is_external(node):
            where = f" WHERE {condition}" if condition else ""
            return Timing(time_query=f"SELECT MAX({field}\n) FROM {node.relation}{where}")
        return Timing(read_from="field", time_expression=field, time_filter=condition)

    def _context(self, node: Resource) -> templating.Context:
        calls = {"source": self._source_relation, "ref": self._ref_relation}
        # A project may replace these with macros of its own, which only dbt can run.
        project, macros = self.manifest.project, self.manifest.macros
        calls = {name: call for name, call in calls.items() if (project, name) not in macros}
        return self.workspace.context(
            node.package, target=self.target.in_jinja, this=_JinjaTable(node), **calls
        )

    def _source_relation(self, source_name: str, table_name: str) -> "_JinjaTable":
        nodes, wanted = self.manifest.nodes.values(), (source_name, table_name)
        matches = [node for node in nodes if (node.source_name, node.name) == wanted]
        return self._best_match(matches, f"source('{source_name}', '{table_name}')")

    def _ref_relation(self, *names: str, version: object = None, v: object = None) -> "_JinjaTable":
        wanted = version if v is None else v
        matches = [
            node
            for node in self.manifest.nodes.values()
            if node.kind in {"model", "seed", "snapshot"}
            and names in ((node.name,), (node.package, node.name))
            and node.version == (node.latest_version if wanted is None else str(wanted))
        ]
        return self._best_match(matches, f"ref('{'.'.join(names)}')")

    def _best_match(self, nodes: Sequence[Resource], call: str) -> "_JinjaTable":
        tables = [node for node in nodes if node.relation]
        if not tables:
            raise templating.RenderError(f"{call} names no table of the project")
        return _JinjaTable(min(tables, key=lambda node: node.package != self.manifest.project))


class _JinjaTable:
    """The value of `this`, `source()` and `ref()` in a template."""

    def __init__(self, node: Resource) -> None:
        self._name = str(node.relation)
        self.database, self.schema = node.database, node.schema
        self.identifier = self.name = self.table = node.identifier

    def render(self) -> str:
        return self._name

    __str__ = render


def source_names(nodes: Sequence[Resource]) -> dict[str, str]:
    """Map unique ids to names: `<source>.<table>` or `<model>`, with the package if two clash."""
    uses = Counter(map(short_name, nodes))
    names = {}
    for node in nodes:
        name = short_name(node)
        names[node.id] = name if uses[name] == 1 else f"{node.package}.{name}"
    return names


def short_name(node: Resource) -> str:
    parts = (node.source_name, node.name, node.version and f"v{node.version}")
    return ".".join(filter(None, parts))


def _with_dbt_limits(keys: dict[str, Any], check: Check | None) -> dict[str, Any]:
    """Add dbt's limits to a `freshness` that sets none, such as `{due: ...}`."""
    freshness = keys.get("freshness")
    if not check or not isinstance(freshness, dict) or freshness.keys() & {"max_age", "template"}:
        return keys
    limits = {"max_age": check.max_age, "warn_after": check.warn_after}
    inherited = {key: f"{limit.total_seconds():.0f}s" for key, limit in limits.items() if limit}
    return keys | {"freshness": inherited | freshness}


def is_external(node: Resource) -> bool:
    """Whether dbt-duckdb reads it from a file's name, or a call such as read_csv(...)."""
    relation = node.relation or ""
    return relation.startswith("'") or ("(" in relation and not relation.startswith('"'))
