"""For Dagster: sqlfresh's verdicts as asset checks, which keep stale data out of what follows.

The code location needs sqlfresh installed, and SQLFRESH_CONFIG in its environment.
"""

import dagster as dg

import sqlfresh

ASSETS = {"orders": dg.AssetKey(["raw", "orders"])}  # by the source's name in sqlfresh.yml


@dg.multi_asset_check(
    specs=[dg.AssetCheckSpec("freshness", asset=key, blocking=True) for key in ASSETS.values()]
)
def freshness():
    """Check all the assets in one scan. Anything but `fresh` fails, and a warning only warns."""
    with sqlfresh.load() as project:
        report = project.scan(select=list(ASSETS), record=False)
    if report.failures:  # such as a store that can't be read, without which a verdict may be wrong
        raise dg.Failure(" ".join(report.failures))
    for result in report.results:
        only_warns = result.freshness_status == "warning"
        yield dg.AssetCheckResult(
            asset_key=ASSETS[result.name],
            passed=result.freshness_status == "fresh",
            severity=dg.AssetCheckSeverity.WARN if only_warns else dg.AssetCheckSeverity.ERROR,
            description=result.message,
            metadata={"status": result.freshness_status, "age_seconds": result.age_seconds},
        )


@dg.asset(deps=list(ASSETS.values()))
def revenue():
    print("Your own work goes here.")


defs = dg.Definitions(
    assets=[*map(dg.AssetSpec, ASSETS.values()), revenue],
    asset_checks=[freshness],
    jobs=[
        dg.define_asset_job(
            "daily_marts", dg.AssetSelection.assets(revenue) | dg.AssetSelection.checks(freshness)
        )
    ],
)
