"""The oracle, and each game's defaults for what would wait for a GM."""

from fractions import Fraction

import pytest

from tablekeep.games.arple.state import MishapRequest
from tablekeep.rules.play import RefusalError
from tests.support.solo_tables import PLAYER, create_solo_table

YSOLDE, ANWEN, WICK = "ysolde-marrow", "mother-anwen", "wick"
STUCK_DOOR = {
    "name": "Open the door",
    "difficulty": 9,
    "attribute": "body",
    "approaches": [{"text": "Ask it nicely", "attribute": "soul"}],
    "simplifications": [
        {"text": "Oil the hinges", "by": 2},
        {"text": "Find the key", "by": 3, "difficulty": 1, "attribute": "mind"},
    ],
}


def create_chapter(*challenges, party=("Wick",), **keys):
    return create_solo_table(
        "apprentice", party, [{"name": "Hall", "challenges": challenges}], **keys
    )


@pytest.mark.parametrize(
    ("odds", "lowest_yes"), [("very unlikely", 6), ("even", 4), ("very likely", 2)]
)
def test_oracle_answers_at_the_chosen_odds(odds, lowest_yes):
    driver = create_solo_table("apprentice", ["Wick"])
    chances = driver.get_probabilities(WICK, "oracle", odds=odds)
    assert chances == {"Yes": Fraction(7 - lowest_yes, 6), "Twist": Fraction(1, 6)}
    for face, answer in (lowest_yes, "yes"), (lowest_yes - 1, "no"):
        driver.take_offer(WICK, "oracle", [face, 2], PLAYER, question="Is it tea?", odds=odds)
        expected = f"Wick asks: “Is it tea?” The oracle says {answer}."
        assert driver.list_log_texts(PLAYER)[-1] == expected


@pytest.mark.parametrize(
    ("game", "name"), [("arple", "Finch"), ("arkana", "Sable Wren"), ("apprentice", "Wick")]
)
def test_twist_is_drawn_from_the_table_of_the_game(game, name):
    driver = create_solo_table(game, [name])
    driver.take_offer(name, "oracle", [6, 1, 3], PLAYER)
    twist = driver.context.content.tables["Oracle twists"].entries[2]
    assert driver.list_log_texts(PLAYER)[-1] == f"A twist: {twist}"


def test_mishap_is_applied_and_a_second_try_takes_it_back():
    driver = create_solo_table("arple", ["Ysolde Marrow"])
    faces = iter([1, 6])
    driver.table.random_face = lambda sides: next(faces, 1)
    driver.take_offer(YSOLDE, "cast:Near Miss", seat=PLAYER, modifier=-5)
    mishaps = {t.entries[0] for t in driver.context.content.tables.values() if "mishaps" in t.name}
    assert mishaps & set(driver.list_log_texts(PLAYER))
    assert not driver.state.list_requests(MishapRequest)
    driver.table.random_face = lambda sides: sides
    driver.retry_roll(YSOLDE, seat=PLAYER)
    assert not mishaps & set(driver.list_log_texts(PLAYER))
    assert driver.state[YSOLDE].mana == 1


def test_rare_goods_cost_twice_their_listed_price_and_at_least_100():
    driver = create_solo_table("arple", ["Finch"])
    driver.take_offer(None, "award-trait", who="finch", trait="The Go-To Guy", override=True)
    listed_price = driver.table.game.inventory.find_listing(driver.context.content, "Vesper").price
    for item, expected in ("A roc’s egg", 100), ("Vesper", 2 * listed_price):
        driver.take_offer("finch", "procure", seat=PLAYER, item=item)
        assert driver.state.requests[0].price == expected
        driver.take_offer("finch", "drop-errand", seat=PLAYER)


def test_legal_edit_in_the_builder_is_approved():
    driver = create_solo_table("apprentice", ["Wick"])
    driver.take_offer(WICK, "edit-character", seat=PLAYER, name="Taper")
    assert (driver.state[WICK].name, driver.table.history.world.proposed_edits) == ("Taper", {})


def test_question_for_a_companion_is_answered_when_the_table_becomes_gm():
    driver = create_solo_table("arple", ["Hedda Stonebrook", "Finch"], is_on=False)
    driver.take_offer("finch", "skill:Stealth", real=True)
    assert driver.pending.asked_id == "finch"
    driver.table.set_table_as_gm()
    assert driver.pending is None
    assert any(text.startswith("Finch tests Stealth") for text in driver.list_log_texts(PLAYER))


