"""Strain on the thread, counted for each scene and reset each day."""

from collections.abc import Iterator
from dataclasses import replace

from tablekeep.games.arple.state import ArpleCharacter, ArplePlay, ArpleState, ArpleViewContext
from tablekeep.rules.offers import Offer

RULES = ("Severity and strain",)


def add_strain(state: ArpleState, caster: ArpleCharacter, *, is_unseen: bool = False) -> ArpleState:
    """Add 1 strain. It is hidden if `caster` is secret, or is an NPC whose spell `is_unseen`."""
    if caster.is_secret or (is_unseen and caster.npc):
        return replace(state, hidden_strain=state.hidden_strain + 1)
    return replace(state, strain=state.strain + 1)


def switch_scene(state: ArpleState, scene: str) -> ArpleState:
    """Save the current scene's strain and load that of `scene`."""
    counts = {**state.strain_by_scene, state.scene: (state.strain, state.hidden_strain)}
    strain, unseen_strain = counts.pop(scene, (0, 0))
    elsewhere = {
        scene_id: scene_counts for scene_id, scene_counts in counts.items() if any(scene_counts)
    }
    return replace(
        state, scene=scene, strain=strain, hidden_strain=unseen_strain, strain_by_scene=elsewhere
    )


def reset_daily_strain(state: ArpleState) -> ArpleState:
    return replace(state, strain=0, hidden_strain=0, strain_by_scene={})


def _clear_strain(play: ArplePlay, state: ArpleState) -> ArpleState:
    text = "The thread is unstrained again."
    if state.strain:
        play.tell(text, rules=RULES)
    else:
        play.whisper(text, rules=RULES)
    return replace(state, strain=0, hidden_strain=0)


def list_strain_offers(view_context: ArpleViewContext) -> Iterator[Offer]:
    if strain := view_context.state.strain + view_context.state.hidden_strain:
        yield Offer(
            "clear-strain",
            "Clear the strain",
            _clear_strain,
            detail=f"It stands at {strain}. A new time or place has none",
            group="Magic",
            rules=RULES,
        )
