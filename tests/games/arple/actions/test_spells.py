from fractions import Fraction

import pytest

from tablekeep.rules.play import RefusalError
from tests.support.arple import (
    create_driver,
    get_probabilities,
    make_caster_document,
    make_player_document,
)


def cast_spell(driver, faces, **values):
    driver.take_offer("hero", "cast", faces=faces, seat="Ann", **values)
    return driver.list_log_texts("Ann")[-1]


def test_spell_works_only_when_caster_total_is_higher():
    assert cast_spell(create_driver(make_caster_document()), [2, 3]).endswith("It works.")
    assert cast_spell(create_driver(make_caster_document()), [2, 4]).endswith("It fails.")
    assert get_probabilities(
        create_driver(make_caster_document()).get_forecast("hero", "cast")
    ) == {"Works": Fraction(26, 36)}


def test_each_attempt_adds_strain_until_cleared():
    driver = create_driver(make_caster_document(), make_caster_document("Other"))
    driver.take_offer("other", "cast", faces=[1, 6])
    assert cast_spell(driver, [2, 3]).endswith("It fails.")
    assert driver.state.strain == 2
    driver.take_offer(None, "clear-strain")
    assert cast_spell(driver, [2, 3]).endswith("It works.")


def test_strain_is_stored_per_scene_until_day_passes():
    driver = create_driver(make_caster_document())

    def show_scene_and_get_strain(scene):
        driver.take_offer(None, f"show-scene:{scene}")
        return driver.state.strain

    for name in ("Inn", "Road"):
        driver.take_offer(None, "new-scene", name=name)
    show_scene_and_get_strain("inn")
    cast_spell(driver, [6, 1])
    cast_spell(driver, [6, 1])
    assert show_scene_and_get_strain("road") == 0
    cast_spell(driver, [6, 1])
    assert [show_scene_and_get_strain("inn"), show_scene_and_get_strain("road")] == [2, 1]
    driver.take_offer(None, "pass-days")
    assert [driver.state.strain, show_scene_and_get_strain("inn")] == [0, 0]


def test_thread_breaks_at_margin_minus_6_and_suggests_mishap_to_gm():
    driver = create_driver(make_caster_document())
    driver.take_offer(None, "set", strain=2)
    assert cast_spell(driver, [1, 6]).endswith("It fails.")
    assert get_probabilities(driver.get_forecast("hero", "cast"))["Thread breaks"] == Fraction(
        1, 36
    )
    assert cast_spell(driver, [1, 6, 2]).endswith("the thread breaks!")
    assert (
        driver.context.content.tables["Aggressive mishaps"].entries[1]
        in driver.list_log_texts()[-1]
    )


@pytest.mark.parametrize(("level", "severity"), [(1, 2), (2, 3)])
def test_severity_is_limited_by_level_regardless_of_mana(level, severity):
    with pytest.raises(RefusalError, match="beyond a character of level"):
        cast_spell(
            create_driver(make_caster_document(level=level)), None, severity=severity, mana=2
        )
    driver = create_driver(make_caster_document(level=level + 1))
    assert cast_spell(driver, [severity, 3], severity=severity).endswith("It fails.")


def test_spent_mana_adds_to_roll_and_reduces_pool():
    driver = create_driver(make_caster_document())
    assert cast_spell(driver, [1, 4], mana=2).endswith("It works.")
    assert driver.state["hero"].mana == 0
    with pytest.raises(RefusalError, match="takes 1 mana"):
        cast_spell(driver, None, mana=1)


def test_untrained_house_fails_without_strain_unless_forced():
    driver = create_driver(make_caster_document())
    assert "nothing stirs" in cast_spell(driver, [], house="Minor Creative", mana=1)
    assert (driver.state.strain, driver.state["hero"].mana) == (0, 2)
    assert cast_spell(driver, [3, 1], house="Minor Creative", force=True).endswith("It works.")
    assert (driver.state.strain, driver.state["hero"].mana) == (1, 1)


def test_retry_keeps_spent_mana_and_gm_face_and_adds_no_strain():
    driver = create_driver(make_caster_document())
    assert cast_spell(driver, [1, 5], mana=1).endswith("It fails.")
    (retry,) = driver.table.history.retries
    # The failure shows that the GM has a 4, 5 or 6, which 5, 4 and 3 faces would beat.
    assert get_probabilities(retry.forecast)["Works"] == Fraction(12, 18)
    driver.retry_roll("hero", faces=[3], seat="Ann")
    assert driver.list_log_texts("Ann")[-1].endswith("It works.")
    assert (driver.state.strain, driver.state["hero"].mana) == (1, 0)