def test_companion_rolls_a_check_that_a_human_gm_had_asked_for():
    driver = create_solo_table("arple", ["Hedda Stonebrook", "Finch"], is_on=False)
    driver.take_offer(None, "ask-test", test="Climb")
    driver.table.set_table_as_gm()
    assert [request.asked_id for request in driver.state.requests] == ["hedda-stonebrook"]


@pytest.mark.parametrize(("oracle_faces", "healing"), [([3, 2, 7], 7), ([2, 2], 0)])
def test_improvised_spell_goes_to_the_oracle(oracle_faces, healing):
    driver = create_solo_table("arkana", ["Mother Anwen"])
    driver.set_values(ANWEN, **{"injury-points": 2})
    offers = driver.list_offers(ANWEN, PLAYER).values()
    offer = next(o for o in offers if o.id.startswith("cast:") and not o.refusal)
    assert "67%" in offer.detail
    driver.take_offer(ANWEN, offer.id, [10, *oracle_faces], PLAYER, effect="Mend", targets=ANWEN)
    assert (driver.state[ANWEN].injury_points, driver.state.requests) == (2 + healing, ())


def test_prepared_ideas_need_no_ruling_from_a_human_gm():
    driver = create_chapter(STUCK_DOOR, is_on=False)
    driver.take_offer(None, "pose:1")
    approach_field = driver.list_offers(WICK, PLAYER)["attempt:1"].fields[0]
    assert approach_field.options[1].label == "Ask it nicely (Soul)"
    driver.take_offer(WICK, "use-idea:1:1", seat=PLAYER)
    assert driver.state.challenges[0].difficulty == 7
    assert "use-idea:1:1" not in driver.list_offers(WICK, PLAYER)
    driver.take_offer(WICK, "use-idea:1:2", seat=PLAYER)
    driver.take_offer(WICK, "attempt:2", [], PLAYER)
    assert [challenge.difficulty for challenge in driver.state.challenges] == [4]


def test_oracle_rules_on_two_ideas_for_a_challenge():
    driver = create_chapter(STUCK_DOOR)
    assert driver.get_probabilities(WICK, "simplify:1", text="Kick")["Allowed"] == Fraction(1, 2)
    driver.take_offer(WICK, "simplify:1", [4, 2], PLAYER, text="Kick it")
    driver.take_offer(WICK, "approach:1", [3, 2], PLAYER, text="Think", attribute="mind")
    (challenge,) = driver.state.challenges
    assert (challenge.difficulty, len(challenge.approaches)) == (8, 2)
    with pytest.raises(RefusalError, match="2 ideas"):
        driver.take_offer(WICK, "simplify:1", seat=PLAYER, text="Kick it again")


def test_challenges_are_posed_in_order_and_companions_help():
    party = ["Wick", "Marigold Thrupp", "Posy Nightjar"]
    driver = create_chapter(STUCK_DOOR, {"name": "Shut it", "difficulty": 1}, party=party)
    assert "go-on:end" not in driver.list_offers(WICK, PLAYER)
    assert driver.get_probabilities(WICK, "best-try:1")["Together"] == Fraction(1, 6)
    driver.take_offer(WICK, "best-try:1", [6], PLAYER)
    assert [challenge.name for challenge in driver.state.challenges] == ["Shut it"]


def test_each_approach_has_a_button_and_a_spell_needs_no_text():
    driver = create_chapter({**STUCK_DOOR, "difficulty": 6})
    offers = [o for o in driver.list_offers(WICK, PLAYER).values() if o.group == "Story"]
    assert {offer.label for offer in offers} == {"Open the door", "Ask it nicely"}
    driver.take_offer(WICK, offers[1].id, [1], PLAYER)
    driver.take_offer(WICK, "best-spell:1", [1], PLAYER)
    assert driver.state.overcome == ("Open the door",)


def test_side_effect_and_dropout_are_narrated_and_end_the_chapter():
    driver = create_chapter(*({**STUCK_DOOR, "name": f"Door {n}"} for n in range(20)))
    driver.table.set_auto_play(WICK)
    driver.table.random_face = lambda sides: sides
    while not driver.table.ending:
        driver.take_offer(WICK, f"spell:{driver.state.challenges[0].id}", seat=PLAYER, text="Zap")
        assert not driver.state.requests
    log = " ".join(driver.list_log_texts(PLAYER))
    assert "The side effect of Wick’s spell" in log
    assert "Why Wick is out" in log
    assert driver.table.ending.outcome == "defeat"
