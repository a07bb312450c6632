import pytest

from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A server shared by the module's tests. Teardown fails if it logged a traceback."""
    with Server(tmp_path_factory.mktemp("data")) as running_server:
        yield running_server
    assert "Traceback" not in running_server.stderr_text
