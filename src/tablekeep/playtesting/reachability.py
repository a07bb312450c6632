"""Proves from an adventure's structure that no party can reach some of its goals.

The search is optimistic: any check can go either way, any fight be won or lost, and no flag or
item is ever lost. So what it does not reach cannot be reached in play with the table as GM.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace

from tablekeep.geometry.model import Door, Square
from tablekeep.playtesting.goals import Goal, is_barred, list_goals
from tablekeep.playtesting.rooms import list_door_squares, list_rooms
from tablekeep.playtesting.setup import PlaytestSetup
from tablekeep.rules.inventory import get_item_key
from tablekeep.rules.words import format_list
from tablekeep.table import scene_cast
from tablekeep.table.model.scene_events import EventOutcome, SceneEvent, is_in_area
from tablekeep.table.model.scene_order import list_next_scenes
from tablekeep.table.model.scenes import Scene
from tablekeep.table.scene_triggers import list_area_doors
from tablekeep.table.story.choices import is_within_reach

MAX_NAMED_EVENTS = 3


def find_unreachable_goals(setup: PlaytestSetup) -> dict[Goal, str]:
    """Return each goal that cannot be reached, with the reason as a sentence."""
    search = _Search(setup)
    search.run_to_fixed_point()
    goals = (goal for goal in list_goals(setup.world) if goal not in search.reached)
    return {goal: search.explain_goal(goal) for goal in goals}


class _Search:
    def __init__(self, setup: PlaytestSetup) -> None:
        self._setup, self._world = setup, setup.world
        self.reached = {Goal("scene", self._world.scenes[0].id)}
        for member in setup.party if (inventory := setup.game.inventory) else ():
            assert inventory is not None
            self.reached.update(map(_make_item_goal, inventory.count_items(member)))

    def run_to_fixed_point(self) -> None:
        reached_count = 0
        while reached_count < (reached_count := len(self.reached)):
            for scene in self._world.scenes:
                if Goal("scene", scene.id) in self.reached:
                    self.reached.update([*self._list_next_goals(scene)])

    def explain_goal(self, goal: Goal) -> str:
        if goal.kind == "room":
            return "Walls, or doors that cannot be opened, cut it off from the start."
        sources = [
            (scene, event)
            for scene in self._world.scenes
            for event in scene.events
            if any(goal in self._list_results(scene, outcome) for outcome in event.outcomes)
        ]
        if sources:
            reasons = (self._explain_event(*source) for source in sources[:MAX_NAMED_EVENTS])
            return " ".join(reasons)
        if goal.kind == "scene":
            return self._explain_scene(goal.scene_id)
        return {
            "door": "No event opens it.",
            "flag": "No event sets it.",
            "item": "Nobody starts with it, and nothing that can be reached gives or sells it.",
        }[goal.kind]

    def _explain_scene(self, scene_id: str) -> str:
        for scene in self._world.scenes:
            if scene_id in (other.id for other in self._list_exits(scene)):
                return f"It follows “{scene.name}”, which cannot be reached."
        return "No event goes to it, and no scene offers an exit to it."

    def _explain_event(self, scene: Scene, event: SceneEvent) -> str:
        if Goal("scene", scene.id) not in self.reached:
            obstacle = f"is in “{scene.name}”, which cannot be reached"
        else:
            obstacle = self._find_obstacle(scene, event, self._compute_squares(scene))
        return f"The event “{event.name}” {obstacle}."

    def _list_next_goals(self, scene: Scene) -> Iterator[Goal]:
        squares = self._compute_squares(scene)
        yield from (Goal("scene", other.id) for other in self._list_exits(scene))
        for index, room in enumerate(list_rooms(scene)):
            if squares is None or room.centre in squares:
                yield Goal("room", scene.id, str(index))
        for door in scene.doors:
            # The table lets a party force a locked door only in a scene without events.
            is_forced = not (scene.events or door.is_secret) and _is_near(door, squares)
            if is_forced or squares is None:
                yield Goal("door", scene.id, door.id)
        for event in scene.events:
            if not self._find_obstacle(scene, event, squares):
                for outcome in event.outcomes:
                    yield from self._list_results(scene, outcome)
        yield from map(_make_item_goal, self._list_items(scene))

    def _list_exits(self, scene: Scene) -> list[Scene]:
        outcomes = (outcome for event in scene.events for outcome in event.outcomes)
        has_own_exit = any(outcome.go_to or outcome.end for outcome in outcomes)
        return [] if has_own_exit else list_next_scenes(self._world, scene)

    def _list_items(self, scene: Scene) -> Iterator[str]:
        game, context = self._setup.game, self._setup.context
        if (inventory := game.inventory) is None:
            return
        yield from (stack.name for c in scene.containers for stack in c.contents.items)
        for shop in scene.shops:
            yield from (entry.name for entry in shop.stock)
            listings = inventory.list_catalogue(context.content) if shop.sells_common_gear else ()
            yield from (listing.name for listing in listings if not listing.is_treasure)
        for entry in scene.cast:
            if not isinstance(loaded := scene_cast.load_cast_entry(entry, game, context), str):
                yield from inventory.count_items(loaded.character)

    def _list_results(self, scene: Scene, outcome: EventOutcome) -> Iterator[Goal]:
        yield from (Goal("flag", "", flag) for flag in outcome.set_flags)
        yield from map(_make_item_goal, outcome.give)
        for door in list_area_doors(scene, outcome.open) if outcome.open else ():
            yield Goal("door", scene.id, door.id)
        if outcome.go_to:
            yield Goal("scene", outcome.go_to)

    def _compute_squares(self, scene: Scene) -> Collection[Square] | None:
        """Return the squares that the party can walk to, or None if it has no start on a map."""
        if scene.game_map is None or not scene.starts:
            return None
        doors = tuple(
            door
            if is_barred(door) and Goal("door", scene.id, door.id) not in self.reached
            else replace(door, state="open")
            for door in scene.doors
        )
        return replace(scene.game_map, doors=doors).compute_step_counts(scene.starts)

    def _find_obstacle(
        self, scene: Scene, event: SceneEvent, squares: Collection[Square] | None
    ) -> str:
        """Return why `event` cannot fire, to follow its name, or "" if it can."""
        if flags := [f for f in event.requires if Goal("flag", "", f) not in self.reached]:
            return f"requires {_quote_names(flags)}, which cannot be set"
        if flags := [flag for flag in event.requires if flag in event.unless]:
            return f"both requires and excludes {_quote_names(flags)}"
        items = event.then.take if event.when == "choice" else ()
        if missing := [item for item in items if _make_item_goal(item) not in self.reached]:
            return f"takes {_quote_names(missing)}, which the party cannot get"
        if squares is None or not event.at:
            return ""
        if event.when == "door":
            doors = list_area_doors(scene, event.at)
            can_open = any(
                Goal("door", scene.id, door.id) in self.reached
                or (not is_barred(door) and _is_near(door, squares))
                for door in doors
            )
            return "" if can_open else "needs a door that cannot be opened"
        if event.when == "region":
            is_in_reach = any(is_in_area(event.at, square) for square in squares)
        else:
            opened = replace(scene, doors=())
            is_in_reach = any(is_within_reach(opened, event.at, square) for square in squares)
        return "" if is_in_reach else "is on squares that the party cannot walk to"


def _make_item_goal(name: str) -> Goal:
    return Goal("item", "", get_item_key(name))


def _is_near(door: Door, squares: Collection[Square] | None) -> bool:
    return squares is None or any(square in squares for square in list_door_squares(door))


def _quote_names(names: list[str]) -> str:
    return format_list(f"“{name}”" for name in names)
