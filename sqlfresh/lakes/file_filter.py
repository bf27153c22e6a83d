"""Which files under a folder are data."""

import re
from fnmatch import fnmatchcase

# Spark's rule (HadoopFSUtils.shouldFilterOutPathName), and what uploaders and editors leave.
_MARKER = re.compile(r"\.|~\$|_[^=]*$|(?:thumbs\.db|desktop\.ini)$", re.IGNORECASE)
_ENDINGS = (
    *(".tmp", ".temp", ".part", ".partial", ".filepart", ".crdownload", ".inprogress"),
    *("._copying_", ".crc", ".lock", ".swp", ".done", ".success", "_$folder$", "~"),
)


def is_marker(name: str) -> bool:
    """Whether a file or folder of this name is hidden, temporary, or a job's marker."""
    return bool(_MARKER.match(name)) or name.lower().endswith(_ENDINGS)


def holds_data(name: str, size: int) -> bool:
    """For a file that was selected. A marker that was asked for by name counts, though empty."""
    return size > 0 or is_marker(name)


class FileFilter:
    """Matches paths below a root against a glob. A folder that matches brings all its data.

    A wildcard passes over markers unless it is spelt like one, as `_SUCCESS` and `*.tmp` are.
    """

    def __init__(self, glob: tuple[str, ...]) -> None:
        self._pattern = (*glob, "**")
        # For each folder, the positions in the pattern that a name inside it may match.
        self._positions = {"": self._with_skips({0})}

    def reaches(self, folder: str) -> bool:
        """Whether anything below the folder could match."""
        return bool(self._inside(folder))

    def matches(self, path: str) -> bool:
        folder, _, name = path.rpartition("/")
        reached = self._after(self._inside(folder), name, marker=is_marker(name))
        return len(self._pattern) - 1 in reached

    def _inside(self, folder: str) -> frozenset[int]:
        if folder not in self._positions:
            positions = self._positions[""]
            for name in folder.split("/"):
                # A partition's value may end in anything.
                marker = is_marker(name) and ("=" not in name or name.startswith("."))
                positions = self._after(positions, name, marker=marker)
            self._positions[folder] = positions
        return self._positions[folder]

    def _after(self, positions: frozenset[int], name: str, *, marker: bool) -> frozenset[int]:
        reached = set()
        for at in positions:
            part = self._pattern[at]
            if marker and not is_marker(part):
                continue
            if part == "**":
                reached.add(at)
            elif fnmatchcase(name, part):
                reached.add(at + 1)
        return self._with_skips(reached)

    def _with_skips(self, positions: set[int]) -> frozenset[int]:
        """`**` also matches no folder at all."""
        for at, part in enumerate(self._pattern[:-1]):
            if part == "**" and at in positions:
                positions.add(at + 1)
        return frozenset(positions)
