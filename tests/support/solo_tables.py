"""Tables that are their own GM, and a random player for them."""

from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.play import RefusalError
from tablekeep.table import Choice
from tablekeep.table.engine.offer_registry import list_main_offers
from tests.support.tables import TableDriver

PLAYER = "Ann"
PROGRESS_GROUPS = ("Story", "Explore")


def create_solo_table(game, party, scenes=None, *, seed=0, path=None, is_on=True):
    """Seat `PLAYER` with the first of `party`, and start an adventure of `scenes`, if given."""
    driver = TableDriver(game, seed=seed, path=path)
    for index, member in enumerate(party):
        (member_id,) = driver.table.add(member)
        if index == 0:
            driver.take_offer(member_id, "give", to=driver.get_seat_id(PLAYER))
    if scenes:
        adventure = {"name": "Trial", "scenes": scenes}
        driver.table.add_pack({"game": game, "name": "Trials", "adventures": [adventure]})
        driver.take_offer(None, "start-adventure", adventure="Trial")
    driver.table.set_table_as_gm(is_on)
    return driver


def list_player_offers(table, seat):
    """Return `(actor_id, offer)` for each main offer that `seat` can take, but the oracle."""
    seat_context = table.vantage(seat)
    return [
        (member.id, offer)
        for member in table.state.party
        for offer in list_main_offers(seat_context, member)
        if not offer.refusal and offer.id != "oracle"
    ]


def take_random_step(driver, seats):
    """Answer a question, take a second try, undo, or take an offer, mostly one that leads on."""
    table, rng = driver.table, driver.rng
    if pending := table.pending:
        (seat,) = table.vantage().get_player_seats(pending.asked_id)
        table.answer(rng.choice(pending.question.answers).value, seat)
        return
    seat, draw = rng.choice(seats), rng.random()
    if draw < 0.2 and (retries := table.list_retries(seat=seat)):
        table.retry_roll(rng.choice(retries).key, seat)
        return
    if draw > 0.97 and table.history.undo_target.seat != "gm":
        table.undo(seat)
        return
    entries = [(s, *entry) for s in seats for entry in list_player_offers(table, s)]
    leading = [
        entry
        for entry in entries
        if entry[2].group in PROGRESS_GROUPS
        or entry[2].target
        or entry[2].id.startswith(("spell:", "end-turn"))
    ]
    assert leading, f"No offer leads on. The log ends with {driver.list_log_texts()[-5:]}."
    others = [entry for entry in entries if entry[2].id != "give-up"]
    seat, actor_id, offer = rng.choice(leading if rng.random() < 0.8 else others)
    values = {f.name: "Pudding" for f in offer.fields if f.kind == "text" and f.required}
    try:
        table.submit_choice(Choice(offer.id, actor_id, values), seat)
    except (RefusalError, InvalidChoiceError):
        if offer.group in PROGRESS_GROUPS:
            raise
