"""Small adventures for playtests, whose results follow from their structure."""

import json

CELLAR_ROWS = """\
###############
#@@..#.VV#..L.#
#@@..&...#....#
#....#.k.#..r.#
###############
"""
PIT = {
    "name": "The pit",
    "when": "arrival",
    "then": {"effect": {"damage": 500}, "target": "party"},
}
BROKEN_SCENES = [
    {
        "name": "Cellar",
        "map": {"rows": CELLAR_ROWS, "labels": {"V": "Vault", "L": "Lair"}},
        "creatures": [{"creature": "Sewer rat", "at": "r", "appears-on-sight": True}],
        "events": [
            {"name": "Lift the key", "at": "k", "then": {"set": "key", "give": "Crown"}},
            {"name": "Unlock the vault", "requires": "key", "then": {"open": [5, 2]}},
            {"name": "Show the crown", "then": {"take": "Crown", "go-to": "Throne"}},
            {"name": "Wait", "repeats": True, "then": "Nothing happens."},
        ],
    },
    {"name": "Throne"},
]
"""The key of the vault is locked inside it, and no door leads to the lair."""


def write_adventure(directory, scenes, game="arple", **keys):
    path = directory / "pack.json"
    adventure = {"name": "Trial", "scenes": scenes, **keys}
    path.write_text(json.dumps({"game": game, "name": "Trials", "adventures": [adventure]}))
    return path
