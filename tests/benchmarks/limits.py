"""Each limit on a config is refused under a memory cap of 1 GB, sooner than a large scan runs."""

import sys
import tempfile
from pathlib import Path

from tests.benchmarks.measure import Contender, race, target

CAPPED = (
    "import resource; resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9)); "
    "from sqlfresh.cli import run; run()"
)
HEAD = "connections: {db: {url: 'sqlite:///db'}}\nsources:\n"
LAUGHS = "".join(f"x-{n + 1}: &a{n + 1} [{f'*a{n},' * 10}]\n" for n in range(30))


def sources(count):
    return HEAD + "".join(f"- {{name: t{n}, location: t{n}}}\n" for n in range(count))


def main():
    with tempfile.TemporaryDirectory() as folder:

        def contender(text, must_print, exit_code=2):
            path = Path(folder, f"{len(text)}.yml")
            path.write_text(text)
            command = [sys.executable, "-c", CAPPED, "validate", "--offline", "-c", path]
            return Contender(command, folder, runs=1, exit_code=exit_code, must_print=must_print)

        allowed, *refused = race(
            {
                "100,000 sources, allowed": contender(sources(100_000), "is valid", 0),
                "100,001 sources": contender(sources(100_001), "100,000"),
                "a file of 21 MB": contender("#" * 21_000_000, "20 MB"),
                "19 MB of values": contender(f"- [{'a,' * 90_000}]\n" * 105, "values"),
                "nested 1,000,000 deep": contender("a: " + "[" * 10**6, "nest"),
                "aliases for 10^30 values": contender("x-0: &a0 a\n" + LAUGHS, "aliases"),
            }
        ).values()
    slowest = max(cost.seconds for cost in refused)
    return target(
        "slowest refusal, against the largest config", slowest / allowed.seconds, at_most=1
    )
