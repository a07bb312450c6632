"""The turn loop for any turn-based game: start, join, advance and end a fight."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Iterator, Sequence, Sized
from functools import partial
from typing import Any, Generic

from tablekeep.cache_scope import cache_recent
from tablekeep.rules.combat.fight_summary import describe_fight_outcome
from tablekeep.rules.combat.sightings import record_initial_sightings
from tablekeep.rules.combat.token_index import TokenIndex
from tablekeep.rules.content import P
from tablekeep.rules.context import RulesContext, ViewContext
from tablekeep.rules.copying import replace
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.fields import Field, InvalidChoiceError, Option, get_option
from tablekeep.rules.map.board import Board
from tablekeep.rules.map.move_range import Obstacles
from tablekeep.rules.offers import Forecast, Offer, make_empty_forecast
from tablekeep.rules.play import Play
from tablekeep.rules.state import NEUTRAL, C, Character, S
from tablekeep.rules.turn_order import Fight, InitiativeEntry
from tablekeep.rules.words import counted, format_list

MAX_IDLE_ROUNDS = 12


class Combat(ABC, Generic[C, S, P]):
    """A game's turn loop. Override the hooks, up to `after_fight`, and call the other methods.

    Hidden and away characters are never in the turn order. Those out of sight stay in it, and
    public messages omit them.
    `rules` names the reference topics that its log messages and offers link to.
    """

    rules: tuple[str, ...] = ("Turn order",)

    @abstractmethod
    def roll_initiative(
        self, dice: DiceSource, fighter: C, context: RulesContext[P]
    ) -> tuple[int, ...]:
        """Return the fighter's initiative rank. Remaining ties are broken at random."""

    @abstractmethod
    def is_out(self, fighter: C) -> bool:
        """Whether `fighter` has fallen or fled, and so gets no turns and counts for no side."""

    def get_lost_turn_reason(self, fighter: C, fight: Fight, context: RulesContext[P]) -> str:
        """Return why `fighter` loses the turn that is beginning, such as "is stunned", or ""."""
        return ""

    def can_pass_enemies(self, fighter: C) -> bool:
        """Whether `fighter` can move through the squares of standing enemies."""
        return False

    def begin_turn(self, play: Play[P], state: S, fighter_id: str) -> S:
        return state.replace_characters(state[fighter_id].start_condition_timers())

    def end_turn(self, play: Play[P], state: S, fighter_id: str) -> S:
        return state.replace_characters(state[fighter_id].decrement_conditions())

    def end_round(self, state: S) -> S:
        return state

    def before_fight(self, play: Play[P], state: S) -> S:
        """Return the state after initiative is rolled and before the first turn."""
        return state

    def after_fight(self, play: Play[P], state: S, fight: Fight) -> S:
        """Return the state after `fight` has ended. `state.fight` is already None."""
        return state

    def start_fight(self, play: Play[P], state: S, fighters: Iterable[str]) -> S:
        """Roll initiative for the ids in `fighters`, and begin the first turn.

        Raises `InvalidChoiceError` if there are fewer than two.
        """
        return self._start_fight(play, state, fighters)

    def start_surprise_fight(
        self, play: Play[P], state: S, fighters: Iterable[str], surprised: Iterable[str]
    ) -> S:
        """As `start_fight`. Unless a game overrides this, the ids in `surprised` act last."""
        return self._start_fight(play, state, fighters, frozenset(surprised))

    def _start_fight(
        self, play: Play[P], state: S, fighters: Iterable[str], last_ids: Container[str] = ()
    ) -> S:
        fight, fighters = Fight(id=play.create_id()), tuple(fighters)
        if refusal := _get_start_refusal(fighters):
            raise InvalidChoiceError(refusal)
        for fighter_id in fighters:
            fight = self._insert_fighter(play, fight, state[fighter_id])
        for fighter_id in [i for i in fight.fighters if i in last_ids]:
            fight = fight.move_entry(fighter_id, len(fighters) - 1)
        ordered = [state[fighter_id] for fighter_id in fight.fighters]
        play.tell_about_group(ordered, _format_fight_start, rules=self.rules, tone="warn")
        state = record_initial_sightings(replace(state, fight=fight), play.board.actual)
        return self._begin_next_turn(play, self.before_fight(play, state))

    def resume_fight(self, play: Play[P], state: S) -> S:
        """Begin the next turn of a fight that has no turn in progress."""
        return self._begin_next_turn(play, state)

    def add_fighters(self, play: Play[P], state: S, fighters: Iterable[str]) -> S:
        """Roll initiative for the ids in `fighters` that are not in the current fight, if any."""
        if (fight := state.fight) is None:
            return state
        joining_fighters = [state[fighter_id] for fighter_id in fighters if fighter_id not in fight]
        for fighter in joining_fighters:
            fight = self._insert_fighter(play, fight, fighter)
        if joining_fighters:
            play.tell_about_group(joining_fighters, _format_joining, rules=self.rules)
        return replace(state, fight=fight)

    def add_revived_fighters(self, play: Play[P], previous_state: S, state: S) -> S:
        """Add each party member that was out in `previous_state` and is not out in `state`.

        A member that was out when the fight began has no entry in its turn order.
        """
        active = (member for member in state.party if not self.is_out(member))
        revived_ids = [member.id for member in active if self.is_out(previous_state[member.id])]
        return self.add_fighters(play, state, revived_ids)

    def remove_fighter(self, play: Play[P], state: S, fighter_id: str) -> S:
        """Remove a fighter from the order. If it was the current one, the next turn begins."""
        if (fight := state.fight) is None or fighter_id not in fight:
            return state
        side_count = self._count_sides(state)
        was_current = fight.turn == fighter_id
        if was_current:
            preceding_ids = fight.fighters[: fight.fighters.index(fighter_id)]
            fight = replace(fight, turn=preceding_ids[-1] if preceding_ids else "")
        new_state = replace(state, fight=fight.remove_entry(fighter_id))
        if self.is_decided(new_state, side_count):
            return self.end_fight(play, state)
        return self._begin_next_turn(play, new_state) if was_current else new_state

    def pass_turn(self, play: Play[P], state: S) -> S:
        """End the current turn, and begin the next one that is not skipped or lost."""
        if state.fight is None:
            return state
        return self._begin_next_turn(play, self.end_turn(play, state, state.fight.turn))

    def end_turn_if_current(self, play: Play[P], state: S, fighter_id: str) -> S:
        """Call after an action: pass the turn if it is `fighter_id`'s, or else reconcile."""
        if state.fight is not None and state.fight.turn == fighter_id:
            return self.pass_turn(play, state)
        return self.reconcile_fight(play, state)

    def reconcile_fight(self, play: Play[P], state: S) -> S:
        """End the fight if it is decided, or pass the turn if the current fighter is out."""
        if state.fight is None:
            return state
        if self.is_decided(state):
            return self.end_fight(play, state)
        return self.pass_turn(play, state) if self.is_out(state[state.fight.turn]) else state

    def end_fight(self, play: Play[P], state: S) -> S:
        if (fight := state.fight) is None:
            return state
        play.set_checkpoint(state)
        play.tell("The fight is over.", rules=self.rules)
        fighters = [state[fighter_id] for fighter_id in fight.fighters]
        play.record_event("fight", describe_fight_outcome(fighters, fight.round, self.is_out))
        return self.after_fight(play, replace(state, fight=None), fight)

    def list_active_fighters(self, state: S) -> list[C]:
        fighter_ids = state.fight.fighters if state.fight else ()
        return [
            fighter for fighter_id in fighter_ids if not self.is_out(fighter := state[fighter_id])
        ]

    def list_opponents(self, state: S, fighter: C) -> list[C]:
        """List the active fighters of other sides or, if there is one side, all the others."""
        is_free_for_all = self._count_sides(state) == 1
        return [
            candidate
            for candidate in self.list_active_fighters(state)
            if candidate.id != fighter.id and (is_free_for_all or candidate.side != fighter.side)
        ]

    def find_obstacles(self, state: S, board: Board, mover: C) -> Obstacles:
        """Standing enemies on `board` block `mover`. Allies can be passed, but not stood on."""
        tokens, is_one_side = _index_tokens(self, state, board)
        occupied = tokens.get_occupied(mover.id)
        if self.can_pass_enemies(mover):
            return Obstacles(occupied=occupied)
        if is_one_side and state.is_fighting(mover.id):
            return Obstacles(occupied, occupied)
        return Obstacles(tokens.get_enemy_squares(mover.side), occupied)

    def is_decided(self, state: S, side_count: int | None = None) -> bool:
        """Whether at most one side is active or, in a fight of one side, at most one fighter.

        `side_count` overrides the number of sides in the turn order.
        """
        active_fighters = self.list_active_fighters(state)
        if (side_count or self._count_sides(state)) == 1:
            return len(active_fighters) <= 1
        return len({fighter.side for fighter in active_fighters}) <= 1

    def get_turn_refusal(self, state: S, fighter: C) -> str:
        """Return the refusal for an action that needs the turn, or "" if `fighter` may act."""
        if state.fight is None or state.fight.turn == fighter.id:
            return ""
        if not state.fight.turn:
            return "The first turn has not begun."
        return f"It is not {fighter.name}’s turn."

    def make_end_turn_offer(self, state: S, fighter: C) -> Offer:
        def run_end_turn(play: Play[P], state: S) -> S:
            play.tell(f"{fighter.name}’s turn ends.", about=(fighter,))
            return self.end_turn_if_current(play, state, fighter.id)

        refusal = self.get_turn_refusal(state, fighter)
        return Offer("end-turn", "End turn", run_end_turn, refusal=refusal, rules=self.rules)

    def make_start_offer(self, view_context: ViewContext[C, S, P]) -> Offer:
        """Return the `start-fight` offer. Override it to add fields, such as who is surprised."""
        eligible = self.list_eligible_fighters(view_context.state)
        fighters_field = make_characters_field("fighters", "Who fights", eligible, select_all=True)
        willing_ids = tuple(c.id for c in self.list_willing_fighters(view_context.state))
        fighters_field = replace(fighters_field, default=willing_ids)
        refusal = "" if len(eligible) > 1 else "A fight takes two. Add someone to fight first."
        return Offer(
            "start-fight",
            "Start a fight",
            self.start_fight,
            fields=(fighters_field,),
            forecast=partial(self._forecast_start, view_context.state),
            preview_forecast=make_empty_forecast,
            group="Fight",
            refusal=refusal,
            rules=self.rules,
        )

    def _forecast_start(self, state: S, fighters: tuple[str, ...], **_: object) -> Forecast:
        warning = ""
        if len(fighters) > 1 and len({state[key].side for key in fighters}) == 1:
            warning = "They are all on one side, so they would fight one another."
            if count := sum(c.hidden and not self.is_out(c) for c in state.characters):
                warning += f" Reveal the {counted(count, 'hidden NPC')} first."
        return Forecast(warning=warning, refusal=_get_start_refusal(fighters))

    def list_eligible_fighters(self, state: S) -> list[C]:
        return [
            character
            for character in state.characters
            if not (character.hidden or character.inactive or self.is_out(character))
        ]

    def list_willing_fighters(self, state: S) -> list[C]:
        """List the eligible fighters that take part unless the GM chooses otherwise."""
        return [c for c in self.list_eligible_fighters(state) if c.side != NEUTRAL]

    def list_gm_offers(self, view_context: ViewContext[C, S, P]) -> Iterator[Offer]:
        if view_context.state.fight is None:
            yield self.make_start_offer(view_context)
        else:
            yield Offer(
                "end-fight",
                "End the fight",
                self.end_fight,
                group="Fight",
                involved_ids=(view_context.state.fight.turn,),
                rules=self.rules,
            )

    def list_gm_tools(self, view_context: ViewContext[C, S, P]) -> Iterator[Offer]:
        state = view_context.state
        if (fight := state.fight) is None:
            return
        make_offer = partial(Offer, group="Fight", rules=self.rules)
        options = tuple(Option(fighter_id, state[fighter_id].name) for fighter_id in fight.fighters)
        fighter_field = Field("choice", "who", "Who", fight.turn, options=options)
        position_field = Field("number", "place", "Place in the order", 1, low=1, high=len(options))
        yield make_offer(
            "reorder",
            "Change the turn order",
            self._move_fighter,
            fields=(fighter_field, position_field),
        )
        yield make_offer(
            "give-turn", "Set whose turn it is", self._give_turn, fields=(fighter_field,)
        )
        yield make_offer(
            "leave-fight",
            "Take someone out of the fight",
            self._withdraw_fighter,
            fields=(fighter_field,),
        )
        eligible = self.list_eligible_fighters(state)
        if non_fighters := [character for character in eligible if character.id not in fight]:
            fighters_field = make_characters_field(
                "fighters", "Who joins", non_fighters, select_all=True
            )
            yield make_offer(
                "join-fight",
                "Bring someone into the fight",
                self.add_fighters,
                fields=(fighters_field,),
            )

    def _insert_fighter(self, play: Play[P], fight: Fight, fighter: C) -> Fight:
        dice = play.dice.by(fighter)
        rank = self.roll_initiative(dice, fighter, play.context)
        index = dice.pick(fight.find_insert_indexes(rank), "lot")
        return fight.insert_entry(InitiativeEntry(fighter.id, rank), index)

    def _begin_next_turn(self, play: Play[P], state: S) -> S:
        assert state.fight is not None
        last_round = state.fight.round + MAX_IDLE_ROUNDS
        while state.fight is not None and not self.is_decided(state):
            fight = state.fight.advance_turn()
            if fight.round != state.fight.round:
                state = self.end_round(state)
            state, fighter_id = replace(state, fight=fight), fight.turn
            if self.is_out(state[fighter_id]):
                continue
            play.set_checkpoint(state)
            state = self.begin_turn(play, state, fighter_id)
            if not self.is_out(state[fighter_id]) and self.is_decided(state):
                break
            if not self.is_out(state[fighter_id]):
                reason = self.get_lost_turn_reason(state[fighter_id], fight, play.context)
                # If every turn is lost, stop after `MAX_IDLE_ROUNDS` so that the GM can intervene.
                if not reason or fight.round >= last_round:
                    return state
                text = f"{state[fighter_id].name} {reason}, and loses the turn."
                play.tell(text, rules=self.rules, about=(state[fighter_id],))
            state = self.end_turn(play, state, fighter_id)
        return self.end_fight(play, state)

    def _count_sides(self, state: S) -> int:
        fighter_ids = state.fight.fighters if state.fight else ()
        return len({state[fighter_id].side for fighter_id in fighter_ids})

    # These handlers receive the values of their offers' fields, `who` and `place`, by name.

    def _move_fighter(self, play: Play[P], state: S, who: str, place: int) -> S:
        assert state.fight is not None
        text = f"The GM moves {state[who].name} to place {place} in the order."
        # `place` counts the fighters that are out of sight.
        play.tell(text, about=map(state.__getitem__, state.fight.fighters))
        return replace(state, fight=state.fight.move_entry(who, place - 1))

    def _give_turn(self, play: Play[P], state: S, who: str) -> S:
        assert state.fight is not None
        play.tell(f"The GM gives the turn to {state[who].name}.", about=(state[who],))
        state = replace(state, fight=replace(state.fight, turn=who))
        return self.reconcile_fight(play, self.begin_turn(play, state, who))

    def _withdraw_fighter(self, play: Play[P], state: S, who: str) -> S:
        play.tell(f"{state[who].name} leaves the fight.", about=(state[who],))
        return self.remove_fighter(play, state, who)


