import json

import pytest

import tablekeep
from tablekeep.files.universal_vtt import parse_universal_vtt
from tablekeep.geometry.model import MAX_WALLS, Door, Light, Wall
from tests.support.tables import SAMPLES_DIRECTORY

SAMPLE_PATH = SAMPLES_DIRECTORY / "maps" / "crypt.dd2vtt"


def make_line(*points):
    return [{"x": x, "y": y} for x, y in points]


def make_file(size=(10, 8), origin=(0, 0), **fields):
    map_size, map_origin = make_line(size, origin)
    resolution = {"map_size": map_size, "map_origin": map_origin}
    return json.dumps({"resolution": resolution, **fields}).encode()


def test_sample_has_walls_objects_doors_light_and_picture():
    parsed = parse_universal_vtt(SAMPLE_PATH.read_bytes())
    assert (parsed.size, len(parsed.walls), parsed.lighting) == ((12, 8), 14, "dim")
    assert [door.state for door in parsed.doors] == ["open", "closed"]
    assert parsed.lights == (Light("light-1", (2, 2), 4, "#ffd9a0"),)
    assert parsed.picture.startswith(b"\x89PNG")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_file_saved_on_windows_is_the_same_map(encoding):
    data = SAMPLE_PATH.read_text("utf-8").replace("\n", "\r\n").encode(encoding)
    assert parse_universal_vtt(data) == parse_universal_vtt(SAMPLE_PATH.read_bytes())


def test_crop_is_moved_by_its_origin_and_clipped():
    parsed = parse_universal_vtt(
        make_file(
            origin=(2.5, 12),
            line_of_sight=[
                make_line((0.5, 11), (4.5, 15), (4.5, 15), (4.5, 40)),
                make_line((50, 14), (51, 14)),
                make_line((1.5, 13), (3.5, 11)),
                [],
            ],
            portals=[{"bounds": make_line((x, 13), (x, 14))} for x in (54, 5.5)],
            lights=[
                {"position": position, "range": 3, "intensity": 4.5, "color": "FFECCD8B"}
                for position in make_line((1, 1), (3.5, 13))
            ],
        )
    )
    assert parsed.walls == (Wall((0, 1), (2, 3)), Wall((2, 3), (2, 8)))
    assert parsed.doors == (Door("door-1", (3, 1), (3, 2)),)
    assert parsed.lights == (Light("light-1", (1, 1), 3, "#eccd8b"),)
    assert parsed.grid_offset == (0.5, 0)


@pytest.mark.parametrize(
    ("environment", "lighting"),
    [
        (None, "bright"),
        ({"ambient_light": "ff8080A0"}, "dim"),
        ({"ambient_light": "ff101020"}, "dark"),
    ],
)
def test_ambient_light_gives_lighting(environment, lighting):
    assert parse_universal_vtt(make_file(environment=environment)).lighting == lighting


@pytest.mark.parametrize(
    ("image", "picture"),
    [
        (None, None),
        ("", None),
        ("modules/maps/Great Hall, night.webp", None),
        ("https://example.com/hall.png?size=2", None),
        ("YWJj", b"abc"),
        ("data:image/png;base64,YWJj", b"abc"),
    ],
)
def test_picture_is_returned_only_if_embedded(image, picture):
    assert parse_universal_vtt(make_file(image=image)).picture == picture


def test_loaded_map_ends_with_its_picture_and_does_not_need_it(tmp_path):
    (tmp_path / "hall.df2vtt").write_bytes(make_file(size=(4.25, 3), image="A"))
    polygon = tablekeep.load_map(tmp_path / "hall.df2vtt").compute_visibility((1.5, 1.5))
    assert set(polygon) == {(0, 0), (4.25, 0), (4.25, 3), (0, 3)}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "Invalid JSON"),
        (b"[]", "In the file: expected an object"),
        (b"\x89PNG\r\n\x1a\n", "not a Universal VTT map"),
        (make_file(size=(0, 5)), "0 by 5 squares"),
        (make_file(line_of_sight=[make_line((0, float("nan")))]), "line_of_sight.0.0.y"),
        (make_file(portals=[{"bounds": make_line((1, 1))}]), "portals.0.bounds"),
        (make_file(environment={"ambient_light": "dusk"}), "environment.ambient_light"),
        (
            make_file(line_of_sight=[make_line((1, 1), (2, 2))] * (MAX_WALLS + 1)),
            "25,001 wall segments; the limit is 25,000",
        ),
        (make_file(line_of_sight=[[]] * 600_000), "over 500,000 values"),
    ],
    ids=range(9),
)
def test_invalid_file_is_refused_with_its_name_and_reason(data, message, tmp_path):
    (tmp_path / "hall.uvtt").write_bytes(data)
    with pytest.raises(tablekeep.BadFileError, match=f"hall.uvtt: .*{message}"):
        tablekeep.load_map(str(tmp_path / "hall.uvtt"))


def test_missing_file_is_refused(tmp_path):
    with pytest.raises(tablekeep.BadFileError, match="Cannot read it"):
        tablekeep.load_map(tmp_path / "hall.uvtt")
