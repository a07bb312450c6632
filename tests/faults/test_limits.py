import pytest

from tests.support.oversized import (
    OVERSIZED_INPUTS,
    create_memory_limited_server,
    make_map_upload,
    make_max_size_map,
)
from tests.support.server import RequestRefusedError


@pytest.fixture(scope="module")
def gm(tmp_path_factory):
    with create_memory_limited_server(tmp_path_factory.mktemp("data")) as server:
        yield server.connect_gm(server.create_table("arple"))
    assert server.stderr_text == ""


@pytest.mark.parametrize("description", OVERSIZED_INPUTS)
def test_oversized_input_is_rejected_with_its_limit(gm, description):
    submit, expected_message = OVERSIZED_INPUTS[description]
    with pytest.raises(RequestRefusedError, match=expected_message):
        submit(gm)
    assert gm.sync_client().log == []


def test_maximum_size_image_is_accepted_within_memory_limit(gm):
    assert make_map_upload(make_max_size_map)(gm).json()["values"]["across"] == "30"