def _format_fight_start(fighters: Sequence[Character]) -> str:
    return f"A fight begins. The order is {', '.join(fighter.name for fighter in fighters)}."


def _format_joining(fighters: Sequence[Character]) -> str:
    verb = "joins" if len(fighters) == 1 else "join"
    return f"{format_list(fighter.name for fighter in fighters)} {verb} the fight."


def _get_start_refusal(fighters: Sized) -> str:
    return "" if len(fighters) > 1 else "A fight takes two. Choose who else."


@cache_recent(3)
def _index_tokens(
    combat: Combat[Any, Any, Any], state: Any, board: Board
) -> tuple[TokenIndex, bool]:
    """Return the standing tokens, and whether every fighter is on one side."""
    standing = [
        character
        for character in state.characters
        if character.id in board.squares
        and not (character.hidden or character.inactive or combat.is_out(character))
    ]
    return TokenIndex(board, standing), combat._count_sides(state) == 1


def make_characters_field(
    name: str, label: str, characters: Iterable[C], *, select_all: bool = False
) -> Field:
    """Return a `many` field of `characters`, whose values are their ids.

    With `select_all`, all are selected by default and at least one is required.
    """
    options = tuple([get_option(character.id, character.name) for character in characters])
    default = tuple(option.value for option in options) if select_all else ()
    return Field("many", name, label, default, options=options, required=select_all)
