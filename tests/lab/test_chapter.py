"""Exact chapter odds, against derived values and against play at a table."""

import random
from dataclasses import replace
from fractions import Fraction
from functools import partial
from operator import add
from typing import NamedTuple

import pytest

from tablekeep.files.characters import read_character
from tablekeep.files.game_registry import build_rules_context, find_game
from tablekeep.games.apprentice import GAME
from tablekeep.games.apprentice.mechanics import rolls
from tablekeep.games.apprentice.mechanics import teams as team_choice
from tablekeep.games.apprentice.state import SideEffect
from tablekeep.lab import chapter
from tablekeep.lab.chapter import compute_chapter_odds
from tablekeep.lab.errors import ChapterError
from tablekeep.rules.enumeration import clear_caches, compute_expected_value, outcomes
from tablekeep.rules.lazy_dict import LazyDict
from tablekeep.rules.play import Play
from tablekeep.rules.replay_dice import ReplayDiceSource, RollRecorder
from tests.support.tables import TableDriver

CONTEXT = build_rules_context(GAME)


def make_document(name, body, mind, soul, fate=5):
    attributes = {"body": body, "mind": mind, "soul": soul}
    return {"game": "apprentice", "name": name, "attributes": attributes, "fate": fate}


def make_apprentice(*arguments, **keywords):
    return read_character(make_document(*arguments, **keywords), GAME, CONTEXT).character


def make_challenges(*pairs):
    return [
        {"name": f"Chore {number}", "difficulty": difficulty, "attribute": attribute}
        for number, (difficulty, attribute) in enumerate(pairs, 1)
    ]


def test_cost_and_mishaps_match_derived_values():
    # Jack misses half the time, which costs 1 Fate and then 1 for a spell. Its die tops his Soul
    # of 2 on four faces, and he misses half of the complications that follow.
    odds = compute_chapter_odds(
        GAME, CONTEXT, [make_apprentice("Jack", 3, 2, 2)], make_challenges((4, "body"), (3, "body"))
    )
    assert (odds.through, odds.harm, odds.dropping_out) == (1, 0, 0)
    assert (odds.cost, odds.mishaps) == (Fraction(7, 6), Fraction(1, 3))
    assert [challenge.cost for challenge in odds.challenges] == [Fraction(7, 6), 0]


def test_party_is_stuck_when_last_member_drops_out_on_miss():
    odds = compute_chapter_odds(
        GAME, CONTEXT, [make_apprentice("Tib", 1, 4, 2, fate=0)], make_challenges((3, "body")) * 2
    )
    assert [challenge.through for challenge in odds.challenges] == [Fraction(2, 3), Fraction(4, 9)]
    assert odds.harm == odds.all_out == odds.members[0].dropping_out == Fraction(5, 9)


def test_challenge_is_overcome_when_caster_drops_out():
    odds = compute_chapter_odds(
        GAME, CONTEXT, [make_apprentice("Tib", 1, 4, 2, fate=0)], make_challenges((7, "body"))
    )
    assert (odds.through, odds.all_out) == (1, 1)


def test_no_spells_policy_tries_next_best_team():
    # Together they need a 4 or more; then each alone needs a 6.
    party = [make_apprentice("Jack", 3, 2, 2), make_apprentice("Mia", 2, 3, 2)]
    odds = compute_chapter_odds(GAME, CONTEXT, party, make_challenges((6, "body")), "No spells")
    assert odds.through == 1 - Fraction(1, 2) * Fraction(5, 6) ** 2
    assert "stuck" in odds.assumptions[0]


