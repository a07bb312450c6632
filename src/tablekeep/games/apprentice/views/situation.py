"""The central panel: the chapter, the open challenges and their probabilities."""

from collections.abc import Iterator
from functools import partial

from tablekeep.games.apprentice.actions import attempts, challenges, chapters
from tablekeep.games.apprentice.state import (
    ApprenticeState,
    ApprenticeViewContext,
    Challenge,
    Proposal,
    SideEffect,
)
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.views import AwaitedInput, Block, Row, Stage
from tablekeep.rules.words import counted, format_list, format_percent


def build_situation(view_context: ApprenticeViewContext) -> Stage:
    return _build_shared_situation(
        view_context.state, view_context.context.is_option_enabled("career")
    )


@cache_by_identity
def _build_shared_situation(state: ApprenticeState, is_career: bool) -> Stage:
    """Every seat gets this result, so it must not read `state.prepared`."""
    waiting = (
        *(
            AwaitedInput(challenge.owner_id, f"to try “{challenge.name}”")
            for challenge in state.challenges
            if challenge.owner_id
        ),
        *(
            AwaitedInput("", f"to rule on {state[proposal.asker_id].name}’s idea")
            for proposal in state.list_requests(Proposal)
        ),
        *(
            AwaitedInput("", f"to narrate {effect.caster_name}’s spell")
            for effect in state.list_requests(SideEffect)
        ),
        *(
            AwaitedInput("", f"to say why {apprentice.name} is out")
            for apprentice in chapters.list_unexplained_dropouts(state)
        ),
    )
    heading = chapters.format_heading(state)
    progress_text = f"{counted(len(state.overcome), 'challenge')} overcome."
    if state.ended:
        title = f"{heading} is over" if is_career else "The story is over"
        return Stage(title, progress_text, waiting=waiting)
    if not state.challenges:
        prefix = f"{progress_text} " if state.overcome else ""
        detail = f"{prefix}All is quiet, until the GM poses a challenge."
        return Stage(heading, detail, tuple(_list_master_blocks(state)), waiting)
    blocks = tuple(
        _build_challenge_block(state, challenge)
        for challenge in reversed(state.challenges)
        if challenge.kind != "resistance"
    )
    if resistance_rows := tuple(
        _build_team_row(challenge, state[challenge.owner_id].name, (state[challenge.owner_id],))
        for challenge in state.challenges
        if challenge.kind == "resistance"
    ):
        blocks = (Block("Yet to resist", "list", resistance_rows, wide=True), *blocks)
    newest = state.challenges[-1]
    detail = f"{challenges.format_requirements(newest)}. {newest.description}".strip()
    return Stage(newest.name, detail, blocks, waiting)


def _list_master_blocks(state: ApprenticeState) -> Iterator[Block]:
    if master := state.master:
        values = {
            "The chore": state.chore,
            "Field": master.field,
            "Temper": master.temper,
            "Sanctum": master.sanctum,
        }
        rows = tuple(Row(label, text, rule="The master") for label, text in values.items() if text)
        yield Block(master.name, "text", rows, wide=True)


def _build_challenge_block(state: ApprenticeState, challenge: Challenge) -> Block:
    """Return the success probability of each apprentice alone, and of the groups."""
    build_row = partial(_build_team_row, challenge)
    helpers = tuple(state[helper_id] for helper_id in challenge.helper_ids)
    owners = (state[challenge.owner_id],) if challenge.owner_id else ()
    rows = [
        build_row(f"{apprentice.name} alone", (apprentice,))
        for apprentice in owners or state.active_members
    ]
    if 1 < len(team := (*owners, *helpers)) < len(state.active_members):
        rows.append(build_row(format_list(apprentice.name for apprentice in team), team))
    if len(state.active_members) > 1:
        rows.append(build_row("Everyone together", state.active_members))
    if helpers:
        names = format_list(apprentice.name for apprentice in helpers)
        rows.append(Row("Ready to help", names, rule="Working together"))
    if effect := challenge.simplification:
        effect_text = f"difficulty −{effect.reduction}" if effect.reduction else "no roll needed"
        rows.append(
            Row(state.get_challenge(effect.challenge_id).name, effect_text, rule="Simplifying")
        )
    rows += (
        Row(f"{state[proposal.asker_id].name} proposes", note=proposal.text, rule="Simplifying")
        for proposal in state.list_requests(Proposal)
        if proposal.challenge_id == challenge.id
    )
    title = "The odds" if len(state.challenges) == 1 else f"The odds: {challenge.name}"
    return Block(title, "list", tuple(rows), wide=True)


def _build_team_row(challenge: Challenge, label: str, team: attempts.Team) -> Row:
    approach_index = attempts.find_best_approach_index(team, challenge)
    rule = "Challenges" if len(team) == 1 else "Working together"
    if challenge.has_failed(approach_index, tuple(member.id for member in team)):
        return Row(label, "Failed", rule="Trying again", tone="bad")
    probability = attempts.compute_approach_probability(team, challenge, approach_index)
    return Row(
        label,
        format_percent(probability),
        note=attempts.format_comparison(team, challenge, approach_index),
        rule=rule,
        tone="good" if probability == 1 else "bad" if probability == 0 else "plain",
    )