def test_retry_is_not_offered_when_spell_used_all_mana():
    driver = create_driver(make_caster_document())
    cast_spell(driver, [1, 6], mana=2)
    assert driver.table.history.retries == ()


BANDIT = {"name": "Bandit", "npc": {"health": 20, "armour": 5}}


def test_damage_is_d6_per_severity_point_unless_gm_sets_size():
    driver = create_driver(make_caster_document(level=2))
    bandit = driver.add_character(BANDIT)
    spell = {"severity": 2, "effect": "damage", "target": bandit}
    assert cast_spell(driver, [6, 1, 3, 4], **spell) == "Spell: Bandit is struck."
    assert driver.state[bandit].health == 13
    driver.amend_action("hero", "cast", faces=[], size="2", **spell)
    assert driver.state[bandit].health == 18


def test_effect_roll_can_be_retried_unless_maximal():
    driver = create_driver(make_caster_document(), make_player_document("Other"))
    cast_spell(driver, [6, 1, 6], effect="damage", target="other")
    assert driver.table.history.retries == ()
    cast_spell(driver, [6, 1, 2], effect="damage", target="other")
    assert get_probabilities(driver.table.history.retries[0].forecast) == {
        "A higher roll": Fraction(4, 6)
    }
    driver.retry_roll("hero", faces=[5], seat="Ann")
    assert (driver.state["other"].health, driver.state["hero"].mana) == (15 - 6 - 5, 1)


@pytest.mark.parametrize("harm", ["Magic", "Spells"])
def test_magic_resistance_reduces_spell_damage(harm):
    resistant = make_player_document(
        "Other", traits=[{"Superhuman Resistance": {"harm": harm, "cost": 4}}]
    )
    driver = create_driver(make_caster_document(), resistant)
    cast_spell(driver, [6, 1, 6], effect="damage", target="other")
    assert driver.state["other"].health == 13


def test_healing_stops_at_max_health():
    driver = create_driver(make_caster_document(health=12))
    cast_spell(driver, [6, 1, 5], effect="healing", target="hero")
    assert driver.state["hero"].health == 15


def test_spell_ends_turn_and_sleep_skips_target_turn():
    driver = create_driver(make_caster_document(), make_player_document("Other"))
    bandit = driver.add_character(BANDIT)
    driver.take_offer(None, "start-fight", faces=[6, 1, 3])
    cast_spell(driver, [6, 1, 2], effect="sleep", target=bandit)
    assert driver.state.fight.turn == "other"
    assert [(condition.name, condition.turns) for condition in driver.state[bandit].conditions] == [
        ("Out of action", 2 + 3 - 1)
    ]
    with pytest.raises(RefusalError, match="not Hero’s turn"):
        cast_spell(driver, None)


def test_lasting_spell_ends_with_fight():
    driver = create_driver(make_caster_document())
    driver.add_character(BANDIT)
    driver.take_offer(None, "start-fight", faces=[6, 1])
    cast_spell(driver, [6, 1, 4], effect="lasting", target="hero")
    assert driver.state["hero"].has_condition("Under a spell")
    driver.take_offer(None, "end-fight")
    assert driver.state["hero"].conditions == ()


def test_hidden_caster_strain_applies_but_is_not_shown():
    driver = create_driver(make_caster_document())
    witch = {"name": "Witch", "npc": {"health": 9}, "traits": ["Magically Gifted"]}
    hidden = driver.add_character({**witch, "magic": {"creative": 4}}, hidden=True)
    before = driver.get_forecast("hero", "cast", seat="Ann")
    driver.take_offer(hidden, "cast", faces=[6, 1])
    assert driver.get_forecast("hero", "cast", seat="Ann") == before
    assert cast_spell(driver, [2, 3]).endswith("It fails.")
    assert "Witch" not in driver.serialize_views("Ann")
    assert "hidden casters" not in driver.serialize_views("Ann")


def test_faerie_blood_adds_1_to_opposition_and_can_be_shown():
    driver = create_driver(
        make_player_document(traits=["Faerie Blood"]), make_caster_document("Other")
    )

    def get_success_probability(seat):
        return get_probabilities(driver.get_forecast("other", "cast", seat=seat, target="hero"))[
            "Works"
        ]

    assert (get_success_probability("Bo"), get_success_probability("gm")) == (
        Fraction(26, 36),
        Fraction(21, 36),
    )
    driver.take_offer("hero", "show:Faerie Blood", seat="Ann")
    assert get_success_probability("Bo") == Fraction(21, 36)
    driver.take_offer("other", "cast", faces=[2, 3], seat="Bo", target="hero")
    assert driver.list_log_texts("Bo")[-1].endswith("It fails.")
