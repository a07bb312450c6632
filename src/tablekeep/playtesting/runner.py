"""Plays an adventure from start to end, with a table's rules but no log, undo or database."""

import random
from collections.abc import Callable
from dataclasses import replace

from tablekeep.playtesting.bot import Bot
from tablekeep.playtesting.goals import Goal, list_reached_map_goals
from tablekeep.playtesting.playthrough import Playthrough, PlaythroughRecorder
from tablekeep.playtesting.setup import PlaytestSetup, ScratchServices
from tablekeep.rules.context import GM
from tablekeep.rules.fields import InvalidChoiceError, validate_values
from tablekeep.rules.play import RefusalError
from tablekeep.rules.replay_dice import RandomFaceFunction, RollRecorder
from tablekeep.table.engine.executor import ResolvedChoice, resolve_choice, run_offer
from tablekeep.table.model.action_records import Choice
from tablekeep.table.model.world import World
from tablekeep.table.offers import add_characters, adventures
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext

MAX_ACTIONS = 5000
MAX_ACTIONS_WITHOUT_PROGRESS = 100
"""An action is progress if no earlier one ended with the same offer, flags and square."""


class _ObservedPlay(TablePlay):
    """Keeps the world after each of the table's steps, since one action can be a whole fight."""

    def __init__(
        self, random_face: RandomFaceFunction, seat_context: SeatContext, number: int, actor_id: str
    ) -> None:
        super().__init__(
            RollRecorder(random_face),
            seat_context,
            override=False,
            id_prefix=f"{number}-",
            actor_id=actor_id,
        )
        self.step_worlds: list[World] = []

    def begin_gm_step(self, world: World) -> SeatContext:
        seat_context = super().begin_gm_step(world)
        self.step_worlds.append(seat_context.world)
        return seat_context


class Playtester:
    """Runs playthroughs of `setup` in this process. Each depends only on its seed."""

    def __init__(self, setup: PlaytestSetup) -> None:
        self._setup = setup
        self._services = ScratchServices(setup.game, setup.context)
        self._seat_id = self._services.seats.add("Bot").id

    def run_playthrough(
        self, seed: int | str, on_action: Callable[[], object] = lambda: None
    ) -> Playthrough:
        """`on_action` is called before each action, and may raise to cancel."""
        rng, recorder = random.Random(seed), PlaythroughRecorder(self._setup)
        bot, playthrough = Bot(rng), recorder.playthrough

        def draw_face(sides: int) -> int:
            return int(rng.random() * sides) + 1

        def run_action(resolved: ResolvedChoice, actor_id: str) -> World:
            number = playthrough.action_count + 1
            play = _ObservedPlay(draw_face, resolved.seat_context, number, actor_id)
            result = run_offer(resolved, play, actor_id)
            for step_world in (*play.step_worlds, result):
                recorder.observe_world(step_world)
            playthrough.action_count = number
            return result

        on_action()
        world = run_action(self._resolve_start(), "")
        situations, last_progress = set[object](), 0
        while world.adventure_id and playthrough.action_count < min(
            MAX_ACTIONS, last_progress + MAX_ACTIONS_WITHOUT_PROGRESS
        ):
            on_action()
            if (taken := self._take_choice(bot, world, run_action)) is None:
                break
            choice, world = taken
            situation = world.scene, choice.offer, playthrough.last_square, *world.flags.values()
            if situation not in situations:
                situations.add(situation)
                last_progress = playthrough.action_count
        if ending := world.director.ending:
            playthrough.outcome = "completed" if ending.outcome == "victory" else "defeated"
        for scene in self._setup.world.scenes:
            if Goal("scene", scene.id) in playthrough.reached_goals:
                playthrough.reached_goals.update(list_reached_map_goals(scene, world))
        return playthrough

    def _take_choice(
        self, bot: Bot, world: World, run_action: Callable[[ResolvedChoice, str], World]
    ) -> tuple[Choice, World] | None:
        """Run the bot's best choice that the rules allow, or return None if they allow none."""
        seat_context = self._services.create_seat_context(world, self._seat_id)
        for choice, offer in bot.list_choices(seat_context):
            try:
                if offer is None:
                    resolved = resolve_choice(seat_context, choice)
                else:
                    values = validate_values(offer.fields, choice.values)
                    resolved = ResolvedChoice(seat_context, offer, values)
                return choice, run_action(resolved, choice.actor)
            except (InvalidChoiceError, RefusalError):
                continue
        return None

    def _resolve_start(self) -> ResolvedChoice:
        """Return the action that seats the party, on auto-play, and begins the adventure."""
        setup = self._setup
        seat_context = self._services.create_seat_context(setup.world, GM.seat)

        def start_adventure(play: TablePlay, world: World) -> World:
            world = add_characters.insert_characters(seat_context, play, world, setup.party)
            member_ids = tuple(member.id for member in world.state.characters)
            world = replace(world, players=dict.fromkeys(member_ids, (self._seat_id,)))
            gm_context = play.begin_gm_step(world.update_director(is_on=True, auto_ids=member_ids))
            return adventures.run_adventure(gm_context, setup.adventure, play, gm_context.world)

        return ResolvedChoice(seat_context, TableOffer("start", "Start", start_adventure), {})
