"""Apprentice's House defaults for the GM's decisions."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from tablekeep.games.apprentice.actions import attempts, challenges, chapters, spells
from tablekeep.games.apprentice.mechanics import teams
from tablekeep.games.apprentice.pack_schema import ApprenticePack
from tablekeep.games.apprentice.state import (
    ApprenticeCharacter,
    ApprenticePlay,
    ApprenticeState,
    ApprenticeViewContext,
    Challenge,
    Proposal,
    SimplificationEffect,
)
from tablekeep.rules import oracle
from tablekeep.rules.gm_defaults import RULES, STORY_GROUP, GmDefaults, Ruling, make_ruling
from tablekeep.rules.offers import Offer
from tablekeep.rules.words import format_list

MAX_IDEAS_PER_CHALLENGE = 2

_DEFAULT_SPELL_TEXT = "Something out of the master’s book, most of it from the same page."
_IDEA_LIMIT_REFUSAL = f"The oracle hears {MAX_IDEAS_PER_CHALLENGE} ideas for each challenge."


class ApprenticeGmDefaults(GmDefaults[ApprenticeCharacter, ApprenticeState, ApprenticePack]):
    def list_rulings(
        self, view_context: ApprenticeViewContext, auto_ids: Collection[str]
    ) -> Iterator[Ruling]:
        state = view_context.state
        for proposal in state.list_requests(Proposal):
            yield partial(_rule_on_proposal, proposal=proposal)
        yield from map(make_ruling, spells.list_spell_gm_offers(state))
        if chapters.list_unexplained_dropouts(state):
            yield make_ruling(next(chapters.list_chapter_gm_offers(view_context)))
        for challenge in state.challenges:
            if challenge.owner_id in auto_ids:
                team, index = _rank_attempts(state, challenge, auto_ids)[0]
                yield partial(_attempt_challenge, team=team, challenge=challenge, index=index)

    def adapt_offer(self, view_context: ApprenticeViewContext, offer: Offer) -> Offer:
        kind, _, challenge_id = offer.id.partition(":")
        if kind not in ("simplify", "approach"):
            return offer
        idea_count = view_context.state.get_challenge(int(challenge_id)).idea_count
        return replace(
            offer,
            detail="The oracle rules on your idea.",
            forecast=lambda **_: oracle.forecast_answer(oracle.EVEN, "Allowed"),
            refusal=_IDEA_LIMIT_REFUSAL if idea_count >= MAX_IDEAS_PER_CHALLENGE else offer.refusal,
            rules=(*offer.rules, *RULES),
        )

    def list_team_offers(
        self,
        view_context: ApprenticeViewContext,
        actor: ApprenticeCharacter,
        auto_ids: Collection[str],
    ) -> Iterator[Offer]:
        state = view_context.state
        if not state.can_act(actor):
            return
        own_challenge = state.find_own_challenge(actor.id)
        for challenge in [own_challenge] if own_challenge else reversed(state.challenges):
            if challenge.owner_id not in ("", actor.id):
                continue
            ids = {actor.id, *auto_ids}
            ranked = _rank_attempts(state, challenge, {*ids, *challenge.helper_ids})
            for rank, (team, index) in enumerate(ranked):
                offer_id = f"approach-try:{challenge.id}:{index + 1}"
                offer_id = offer_id if rank else f"best-try:{challenge.id}"
                yield _make_team_offer(offer_id, team, challenge, index)
            if challenge.kind == "ordinary" and (challenge.has_failed_attempt or not ranked):
                yield _make_team_spell_offer(state, challenge, ids)

    def is_party_busy(self, state: ApprenticeState) -> bool:
        return bool(state.challenges)

    def begin_scene_play(self, play: ApprenticePlay, state: ApprenticeState) -> ApprenticeState:
        return (
            chapters.recover_party(play, state) if state.ended and state.active_members else state
        )

    def revive_party(self, play: ApprenticePlay, state: ApprenticeState) -> ApprenticeState:
        return (
            chapters.recover_party(play, state)
            if state.party and not state.active_members
            else state
        )

    def conclude_adventure(self, play: ApprenticePlay, state: ApprenticeState) -> ApprenticeState:
        return state if state.ended else chapters.end_chapter(play, state)


def _rule_on_proposal(
    play: ApprenticePlay, state: ApprenticeState, proposal: Proposal
) -> ApprenticeState:
    challenge = state.get_challenge(proposal.challenge_id)
    challenge = replace(challenge, idea_count=challenge.idea_count + 1)
    state = state.close_requests([proposal]).replace_challenge(challenge)
    if not oracle.consult_oracle(play, f"Does {state[proposal.asker_id].name}’s idea work?"):
        return state
    if proposal.category == "approach":
        return challenges.add_approach(play, state, challenge.id, proposal.text, proposal.attribute)
    return challenges.simplify_challenge(play, state, SimplificationEffect(challenge.id, 1))


def _choose_own_team(
    state: ApprenticeState, challenge: Challenge, helper_ids: Collection[str]
) -> attempts.Team:
    """Return the owner of `challenge`, and those of `helper_ids` who improve the probability."""
    owner = state[challenge.owner_id]
    if challenge.kind == "resistance":
        return (owner,)
    members = [owner, *(m for m in state.active_members if m.id in helper_ids and m is not owner)]
    stats = tuple(member.current_stats for member in members)
    return tuple(members[i] for i in teams.choose_helpers(stats, 0, challenge.difficulty))


def _list_free_members(
    state: ApprenticeState, member_ids: Collection[str]
) -> list[ApprenticeCharacter]:
    members = (member for member in state.active_members if member.id in member_ids)
    return [member for member in members if not state.find_own_challenge(member.id)]


def _rank_attempts(
    state: ApprenticeState, challenge: Challenge, member_ids: Collection[str]
) -> list[tuple[attempts.Team, int]]:
    """Return the best team that has not failed for each approach index, the most probable first.

    An approach with which no team can succeed is left out, unless the challenge has an owner.
    """
    if challenge.owner_id:
        team = _choose_own_team(state, challenge, member_ids)
        return [(team, attempts.find_best_approach_index(team, challenge))]
    members = _list_free_members(state, member_ids)
    stats = tuple(member.current_stats for member in members)
    candidates = []
    for index, approach in enumerate(challenge.approaches):
        for indexes in teams.choose_teams(stats, approach.attribute, challenge.difficulty):
            team = tuple(members[i] for i in indexes)
            if not challenge.has_failed(index, tuple(member.id for member in team)):
                candidates.append((team, index))
                break

    def get_rank(candidate: tuple[attempts.Team, int]) -> tuple[Fraction, int]:
        team, index = candidate
        return -attempts.compute_approach_probability(team, challenge, index), len(team)

    return sorted(candidates, key=get_rank)


def _attempt_challenge(
    play: ApprenticePlay,
    state: ApprenticeState,
    team: attempts.Team,
    challenge: Challenge,
    index: int,
) -> ApprenticeState:
    team = tuple(state[member.id] for member in team)
    return attempts.play_attempt(play, state, team, challenge, index, 0)


def _make_team_offer(offer_id: str, team: attempts.Team, challenge: Challenge, index: int) -> Offer:
    names = format_list(member.name for member in team)
    return Offer(
        offer_id,
        challenge.approaches[index].text or challenge.name,
        partial(_attempt_challenge, team=team, challenge=challenge, index=index),
        forecast=partial(attempts.build_forecast, team, challenge, index, 0),
        detail=f"{names}: {attempts.format_comparison(team, challenge, index)}",
        group=STORY_GROUP,
        involved_ids=tuple(member.id for member in team),
        rules=("Challenges", *RULES),
    )


def _make_team_spell_offer(
    state: ApprenticeState, challenge: Challenge, member_ids: Collection[str]
) -> Offer:
    """Return the spell of the best caster among `member_ids`, with a default description."""
    members = _list_free_members(state, member_ids)
    attribute = challenge.approaches[challenge.get_last_tried_approach_index()].attribute
    caster = members[teams.choose_caster(tuple(m.current_stats for m in members), attribute) or 0]
    offer = spells.make_spell_offer(state, caster, challenge)
    text_field, *other_fields = offer.fields
    return replace(
        offer,
        id=f"best-spell:{challenge.id}",
        label=f"{caster.name} casts a spell",
        fields=(replace(text_field, default=_DEFAULT_SPELL_TEXT, tucked=True), *other_fields),
        group=STORY_GROUP,
        involved_ids=(caster.id,),
    )
