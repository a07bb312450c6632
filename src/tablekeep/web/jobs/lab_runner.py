"""Runs the Lab page's queries. Only workers import this module, which loads the lab's engines.

It calls the engines directly. The functions of `tablekeep.lab` reject a character that uses
undefined content, which a table may hold, and their errors name Python parameters.
"""

import itertools
from collections.abc import Iterable
from dataclasses import replace

from tablekeep.files.character_resolver import CharacterResolver, get_template_name, make_copies
from tablekeep.files.game_registry import build_rules_context, find_game
from tablekeep.lab.balance import BalanceResult, find_max_enemy_count
from tablekeep.lab.chapter import compute_chapter_odds
from tablekeep.lab.duel import compute_duel_odds
from tablekeep.lab.errors import LabError
from tablekeep.lab.fight_setup import MAX_LAB_FIGHTERS, CountProgressCallback
from tablekeep.lab.simulation import narrate_fight, run_simulation
from tablekeep.lab.upgrade_advice import Advice, rank_upgrades
from tablekeep.lab.win_estimate import WinEstimate, estimate_win_probability
from tablekeep.rules.state import PARTY, Character
from tablekeep.table.storage.serialization import encode_json
from tablekeep.web.jobs.lab_queries import (
    AdviceQuery,
    BalanceQuery,
    ChapterQuery,
    DuelQuery,
    FighterReference,
    LabQuery,
    SimulationQuery,
    TableSnapshot,
)
from tablekeep.web.jobs.lab_results import (
    DuelView,
    LabResult,
    SimulationView,
    build_chapter_view,
    build_transcript_view,
)
from tablekeep.workers.worker import ProgressCallback

ENEMY_SIDE = "Foes"


def run_query(
    snapshot: TableSnapshot, query: LabQuery | None, report_progress: ProgressCallback
) -> str:
    """Return the result of `query` as JSON. With None, estimate the table's fight."""
    runner = _LabQueryRunner(
        snapshot,
        lambda completed_count, total_count: report_progress(completed_count / total_count),
    )
    return encode_json(runner.compute_result(query))


class _LabQueryRunner:
    def __init__(self, snapshot: TableSnapshot, progress: CountProgressCallback) -> None:
        self.game = find_game(snapshot.game)
        self.context = build_rules_context(self.game, snapshot.options, snapshot.homebrew)
        self.state = snapshot.state
        self.board = snapshot.board
        self.progress = progress

    def compute_result(self, query: LabQuery | None) -> LabResult | WinEstimate | None:
        match query:
            case None:
                return estimate_win_probability(
                    self.game, self.context, self.state, self.progress, self.board
                )
            case DuelQuery():
                a, b = self._resolve_fighter(query.a), self._resolve_fighter(query.b)
                odds = compute_duel_odds(
                    self.game,
                    self.context,
                    a,
                    b,
                    query.first,
                    melee=query.melee,
                    distance=query.distance,
                    surprised=query.surprised,
                    progress=self.progress,
                )
                return DuelView(a.name, b.name, odds)
            case SimulationQuery():
                return self._run_simulation(query)
            case BalanceQuery():
                return self._run_balance(query)
            case AdviceQuery():
                return self._run_advice(query)
            case ChapterQuery():
                party = self._resolve_fighters(query.party)
                chapter_odds = compute_chapter_odds(
                    self.game, self.context, party, query.challenges, query.policy
                )
                return build_chapter_view(chapter_odds)

    def _run_simulation(self, query: SimulationQuery) -> SimulationView:
        sides = {
            PARTY: self._resolve_fighters(query.party),
            ENEMY_SIDE: self._resolve_fighters(query.foes),
        }
        fight_arguments = self.game, self.context, sides
        surprised = {"party": PARTY, "foes": ENEMY_SIDE}.get(query.surprised_side or "")
        result = run_simulation(
            *fight_arguments,
            query.fights,
            query.seed,
            query.targeting,
            self.progress,
            distance=query.distance,
            surprised=surprised,
        )
        transcript = narrate_fight(
            *fight_arguments,
            result.seed,
            query.targeting,
            distance=query.distance,
            surprised=surprised,
        )
        return SimulationView(result, build_transcript_view(transcript))

    def _run_balance(self, query: BalanceQuery) -> BalanceResult:
        return find_max_enemy_count(
            self.game,
            self.context,
            self._resolve_fighters(query.party),
            self._resolve_fighter(query.foe),
            query.percent / 100,
            other_foes=self._resolve_fighters(query.other_foes),
            fights=query.fights,
            seed=query.seed,
            targeting=query.targeting,
            progress=self.progress,
        )

    def _run_advice(self, query: AdviceQuery) -> Advice:
        return rank_upgrades(
            self.game,
            self.context,
            self._resolve_fighter(query.character),
            self._resolve_fighters(query.opponents),
            allies=self._resolve_fighters(query.allies),
            points=query.points,
            money=query.money,
            melee=query.melee,
            fights=query.fights,
            seed=query.seed,
            targeting=query.targeting,
            progress=self.progress,
        )

    def _resolve_fighters(self, references: Iterable[FighterReference]) -> list[Character]:
        characters: list[Character] = []
        for reference in references:
            character, count = self._resolve_reference(reference)
            if reference.source == "table":
                characters += [
                    character,
                    *self._make_restored_copies(character, count - 1, characters),
                ]
            else:
                characters += make_copies(character, count)
            if len(characters) > MAX_LAB_FIGHTERS:
                raise LabError(
                    f"The lab takes at most {MAX_LAB_FIGHTERS} fighters; "
                    f"at least {len(characters)} were selected."
                )
        return characters

    def _make_restored_copies(
        self, character: Character, count: int, selected: Iterable[Character]
    ) -> list[Character]:
        """Return `count` restored copies, with names unused at the table and in `selected`."""
        if self.game.sparring:
            character = self.game.sparring.restore_fighter(character, self.context)
        elif self.game.trials:
            character = self.game.trials.restore_character(character)
        template_name = get_template_name(character)
        used_names = {existing.name for existing in (*self.state.characters, *selected)}
        names = (
            name
            for number in itertools.count(2)
            if (name := f"{template_name} {number}") not in used_names
        )
        return [
            replace(character, name=next(names), group=template_name, id="") for _ in range(count)
        ]

    def _resolve_fighter(self, reference: FighterReference) -> Character:
        return self._resolve_reference(reference)[0]

    def _resolve_reference(self, reference: FighterReference) -> tuple[Character, int]:
        """Return the character that `reference` names, and the number of copies requested."""
        resolver = CharacterResolver(self.game, self.context)
        if reference.source == "template":
            return resolver.resolve_template(reference.name), reference.count
        if reference.source == "line":
            first, *copies = resolver.resolve_npc_line(reference.name)
            count = reference.count * (1 + len(copies))
            return replace(first, name=first.group or first.name), count
        if reference.name not in self.state:
            raise LabError(f"The character “{reference.name}” is no longer at the table.")
        return self.state[reference.name], reference.count
