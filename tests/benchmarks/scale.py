"""Ten times the tables, with history on."""

from tests.benchmarks.fleet import SODA, fleet_of
from tests.benchmarks.measure import race, target


def main():
    with fleet_of(10_000) as fleet:
        costs = race(
            {
                "1,000 tables: sqlfresh scan": fleet.sqlfresh(1000, runs=3),
                "10,000 tables: sqlfresh scan": fleet.sqlfresh(10_000, runs=3),
                "10,000 tables: bare psycopg loop": fleet.bare_loop(10_000, runs=3),
                **(
                    {"10,000 tables: Soda Core": fleet.soda(10_000, runs=1)}
                    if SODA.exists()
                    else {}
                ),
            }
        )
    small, large, *_ = costs.values()
    held = target("times as long as 1,000", large.seconds / small.seconds, at_most=11)
    return target("MB", large.megabytes, at_most=400) and held