def play_chapter(driver, challenges, policy):
    """Follow `policy` at a real table. Return whether the party overcame every challenge."""
    for challenge in challenges:
        if driver.state.ended:
            return False
        driver.take_offer(None, "pose", **challenge)
        number, tried_teams = driver.state.last_challenge_id, []

        def take_offer(character_id, offer, **values):
            driver.take_offer(character_id, offer, **values)
            while driver.pending:
                driver.answer_question(driver.pending.usual)

        for _ in range(1 if policy == "spells" else 3):
            ids, stats = zip(
                *((member.id, member.current_stats) for member in driver.state.party), strict=True
            )
            teams = team_choice.choose_teams(stats, challenge["attribute"], challenge["difficulty"])
            team = next((team for team in teams if set(team) not in tried_teams), None)
            if team is None or not driver.state.challenges:
                break
            tried_teams.append(set(team))
            first, *helpers = (ids[index] for index in team)
            if helpers:
                take_offer(first, f"together:{number}", helpers=helpers)
            else:
                take_offer(first, f"attempt:{number}")
        if driver.state.challenges and policy == "spells":
            party = driver.state.party
            caster = team_choice.choose_caster(
                tuple(member.current_stats for member in party), challenge["attribute"]
            )
            take_offer(party[caster].id, f"spell:{number}", text="Zap")
            if complication := driver.state.find_own_challenge(party[caster].id):
                stats = tuple(member.current_stats for member in driver.state.party)
                _, *indexes = team_choice.choose_helpers(stats, caster, complication.difficulty)
                values = {"helpers": [party[index].id for index in indexes]} if indexes else {}
                verb = "together" if indexes else "attempt"
                take_offer(party[caster].id, f"{verb}:{complication.id}", **values)
        if challenge["name"] not in driver.state.overcome:
            return False
    return True


FRAIL_DOCUMENTS = [make_document("Tib", 1, 3, 3, fate=1), make_document("Wat", 3, 3, 1, fate=0)]
FRAIL_PARTY = [read_character(document, GAME, CONTEXT).character for document in FRAIL_DOCUMENTS]
HARD_CHALLENGES = make_challenges((5, "unnamed"), (6, "body"), (6, "soul"), (7, "body"))
HARD_SPECS = [GAME.trials.spec_class(**challenge) for challenge in HARD_CHALLENGES]


class ChapterResult(NamedTuple):
    is_through: bool
    stats: tuple
    harmed: tuple
    costs: tuple
    mishap_count: int


def resolve_chapter(dice, policy):
    """Return the result of `HARD_SPECS` for `FRAIL_PARTY`, by the challenge model's rule."""
    stats = tuple(member.current_stats for member in FRAIL_PARTY)
    result = ChapterResult(True, stats, (False, False), (0, 0), 0)
    for spec in HARD_SPECS:
        outcome = dice.run_subrule(GAME.trials.resolve_challenge, result.stats, spec, policy)
        stats, costs, harmed = zip(*outcome.member_outcomes, strict=True)
        result = ChapterResult(
            outcome.overcome,
            stats,
            tuple(map(max, result.harmed, harmed)),
            tuple(map(add, result.costs, costs)),
            result.mishap_count + outcome.mishaps,
        )
        if not result.is_through:
            break
    return result


def create_face_function(seed):
    """Each die size has its own stream, so that the table's random ideas shift no other roll."""
    streams = LazyDict(lambda sides: random.Random(f"{seed}/{sides}"))
    return lambda sides: streams[sides].randint(1, sides)


@pytest.mark.parametrize("policy", ["spells", "no-spells"])
def test_play_at_table_equals_challenge_model_with_same_faces(policy):
    results = set()
    for seed in range(40):
        driver = TableDriver("apprentice")
        for document in FRAIL_DOCUMENTS:
            driver.add_character(document)
        driver.table.random_face = create_face_function(seed)
        is_through = play_chapter(driver, HARD_CHALLENGES, policy)
        party = driver.state.party
        result = ChapterResult(
            is_through,
            tuple(member.current_stats for member in party),
            tuple(replace(member.current_stats, fate=5) != member.base_stats for member in party),
            tuple(map(compute_fate_lost, party, FRAIL_PARTY)),
            len(driver.state.list_requests(SideEffect)),
        )
        dice = ReplayDiceSource(RollRecorder(create_face_function(seed)))
        assert result == resolve_chapter(dice, policy), seed
        results.add(result)
    assert len(results) > 5


@pytest.mark.parametrize("policy", ["spells", "no-spells"])
def test_odds_equal_enumeration_of_whole_chapter(policy):
    odds = compute_chapter_odds(GAME, CONTEXT, FRAIL_PARTY, HARD_CHALLENGES, policy)
    compute_mean = partial(compute_expected_value, outcomes(resolve_chapter, policy))
    assert odds.through == compute_mean(lambda result: result.is_through)
    assert odds.harm == compute_mean(lambda result: any(result.harmed))
    assert odds.dropping_out == compute_mean(lambda result: any(s.is_out for s in result.stats))
    assert odds.all_out == compute_mean(lambda result: all(s.is_out for s in result.stats))
    assert odds.cost == compute_mean(lambda result: sum(result.costs))
    assert odds.mishaps == compute_mean(lambda result: result.mishap_count)
    assert odds.members[1].harm == compute_mean(lambda result: result.harmed[1])
    assert odds.members[1].cost == compute_mean(lambda result: result.costs[1])
    assert 0.05 < odds.dropping_out < 0.95


