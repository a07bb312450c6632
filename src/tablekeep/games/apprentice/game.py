"""The `Game` subclass that connects Apprentice's modules to the table."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from types import MappingProxyType

from tablekeep.games.apprentice import editable_values
from tablekeep.games.apprentice.actions import (
    attempts,
    career,
    challenges,
    chapters,
    complications,
    nuisances,
    proposals,
    spells,
    written_checks,
)
from tablekeep.games.apprentice.actions.event_rules import ApprenticeEventRules
from tablekeep.games.apprentice.actions.gm_defaults import ApprenticeGmDefaults
from tablekeep.games.apprentice.attributes import ATTRIBUTES
from tablekeep.games.apprentice.character_file import reader, schema, writer
from tablekeep.games.apprentice.creation import builder, random_character
from tablekeep.games.apprentice.pack_schema import ApprenticePack
from tablekeep.games.apprentice.possessions import ApprenticeInventory
from tablekeep.games.apprentice.simulation import suggestions
from tablekeep.games.apprentice.simulation.challenge_model import ApprenticeChallengeModel
from tablekeep.games.apprentice.state import (
    ApprenticeCharacter,
    ApprenticeContext,
    ApprenticePlay,
    ApprenticeState,
    ApprenticeViewContext,
)
from tablekeep.games.apprentice.views import sheet, situation
from tablekeep.rules.builder import CharacterDraft
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.fields import Value
from tablekeep.rules.game import Dial, Game
from tablekeep.rules.offers import Offer
from tablekeep.rules.suggestions import Suggestion
from tablekeep.rules.validation.models import Document, ValidationReport
from tablekeep.rules.views import Block, Derived, Stage, Status
from tablekeep.rules.written_checks import WrittenCheck


class ApprenticeGame(Game[ApprenticeCharacter, ApprenticeState, ApprenticePack]):
    name = "apprentice"
    title = "Apprentice"
    blurb = "Comic tales of a wizard’s pupils and their runaway chores, told with a single d6."
    credit = "Jonathan Palmer"
    options = (chapters.CAREER_OPTION,)
    state = ApprenticeState
    pack = ApprenticePack
    check_example = written_checks.EXAMPLE
    character_file = schema.ApprenticeFile
    ordinary_npc = MappingProxyType({"npc": True, "attributes": {"body": 2, "mind": 2, "soul": 2}})
    gm_defaults = ApprenticeGmDefaults()
    inventory = ApprenticeInventory()
    event_rules = ApprenticeEventRules()
    trials = ApprenticeChallengeModel()

    def read_character(
        self, file: schema.ApprenticeFile, context: ApprenticeContext, report: ValidationReport
    ) -> ApprenticeCharacter:
        return reader.read_character(file, report)

    def write_character(
        self, character: ApprenticeCharacter, context: ApprenticeContext
    ) -> Document:
        return writer.write_character(character)

    def derive(
        self, character: ApprenticeCharacter, context: ApprenticeContext
    ) -> Mapping[str, Derived]:
        return {name: sheet.build_breakdown(character, name) for name in ("fate", *ATTRIBUTES)}

    def build(self, view_context: ApprenticeViewContext, draft: CharacterDraft) -> Document:
        return builder.build_character_document(draft)

    def edit_character(
        self,
        view_context: ApprenticeViewContext,
        draft: CharacterDraft,
        character: ApprenticeCharacter,
    ) -> ApprenticeCharacter:
        return editable_values.reconcile_character(
            character, builder.edit_character(draft, character)
        )

    def clear_notes(self, character: ApprenticeCharacter) -> ApprenticeCharacter:
        return replace(character, details=(), answers={})

    def surprise(
        self, view_context: ApprenticeViewContext, dice: DiceSource
    ) -> Mapping[str, Value]:
        return random_character.generate_random_answers(view_context.context.content, dice)

    def status(
        self, character: ApprenticeCharacter, context: ApprenticeContext, stats_visible: bool
    ) -> Status:
        return sheet.build_status(character, stats_visible)

    def sheet(
        self, view_context: ApprenticeViewContext, character: ApprenticeCharacter
    ) -> Iterable[Block]:
        viewer = view_context.viewer
        if not viewer.can_see_stats(character):
            return ()
        return sheet.build_sheet(view_context.state, character, viewer.can_read_notes(character))

    def list_suggestions(self, view_context: ApprenticeViewContext) -> Iterable[Suggestion]:
        return suggestions.list_suggestions(view_context)

    def stage(self, view_context: ApprenticeViewContext) -> Stage:
        return situation.build_situation(view_context)

    def offers(
        self, view_context: ApprenticeViewContext, actor: ApprenticeCharacter
    ) -> Iterator[Offer]:
        state = view_context.state
        yield from career.list_advancement_offers(actor)
        if not state.can_act(actor):
            return
        own_challenge = state.find_own_challenge(actor.id)
        for challenge in [own_challenge] if own_challenge else reversed(state.challenges):
            yield from attempts.list_attempt_offers(view_context, actor, challenge)
            is_participant = challenge.owner_id in ("", actor.id)
            if is_participant or challenge.kind == "complication":
                yield from proposals.list_proposal_offers(state, actor, challenge)
            if is_participant and challenge.kind != "complication":
                yield spells.make_spell_offer(state, actor, challenge)
        if actor.may_cast:
            yield spells.make_spell_offer(state, actor, None)

    def sheet_offers(
        self, view_context: ApprenticeViewContext, actor: ApprenticeCharacter
    ) -> Iterator[Offer]:
        if view_context.state.can_act(actor) and not actor.may_cast:
            yield spells.make_spell_offer(view_context.state, actor, None)
        if view_context.viewer.can_read_notes(actor):
            yield builder.make_rewrite_offer(actor)

    def find_checks(self, text: str, context: ApprenticeContext) -> Iterator[WrittenCheck]:
        return written_checks.find_checks(text)

    def gm_offers(self, view_context: ApprenticeViewContext) -> Iterator[Offer]:
        yield from proposals.list_proposal_gm_offers(view_context.state)
        yield from spells.list_spell_gm_offers(view_context.state)
        yield from challenges.list_challenge_gm_offers(view_context.state)
        yield from chapters.list_chapter_gm_offers(view_context)

    def gm_tools(self, view_context: ApprenticeViewContext) -> Iterator[Offer]:
        yield from spells.list_spell_gm_tools(view_context.state)
        yield from complications.list_resistance_offers(view_context.state)
        yield from nuisances.list_nuisance_offers(view_context)
        yield from challenges.list_challenge_gm_tools(view_context.state)
        yield career.make_master_offer(view_context.state)
        if not chapters.is_chapter_unstarted(view_context.state):
            yield career.make_chore_offer()

    def character_dials(
        self, character: ApprenticeCharacter, context: ApprenticeContext
    ) -> Iterable[Dial]:
        return editable_values.list_character_values(character)

    def table_dials(self, state: ApprenticeState, context: ApprenticeContext) -> Iterable[Dial]:
        return editable_values.list_table_values(state)

    def dismiss(
        self, play: ApprenticePlay, state: ApprenticeState, character_id: str
    ) -> ApprenticeState:
        return chapters.reconcile_chapter(play, state, leaving_id=character_id)

    def reconcile_character(
        self,
        before: ApprenticeCharacter,
        after: ApprenticeCharacter,
        previous_context: ApprenticeContext,
        context: ApprenticeContext,
    ) -> ApprenticeCharacter:
        return editable_values.reconcile_character(before, after)

    def recover_party(self, play: ApprenticePlay, state: ApprenticeState) -> ApprenticeState:
        return chapters.recover_party(play, state)

    def settle(self, play: ApprenticePlay, state: ApprenticeState) -> ApprenticeState:
        return chapters.reconcile_chapter(play, state)
