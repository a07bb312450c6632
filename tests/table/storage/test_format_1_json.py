from tablekeep.table.storage.migrations.format_1_json import WorldConverter


def test_unchanged_objects_are_not_converted_again():
    """Otherwise the time of a migration is the world's size multiplied by the action count."""
    scenes = [
        {"id": str(index), "name": "Crypt", "sketches": [{"ink": "wall"} for _ in range(100)]}
        for index in range(200)
    ]
    world, converter = {"state": {}, "scenes": scenes}, WorldConverter("tumble")
    first = converter.convert_world(world)["scenes"]
    new_scenes = [scenes[0] | {"name": "Lair"}, *scenes[2:]]
    second = converter.convert_world(world | {"scenes": new_scenes})["scenes"]
    assert second[0] == {"id": "0", "name": "Lair", "drawings": [{"style": "wall"}] * 100}
    assert second[0]["drawings"] is first[0]["drawings"]
    assert list(map(id, second[1:])) == list(map(id, first[2:]))
