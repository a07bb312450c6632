"""Players must receive identical bytes from two tables that differ only in their secrets."""

import io
import json
import os
import random

import pytest
from PIL import Image

from tablekeep.files.characters import parse_npc_line
from tablekeep.table.model.treasure import create_public_id
from tablekeep.table.source_resolver import upload_pack
from tablekeep.table.storage import images
from tablekeep.table.visibility.map_view import get_visible_tiles
from tests.support.events import MAP, build_pack
from tests.support.images import encode_image
from tests.support.packs import FILES, write_zip
from tests.support.server import Server
from tests.support.sessions import (
    UNINFORMED_SEATS,
    SessionHarness,
    choose_public_request,
    make_act_message,
)
from tests.support.tables import TableDriver

GAMES = ("apprentice", "arkana", "arple")
HIDDEN_TREASURE_IDS = (
    create_public_id("container", "Chest", (), is_hidden=True),
    create_public_id("shop", "General store", (), is_hidden=True),
)


def choose_secret_request(harness, rng):
    table = harness.table
    candidates = [
        make_act_message("new-scene", name="The lair", text="Dark", notes="A trap"),
        make_act_message("new-note", title="Plot", text="The butler"),
        make_act_message("new-handout", title="A letter", text="Flee"),
        {"type": "roll_dice", "text": "3d6", "visibility": "gm"},
        {"type": "send_chat", "text": "You are the traitor", "recipient_id": "seat-cy"},
    ]
    offers = table.offers()
    candidates += [
        make_act_message("new-container", name="Chest", items="Ruby x2", visibility=visibility)
        for visibility in ("hidden", "nearby")
    ]
    if "new-shop" in offers:
        candidates.append(make_act_message("new-shop", stock="Poison: 5", hidden=True))
    for character in table.state.characters[-2:]:
        candidates.append(make_act_message("describe", character.id, secrets="A spy"))
    if "prepare" in offers:
        candidates += [
            make_act_message("prepare", name="The troll", difficulty=rng.randint(2, 8))
        ] * 3
    if "draw" in offers:
        candidates.append(make_act_message("draw", secretly=True))
    if "add-npc" in offers:
        line = "Lurker x2:" + table.game.npc_example.partition(":")[2]
        candidates += [make_act_message("add-npc", line=line, hidden=True)] * 2
    for lurker in [character for character in table.state.characters if character.hidden][-2:]:
        checks = [
            offer
            for offer in table.offers(lurker.id).values()
            if offer.id.startswith(("skill", "check"))
        ]
        if checks:
            candidates.append(make_act_message(rng.choice(checks).id, lurker.id))
        candidates.append(make_act_message("remove", lurker.id))
    if table.history.undo_target.choice.offer in ("new-scene", "prepare"):
        candidates.append(harness.make_undo_message())
    return rng.choice(candidates)


def make_probe_requests(harness, rng):
    """Return requests with which a player could test for secrets, including hidden ids."""
    character_id = rng.choice(
        [*(character.id for character in harness.table.state.characters), "npc--lurker-1"]
    )
    controlled_id = next(iter(harness.table.vantage("seat-ann").viewer.controlled_ids), "")
    subscription = {
        "sheet_id": character_id,
        "actor_id": character_id,
        "selected_id": character_id,
        "tools": True,
        "scene_id": "the-lair",
        "journal": True,
        "people": True,
        "event_id": "",
        "treasure_scene_id": "the-lair",
        "trade": {"character_id": controlled_id, "subject_id": rng.choice(HIDDEN_TREASURE_IDS)},
        "page_id": rng.choice(["a-letter", "scene:The lair", "person:Lurker 1"]),
        "builder": {"values": {"name": "Probe"}, "character_id": rng.choice(["", character_id])},
    }
    return [
        {"type": "subscribe", "subscription": subscription},
        {"type": "get_log_page", "search": rng.choice(["", "lurker", "troll", "traitor", "e"])},
        {
            "type": "get_forecast",
            "choice": {"offer": "attack:npc--lurker-1", "actor": controlled_id},
        },
        make_act_message("skill", "npc--lurker-1"),
        make_act_message(f"take-all:{HIDDEN_TREASURE_IDS[0]}", controlled_id),
        {"type": "get_dice_statistics"},
        {"type": "get_recap"},
        {"type": "search_pages", "search": "e"},
        {"type": "render_text", "text": "A letter, Plot, Lurker 1 and The lair"},
    ]


