"""`ArpleGame`, which connects the `Game` hooks to the packages beside this module."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from types import MappingProxyType

from tablekeep.games.arple import editable_values
from tablekeep.games.arple.actions import (
    advancement,
    calendar,
    check_requests,
    checks,
    combat_offers,
    combat_sheet_offers,
    effect_timers,
    fear,
    gm_effects,
    herbalism,
    item_offers,
    lights,
    medicine,
    mishaps,
    money,
    movement,
    npc_turns,
    procurement,
    shop,
    spells,
    strain,
    training,
    trait_abilities,
    trait_grants,
    written_checks,
)
from tablekeep.games.arple.actions.event_rules import ArpleEventRules
from tablekeep.games.arple.actions.gm_defaults import ArpleGmDefaults
from tablekeep.games.arple.actions.mana import pay_for_retry
from tablekeep.games.arple.actions.possessions import INVENTORY
from tablekeep.games.arple.actions.story import make_story_offer
from tablekeep.games.arple.actions.turns import COMBAT
from tablekeep.games.arple.character_file.reader import read_character
from tablekeep.games.arple.character_file.schema import ArpleFile
from tablekeep.games.arple.character_file.writer import write_character
from tablekeep.games.arple.content_models.values import MAX_MONEY
from tablekeep.games.arple.creation import builder, random_character
from tablekeep.games.arple.mechanics import corrections, positioning
from tablekeep.games.arple.pack_schema import ArpleContext, ArplePack
from tablekeep.games.arple.simulation import suggestions
from tablekeep.games.arple.simulation.combat_model import COMBAT_MODEL
from tablekeep.games.arple.simulation.upgrades import ArpleUpgrades
from tablekeep.games.arple.state import ArpleCharacter, ArplePlay, ArpleState, ArpleViewContext
from tablekeep.games.arple.views import reference_tables, sheet, situation
from tablekeep.rules.builder import CharacterDraft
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

OPTIONS = (
    Field("number", "points", "Points for a new character", 50, low=5, high=500, rule="Points"),
    Field("number", "starting-money", "Starting money, in P", 200, high=MAX_MONEY, rule="Money"),
    Field(
        "toggle",
        "ones-fail",
        "Ones fail",
        False,
        help="A 1 never succeeds in a skill test, and all 1s risk a critical failure.",
        rule="Ones fail",
    ),
    Field(
        "toggle",
        "realistic-damage",
        "Realistic damage",
        False,
        help="A damage roll is multiplied by the number of dice that got through.",
        rule="Damage",
    ),
    Field(
        "toggle",
        "outnumbering",
        "Outnumbering",
        False,
        help="Each exchange defended since your last turn costs you a defence die.",
        rule="Melee dice",
    ),
    Field(
        "toggle",
        "mutations",
        "Mutations",
        True,
        help="Characters may take the Mutation trait.",
        rule="Mutation",
    ),
)


class ArpleGame(Game[ArpleCharacter, ArpleState, ArplePack]):
    name = "arple"
    title = "ARPLE"
    blurb = "Light fantasy on six-sided dice, with quick fights and magic that has no spell list."
    credit = "Altin Gavranovic"
    options = OPTIONS
    state = ArpleState
    pack = ArplePack
    check_example = written_checks.EXAMPLE
    character_file = ArpleFile
    combat = COMBAT
    movement_tracker = movement.MOVEMENT_TRACKER
    sparring = COMBAT_MODEL
    policy = npc_turns.POLICY
    upgrades = ArpleUpgrades()
    gm_defaults = ArpleGmDefaults()
    inventory = INVENTORY
    event_rules = ArpleEventRules()
    ordinary_npc = MappingProxyType(
        {"npc": {"health": 15, "attack": 1, "defence": 1, "damage": "1d3"}}
    )
    npc_example = "Raider x2: health 21, attack 5, defence 3, damage 1d10, armour 2"

    def read_character(
        self, file: ArpleFile, context: ArpleContext, report: ValidationReport
    ) -> ArpleCharacter:
        return read_character(file, context, report)

    def write_character(self, character: ArpleCharacter, context: ArpleContext) -> Document:
        return write_character(character, context)

    def derive(self, character: ArpleCharacter, context: ArpleContext) -> Mapping[str, Derived]:
        return sheet.compute_derived_values(character, context)

    def build(self, view_context: ArpleViewContext, draft: CharacterDraft) -> Document:
        return builder.build_character_document(view_context.context, draft)

    def edit_character(
        self, view_context: ArpleViewContext, draft: CharacterDraft, character: ArpleCharacter
    ) -> ArpleCharacter:
        return builder.edit_character(view_context.context, draft, character)

    def clear_notes(self, character: ArpleCharacter) -> ArpleCharacter:
        return replace(character, notes="")

    def surprise(self, view_context: ArpleViewContext, dice: DiceSource) -> Mapping[str, Value]:
        return random_character.generate_random_answers(view_context.context, dice)

    def status(self, character: ArpleCharacter, context: ArpleContext, known: bool) -> Status:
        return sheet.build_status(character, context, known)

    def sheet(self, view_context: ArpleViewContext, character: ArpleCharacter) -> Iterable[Block]:
        return sheet.build_sheet(view_context, character)

    def list_suggestions(self, view_context: ArpleViewContext) -> Iterable[Suggestion]:
        return suggestions.list_suggestions(view_context)

    def stage(self, view_context: ArpleViewContext) -> Stage:
        return situation.build_situation(view_context)

    def tables(self, content: ArplePack) -> Mapping[str, ReferenceTable]:
        return reference_tables.build_reference_tables(content)

    def offers(self, view_context: ArpleViewContext, actor: ArpleCharacter) -> Iterator[Offer]:
        yield from check_requests.list_request_offers(view_context, actor)
        yield from combat_offers.list_combat_offers(view_context, actor)
        yield from spells.list_spell_offers(view_context, actor)
        yield from item_offers.list_main_item_offers(view_context, actor)
        yield from procurement.list_procurement_offers(view_context, actor)
        if view_context.board.lighting != "bright":
            yield from lights.list_light_offers(actor, view_context.context)
        if view_context.state.is_fighting(actor.id) or COMBAT.is_out(actor):
            return
        yield from checks.list_main_check_offers(actor, view_context.context)
        yield from trait_abilities.list_ability_offers(view_context, actor)
        if medicine.is_treatment_needed(view_context, actor):
            yield from medicine.list_treatment_offers(view_context, actor)

    def sheet_offers(
        self, view_context: ArpleViewContext, actor: ArpleCharacter
    ) -> Iterator[Offer]:
        main_offer_ids = {offer.id for offer in self.offers(view_context, actor)}
        offers = (
            *checks.list_sheet_check_offers(actor, view_context.context),
            *spells.list_spell_sheet_offers(view_context, actor),
            *item_offers.list_sheet_item_offers(view_context, actor),
            *medicine.list_treatment_offers(view_context, actor),
            *combat_sheet_offers.list_combat_sheet_offers(view_context, actor),
            *trait_abilities.list_ability_offers(view_context, actor),
            *trait_abilities.list_ability_sheet_offers(view_context, actor),
            *trait_grants.list_trait_removal_offers(view_context, actor),
            *money.list_money_offers(view_context, actor),
            *shop.list_item_offers(view_context, actor),
            *lights.list_light_offers(actor, view_context.context),
            *training.list_training_offers(view_context, actor),
            *herbalism.list_brewing_offers(view_context, actor),
            *([make_story_offer(actor)] if view_context.viewer.can_read_notes(actor) else ()),
        )
        return (offer for offer in offers if offer.id not in main_offer_ids)

    def find_checks(self, text: str, context: ArpleContext) -> Iterator[WrittenCheck]:
        return written_checks.find_checks(text, context.content)

    def gm_offers(self, view_context: ArpleViewContext) -> Iterator[Offer]:
        yield from trait_grants.list_pricing_offers(view_context)
        yield from procurement.list_gm_procurement_offers(view_context)
        yield from list_npc_turn_offers(npc_turns.POLICY, view_context)
        yield from check_requests.list_gm_request_offers(view_context)
        yield from mishaps.list_mishap_offers(view_context)
        yield from strain.list_strain_offers(view_context)
        yield from effect_timers.list_round_offers(view_context)
        if view_context.state.fight is None and view_context.state.characters:
            yield from trait_abilities.list_faerie_sense_offers(view_context)
            yield money.make_loot_offer(view_context.state)
            yield calendar.make_pass_days_offer(view_context)

    def gm_tools(self, view_context: ArpleViewContext) -> Iterator[Offer]:
        yield from npc_turns.list_rout_offers(view_context)
        yield from fear.list_fear_offers(view_context)
        yield from lights.LIGHT_TIMER.list_gm_tools(view_context.state, view_context.context)
        yield from gm_effects.list_group_effect_offers(view_context)
        if view_context.state.fight:
            yield from trait_abilities.list_faerie_sense_offers(view_context)
        if view_context.state.characters:
            yield from advancement.list_award_offers(view_context)
            yield trait_grants.make_grant_offer(view_context)

    def character_dials(self, character: ArpleCharacter, context: ArpleContext) -> Iterator[Dial]:
        return editable_values.list_character_dials(character, context)

    def table_dials(self, state: ArpleState, context: ArpleContext) -> Iterable[Dial]:
        return editable_values.list_table_dials(state)

    def admit(self, play: ArplePlay, state: ArpleState, character_id: str) -> ArpleState:
        """Also clear any state left under `character_id`, because ids can be reused."""
        return replace(
            state.replace_characters(
                trait_grants.mark_trait_prices_pending(play, state[character_id])
            ),
            treated_ids=tuple(
                patient_id for patient_id in state.treated_ids if patient_id != character_id
            ),
            duds=tuple(dud for dud in state.duds if dud.character_id != character_id),
        )

    def reconcile_character(
        self,
        before: ArpleCharacter,
        after: ArpleCharacter,
        previous_context: ArpleContext,
        context: ArpleContext,
    ) -> ArpleCharacter:
        return corrections.reconcile_character(before, after, previous_context, context)

    def settle(self, play: ArplePlay, state: ArpleState) -> ArpleState:
        return state.replace_characters(
            *(
                editable_values.normalize_character(play, character)
                for character in state.characters
            )
        )

    def enter_scene(self, state: ArpleState, scene: str) -> ArpleState:
        return strain.switch_scene(state, scene)

    def recover_party(self, play: ArplePlay, state: ArpleState) -> ArpleState:
        return calendar.recover_party(play, state)

    def pay_for_retry(self, play: ArplePlay, state: ArpleState, character_id: str) -> ArpleState:
        return pay_for_retry(play, state, character_id)

    def rings(self, view_context: ArpleViewContext, character: ArpleCharacter) -> Iterable[Ring]:
        return movement.list_range_overlays(view_context, character)

    def get_remaining_steps(
        self, view_context: ArpleViewContext, character: ArpleCharacter
    ) -> int | None:
        run_steps = movement.get_remaining_run_steps(character)
        return run_steps or super().get_remaining_steps(view_context, character)

    def get_vision(
        self, character: ArpleCharacter, context: ArpleContext, feet_per_square: int = 5
    ) -> Vision:
        return positioning.compute_vision(character, context)
