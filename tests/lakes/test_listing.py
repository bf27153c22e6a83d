import json
import os
import subprocess
import sys
from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sqlfresh
from sqlfresh.model.readings import LastRead, ReadError
from sqlfresh.model.sources import Connection, PathPlace, Source
from sqlfresh.reading.lakes import read_path, storage
from sqlfresh.reading.lakes.files import FileFilter
from tests.support.lakes import ago, read, s3_options, serving

OLD, NEWER = ago(days=3), ago(hours=2)


def test_the_newest_file_of_any_partition_gives_the_time(lake):
    lake.put("t/day=1/a.parquet", at=OLD)
    lake.put("t/_hour=12%3A00/site=a.part/é #1", at=NEWER)
    lake.put("t2/beside.parquet")
    reading = lake.read("t")
    assert (reading.signal, reading.modified_at, reading.row_count) == ("file", NEWER, None)
    assert reading.version == lake.read("t/").version
    assert lake.read("t/_hour=12%3A00").modified_at == NEWER


def test_markers_hidden_and_temporary_files_do_not_count(lake):
    lake.put("t/a.parquet", at=OLD)
    before = lake.read("t")
    for name in (
        *("_SUCCESS", "_metadata", "_committed_1", ".a.parquet.crc", ".DS_Store", "Thumbs.db"),
        *("_temporary/0/b.parquet", ".hive-staging/b.parquet", "run.tmp/b.parquet", "~$b.xlsx"),
        *("b.parquet._COPYING_", "b.parquet.TMP", "b.csv.part", "b.csv~", "day=2_$folder$"),
        *("day=1/_SUCCESS", "day=1.csv.tmp", "b.inprogress"),
    ):
        lake.put(f"t/{name}")
    lake.put("t/nothing.csv", b"")
    after = lake.read("t")
    assert (after.modified_at, after.version) == (OLD, before.version)


def test_any_change_of_the_files_changes_the_digest(lake):
    lake.put("t/a", at=OLD)
    lake.put("t/b", at=NEWER)
    digests = [lake.read("t").version.identity_sha256]
    for change in (
        lambda: lake.delete("t/a"),
        lambda: lake.put("t/c", at=OLD),
        lambda: lake.put("t/c", b"more data", at=OLD),
        lambda: lake.put("t/c", b"same size", at=ago(days=2)),
    ):
        change()
        reading = lake.read("t")
        assert (reading.modified_at, reading.version.kind) == (NEWER, "listing")
        assert reading.version.identity_sha256 not in digests
        digests.append(reading.version.identity_sha256)


@pytest.mark.parametrize("path", ["t", "t/**/*.csv"])
def test_a_copy_moves_a_folders_time_but_not_its_size(lake, path):
    readings = []
    for at in (OLD, NEWER):
        lake.put("t/a.csv", at=at)
        lake.put("t/day=1/b.csv", at=at)
        readings.append(lake.read(path))
    before, after = readings
    assert (after.modified_at, after.caveats) == (NEWER, ("may_be_too_new",))
    assert after.size == before.size is not None


def test_a_folders_size_follows_its_files_names_and_sizes(lake):
    lake.put("t/a")
    lake.put("moved/a")
    sizes = [lake.read("t").size]
    assert lake.read("moved").size == sizes[0]
    for change in (
        lambda: lake.put("t/b"),
        lambda: lake.put("t/b", b"more data"),
        lambda: lake.delete("t/a"),
        lambda: (lake.delete("t/b"), lake.put("t/c", b"more data")),
    ):
        change()
        sizes.append(lake.read("t").size)
    assert len(set(sizes)) == 5


@pytest.mark.parametrize("path", ["t/day=1/a.csv", "t/day=1/_SUCCESS", "t/*/_SUCCESS", "t/*.none"])
def test_one_file_markers_and_no_files_are_not_in_doubt(lake, path):
    lake.put("t/day=1/a.csv")
    lake.put("t/day=1/_SUCCESS", b"")
    reading = lake.read(path)
    assert (reading.size, reading.caveats) == (None, ())


@pytest.mark.parametrize("name", ["export.csv", "export", "_SUCCESS"])
def test_one_file(lake, name):
    lake.put(f"t/{name}", b"" if name == "_SUCCESS" else b"data", at=OLD)
    lake.put(f"t/{name}.bak")
    assert lake.read(f"t/{name}").modified_at == OLD


def test_a_folder_may_be_named_like_a_file(lake):
    lake.put("out.parquet/part-0", at=OLD)
    assert lake.read("out.parquet").modified_at == OLD


