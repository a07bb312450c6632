import io

import numpy as np
import pytest
from PIL import Image

from tablekeep.table.map_io.grid_detection import DetectedGrid, detect_grid
from tests.support.grid_images import draw_grid, make_terrain


def compress_as_jpeg(image, quality):
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", quality=quality)
    return Image.open(buffer)


def assert_grid_matches(image, square_pixels, origin):
    """Assert that the detected lines are within 1.5 pixels of the drawn ones, at both edges."""
    grid = detect_grid(image)
    axes = (grid.left, grid.column_count), (grid.top, grid.row_count)
    for (offset, square_count), length, line_position in zip(axes, image.size, origin, strict=True):
        assert square_count == pytest.approx(length / square_pixels, abs=3 / square_pixels)
        for pixel, squares in (0, offset), (length, offset + square_count):
            error = (squares - (pixel - line_position) / square_pixels + 0.5) % 1 - 0.5
            assert abs(error) * square_pixels <= 1.5


def test_grid_that_fills_the_image_has_whole_counts_and_no_offset():
    image = draw_grid(make_terrain((700, 490)), 70)
    assert detect_grid(image) == DetectedGrid(10, 7, 0, 0)


@pytest.mark.parametrize(
    ("square_pixels", "origin", "options"),
    [
        pytest.param(37.4, (11.3, 29), {}, id="fractional"),
        pytest.param(50, (83, 71), {"box": (83, 71, 734, 522)}, id="margin"),
        pytest.param(45.5, (20, 5), {"opacity": 0.06}, id="faint"),
        pytest.param(40, (0, 13), {"box": (300, 200, 620, 480)}, id="partial"),
        pytest.param(61.7, (30, 30), {"grey_level": 255}, id="light"),
        pytest.param(96, (48, 10), {"line_pixels": 6}, id="thick"),
        pytest.param(16, (4, 4), {"line_pixels": 1}, id="multiple-of-jpeg-block"),
    ],
)
def test_grid_is_detected_in_a_noisy_jpeg(square_pixels, origin, options):
    image = draw_grid(make_terrain((800, 600)), square_pixels, origin, **options)
    assert_grid_matches(compress_as_jpeg(image, 50), square_pixels, origin)


def test_grid_is_detected_in_an_image_that_is_downsampled():
    image = draw_grid(make_terrain((2600, 700)), 93.3, (40, 17))
    assert_grid_matches(image, 93.3, (40, 17))


def test_heavier_line_every_fifth_square_does_not_change_the_square_size():
    image = draw_grid(draw_grid(make_terrain((800, 700)), 30, opacity=0.2), 150, opacity=0.9)
    assert_grid_matches(image, 30, (0, 0))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("quality", [15, 90])
def test_terrain_with_walls_and_jpeg_blocks_has_no_grid(seed, quality):
    assert detect_grid(compress_as_jpeg(make_terrain((640, 480), seed), quality)) is None


@pytest.mark.parametrize("size", [(1, 1), (48, 48), (400, 300), (5000, 48)])
def test_plain_image_has_no_grid(size):
    assert detect_grid(Image.new("RGB", size, "green")) is None


def test_parallel_lines_are_not_a_grid():
    pixels = np.array(make_terrain((640, 480)))
    pixels[:, ::40] = 0
    assert detect_grid(Image.fromarray(pixels)) is None


def test_texture_finer_than_the_minimum_square_is_not_a_grid():
    assert detect_grid(draw_grid(make_terrain((640, 480)), 7, line_pixels=1)) is None