def assert_same_messages(control, with_secrets):
    for seat in UNINFORMED_SEATS:
        expected, actual = (
            "\n".join(harness.drain_messages(seat)) for harness in (control, with_secrets)
        )
        offset = max(0, len(os.path.commonprefix([expected, actual])) - 150)
        assert expected == actual, f"{seat}:\n{expected[offset:][:300]}\n{actual[offset:][:300]}"
    for harness in (control, with_secrets):
        harness.drain_messages("gm"), harness.drain_messages("seat-cy")


def run_in_lockstep(
    control, with_secrets, rng, step_count, add_secrets, is_still_secret=lambda: True
):
    """Send the same random requests to both tables and compare what the players receive.

    Stops early when `is_still_secret()` is false. Returns the number of steps completed.
    """
    for number in range(step_count):
        if add_secrets and not with_secrets.table.pending and rng.random() < 0.5:
            with_secrets.send_request(
                "gm", f"secret-{number}", choose_secret_request(with_secrets, rng)
            )
        seat, message = choose_public_request(control, rng)
        for harness in (control, with_secrets):
            harness.send_request(seat, f"open-{number}", message)
        if not is_still_secret():
            return number
        if rng.random() < 0.1 and all(
            harness.table.history.undo_target.summary for harness in (control, with_secrets)
        ):
            for harness in (control, with_secrets):
                harness.send_request("gm", f"undo-{number}", harness.make_undo_message())
        for index, probe in enumerate(make_probe_requests(control, rng) if number % 4 == 0 else ()):
            for harness in (control, with_secrets):
                harness.send_request("seat-ann", f"probe-{number}-{index}", probe)
        if number % 10 == 0:
            control.force_full_sync(), with_secrets.force_full_sync()
        assert_same_messages(control, with_secrets)
    assert all(
        control.export_log(seat) == with_secrets.export_log(seat) for seat in UNINFORMED_SEATS
    )
    return step_count


@pytest.mark.parametrize("line", ["Raider", "Raider x2"])
def test_new_npc_name_does_not_reveal_hidden_npc_with_same_name(line):
    control, with_secrets = TableDriver("arple"), TableDriver("arple")
    line += ": health 21, attack 5, defence 3, damage 1d10"
    with_secrets.take_offer(None, "add-npc", line=line, hidden=True)
    for driver in (control, with_secrets):
        driver.take_offer(None, "add-npc", line=line)
    assert control.serialize_views("Ann") == with_secrets.serialize_views("Ann")


def create_harness_pair(game, seed, monkeypatch):
    # Log entry ids derive from request ids, which are random by default.
    counter = iter(range(10**6))
    monkeypatch.setattr("secrets.token_hex", lambda _: str(next(counter)))
    control = SessionHarness(game, seed)
    counter = iter(range(10**6))
    return control, SessionHarness(game, seed)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(4))
def test_secret_gm_actions_do_not_change_player_messages(game, seed, monkeypatch):
    control, with_secrets = create_harness_pair(game, seed, monkeypatch)
    if control.table.game.npc_example:
        for harness in (control, with_secrets):
            harness.act_as_gm("foes", "add-npc")
    run_in_lockstep(control, with_secrets, random.Random(seed), 60, add_secrets=True)
    assert len(with_secrets.table.log(count=-1)) > len(control.table.log(count=-1))


