"""An adventure that is exported, and added at another table, is the same adventure."""

import random
import zipfile
from collections import Counter
from dataclasses import fields, replace

import pytest

from tablekeep import Table, load_pack
from tablekeep.geometry.model import Light, Square, Wall
from tablekeep.rules.adventure.maps import MapSpec
from tablekeep.rules.adventure.treasure import ContainerSpec, ShopSpec
from tablekeep.table.journal.editing import add_page
from tablekeep.table.model.adventures import CastEntry, SceneCheck, StoredAdventure
from tablekeep.table.model.drawings import MapDrawing
from tablekeep.table.model.event_references import map_outcomes
from tablekeep.table.model.pages import Pin
from tablekeep.table.model.scene_events import NO_OUTCOME, EventOutcome, SceneEvent
from tablekeep.table.model.scenes import (
    BackgroundImage,
    ImagePlacement,
    MissingImage,
    Scene,
    create_door,
)
from tablekeep.table.pack_io import exports
from tablekeep.table.pack_io.map_reader import read_map_spec
from tablekeep.table.storage.images import get_block_size, open_image, sanitize_image
from tablekeep.table.treasure.files import read_containers, read_shops
from tests.support.adventures import get_sample_adventure
from tests.support.images import encode_image, make_textured_image

SEEDS = range(25)
TEXTS = ["No", "007", "a: b # c", "“Åsa” 🗝", "- [x], {y}", "~", "Crypt", "crypt", "x" * 150]
PROSE = ["", *TEXTS, "Two\n\n  lines: here\nand | there", "\\u0041\ttab"]
ROWS = "#######\n#@@r.^#\n#~r~.S+\n##:#$##"
RESULTS_OF_PLAY = {"tokens", "visit", "npcs"}


def describe_adventure(seat_context, adventure_id):
    """Return the adventure with each id replaced by what it refers to."""
    world, uploads = seat_context.world, seat_context.services.uploads
    scenes = [scene.restore_prepared() for scene in world.list_adventure_scenes(adventure_id)]
    scene_ids = [scene.id for scene in scenes]

    def get_picture(upload_id):
        return upload_id and uploads.get_upload(upload_id).data

    pages = {
        page.id: replace(page, id="", picture=get_picture(page.picture)) for page in world.pages
    }

    def clear_ids(items):
        return [replace(item, id="") for item in items]

    def describe_event(scene, event):
        indexes = {item.id: i for i, item in enumerate((*scene.cast, *scene.containers))}

        def describe_outcome(outcome):
            names = "reveal", "reveal_containers", "dismiss", "befriend", "pacify"
            return replace(
                outcome,
                **{name: [indexes[i] for i in getattr(outcome, name)] for name in names},
                hand_out=[pages[page_id] for page_id in outcome.hand_out],
                go_to=outcome.go_to and scene_ids.index(outcome.go_to),
            )

        subject, speaker = (indexes.get(key, key) for key in (event.subject, event.speaker))
        return replace(
            map_outcomes(event, describe_outcome), id="", subject=subject, speaker=speaker
        )

    def describe_scene(scene):
        background = scene.background
        return vars(
            replace(scene, id="", adventure_id="", exploration_id="", ascii_source=None)
        ) | {
            "background": background
            and replace(background, picture=get_picture(background.picture)),
            "picture": get_picture(scene.picture),
            "walls": Counter(scene.walls),
            "lights": clear_ids(scene.lights),
            "cast": [replace(e, id="", portrait=get_picture(e.portrait)) for e in scene.cast],
            "events": [describe_event(scene, event) for event in scene.events],
            "checks": clear_ids(scene.checks),
            "containers": clear_ids(scene.containers),
            "shops": clear_ids(scene.shops),
            "handouts": [pages[page_id] for page_id in scene.handouts],
            "pins": [(pages[pin.page_id], pin.square) for pin in scene.pins],
            "exits": [scene_ids.index(scene_id) for scene_id in scene.exits],
        }

    adventure = replace(world.find_adventure(adventure_id), id="", status="prepared", scene_id="")
    return adventure, list(map(describe_scene, scenes)), Counter(pages.values())


