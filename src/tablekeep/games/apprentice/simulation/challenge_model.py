"""The lab's model of Apprentice's challenges, and the policy by which a party plays them."""

import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import replace

from tablekeep.games.apprentice.actions import challenges
from tablekeep.games.apprentice.attributes import ATTRIBUTES, Attribute
from tablekeep.games.apprentice.mechanics import rolls, teams
from tablekeep.games.apprentice.mechanics.rolls import FateLossResult
from tablekeep.games.apprentice.pack_schema import ApprenticeChallengeSpec, ApprenticePack
from tablekeep.games.apprentice.state import (
    ApprenticeCharacter,
    ApprenticeContext,
    ApprenticePlay,
    ApprenticeState,
    Stats,
)
from tablekeep.rules.challenge_model import (
    ChallengeModel,
    ChallengeOutcome,
    ChallengeSpec,
    MemberOutcome,
)
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.fields import InvalidChoiceError, Option
from tablekeep.rules.validation.models import Document

SPELL_POLICY = "spells"
MAX_ATTEMPTS_WITHOUT_SPELLS = 3

_CHALLENGE_LINE = re.compile(
    r"(?P<name>[^(]+)\((?P<attribute>[a-z]*) ?(?P<difficulty>\d+)\)[.:]?\s*(?P<description>.*)",
    re.IGNORECASE | re.DOTALL,
)
_TEAM_POLICY_HELP = (
    "Each challenge is tried as it stands, with no simplifying, by the apprentice or group with "
    "the best chance, and the fewest if that is a tie."
)


def _rank_teams(
    dice: DiceSource, party: tuple[Stats, ...], attribute: Attribute, difficulty: int
) -> tuple[tuple[int, ...], ...]:
    """`choose_teams` as a subrule, so that enumeration caches it across paths."""
    return tuple(teams.choose_teams(party, attribute, difficulty))


def _attempt_complication(
    dice: DiceSource, party: tuple[Stats, ...], caster_index: int
) -> tuple[tuple[int, FateLossResult], ...]:
    """Roll a complication and its one attempt. Return each loss with its index in `party`."""
    difficulty = rolls.roll_complication_difficulty(dice)
    team = teams.choose_helpers(party, caster_index, difficulty)
    _, losses = rolls.resolve_attempt(
        [dice] * len(team), [party[index] for index in team], rolls.MAGIC_ATTRIBUTE, difficulty
    )
    return tuple(zip(team, losses, strict=False))


