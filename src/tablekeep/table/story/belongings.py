"""The items and money that an outcome gives to the party, or takes from it."""

from collections.abc import Sequence
from typing import Any

from tablekeep.rules import giving
from tablekeep.rules.inventory import AnyInventory, format_quantity, get_item_key
from tablekeep.rules.play import Play
from tablekeep.rules.state import Character
from tablekeep.rules.wallet import split_amount
from tablekeep.table.model.scene_events import EventOutcome


def describe_shortfall(
    inventory: AnyInventory, party: Sequence[Character], outcome: EventOutcome
) -> str:
    """Return what `party` lacks of what `outcome` takes, as a refusal, or ""."""
    if (wallet := inventory.wallet) and sum(map(wallet.get_balance, party)) < -outcome.money:
        return f"The party has less than {wallet.format_price(-outcome.money)}."
    for name, count in outcome.take.items():
        if sum(_find_item(inventory, member, name)[1] for member in party) < count:
            return f"The party needs {format_quantity(name, count)}."
    return ""


def exchange_belongings(
    inventory: AnyInventory, play: Play[Any], state: Any, outcome: EventOutcome, actor_id: str
) -> Any:
    """Items go to the actor, and money is split. The actor pays first, and then the others."""
    members = sorted(state.party, key=lambda member: member.id != actor_id)
    if not (living_ids := [member.id for member in members if not inventory.is_dead(member)]):
        return state
    for name, count in outcome.give.items():
        state = giving.award_item(inventory, play, state, living_ids[0], name, count)
    if (wallet := inventory.wallet) and outcome.money > 0:
        play.tell(f"The party gets {wallet.format_price(outcome.money)}.", tone="good")
        play.record_event("loot", f"The party got {wallet.format_price(outcome.money)}.")
        for member_id, share in split_amount(outcome.money, living_ids).items():
            earner = inventory.receive_income(play, state[member_id], share)
            state = state.replace_characters(earner)
    owed = -outcome.money
    for member in members:
        if wallet and (paid := min(owed, wallet.get_balance(state[member.id]))) > 0:
            play.tell(f"{member.name} pays {wallet.format_price(paid)}.")
            state = state.replace_characters(wallet.add_money(state[member.id], -paid))
            owed -= paid
    for name, count in outcome.take.items():
        remaining_count = count
        for member in members:
            own_name, own_count = _find_item(inventory, state[member.id], name)
            if taken_count := min(remaining_count, own_count):
                state, stack = inventory.take_stack(play, state, member.id, own_name, taken_count)
                play.tell(f"{member.name} gives up {stack}.", rules=inventory.rules)
                remaining_count -= taken_count
    return state


def _find_item(inventory: AnyInventory, owner: Character, name: str) -> tuple[str, int]:
    """Return the owner's spelling of `name`, and their count of it."""
    items = inventory.count_items(owner).items()
    return next((item for item in items if get_item_key(item[0]) == get_item_key(name)), (name, 0))
