"""The `Game` base class. A game has no I/O or clock, and rolls only through a `DiceSource`."""

import base64
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Generic, get_args

import pydantic

from tablekeep.geometry.game_map import GameMap
from tablekeep.geometry.model import Lighting, Square
from tablekeep.rules.builder import CharacterDraft
from tablekeep.rules.challenge_model import ChallengeModel
from tablekeep.rules.combat.model import CombatModel
from tablekeep.rules.combat.movement import MovementTracker
from tablekeep.rules.combat.policy import Policy
from tablekeep.rules.combat.turn_loop import Combat
from tablekeep.rules.content import P
from tablekeep.rules.context import RulesContext, ViewContext
from tablekeep.rules.creature_fields import IconField
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.event_rules import EventRules
from tablekeep.rules.fields import Field, Value
from tablekeep.rules.gm_defaults import GmDefaults
from tablekeep.rules.inventory import Inventory
from tablekeep.rules.map.board import DEFAULT_VISION, Board, Ring, Vision
from tablekeep.rules.offers import Offer
from tablekeep.rules.play import Play
from tablekeep.rules.state import MAX_TOKEN_SIZE, C, Character, S
from tablekeep.rules.suggestions import Suggestion
from tablekeep.rules.upgrades import Upgrades
from tablekeep.rules.validation.models import (
    Document,
    DocumentModel,
    KeyPath,
    LongText,
    Name,
    OneOrMany,
    ValidationReport,
)
from tablekeep.rules.views import Block, Derived, ReferenceTable, Stage, Status
from tablekeep.rules.written_checks import WrittenCheck


def _check_base64(text: str) -> str:
    text = "".join(text.split())
    try:
        base64.b64decode(text, validate=True)
    except ValueError:
        raise ValueError(
            "This is not an image in base64. Remove the key to load without it."
        ) from None
    return text


TokenSize = Annotated[int, pydantic.Field(ge=1, le=MAX_TOKEN_SIZE)]


class FileHeader(DocumentModel):
    """The keys of any character or encounter. `packs` names the homebrew that it needs."""

    game: Name
    name: Name
    version: Annotated[int, pydantic.Field(ge=1)] = 1
    packs: OneOrMany[Name] = ()


class CharacterFile(FileHeader):
    """The keys of a character file. A game's subclass adds its own.

    `portrait` is an image file in base64. `description` is public, and `secrets` is for the GM.
    """

    portrait: Annotated[str, pydantic.AfterValidator(_check_base64)] = ""
    icon: IconField = None
    description: LongText = ""
    secrets: LongText = ""


@dataclass(frozen=True, slots=True)
class Dial:
    """A value in the state that the GM can edit directly.

    `path` locates it, by attribute names, mapping keys and tuple indexes. `field` is the input
    for it, and `field.default` must be the current value.
    """

    path: KeyPath
    field: Field


def make_number_dial(
    path: KeyPath, label: str, value: int, high: int, low: int = 0, name: str = ""
) -> Dial:
    """Return a `Dial` for an integer, with `low` and `high` widened to include `value`.

    `name` is the field's name, and defaults to the last element of `path`.
    """
    name = name or str(path[-1]).replace("_", "-")
    low, high = min(low, value), max(high, value)
    return Dial(path, Field("number", name, label, value, low=low, high=high))


def make_token_size_dial(character: Character) -> Dial:
    label = "Token size, in squares across"
    return make_number_dial(("token_size",), label, character.token_size, MAX_TOKEN_SIZE, 1)


