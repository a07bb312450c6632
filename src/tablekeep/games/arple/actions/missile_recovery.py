"""Recovering thrown weapons and ammunition after a fight."""

from functools import partial

from tablekeep.games.arple.mechanics.conditions import is_out, update_combat_state
from tablekeep.games.arple.mechanics.inventory import add_item
from tablekeep.games.arple.mechanics.missiles import count_recoverable_missiles
from tablekeep.games.arple.pack_schema import ArpleContext
from tablekeep.games.arple.state import ArpleCharacter, ArplePlay, ArpleState
from tablekeep.rules.offers import Offer
from tablekeep.rules.words import format_list

RULES = ("Recovering missiles",)


def make_recovery_offer(fighter: ArpleCharacter, context: ArpleContext) -> Offer:
    return Offer(
        "recover",
        "Recover thrown weapons and arrows",
        partial(_recover_missiles, character_id=fighter.id),
        detail=_format_counts(count_recoverable_missiles(fighter, context)),
        group="After the fight",
        refusal=f"{fighter.name} is in no state to search." if is_out(fighter) else "",
        rules=RULES,
    )


def _recover_missiles(play: ArplePlay, state: ArpleState, character_id: str) -> ArpleState:
    fighter = state[character_id]
    counts = count_recoverable_missiles(fighter, play.context)
    for name, count in counts.items():
        fighter = add_item(fighter, play.context.content, name, count)
    text = f"{fighter.name} searches the field, and recovers {_format_counts(counts)}."
    play.tell(text, rules=RULES, about=(fighter,))
    return state.replace_characters(update_combat_state(fighter, spent_missiles={}))


def _format_counts(counts: dict[str, int]) -> str:
    return format_list(f"{name} × {count}" for name, count in counts.items()) or "nothing whole"
