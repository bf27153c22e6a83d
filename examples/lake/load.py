"""Appends a batch of clicks to the Delta table."""

import random

import pyarrow
from deltalake import write_deltalake

pages = random.choices(["/", "/pricing", "/docs"], k=1000)
write_deltalake("data/clicks", pyarrow.table({"page": pages}), mode="append")
print(f"Loaded {len(pages):,} clicks.")