@pytest.mark.parametrize(
    ("glob", "days"),
    [
        ("t/*.csv", 6),
        ("t/a?.csv", 6),
        ("t/**/*.csv", 4),
        ("t/day=[12]/*.csv", 5),
        ("t/day=*", 3),
        ("*/day=1", 5),
        ("t/*/_SUCCESS", 2),
        ("t/**", 1),
    ],
)
def test_globs(lake, glob, days):
    times = {age: ago(days=age) for age in range(1, 7)}
    names = ["b.json", "day=1/_SUCCESS", "day=3/b.json", "day=3/x/a.csv", "day=1/a.csv", "a1.csv"]
    for age, name in enumerate(names, 1):
        lake.put(f"t/{name}", at=times[age])
    lake.put("t/.hidden.csv")
    assert lake.read(glob).modified_at == times[days]


NAMES = st.lists(st.sampled_from(["a", "b", "ab"]), min_size=1, max_size=4)
GLOBS = st.lists(st.sampled_from(["a", "b", "*", "?", "a*", "**"]), max_size=4)


@given(GLOBS, NAMES)
def test_a_folder_that_is_skipped_holds_no_match(glob, names):
    selection = FileFilter(tuple(glob))
    if selection.matches("/".join(names)):
        assert all(selection.reaches("/".join(names[:depth])) for depth in range(len(names)))
        assert not selection.matches("/".join(["_temporary", *names]))
    assert FileFilter(("**", names[-1])).matches("/".join(names))


def test_no_data_files_is_empty_and_no_path_is_missing(lake):
    lake.put("t/_SUCCESS")
    lake.put("u/nothing.csv", b"")
    for path in ("t", "t/*.csv", "u/nothing.csv"):
        assert lake.read(path).reason == "empty"
    for path in ("v", "v/*.csv", "t/a.csv", "u/nothing.csv/x"):
        with pytest.raises(ReadError, match="There is nothing at") as raised:
            lake.read(path)
        assert raised.value.reason == "missing_table"


def test_files_from_the_future_are_left_out(lake):
    lake.put("t/b", at=ago(days=-400))
    assert lake.read("t").reason == "future_values"
    lake.put("t/a", at=OLD)
    reading = lake.read("t")
    assert (reading.modified_at, reading.caveats) == (OLD, ("future_values", "may_be_too_new"))


@pytest.mark.parametrize(
    ("kind", "file"),
    [
        ("Hudi", ".hoodie/hoodie.properties"),
        ("Paimon", "manifest/manifest-list-4ccc7f1e-2b8d-4d55-9b6e-0f0c7a3d9e11-0"),
        ("Paimon", "schema/schema-0"),
        ("Lance", "_versions/3.manifest"),
        ("DuckLake", "ducklake-019711dd-6f55-7f41-ab99-6ac7d9de6ef3.parquet"),
        ("Iceberg", "metadata/snap-7-0-4ccc7f1e.avro"),
        ("Iceberg", "00003-4ccc7f1e.metadata.json"),
    ],
)
def test_no_table_format_is_read_as_plain_files(lake, kind, file):
    lake.put("t/a.parquet")
    lake.put(f"t/{file}")
    with pytest.raises(ReadError, match=f"{kind} table at {lake.url('t')},"):
        lake.read("t")
    assert lake.read("t", format="files").modified_at


@pytest.mark.parametrize("table", ["t", "db/data"])
@pytest.mark.parametrize(
    ("kind", "file", "subfolder"),
    [
        ("Hudi", ".hoodie/hoodie.properties", "region=eu"),
        ("Paimon", "schema/schema-0", "region=eu/day=1"),
        ("Paimon", "schema/schema-0", "region=eu/bucket-0"),
        ("Paimon", "schema/schema-0", "bucket-0"),
        ("Lance", "_versions/3.manifest", "data"),
        ("Delta", "_delta_log/00000000000000000007.json", "xK"),
        ("Iceberg", "metadata/v3.metadata.json", "data/0101/1110"),
        ("Hudi", ".hoodie/hoodie.properties", "2026/03"),
        ("Delta", "_delta_log/00000000000000000007.json", "region=eu"),
        ("DuckLake", "day=1/ducklake-019711dd-6f55-7f41-ab99-6ac7d9de6ef3.parquet", "day=1"),
    ],
)
def test_no_subfolder_of_a_table_is_read_as_plain_files(lake, table, kind, file, subfolder):
    lake.put(f"{table}/{file}")
    lake.put(f"{table}/{subfolder}/a.parquet")
    for path in (f"{table}/{subfolder}", f"{table}/{subfolder}/*.parquet"):
        with pytest.raises(ReadError, match=f"{kind} table at "):
            lake.read(path)
        assert lake.read(path, format="files").modified_at


def test_a_hudi_partition_may_have_any_name(lake):
    for name in (".hoodie/hoodie.properties", "eu/.hoodie_partition_metadata", "eu/a.parquet"):
        lake.put(f"t/{name}")
    with pytest.raises(ReadError, match="Hudi table at"):
        lake.read("t/eu")


