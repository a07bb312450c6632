"""The characters of a scene that is not active: those of its cast, and its suspended NPCs."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from tablekeep.files.character_resolver import build_template_document, make_numbered_copies
from tablekeep.files.characters import LoadedCharacter, parse_character_lenient
from tablekeep.files.documents import BadFileError
from tablekeep.files.npc_lines import build_ordinary_npc_document
from tablekeep.geometry.model import Square
from tablekeep.rules.context import RulesContext
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.game import AnyGame
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.state import Character
from tablekeep.rules.stored_data import parse_stored
from tablekeep.rules.validation.models import ValidationReport
from tablekeep.table.model.adventures import CastEntry, SuspendedNpc
from tablekeep.table.model.scenes import Scene
from tablekeep.table.seat_context import SeatContext

START_PREFIX = "start:"
_MIN_START_COUNT = 4


@dataclass(frozen=True, slots=True)
class PreparedToken:
    """A token that only the GM sees, in a scene that is not active. `square` is None if unplaced.

    The id of `character` is `cast:ENTRY_ID:INDEX`, `npc:NPC_ID`, or `start:INDEX` for a party's
    starting square, whose character is of the base class and belongs to no game.
    """

    character: Character
    square: Square | None
    portrait: str = ""

    @property
    def is_start(self) -> bool:
        return self.character.id.startswith(START_PREFIX)


@cache_by_identity
def load_cast_entry(
    entry: CastEntry, game: AnyGame, context: RulesContext[Any]
) -> LoadedCharacter | str:
    """Return one NPC of `entry` or, if its definition is no longer valid, the reason."""
    template = context.content.creatures.get(entry.creature)
    if entry.creature and template is None:
        return f"“{entry.creature}” is left out: its pack has gone."
    try:
        if template:
            document = build_template_document(template, game)
        elif entry.document is None:
            document = build_ordinary_npc_document(entry.name, game)
        else:
            document = {"game": game.name, "name": entry.name, **entry.document}
        report = ValidationReport({}, is_stored=True)
        loaded = parse_character_lenient(document, game, context, "", report)
    except (BadFileError, InvalidChoiceError) as error:
        return f"“{entry.name}” is left out. {error}"
    if loaded.character is None or loaded.errors:
        return f"“{entry.name}” is left out. {' '.join(map(str, loaded.errors))}"
    character = replace(
        loaded.character,
        name=entry.name,
        side=entry.side,
        npc=True,
        cast_id=entry.id,
        hidden=entry.visibility != "visible",
        appears_on_sight=entry.visibility == "on_sight",
        description=entry.description or loaded.character.description,
        secrets=entry.secrets or loaded.character.secrets,
    )
    return replace(loaded, character=character)


@cache_by_identity
def parse_suspended_npc(npc: SuspendedNpc, game: AnyGame) -> Character:
    character: Character = parse_stored(game.state, {"characters": [npc.character]}).characters[0]
    return character


def list_unspawned_entries(scene: Scene) -> list[CastEntry]:
    spawned_ids = scene.visit.spawned_cast_ids if scene.visit else ()
    return [entry for entry in scene.cast if entry.id not in spawned_ids]


def list_prepared_tokens(seat_context: SeatContext, scene: Scene) -> list[PreparedToken]:
    """Return what showing `scene` would put on the table. It is empty for the active scene."""
    if scene.id == seat_context.world.active_scene_id:
        return []
    tokens = list(_iterate_npc_tokens(scene, seat_context.game, seat_context.context))
    if scene.has_map and scene.visit is None:
        count = max(_MIN_START_COUNT, len(scene.starts), len(seat_context.state.party))
        squares = dict(enumerate(scene.starts))
        tokens += (
            PreparedToken(Character(id=f"start:{i}", name=f"Party start {i + 1}"), squares.get(i))
            for i in range(count)
        )
    return tokens


def _iterate_npc_tokens(
    scene: Scene, game: AnyGame, context: RulesContext[Any]
) -> Iterator[PreparedToken]:
    for npc in scene.npcs:
        character = replace(parse_suspended_npc(npc, game), id=f"npc:{npc.id}", out_of_sight=False)
        yield PreparedToken(character, npc.square, npc.portrait)
    for entry in list_unspawned_entries(scene):
        yield from _list_entry_tokens(entry, game, context)


@cache_by_identity
def _list_entry_tokens(
    entry: CastEntry, game: AnyGame, context: RulesContext[Any]
) -> list[PreparedToken]:
    if isinstance(loaded := load_cast_entry(entry, game, context), str):
        return []
    squares = dict(enumerate(entry.squares))
    return [
        PreparedToken(replace(copy, id=f"cast:{entry.id}:{i}"), squares.get(i), entry.portrait)
        for i, copy in enumerate(make_numbered_copies(loaded.character, entry.count))
    ]


def add_prepared_tokens(scene: Scene, tokens: list[PreparedToken]) -> Scene:
    """Return `scene` with `tokens` among its own, for editing or display but never for storage."""
    squares = {token.character.id: token.square for token in tokens if token.square}
    return scene.place_tokens(squares) if squares else scene


def store_prepared_tokens(scene: Scene, tokens: list[PreparedToken]) -> Scene:
    """The inverse of `add_prepared_tokens`: move those squares to the cast, NPCs and starts."""
    if not tokens:
        return scene
    squares_by_owner: dict[str, tuple[Square, ...]] = {}
    prepared_ids = [token.character.id for token in tokens]
    for token_id in prepared_ids:
        owner = token_id if token_id.startswith("npc:") else token_id.rpartition(":")[0]
        placed = (scene.tokens[token_id],) if token_id in scene.tokens else ()
        squares_by_owner[owner] = (*squares_by_owner.get(owner, ()), *placed)
    own_tokens: Mapping[str, Square] = {
        key: square for key, square in scene.tokens.items() if key not in prepared_ids
    }
    return replace(
        scene,
        tokens=own_tokens,
        starts=squares_by_owner.get("start", scene.starts),
        cast=tuple(
            replace(entry, squares=squares_by_owner.get(f"cast:{entry.id}", entry.squares))
            for entry in scene.cast
        ),
        npcs=tuple(
            replace(npc, square=next(iter(squares_by_owner[f"npc:{npc.id}"]), None))
            for npc in scene.npcs
        ),
    )
