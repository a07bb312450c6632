"""Players must receive identical bytes from two tables that differ only behind walls and doors.

The party has a hall and a passage. The door to the east wing stays shut.
"""

import random

import pytest
from PIL import Image

from tablekeep.table.storage import images
from tablekeep.table.visibility.map_view import get_visible_tiles
from tests.faults.test_secrets import assert_same_messages, create_harness_pair, get_npc_stats
from tests.support.images import encode_image, make_textured_image
from tests.support.sessions import UNINFORMED_SEATS, make_act_message

PIXELS_PER_SQUARE = 20
WING_LEFT = 10.3
"""The wall between the hall and the wing is off the grid, and inside a JPEG block."""
PUBLIC_WALLS = ("1,1 10.3,1", "1,1 1,9", "4,1 4,3.5 6.2,4.4")
WING_VARIANTS = (
    {
        "walls": ("1,9 10.3,9", "10.3,1 10.3,9", "10.3,1 19,1 19,9 10.3,9"),
        "secret_doors": (),
        "lights": ("12,3",),
    },
    {
        # The same two walls, split differently and continued, with others joining from behind.
        "walls": (
            "1,9 3.3,9 18,9",
            "10.3,0 10.3,2.2 10.3,7 10.3,10",
            "10.3,6.1 14,6.6 14,9",
            "10.35,7 10.35,8.5",
            "10.3,1 17,1 18,9",
        ),
        "secret_doors": ("10.3,2.5", "5.5,9"),
        "lights": ("10.6,5", "16,4", "5,9.5"),
    },
)


def make_picture(seed, image_format):
    size = 20 * PIXELS_PER_SQUARE, 10 * PIXELS_PER_SQUARE
    picture, left = make_textured_image(size), round(WING_LEFT * PIXELS_PER_SQUARE)
    wing = Image.frombytes("RGB", size, random.Random(seed).randbytes(3 * size[0] * size[1]))
    picture.paste(wing, (left, 0))
    picture.paste(wing, (0, 9 * PIXELS_PER_SQUARE))
    data = encode_image(picture, image_format, subsampling="4:4:4")
    return images.sanitize_image(data, "map").data


def build_dungeon(harness, variant, lighting, image_format):
    wing = WING_VARIANTS[variant]
    picture = make_picture(variant, image_format)
    picture_id = harness.table.uploads.add_upload("gm", "map", picture, "picture")
    edits = [
        ("backdrop", {"picture": picture_id, "across": "20"}),
        ("lighting", {"lighting": lighting}),
        *(("add-wall", {"points": points}) for points in (*wing["walls"], *PUBLIC_WALLS)),
        *(("add-door", {"at": at, "secret": True}) for at in wing["secret_doors"]),
        *(("add-light", {"at": at}) for at in (*wing["lights"], "7,7")),
        ("add-door", {"at": f"14,{1 + variant * 8}"}),
        ("add-door", {"at": "10.3,4.5"}),
        ("draw", {"points": f"8,2 {12 + variant},2"}),
        ("label", {"at": "10.6,3", "label": f"Room {variant}"}),
    ]
    harness.act_as_gm("scene", "new-scene", name="Keep")
    for index, (offer, values) in enumerate(edits):
        harness.act_as_gm(f"edit-{index}", f"{offer}:keep", **values)
    scene = harness.table.history.world.scenes[0]
    assert len(scene.doors) == 2 + len(wing["secret_doors"])
    harness.door = scene.doors[-1].id
    harness.act_as_gm("lock", "edit-door:keep", door=harness.door, state="locked")
    party_ids = [character.id for character in harness.table.state.party]
    harness.act_as_gm("party", "place:keep", characters=party_ids, x=2, y=7)
    harness.act_as_gm("show", "show-scene:keep")


def add_npc(harness, name, x, y, **values):
    harness.act_as_gm(f"add-{name}", "add-npc", line=f"{name}:{get_npc_stats(harness)}", **values)
    character_id = harness.table.state.characters[-1].id
    harness.act_as_gm(f"place-{name}", "move-token", character_id, x=x, y=y)
    return character_id


def render_tiles(harness):
    seat_context = harness.table.vantage("seat-ann")
    scene = seat_context.scene
    image = images.open_image(harness.table.uploads.get_upload(scene.background.picture).data)
    return [spec.render_tile(image) for spec in get_visible_tiles(seat_context, scene).values()]


def choose_secret_request(harness, rng):
    """Return a GM's request that affects only the wing."""
    state, square = harness.table.state, {"x": rng.randint(11, 16), "y": rng.randint(1, 8)}
    character_id = rng.choice([c.id for c in state.characters if c.is_secret])
    point = f"{square['x'] + 0.4},{square['y'] + 0.3}"
    wing_door = harness.table.vantage().scene.doors[-2]
    checks = [i for i in harness.table.offers(character_id) if i.startswith(("skill", "check"))]
    return rng.choice(
        [
            make_act_message("move-token", character_id, **square),
            make_act_message("move-token", character_id, **square),
            make_act_message(rng.choice(checks), character_id),
            make_act_message("add-light:keep", at=point),
            make_act_message("add-wall:keep", points=f"{point} 17,5"),
            make_act_message(
                "edit-door:keep", door=wing_door.id, state=rng.choice(["open", "closed"])
            ),
            {"type": "preview_drag", "character_id": character_id, "square": [*square.values()]},
        ]
    )


