"""Loads nested deals into a warehouse with dlt, twice, by merge. Its argument is the URL."""

import sys

import dlt

url = sys.argv[1]
if url.startswith("duckdb"):
    destination = dlt.destinations.duckdb(url.removeprefix("duckdb:///"))
else:
    destination = dlt.destinations.postgres(url)
pipeline = dlt.pipeline("crm", "pipelines", destination=destination, dataset_name="hubspot")
for ids in ([1, 2], [2, 3]):
    deals = [
        {"id": id_, "closedate": f"{2020 + 30 * id_}-01-01T00:00:00Z", "items": [{"tags": ["a"]}]}
        for id_ in ids
    ]
    pipeline.run(deals, table_name="deals", write_disposition="merge", primary_key="id")
pipeline.run([{"name": "Ann"}], table_name="owners", write_disposition="replace")