def test_folders_that_are_only_named_like_a_tables_are_files(lake):
    for name in ("schema/schema-1.json", "metadata/orders.metadata.json", "day=1/ducklake-a.csv"):
        lake.put(f"t/{name}", at=OLD)
    assert lake.read("t/day=1").modified_at == OLD


def test_the_right_to_read_may_start_at_a_partition(bucket):
    bucket.put("t/day=1/a", at=OLD)

    def only_the_partition(environ, start_response):
        if "day" in environ["REQUEST_URI"]:
            return bucket.server(environ, start_response)
        start_response("403 Forbidden", [])
        return []

    with serving(only_the_partition) as url:
        connection = Connection("c", "files", options=s3_options(url))
        assert read(bucket.url("t/day=1"), connection).modified_at == OLD


@pytest.mark.parametrize("files", [1, 300])
def test_a_future_time_is_no_load_when_it_comes_due(folder, tmp_path, files):
    folder.put("t/old", at=OLD)
    for n in range(files):
        folder.put(f"t/ahead{n}", at=ago(hours=-1, seconds=-n))
    config = {"sources": [{"name": "t", "path": "t", "freshness": {"max_age": "6h"}}]}
    (tmp_path / "sqlfresh.yml").write_text(json.dumps(config))

    with sqlfresh.load(tmp_path / "sqlfresh.yml") as project:

        def scan(hours):
            (result,) = project.scan(now=ago(hours=-hours), record=True).results
            return result.freshness_status, result.modified_at

        assert scan(0) == scan(2) == scan(2.5) == ("stale", OLD)
        folder.put("t/loaded", at=(loaded := ago(hours=-2.75)))
        assert scan(3) == ("fresh", loaded)


def test_a_file_beside_its_own_metadata_is_no_table(lake):
    lake.put("t/orders.metadata.json", at=OLD)
    assert lake.read("t").modified_at == lake.read("t/orders.metadata.json").modified_at == OLD


def test_a_listing_past_the_limit_is_refused(lake, monkeypatch):
    monkeypatch.setattr(storage, "MAX_FILES", 3)
    for number in range(3):
        lake.put(f"t/{number}")
    assert lake.read("t").modified_at
    lake.put("t/3")
    with pytest.raises(ReadError, match="more than 3 files"):
        lake.read("t")


def test_a_bucket_is_only_listed(bucket):
    for number in range(2500):
        bucket.put(f"t/{number:04}.parquet", at=NEWER if number == 2499 else OLD)
    reading, requests = bucket.requests_of("t")
    assert reading.modified_at == NEWER
    assert [request for request in requests if "list-type" not in request] == [
        f"GET /{bucket.bucket}/t/_delta_log/_last_checkpoint"
    ]
    assert len(requests) == 6 + 6  # the last are for a table at the top of the bucket


def test_a_bucket_is_searched_for_a_table_above_once_a_day(bucket):
    bucket.put("t/eu/a.parquet", at=OLD)
    source = Source("it", PathPlace(bucket.connection, bucket.url("t/eu")))
    first = read_path(source, lambda: NEWER)
    last = LastRead(first.modified_at, NEWER, cache=first.cache)
    bucket.put("t/.hoodie/hoodie.properties")
    assert read_path(source, lambda: NEWER, last=last).modified_at == OLD
    with pytest.raises(ReadError, match="Hudi table at"):
        read_path(source, lambda: NEWER + timedelta(days=1), last=last)


def test_links_are_followed_and_loops_and_pipes_are_not(folder, tmp_path):
    folder.put("elsewhere/a", at=NEWER)
    folder.put("t/b", at=OLD)
    (tmp_path / "t/link").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "t/loop").symlink_to(tmp_path / "t")
    (tmp_path / "t/dangling").symlink_to(tmp_path / "gone")
    os.mkfifo(tmp_path / "t/pipe")
    assert folder.read("t").modified_at == NEWER


def test_odd_local_names(folder, tmp_path):
    folder.put(os.fsdecode(b"my [old] data/caf\xe9.csv"), at=OLD)
    for path in ("my [old] data", "my [old] data/*.csv"):
        assert folder.read(path).modified_at == OLD
    assert read((tmp_path / "my [old] data").as_uri()).modified_at == OLD


def test_local_files_need_no_extra_and_a_bucket_names_it(folder):
    folder.put("t/a.csv")
    script = f"""
import sys
sys.modules.update(obstore=None, pyarrow=None, pyiceberg=None)
from sqlfresh.reading.lakes import read_path, require_libraries
from sqlfresh.util.instants import utc_now
from tests.support.sources import make_source
require_libraries(source := make_source("a", path={folder.url("t")!r}))
print(read_path(source, utc_now).signal)
require_libraries(make_source("b", path="s3://lake/t"))
"""
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=root)
    assert done.stdout == "file\n"
    assert "Object storage (source 'b') needs the 'lakes' extra" in done.stderr
