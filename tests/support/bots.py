"""Bots that take random offers. `python -m tests.support.bots GAME` runs many sessions."""

import argparse
from collections import Counter

from tablekeep.errors import TablekeepError
from tablekeep.rules.replay_dice import create_dice_source
from tablekeep.rules.stored_data import to_stored
from tablekeep.table import Choice
from tablekeep.table.engine.errors import StaleCommandError
from tablekeep.table.engine.offer_registry import list_main_offers, list_secondary_offers
from tablekeep.table.model.world import WORLD_SECTIONS, deserialize_world
from tablekeep.table.offers import character_builder
from tablekeep.table.views import table_view
from tests.support.tables import TableDriver

PLAYER_NAMES = ("Ann", "Bo", "Cy")


def make_random_value(field, rng):
    if rng.random() < 0.6 and (field.default or not field.required):
        return field.default
    values = [option.value for option in field.options]
    match field.kind:
        case "number":
            nearby_number = field.default + rng.randint(-3, 3)
            return max(field.low, min(field.high, nearby_number))
        case "toggle":
            return rng.random() < 0.5
        case "choice":
            return rng.choice(values) if values else field.default
        case "many":
            return rng.sample(values, rng.randint(min(1, len(values)), min(4, len(values))))
        case "dice":
            return rng.choice(["1d6", "2d10", "1d4+1"])
        case "text" if field.name == "modifiers":
            return rng.choice(["attack +1", "dice -1", "light 4, resist fire 2", "A rope"])
        case _:
            return field.default or rng.choice(["A rope", "Źdźbło", "<b>{who}</b>"])


def create_random_character(driver, seat):
    """Create a character as the builder's "Surprise me" does, and return their id."""
    table = driver.table
    while required_offer := character_builder.run_builder(table.vantage(seat), {})[
        0
    ].required_offer:
        table.submit_choice(Choice(required_offer.id), seat)
    values = table.game.surprise(
        table.vantage(seat).view_context, create_dice_source(table.random_face)
    )
    table.submit_choice(Choice(character_builder.CREATE_OFFER_ID, values=values), seat)
    return table.state.characters[-1].id


def seat_players(driver):
    table, rng = driver.table, driver.rng
    content = driver.context.content
    for name in PLAYER_NAMES:
        seat = driver.get_seat_id(name)
        if content.characters and rng.random() < 0.4:
            values = {"character": rng.choice(list(content.characters))}
            table.submit_choice(Choice("ready-made", values=values), seat)
        else:
            create_random_character(driver, seat)
    if table.game.npc_example:
        driver.take_offer(None, "add-npc")
        driver.take_offer(None, "add-npc", hidden=True)


def list_open_choices(driver, secondary):
    """Yield `(seat, actor_id, offer)` for each main offer, or with `secondary` each secondary one.

    Offers that are refused or need an upload are left out.
    """
    table = driver.table
    for seat in ("gm", *(seat.id for seat in table.seats.active)):
        seat_context = table.vantage(seat)
        for actor in (
            None,
            *filter(seat_context.viewer.can_control, seat_context.view_context.visible),
        ):
            if (
                seat == "gm"
                and actor
                and not secondary
                and seat_context.world.players.get(actor.id)
            ):
                continue
            for offer in (list_secondary_offers if secondary else list_main_offers)(
                seat_context, actor
            ):
                needs_upload = any(field.kind in ("files", "picture") for field in offer.fields)
                if not offer.refusal and not needs_upload:
                    yield seat, actor.id if actor else "", offer


def take_random_step(driver):
    """Take one step, and return its kind. A `TablekeepError` counts as "refused"."""
    table, rng = driver.table, driver.rng
    if pending := table.pending:
        table.answer(rng.choice(pending.question.answers).value)
        return "answer"
    sample = rng.random()
    if sample < 0.03 and table.history.undo_target:
        world_before_undo = table.history.world
        table.undo()
        table.redo()
        assert table.history.world == world_before_undo, "Undo and redo changed the table."
        return "undo"
    if sample < 0.3 and (retries := table.history.retries):
        try:
            table.retry_roll(rng.choice(retries).key)
        except StaleCommandError:  # A later action has read what the new roll would change.
            return "refused"
        return "retry"
    main_choices = list(list_open_choices(driver, secondary=False))
    if fight := table.state.fight:
        can_act = any(actor == fight.turn for _, actor, _ in main_choices)
        assert can_act, f"It is the turn of {fight.turn!r}, who has no available offer."
    choices = (
        main_choices
        if sample < 0.8 and main_choices
        else list(list_open_choices(driver, secondary=True))
    )
    weights = [
        0.15 if offer.id in ("end-fight", "remove", "withdraw") else 1 for _, _, offer in choices
    ]
    seat, actor, offer = rng.choices(choices, weights)[0]
    values = {field.name: make_random_value(field, rng) for field in offer.fields}
    choice, previous_history = Choice(offer.id, actor, values), table.history
    try:
        forecast = table.get_forecast(choice, seat)
        assert all(0 <= chance.probability <= 1 for chance in forecast.chances), (
            offer.id,
            forecast,
        )
        table.submit_choice(choice, seat)
    except TablekeepError:
        assert table.history is previous_history
        return "refused"
    return offer.id.partition(":")[0]


def check_table_invariants(driver):
    table, rng = driver.table, driver.rng
    state, world = table.state, table.history.world
    if fight := state.fight:
        assert fight.turn in fight or table.pending
        assert len(set(fight.fighters)) == len(fight.fighters)
        assert not any(
            state[character_id].hidden or state[character_id].inactive
            for character_id in fight.fighters
        )
    seat = rng.choice(["gm", "screen", *table.seats.by_id])
    subscribed_id = rng.choice([*(c.id for c in state.characters), ""])
    table_view.build_view(
        table, seat, table_view.Subscription(subscribed_id, subscribed_id, tools=rng.random() < 0.2)
    )
    if rng.random() < 0.1:
        stored = {section: to_stored(getattr(world, section)) for section in WORLD_SECTIONS}
        assert (
            deserialize_world(stored, table.game) == world
        ), "The world differs after serialization and deserialization."


def run_random_session(game, seed, steps=100, check=None):
    """Take `steps` random steps, call `check(driver)` after each, and return the driver."""
    driver = TableDriver(game, seed=seed)
    game = driver.table.game

    def set_random_toggles(names):
        if names:
            driver.take_offer(None, "options", **{n: driver.rng.random() < 0.5 for n in names})

    # Optional content cannot be turned off once a character uses it.
    set_random_toggles(game.optional_content)
    seat_players(driver)
    toggles = (field.name for field in game.options if field.kind == "toggle")
    set_random_toggles([name for name in toggles if name not in game.optional_content])
    for _ in range(steps):
        driver.step_counts[take_random_step(driver)] += 1
        check_table_invariants(driver)
        if check:
            check(driver)
    return driver


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--evenings", type=int, default=1000)
    parser.add_argument("--steps", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=0)
    arguments = parser.parse_args()
    step_counts = Counter()
    for seed in range(arguments.first_seed, arguments.first_seed + arguments.evenings):
        try:
            step_counts += run_random_session(arguments.game, seed, arguments.steps).step_counts
        except BaseException as error:
            error.add_note(f"The session's seed was {seed}.")
            raise
    print(
        f"{arguments.evenings} evenings, {step_counts.total()} steps:",
        dict(step_counts.most_common()),
    )


if __name__ == "__main__":
    main()
