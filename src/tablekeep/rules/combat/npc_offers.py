"""The GM's offers to play the NPCs that are up, and their preview."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import takewhile
from typing import Any

from tablekeep.rules.combat.ability_choice import AbilityUse
from tablekeep.rules.combat.npc_turns import BY_TACTICS, NEAREST, RULES, WEAKEST, NpcRunner
from tablekeep.rules.combat.planner import Plan, Situation
from tablekeep.rules.combat.policy import Policy
from tablekeep.rules.content import P
from tablekeep.rules.context import ViewContext
from tablekeep.rules.enumeration import enumerate_uncached
from tablekeep.rules.fields import Field, Option, get_option
from tablekeep.rules.lazy_dict import LazyDict
from tablekeep.rules.offers import Chance, Forecast, Offer
from tablekeep.rules.play import Play
from tablekeep.rules.state import C, S
from tablekeep.rules.turn_order import Fight
from tablekeep.rules.words import counted, format_list, format_percent

RUN_NPCS_OFFER_ID = "run-npcs"
MAX_FORECAST_CHANCES = 4
MAX_FORECAST_LINES = 12

_Preview = tuple[str, Chance | None]
"""A line that describes an NPC's next action, and its chance to hit if it attacks."""

_TARGETING_OPTIONS = (
    Option(BY_TACTICS, "As its tactics say", "With no map, an enemy chosen by lot."),
    Option(NEAREST, "The nearest enemy", "With no map, an enemy chosen by lot."),
    Option(WEAKEST, "Whoever has least health"),
)
_SHOOTING = Field("toggle", "shooting", "Shoot, unless an enemy is adjacent", True, tucked=True)


def list_npc_turn_offers(
    policy: Policy[C, S, P], view_context: ViewContext[C, S, P]
) -> Iterator[Offer]:
    if npcs := _list_next_npcs(policy, view_context):
        yield from _list_run_offers(policy, view_context, npcs)
    state = view_context.state
    if state.fight and any(_is_playable(view_context, state[i]) for i in state.fight.fighters):
        yield _make_automation_offer(state.fight)


def _make_automation_offer(fight: Fight) -> Offer:
    def toggle_automation(play: Play[Any], state: Any) -> Any:
        return replace(state, fight=replace(state.fight, runs_npcs=not fight.runs_npcs))

    if fight.runs_npcs:
        return Offer("stop-auto-npcs", "Stop auto-play", toggle_automation, group="Fight")
    detail = "Whenever one is up, until the fight ends"
    return Offer(
        "auto-npcs",
        "Auto-play all NPC turns",
        toggle_automation,
        detail=detail,
        group="Fight",
        rules=RULES,
    )


def _list_run_offers(
    policy: Policy[C, S, P], view_context: ViewContext[C, S, P], npcs: Sequence[C]
) -> Iterator[Offer]:
    """Yield `run-npcs` and, where they play fewer turns, `run-npc-group` and `run-npc`."""
    first = npcs[0]
    group = [*takewhile(lambda npc: npc.group and npc.group == first.group, npcs)]
    # A fighter that loses its turn is not listed, but may act if an earlier turn changes that.
    all_ids = [c.id for c in view_context.state.characters if _is_playable(view_context, c)]
    previews = LazyDict[tuple[str, bool], list[_Preview]](
        lambda settings: list(_preview_turns(NpcRunner(policy, *settings), view_context, npcs))
    )
    make_offer = partial(_make_offer, policy, view_context, previews)
    offer = make_offer(RUN_NPCS_OFFER_ID, npcs, all_ids)
    yield replace(offer, detail="Each plays its turn, until a player is up", urgent=True)
    if 1 < len(group) < len(npcs):
        yield make_offer("run-npc-group", group, [npc.id for npc in group])
    if len(npcs) > 1:
        yield make_offer("run-npc", [first], [first.id])


def _is_playable(view_context: ViewContext[C, S, P], character: C) -> bool:
    return character.npc and character.id not in view_context.played_ids


def _list_next_npcs(policy: Policy[C, S, P], view_context: ViewContext[C, S, P]) -> list[C]:
    """Return the NPCs whose turns precede that of the next player who can act."""
    state, combat = view_context.state, policy.combat
    if (fight := state.fight) is None or fight.turn not in fight:
        return []
    index = fight.fighters.index(fight.turn)
    turn_order = (state[id_] for id_ in fight.fighters[index:] + fight.fighters[:index])
    acting = (
        fighter
        for fighter in turn_order
        if fighter.id == fight.turn
        or not (
            combat.is_out(fighter)
            or combat.get_lost_turn_reason(fighter, fight, view_context.context)
        )
    )
    return list(takewhile(lambda fighter: _is_playable(view_context, fighter), acting))


def _make_offer(
    policy: Policy[C, S, P],
    view_context: ViewContext[C, S, P],
    previews: Mapping[tuple[str, bool], list[_Preview]],
    offer_id: str,
    npcs: Sequence[C],
    playable_ids: Sequence[str],
) -> Offer:
    """`previews` is keyed by the fields' values. Each begins with those of `npcs`."""

    def play_turns(play: Play[P], state: S, target: str, shooting: bool) -> S:
        return NpcRunner(policy, target, shooting).play_turns(play, state, playable_ids)

    def forecast_turns(target: str = BY_TACTICS, shooting: bool = True) -> Forecast:
        return _build_forecast(previews[target, shooting], npcs)

    enemies = policy.combat.list_opponents(view_context.state, npcs[0])
    options = (*_TARGETING_OPTIONS, *(get_option(enemy.id, enemy.name) for enemy in enemies))
    target_field = Field("choice", "target", "Target", BY_TACTICS, options=options, tucked=True)
    names = (
        format_list(npc.name for npc in npcs) if len(npcs) <= 3 else f"the next {len(npcs)} NPCs"
    )
    return Offer(
        offer_id,
        f"Auto-play {names}",
        play_turns,
        fields=(target_field, _SHOOTING),
        forecast=forecast_turns,
        group="Fight",
        rules=RULES,
        involved_ids=tuple(npc.id for npc in npcs),
    )