@pytest.mark.parametrize("game", GAMES)
def test_flags_and_unfired_events_do_not_change_player_messages(game, monkeypatch):
    control, with_secrets = create_harness_pair(game, 0, monkeypatch)
    secret_events = [
        {"name": "Mark", "when": "arrival", "then": {"set": "marked"}},
        {"name": "Betrayal", "when": "flag", "requires": "marked", "then": "A knife!"},
        {"name": "Pit", "when": "region", "at": [2, 1, 4, 2], "then": "The floor gives."},
        {"name": "Bell", "when": "door", "at": "W", "then": {"end": "defeat"}},
        {"name": "Pull the lever", "then": {"go-to": "Road"}},
    ]
    for harness, events in (control, []), (with_secrets, secret_events):
        pack = json.dumps({"game": game, **build_pack(*events, map=MAP)}).encode()
        upload_id = harness.table.uploads.add_upload("gm", "bell.yaml", pack)
        harness.act_as_gm("pack", "add-pack", files=[upload_id])
        harness.act_as_gm("start", "start-adventure", adventure="Bell")
    with_secrets.act_as_gm("mark", "event:mark")
    actor_id = next(iter(control.table.vantage("seat-ann").viewer.controlled_ids))
    steps = (
        make_act_message("move-token", actor_id, x=5, y=1),
        make_act_message("use-door", actor_id),
    )
    for number, message in enumerate((*steps, *make_probe_requests(control, random.Random(0)))):
        for harness in (control, with_secrets):
            harness.send_request("seat-ann", f"step-{number}", message)
        assert_same_messages(control, with_secrets)
    assert {"event:betrayal", "event:pit", "event:bell"} <= with_secrets.table.offers().keys()
    run_in_lockstep(control, with_secrets, random.Random(0), 15, add_secrets=False)


@pytest.mark.parametrize(
    ("game", "stats"),
    [("arple", "attack 3, defence 2, damage 1d4"), ("arkana", "attack 40, damage 1d4")],
)
@pytest.mark.parametrize("seed", range(3))
def test_npc_health_and_armour_change_only_wound_level(game, stats, seed, monkeypatch):
    monkeypatch.setattr(f"tablekeep.games.{game}.views.sheet.compute_wound_level", lambda *_: "")
    control, with_secrets = create_harness_pair(game, seed, monkeypatch)
    health = "health" if game == "arple" else "injury points"
    for harness, secret in (
        (control, f"{health} 500, armour 0"),
        (with_secrets, f"{health} 90, armour 9"),
    ):
        harness.act_as_gm("foe", "add-npc", line=f"Ogre: {stats}, {secret}")
        harness.act_as_gm("fight", "start-fight")
        assert harness.table.state.fight

    def get_public_state(harness):
        ogre = harness.table.state["npc-ogre"]
        return ogre.conditions, harness.table.game.combat.is_out(ogre), harness.table.state.fight

    def has_same_public_state():
        return get_public_state(control) == get_public_state(with_secrets)

    rng = random.Random(seed)
    completed_steps = run_in_lockstep(control, with_secrets, rng, 50, False, has_same_public_state)
    assert completed_steps > 10


@pytest.mark.parametrize("game", GAMES)
def test_secret_actions_send_no_message_on_real_server(game, tmp_path):
    with Server(tmp_path) as server:
        gm = server.connect_gm(server.create_table(game))
        ann = server.connect_player(gm, "Ann")
        ann.act(None, "ready-made")
        ann.send_request(
            "subscribe", subscription={"tools": True, "sheet_id": ann.view["roster"][0]}
        )
        message_count = len(ann.received_messages)
        if game == "apprentice":
            gm.act(None, "prepare", name="The troll")
        else:
            gm.act(None, "add-npc", hidden=True)
        gm.act(None, "new-scene", name="The lair")
        gm.send_request("send_chat", text="/gmr d20")
        gm.undo_action()
        gm.redo_action()
        gm.send_request("subscribe", subscription={"seat_id": "seat-ann"})
        request_id = ann.post_request("heartbeat")
        message = ann.receive_message()
        assert {key: value for key, value in message.items() if value} == {
            "sequence_number": message_count + 1,
            "reply": {"id": request_id, "result": None, "error": None},
        }
        assert ann.key not in json.dumps(gm.received_messages) + server.stderr_text


