"""Records which of the active scene's triggers are due.

Each trigger has a signal, a number that is computed from the world. It becomes due when its
signal rises above the stored one, so updating twice for one change records it once.
"""

from collections.abc import Iterator, Sequence

from tablekeep.geometry.model import Door, Square
from tablekeep.rules.adventure.areas import find_nearest_indexes
from tablekeep.rules.copying import replace
from tablekeep.rules.game import AnyGame
from tablekeep.rules.identity_cache import cache_by_identity
from tablekeep.rules.state import NEUTRAL, PARTY, Character
from tablekeep.table.model.scene_events import Area, DueEvent, SceneEvent, is_in_area
from tablekeep.table.model.scenes import Scene, get_midpoint
from tablekeep.table.model.world import World

_BASELINE_TRIGGERS = ("door", "fight-won", "overcome")
"""Their first signal is only stored: a door that is open from the start was not opened."""


def get_flags(world: World) -> tuple[str, ...]:
    """Return the flags that are set in the active scene's adventure."""
    scene = world.active_scene
    return world.flags.get(scene.adventure_id, ()) if scene else ()


def list_armed_events(world: World) -> list[SceneEvent]:
    """Return the active scene's events that have not been used up, and that the flags allow."""
    scene = world.active_scene
    if scene is None or scene.visit is None or not scene.events:
        return []
    flags, fired_ids = set(get_flags(world)), scene.visit.fired_event_ids
    return [
        event
        for event in scene.events
        if (event.repeats or event.id not in fired_ids)
        and flags.issuperset(event.requires)
        and flags.isdisjoint(event.unless)
    ]


def list_due_events(world: World) -> list[tuple[SceneEvent, str]]:
    """Return each due trigger, oldest first, with the id of the character who caused it, or ""."""
    scene = world.active_scene
    if not (scene and scene.visit and scene.visit.due_events):
        return []
    armed = {event.id: event for event in list_armed_events(world) if event.when != "choice"}
    waiting = (due for due in scene.visit.due_events if not due.has_begun)
    return [(armed[due.event_id], due.actor_id) for due in waiting if due.event_id in armed]


def list_able_members(game: AnyGame, world: World) -> list[Character]:
    state = world.state
    return [member for member in state.party if game.event_rules.can_act(state, member)]


def list_cast_members(world: World, *cast_ids: str) -> list[Character]:
    return [c for c in world.state.characters if c.cast_id and c.cast_id in cast_ids]


def is_hostile(character: Character) -> bool:
    return character.npc and character.side not in (PARTY, NEUTRAL)


def list_area_doors(scene: Scene, area: Area) -> list[Door]:
    return [scene.doors[index] for index in _find_door_indexes(scene.doors, area)]


def clip_path(world: World, path: Sequence[Square]) -> Sequence[Square]:
    """Return `path` up to the first square on which it enters the region of an armed event."""
    areas = [event.at for event in list_armed_events(world) if event.when == "region"]
    for index in range(1, len(path)) if areas else ():
        if any(is_in_area(a, path[index]) and not is_in_area(a, path[index - 1]) for a in areas):
            return path[: index + 1]
    return path


def update_triggers(
    game: AnyGame, world: World, actor_id: str = "", path: Sequence[Square] = ()
) -> World:
    """Return `world`, or a copy with the triggers that have become due.

    `actor_id` is the character who has just acted, and `path` the squares that it moved through.
    """
    scene = world.active_scene
    if scene is None or not scene.events or (visit := scene.visit) is None:
        return world
    signals, due_events = dict(visit.trigger_signals), list(visit.due_events)
    members = list_able_members(game, world)
    if not any(member.id == actor_id for member in members):
        actor_id, path = "", ()
    for event in scene.events:
        if event.when == "choice" or (event.id in visit.fired_event_ids and not event.repeats):
            continue
        signal, cause_id = _compute_signal(game, world, scene, event, members), actor_id
        if event.when == "region":
            inside_ids = list(_iterate_ids_in_area(scene, event.at, members))
            if any(is_in_area(event.at, square) for square in path[1:]):
                signal, inside_ids = 1, [actor_id]
            cause_id = actor_id if actor_id in inside_ids else next(iter(inside_ids), "")
        previous = signals.get(event.id, None if event.when in _BASELINE_TRIGGERS else 0)
        if signal is None:
            # Foes who are standing when the scene begins can only be beaten later.
            signals.setdefault(event.id, 0)
            continue
        signals[event.id] = signal
        is_listed = any(due.event_id == event.id for due in due_events)
        if previous is not None and signal > previous and not is_listed:
            due_events.append(DueEvent(event.id, cause_id))
    # One that the flags forbid waits only for the events that occurred with it, which may set them.
    if due_events and not any(due.has_begun for due in due_events):
        armed_ids = {event.id for event in list_armed_events(world)}
        due_events = due_events if any(d.event_id in armed_ids for d in due_events) else []
    if signals == visit.trigger_signals and tuple(due_events) == visit.due_events:
        return world
    visit = replace(visit, trigger_signals=signals, due_events=tuple(due_events))
    return world.replace_scene(replace(scene, visit=visit))


@cache_by_identity
def _find_door_indexes(doors: tuple[Door, ...], area: Area) -> list[int]:
    return find_nearest_indexes(area, [get_midpoint(door) for door in doors])


def _iterate_ids_in_area(scene: Scene, area: Area, members: list[Character]) -> Iterator[str]:
    return (c.id for c in members if c.id in scene.tokens and is_in_area(area, scene.tokens[c.id]))


def _compute_signal(
    game: AnyGame, world: World, scene: Scene, event: SceneEvent, members: list[Character]
) -> int | None:
    """`members` are the party members who can act. None leaves the stored signal as it is."""
    match event.when:
        case "region":
            return int(any(_iterate_ids_in_area(scene, event.at, members)))
        case "door":
            return sum(door.state == "open" for door in list_area_doors(scene, event.at))
        case "fight-won":
            return _count_beaten(game, world, event.subject) if members else None
        case "fight-lost":
            return int(bool(world.state.party) and not members)
        case "overcome":
            names = [event.subject] if event.subject else [c["name"] for c in scene.challenges]
            counts = (game.event_rules.count_overcome(world.state, name) for name in names)
            return min(counts, default=0)
        case "flag":
            flags = set(get_flags(world))
            return int(flags.issuperset(event.requires) and flags.isdisjoint(event.unless))
        case _:
            return 1


def _count_beaten(game: AnyGame, world: World, cast_id: str) -> int | None:
    """Return how many foes are out, or None during a fight.

    With a `cast_id`, return 1 if all of that entry are out, and otherwise 0.
    """
    if (combat := game.combat) is None or world.state.fight:
        return None
    if cast_id:
        members = list_cast_members(world, cast_id)
        return int(bool(members) and all(map(combat.is_out, members)))
    foes = [c for c in world.state.characters if is_hostile(c) and not c.hidden]
    return len(foes) if all(map(combat.is_out, foes)) else None