def _build_forecast(previews: list[_Preview], npcs: Sequence[C]) -> Forecast:
    previews = previews[: len(npcs)]
    chances, lines = [chance for _, chance in previews if chance], [line for line, _ in previews]
    if len(npcs) > MAX_FORECAST_LINES:
        lines.append(f"And {len(npcs) - MAX_FORECAST_LINES} more.")
    return Forecast(tuple(chances[:MAX_FORECAST_CHANCES]), tuple(lines))


def _preview_turns(
    runner: NpcRunner[C, S, P], view_context: ViewContext[C, S, P], npcs: Sequence[C]
) -> Iterator[_Preview]:
    """Describe the first action of each NPC, if those before it move and fell nobody."""
    state, combat = view_context.state, runner.policy.combat
    fighters = combat.list_active_fighters(state)
    situation = runner.policy.create_situation(state, view_context.board, fighters)
    for npc in npcs[:MAX_FORECAST_LINES]:
        assert state.fight is not None
        probability = None
        if combat.is_out(npc) or combat.get_lost_turn_reason(
            npc, state.fight, view_context.context
        ):
            text = "loses the turn"
        elif runner.is_on_map(state, view_context.board, npc):
            text, probability = _preview_mapped_action(runner, view_context, situation, npc)
        else:
            text, probability = _preview_unmapped_action(runner, view_context, npc)
        chance = None if probability is None else Chance(f"{npc.name} hits", probability, "plain")
        yield f"{npc.name}: {text}{f', {chance.percent} to hit' if chance else ''}.", chance


def _preview_unmapped_action(
    runner: NpcRunner[C, S, P], view_context: ViewContext[C, S, P], npc: C
) -> tuple[str, Fraction | None]:
    context, board = view_context.context, view_context.board
    if not (victims := runner.list_unmapped_targets(view_context.state, board, npc)):
        return "waits", None
    chooser = runner.create_chooser(npc, context, board)
    uses = [runner.choose_unmapped_use(chooser, view_context.state, npc, v) for v in victims]
    if (use := uses[0]) and all(other and other.ability == use.ability for other in uses):
        return _describe_use(view_context, use), None
    total = sum(
        runner.policy.compute_hit_probability(npc, victim, context, board, runner.shooting)
        for victim in victims
    )
    name = victims[0].name if len(victims) == 1 else f"one of {len(victims)} enemies, by lot"
    return f"attacks {name}", Fraction(total, len(victims))


def _preview_mapped_action(
    runner: NpcRunner[C, S, P], view_context: ViewContext[C, S, P], situation: Situation, npc: C
) -> tuple[str, Fraction | None]:
    state, context, policy = view_context.state, view_context.context, runner.policy
    assert state.fight is not None
    planner = runner.create_planner(
        situation, npc, context, view_context.board, is_current=state.fight.turn == npc.id
    )
    prefix = ""
    if npc.id not in state.fight.nerve_tested_ids and planner.find_escape_path():
        results: Any = enumerate_uncached(policy.roll_nerve, npc, context)
        failure_weight = sum(weight for has_passed, weight in results.outcomes if not has_passed)
        prefix = f"{format_percent(Fraction(failure_weight, results.total))} to flee, or else "
    chooser = runner.create_chooser(npc, context, view_context.board)
    plan, use = runner.plan_action(chooser, state, view_context.board, planner)
    phrases = [*_describe_move(plan)]
    if use:
        return prefix + ", ".join((*phrases, _describe_use(view_context, use))), None
    if plan.target is None:
        if not plan.is_run and policy.get_up(npc) is not npc:
            phrases.append("gets up")
        return prefix + (", ".join(phrases) or "waits"), None
    target = state[plan.target.id]
    board = replace(
        view_context.board,
        squares={**view_context.board.squares, **{u.id: u.square for u in situation.units}},
        game_map=situation.battlefield.game_map,
    )
    attacker = policy.wield_weapon(npc, context, plan.is_ranged)
    phrases.append(f"{'shoots at' if plan.is_ranged else 'attacks'} {target.name}")
    probability = policy.compute_hit_probability(attacker, target, context, board, plan.is_ranged)
    return prefix + ", ".join(phrases), probability


def _describe_use(view_context: ViewContext[C, S, P], use: AbilityUse) -> str:
    names = format_list(view_context.state[unit.id].name for unit in use.targets)
    chance = (
        "" if use.probability == 1 else f", {format_percent(Fraction(use.probability))} to work"
    )
    return f"uses {use.ability.name} on {names}{chance}"


def _describe_move(plan: Plan) -> Iterator[str]:
    if plan.step_count:
        yield f"{'runs' if plan.is_run else 'moves'} {counted(plan.step_count, 'square')}"
    if door_count := sum(len(leg.door_ids) for leg in plan.legs):
        yield "opens a door" if door_count == 1 else f"opens {door_count} doors"
