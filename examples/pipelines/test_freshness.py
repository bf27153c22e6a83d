"""For pytest: one test for each source that a job depends on. Set SQLFRESH_CONFIG, and run it."""

import pytest

import sqlfresh

SOURCES = ["orders"]


@pytest.fixture(scope="session")
def results():
    """Scan once for all the tests, and store and send nothing."""
    with sqlfresh.load() as project:
        report = project.scan(select=SOURCES, record=False)
    assert not report.failures
    return {result.name: result for result in report.results}


@pytest.mark.parametrize("source", SOURCES)
def test_it_is_fresh(results, source):
    assert results[source].freshness_status == "fresh", results[source].message
