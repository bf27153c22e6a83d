"""Alarms about sqlfresh itself, such as overdue scans. Every page shows them at the top."""

from datetime import datetime
from typing import Literal

from sqlfresh.render.html.views import ProjectView
from sqlfresh.render.words import minute
from sqlfresh.util.durations import in_words
from sqlfresh.util.frozen import frozen
from sqlfresh.util.text import notice

AlarmKind = Literal["scans_failing", "scans_overdue", "config_broken", "pattern_unlisted"]


@frozen
class ServiceFaults:
    """Failures that only the running service knows about."""

    config: str | None = None  # why the config file can't be used
    scan: tuple[datetime, str] | None = None  # when one of its scans last failed, and why


@frozen
class Alarm:
    """A banner at the top of a page, which is also exported as a metric."""

    kind: AlarmKind
    title: str
    text: str
    starts_at: datetime | None = None  # a future alarm goes off unless a scan comes first

    def is_on(self, now: datetime) -> bool:
        return self.starts_at is None or now >= self.starts_at


def alarms_of(view: ProjectView, faults: ServiceFaults) -> list[Alarm]:
    """Return the alarms that are on, and the one that goes off if scans stop."""
    alarms, scans = [], view.scans
    # Any scan that was stored since then, by any process, ends the alarm.
    if faults.scan and not (scans.last_scan_at and scans.last_scan_at > faults.scan[0]):
        alarms.append(Alarm("scans_failing", "Scans are failing", faults.scan[1]))
    elif scans.last_regular_scan_at:
        alarms.append(_overdue(view, scans.last_regular_scan_at))
    if faults.config:
        text = f"The last good one is in force. {' '.join(faults.config.split())}"
        alarms.append(Alarm("config_broken", "The config is broken", text))
    patterns = (source.name for source in view.settings.sources if source.is_pattern)
    unlisted = [name for name in patterns if name in view.sources]
    for text in notice("The tables of {} are not being read.", unlisted):
        alarms.append(Alarm("pattern_unlisted", "Tables can't be listed", text))
    return alarms


def _overdue(view: ProjectView, scanned_at: datetime) -> Alarm:
    every, usual = view.settings.scan_every, view.scans.usual_interval
    text = f"The last was stored at {minute(scanned_at)} UTC"
    if every:
        text += f"; they should be {in_words(every)} apart"
    elif usual:
        text += f"; they are usually {in_words(usual)} apart"
    if view.scans.last_scan_at != scanned_at:
        text += ". Later scans of a few sources don't count"
    due = scanned_at + view.longest_silence
    return Alarm("scans_overdue", "Scans are overdue", f"{text}.", due)
