from hypothesis import given, settings
from hypothesis import strategies as st

from tablekeep.table.model import fog
from tablekeep.table.model.drawings import MapDrawing, clip_drawings_to_fog
from tablekeep.table.model.scenes import Scene


def test_scene_pads_fog_to_map_size():
    assert Scene("hall", "Hall", 4, 3, fog=("..",)).fog == ("..##", "####", "####")


FOGS = st.lists(st.text("#.", min_size=6, max_size=6), min_size=6, max_size=6).map(tuple)
POINTS = st.tuples(*[st.integers(0, 24).map(lambda quarters: quarters / 4)] * 2)


@given(FOGS)
@settings(derandomize=True, deadline=None)
def test_rectangles_cover_each_fogged_square_once(rows):
    squares = [(x, y) for x in range(6) for y in range(6)]
    covered = [
        (x, y)
        for x, y in squares
        for rectangle in fog.fog_to_rectangles(rows)
        if rectangle.left <= x < rectangle.right and rectangle.top <= y < rectangle.bottom
    ]
    assert covered == [square for square in squares if fog.is_fogged(rows, *square)]


@given(FOGS, POINTS, POINTS)
@settings(derandomize=True, deadline=None, max_examples=300)
def test_clipped_line_contains_exactly_its_unfogged_points(rows, start, end):
    pieces = clip_drawings_to_fog((MapDrawing((start, end)),), rows, 6, 6)
    for step in range(1, 40 * (start != end)):
        x, y = (a + (b - a) * step / 40 for a, b in zip(start, end, strict=True))
        nearby_points = [(x + dx, y + dy) for dx in (-0.03, 0.03) for dy in (-0.03, 0.03)]
        hidden = {fog.is_fogged(rows, int(x // 1), int(y // 1)) for x, y in nearby_points}
        if len(hidden) == 1:
            assert any(piece.get_distance((x, y)) < 0.01 for piece in pieces) != hidden.pop()
