"""Writes an adventure in which a chore for a master becomes a chain of mishaps."""

from collections.abc import Sequence
from typing import Any

from tablekeep.generator.brief import Brief, Draft, join_paragraphs
from tablekeep.generator.chore_tuning import ChorePlan, tune_chore
from tablekeep.generator.grammar import capitalize_first
from tablekeep.generator.loot import draw_loot
from tablekeep.generator.story_book import Mishap
from tablekeep.rules.validation.models import Document

COMMON_MISHAP_COUNTS = {"short": 1, "medium": 2, "long": 4}

_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven")
_UNCOUNTED_FLAG = "uncounted"
_NOTE_NAME = "The master’s note"
_LAST_SCENE_NAME = "The Master Returns"


def write_chore(brief: Brief) -> Draft:
    grammar, rng = brief.grammar, brief.rng
    opening, *middle, finale = brief.plot.mishaps
    middle += rng.sample(brief.common.mishaps, COMMON_MISHAP_COUNTS[brief.length])
    mishaps = [opening, *rng.sample(middle, len(middle)), finale]
    plan = tune_chore(brief, mishaps)
    grammar.define_phrases(limit=_NUMBER_WORDS[plan.evidence_limit])
    scenes = [_write_mishap(brief, mishaps, plan, index) for index in range(len(mishaps))]
    scenes[0]["read-aloud"] = join_paragraphs(
        grammar.expand_template("$leaving There is a note. “$chore”"),
        scenes[0]["read-aloud"],
        grammar["stakes"],
    )
    scenes[0]["handouts"] = [
        {"name": _NOTE_NAME, "text": grammar.expand_template("$chore\n\n$master")}
    ]
    introduction = [
        "The master: $master. Field: $field Temper: $temper Sanctum: $sanctum",
        "The trouble: $truth",
        "How it can end: Each mishap leaves evidence, and there is one try at tidying it away, "
        "with no spell. The party fails if $limit pieces are left, or if everyone drops out.",
    ]
    return Draft(
        list(map(grammar.expand_template, introduction)),
        [*scenes, _write_return(brief, mishaps, plan)],
        [],
        plan.completion_rate,
    )


def _get_evidence_flag(index: int) -> str:
    return f"evidence-{index + 1}"


def _get_count_flag(count: int) -> str:
    return f"{count}-left"


def _write_counter(count: int) -> Document:
    """Flags hold no numbers, so the count of evidence is a flag for each value that it reaches."""
    return {
        "name": f"Evidence left: {count}",
        "when": "flag",
        "requires": [_UNCOUNTED_FLAG, *([_get_count_flag(count - 1)] if count > 1 else [])],
        "unless": _get_count_flag(count),
        "then": {"set": _get_count_flag(count), "clear": _UNCOUNTED_FLAG},
    }


def _write_mishap(
    brief: Brief, mishaps: Sequence[Mishap], plan: ChorePlan, index: int
) -> dict[str, Any]:
    grammar, expand, mishap = brief.grammar, brief.grammar.expand_template, mishaps[index]
    challenge, evidence = expand(mishap.challenge), expand(mishap.evidence)
    check = f"{mishap.tidy_attribute.title()} ({plan.tidy_difficulties[index]})"
    solved_flag, tidied_flag = f"solved-{index + 1}", f"tried-{index + 1}"
    if index + 1 < len(mishaps):
        grammar.define_phrases(next_place=mishaps[index + 1].place)
        onward_text, next_scene = grammar.draw_phrase("onward"), mishaps[index + 1].name
        onward_choice = expand("Follow $thing to $next_place")
    else:
        onward_text, next_scene = "", _LAST_SCENE_NAME
        onward_choice = expand("Run home before $hour")
    return {
        "name": mishap.name,
        "read-aloud": expand(mishap.text),
        "notes": f"Afterwards: It leaves {evidence}. One try at {check} tidies that away.",
        "challenges": [
            {
                "name": challenge,
                "difficulty": plan.challenge_difficulties[index],
                "attribute": next(iter(mishap.approaches)),
                "approaches": [
                    {"text": expand(text), "attribute": attribute}
                    for attribute, text in mishap.approaches.items()
                ],
                "simplifications": [{"text": expand(mishap.simplification), "by": 1}],
            }
        ],
        "events": [
            {
                "name": "It is overcome",
                "when": "overcome",
                "subject": challenge,
                "then": {
                    "text": f"{expand(mishap.solved)}\n\nThat leaves {evidence}.",
                    "set": solved_flag,
                },
            },
            {
                "name": expand(mishap.tidy),
                "requires": solved_flag,
                "check": check,
                "who": "best",
                "then": {"set": tidied_flag},
                "success": {"text": join_paragraphs(grammar.draw_phrase("tidied"), onward_text)},
                "failure": {
                    "text": join_paragraphs(grammar.draw_phrase("botched"), onward_text),
                    "set": [_get_evidence_flag(index), _UNCOUNTED_FLAG],
                },
            },
            *map(_write_counter, range(1, min(index + 1, plan.evidence_limit) + 1)),
            {"name": onward_choice, "requires": tidied_flag, "then": {"go-to": next_scene}},
        ],
    }


def _write_return(brief: Brief, mishaps: Sequence[Mishap], plan: ChorePlan) -> Document:
    grammar, limit = brief.grammar, plan.evidence_limit
    events: list[Document] = []
    for index, mishap in enumerate(mishaps):
        flag = _get_evidence_flag(index)
        name = capitalize_first(grammar.expand_template(mishap.evidence))
        text = grammar.expand_template(mishap.noticed)
        events.append({"name": name, "when": "arrival", "requires": flag, "then": {"text": text}})
    victory = {
        "text": grammar["victory"],
        "give": draw_loot(brief, "treasure")["items"],
        "award": brief.common.award,
        "end": "victory",
    }
    failed_flag = _get_count_flag(limit)
    events += [
        {"name": "Say “Nothing much”", "unless": failed_flag, "then": victory},
        {
            "name": "Own up",
            "requires": failed_flag,
            "then": {"text": grammar["defeat"], "end": "defeat"},
        },
    ]
    return {
        "name": _LAST_SCENE_NAME,
        "read-aloud": grammar["homecoming"],
        "ending": True,
        "events": events,
    }