class AdventureGenerator:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.table = Table.create("arple")
        self.table.take("new-item:weapons", name="Eel Spear")
        self.table.take("new-item:creatures", name="Lurker", npc_health="9", weapons=["Eel Spear"])

    def build_seat_context(self):
        rng, world = self.rng, self.table.history.world
        for title in rng.sample(TEXTS[:7], 3):
            picture, text = self.upload_picture("handout"), rng.choice(PROSE)
            world, _ = add_page(world, title, text, picture=picture, folder="Salt/Letters")
        ids = [f"scene-{index}" for index in range(rng.randint(1, 4))]
        scenes = tuple(
            self.make_scene(scene_id, ids, [page.id for page in world.pages]) for scene_id in ids
        )
        adventure = StoredAdventure(
            "salt",
            "Salt",
            about=rng.choice(PROSE),
            introduction=rng.choice(PROSE),
            characters=("Finch",) * rng.randint(0, 3),
        )
        return replace(
            self.table.vantage(), world=replace(world, scenes=scenes, adventures=(adventure,))
        )

    def upload_picture(self, purpose, probability=0.3):
        if self.rng.random() > probability:
            return ""
        image = make_textured_image((24, 16), self.rng.randrange(1000))
        data = sanitize_image(encode_image(image, self.rng.choice(["PNG", "JPEG"])), purpose).data
        return self.table.uploads.add_upload("gm", purpose, data, "picture")

    def make_items(self, make_item):
        return tuple(make_item() for _ in range(self.rng.choice([0, 0, 1, 3])))

    def make_point(self):
        return tuple(
            self.rng.choice([self.rng.randint(0, 6), self.rng.uniform(-1, 6), 1e-7]) for _ in "xy"
        )

    def make_square(self):
        return Square(self.rng.randrange(7), self.rng.randrange(4))

    def make_mask(self, required_cell):
        rows = ["".join(self.rng.choices("#.", k=7)) for _ in range(3)]
        return self.rng.choice([(), (required_cell * 7,) * 4, (*rows, required_cell * 7)])

    def make_scene(self, scene_id, scene_ids, page_ids):
        rng = self.rng
        exits = tuple(rng.sample(scene_ids, rng.randint(0, len(scene_ids))))
        scene = Scene(
            scene_id,
            rng.choice(TEXTS),
            adventure_id="salt",
            text=rng.choice(PROSE),
            notes=rng.choice(PROSE),
            picture=self.upload_picture("handout"),
            handouts=tuple(rng.sample(page_ids, rng.randint(0, 2))),
            checks=self.make_items(
                lambda: SceneCheck("", "Climb (Medium)", rng.choice(TEXTS), rng.choice(PROSE))
            ),
            exits=exits,
            is_ending=not exits and rng.random() < 0.7,
            population=rng.choice([None, 0, 900]),
            containers=read_containers(
                self.make_items(
                    lambda: ContainerSpec(name="Chest", items={"Eel Spear": 2}, money=5)
                )
            ),
            shops=read_shops(
                self.make_items(lambda: ShopSpec(name="Forge", stock=["Dagger"], hidden=True))
            ),
        )
        if rng.random() < 0.8:
            pins = tuple(
                Pin(page_id, self.make_square())
                for page_id in rng.sample(page_ids, rng.randint(0, 2))
            )
            scene = replace(self.add_map(scene), pins=pins)
        cast = self.make_items(lambda: self.make_cast_entry(scene))
        scene = replace(scene, cast=tuple(replace(e, id=f"e{i}") for i, e in enumerate(cast)))
        return replace(
            scene, events=self.make_items(lambda: self.make_event(scene, scene_ids, page_ids))
        )

    def make_event(self, scene, scene_ids, page_ids):
        rng, cast_ids = self.rng, [entry.id for entry in scene.cast]
        areas = [((2, 2, 1, 1), (3, 1, 1, 1)), ((5, 2, 1, 1),), ((0, 0, 3, 2), (6, 3, 1, 1))]

        def pick_some(items):
            return tuple(rng.sample(items, rng.randint(0, len(items))))

        def make_outcome():
            return EventOutcome(
                text=rng.choice(PROSE),
                set_flags=pick_some(["no", "007"]),
                clear_flags=pick_some(["a: b"]),
                effect=rng.choice([None, {"damage": "1d6", "modifiers": {"dice": "-1"}}]),
                target=rng.choice(["actor", "party"]),
                give=rng.choice([{}, {"Eel Spear": 2, "Odd key": 1}]),
                money=rng.randint(-1, 1),
                take=rng.choice([{}, {"Odd key": 1}]),
                hand_out=pick_some(page_ids),
                reveal=pick_some(cast_ids),
                reveal_containers=pick_some([item.id for item in scene.containers]),
                dismiss=pick_some(cast_ids),
                befriend=pick_some(cast_ids),
                pacify=pick_some(cast_ids),
                open=rng.choice([(), *areas]),
                fight=rng.choice([None, "ambush"]),
                rest=rng.random() < 0.5,
                award=rng.randint(0, 2),
                go_to=rng.choice(["", *scene_ids]),
                end=rng.choice([None, "defeat"]),
            )

        when, check = rng.choice(["choice", "region", "fight-won"]), rng.choice(["", "Strength"])
        return SceneEvent(
            "",
            rng.choice(TEXTS),
            when=when,
            at=() if when == "fight-won" else rng.choice(areas),
            subject=rng.choice(["", *cast_ids]) if when == "fight-won" else "",
            speaker=rng.choice(["", *cast_ids]),
            requires=pick_some(["no"]),
            unless=pick_some(["007"]),
            repeats=rng.random() < 0.5,
            check=check,
            who=rng.choice(["actor", "best"]),
            then=rng.choice([NO_OUTCOME, make_outcome()]),
            success=make_outcome() if check else NO_OUTCOME,
            failure=make_outcome() if check else NO_OUTCOME,
        )

    def add_map(self, scene):
        rng, point = self.rng, self.make_point
        if rng.random() < 0.5:
            scene = read_map_spec(scene, MapSpec(rows=ROWS, labels={"S": "Steps"}))
        elif picture := self.upload_picture("map", 0.7):
            block_size = get_block_size(open_image(self.table.uploads.get_upload(picture).data))
            box = rng.choice([(7, 4, 0, 0), (6.25, 3.3, -0.1, 0.7)])
            scene = replace(scene, background=BackgroundImage(picture, (24, 16), *box, block_size))
        else:
            scene = replace(
                scene, missing_image=MissingImage("lost.png", ImagePlacement(0, 0, 7, 3.5))
            )

        def edit_items(items, make_item):
            return (*items[rng.choice([0, 0, 1]) :], *self.make_items(make_item))

        corners = [point(), point(), point()]
        doors = edit_items(
            scene.doors,
            lambda: create_door(
                point(), point(), rng.choice(["open", "locked"]), is_secret=rng.random() < 0.5
            ),
        )
        return replace(
            scene,
            width=7,
            height=4,
            walls=edit_items(
                scene.walls, lambda: Wall(*rng.sample(corners, 2), rng.choice(["wall", "window"]))
            ),
            doors=tuple({door.id: door for door in doors}.values()),
            lights=edit_items(
                scene.lights, lambda: Light("", point(), rng.uniform(1, 9), "#12ab9f")
            ),
            drawings=edit_items(
                scene.drawings,
                lambda: MapDrawing(
                    (point(), point()),
                    rng.choice(["", *TEXTS]),
                    "water",
                    rng.random() < 0.5,
                    rng.random() < 0.5,
                ),
            ),
            starts=edit_items(scene.starts, self.make_square),
            fog=self.make_mask("#"),
            lifted=self.make_mask("."),
            lighting=rng.choice(["bright", "dim", "dark"]),
            feet_per_square=rng.choice([5, 10]),
            show_grid=rng.random() < 0.5,
        )

    def make_cast_entry(self, scene):
        rng, name = self.rng, self.rng.choice(TEXTS[:7])
        document = {"npc": {"health": "12"}}
        squares = rng.choice([(), (self.make_square(),), (Square(3, 1), Square(2, 2))])
        return CastEntry(
            "",
            name,
            **rng.choice(
                [{}, {"creature": "Wolf"}, {"creature": "Lurker"}, {"document": document}]
            ),
            count=rng.choice([2, 3]),
            side=rng.choice(["Enemies", "Neutral", "Smugglers"]),
            visibility=rng.choice(["visible", "hidden", "on_sight"]),
            squares=squares if scene.has_map else (),
            portrait=self.upload_picture("portrait", 0.2),
            description=rng.choice(PROSE),
            secrets=rng.choice(PROSE),
        )