class ApprenticeChallengeModel(
    ChallengeModel[ApprenticeCharacter, ApprenticeState, ApprenticePack]
):
    spec_class = ApprenticeChallengeSpec
    attributes = challenges.ATTRIBUTE_FIELD.options
    policies = (
        Option(
            SPELL_POLICY,
            "A spell after a miss",
            f"{_TEAM_POLICY_HELP} After a miss, or with no chance, whoever has most Fate "
            "casts a spell, and tries any complication with whoever improves the chance.",
        ),
        Option(
            "no-spells",
            "No spells",
            f"{_TEAM_POLICY_HELP} If they miss, the next best try. After "
            f"{MAX_ATTEMPTS_WITHOUT_SPELLS} misses, or with nobody left who has a chance, the "
            "party is stuck.",
        ),
    )
    currency = "Fate"
    mishaps = "side effects"

    def list_upcoming(self, state: ApprenticeState) -> Iterator[ChallengeSpec]:
        for challenge in (*state.challenges, *state.prepared):
            if challenge.simplification is None and challenge.kind == "ordinary":
                yield ApprenticeChallengeSpec.model_construct(
                    name=challenge.name,
                    difficulty=challenge.difficulty,
                    attribute=challenge.attribute,
                    description=challenge.description,
                )

    def prepare_challenges(
        self, play: ApprenticePlay, state: ApprenticeState, specs: Iterable[ApprenticeChallengeSpec]
    ) -> ApprenticeState:
        for spec in specs:
            if refusal := challenges.get_prepare_refusal(state):
                raise InvalidChoiceError(refusal)
            state = challenges.add_prepared(play, state, challenges.build_challenge(spec))
        return state

    def parse_challenge(self, text: str) -> Document:
        match = _CHALLENGE_LINE.fullmatch(text)
        if match is None:
            return {"name": text, "difficulty": challenges.DIFFICULTY_FIELD.default}
        return {key: value for key, value in match.groupdict().items() if value}

    def list_pose_offer_ids(self, state: ApprenticeState) -> Iterator[str]:
        return map(challenges.get_pose_offer_id, state.prepared)

    def discard_challenges(self, state: ApprenticeState, names: Container[str]) -> ApprenticeState:
        remaining = (challenge for challenge in state.prepared if challenge.name not in names)
        return replace(state, prepared=tuple(remaining))

    def restore_character(self, character: ApprenticeCharacter) -> ApprenticeCharacter:
        return replace(character, current_stats=character.base_stats)

    def describe_state(self, character: ApprenticeCharacter) -> Iterator[str]:
        for name in (*ATTRIBUTES, "fate"):
            if character.current_stats[name] != character.base_stats[name]:
                current, base = character.current_stats[name], character.base_stats[name]
                yield f"{current} of {base} {name.title()}"

    def get_state_key(self, character: ApprenticeCharacter, context: ApprenticeContext) -> Stats:
        return character.current_stats

    def is_out(self, stats: Stats) -> bool:
        return stats.is_out

    def resolve_challenge(
        self, dice: DiceSource, party: tuple[Stats, ...], spec: ApprenticeChallengeSpec, policy: str
    ) -> ChallengeOutcome:
        attribute, difficulty = spec.attribute, spec.difficulty
        current_stats = list(party)
        member_outcomes = [MemberOutcome(stats) for stats in party]

        def record_loss(index: int, loss: FateLossResult) -> None:
            _, fate_spent, was_harmed = member_outcomes[index]
            is_harmed = was_harmed or bool(loss.harmed_attribute)
            current_stats[index] = loss.stats
            member_outcomes[index] = MemberOutcome(loss.stats, fate_spent + 1, is_harmed)

        failed_teams: list[set[int]] = []
        for _ in range(1 if policy == SPELL_POLICY else MAX_ATTEMPTS_WITHOUT_SPELLS):
            ranked = dice.run_subrule(_rank_teams, tuple(current_stats), attribute, difficulty)
            team = next((team for team in ranked if set(team) not in failed_teams), None)
            if team is None:
                break
            team_stats = [current_stats[index] for index in team]
            result, losses = rolls.resolve_attempt(
                [dice] * len(team), team_stats, attribute, difficulty
            )
            if result.passed:
                return ChallengeOutcome(True, tuple(member_outcomes))
            failed_teams.append(set(team))
            for index, loss in zip(team, losses, strict=True):
                record_loss(index, loss)
        caster_index = teams.choose_caster(tuple(current_stats), attribute)
        if policy != SPELL_POLICY or caster_index is None:
            return ChallengeOutcome(False, tuple(member_outcomes))
        caster = current_stats[caster_index]
        spell = dice.run_subrule(rolls.roll_spell, caster, attribute, difficulty, 0)
        record_loss(caster_index, spell.loss)
        if spell.disastrous:
            indexes = [i for i in teams.list_active_indexes(current_stats) if i != caster_index]
            bystanders = [current_stats[index] for index in indexes]
            losses = rolls.lose_fate_each([dice] * len(indexes), bystanders, attribute)
            for index, loss in zip(indexes, losses, strict=True):
                record_loss(index, loss)
        if spell.side_effect and not spell.loss.stats.is_out:
            for index, loss in dice.run_subrule(
                _attempt_complication, tuple(current_stats), caster_index
            ):
                record_loss(index, loss)
        return ChallengeOutcome(True, tuple(member_outcomes), spell.side_effect)
