"""The `Game` subclass that connects Arkana's modules to the table."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from types import MappingProxyType

from tablekeep.games.arkana import editable_values
from tablekeep.games.arkana.actions import (
    advancement,
    attacks,
    checks,
    first_aid,
    gm_effects,
    health,
    item_use,
    listed_spells,
    movement,
    npc_turns,
    perception,
    shop,
    spells,
    written_checks,
)
from tablekeep.games.arkana.actions.event_rules import ArkanaEventRules
from tablekeep.games.arkana.actions.gm_defaults import ArkanaGmDefaults
from tablekeep.games.arkana.actions.turns import COMBAT, LIGHT_TIMER
from tablekeep.games.arkana.character_file import reader, schema, writer
from tablekeep.games.arkana.creation import attribute_rolls, builder, random_character
from tablekeep.games.arkana.mechanics.derived_stats import compute_vision, get_light_radii
from tablekeep.games.arkana.pack_schema import ArkanaPack
from tablekeep.games.arkana.simulation import suggestions
from tablekeep.games.arkana.simulation.combat_model import COMBAT_MODEL
from tablekeep.games.arkana.simulation.upgrades import ArkanaUpgrades
from tablekeep.games.arkana.state import (
    ArkanaCharacter,
    ArkanaContext,
    ArkanaPlay,
    ArkanaState,
    ArkanaViewContext,
)
from tablekeep.games.arkana.views import reference_tables, sheet, situation, stat_breakdowns
from tablekeep.geometry.model import Lighting
from tablekeep.rules.builder import CharacterDraft
from tablekeep.rules.carried_light import list_light_offers
from tablekeep.rules.combat.npc_offers import list_npc_turn_offers
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.fields import Field, Value
from tablekeep.rules.game import Dial, Game
from tablekeep.rules.map.board import Ring, Vision
from tablekeep.rules.offers import Offer
from tablekeep.rules.suggestions import Suggestion
from tablekeep.rules.validation.models import Document, ValidationReport
from tablekeep.rules.views import Block, Derived, ReferenceTable, Stage, Status
from tablekeep.rules.written_checks import WrittenCheck

STARTER_PACK = "starter-pack"

_MAIN_SCREEN_SKILL_COUNT = 6


class ArkanaGame(Game[ArkanaCharacter, ArkanaState, ArkanaPack]):
    name = "arkana"
    title = "Arkana"
    blurb = "Percentile fantasy: ten attributes, wounds that linger, and four kinds of magic."
    credit = "J.K. Wykowski and Trey Coonrod"
    options = (
        Field(
            "toggle",
            STARTER_PACK,
            "Starter pack",
            True,
            help="House levels, races, occupations and spells, and the creatures that cast them.",
            rule="The starter pack",
        ),
    )
    optional_content = (STARTER_PACK,)
    state = ArkanaState
    pack = ArkanaPack
    end_adventure_offer_id = "end-adventure"
    check_example = written_checks.EXAMPLE
    character_file = schema.ArkanaFile
    combat = COMBAT
    movement_tracker = movement.MOVEMENT_TRACKER
    sparring = COMBAT_MODEL
    policy = npc_turns.POLICY
    upgrades = ArkanaUpgrades()
    gm_defaults = ArkanaGmDefaults()
    inventory = shop.INVENTORY
    event_rules = ArkanaEventRules()
    ordinary_npc = MappingProxyType(
        {"npc": {"injury-points": 15, "attack": 25, "damage": "1d6"}, "coins": 0}
    )
    npc_example = "Bandit: injury points 20, attack 40, damage 2d8, armour 1"

    def read_character(
        self, file: schema.ArkanaFile, context: ArkanaContext, report: ValidationReport
    ) -> ArkanaCharacter:
        return reader.read_character(file, context, report)

    def write_character(self, character: ArkanaCharacter, context: ArkanaContext) -> Document:
        return writer.write_character(character, context)

    def derive(self, character: ArkanaCharacter, context: ArkanaContext) -> Mapping[str, Derived]:
        return stat_breakdowns.build_breakdowns(character, context)

    def build(self, view_context: ArkanaViewContext, draft: CharacterDraft) -> Document:
        return builder.build_character_document(view_context, draft)

    def edit_character(
        self, view_context: ArkanaViewContext, draft: CharacterDraft, character: ArkanaCharacter
    ) -> ArkanaCharacter:
        context = view_context.context
        edited = builder.edit_character(draft, character, context.content)
        return advancement.follow_max_injury_points(character, edited, context)

    def clear_notes(self, character: ArkanaCharacter) -> ArkanaCharacter:
        return replace(character, notes="")

    def surprise(self, view_context: ArkanaViewContext, dice: DiceSource) -> Mapping[str, Value]:
        return random_character.generate_random_answers(view_context, dice)

    def status(
        self, character: ArkanaCharacter, context: ArkanaContext, stats_visible: bool
    ) -> Status:
        return sheet.build_status(character, context, stats_visible)

    def sheet(self, view_context: ArkanaViewContext, character: ArkanaCharacter) -> Iterable[Block]:
        viewer = view_context.viewer
        if not viewer.can_see_stats(character):
            return ()
        return sheet.build_sheet(character, view_context.context, viewer.can_read_notes(character))

    def list_suggestions(self, view_context: ArkanaViewContext) -> Iterable[Suggestion]:
        return suggestions.list_suggestions(view_context)

    def stage(self, view_context: ArkanaViewContext) -> Stage:
        return situation.build_situation(view_context)

    def tables(self, content: ArkanaPack) -> Mapping[str, ReferenceTable]:
        return reference_tables.build_reference_tables(content)

    def offers(self, view_context: ArkanaViewContext, actor: ArkanaCharacter) -> Iterator[Offer]:
        state, context = view_context.state, view_context.context
        if not actor.is_down:
            yield from checks.list_requested_check_offers(view_context, actor)
            opponents = _list_opponents(view_context, actor)
            yield from attacks.list_attack_offers(view_context, actor, opponents)
            yield from listed_spells.list_listed_spell_offers(view_context, actor)
            yield from spells.list_spell_offers(view_context, actor)
            yield from first_aid.list_first_aid_offers(view_context, actor)
            yield from item_use.list_item_offers(view_context, actor)
            if view_context.board.lighting != "bright":
                yield from _list_light_offers(actor, context)
            if state.is_fighting(actor.id):
                yield COMBAT.make_dodge_offer(state, actor, context)
                yield COMBAT.make_other_action_offer(state, actor, context)
                yield replace(COMBAT.make_end_turn_offer(state, actor), group="The turn")
            else:
                yield from checks.list_skill_offers(actor, context)[:_MAIN_SCREEN_SKILL_COUNT]
                yield checks.make_any_attribute_offer(actor, context)
        if state.fight is None and health.count_unhealed_points(actor, context):
            yield health.make_rest_offer(view_context, actor)
        if view_context.viewer.gm and actor.is_down and not actor.dead:
            yield health.make_death_offer(actor)

    def sheet_offers(
        self, view_context: ArkanaViewContext, actor: ArkanaCharacter
    ) -> Iterator[Offer]:
        state, context = view_context.state, view_context.context
        if not actor.is_down:
            yield from checks.list_attribute_offers(actor, context)
            yield from listed_spells.list_listed_spell_offers(view_context, actor, is_sheet=True)
            start_index = 0 if state.is_fighting(actor.id) else _MAIN_SCREEN_SKILL_COUNT
            yield from checks.list_skill_offers(actor, context)[start_index:]
            listed_ids = {actor.id, *(other.id for other in _list_opponents(view_context, actor))}
            defenders = (
                other
                for other in view_context.visible
                if not (other.id in listed_ids or other.is_down or other.inactive or other.hidden)
            )
            yield from attacks.list_attack_offers(view_context, actor, defenders)
            if view_context.board.lighting == "bright":
                yield from _list_light_offers(actor, context)
        yield from advancement.list_skill_slot_offers(actor)
        yield from shop.list_gear_offers(view_context, actor)
        if view_context.viewer.can_read_notes(actor):
            yield builder.make_notes_offer(actor)
        if view_context.viewer.gm:
            yield from gm_effects.list_condition_removal_offers(actor)
            yield advancement.make_set_skill_offer(actor)

    def find_checks(self, text: str, context: ArkanaContext) -> Iterator[WrittenCheck]:
        return written_checks.find_checks(text, context.content)

    def gm_offers(self, view_context: ArkanaViewContext) -> Iterator[Offer]:
        yield from spells.list_spell_gm_offers(view_context)
        yield from list_npc_turn_offers(npc_turns.POLICY, view_context)
        yield from attribute_rolls.list_reroll_gm_offers(view_context.state)
        yield from checks.list_check_gm_offers(view_context)
        yield from perception.list_perception_gm_offers(view_context)
        yield from health.list_health_gm_offers(view_context)

    def gm_tools(self, view_context: ArkanaViewContext) -> Iterator[Offer]:
        yield from gm_effects.list_effect_tools(view_context)
        yield from advancement.list_award_gm_tools(view_context)
        yield from LIGHT_TIMER.list_gm_tools(view_context.state, view_context.context)

    def character_dials(self, character: ArkanaCharacter, context: ArkanaContext) -> Iterable[Dial]:
        return editable_values.list_character_values(character, context)

    def table_dials(self, state: ArkanaState, context: ArkanaContext) -> Iterable[Dial]:
        return editable_values.list_table_values(state)

    def admit(self, play: ArkanaPlay, state: ArkanaState, character_id: str) -> ArkanaState:
        return attribute_rolls.consume_rolls(state, play.viewer.seat, state[character_id])

    def dismiss(self, play: ArkanaPlay, state: ArkanaState, character_id: str) -> ArkanaState:
        return spells.remove_spell_target(state, character_id)

    def reconcile_character(
        self,
        before: ArkanaCharacter,
        after: ArkanaCharacter,
        previous_context: ArkanaContext,
        context: ArkanaContext,
    ) -> ArkanaCharacter:
        return editable_values.reconcile_character(before, after, previous_context, context)

    def settle(self, play: ArkanaPlay, state: ArkanaState) -> ArkanaState:
        return editable_values.reconcile_state(state, play.context)

    def recover_party(self, play: ArkanaPlay, state: ArkanaState) -> ArkanaState:
        return health.recover_party(play, state)

    def rings(self, view_context: ArkanaViewContext, character: ArkanaCharacter) -> Iterable[Ring]:
        return movement.list_range_overlays(view_context, character)

    def get_vision(
        self, character: ArkanaCharacter, context: ArkanaContext, feet_per_square: int = 5
    ) -> Vision:
        return compute_vision(character, context, feet_per_square)

    def get_lighting(self, state: ArkanaState) -> Lighting:
        return perception.LIGHTING_BY_LIGHT[state.light]


def _list_opponents(
    view_context: ArkanaViewContext, character: ArkanaCharacter
) -> list[ArkanaCharacter]:
    state = view_context.state
    opponents = COMBAT.list_opponents(state, character) if state.is_fighting(character.id) else []
    return list(filter(view_context.viewer.can_see, opponents))


def _list_light_offers(actor: ArkanaCharacter, context: ArkanaContext) -> Iterator[Offer]:
    return list_light_offers(actor, get_light_radii(actor, context), ("Vision",))
