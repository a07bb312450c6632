"""The size targets of `benchmarks.storage`, with fewer maps."""

import pytest

from benchmarks.storage import measure_storage, measure_token_write

MAX_BYTES_WITHOUT_PICTURES = 150_000
MAX_PAGE_SPLIT_BYTES = 6 * 4120  # Log frames that one write adds when it splits B-tree pages.


@pytest.fixture(scope="module")
def sizes(server):
    return measure_storage(server, map_count=6)


def test_table_is_at_most_one_and_a_half_times_its_jpeg_maps(sizes):
    assert sizes.table <= 1.5 * sizes.uploaded


def test_six_backups_hold_one_copy_of_the_pictures(sizes):
    assert sizes.uploaded < sizes.backups <= sizes.table + 5 * MAX_BYTES_WITHOUT_PICTURES


def test_unused_pictures_are_freed(sizes):
    assert sizes.table_after_freeing <= sizes.table / 2 + MAX_BYTES_WITHOUT_PICTURES
    assert sizes.export_without_history <= sizes.export / 2 + MAX_BYTES_WITHOUT_PICTURES


def test_bytes_written_for_a_token_are_independent_of_other_scenes(tmp_path):
    one_scene, many_scenes = (measure_token_write(tmp_path, count) for count in (1, 200))
    assert 0 < many_scenes <= one_scene + MAX_PAGE_SPLIT_BYTES
    assert many_scenes < 100_000
