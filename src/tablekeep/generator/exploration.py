"""Writes an adventure with a settlement, a road, a site to explore and a homecoming."""

from tablekeep.generator.brief import Brief, Draft, join_paragraphs
from tablekeep.generator.encounters import tune_garrison
from tablekeep.generator.loot import draw_loot
from tablekeep.generator.site_scene import (
    FOUND_KEEPSAKE,
    KNOWS_MOTIVE,
    KNOWS_SECRET,
    KNOWS_TRAP,
    SHOWED_MERCY,
    SiteSceneWriter,
)
from tablekeep.generator.sites.generation import generate_site
from tablekeep.generator.story_book import Trap
from tablekeep.rules.validation.models import Document

ROOM_COUNTS = {"short": 5, "medium": 7, "long": 10}
TRAP_COUNTS = {"short": 1, "medium": 2, "long": 3}


def write_exploration(brief: Brief) -> Draft:
    grammar, rng = brief.grammar, brief.rng
    site_kind = brief.plot.site or brief.theme.site
    assert site_kind is not None
    site = generate_site(site_kind, ROOM_COUNTS[brief.length], rng)
    traps = rng.sample(brief.common.traps, min(TRAP_COUNTS[brief.length], len(site.traps)))
    garrison = tune_garrison(brief, site, traps)
    avoidable_room = site.get_room("avoidable")
    reward = brief.common.reward * len(brief.party)
    grammar.define_phrases(reward=str(reward), avoidable_room=avoidable_room.name.lower())
    grammar.define_phrases(return_scene=grammar.expand_template("Back at $inn"))
    has_road = brief.length != "short"
    scenes = [
        _write_settlement(
            brief,
            grammar["road" if has_road else "Site"],
            avoidable_room.number in garrison.foes_by_room,
        ),
        *([_write_road(brief, traps[0])] if has_road else []),
        SiteSceneWriter(brief, site, garrison, traps).write_scene(),
        _write_homecoming(brief, reward),
    ]
    introduction = [
        "What is happening: $truth",
        "How it can end: Once $villain is beaten, the party can always choose “$force”. If they "
        "have heard the story from $keeper, or found “$clue_title”, they can also choose “$mercy”.",
        "Threads: $witness knows of the secret door at $site, behind which is $keepsake.",
    ]
    return Draft(
        list(map(grammar.expand_template, introduction)),
        scenes,
        [{"name": grammar["clue_title"], "text": grammar["clue"]}],
        garrison.completion_rate,
    )


def _write_person(name: str, description: str, secrets: str) -> Document:
    return {"name": name, "visible": True, "description": description, "secrets": secrets}


def _write_settlement(brief: Brief, next_scene: str, has_lurkers: bool) -> Document:
    grammar, expand = brief.grammar, brief.grammar.expand_template
    gossip = join_paragraphs(grammar["gossip"], grammar["lurker_warning"] if has_lurkers else "")
    return {
        "name": grammar["town"],
        "population": brief.rng.randrange(300, 1500, 50),
        "read-aloud": expand(
            "$town_look $trouble\n\n$meeting $request\n\n$offer $witness, $witness_role, is "
            "trying to catch your eye, and $keeper has not yet shut the shop."
        ),
        "notes": expand(
            "The offer: $pay, on their return.\n\n"
            "$witness: Tells anyone who asks how to find the secret door.\n\n"
            "$keeper: Knows what is behind it all. It takes $ask_check to hear it."
        ),
        "creatures": [
            _write_person(grammar["patron"], expand("$Patron_role."), grammar["gossip"]),
            _write_person(
                grammar["witness"], expand("$Witness_role. $witness_look"), grammar["rumour"]
            ),
            _write_person(grammar["keeper"], grammar["keeper_look"], grammar["hint"]),
        ],
        "shops": [
            {
                "name": expand("$keeper_given’s shop"),
                "keeper": grammar["keeper"],
                "common-gear": True,
            }
        ],
        "events": [
            {
                "name": expand("Ask $patron_given about $villain"),
                "speaker": grammar["patron"],
                "then": {"text": gossip},
            },
            {
                "name": expand("Hear what $witness_given has to say"),
                "speaker": grammar["witness"],
                "then": {"text": expand("$rumour\n\n$keepsake_request"), "set": KNOWS_SECRET},
            },
            {
                "name": grammar["ask"],
                "check": grammar["ask_check"],
                "who": "best",
                "success": {
                    "text": expand("$keeper_given looks at the door, and leans closer. $hint"),
                    "set": KNOWS_MOTIVE,
                },
                "failure": {"text": grammar["keeper_rebuff"]},
            },
            {"name": expand("Set out for $site"), "then": {"go-to": next_scene}},
        ],
        "leads-to": [next_scene],
    }


def _write_road(brief: Brief, trap: Trap) -> Document:
    grammar = brief.grammar
    return {
        "name": grammar["road"],
        "read-aloud": grammar["road_text"],
        "notes": grammar.expand_template(
            "$road_choice: $road_check wins some supplies, and a warning of the first trap."
        ),
        "events": [
            {
                "name": grammar["road_choice"],
                "check": grammar["road_check"],
                "who": "best",
                "success": {
                    "text": f"{grammar['road_success']} “{trap.warning}”",
                    "set": KNOWS_TRAP,
                    "give": draw_loot(brief, "gift")["items"],
                },
                "failure": {"text": grammar["road_failure"]},
            },
            {"name": grammar.expand_template("Go on to $site"), "then": {"go-to": grammar["Site"]}},
        ],
    }


def _write_homecoming(brief: Brief, reward: int) -> Document:
    grammar, expand = brief.grammar, brief.grammar.expand_template

    def write_ending(name: str, phrase: str) -> dict[str, object]:
        text = join_paragraphs(grammar["payment"], grammar[phrase])
        outcome = {"text": text, "money": reward, "award": brief.common.award, "end": "victory"}
        return {"name": expand(name), "then": outcome}

    return {
        "name": grammar["return_scene"],
        "read-aloud": grammar["homecoming"],
        "ending": True,
        "events": [
            {
                "name": expand("Tell $witness_given that you found $keepsake"),
                "requires": [FOUND_KEEPSAKE, KNOWS_SECRET],
                "then": {
                    "text": grammar["keepsake_return"],
                    "give": draw_loot(brief, "gift")["items"],
                },
            },
            write_ending("Tell $patron_given that it is over", "force_ending")
            | {"unless": SHOWED_MERCY},
            write_ending("Tell $patron_given the whole story", "mercy_ending")
            | {"requires": SHOWED_MERCY},
        ],
    }