def test_imported_adventure_does_not_change_player_messages(monkeypatch, tmp_path):
    control, with_secrets = create_harness_pair("arple", 0, monkeypatch)
    files = [upload_pack(with_secrets.table.vantage(), write_zip(tmp_path / "crypt.pack", FILES))]
    with_secrets.act_as_gm("import", "import-pack", files=files)
    assert [scene.name for scene in with_secrets.table.history.world.scenes][-1] == "Vault"
    for harness in (control, with_secrets):
        harness.force_full_sync()
    assert_same_messages(control, with_secrets)


def rename_and_reveal(harness, name, side):
    harness.act_as_gm(
        "add", "add-npc", line=f"{name}:{get_npc_stats(harness)}", hidden=True, side=side
    )
    character_id = harness.table.state.characters[-1].id
    harness.act_as_gm("scene", "new-scene", name="Inn")
    harness.act_as_gm("grid", "grid:inn")
    harness.act_as_gm("show", "show-scene:inn")
    harness.act_as_gm("place", "move-token", character_id, x=3, y=4)
    harness.act_as_gm("rename", "rename", character_id, name="Kindly innkeeper")
    harness.act_as_gm("reveal", "reveal")
    harness.act_as_gm("fight", "start-fight")
    assert harness.table.history.world.scenes[0].tokens == {"npc--kindly-innkeeper": (3, 4)}


def get_npc_stats(harness):
    return harness.table.game.npc_example.partition(":")[2]


@pytest.mark.parametrize("game", ["arkana", "arple"])
def test_former_name_and_side_of_revealed_npc_are_never_sent(game, monkeypatch):
    control, with_secrets = create_harness_pair(game, 0, monkeypatch)
    rename_and_reveal(control, "Kindly innkeeper", "Staff")
    rename_and_reveal(with_secrets, "Vampire lord", "Cult of the traitor")
    for harness, side in (control, "Cooks"), (with_secrets, "Cult of the bat"):
        harness.act_as_gm("side", "rename", "npc--kindly-innkeeper", side=side)
    assert_same_messages(control, with_secrets)
    assert '"side":"Others"' in control.driver.serialize_views("Ann")
    run_in_lockstep(control, with_secrets, random.Random(0), 20, add_secrets=False)


@pytest.mark.parametrize("game", ["arkana", "arple"])
def test_showing_numbers_does_not_send_notes(game, monkeypatch):
    control, with_secrets = create_harness_pair(game, 0, monkeypatch)
    for harness, notes in (control, ""), (with_secrets, "He is the murderer"):
        document, _ = parse_npc_line(f"Butler:{get_npc_stats(harness)}", harness.table.game)
        upload = harness.driver.upload_file({**document, "notes": notes})
        harness.act_as_gm("load", "load", files=[upload])
        harness.act_as_gm("show", "show", "npc-butler")
        harness.send_request(
            "seat-ann", "watch", {"type": "subscribe", "subscription": {"sheet_id": "npc-butler"}}
        )
    assert_same_messages(control, with_secrets)
    assert "He is the murderer" in with_secrets.driver.serialize_views(None)


def test_blind_roll_does_not_send_its_expression_or_comment(monkeypatch):
    control, with_secrets = create_harness_pair("arple", 0, monkeypatch)
    for harness, text in (control, "1d6"), (with_secrets, "1d20+7 does the assassin overhear"):
        harness.send_request("gm", "chat", {"type": "send_chat", "text": f"/br {text}"})
        harness.send_request(
            "seat-cy", "tray", {"type": "roll_dice", "text": text, "visibility": "blind"}
        )
    assert_same_messages(control, with_secrets)
    assert control.driver.list_log_texts("Ann")[-1] == "Cy rolls blind. Only the GM sees it."


