"""A character's derived values, each with the terms of its calculation."""

from collections.abc import Mapping

from tablekeep.games.arkana.mechanics import formulas
from tablekeep.games.arkana.mechanics.derived_stats import compute_stats, sum_terms
from tablekeep.games.arkana.mechanics.formulas import PACES
from tablekeep.games.arkana.state import ArkanaCharacter, ArkanaContext
from tablekeep.rules.views import Derived, Term


def build_breakdowns(character: ArkanaCharacter, context: ArkanaContext) -> Mapping[str, Derived]:
    stats = compute_stats(character, context)
    scores, race = stats.scores, stats.race

    def make_sum_term(first: str, second: str, scores: Mapping[str, int] = scores) -> Term:
        first_score, second_score = scores[first], scores[second]
        return Term(
            f"{first} + {second}", f"{first_score} + {second_score} = {first_score + second_score}"
        )

    def make_breakdown(value: int | str, *terms: Term) -> Derived:
        return Derived(value, tuple(term for term in terms if term.amount))

    def make_sense_breakdown(name: str, racial_modifier: int, *terms: Term) -> Derived:
        awareness_term = Term(
            f"AWA {scores['AWA']} ÷ 4", formulas.compute_sense_percent(scores["AWA"], 0)
        )
        return make_breakdown(
            stats.sense_percents[name], awareness_term, Term(race.name, racial_modifier), *terms
        )

    paces = {
        pace.name: make_breakdown(
            stats.feet_by_pace[pace.name],
            make_sum_term("AGL", "HEA"),
            Term(f"× {pace.speed_factor}, to the nearest 5", f"{feet} ft"),
            *stats.list_terms("speed"),
        )
        for pace in PACES
        for feet in [formulas.compute_feet_per_round(pace, scores["AGL"], scores["HEA"])]
    }
    load_terms = (
        Term(f"{pace.name.title()} with up to", f"{pounds} lb")
        for pace in PACES
        for pounds in [formulas.compute_max_pounds(pace, scores["STR"], scores["HEA"])]
    )
    protection_terms = stats.list_terms("protection")
    speed_total = scores["AGL"] + scores["DEX"]
    actions_label = f"AGL + DEX of {speed_total} (2 from {formulas.MIN_TOTAL_FOR_TWO_ACTIONS})"
    return {
        **paces,
        "actions": make_breakdown(
            stats.action_count,
            Term(
                "Stat line" if character.stat_line else actions_label,
                stats.action_count
                - character.extra_actions
                - sum_terms(stats.list_terms("actions")),
            ),
            Term("Awarded", character.extra_actions),
            *stats.list_terms("actions"),
        ),
        "injury_points": make_breakdown(
            stats.max_injury_points,
            Term(
                "Stat line" if character.stat_line else "HEA",
                stats.max_injury_points - character.extra_injury_points,
            ),
            Term("Awarded", character.extra_injury_points),
        ),
        "hearing": make_sense_breakdown("hearing", race.hearing, *stats.list_terms("hearing")),
        "smell": make_sense_breakdown("smell", race.smell),
        "day_vision": make_breakdown(race.day_vision, Term(race.name, f"{race.day_vision} ft")),
        "night_vision": make_breakdown(
            stats.night_vision_feet,
            Term(race.name, f"{race.night_vision} ft"),
            *stats.list_terms("night_vision"),
        ),
        "arkana": make_breakdown(
            stats.max_arkana,
            make_sum_term("INT", "WIL", stats.own_scores),
            Term("One for each step reached", ", ".join(map(str, formulas.APTITUDE_THRESHOLDS))),
        ),
        "fastest_pace": make_breakdown(
            stats.fastest_pace.name if stats.fastest_pace else "none",
            Term("Carrying", f"{stats.carried_pounds:,g} lb"),
            make_sum_term("STR", "HEA"),
            *load_terms,
        ),
        "luck_modifier": make_breakdown(
            formulas.compute_luck_modifier(scores["LUC"]),
            Term("Toward zero", f"({scores['LUC']} − 50) ÷ 2"),
        ),
        "luck_bonus": make_breakdown(
            stats.luck_bonus,
            Term("Toward zero", "" if character.npc else f"({scores['LUC']} − 50) ÷ 10"),
        ),
        "protection": Derived(
            stats.protection,
            (
                Term(character.armour or "Armour", stats.protection - sum_terms(protection_terms)),
                *protection_terms,
            ),
        ),
    }