def compute_fate_lost(after, before):
    """Return the total Fate lost. Each point of harm is one Fate lost and five restored."""
    harm = sum(
        before.current_stats[attribute] - after.current_stats[attribute]
        for attribute in rolls.ATTRIBUTES
    )
    return before.current_stats.fate - after.current_stats.fate + 6 * harm


def test_rule_change_affects_chapter_odds(monkeypatch):
    party = [make_apprentice("Jack", 3, 2, 2), make_apprentice("Mia", 2, 3, 2)]
    challenges = make_challenges((8, "body"))
    assert compute_chapter_odds(GAME, CONTEXT, party, challenges).cost > 2
    monkeypatch.setattr(rolls, "compute_group_bonus", lambda size: 4 * size if size > 1 else 0)
    clear_caches()
    try:
        assert compute_chapter_odds(GAME, CONTEXT, party, challenges).cost == 0
    finally:
        clear_caches()


def test_upcoming_challenges_list_open_before_prepared():
    driver = TableDriver("apprentice")
    driver.take_offer(None, "pose", name="Goat", difficulty=4)
    play = Play(RollRecorder(random.Random(0).randrange), CONTEXT)
    state = GAME.trials.prepare_challenges(
        play, driver.state, [GAME.trials.spec_class(name="Attic", difficulty=5)]
    )
    assert [
        (challenge.name, challenge.difficulty, challenge.attribute)
        for challenge in GAME.trials.list_upcoming(state)
    ] == [
        ("Goat", 4, "body"),
        ("Attic", 5, "unnamed"),
    ]
    assert [message.public for message in play.messages] == [None]
    assert (
        compute_chapter_odds(
            GAME, CONTEXT, [make_apprentice("Jack", 3, 2, 2)], GAME.trials.list_upcoming(state)
        ).through
        == 1
    )


@pytest.mark.parametrize(
    ("challenges", "expected_message"),
    [
        ([], "from 1 to 40 challenges"),
        (make_challenges((4, "body")) * 41, "not 41"),
        (make_challenges((4, "body"), (4, "bodi")), "Challenge 2: .*Did you mean “body”"),
        (make_challenges((0, "body")), "at least 1"),
    ],
)
def test_invalid_challenges_are_rejected(challenges, expected_message):
    with pytest.raises(ChapterError, match=expected_message):
        compute_chapter_odds(GAME, CONTEXT, [make_apprentice("Jack", 3, 2, 2)], challenges)


def test_chapter_over_state_limit_is_rejected(monkeypatch):
    monkeypatch.setattr(chapter, "MAX_PARTY_STATES", 3)
    with pytest.raises(ChapterError, match="shorter chapters"):
        compute_chapter_odds(
            GAME, CONTEXT, [make_apprentice("Jack", 3, 2, 2)], make_challenges((4, "body")) * 5
        )


def test_chapter_over_state_limit_omits_unlikely_states_within_stated_bound(monkeypatch):
    party = [make_apprentice("Jack", 3, 2, 2), make_apprentice("Mia", 2, 3, 2)]
    challenges = make_challenges((6, "body"), (6, "mind"), (6, "soul")) * 4
    expected = compute_chapter_odds(GAME, CONTEXT, party, challenges, "no-spells")
    monkeypatch.setattr(chapter, "MAX_PARTY_STATES", 450)
    odds = compute_chapter_odds(GAME, CONTEXT, party, challenges, "no-spells")
    assert (expected.exact, odds.exact) == (True, False)
    assert "low by up to 0.01 percentage points" in odds.assumptions[-1]
    assert odds.through < expected.through
    for name in ("through", "harm", "dropping_out"):
        assert 0 <= getattr(expected, name) - getattr(odds, name) <= Fraction(1, 10_000), name


def test_game_without_challenges_is_rejected():
    arkana = find_game("arkana")
    with pytest.raises(ChapterError, match="not played in challenges"):
        compute_chapter_odds(arkana, build_rules_context(arkana), [], [])
