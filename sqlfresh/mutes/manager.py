"""Lists, adds and ends mutes."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import Connection

from sqlfresh.errors import ConfigError, NotFoundError, parsed
from sqlfresh.model.alerts import Mute
from sqlfresh.model.settings import Settings
from sqlfresh.mutes import queries
from sqlfresh.mutes.selectors import KnownSources
from sqlfresh.store.known_sources import known_sources
from sqlfresh.store.store import Store
from sqlfresh.util.durations import parse_duration
from sqlfresh.util.instants import iso, parse_instant, utc_now
from sqlfresh.util.text import did_you_mean

_MAX_REASON_LENGTH = 1000


class Mutes:
    """A project's stored mutes.

    A selector or id that matches nothing raises NotFoundError, and other bad input ConfigError.
    """

    def __init__(self, settings: Settings, store: Store) -> None:
        self._settings, self._store = settings, store

    def list(self, *, past: bool = False) -> Sequence[Mute]:
        """Return the current and future mutes; with `past`, also those that have ended."""
        with self._store.read() as connection:
            return queries.find(connection, None if past else utc_now())

    def add(
        self,
        select: Sequence[str],
        *,
        reason: str,
        duration: str | timedelta | None = None,
        until: str | datetime | None = None,
        since: str | datetime | None = None,
    ) -> Sequence[Mute]:
        """Add a mute for each selector. It starts at `since`, or else now."""
        now = utc_now()
        starts_at = parsed("from", parse_instant, since) or now.replace(microsecond=0)
        ends_at = _end_time(starts_at, duration, until, has_start=since is not None)
        if not select:
            raise ConfigError(
                "A mute needs a selector: a name, a glob, tag:x, owner:x or loader:x."
            )
        if not (reason := (reason or "").strip()):
            raise ConfigError("A mute needs a reason, so that others know why nobody is alerted.")
        if len(reason) > _MAX_REASON_LENGTH:
            raise ConfigError(
                f"A mute's reason can have at most {_MAX_REASON_LENGTH:,} characters."
            )
        values = {"starts_at": starts_at, "ends_at": ends_at, "reason": reason, "created_at": now}
        with self._store.write() as connection:
            sources = self._known_sources(connection)
            for term in select:
                if typo := sources.typo_in(term):
                    raise NotFoundError(typo)
            terms = dict.fromkeys(select)
            return [queries.add(connection, selector=term, **values) for term in terms]

    def end(
        self, select: Sequence[str], mute_id: int | None = None, *, delete: bool = False
    ) -> Sequence[Mute]:
        """End the mute with this id, or those within these selectors. One that is over stays."""
        if bool(select) == (mute_id is not None):
            raise ConfigError("Say what to unmute: either selectors, or the id of one mute.")
        if delete and select:
            raise ConfigError("To delete a mute, give its id.")
        now = utc_now()
        with self._store.write() as connection:
            if select:
                sources, mutes = self._known_sources(connection), queries.find(connection, now)
                chosen = {mute for term in select for mute in self._within(term, mutes, sources)}
                return [queries.end(connection, mute, now) for mute in mutes if mute in chosen]
            for mute in queries.find(connection):
                if mute.id == mute_id and delete:
                    return [queries.delete(connection, mute)]
                if mute.id == mute_id:
                    return [queries.end(connection, mute, now)] if now < mute.ends_at else []
        raise NotFoundError(f"No mute has the id {mute_id}.")

    def _within(self, term: str, mutes: Sequence[Mute], sources: KnownSources) -> Sequence[Mute]:
        """Return the mutes that cover nothing beyond `term`, or raise an error that says why."""
        wanted = sources.names(term)
        covers = {mute: sources.names(mute.selector) for mute in mutes}
        within = [mute for mute in mutes if mute.selector == term or set() < covers[mute] <= wanted]
        if within:
            return within
        if wider := next((mute for mute in mutes if covers[mute] & wanted), None):
            raise NotFoundError(
                f"'{term}' is muted as part of '{wider.selector}'. "
                "Unmute that, and mute again what should stay muted."
            )
        recurring = (selector for entry in self._settings.maintenance for selector in entry.select)
        if any(sources.names(selector) & wanted for selector in recurring):
            hint = " Its `maintenance` can be changed only in the config."
        else:
            hint = did_you_mean(term, (mute.selector for mute in mutes))
        raise NotFoundError(f"No mute matches '{term}'.{hint}")

    def _known_sources(self, connection: Connection) -> KnownSources:
        scanned = known_sources(connection, self._settings).values()
        return KnownSources(self._settings.sources, [*scanned])


def _end_time(
    starts_at: datetime,
    duration: str | timedelta | None,
    until: str | datetime | None,
    *,
    has_start: bool,
) -> datetime:
    length, ends_at = parsed("for", parse_duration, duration), parsed("until", parse_instant, until)
    if length and ends_at:
        raise ConfigError("Give a mute a duration or an end, not both.")
    if length:
        return starts_at + length
    if not ends_at:
        raise ConfigError(
            "A mute needs an end, so that it can't be forgotten: give it a duration, "
            "as in --for 2h, or a time, as in --until 2026-03-10T18:00Z."
        )
    if ends_at <= starts_at:
        hint = "" if has_start else " For a mute in the past, give its start too, with --from."
        raise ConfigError(
            f"The mute would end at {iso(ends_at)}, not after its start at {iso(starts_at)}.{hint}"
        )
    return ends_at
