"""Damage, healing and conditions that the GM applies directly, in or out of a fight."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Generic

from tablekeep.rules.combat.turn_loop import Combat, make_characters_field
from tablekeep.rules.content import P
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.fields import Field, InvalidChoiceError, make_choice_field, make_options
from tablekeep.rules.offers import Offer
from tablekeep.rules.play import Play
from tablekeep.rules.state import C, S, State
from tablekeep.rules.words import MAX_NAME_LENGTH, counted, find_name

MAX_CONDITION_COUNT = 50
CUSTOM_CONDITION_FIELD = Field(
    "text", "custom", "Or type another", "", help="It is a reminder, and changes no roll."
)


class GmEffects(ABC, Generic[C, S, P]):
    """Override the hooks, up to `log_condition_removed`, and call the other methods from offers.

    Each effect applies to the character ids in `who`, with one roll for all of them. It ends with
    `finish_action`, which defaults to `combat.reconcile_fight`.
    """

    def __init__(
        self, combat: Combat[C, S, P], finish_action: Callable[[Play[P], S], S] | None = None
    ) -> None:
        self._combat = combat
        self._finish_action = finish_action or combat.reconcile_fight

    @abstractmethod
    def apply_damage(
        self, play: Play[P], state: S, victim: C, total: int, values: Mapping[str, Any]
    ) -> S:
        """Log and apply a damage roll's `total`. `values` are the keywords of `deal_damage`."""

    @abstractmethod
    def apply_healing(self, play: Play[P], state: S, patient: C, points: int) -> S:
        """Log and restore up to `points` of health."""

    def apply_condition(self, state: S, character: C, condition: str, turns: int) -> S:
        """Add `condition`, which lasts until it is removed if `turns` is 0."""
        return state.add_condition(character, condition, turns or None)

    @abstractmethod
    def log_condition_added(
        self, play: Play[P], character: C, condition: str, turns: int
    ) -> None: ...

    @abstractmethod
    def log_condition_removed(self, play: Play[P], character: C, condition: str) -> None: ...

    def deal_damage(
        self, play: Play[P], state: S, who: Iterable[str], notation: str, **values: object
    ) -> S:
        total = play.dice.roll(notation, "damage")
        for character_id in _sort_visible_first(state, who):
            state = self.apply_damage(play, state, state[character_id], total, values)
        return self._finish_action(play, state)

    def restore_health(self, play: Play[P], state: S, who: Iterable[str], notation: str) -> S:
        """Heal each of `who`. A party member who is revived joins the current fight."""
        points, healed = roll_healing(play.dice, notation), state
        for character_id in _sort_visible_first(state, who):
            healed = self.apply_healing(play, healed, healed[character_id], points)
        return self._finish_action(play, self._combat.add_revived_fighters(play, state, healed))

    def add_condition(
        self, play: Play[P], state: S, who: Iterable[str], condition: str, turns: int
    ) -> S:
        for character_id in _sort_visible_first(state, who):
            if (
                len(state[character_id].remove_conditions(condition).conditions)
                >= MAX_CONDITION_COUNT
            ):
                raise InvalidChoiceError(
                    f"{state[character_id].name} has reached the limit of "
                    f"{MAX_CONDITION_COUNT} conditions."
                )
            self.log_condition_added(play, state[character_id], condition, turns)
            state = self.apply_condition(state, state[character_id], condition, turns)
        return self._finish_action(play, state)

    def list_removal_offers(
        self, character: C, id_prefix: str, group: str, rules: tuple[str, ...] = ()
    ) -> Iterator[Offer]:
        """Yield an offer to remove each of the character's conditions, as `id_prefix:Name`."""
        for condition in character.conditions:
            yield Offer(
                f"{id_prefix}:{condition.name}",
                f"No longer {condition.name.lower()}",
                partial(
                    self._remove_condition, character_id=character.id, condition=condition.name
                ),
                group=group,
                rules=rules,
            )

    def list_group_removal_offers(
        self, candidates: Sequence[C], group: str, rules: tuple[str, ...] = ()
    ) -> Iterator[Offer]:
        """Yield `lift`, which removes one condition from a selection, if any candidate has one."""
        names = dict.fromkeys(condition.name for c in candidates for condition in c.conditions)
        if names:
            options = make_options(*names)
            fields = (
                make_who_field(candidates),
                make_choice_field("condition", "Condition", options),
            )
            run = self._remove_group_condition
            yield Offer("lift", "Remove a condition", run, fields=fields, group=group, rules=rules)

    def _remove_group_condition(
        self, play: Play[P], state: S, who: Iterable[str], condition: str
    ) -> S:
        bearer_ids = [key for key in who if state[key].has_condition(condition)]
        if not bearer_ids:
            raise InvalidChoiceError(f"None of those selected has the condition “{condition}”.")
        for character_id in bearer_ids:
            state = self._remove_condition(play, state, character_id, condition)
        return state

    def _remove_condition(self, play: Play[P], state: S, character_id: str, condition: str) -> S:
        self.log_condition_removed(play, state[character_id], condition)
        return state.replace_characters(state[character_id].remove_conditions(condition))


def make_who_field(candidates: Iterable[C], default_ids: tuple[str, ...] = ()) -> Field:
    field = make_characters_field("who", "To whom", candidates)
    return replace(field, default=default_ids, required=True)


def resolve_condition_name(condition: str, custom: str, known_names: Iterable[str]) -> str:
    """Return the typed name `custom`, spelt as in `known_names` if it is one, or else `condition`.

    Raises `InvalidChoiceError` if `custom` is too long, or has no letter or digit.
    """
    if not custom:
        return condition
    if len(custom) > MAX_NAME_LENGTH or not any(map(str.isalnum, custom)):
        raise InvalidChoiceError(
            f"A condition’s name needs a letter or a digit, and at most {MAX_NAME_LENGTH} "
            f"characters. The value has {len(custom)}."
        )
    return find_name(custom, known_names) or custom[0].upper() + custom[1:]


def roll_healing(dice: DiceSource, notation: str) -> int:
    return max(0, dice.roll(notation, "healing"))


def format_condition(condition: str, turns: int) -> str:
    """Return a phrase such as "stunned for 2 turns". The duration is omitted if `turns` is 0."""
    return f"{condition.lower()} for {counted(turns, 'turn')}" if turns else condition.lower()


def _sort_visible_first(state: State[Any], character_ids: Iterable[str]) -> list[str]:
    """The roll is attached to the first log message, so its absence would reveal a secret NPC."""
    return sorted(character_ids, key=lambda character_id: state[character_id].is_secret)
