"""Remembers which sinks have been told that the store is away.

This is all that is kept outside the store. Each marker is an empty file, so that one can be made
on a full disk, and scans that run at once can't spoil each other's. Losing one costs a repeated
message. A process also keeps its markers in memory, for a folder that can't be written.
"""

import os
from collections.abc import Set
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from sqlfresh.alerts.paging import page_key
from sqlfresh.model.settings import Settings
from sqlfresh.util.files import make_folder
from sqlfresh.util.secrets import public_url
from sqlfresh.util.text import digest

_FAILED, _CLEAR = ".failed", ".clear"


class OutageMarkers:
    """The markers of one config. A file's name has the sink's key and the pager's alert's."""

    def __init__(self, settings: Settings) -> None:
        self.alert_key = page_key("the store", public_url(settings.store or ""))
        self._folder = settings.folder / ".sqlfresh"
        self._config = digest(settings.file and settings.file.name)[:8]
        self._told_at: dict[str, float] = {}

    def claim(self, sink_key: str, now: datetime, interval: timedelta) -> bool:
        """Mark the sink as told now, unless it was told within the `interval`.

        A marker that is dated after `now` counts too: a scan that started later has just made it.
        """
        marker, told_at = self._path(sink_key, _FAILED), self._told_at.get(sink_key, 0.0)
        with suppress(OSError):
            make_folder(self._folder)
            try:
                marker.touch(exist_ok=False)
            except FileExistsError:
                told_at = max(told_at, marker.stat().st_mtime)
        if interval and now.timestamp() - told_at < interval.total_seconds():
            return False
        self.set_time(sink_key, now.timestamp())
        return True

    def set_time(self, sink_key: str, told_at: float) -> None:
        self._told_at[sink_key] = told_at
        with suppress(OSError):
            os.utime(self._path(sink_key, _FAILED), (told_at, told_at))

    def open_alerts(self, sink_key: str) -> set[str]:
        """The keys of the outages that the sink was told of. `store` may have been edited since."""
        markers = self._folder.glob(f"{self._config}.{sink_key}.*{_FAILED}")
        keys = {marker.stem.rpartition(".")[2] for marker in markers}
        return keys | {self.alert_key} if sink_key in self._told_at else keys

    def is_known_clear(self, sink_key: str) -> bool:
        """Whether the folder has lasted since a stored scan, so that no marker can be missing."""
        return os.access(self._path(sink_key, _CLEAR), os.F_OK)

    def clear(self, sink_key: str, alert_keys: Set[str], *, leave_proof: bool) -> None:
        """Note that the sink has been told that these outages are over."""
        with suppress(OSError):
            for alert_key in alert_keys:
                self._told_at.pop(sink_key, None)
                self._path(sink_key, _FAILED, alert_key).unlink(missing_ok=True)
            if leave_proof:
                make_folder(self._folder)
                self._path(sink_key, _CLEAR).touch()

    def _path(self, sink_key: str, suffix: str, alert_key: str | None = None) -> Path:
        return self._folder / f"{self._config}.{sink_key}.{alert_key or self.alert_key}{suffix}"