def choose_public_request(harness, rng):
    """Return `(seat, message)`: a move, a door, a probe, or a step of the fight."""
    table = harness.table
    if pending := table.pending:
        value = pending.question.answers[-1].value
        return "gm", {"type": "answer_question", "question_id": pending.id, "value": value}
    seat = rng.choice(UNINFORMED_SEATS[:2])
    (hero_id,) = table.vantage(seat).viewer.controlled_ids
    target_id = rng.choice(["npc--ghoul", "npc--troll", "npc--rat", hero_id])
    offer_ids = [i for i in table.offers(hero_id, seat) if i.startswith(("attack", "shoot", "end"))]
    move = make_act_message("move-token", hero_id, x=rng.randint(1, 12), y=rng.randint(1, 9))
    subscription = {"selected_id": target_id, "sheet_id": target_id, "tools": True}
    requests = [
        *[(seat, move)] * 4,
        (seat, make_act_message("use-door", hero_id)),
        (seat, make_act_message(rng.choice([*offer_ids, f"attack:{target_id}"]), hero_id)),
        (seat, {"type": "subscribe", "subscription": subscription}),
        (
            seat,
            {"type": "get_forecast", "choice": {"offer": f"attack:{target_id}", "actor": hero_id}},
        ),
    ]
    if fight := table.state.fight:
        requests += [("gm", make_act_message("end-turn", fight.turn))] * 2
    return rng.choice(requests)


@pytest.mark.parametrize(
    ("game", "lighting", "image_format"),
    [("arple", "bright", "PNG"), ("arkana", "dark", "JPEG"), ("arple", "dark", "PNG")],
)
def test_what_is_behind_walls_does_not_change_player_messages_or_tiles(
    game, lighting, image_format, monkeypatch
):
    harnesses = control, with_secrets = create_harness_pair(game, 0, monkeypatch)
    for variant, harness in enumerate(harnesses):
        build_dungeon(harness, variant, lighting, image_format)
        add_npc(harness, "Rat", 7, 7)
        add_npc(harness, "Ghoul", 8, 7)
        harness.act_as_gm("fight", "start-fight-in-sight")
        while harness.table.pending:
            harness.table.answer(harness.table.pending.question.answers[-1].value)
        harness.act_as_gm("away", "move-token", "npc--ghoul", x=12 + variant, y=2 + variant)
        assert harness.table.state.is_fighting("npc--ghoul")
    add_npc(with_secrets, "Troll", 11, 4)
    add_npc(with_secrets, "Assassin", 12, 4, hidden=True)
    assert_same_messages(control, with_secrets)

    rng = random.Random(0)
    for number in range(50):
        if not control.table.pending and rng.random() < 0.6:
            top = with_secrets.table.history.undo_target
            with_secrets.send_request(
                "gm", f"secret-{number}", choose_secret_request(with_secrets, rng)
            )
            if with_secrets.table.history.undo_target is not top and rng.random() < 0.3:
                with_secrets.send_request("gm", f"undo-{number}", with_secrets.make_undo_message())
        seat, message = choose_public_request(control, rng)
        for harness in harnesses:
            harness.send_request(seat, f"open-{number}", message)
        if number % 10 == 9:
            control.force_full_sync(), with_secrets.force_full_sync()
            assert render_tiles(control) == render_tiles(with_secrets) != []
        assert_same_messages(control, with_secrets)
    assert control.export_log("seat-ann") == with_secrets.export_log("seat-ann")

    # The tables do differ: the comparison fails as soon as the door is open.
    for harness in harnesses:
        harness.act_as_gm("look", "move-token", harness.table.state.party[0].id, x=9, y=4)
        harness.act_as_gm("open", "edit-door:keep", door=harness.door, state="open")
    assert render_tiles(control) != render_tiles(with_secrets)
    assert control.drain_messages("seat-ann") != with_secrets.drain_messages("seat-ann")


@pytest.mark.parametrize("game", ["arkana", "arple"])
def test_fighter_out_of_sight_is_never_named_while_the_npcs_play(game, monkeypatch):
    harness, _ = create_harness_pair(game, 1, monkeypatch)
    build_dungeon(harness, 0, "bright", "PNG")
    ghoul_id = add_npc(harness, "Ghoul", 8, 7)
    harness.act_as_gm("away", "move-token", ghoul_id, x=12, y=2)
    add_npc(harness, "Rat", 7, 7)
    portrait = images.sanitize_image(encode_image(Image.new("RGB", (9, 9))), "portrait").data
    portrait_id = harness.table.uploads.add_upload("gm", "portrait", portrait, "picture")
    harness.driver.take_offer(ghoul_id, "portrait", picture=portrait_id)
    harness.drain_messages("seat-ann")
    harness.act_as_gm("fight", "start-fight")
    assert harness.table.state.is_fighting(ghoul_id)
    for number in range(12):
        while pending := harness.table.pending:
            harness.table.answer(pending.question.answers[-1].value)
        if fight := harness.table.state.fight:
            is_npc = harness.table.state[fight.turn].npc
            harness.act_as_gm(
                f"turn-{number}", *(("run-npcs",) if is_npc else ("end-turn", fight.turn))
            )
    for index, offer in enumerate(("rename", "show", "give-turn", "remove")):
        actor, values = ("", {"who": ghoul_id}) if offer == "give-turn" else (ghoul_id, {})
        harness.act_as_gm(f"manage-{index}", offer, actor, **values)
    harness.send_request("gm", "undo", harness.make_undo_message())
    harness.send_request("seat-ann", "statistics", {"type": "get_dice_statistics"})
    received = "".join(harness.drain_messages("seat-ann"))
    assert "Rat" in received
    assert "ghoul" not in received.lower()
    assert portrait_id not in received
