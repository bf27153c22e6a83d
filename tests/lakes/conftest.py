import pytest

from tests.support.lakes import BucketLake, FolderLake, S3Server, serving


@pytest.fixture(scope="session")
def s3_server():
    server = S3Server()
    with serving(server) as server.url:
        yield server


@pytest.fixture
def bucket(s3_server):
    return BucketLake(s3_server)


@pytest.fixture
def folder(tmp_path):
    return FolderLake(tmp_path)


@pytest.fixture(params=["folder", "bucket"])
def lake(request):
    return request.getfixturevalue(request.param)