@pytest.mark.parametrize("seed", SEEDS)
def test_random_adventure_survives_export_and_import(seed, tmp_path):
    seat_context = AdventureGenerator(seed).build_seat_context()
    path = tmp_path / "salt.pack"
    path.write_bytes(exports.export_adventure(seat_context, "Salt"))
    table = Table.create("arple")
    table.import_pack(path)
    assert describe_adventure(table.vantage(), "salt") == describe_adventure(seat_context, "salt")


def test_generator_sets_every_prepared_field_of_a_scene():
    worlds = [AdventureGenerator(seed).build_seat_context().world for seed in SEEDS[:8]]
    scenes, empty = [scene for world in worlds for scene in world.scenes], Scene("", "")
    unset = {
        f.name
        for f in fields(Scene)
        if all(getattr(s, f.name) == getattr(empty, f.name) for s in scenes)
    }
    # Only Apprentice has challenges, which its sample covers.
    assert unset == RESULTS_OF_PLAY | {"exploration_id", "challenges"}


@pytest.mark.parametrize("game", ["arple", "arkana", "apprentice"])
def test_sample_exports_as_prepared_after_play_and_keeps_its_rows(game, tmp_path):
    sample, path = get_sample_adventure(game), tmp_path / "sample.pack"
    table = Table.create(game)
    table.export_adventure(sample.name, tmp_path / "unplayed.pack")
    table.take("start-sample")
    table.take("bring-party")
    adventure_id = table.history.world.adventure_id
    for scene in table.history.world.scenes[1:]:
        table.take("go-to-scene", scene=scene.id)
    table.export_adventure(sample.name, path)
    assert path.read_bytes() == (tmp_path / "unplayed.pack").read_bytes()

    exported = load_pack(path).adventures[sample.name]
    for scene, original in zip(exported.scenes, sample.scenes, strict=True):
        assert (scene.map and scene.map.rows) == (original.map and original.map.rows)
        assert [group.at for group in scene.creatures] == [g.at for g in original.creatures]
    assert b"walls:" not in zipfile.ZipFile(path).read("pack.yaml")
    second_table = Table.create(game)
    second_table.import_pack(path)
    assert describe_adventure(second_table.vantage(), adventure_id) == describe_adventure(
        table.vantage(), adventure_id
    )