def test_former_titles_of_handouts_and_scenes_are_never_sent(monkeypatch):
    control, with_secrets = create_harness_pair("arple", 0, monkeypatch)
    for harness, title in (control, "letter"), (with_secrets, "forgery"):
        harness.act_as_gm("new", "new-handout", title=title)
        harness.act_as_gm("edit", f"edit-note:{title}", title="A note")
        harness.act_as_gm("give", f"give-handout:{title}", to=["seat-ann"])
        harness.act_as_gm("publish", f"publish-handout:{title}")
        harness.act_as_gm("scene", "new-scene", name=title)
        harness.act_as_gm("edit-scene", f"edit-scene:{title}", name="A room")
        harness.act_as_gm("grid", f"grid:{title}")
        harness.act_as_gm("show", f"show-scene:{title}")
        for index, probe in enumerate(make_probe_requests(harness, random.Random(0))):
            harness.send_request("seat-ann", f"probe-{index}", probe)
        for index in range(7):
            harness.send_request("gm", f"undo-{index}", harness.make_undo_message())
    assert_same_messages(control, with_secrets)
    assert "The GM hands everyone “A note”." in control.export_log("seat-ann")


@pytest.mark.parametrize("grid", [{"across": "10"}, {"across": "33", "left": "0.4", "top": "0.5"}])
def test_refitting_grid_does_not_reveal_fogged_content(grid, monkeypatch):
    control, with_secrets = create_harness_pair("arple", 0, monkeypatch)
    image = images.sanitize_image(encode_image(Image.new("RGB", (400, 200), "white")), "map").data
    for harness, x in (control, 11), (with_secrets, 19):
        image_id = harness.table.uploads.add_upload("gm", "map", image, "picture")
        harness.act_as_gm("npc", "add-npc", line=f"Ogre:{get_npc_stats(harness)}")
        harness.act_as_gm("scene", "new-scene", name="Cave")
        harness.act_as_gm("map", "backdrop:cave", picture=image_id, across="20")
        harness.act_as_gm("fog", "lay-fog:cave", left=10)
        harness.act_as_gm("token", "move-token:cave", "npc-ogre", x=x, y=x - 10)
        harness.act_as_gm("label", "label:cave", at=f"{x},3", label=f"Trap {x}")
        harness.act_as_gm("show", "show-scene:cave")
        harness.act_as_gm("grid", "grid:cave", **grid)
    assert_same_messages(control, with_secrets)
    seat_context = control.table.vantage("seat-ann")
    (spec,) = get_visible_tiles(seat_context, seat_context.scene).values()
    tile = Image.open(io.BytesIO(spec.render_tile(images.open_image(image)))).convert("L")
    assert tile.crop((200, 0, 400, 200)).getextrema()[1] < 20
    assert tile.crop((0, 0, 176, 200)).getextrema()[0] > 235


def test_whisper_between_players_does_not_change_gm_messages(monkeypatch):
    control, with_secrets = create_harness_pair("arple", 0, monkeypatch)
    for index, text in enumerate(["I took the ring", "/r 1d20 pocketing"]):
        with_secrets.send_request(
            "seat-ann",
            f"whisper-{index}",
            {"type": "send_chat", "text": text, "recipient_id": "seat-bo"},
        )
    for harness in control, with_secrets:
        harness.send_request("gm", "search", {"type": "get_log_page", "search": "ring"})
        harness.send_request(
            "gm", "view-as", {"type": "subscribe", "subscription": {"seat_id": "seat-bo"}}
        )
        harness.send_request("gm", "search-as", {"type": "get_log_page", "search": "pocketing"})
        harness.send_request("gm", "luck", {"type": "get_dice_statistics"})
    assert control.drain_messages("gm") == with_secrets.drain_messages("gm")
    assert with_secrets.driver.list_log_texts("Bo")[-2] == "I took the ring"
    assert "pocketing" in with_secrets.driver.list_log_texts("Bo")[-1]
