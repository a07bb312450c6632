"""The `Play` that handlers receive at a table. It adds seats, uploads and child plays."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, cast

from tablekeep.geometry.model import Square
from tablekeep.rules.context import GM, RulesContext
from tablekeep.rules.copying import replace
from tablekeep.rules.map.board import Board
from tablekeep.rules.offers import Tone
from tablekeep.rules.play import LogMessage, MessageText, Play
from tablekeep.rules.replay_dice import LoggedRoll, RollRecorder
from tablekeep.rules.state import S, State
from tablekeep.table.model.exploration import TokenMove, TokenMoves
from tablekeep.table.model.uploads import Upload, UploadKind, create_upload
from tablekeep.table.model.world import WORLD_SECTIONS, World
from tablekeep.table.people import record_departures
from tablekeep.table.scene_triggers import update_triggers
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.treasure.containers import find_nearby_containers
from tablekeep.table.visibility.message_filter import MessageFilter
from tablekeep.table.visibility.sight_updates import trace_path, update_sight


class TablePlay(Play[Any]):
    """One run of an action. Its `context` is fixed: see `create_child`.

    `step_world` is the starting world, or that of the last `begin_gm_step`. `world` is that with
    the token moves and door changes made since.
    """

    def __init__(
        self,
        recorder: RollRecorder,
        seat_context: SeatContext,
        *,
        override: bool,
        id_prefix: str,
        actor_id: str = "",
    ) -> None:
        context, viewer, board = seat_context.context, seat_context.viewer, seat_context.board
        super().__init__(
            recorder, context, viewer, board, is_overriding=override, id_prefix=id_prefix
        )
        self.uploads: list[Upload] = []
        self.recorder = recorder
        self._override_messages: list[LogMessage] = []
        self.world = self.step_world = self._start_world = seat_context.world
        self._finished_world: World | None = None
        self.has_revealed = False
        """Whether a character has appeared by coming into sight."""
        self._services = seat_context.services
        self._actor_id = actor_id
        self._filtered_count = 0
        self._announcement_indexes: set[int] = set()

    def create_child(
        self, *, context: RulesContext[Any] | None = None, board: Board | None = None
    ) -> Play[Any]:
        """Return a play with another `context` or `board`, to pass to a game's hook.

        Its rolls, messages, refusals, retry options and checkpoint all belong to this play.
        """
        return _ChildPlay(self, self.recorder, context or self.context, board or self.board)

    def begin_gm_step(self, world: World) -> SeatContext:
        """Finish the step that made `world`, and continue with the GM's authority and board.

        Continue from the returned context's `world`. Viewers see that world if a question
        suspends the action before the next checkpoint.
        """
        if world is not self._finished_world:
            world = self.finish_action(world)
        seat_context = self._services.create_seat_context(world, GM.seat)
        self.world = self.step_world = world
        self.viewer, self.context, self.board = GM, seat_context.context, seat_context.board
        self._actor_id = ""
        self.set_checkpoint(world.state)
        return seat_context

    def whisper_to_seats(self, text: str, seat_ids: Iterable[str], *, tone: Tone = "plain") -> None:
        """Log `text` for the GM and for `seat_ids` only."""
        self.messages.append(LogMessage(None, MessageText(text, tone=tone), seats=(*seat_ids,)))

    def restrict_messages(self, character_ids: tuple[str, ...] = ()) -> None:
        """Make every message so far private to the GM and the players of `character_ids`."""
        self.events.clear()
        self.messages[:] = [
            message
            if index in self._announcement_indexes
            else LogMessage(None, message.private or message.public, character_ids)
            for index, message in enumerate(self.messages)
        ]

    def announce_text(self, text: str, *, tone: Tone = "plain") -> None:
        """Log the GM's own `text` for everyone, even if it names an unseen character."""
        self._announcement_indexes.add(len(self.messages))
        self.tell(text, tone=tone)

    def announce_message(self, message: LogMessage) -> None:
        """As `announce_text`, for a whole `message`."""
        self._announcement_indexes.add(len(self.messages))
        self.messages.append(message)

    def on_token_moved(self, state: S, character_id: str, path: Sequence[Square]) -> S:
        world = self.apply_move(replace(self.world, state=state), character_id, path)
        self.set_checkpoint(world.state)
        return cast(S, world.state)

    def on_door_opened(self, state: S, door_id: str) -> S:
        scene = self.world.shown_scene
        assert scene is not None
        door = next(door for door in scene.doors if door.id == door_id)
        world = self.world.replace_scene(scene.replace_door(replace(door, state="open")))
        return cast(S, self._update_sight(replace(world, state=state)).state)

    def apply_move(self, world: World, character_id: str, path: Sequence[Square]) -> World:
        """Move a token on the shown map along `path`, and update what the party sees."""
        knowledge = self._services.get_map_knowledge(world)
        assert knowledge.scene is not None
        world, glimpsed_ids, seen_moves = trace_path(knowledge, world.state[character_id], path)
        memory, start_memory = world.map_memory, self._start_world.map_memory
        memory = replace(
            memory,
            gm_moves=_append_moves(
                memory.gm_moves, start_memory.gm_moves, [TokenMove(character_id, tuple(path))]
            ),
            public_moves=_append_moves(memory.public_moves, start_memory.public_moves, seen_moves),
        )
        world = world.replace_scene(knowledge.scene.place_tokens({character_id: path[-1]}))
        world = update_triggers(self._services.game, world, character_id, path)
        return self._update_sight(replace(world, map_memory=memory), glimpsed_ids)

    def finish_action(self, world: World, *, is_suspended: bool = False) -> World:
        """Return the handler's `world`, with its moves, and with what the party sees and finds."""
        world = self._merge_moves(world, is_suspended=is_suspended)
        if not is_suspended:
            searched = find_nearby_containers(self._services, self, world)
            self.has_revealed |= searched is not world
            world = update_triggers(self._services.game, searched, self._actor_id)
        self._finished_world = record_departures(self.step_world, world)
        return self._finished_world

    def _merge_moves(self, world: World, *, is_suspended: bool) -> World:
        if self.world is not self.step_world:
            if world is self.world:
                self._filter_messages(world)
                return world
            start = self.step_world
            if unchanged := {
                name: getattr(self.world, name)
                for name in WORLD_SECTIONS
                if name != "state" and getattr(world, name) is getattr(start, name)
            }:
                world = replace(world, **unchanged)
        self._filter_messages(world)
        if is_suspended:
            return update_sight(self._services, world, None)
        return self._reveal_seen(world)

    def _update_sight(self, world: World, glimpsed_ids: Collection[str] = ()) -> World:
        self._filter_messages(world)
        self.world = self._reveal_seen(world, glimpsed_ids)
        self.board = self._services.get_map_knowledge(self.world).build_board(self.viewer)
        return self.world

    def _reveal_seen(self, world: World, glimpsed_ids: Collection[str] = ()) -> World:
        first_index = len(self.messages)
        world = update_sight(self._services, world, self, glimpsed_ids)
        self._announcement_indexes.update(range(first_index, len(self.messages)))
        self.has_revealed |= len(self.messages) > first_index
        return world

    def _filter_messages(self, world: World) -> None:
        """Filter the messages logged between `self.world` and `world`."""
        first_index, self._filtered_count = self._filtered_count, len(self.messages)
        state = world.state
        unseen = [
            character
            for character in (*self.world.state.characters, *state.characters)
            if character.out_of_sight
            and (character.id not in state or state[character.id].is_secret)
        ]
        if not unseen or first_index == len(self.messages):
            return
        message_filter = MessageFilter(unseen, (c for c in state.characters if not c.is_secret))
        has_fight_ended = self.world.state.fight and not state.fight
        is_actor_unseen = not has_fight_ended and any(c.id == self._actor_id for c in unseen)
        for index in range(first_index, len(self.messages)):
            if index not in self._announcement_indexes:
                self.messages[index] = message_filter.filter_message(
                    self.messages[index], is_actor_unseen=is_actor_unseen
                )

    def add_upload(self, name: str, data: bytes, kind: UploadKind = "file") -> Upload:
        """Return a new upload, which is stored only if the action is."""
        upload = create_upload(self.viewer.seat, name, data, kind)
        self.uploads.append(upload)
        return upload

    def refuse(self, reason: str) -> None:
        super().refuse(reason)
        self._override_messages.append(self.messages[-1])

    @property
    def is_secret_override(self) -> bool:
        """Whether the GM overrode a refusal in an action whose other messages reach no player."""
        other_messages = [m for m in self.messages if m not in self._override_messages]
        reaches_players = any(m.public or m.recipient_ids or m.seats for m in other_messages)
        return bool(self._override_messages and other_messages) and not reaches_players


