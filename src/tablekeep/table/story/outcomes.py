"""Applies an event's outcome, through the game's rules and the table's own handlers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from tablekeep.geometry.model import Door
from tablekeep.rules.adventure.events import FightStart
from tablekeep.rules.context import GM
from tablekeep.rules.copying import replace
from tablekeep.rules.game import AnyGame
from tablekeep.rules.play import LogMessage, MessageText
from tablekeep.rules.state import ENEMIES, NEUTRAL, PARTY, Character
from tablekeep.rules.validation.models import ValidationReport
from tablekeep.rules.words import format_list
from tablekeep.table.model.people import Speech
from tablekeep.table.model.scene_events import EventOutcome, SceneEvent
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.secret_passages import remove_secret_passages
from tablekeep.table.model.world import World
from tablekeep.table.offers import container_editing, documents, manage_characters
from tablekeep.table.offers.endings import end_adventure
from tablekeep.table.offers.scene_transitions import show_scene
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.people import record_acquaintances
from tablekeep.table.scene_triggers import (
    get_flags,
    is_hostile,
    list_area_doors,
    list_cast_members,
)
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.story.belongings import exchange_belongings
from tablekeep.table.treasure.containers import store_container


def get_active_scene(world: World) -> Scene:
    scene = world.active_scene
    assert scene is not None
    return scene


def update_visit(world: World, **changes: Any) -> World:
    scene = get_active_scene(world)
    assert scene.visit is not None
    return world.replace_scene(replace(scene, visit=replace(scene.visit, **changes)))


def find_speaker(game: AnyGame, world: World, event: SceneEvent) -> Character | None:
    """Return the event's speaker, if they are in the players' view and standing."""
    combat, members = game.combat, list_cast_members(world, event.speaker)
    return next((c for c in members if not (c.is_secret or (combat and combat.is_out(c)))), None)


@dataclass(frozen=True)
class OutcomeRunner:
    """Applies the outcomes of `event`, which is in the active scene, with the GM's authority."""

    seat_context: SeatContext
    play: TablePlay
    event: SceneEvent

    def apply_outcome(self, world: World, outcome: EventOutcome, actor_ids: Sequence[str]) -> World:
        """Apply all but `go_to` and `end`. An effect on the actor applies to `actor_ids`."""
        game, play = self.seat_context.game, self.play
        world = self._set_flags(self._tell_text(world, outcome.text), outcome)
        world = self.apply_effect(world, outcome, actor_ids)
        if game.inventory and (outcome.give or outcome.money or outcome.take):
            actor_id = next(iter(actor_ids), "")
            state = exchange_belongings(game.inventory, play, world.state, outcome, actor_id)
            world = replace(world, state=state)
        for page in world.pages if outcome.hand_out else ():
            if page.id in outcome.hand_out and page.author == GM.seat and not page.public:
                world = documents.publish_handout(self.seat_context, page, play, world)
        world = self._change_cast(self._reveal_containers(world, outcome), outcome)
        if outcome.open:
            world = self._open_doors(world, outcome)
        if outcome.fight:
            world = self._start_fight(world, outcome.fight, outcome.reveal)
        state = world.state
        for name in outcome.pose:
            state = game.event_rules.pose_challenge(play, state, name)
        if outcome.rest and not state.fight:
            state = game.event_rules.rest_party(play, state)
        if outcome.award:
            state = game.event_rules.award_advancement(play, state, outcome.award)
        return world if state is world.state else replace(world, state=state)

    def apply_effect(self, world: World, outcome: EventOutcome, actor_ids: Sequence[str]) -> World:
        rules = self.seat_context.game.event_rules
        if not (outcome.effect and rules.effect_class):
            return world
        effect = ValidationReport(outcome.effect).validate_document(rules.effect_class)
        party_ids = [member.id for member in world.state.party]
        target_ids = [i for i in party_ids if outcome.target == "party" or i in actor_ids]
        if effect is None or not target_ids:
            return world
        world = self.play.begin_gm_step(world).world
        state = rules.apply_effect(self.play, world.state, effect, self.event.name, target_ids)
        return replace(world, state=state)

    def leave_scene(self, world: World, outcome: EventOutcome) -> World:
        """Apply the `go_to` and `end` of `outcome` or, where it has none, of the event's `then`."""
        then = self.event.then
        if world.find_scene(scene_id := outcome.go_to or then.go_to):
            step = self.play.begin_gm_step(world)
            world = show_scene(step, self.play, step.world, scene_id)
        if ending := outcome.end or then.end:
            step = self.play.begin_gm_step(world)
            text = remove_secret_passages(outcome.text or then.text)
            world = end_adventure(step, self.play, step.world, ending, text)
        return world

    def _tell_text(self, world: World, text: str) -> World:
        if not (text := remove_secret_passages(text)):
            return world
        speaker = find_speaker(self.seat_context.game, world, self.event)
        if speaker is None:
            self.play.announce_text(text)
            return world
        self.play.announce_message(LogMessage(MessageText(text), speaker=speaker.name))
        world = record_acquaintances(world, world, [speaker])
        return replace(world, speech=Speech(speaker.id, world.scene, text))

    def _set_flags(self, world: World, outcome: EventOutcome) -> World:
        if not (outcome.set_flags or outcome.clear_flags):
            return world
        scene, old_flags = get_active_scene(world), set(get_flags(world))
        flags = (old_flags | set(outcome.set_flags)) - set(outcome.clear_flags)
        assert scene.visit is not None
        previous_flags = {flag: flag in old_flags for flag in sorted(flags ^ old_flags)}
        world = update_visit(world, previous_flags={**previous_flags, **scene.visit.previous_flags})
        return replace(world, flags={**world.flags, scene.adventure_id: tuple(sorted(flags))})

    def _reveal_containers(self, world: World, outcome: EventOutcome) -> World:
        scene = get_active_scene(world)
        for container in scene.containers:
            if container.id in outcome.reveal_containers and not container.is_found:
                found = container_editing.reveal_container(self.seat_context, container, self.play)
                world = store_container(world, scene.id, found)
        return world

    def _change_cast(self, world: World, outcome: EventOutcome) -> World:
        play, combat = self.play, self.seat_context.game.combat
        # Sides change first, so that a friend who is revealed during a fight joins the right one.
        world = self._set_side(world, list_cast_members(world, *outcome.befriend), PARTY)
        world = self._set_side(world, list_cast_members(world, *outcome.pacify), NEUTRAL)
        appearing = list_cast_members(world, *outcome.reveal, *outcome.befriend)
        world = self._reveal_characters(world, appearing)
        if leaving := list_cast_members(world, *outcome.dismiss):
            play.tell_about_group(leaving, lambda group: f"Exit {_format_names(group)}.")
        for character in leaving:
            world = manage_characters.remove_character(self.seat_context, play, world, character.id)
        if friends := list_cast_members(world, *outcome.befriend):
            play.tell_about_group(friends, _format_joining, tone="good")
        if combat is None or world.state.fight is None:
            return world
        state = combat.add_fighters(play, world.state, [friend.id for friend in friends])
        for character in list_cast_members(world, *outcome.pacify):
            if state.is_fighting(character.id):
                play.tell(f"{character.name} stops fighting.", about=(character,))
                state = combat.remove_fighter(play, state, character.id)
        if friends and state.fight and not any(map(is_hostile, combat.list_active_fighters(state))):
            state = combat.end_fight(play, state)
        return replace(world, state=state)

    def _set_side(self, world: World, characters: Iterable[Character], side: str) -> World:
        changed = [replace(c, side=side) for c in characters if c.side != side]
        return replace(world, state=world.state.replace_characters(*changed)) if changed else world

    def _reveal_characters(self, world: World, characters: Iterable[Character]) -> World:
        if not (hidden_ids := [character.id for character in characters if character.hidden]):
            return world
        seat_context = SeatContext(self.seat_context.services, world, GM)
        return manage_characters.reveal_hidden(seat_context, self.play, world, hidden_ids)

    def _open_doors(self, world: World, outcome: EventOutcome) -> World:
        scene = get_active_scene(world)
        doors = list_area_doors(scene, outcome.open)
        for door in doors:
            scene = scene.replace_door(replace(door, state="open", is_secret=False))
        world = world.replace_scene(scene)
        if doors and self.event.when == "choice" and self.event.at:
            near_ids = {door.id for door in list_area_doors(scene, self.event.at)}
            return self._remember_open(world, [door for door in doors if door.id in near_ids])
        return world

    def _remember_open(self, world: World, doors: Sequence[Door]) -> World:
        """A party knows that it has opened a door, even from round a corner."""
        if (sight := self.seat_context.services.get_map_knowledge(world).sight) is None:
            return world
        states = dict(sight.exploration.doors)
        states.update((door.id, "open") for door in doors if door.id in states)
        exploration = replace(sight.exploration, doors=states)
        memory = world.map_memory.replace_exploration(sight.scene.exploration_key, exploration)
        return replace(world, map_memory=memory)

    def _start_fight(self, world: World, start: FightStart, revealed_ids: Sequence[str]) -> World:
        if (combat := self.seat_context.game.combat) is None:
            return world
        named_ids = (self.event.speaker, *revealed_ids)
        provoked = (c for c in list_cast_members(world, *named_ids) if c.side == NEUTRAL)
        world = self.play.begin_gm_step(self._set_side(world, provoked, ENEMIES)).world

        def list_foes() -> list[Character]:
            foes = filter(is_hostile, combat.list_willing_fighters(world.state))
            return [c for c in foes if not c.is_secret or (c.cast_id and c.cast_id in named_ids)]

        if not (list_foes() or get_active_scene(world).has_map):
            world = self._reveal_characters(world, filter(is_hostile, world.state.characters))
            world = self.play.begin_gm_step(world).world
        foe_ids = [foe.id for foe in list_foes()]
        allies = (c for c in combat.list_willing_fighters(world.state) if not is_hostile(c))
        ally_ids = [ally.id for ally in allies]
        if world.state.fight:
            return replace(world, state=combat.add_fighters(self.play, world.state, foe_ids))
        if not (foe_ids and ally_ids):
            self.play.whisper(f"“{self.event.name}” starts no fight: no foe is in sight.")
            return world
        surprised_ids = {"even": [], "ambush": ally_ids, "surprise": foe_ids}[start]
        fighter_ids = [*ally_ids, *foe_ids]
        state = combat.start_surprise_fight(self.play, world.state, fighter_ids, surprised_ids)
        return replace(world, state=state)


def _format_names(characters: Sequence[Character]) -> str:
    return format_list(character.name for character in characters)


def _format_joining(friends: Sequence[Character]) -> str:
    verb = "joins" if len(friends) == 1 else "join"
    return f"{_format_names(friends)} {verb} the party."
