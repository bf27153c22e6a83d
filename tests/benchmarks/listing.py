"""A folder of 100,000 files, on a disk and in a bucket, against one of 10,000."""

import os
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from unittest import mock
from urllib.parse import parse_qs

from tests.benchmarks.measure import BIN, Contender, race, target
from tests.support.lakes import serving

COUNTS = (10_000, 100_000)
PAGE = 1000


def name(count, number):
    return f"{count}/day={number // 100:04}/part-{number:06}.parquet"


def written_at(count, number):
    """Only the last file is new, so a fresh verdict shows that the listing got there."""
    return datetime.now(UTC) if number == count - 1 else datetime(2020, 1, 1, tzinfo=UTC)


def s3_listing(environ, start_response):
    """moto sorts the whole bucket for each page, and so would be what is measured."""
    query = parse_qs(environ["QUERY_STRING"])
    if "prefix" not in query:
        start_response("404 Not Found", [])
        return []
    folder = query["prefix"][0].rstrip("/")
    count = int(folder) if folder.isdigit() else 0
    start = int(query.get("continuation-token", [0])[0])
    body = "".join(
        f"<Contents><Key>{name(count, number)}</Key><Size>4</Size><ETag>{number}</ETag>"
        f"<LastModified>{written_at(count, number).isoformat()}</LastModified></Contents>"
        for number in range(start, min(count, start + PAGE))
    )
    if start + PAGE < count:
        body += f"<NextContinuationToken>{start + PAGE}</NextContinuationToken>"
    start_response("200 OK", [])
    return [f"<ListBucketResult>{body}</ListBucketResult>".encode()]


def holds(where, root, folder):
    small, large = race(
        {
            f"{count:,} files {where}: sqlfresh check": Contender(
                [BIN / "sqlfresh", "check", f"{root}/{count}", "--max-age", "1d"],
                folder,
                runs=3,
                must_print="1 fresh",
            )
            for count in COUNTS
        }
    ).values()
    held = target("times as long as 10,000", large.seconds / small.seconds, at_most=11)
    return target("MB", large.megabytes, at_most=200) and held


def main():
    with tempfile.TemporaryDirectory() as folder:
        for count in COUNTS:
            for number in range(count):
                file = Path(folder, name(count, number))
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text("data")
                os.utime(file, (written_at(count, number).timestamp(),) * 2)
        held = holds("on a disk", folder, folder)
        with serving(s3_listing) as url, mock.patch.dict(os.environ, AWS_ENDPOINT_URL=url):
            return holds("in a bucket", "s3://lake", folder) and held