class Game(ABC, Generic[C, S, P]):
    """A rule system, with character type `C`, state type `S` and pack type `P`.

    Its built-in content is the packs in the directory `content`, beside the module that defines
    the subclass. Hooks are called with positional arguments.
    """

    name: str
    """The name of the entry point, and the value of `game` in files."""
    title: str
    """The display name."""
    blurb: str
    """A short description for the lobby and the rules reference."""
    credit: str
    """The authors' names, to follow the word "by"."""
    options: tuple[Field, ...] = ()
    """Optional rules, which are set for each table."""
    optional_content: tuple[str, ...] = ()
    """Names of toggles among `options`. While one is on, the built-in content includes the packs
    in the subdirectory of `content` with its name."""
    state: type[S]
    """The state class. Called without arguments, it must give a new table's state."""
    pack: type[P]
    """The model of a pack file."""
    character_file: type[CharacterFile]
    """The model of a character file."""
    combat: Combat[C, S, P] | None = None
    """The turn loop, if the game has turn-based fights."""
    movement_tracker: MovementTracker[C, S, P] | None = None
    """The count of a fighter's movement in a turn. It requires `combat`."""
    sparring: CombatModel[C, S, P] | None = None
    """The adapter for the lab's duels, simulation and balance search. It requires `combat`."""
    policy: Policy[C, S, P] | None = None
    """The hooks for NPCs that play themselves, and for the lab on a map. It requires `sparring`."""
    trials: ChallengeModel[C, S, P] | None = None
    """The adapter for challenges, in adventures and in the lab."""
    upgrades: Upgrades[C, P] | None = None
    """The upgrades that the lab's advice ranks. It requires `sparring`."""
    inventory: Inventory[C, S, P] | None = None
    """Access to characters' items and money, for containers, shops and giving."""
    event_rules: EventRules[C, S, P] = EventRules()
    """The checks, effects, rests and awards of a scene's events."""
    gm_defaults: GmDefaults[C, S, P] = GmDefaults()
    """The rulings and awards of a table that is its own GM."""
    ordinary_npc: Document | None = None
    """The file keys of an NPC with ordinary numbers, if one can be made from a name alone."""
    npc_example: str = ""
    """An example NPC line, as `Name: key value, key value`, if files can have an `npc` key."""
    end_adventure_offer_id: str = ""
    """One of `gm_offers` that finishing an adventure at a table also takes."""
    check_example: str = ""
    """Examples of the text that `find_checks` recognises, if the game overrides it."""

    # Characters

    @abstractmethod
    def read_character(self, file: Any, context: RulesContext[P], report: ValidationReport) -> C:
        """Return the character that `file`, a validated `character_file`, describes.

        Add each rule violation to `report` and continue, so that all are reported at once.
        """

    @abstractmethod
    def write_character(self, character: C, context: RulesContext[P]) -> Document:
        """Return the keys of the character's file, except those of `CharacterFile` itself."""

    @abstractmethod
    def derive(self, character: C, context: RulesContext[P]) -> Mapping[str, Derived]:
        """Compute the derived values that `tablekeep sheet` reports, by name."""

    @abstractmethod
    def build(self, view_context: ViewContext[C, S, P], draft: CharacterDraft) -> Document:
        """Declare the builder's steps and fields on `draft`, and return the character document that
        the answers describe.
        """

    @abstractmethod
    def surprise(self, view_context: ViewContext[C, S, P], dice: DiceSource) -> Mapping[str, Value]:
        """Generate random answers for `build`, by field name, that make a legal character."""

    def edit_character(
        self, view_context: ViewContext[C, S, P], draft: CharacterDraft, character: C
    ) -> C:
        """Declare the builder's fields for an existing `character`, and return the edited copy.

        Set `draft.defaults` so that a missing answer means no change, and preserve what was
        gained or lost in play. The builder can be reopened only if a game overrides this.
        """
        return character

    def clear_notes(self, character: C) -> C:
        """Return `character` without the free text that `Viewer.can_read_notes` protects."""
        return character

    # View models. These are never called for a character that is hidden from the viewer.

    @abstractmethod
    def status(self, character: C, context: RulesContext[P], can_see_stats: bool) -> Status:
        """Return the summary for the character's card. The result is cached.

        If `can_see_stats` is false, it must not reveal armour, traits, or health beyond
        `wound_level`.
        """

    @abstractmethod
    def sheet(self, view_context: ViewContext[C, S, P], character: C) -> Iterable[Block]:
        """Return the sections of the character's sheet, as the viewer may see them."""

    @abstractmethod
    def stage(self, view_context: ViewContext[C, S, P]) -> Stage:
        """Return the view model of the table's central panel."""

    def tables(self, content: P) -> Mapping[str, ReferenceTable]:
        """Return the tables that topics of the rules reference can embed, by name."""
        return {}

    # Offers. `actor` is always a character that the viewer controls.

    @abstractmethod
    def offers(self, view_context: ViewContext[C, S, P], actor: C) -> Iterable[Offer]:
        """List the actions on the main screen of `actor`. It runs after every action, so it must be
        fast.
        """

    def sheet_offers(self, view_context: ViewContext[C, S, P], actor: C) -> Iterable[Offer]:
        """List the other actions by or on `actor`. It runs only while their sheet is open."""
        return ()

    def gm_offers(self, view_context: ViewContext[C, S, P]) -> Iterable[Offer]:
        """List the actions on the GM's main screen, in addition to those of `combat`."""
        return ()

    def gm_tools(self, view_context: ViewContext[C, S, P]) -> Iterable[Offer]:
        """List the GM's other actions. It runs only while the tools dialog is open."""
        return ()

    def list_suggestions(self, view_context: ViewContext[C, S, P]) -> Iterable[Suggestion]:
        """List what a sensible party does next outside a fight, such as healing, best first.

        A playtest's bots take the first that is on offer, so one must not recur for ever.
        """
        return ()

    def find_checks(self, text: str, context: RulesContext[P]) -> Iterable[WrittenCheck]:
        """List the checks that are written in `text`, in order and without overlaps."""
        return ()

    def character_dials(self, character: C, context: RulesContext[P]) -> Iterable[Dial]:
        """List the values of `character` that the GM can edit. Paths start at the character."""
        return ()

    def table_dials(self, state: S, context: RulesContext[P]) -> Iterable[Dial]:
        """List the other values that the GM can edit. Paths start at `state`."""
        return ()

    # Event hooks

    def admit(self, play: Play[P], state: S, character_id: str) -> S:
        """Return the state after a character was added from the builder, a file or a template."""
        return state

    def dismiss(self, play: Play[P], state: S, character_id: str) -> S:
        """Return the state before a character is removed, hidden or marked as away.

        The table has already closed the requests that ask it, or that it has asked.
        """
        return state

    def reconcile_character(
        self, before: C, after: C, previous_context: RulesContext[P], context: RulesContext[P]
    ) -> C:
        """Return `after` with dependent values updated, when the GM has changed values, options or
        homebrew.

        It is called for every character, before `settle`. `before` is the character before the
        change, and is valid under `previous_context`.
        """
        return after

    def settle(self, play: Play[P], state: S) -> S:
        """Return the state with the consequences of the GM's edits to values or options applied."""
        return state

    def enter_scene(self, state: S, scene_id: str) -> S:
        """Return the state after the GM has shown a scene, perhaps not for the first time."""
        return state

    def recover_party(self, play: Play[P], state: S) -> S:
        """Return the state with the party fit for another adventure, including those who fell."""
        return state

    def pay_for_retry(self, play: Play[P], state: S, character_id: str) -> S:
        """Return the state with the cost of a reroll from `Play.offer_retry` deducted."""
        return state

    # Map hooks

    def get_vision(
        self, character: C, context: RulesContext[P], feet_per_square: int = 5
    ) -> Vision:
        """Return how far `character` sees in dim light and darkness, and its light's radius."""
        return DEFAULT_VISION

    def get_token_size(self, character: C) -> int:
        """Return the width of the character's token, in squares."""
        return character.token_size

    def get_lighting(self, state: S) -> Lighting:
        """Return the lighting that `state` imposes. The darker of it and the scene's applies."""
        return "bright"

    def get_remaining_steps(self, view_context: ViewContext[C, S, P], character: C) -> int | None:
        """Return how many squares `character` can move and still act, or None for no limit."""
        state = view_context.state
        if self.movement_tracker is None or not state.is_fighting(character.id):
            return None
        return self.movement_tracker.get_remaining_steps(
            state, character, view_context.context, view_context.board
        )

    def rings(self, view_context: ViewContext[C, S, P], character: C) -> Iterable[Ring]:
        """List the range overlays for the token of a character that the viewer controls."""
        return ()

    def moved(self, play: Play[P], state: S, character_id: str, start: Square, end: Square) -> S:
        """Return the state after a token moved from `start` to `end`, and log any warnings.

        `play.board` has the positions from before the move.
        """
        if self.movement_tracker is None:
            return state
        return self.movement_tracker.record_move(play, state, character_id, start, end)

    def create_board(
        self,
        state: S,
        context: RulesContext[P],
        squares: Mapping[str, Square],
        game_map: GameMap | None = None,
        lighting: Lighting = "bright",
        feet_per_square: int = 5,
    ) -> Board:
        """Return a board of the tokens in `squares`, with the results of the map hooks."""
        characters = [
            character
            for character in state.characters
            if character.id in squares or not (character.hidden or character.inactive)
        ]
        return Board(
            squares,
            feet_per_square,
            game_map,
            lighting=max(lighting, self.get_lighting(state), key=get_args(Lighting).index),
            sizes={character.id: self.get_token_size(character) for character in characters},
            visions={
                character.id: self.get_vision(character, context, feet_per_square)
                for character in characters
            },
        )


AnyGame = Game[Any, Any, Any]
