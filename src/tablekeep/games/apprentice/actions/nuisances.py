"""The GM's offer to pose one of the pack's nuisances as a challenge."""

from collections.abc import Iterator

from tablekeep.games.apprentice.actions import challenges
from tablekeep.games.apprentice.mechanics.teams import choose_teams, compute_team_probability
from tablekeep.games.apprentice.state import ApprenticePlay, ApprenticeState, ApprenticeViewContext
from tablekeep.rules.fields import Option, make_choice_field
from tablekeep.rules.offers import Chance, Forecast, Offer, make_empty_forecast


def list_nuisance_offers(view_context: ApprenticeViewContext) -> Iterator[Offer]:
    state, nuisances = view_context.state, view_context.context.content.nuisances

    def forecast_nuisance(nuisance: str) -> Forecast:
        spec, party = nuisances[nuisance], [m.current_stats for m in state.active_members]
        teams = choose_teams(tuple(party), spec.attribute, spec.difficulty)
        chances = tuple(
            Chance(
                "First try", compute_team_probability(party, team, spec.attribute, spec.difficulty)
            )
            for team in teams[:1]
        )
        return Forecast(chances, (spec.tactics,) if spec.tactics else ())

    if nuisances:
        options = tuple(
            Option(
                spec.name,
                f"{spec.name} ({spec.attribute.title()} {spec.difficulty})",
                spec.description,
            )
            for spec in nuisances.values()
        )
        yield Offer(
            "add-nuisance",
            "Add a nuisance",
            _pose_nuisance,
            fields=(make_choice_field("nuisance", "Nuisance", options),),
            forecast=forecast_nuisance,
            preview_forecast=make_empty_forecast,
            group="Challenges",
            refusal=challenges.get_pose_refusal(state),
            rules=("Challenges",),
        )


def _pose_nuisance(play: ApprenticePlay, state: ApprenticeState, nuisance: str) -> ApprenticeState:
    spec = play.context.content.nuisances[nuisance]
    state = challenges.open_challenge(play, state, challenges.build_challenge(spec))
    if spec.tactics:
        play.whisper(f"{spec.name}: {spec.tactics}")
    return state
