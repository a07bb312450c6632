"""A short adventure for tables with no GM, whose undiscovered parts can be varied."""

import yaml

from tablekeep.files.pack_archive import write_archive
from tests.support.images import encode_image, make_textured_image

ADVENTURE_NAME = "The Toll House"
ADVENTURE_ID = "library:{game}-the-toll-house"
CHECKS = {"arple": "Climb (Medium)", "arkana": "AGL check"}
FOES = {"arple": "Sewer rat", "arkana": "Giant rat"}


def build_toll_house(game, secret="Wolf", has_vault=False, has_picture=False):
    """Return the pack as YAML bytes. No player can discover `secret` or the vault.

    The party takes a choice, overcomes one fight or challenge, and chooses the ending. With
    `has_picture` the result is an archive, whose map picture shows any vault.
    """
    unreachable_events = [
        {"name": f"Ask about the {secret}", "requires": ["vault"], "then": {"go-to": secret}},
        {"name": f"The {secret} wakes", "when": "flag", "requires": ["vault"], "then": secret},
    ]
    gate = {
        "name": "The Gate",
        "read-aloud": "The bar is down, and nobody comes to lift it.",
        "notes": f"The {secret} did it.",
        "events": [
            {"name": "Climb over", "then": {"go-to": "The Yard"}},
            {"name": "Unlock", "requires": ["vault"], "then": {"set": "vault", "go-to": secret}},
            *(unreachable_events if has_vault else ()),
        ],
    }
    ending = {"text": "The road is open again.", "money": 7, "end": "victory"}
    yard = {
        "name": "The Yard",
        "read-aloud": "Something has been at the oats.",
        "events": [{"name": "Lift the bar", "requires": ["clear"], "then": ending}],
    }
    if game == "apprentice":
        del ending["money"]
        yard["challenges"] = [{"name": "Catch the goat", "difficulty": 1, "attribute": "body"}]
        yard["events"].append({"name": "Caught", "when": "overcome", "then": {"set": "clear"}})
    else:
        gate["events"][0] |= {"check": CHECKS[game], "success": "Easy.", "failure": "Splinters."}
        rows = ["##########", "#@@.#....#", "#@@.+...r#", "##########", "##########", "#" * 10]
        yard["creatures"] = [{"creature": FOES[game], "at": "r", "appears-on-sight": True}]
        yard["events"].append({"name": "Won", "when": "fight-won", "then": {"set": "clear"}})
        if has_vault:
            rows[3:5] = ["######$###", "#^.v..T..#"]
            yard["creatures"].append(
                {"creature": FOES[game], "name": secret, "at": "v", "appears-on-sight": True}
            )
            yard["containers"] = [{"name": f"{secret} hoard", "money": 99, "square": [8, 4]}]
            yard["events"].append({"name": "Pit", "when": "region", "at": "T", "then": secret})
        yard["map"] = {"fog": True, "rows": "\n".join(rows)}
        yard["map"] |= {"picture": "yard.png"} if has_picture else {}
    adventure = {
        "name": ADVENTURE_NAME,
        "about": "Nobody is taking the toll.",
        "introduction": f"It was the {secret}.",
        "scenes": [gate, yard, {"name": secret, "read-aloud": f"Here is the {secret}."}],
        "pages": [{"name": f"The {secret}’s diary", "text": secret}] if has_vault else [],
    }
    document = {"game": game, "name": ADVENTURE_NAME, "adventures": [adventure]}
    text = yaml.safe_dump(document).encode()
    return write_archive(text, {"yard.png": _draw_yard(has_vault)}) if has_picture else text


def _draw_yard(has_vault):
    """Return a picture of 10 by 6 squares. The vault fills the last two rows."""
    image = make_textured_image((320, 192))
    if has_vault:
        image.paste("gold", (0, 128, 320, 192))
    return encode_image(image)


def choose_next_request(view):
    """Return the request of a player who pushes on: an answer, an attack, or a way forward."""
    if view["questions"]:
        question = view["questions"][0]
        value = question["question"]["answers"][0]["value"]
        return {"type": "answer_question", "question_id": question["id"], "value": value}
    offers = [
        offer
        for offer_list in view["offers"].values()
        for offer in offer_list["offers"]
        if not (offer["refusal"] or (offer["forecast"] or {}).get("refusal"))
    ]
    offer = next(
        offer
        for prefix in ("choice:", "best-try:", "auto-turn", "explore")
        for offer in offers
        if offer["id"].startswith(prefix)
    )
    return {"type": "submit_choice", "choice": {"offer": offer["id"], "actor": offer["actor"]}}
