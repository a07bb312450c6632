"""The record of one playthrough, which is filled in from every world that it passes through."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tablekeep.geometry.model import Square
from tablekeep.playtesting.goals import Goal
from tablekeep.playtesting.setup import PlaytestSetup
from tablekeep.rules.inventory import get_item_key
from tablekeep.rules.state import Character
from tablekeep.table.model.world import World

PlaythroughOutcome = Literal["completed", "defeated", "stuck"]


class Fall(NamedTuple):
    """`member_index` is the character's index in the setup's party."""

    member_index: int
    scene_id: str
    square: Square | None


@dataclass
class Playthrough:
    """`resources_lost` is keyed by the labels of a card's bars. Healing does not reduce it."""

    outcome: PlaythroughOutcome = "stuck"
    action_count: int = 0
    last_scene_id: str = ""
    last_square: Square | None = None
    falls: list[Fall] = field(default_factory=list)
    resources_lost: Counter[str] = field(default_factory=Counter)
    items_used: Counter[str] = field(default_factory=Counter)
    reached_goals: set[Goal] = field(default_factory=set)


class _MemberSnapshot(NamedTuple):
    character: Character
    is_down: bool
    resources: Mapping[str, int]
    items: Mapping[str, int]


class PlaythroughRecorder:
    def __init__(self, setup: PlaytestSetup) -> None:
        self.playthrough = Playthrough()
        self._setup = setup
        self._members: dict[str, _MemberSnapshot] = {}
        self._flags: object = None

    def observe_world(self, world: World) -> None:
        """Record what has changed since the previous world."""
        playthrough, scene = self.playthrough, world.active_scene
        if world.flags is not self._flags:
            self._flags = world.flags
            names = (name for flags in world.flags.values() for name in flags)
            playthrough.reached_goals.update(Goal("flag", "", name) for name in names)
        if scene is None or not world.adventure_id:
            return
        if scene.id != playthrough.last_scene_id:
            playthrough.last_scene_id = scene.id
            playthrough.reached_goals.add(Goal("scene", scene.id))
        for index, member in enumerate(world.state.characters[: len(self._setup.party)]):
            square = scene.tokens.get(member.id)
            if index == 0:
                playthrough.last_square = square
            previous = self._members.get(member.id)
            if previous is None or previous.character is not member:
                current = self._members[member.id] = self._take_snapshot(member)
                self._record_changes(previous, current)
                if previous and current.is_down and not previous.is_down:
                    playthrough.falls.append(Fall(index, scene.id, square))

    def _take_snapshot(self, member: Character) -> _MemberSnapshot:
        game = self._setup.game
        status = game.status(member, self._setup.context, True)
        items = game.inventory.count_items(member) if game.inventory else {}
        resources = {bar.label: bar.value for bar in status.bars}
        return _MemberSnapshot(member, status.down, resources, items)

    def _record_changes(self, previous: _MemberSnapshot | None, current: _MemberSnapshot) -> None:
        playthrough = self.playthrough
        if previous is None or previous.items != current.items:
            goals = (Goal("item", "", get_item_key(name)) for name in current.items)
            playthrough.reached_goals.update(goals)
        if previous is None:
            return
        for totals, before, after in (
            (playthrough.resources_lost, previous.resources, current.resources),
            (playthrough.items_used, previous.items, current.items),
        ):
            if before != after:
                totals.update(Counter(before) - Counter(after))