def _append_moves(moves: TokenMoves, start: TokenMoves, added: Sequence[TokenMove]) -> TokenMoves:
    """`start` is the value from before the action, whose moves this action's replace."""
    if not added:
        return moves
    earlier = moves.items if moves.number != start.number else ()
    return TokenMoves(start.number + 1, (*earlier, *added))


class _ChildPlay(Play[Any]):
    """Has its own `context` and `board`, and delegates all mutable state to `parent`."""

    def __init__(
        self, parent: Play[Any], recorder: RollRecorder, context: RulesContext[Any], board: Board
    ) -> None:
        super().__init__(recorder, context, parent.viewer, board)
        self._parent = parent
        self.messages = parent.messages
        self.events = parent.events
        self.retries = parent.retries
        self.paid_retry_counts = parent.paid_retry_counts

    def refuse(self, reason: str) -> None:
        self._parent.refuse(reason)

    def on_token_moved(self, state: S, character_id: str, path: Sequence[Square]) -> S:
        return self._parent.on_token_moved(state, character_id, path)

    def on_door_opened(self, state: S, door_id: str) -> S:
        return self._parent.on_door_opened(state, door_id)

    def create_id(self) -> str:
        return self._parent.create_id()

    def set_checkpoint(self, state: State[Any]) -> None:
        self._parent.set_checkpoint(state)

    def has_unlogged_roll(self, character_id: str, purpose: str) -> bool:
        return self._parent.has_unlogged_roll(character_id, purpose)

    def pop_unlogged_rolls(self) -> tuple[LoggedRoll, ...]:
        return self._parent.pop_unlogged_rolls()
