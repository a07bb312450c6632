"""Fights that take random combat offers and check invariants after each step."""

import random
from functools import partial

import pytest

from tablekeep.errors import TablekeepError
from tablekeep.games.arple.actions import combat_offers, combat_sheet_offers, npc_turns
from tablekeep.games.arple.actions.turns import COMBAT
from tablekeep.games.arple.mechanics.derived_stats import compute_max_health
from tablekeep.rules.combat.npc_offers import list_npc_turn_offers
from tests.support.arple import make_player_document
from tests.support.arple_fights import ArpleFightDriver, make_npc_document
from tests.support.bots import make_random_value
from tests.support.fighters import load_arple, make_random_fighter_document

NPC_TRAITS = ["Frenzy", "Die Hard", "Dirty Fighting", "Backstab", "Deadly Aim", "Pick Weakness"]


def create_random_fight(rng):
    content = load_arple()[1].content
    party = [
        {
            **make_random_fighter_document(rng, content, name, missiles=True, traits=4),
            "side": "Party",
        }
        for name in "AB"
    ]
    thief = make_player_document(
        "Thief",
        side="Party",
        traits=["Backstab", "Deadly Aim", "Magically Gifted"],
        magic={"passive": 1, "mana": 4},
        weapons=["Throwing Dagger", "Throwing Dagger", "Throwing Club"],
    )
    stats = {"health": 9, "attack": 4, "missile-damage": "1d6"}
    enemies = [make_npc_document(name, traits=rng.sample(NPC_TRAITS, 3), **stats) for name in "XY"]
    options = {name: rng.random() < 0.5 for name in ("outnumbering", "realistic-damage")}
    driver = ArpleFightDriver(*party, thief, *enemies, options=options, start=False)
    driver.rng.seed(rng.random())
    if rng.random() < 0.5:
        driver.place_tokens(
            {
                character_id: (rng.randrange(4), index)
                for index, character_id in enumerate(driver.ids)
            }
        )
    return driver


def list_choices(driver, rng):
    """Return `(actor, offer)` pairs: usually the current fighter's, and sometimes any others."""
    view_context, fight = driver.get_view_context(), driver.state.fight
    if fight and rng.random() < 0.75:
        return [
            (fight.turn, offer)
            for offer in combat_offers.list_combat_offers(view_context, driver[fight.turn])
        ]
    gm_offer_lists = (
        partial(list_npc_turn_offers, npc_turns.POLICY),
        npc_turns.list_rout_offers,
        COMBAT.list_gm_offers,
        COMBAT.list_gm_tools,
    )
    character_id = rng.choice(driver.ids)
    character_offers = (
        *combat_offers.list_combat_offers(view_context, driver[character_id]),
        *combat_sheet_offers.list_combat_sheet_offers(view_context, driver[character_id]),
    )
    return [
        (None, offer) for list_offers in gm_offer_lists for offer in list_offers(view_context)
    ] + [(character_id, offer) for offer in character_offers]


def assert_invariants(driver):
    state = driver.state
    for fighter in state.characters:
        assert 0 <= fighter.health <= compute_max_health(fighter, driver.context).value
        assert set(fighter.in_hand) <= set(fighter.weapons)
        assert all(count > 0 for count in fighter.ammunition.values())
        if not driver.pending and fighter.combat_state.die_hard_active:
            assert fighter.health == 1 and state.fight and fighter.id in state.fight
    if state.fight and not driver.pending:
        assert not COMBAT.is_decided(state)
        assert not COMBAT.is_out(state[driver.turn])
        assert not driver.list_offers(driver.turn)["end-turn"].refusal


@pytest.mark.parametrize("seed", range(6))
def test_random_fight_keeps_invariants_and_makes_progress(seed):
    rng = random.Random(seed)
    driver, action_count = create_random_fight(rng), 0
    for _ in range(80):
        if driver.pending:
            driver.answer_question(rng.choice(driver.pending.question.answers).value)
        elif driver.table.history.retries and rng.random() < 0.5:
            driver.retry_roll(rng.choice(driver.table.history.retries).character_id)
        else:
            actor, offer = rng.choice(list_choices(driver, rng))
            values = {field.name: make_random_value(field, rng) for field in offer.fields}
            try:
                driver.get_forecast(actor, offer.id, **values)
                driver.take_offer(actor, offer.id, override=rng.random() < 0.3, **values)
                action_count += 1
            except TablekeepError:
                pass
        assert_invariants(driver)
    assert action_count > 30
