"""The objects that `--json` prints, other than those of dice, schemas and character files.

Scripts depend on these keys, so each is written out here and none follows an attribute's name.
Types are imported for annotations only, so that no command loads another's dependencies.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tablekeep.files.characters import LoadedCharacter
    from tablekeep.lab.balance import BalanceResult
    from tablekeep.lab.chapter import ChapterOdds
    from tablekeep.lab.exact.duel import DuelResult
    from tablekeep.lab.simulation import FightTranscript, SimulationResult
    from tablekeep.lab.upgrade_advice import Advice, EvaluatedUpgrade
    from tablekeep.reference import Reference, TopicView
    from tablekeep.table.data_directory import TableSummary
    from tablekeep.table.storage.backups import Backup

JsonObject = dict[str, object]


def serialize_character_summary(loaded: LoadedCharacter) -> JsonObject:
    derived_values = loaded.game.derive(loaded.character, loaded.context)
    return {
        "game": loaded.game.name,
        "name": loaded.character.name,
        "notices": [notice.message for notice in loaded.notices],
        "derived": loaded.derived,
        "breakdown": {
            name: [{"label": term.label, "amount": term.amount} for term in value.terms]
            for name, value in derived_values.items()
        },
    }


def serialize_duel(result: DuelResult, name_a: str, name_b: str) -> JsonObject:
    return {
        "a": name_a,
        "b": name_b,
        "a_wins": result.a_wins,
        "b_wins": result.b_wins,
        "both_fall": result.both_fall,
        "never_ends": result.never_ends,
        "rounds": result.rounds,
        "a_health_left": result.a_health_left,
        "b_health_left": result.b_health_left,
        "a_first": result.a_first,
        "exact": result.exact,
        "fights": result.fights,
        "seed": result.seed,
        "margin": result.margin,
        "assumptions": result.assumptions,
    }


def serialize_simulation(
    result: SimulationResult, name: str, transcript: FightTranscript | None
) -> JsonObject:
    """The object has the key `story` only if there is a `transcript`."""
    return {
        "name": name,
        "fights": result.fights,
        "seed": result.seed,
        "targeting": result.targeting,
        "wins": {side: wins.value for side, wins in result.wins.items()},
        "draws": result.draws,
        "endless": result.endless,
        "rounds": result.rounds,
        "lengths": {str(rounds): proportion for rounds, proportion in result.lengths.items()},
        "fighters": [
            {
                "id": fighter.id,
                "name": fighter.name,
                "side": fighter.side,
                "health": fighter.health,
                "falls": fighter.fall_probability,
                "health_left": fighter.health_left,
            }
            for fighter in result.fighters
        ],
        "assumptions": result.assumptions,
        "engine": result.engine,
        "intervals": {side: [wins.low, wins.high] for side, wins in result.wins.items()},
        **({"story": _serialize_transcript(transcript)} if transcript else {}),
    }


def _serialize_transcript(transcript: FightTranscript) -> JsonObject:
    return {
        "winner": transcript.winner,
        "rounds": transcript.rounds,
        "lines": [
            {"round": round_number, "text": message.text}
            for round_number, message in transcript.messages
        ],
    }


def serialize_balance(result: BalanceResult) -> JsonObject:
    return {
        "count": result.count,
        "verdict": result.verdict,
        "foe": result.foe,
        "chance": result.chance,
        "close": result.close,
        "capped": result.capped,
        "curve": [
            {
                "count": point.count,
                "wins": {"value": point.wins.value, "low": point.wins.low, "high": point.wins.high},
                "fallen": point.fallen,
                "rounds": point.rounds,
                "fights": point.fights,
            }
            for point in result.curve
        ],
        "seed": result.seed,
        "assumptions": result.assumptions,
    }


def serialize_advice(advice: Advice) -> JsonObject:
    return {
        "name": advice.name,
        "chance": advice.chance,
        "exact": advice.exact,
        "margin": advice.margin,
        "fights": advice.fights,
        "seed": advice.seed,
        "spending": [
            {
                "purse": budget_advice.currency_kind,
                "budget": budget_advice.budget,
                "title": budget_advice.title,
                "ranked": list(map(_serialize_upgrade, budget_advice.ranked)),
                "best": _serialize_upgrade(budget_advice.best) if budget_advice.best else None,
            }
            for budget_advice in advice.spending
        ],
        "shelves": {
            category: list(map(_serialize_upgrade, upgrades))
            for category, upgrades in advice.categories.items()
        },
        "assumptions": advice.assumptions,
    }


def _serialize_upgrade(upgrade: EvaluatedUpgrade) -> JsonObject:
    return {
        "label": upgrade.label,
        "cost": upgrade.cost,
        "price": upgrade.price,
        "chance": upgrade.chance,
        "gain": upgrade.gain,
        "detail": upgrade.detail,
        "in_use": upgrade.in_use,
    }


def serialize_chapter_odds(odds: ChapterOdds, name: str) -> JsonObject:
    return {
        "name": name,
        "exact": odds.exact,
        "through": float(odds.through),
        "harm": float(odds.harm),
        "dropping_out": float(odds.dropping_out),
        "all_out": float(odds.all_out),
        "cost": float(odds.cost),
        "mishaps": float(odds.mishaps),
        "challenges": [
            {
                "name": challenge.name,
                "difficulty": challenge.difficulty,
                "attribute": challenge.attribute,
                "through": float(challenge.through),
                "cost": float(challenge.cost),
            }
            for challenge in odds.challenges
        ],
        "members": [
            {
                "name": member.name,
                "harm": float(member.harm),
                "dropping_out": float(member.dropping_out),
                "cost": float(member.cost),
            }
            for member in odds.members
        ],
        "currency": odds.currency,
        "mishap_name": odds.mishap_name,
        "policy": odds.policy,
        "assumptions": odds.assumptions,
    }


def serialize_reference(reference: Reference) -> JsonObject:
    return {
        "game": reference.game,
        "title": reference.title,
        "blurb": reference.blurb,
        "credit": reference.credit,
        "marks": {
            source: {"label": source_label.label, "meaning": source_label.meaning}
            for source, source_label in reference.source_labels.items()
        },
        "entries": list(map(_serialize_topic, reference.topics)),
    }


def _serialize_topic(topic: TopicView) -> JsonObject:
    table = topic.table
    return {
        "name": topic.name,
        "chapter": topic.chapter,
        "passages": [
            {"standing": paragraph.source, "text": paragraph.text} for paragraph in topic.paragraphs
        ],
        "table": {"columns": table.columns, "rows": table.rows} if table else None,
        "pack": topic.pack,
    }


def serialize_table_summary(summary: TableSummary) -> JsonObject:
    return {
        "id": summary.id,
        "name": summary.name,
        "game": summary.game,
        "played": summary.played,
        "fault": summary.fault,
        "deleted": summary.deleted,
        "held": summary.held,
    }


def serialize_backup(backup: Backup) -> JsonObject:
    return {"name": backup.name, "taken": backup.taken.isoformat(), "reason": backup.reason}
