"""Routes through the sample adventures, their lab statistics, and bots that play them."""

from tablekeep import lab
from tablekeep.files.game_registry import find_game, load_builtin_content
from tablekeep.rules.words import format_percent
from tablekeep.table.engine.offer_registry import list_main_offers

MAX_FIGHT_ACTIONS = 1000


def get_sample_adventure(game):
    return next(iter(load_builtin_content(find_game(game)).adventures.values()))


def list_routes(adventure, route=()):
    """Yield each path from the first scene to an ending that visits no scene twice."""
    route = route or adventure.scenes[:1]
    next_scenes = adventure.list_next_scenes(route[-1])
    if not next_scenes:
        yield route
    for scene in next_scenes:
        if not any(scene is visited for visited in route):
            yield from list_routes(adventure, (*route, scene))


def simulate_scene_fight(game, adventure, scene, fights, seed):
    """Return the party's win probability, and the mean number of its members who fall."""
    enemies = [group.creature for group in scene.creatures for _ in range(group.count)]
    sides = {"Party": adventure.characters, "Enemies": enemies}
    result = lab.simulate(sides, fights, seed=seed, game=game)
    return result.wins["Party"].value, sum(
        fighter.fall_probability for fighter in result.fighters if fighter.side == "Party"
    )


def format_scene_odds(game, adventure, scene):
    without_spells, with_spells = (
        lab.chapter_odds(scene.challenges, adventure.characters, policy, game=game)
        for policy in ("no-spells", "spells")
    )
    return (
        f"Measured: With full Fate, no spells and no good ideas, the ready-made four get through "
        f"{format_percent(without_spells.through)} of the time. With a spell after each miss, "
        f"it costs them {float(with_spells.cost):.1f} Fate on average."
    )


def format_chapter_odds(game, adventure):
    challenges = [
        challenge for scene in next(list_routes(adventure)) for challenge in scene.challenges
    ]
    odds = lab.chapter_odds(challenges, adventure.characters, "spells", game=game)
    return (
        f"Measured: Taking the first way at each fork, with no good ideas and a spell after each "
        f"miss, the ready-made four finish {format_percent(odds.through)} of the time, with "
        f"{float(odds.mishaps):.1f} side effects on average. The chance that someone loses an "
        f"attribute point is {format_percent(odds.harm)}, and that someone drops out "
        f"{format_percent(odds.dropping_out)}."
    )


def run_fight(driver):
    """Reveal the hidden NPCs, start a fight, and have everyone attack until it ends.

    If every attack of a fighter is refused, the GM puts its token on a target's square first.
    """
    driver.take_offer(None, "reveal")
    driver.take_offer(None, "start-fight")
    _answer_pending_questions(driver)
    for _ in range(MAX_FIGHT_ACTIONS):
        if driver.state.fight is None:
            return
        character_id = driver.state.fight.turn
        offers = list_main_offers(driver.table.vantage(), driver.state[character_id])
        attacks = [o for o in offers if o.id.startswith(("attack:", "shoot:"))]
        attacks = [o for o in attacks if not o.refusal] or attacks
        attack = driver.rng.choice([o for o in attacks if o.id.startswith("shoot:")] or attacks)
        if attack.refusal:
            x, y = driver.get_token_square(attack.target)
            driver.take_offer(character_id, "move-token", x=x, y=y)
        driver.take_offer(character_id, attack.id, override=bool(attack.refusal))
        _answer_pending_questions(driver)
    raise AssertionError(f"The fight did not end within {MAX_FIGHT_ACTIONS} actions.")


def resolve_challenges(driver):
    """Pose each challenge for a joint attempt. On failure, the one with most Fate casts."""
    while driver.state.prepared:
        driver.take_offer(None, f"pose:{driver.state.prepared[0].id}")
        challenge_id, (leader, *helpers) = (
            driver.state.last_challenge_id,
            driver.state.active_members,
        )
        for helper in helpers:
            driver.take_offer(helper.id, f"help:{challenge_id}")
        if helpers and not driver.get_forecast(leader.id, f"together:{challenge_id}").refusal:
            driver.take_offer(leader.id, f"together:{challenge_id}")
        _answer_pending_questions(driver)
        if driver.state.challenges:
            caster = max(
                driver.state.active_members, key=lambda character: character.current_stats.fate
            )
            driver.take_offer(caster.id, f"spell:{challenge_id}", override=True, text="Bibbity")
            _answer_pending_questions(driver)
            if complication := driver.state.find_own_challenge(caster.id):
                driver.take_offer(caster.id, f"attempt:{complication.id}")
                _answer_pending_questions(driver)


def _answer_pending_questions(driver):
    while driver.pending:
        driver.answer_question(driver.pending.question.answers[0].value)
