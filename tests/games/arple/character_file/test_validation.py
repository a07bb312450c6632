import pytest

from tests.support.arple import (
    list_error_messages,
    make_caster_document,
    make_player_document,
    parse_character,
)


def test_all_errors_are_reported_with_line_numbers():
    loaded = parse_character(
        "game: arple\n"
        "name: Wrong\n"
        "attributes:\n"
        "  strength: 11\n"
        "  intelligence: many\n"
        "  dexterity: 9\n"
        "  charisma: 10\n"
        "skills:\n"
        "  Swrod: 2\n"
        "  Axe: 6\n"
        "  Medicine: 5\n"
        "traits:\n"
        "  - Frenzy\n"
        "  - Frenzy\n"
        "  - Specialisation: Bow\n"
        "  - Die Hard\n"
        "magic: {passive: 2}\n"
        "weapons: [Long Sward]\n"
        "armor: Chain Mail\n"
        "spiked: yes\n"
    )
    expected = [
        (3, "“composure” is missing"),
        (3, "costs 55 points, 5 over"),
        (4, "Strength runs from 1 to 10, not 11"),
        (5, "should be a whole number"),
        (9, "Did you mean “Sword”?"),
        (10, "at most 5"),
        (14, "Frenzy can be taken only once"),
        (15, "Specialisation needs Bow 3"),
        (17, "Only the Magically Gifted"),
        (18, "Did you mean “Long Sword”?"),
        (20, "Chain Mail cannot be spiked"),
    ]
    assert [diagnostic.line for diagnostic in loaded.errors] == [line for line, _ in expected]
    for diagnostic, (_, expected_text) in zip(loaded.errors, expected, strict=True):
        assert expected_text in diagnostic.message


@pytest.mark.parametrize(
    ("document", "expected_text"),
    [
        ({"name": "Nobody"}, "Give “attributes”, or “npc”"),
        ({"name": "Rat", "npc": {"attack": 2}}, "needs “health”"),
        ({"name": "Rat", "npc": {"health": 2, "damage": "900d6"}}, "at most 500"),
        (make_player_document(strength=0), "from 1 to 10"),
        (make_player_document(health=16), "above their full health of 15"),
        (make_caster_document(magic={"passive": 4}), "exactly 5 points, not 4"),
        (make_caster_document(magic={"major-passive": 1, "mana": 4}), "begins with a major house"),
        (make_player_document(traits=[{"Specialisation": "Climb"}]), "no weapon skill “Climb”"),
        (make_player_document(traits=["Superhuman Resistance"]), "needs its harm resisted"),
        (
            make_player_document(traits=[{"Superhuman Resistance": {"harm": "fire", "cost": 6}}]),
            "from 1 to 5",
        ),
        (make_player_document(traits=[{"Frenzy": {"cost": 1}}]), "always costs 3"),
        (
            make_player_document(traits=[{"Frenzy": {"modifiers": {"attack": 5}}}]),
            "Only a mutation",
        ),
        (make_player_document(weapons=["Club"], **{"in-hand": "Halberd"}), "not among the weapons"),
        (make_player_document(weapons=["Club"] * 2, **{"in-hand": ["Club"] * 2}), "made for pairs"),
        (make_player_document(advancement={"attributes": {"strength": 6}}), "takes strength to 11"),
        (make_caster_document(advancement={"magic": {"major-creative": 4}}), "from 0 to 3"),
    ],
)
def test_each_rule_violation_gives_one_error(document, expected_text):
    (message,) = list_error_messages(document)
    assert expected_text in message


def test_options_change_validation():
    mutant = make_player_document(traits=[{"Mutation": "Wings"}])
    assert list_error_messages(mutant) == []
    assert list_error_messages(mutant, mutations=False) == ["This table plays without mutations."]
    assert "1 over the 24" in list_error_messages(make_player_document(), points=24)[0]


def join_notices(source):
    loaded = parse_character(source)
    assert not loaded.errors
    return " ".join(diagnostic.message for diagnostic in loaded.notices)


@pytest.mark.parametrize(
    ("document", "expected_text"),
    [
        (make_player_document(), "25 points to spare"),
        (make_player_document(strength=2), "frail"),
        (make_player_document(intelligence=8, age=20), "unusual at the age of 20"),
        (make_player_document(weapons=["Long Sword"]), "needs Sword 2"),
        (make_player_document(weapons=["Short Bow"], skills={"Bow": 1}), "nothing to shoot"),
        (make_player_document(weapons=["Halberd"], shield="Buckler"), "both hands are busy"),
        (make_player_document(traits=[{"Mutation": "Wings"}]), "until the GM has set its cost"),
        (
            make_player_document(
                skills={"Axe": 3, "Sword": 2},
                traits=[{"Specialisation": "Axe"}],
                weapons=["Long Sword"],
            ),
            "Specialisation drops that skill to 1",
        ),
    ],
)
def test_advice_is_notice_rather_than_error(document, expected_text):
    assert expected_text in join_notices(document)


@pytest.mark.parametrize(
    ("intelligence", "age", "unusual"),
    [(8, 17, False), (8, 18, True), (8, 25, True), (8, 26, False), (7, 20, False)],
)
def test_high_intelligence_notice_applies_only_to_young_characters(intelligence, age, unusual):
    assert (
        "unusual" in join_notices(make_player_document(intelligence=intelligence, age=age))
    ) == unusual


def test_strength_3_has_no_frailty_notice():
    assert "frail" not in join_notices(make_player_document(strength=3))


@pytest.mark.parametrize("skills", [{}, {"Bow": 2}])
def test_specialisation_error_names_actual_skill_level(skills):
    (error,) = parse_character(
        make_player_document(skills=skills, traits=[{"Specialisation": "Bow"}])
    ).errors
    assert error.message == f"Specialisation needs Bow 3, not {skills.get('Bow', 0)}."
