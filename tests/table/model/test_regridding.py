from hypothesis import given, settings
from hypothesis import strategies as st

from tablekeep.geometry.model import Square
from tablekeep.table.model import fog
from tablekeep.table.model.drawings import MapDrawing, clip_drawings_to_fog
from tablekeep.table.model.regridding import GridChange
from tablekeep.table.model.scenes import BackgroundImage, Scene


def make_background(columns, left=0):
    return BackgroundImage("picture", (400, 200), columns, columns / 2, left)


def make_scene(**tokens):
    """Return a map of 20 by 10 squares whose right half is under fog."""
    return Scene(
        "cave",
        "Cave",
        20,
        10,
        {name: Square(*square) for name, square in tokens.items()},
        background=make_background(20),
        fog=("." * 10 + "#" * 10,) * 10,
        drawings=(MapDrawing(((12, 2), (18, 2))),),
        starts=(Square(4, 4),),
    )


def refit_grid(scene, columns, left=0, hidden_ids=()):
    change = GridChange.for_background(scene.background, make_background(columns, left))
    return change.transform_scene(scene, hidden_ids)


def test_fog_tokens_and_drawings_keep_their_position_on_image():
    scene = refit_grid(make_scene(hero=(4, 6), ogre=(18, 8)), 10)
    assert scene.fog == (".....#####",) * 5
    assert scene.tokens == {"hero": (2, 3), "ogre": (9, 4)}
    assert (scene.drawings[0].points, scene.starts) == (((6, 1), (9, 1)), ((2, 2),))


def test_refining_and_coarsening_grid_restores_scene():
    scene = make_scene(hero=(4, 6), ogre=(18, 8))
    assert refit_grid(refit_grid(scene, 60), 20) == scene


def test_hidden_token_does_not_displace_visible_token():
    scene = refit_grid(make_scene(spy=(4, 6), hero=(5, 6)), 10, hidden_ids={"spy"})
    assert scene.tokens["hero"] == (2, 3)
    assert scene.tokens["spy"].get_distance(Square(2, 3)) == 1


def test_cropping_fog_away_does_not_reveal_its_contents():
    scene = GridChange(8, 10).transform_scene(make_scene(hero=(9, 6), ogre=(18, 8)), ())
    assert scene.tokens == {"hero": (7, 6)}
    assert clip_drawings_to_fog(scene.drawings, (), scene.width, scene.height) == ()


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.floats(4, 70),
    st.floats(0, 0.99),
    st.sets(st.tuples(st.integers(10, 19), st.integers(0, 9)), max_size=4),
)
def test_regridding_never_reveals_fogged_tokens_or_drawings(columns, left, squares):
    tokens = {f"ogre-{index}": square for index, square in enumerate(squares)}
    scene = refit_grid(make_scene(**tokens), columns, left)
    assert len(set(scene.tokens.values())) == len(squares)
    assert all(fog.is_fogged(scene.fog, *square) for square in scene.tokens.values())
    assert clip_drawings_to_fog(scene.drawings, scene.fog, scene.width, scene.height) == ()
    clear_count = scene.fog[0].count(fog.CLEAR)
    assert clear_count <= left + columns / 2 + 1e-5 < clear_count + 1
