"""Arkana's House defaults for the GM's decisions."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial

from tablekeep.games.arkana.actions import advancement, checks, gm_effects, health
from tablekeep.games.arkana.actions.turns import COMBAT
from tablekeep.games.arkana.creation import attribute_rolls
from tablekeep.games.arkana.pack_schema import ArkanaPack
from tablekeep.games.arkana.state import (
    ArkanaCharacter,
    ArkanaPlay,
    ArkanaState,
    ArkanaViewContext,
    PendingSpell,
)
from tablekeep.rules import oracle
from tablekeep.rules.gm_defaults import RULES, GmDefaults, Ruling, make_ruling
from tablekeep.rules.offers import Offer
from tablekeep.rules.tactics import FLED

IMPROVISED_SPELL_DICE = "1d10"
IMPROVISED_SPELL_ODDS = oracle.LIKELY


class ArkanaGmDefaults(GmDefaults[ArkanaCharacter, ArkanaState, ArkanaPack]):
    def list_rulings(
        self, view_context: ArkanaViewContext, auto_ids: Collection[str]
    ) -> Iterator[Ruling]:
        state = view_context.state
        for offer in attribute_rolls.list_reroll_gm_offers(state):
            if offer.id.startswith("allow-roll:"):
                yield make_ruling(offer)
        for spell in state.list_requests(PendingSpell):
            yield partial(_rule_on_spell, spell=spell)
        for key in auto_ids if state.requests else ():
            if not state[key].is_down:
                offers = checks.list_requested_check_offers(view_context, state[key])
                yield from map(make_ruling, offers)

    def adapt_offer(self, view_context: ArkanaViewContext, offer: Offer) -> Offer:
        if not offer.id.startswith("cast:"):
            return offer
        chance = oracle.forecast_answer(IMPROVISED_SPELL_ODDS).chances[0]
        detail = (
            f"If it is cast, the oracle allows it {chance.percent} of the time: "
            f"{IMPROVISED_SPELL_DICE} harms a foe or heals a friend."
        )
        return replace(offer, detail=detail, rules=(*offer.rules, *RULES))

    def revive_party(self, play: ArkanaPlay, state: ArkanaState) -> ArkanaState:
        for member in state.party:
            if COMBAT.is_out(member) and not member.dead:
                revived = member.remove_conditions(FLED)
                if member.injury_points:
                    play.tell(f"{member.name} rejoins the party.", rules=RULES)
                else:
                    revived = health.apply_healing(play, revived, 1)
                if not COMBAT.is_out(revived):
                    state = state.replace_characters(revived)
        return state

    def award_advancement(self, play: ArkanaPlay, state: ArkanaState) -> ArkanaState:
        living = (member for member in state.party if not member.dead)
        return state.replace_characters(*(advancement.award_progress(play, m) for m in living))


def _rule_on_spell(play: ArkanaPlay, state: ArkanaState, spell: PendingSpell) -> ArkanaState:
    caster, state = state[spell.asker_id], state.close_requests([spell])
    question = f"Does {caster.name}’s spell do as they meant it to?"
    if oracle.consult_oracle(play, question, IMPROVISED_SPELL_ODDS):
        effects = gm_effects.ArkanaGmEffects(COMBAT, lambda play, state: state)
        if foe_ids := [key for key in spell.target_ids if state[key].side != caster.side]:
            state = effects.deal_damage(play, state, foe_ids, IMPROVISED_SPELL_DICE, armour=False)
        if friend_ids := [key for key in spell.target_ids if key not in foe_ids]:
            state = effects.restore_health(play, state, friend_ids, IMPROVISED_SPELL_DICE)
    return COMBAT.end_turn_if_finished(play, state, caster.id)
