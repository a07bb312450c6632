"""Runs one action's handler, and returns the transaction to commit."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tablekeep.rules.context import GM
from tablekeep.rules.fields import Value, validate_values
from tablekeep.rules.offers import Offer
from tablekeep.rules.play import LogMessage
from tablekeep.rules.replay_dice import (
    ActionSuspended,
    LoggedRoll,
    PendingQuestion,
    RandomFaceFunction,
    RollRecorder,
)
from tablekeep.rules.state import Character
from tablekeep.table.director import loop, party
from tablekeep.table.engine import holds
from tablekeep.table.engine.offer_registry import find_offer
from tablekeep.table.model.action_records import ActionRecord, Choice, Transaction
from tablekeep.table.model.log_entries import LogEntry, create_log_entry
from tablekeep.table.model.patches import diff_worlds
from tablekeep.table.model.world import World
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.visibility.map_view import has_public_map_changed


@dataclass(frozen=True)
class ResolvedChoice:
    """The offer that a choice names in `seat_context`, with a valid value for each field."""

    seat_context: SeatContext
    offer: Offer
    values: dict[str, Value]

    @property
    def is_undoable(self) -> bool:
        return not (isinstance(self.offer, TableOffer) and self.offer.skip_undo)


def resolve_choice(seat_context: SeatContext, choice: Choice) -> ResolvedChoice:
    """Raises `InvalidChoiceError` if the viewer has no such offer, or a value is invalid."""
    offer, raw_values = find_offer(seat_context, choice)
    return ResolvedChoice(seat_context, offer, validate_values(offer.fields, raw_values))


def execute_action(
    action: ActionRecord,
    resolved: ResolvedChoice,
    random_face: RandomFaceFunction,
    *,
    is_amending: bool = False,
) -> Transaction:
    """Run `action` from its start, replaying its recorded faces and answers.

    If a question suspends it, the new world is its last checkpoint plus a `PendingQuestion`.
    The entries leave out the messages that an earlier run logged, if this run repeats them.
    """
    seat_context, offer = resolved.seat_context, resolved.offer
    choice = replace(action.choice, values=resolved.values)
    actor = seat_context.state[choice.actor] if choice.actor else None
    recorder = RollRecorder(
        random_face,
        action.record,
        can_suspend=True,
        manual_roller_ids=_list_manual_rollers(choice, actor, seat_context),
        is_amending=is_amending,
    )
    play = TablePlay(
        recorder,
        seat_context,
        override=choice.override,
        id_prefix=action.public_id,
        actor_id=choice.actor,
    )
    if seat_context.world.director.is_on:
        recorder.asked_ids = party.list_hand_played_ids(seat_context)
    question = None
    try:
        paying_ids = [retry.character_id for retry in action.retried]
        world = run_offer(resolved, play, choice.actor, paying_ids)
    except ActionSuspended as suspension:
        question = suspension.pending
        world = replace(play.step_world, state=play.checkpoint or seat_context.state)
        world = play.finish_action(world, is_suspended=True)
    unlogged_rolls = play.pop_unlogged_rolls()
    if unlogged_rolls and not question:
        raise RuntimeError(
            f"Offer {offer.id!r} returned with {len(unlogged_rolls)} unlogged roll(s). "
            "Call tell() or whisper() after the last roll."
        )
    if _stays_hidden(actor, world) or play.is_secret_override:
        play.restrict_messages()
    entries = _create_entries(play.messages, action, actor, seat_context, world)
    if not resolved.is_undoable:
        return Transaction(kind="aside", entries=entries, world=world)

    table_offer = offer if isinstance(offer, TableOffer) else None
    undo_summary = table_offer.undo_summary if table_offer else ""
    retried_keys = {retry.key for retry in action.retried}
    # A retry is paid for before the action, so a character that the action adds cannot have one.
    retries = tuple(
        retry
        for retry in play.retries
        if retry.key not in retried_keys
        and retry.character_id in seat_context.state
        and recorder.is_asked(retry.character_id)
    )
    executed = replace(
        action,
        choice=choice,
        label=f"{actor.name}: {offer.label}" if actor else offer.label,
        record=recorder.record,
        patch=diff_worlds(seat_context.world, world),
        is_minor=bool(
            table_offer
            and table_offer.is_token_move
            and action.seat != GM.seat
            and not play.has_revealed
        ),
        retries=() if question else retries,
        question_id="",
        unlogged_rolls=unlogged_rolls,
        has_shown_dice=any(not roll.secret for roll in recorder.rolls),
        message_count=len(play.messages),
        message_digest=_hash_messages(play.messages),
        summary=next((message.public.text for message in play.messages if message.public), ""),
        undo_summary=(
            undo_summary if undo_summary and has_public_map_changed(seat_context, world) else ""
        ),
    )
    if question:
        question = replace(question, held_ids=offer.involved_ids)
        executed, world = _suspend_action(executed, question, seat_context.world, world)
    return Transaction(
        kind="action",
        entries=entries,
        action=executed,
        world=world,
        public_rolls=() if action.replaces else tuple(_list_public_rolls(entries, world)),
        uploads=tuple(play.uploads),
        events=() if question else tuple(play.events),
    )


def run_offer(
    resolved: ResolvedChoice, play: TablePlay, actor_id: str, paying_ids: Sequence[str] = ()
) -> World:
    """Return the world after the offer, and after all that the table then does as GM.

    Each of `paying_ids` first pays for one retry.
    """
    world = play.finish_action(_run_handler(resolved, paying_ids, play))
    if world.director.is_on and resolved.is_undoable:
        world = loop.run_director(resolved.seat_context, play, world, actor_id)
    return world


def _run_handler(resolved: ResolvedChoice, paying_ids: Sequence[str], play: TablePlay) -> World:
    offer, game, world = resolved.offer, resolved.seat_context.game, resolved.seat_context.world
    if offer.refusal:
        play.refuse(offer.refusal)
    for paying_id in paying_ids:
        world = replace(world, state=game.pay_for_retry(play, world.state, paying_id))
        play.paid_retry_counts[paying_id] += 1
    if isinstance(offer, TableOffer):
        new_world: World = offer.run(play, world, **resolved.values)
        return new_world
    return replace(world, state=offer.run(play, world.state, **resolved.values))


def _suspend_action(
    action: ActionRecord, question: PendingQuestion, base: World, checkpoint: World
) -> tuple[ActionRecord, World]:
    held_ids = {
        question.asked_id,
        *question.held_ids,
        *holds.list_involved_ids(action, base.state),
        *holds.list_changed_ids(action.patch),
    }
    question = replace(
        question,
        id=f"{action.public_id}-{len(action.record.answers)}",
        asker_id=action.choice.actor,
        held_ids=tuple(sorted(held_ids - {""})),
    )
    state = replace(checkpoint.state, requests=(*checkpoint.state.requests, question))
    world = replace(checkpoint, state=state)
    return replace(action, question_id=question.id, patch=diff_worlds(base, world)), world


def _create_entries(
    messages: Sequence[LogMessage],
    action: ActionRecord,
    actor: Character | None,
    seat_context: SeatContext,
    world: World,
) -> tuple[LogEntry, ...]:
    author = seat_context.viewer.name
    if seat_context.viewer.gm and actor and seat_context.get_player_seats(actor.id):
        author = f"{author}, for {actor.name}"
    if action.message_digest in ("", _hash_messages(messages[: action.message_count])):
        messages = messages[action.message_count :]
    return tuple(create_log_entry(message, world.players, author) for message in messages)


def _hash_messages(messages: Sequence[LogMessage]) -> str:
    texts = [(t.text, t.calculation) for m in messages for t in (m.public, m.private) if t]
    return hashlib.blake2s(repr(texts).encode(), digest_size=8).hexdigest()


def _list_manual_rollers(
    choice: Choice, actor: Character | None, seat_context: SeatContext
) -> set[str]:
    """Return the ids of the rollers whose faces are entered by hand. "" is the acting seat."""
    roller_ids = {choice.actor} if choice.real else set()
    manual_seats = () if actor and actor.is_secret else seat_context.world.manual_dice_seats
    has_manual_npcs = choice.real and seat_context.viewer.gm
    if has_manual_npcs:
        roller_ids.add("")
    for character in seat_context.state.characters if manual_seats or has_manual_npcs else ():
        seats = seat_context.get_player_seats(character.id)
        if seats[-1] in manual_seats if seats else has_manual_npcs:
            roller_ids.add(character.id)
    return roller_ids


def _stays_hidden(actor: Character | None, world: World) -> bool:
    """Return whether `actor` was hidden before the action, and is not visible in `world`."""
    if actor is None or not actor.hidden:
        return False
    return actor.id not in world.state or world.state[actor.id].hidden


def _list_public_rolls(
    entries: tuple[LogEntry, ...], world: World
) -> Iterator[tuple[str, LoggedRoll]]:
    for entry in entries:
        for roll in entry.public.rolls if entry.public else ():
            yield (*world.players.get(roll.roller_id, ()), GM.seat)[0], roll
