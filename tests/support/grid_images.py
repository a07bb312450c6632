"""Generated map images, with and without a grid."""

import numpy as np
from PIL import Image, ImageDraw


def make_terrain(size, seed=0):
    """Return a noisy image with smooth colour variation, and walls at random positions."""
    generator = np.random.default_rng(seed)
    colours = Image.fromarray(generator.integers(70, 200, (9, 12, 3), dtype=np.uint8))
    pixels = np.asarray(colours.resize(size, Image.Resampling.BICUBIC))
    noise = generator.normal(0, 8, (size[1], size[0], 1))
    image = Image.fromarray((pixels + noise).clip(0, 255).astype(np.uint8))
    for _ in range(8):
        corners = np.sort(generator.integers(0, size, (2, 2)), axis=0)
        ImageDraw.Draw(image).rectangle(corners.ravel().tolist(), outline="black", width=4)
    return image


def draw_grid(
    image, square_pixels, origin=(0, 0), *, opacity=0.3, line_pixels=1.5, grey_level=0, box=None
):
    """Return `image` with antialiased lines through `origin`, only within `box` if it is given."""

    def compute_coverage(length, line_position):
        phases = (np.arange(length) + 0.5 - line_position) % square_pixels
        return (line_pixels / 2 + 0.5 - np.minimum(phases, square_pixels - phases)).clip(0, 1)

    columns, rows = map(compute_coverage, image.size, origin)
    mask = Image.fromarray((np.maximum.outer(rows, columns) * opacity * 255).astype(np.uint8))
    box = box or (0, 0, *image.size)
    result = image.copy()
    result.paste((grey_level,) * 3, box, mask.crop(box))
    return result
