"""Lineage takes time in step with the edges, on a manifest of many diamonds and on a deep one."""

import json
import random
import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path

import duckdb

from tests.benchmarks.measure import BIN, Contender, race, target
from tests.support.dbt import Warehouse

WIDTH = 100  # sources, and models in each layer


def diamonds(count):
    """Each model reads three of the layer before, so the paths multiply with every layer."""
    chance = random.Random(0)
    models = []
    for node in range(WIDTH, count - 1):
        layer = node // WIDTH * WIDTH
        models.append([node - WIDTH, *chance.sample(range(layer - WIDTH, layer), 2)])
    return [*models, list(range(count - 1 - WIDTH, count - 1))]


def chain(count):
    return [[node - 1] for node in range(WIDTH, WIDTH + count)]


def project(folder, parents):
    """A DuckDB project whose sources are all stale. Its last node is the exposure `board`."""
    warehouse = Warehouse(folder)
    warehouse.write_project({"models/all.yml": "{}"})
    with duckdb.connect(folder / "wh.duckdb") as db:
        db.execute("create table old as select now() - interval 3 days as at_time")
    ids = [f"source.shop.raw.n{node}" for node in range(WIDTH)]
    ids += [f"model.shop.n{node}" for node in range(WIDTH, WIDTH + len(parents) - 1)]
    ids.append("exposure.shop.board")

    def entry(unique_id, inputs=(), **keys):
        kind, *_, name = unique_id.split(".")
        return unique_id, {
            "resource_type": kind,
            "package_name": "shop",
            "name": name,
            "fqn": ["shop", name],
            "original_file_path": "models/all.yml",
            "database": "wh",
            "schema": "built",
            "depends_on": {"nodes": [ids[node] for node in inputs]},
            **keys,
        }

    source = {"source_name": "raw", "relation_name": "old", "loaded_at_field": "at_time"}
    source["freshness"] = {"error_after": {"count": 6, "period": "hour"}}
    *models, board = (
        entry(*pair, config={"materialized": "view"})
        for pair in zip(ids[WIDTH:], parents, strict=True)
    )
    time.sleep(0.02)  # files are dated by a coarser clock
    manifest = {
        "metadata": {
            "dbt_schema_version": "https://schemas.getdbt.com/dbt/manifest/v12.json",
            "dbt_version": "1.11.0",
            "project_name": "shop",
            "adapter_type": "duckdb",
            "generated_at": datetime.now(UTC).isoformat(),
        },
        "sources": dict(entry(one, **source) for one in ids[:WIDTH]),
        "nodes": dict(models),
        "exposures": dict([board]),
    }
    (folder / "target").mkdir()
    (folder / "target/manifest.json").write_text(json.dumps(manifest))
    return folder


def main():
    shapes = {
        "1,000 nodes in diamonds": diamonds(1000),
        "10,000 nodes in diamonds": diamonds(10_000),
        "a chain 200 deep": chain(200),
        "a chain 2,000 deep": chain(2000),
    }
    commands = {
        "why": (["why", "board"], 1, "went stale"),
        "impact": (["impact", f"raw.n{WIDTH - 1}"], 0, "1 exposure"),
        "dbt": (["dbt", "--format=json"], 1, '"board"'),
    }
    held = []
    with tempfile.TemporaryDirectory() as root:
        folders = {name: project(Path(root, name), parents) for name, parents in shapes.items()}
        for command, (arguments, code, proof) in commands.items():
            line = [BIN / "sqlfresh", *arguments]
            few, many, shallow, deep = race(
                {
                    f"{command}, {name}": Contender(
                        line, folder, 3, exit_code=code, must_print=proof
                    )
                    for name, folder in folders.items()
                }
            ).values()
            wider, deeper = many.seconds / few.seconds, deep.seconds / shallow.seconds
            held.append(target(f"{command}: ten times the nodes, times as long", wider, at_most=10))
            held.append(target(f"{command}: ten times as deep, times as long", deeper, at_most=10))
    return all(held)
