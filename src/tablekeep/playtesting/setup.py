"""What a playtest plays: one unplayed adventure, its rules and its party."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from tablekeep.errors import TablekeepError
from tablekeep.files.character_resolver import CharacterResolver
from tablekeep.files.game_registry import build_rules_context, find_game
from tablekeep.rules.adventure.schema import Adventure
from tablekeep.rules.content import Pack
from tablekeep.rules.context import GM, RulesContext
from tablekeep.rules.game import AnyGame
from tablekeep.rules.state import PARTY, Character
from tablekeep.table.model.adventures import StoredAdventure
from tablekeep.table.model.world import PackReference, World
from tablekeep.table.pack_io.adventure_reader import read_adventure
from tablekeep.table.seat_context import SeatContext, TableServices
from tablekeep.table.table import Table

MAX_PARTY_SIZE = 8


class PlaytestError(TablekeepError):
    """Invalid input to a playtest."""


@dataclass(frozen=True)
class PlaytestSetup:
    """`world` has one adventure, as it was prepared, and no character. It can be pickled."""

    game: AnyGame
    context: RulesContext[Any]
    world: World
    party: tuple[Character, ...]

    @property
    def adventure(self) -> StoredAdventure:
        return self.world.adventures[0]

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore_setup, (self.game.name, self.context.homebrew, self.world, self.party)


class ScratchServices(TableServices):
    """The services of an empty table in memory, under a fixed rules context."""

    def __init__(self, game: AnyGame, context: RulesContext[Any]) -> None:
        table = Table.create(game.name)
        events = table.history.services.events
        super().__init__(game, table.name, table.seats, table.uploads, events)
        self._fixed_context = context

    def get_rules_context(self, world: World) -> RulesContext[Any]:
        return self._fixed_context


def build_setup(
    game: AnyGame, context: RulesContext[Any], adventure: Adventure, party: Sequence[Character] = ()
) -> PlaytestSetup:
    """Return the setup for a validated `adventure`. `party` defaults to its ready-made one."""
    world = _create_world(game, context)
    seat_context = SeatContext(ScratchServices(game, context), world, GM)
    world, _ = read_adventure(seat_context, world, adventure, "")
    return _add_party(game, context, world, party)


def build_table_setup(seat_context: SeatContext, adventure_id: str) -> PlaytestSetup:
    """Return the setup for a table's adventure, with the table's party if it has one."""
    game, context, source = seat_context.game, seat_context.context, seat_context.world
    if (stored := source.find_adventure(adventure_id)) is None:
        raise PlaytestError(f"There is no adventure with the id “{adventure_id[:80]}”.")
    if not (scenes := source.list_adventure_scenes(adventure_id)):
        raise PlaytestError(f"“{stored.name}” has no scene. Add one first.")
    world = replace(
        _create_world(game, context),
        adventures=(StoredAdventure(stored.id, stored.name, characters=stored.characters),),
        scenes=tuple(scene.restore_prepared() for scene in scenes),
        pages=source.pages,
    )
    return _add_party(game, context, world, source.state.party)


def _create_world(game: AnyGame, context: RulesContext[Any]) -> World:
    packs = tuple(PackReference(pack.name, "") for pack in context.homebrew)
    return World(game.state(), context.options, packs)


def _add_party(
    game: AnyGame, context: RulesContext[Any], world: World, party: Sequence[Character]
) -> PlaytestSetup:
    if not party:
        templates = context.content.characters
        names = [name for name in world.adventures[0].characters if name in templates]
        resolver = CharacterResolver(game, context)
        party = [resolver.resolve_template(name) for name in names or [*templates][:4]]
    if not 1 <= len(party) <= MAX_PARTY_SIZE:
        raise PlaytestError(
            f"The party has {len(party)} characters; a playtest takes 1 to {MAX_PARTY_SIZE}."
        )
    members = (replace(c, id="", npc=False, side=PARTY, hidden=False) for c in party)
    return PlaytestSetup(game, context, world, tuple(members))


def _restore_setup(
    game_name: str, homebrew: tuple[Pack, ...], world: World, party: tuple[Character, ...]
) -> PlaytestSetup:
    game = find_game(game_name)
    return PlaytestSetup(game, build_rules_context(game, world.options, homebrew), world, party)
