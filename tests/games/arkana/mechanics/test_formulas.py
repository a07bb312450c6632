import pytest


@pytest.mark.parametrize(
    ("pace", "total", "feet"),
    [
        *[("run", 104, 50), ("run", 105, 55), ("run", 114, 55), ("run", 115, 60)],
        *[("trot", 99, 35), ("trot", 100, 40), ("trot", 113, 40), ("trot", 114, 45)],
        *[("jog", 89, 20), ("jog", 90, 25), ("jog", 109, 25), ("jog", 110, 30)],
        *[("walk", 99, 10), ("walk", 100, 15), ("walk", 139, 15), ("walk", 140, 20)],
        *[("walk", 19, 5), ("walk", 20, 5), ("walk", 59, 5), ("walk", 60, 10), ("run", 2, 5)],
    ],
)
def test_each_pace_rounds_unrounded_speed_to_nearest_five(derive_values, pace, total, feet):
    assert derive_values(AGL=total - 1, HEA=1)[pace] == feet


@pytest.mark.parametrize(("dexterity", "actions"), [(70, 1), (71, 2), (300, 2)])
def test_second_action_requires_agility_plus_dexterity_of_151(derive_values, dexterity, actions):
    assert derive_values(AGL=80, DEX=dexterity)["actions"] == actions


@pytest.mark.parametrize(
    ("pounds", "pace"),
    [
        *[(0, "run"), (25, "run"), (25.5, "trot"), (26, "trot"), (51, "trot"), (52, "jog")],
        *[(77, "jog"), (78, "walk"), (103, "walk"), (103.01, "none"), (104, "none")],
    ],
)
def test_encumbrance_limits_round_down(derive_values, pounds, pace):
    values = derive_values(STR=53, HEA=50, carrying=[{"name": "Sack", "weight": pounds}])
    assert (values["fastest_pace"], values["actions"]) == (pace, 1)


@pytest.mark.parametrize(
    ("total", "arkana"),
    [(130, 0), (131, 1), (150, 1), (151, 2), (170, 2), (171, 3), (190, 3), (191, 4), (400, 4)],
)
def test_arkana_count_follows_aptitude_thresholds(derive_values, total, arkana):
    assert derive_values(INT=total - 60, WIL=60)["arkana"] == arkana


@pytest.mark.parametrize(("awareness", "percent"), [(3, 0), (4, 1), (47, 11), (48, 12)])
def test_sense_percent_is_quarter_of_awareness(derive_values, awareness, percent):
    values = derive_values(AWA=awareness)
    assert (values["hearing"], values["smell"]) == (percent, percent)


@pytest.mark.parametrize(
    ("luck", "modifier", "bonus"),
    [(9, -20, -4), (40, -5, -1), (41, -4, 0), (49, 0, 0), (59, 4, 0), (60, 5, 1), (90, 20, 4)],
)
def test_luck_modifiers_round_toward_zero(derive_values, luck, modifier, bonus):
    values = derive_values(LUC=luck)
    assert (values["luck_modifier"], values["luck_bonus"]) == (modifier, bonus)
