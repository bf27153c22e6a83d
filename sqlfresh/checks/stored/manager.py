"""Lists, adds and changes checks."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from types import EllipsisType

from sqlalchemy import Connection

from sqlfresh.checks.calendar import calendar_of
from sqlfresh.checks.deadlines import check_due
from sqlfresh.checks.learning.estimate import Rhythm, UpdateHistory, estimate
from sqlfresh.checks.stored import lifecycle, queries
from sqlfresh.checks.stored.explanation import Explanation, replay, schedule_in_words
from sqlfresh.checks.stored.rhythms import rhythms
from sqlfresh.checks.volume.days import volume_days
from sqlfresh.errors import ConfigError, ConflictError, NotFoundError, parsed
from sqlfresh.model.checks import CHECK_STATES, Check, CheckState, StoredCheck
from sqlfresh.model.results import Result
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import Source
from sqlfresh.mutes.queries import load_schedule
from sqlfresh.store import results, states
from sqlfresh.store.known_sources import known_sources, stored_name, unknown_source
from sqlfresh.store.store import Store
from sqlfresh.util.durations import parse_duration
from sqlfresh.util.instants import utc_now

Duration = str | timedelta


def _parse_state(state: str) -> CheckState:
    for known in CHECK_STATES:
        if state == known:
            return known
    raise ConfigError(f"'{state}' is not a check's state; use {', '.join(CHECK_STATES)}.")


class Checks:
    """A project's checks, as `project.checks`.

    A wrong name or id raises NotFoundError, a second active check ConflictError, and a wrong value
    ConfigError.
    """

    def __init__(self, settings: Settings, store: Store) -> None:
        self._settings = settings
        self._store = store

    def list(self, *, source: str | None = None, state: str | None = None) -> Sequence[StoredCheck]:
        """List the file's checks and the stored ones, by source."""
        wanted = state and _parse_state(state)
        with self._store.read() as connection:
            source = source and stored_name(connection, source)
            names = None if source is None else [source]
            known = known_sources(connection, self._settings, names)
            stored = queries.load(connection, names)
            if source is not None and source not in known and source not in stored:
                raise unknown_source(connection, self._settings, source)
        return [
            check
            for name in names or [*known, *(name for name in stored if name not in known)]
            for check in self._listed(known.get(name), stored[name])
            if wanted in (None, check.state)
        ]

    def add(
        self,
        source: str,
        *,
        max_age: Duration | None = None,
        warn_after: Duration | None = None,
        due: str | None = None,
        template: str | None = None,
        state: str = "active",
    ) -> StoredCheck:
        """Store a new check. A `template` supplies the limits that are left out."""
        base = self._template(template)
        check = StoredCheck(
            source=source,
            state=_parse_state(state),
            origin="authored",
            max_age=parsed("max_age", parse_duration, max_age) or base.max_age,
            warn_after=parsed("warn_after", parse_duration, warn_after) or base.warn_after,
            due=parsed("due", check_due, due) or base.due,
            template=template,
        )
        lifecycle.check_limits(check, self._settings.templates)
        with self._store.write() as connection:
            name = self._source(connection, stored_name(connection, source)).name
            return self._save(connection, replace(check, source=name))

    def edit(
        self,
        check_id: int | str,
        *,
        max_age: Duration | EllipsisType = ...,
        warn_after: Duration | EllipsisType | None = ...,
        due: str | EllipsisType | None = ...,
        state: str | EllipsisType = ...,
    ) -> StoredCheck:
        """Change a stored check. What is left out stays; None removes `warn_after` or `due`."""
        with self._store.write() as connection:
            before = self._find(connection, str(check_id))
            after = before
            if max_age is not ...:
                after = replace(after, max_age=parsed("max_age", parse_duration, max_age))
            if warn_after is not ...:
                after = replace(after, warn_after=parsed("warn_after", parse_duration, warn_after))
            if due is not ...:
                after = replace(after, due=parsed("due", check_due, due))
            if state is not ...:
                after = replace(after, state=_parse_state(state))
            if max_age is not ... or warn_after is not ...:
                lifecycle.check_limits(after, self._settings.templates)
            return self._save(connection, lifecycle.edited(before, after), before.state)

    def activate(self, check_id: int | str) -> StoredCheck:
        return self.edit(check_id, state="active")

    def draft(self, check_id: int | str) -> StoredCheck:
        return self.edit(check_id, state="draft")

    def archive(self, check_id: int | str) -> StoredCheck:
        return self.edit(check_id, state="archived")

    def explain(
        self, source: str, *, max_age: Duration | None = None, due: str | None = None
    ) -> Explanation:
        """Give the rhythm as of the last scan, and replay `max_age` or the source's own limit."""
        if due and not max_age:
            raise ConfigError("To try a `due`, give a max_age with it.")
        tried = Check(
            parsed("max_age", parse_duration, max_age),
            due=parsed("due", check_due, due),
            origin="authored",
        )
        with self._store.read() as connection:
            source = stored_name(connection, source)
            resolved = self._source(connection, source)
            stored = queries.load(connection, [source])[source]
            rhythm, scans = self._history(connection, resolved)
            state = states.load(connection, [source]).get(source)
            mutes = load_schedule(connection, self._settings)
        active = lifecycle.active_of(self._listed(resolved, stored))
        learnable = Check(
            rhythm.max_age,
            origin="learned",
            quiet_weekdays=rhythm.quiet_weekdays,
            schedule=rhythm.schedule,
            loader=rhythm.loader,
        )
        applied = active.limits if active and not active.note else None
        limits = tried if tried.max_age else active.limits if active else learnable
        return Explanation(
            source=source,
            check=active,
            not_learning=lifecycle.not_learning(resolved, stored),
            rhythm=rhythm,
            loader=scans[-1].loader if scans else None,
            replay=replay(resolved, limits, scans) if limits.max_age else None,
            in_words=schedule_in_words(resolved, rhythm, applied, scans[-1] if scans else None),
            volume_days=volume_days(resolved, state.volume, mutes) if state else (),
        )

    def _history(self, connection: Connection, source: Source) -> tuple[Rhythm, Sequence[Result]]:
        """Return a source's rhythm as of its last scan, and its stored results, oldest first."""
        unknown = estimate(UpdateHistory(), calendar_of(source))
        state = states.load(connection, [source.name]).get(source.name)
        if state is None:
            return unknown, []
        mutes = load_schedule(connection, self._settings)
        others = states.of_loader(connection, source.labels.loader) if source.labels.loader else ()
        learned = rhythms(connection, [(source, state)], others, state.as_of, mutes)
        rhythm = next((rhythm for _, rhythm in learned), unknown)
        return rhythm, results.of_source(connection, state.id)[::-1]

    def _listed(
        self, source: Source | None, stored: Sequence[StoredCheck]
    ) -> Sequence[StoredCheck]:
        """List the file's check and then the stored ones, with a note on any that isn't applied."""
        shown = []
        if source and (in_file := source.policy.freshness):
            shown.append(
                StoredCheck(in_file.max_age, in_file.warn_after, in_file.due, source=source.name)
            )
        for check in stored:
            note = lifecycle.not_applied(source, check) if source else "its source is gone"
            check = lifecycle.with_lock(check, self._settings.templates)
            shown.append(replace(check, note=note) if check.state == "active" else check)
        return shown

    def _save(
        self, connection: Connection, check: StoredCheck, old_state: CheckState | None = None
    ) -> StoredCheck:
        if old_state != "active":
            lifecycle.check_sole_active(check, self._checks_of(connection, check.source))
        queries.save(connection, [check], utc_now())
        saved = self._checks_of(connection, check.source)
        return next(row for row in saved if row.id == (check.id or saved[-1].id))

    def _checks_of(self, connection: Connection, name: str) -> Sequence[StoredCheck]:
        source = known_sources(connection, self._settings, [name]).get(name)
        return self._listed(source, queries.load(connection, [name])[name])

    def _source(self, connection: Connection, name: str) -> Source:
        if source := known_sources(connection, self._settings, [name]).get(name):
            return source
        raise unknown_source(connection, self._settings, name)

    def _find(self, connection: Connection, key: str) -> StoredCheck:
        if key.isdecimal() and len(key) < 10 and (name := queries.source_of(connection, int(key))):
            return next(
                check for check in self._checks_of(connection, name) if check.id == int(key)
            )
        # People try the source's name first.
        named = self._checks_of(connection, key)
        if ids := ", ".join(str(check.id) for check in named if check.id):
            raise NotFoundError(f"'{key}' is a source; give the id of one of its checks: {ids}.")
        if named:
            raise ConflictError(f"The check on '{key}' comes from the file; change it there.")
        raise NotFoundError(f"No check has the id '{key}'. `sqlfresh checks list` shows the ids.")

    def _template(self, name: str | None) -> Check:
        if name is None:
            return Check(None)
        if template := self._settings.templates.get(name):
            return template
        defined = ", ".join(self._settings.templates) or "none"
        raise ConfigError(f"No template is named '{name}'; the file has {defined}.")