@pytest.mark.parametrize(
    ("game", "check"),
    [("arple", "Climb (Medium)"), ("arkana", "AGL check"), ("apprentice", "Body (4)")],
)
def test_adventure_built_with_offers_plays_the_same_at_a_second_table(game, check, tmp_path):
    table, second_table, path = Table.create(game), Table.create(game), tmp_path / "salt.pack"
    table.take("new-adventure", name="Salt")
    for name in ("Town", "Crypt"):
        table.take("add-scene:salt", name=name, text=f"The {name}.")
    table.take("cast-npc:town", line="Mara Voss, chandler, nervous")
    table.take("cast-npc:crypt", line=table.game.npc_example or "Ghoul")
    table.take("add-check:town", text=check)
    table.take("add-handout:town", title="Letter", text="Flee")
    table.take("grid:crypt", width=6, height=5)
    table.take("new-container:crypt", name="Chest", items="Ruby x2")
    table.export_adventure("Salt", path)
    second_table.add_pack(path)

    def play_through(played_table):
        for scene_id in ("crypt", "town"):
            played_table.take(f"show-scene:{scene_id}")
            yield played_table.state.characters, played_table.history.world.shown_scene.text

    second_table.take("start-adventure", adventure="Salt")
    table.take("run-adventure:salt")
    assert list(play_through(second_table)) == list(play_through(table))
    table.export_adventure("Salt", tmp_path / "played.pack")
    second_table.export_adventure("Salt", tmp_path / "second.pack")
    assert len({file.read_bytes() for file in tmp_path.iterdir()}) == 1
