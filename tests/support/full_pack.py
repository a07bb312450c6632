"""For each game, a pack whose adventure uses every key that the game supports."""

from tablekeep.files.documents import unquote_scalars, write_document
from tests.support.images import encode_image, make_plain_image

ADVENTURE_NAME = "The Sexton’s Bell"
PICTURES = {
    "maps/crypt.png": encode_image(make_plain_image((80, 60))),
    "key.png": encode_image(make_plain_image((8, 8), "gold")),
}
_ROWS = """\
###########
#@@.T.&.w^#
#@@m..#ww.#
#.~*=!$b%S#
##:#+######"""
_CHECKS = {"arple": "Climb (Medium)", "arkana": "Agility check (+20)", "apprentice": "Body (2)"}
_EFFECTS = {
    "arple": {"damage": "1d2", "condition": "Blind"},
    "arkana": {"damage": "1d2", "condition": "Blinded", "turns": 2},
    "apprentice": {"fate-loss": 1},
}
_FOES = {"arple": "Sewer rat", "arkana": "Giant rat"}


def build_full_pack(game):
    """Return the pack as a document, which names the files in `PICTURES`."""
    road = {"name": "Road", "checks": [_CHECKS[game]], "ending": True}
    adventure = {
        "name": ADVENTURE_NAME,
        "about": "Nobody rings it.",
        "introduction": "The sexton did it.",
        "scenes": [_build_belfry(game), _build_crypt(game), road],
        "pages": [
            {"name": "Find the bell", "text": "Ask **Marget**.", "quest": "open", "folder": "Jobs"},
            {
                "name": "The key",
                "text": "![A key](picture:key.png) Roll 2d6. :::secret It is a copy:::",
                "picture": "key.png",
                "pictures": ["key.png"],
            },
            {"name": "Tally", "text": "*3*", "markdown": False, "players-can-edit": True},
        ],
    }
    tables = [
        {"name": "Weather", "entries": ["Frogs.", "Fog."]},
        {"name": "Callers", "entries": ["Wat, aged [[2d6+20]]. [[Weather]]"], "gives": "npc"},
        {"name": "Finds", "entries": ["[[1d2]] x Odd idol; Bell rope"], "gives": "loot"},
    ]
    return {"game": game, "name": "Bell tales", "tables": tables, "adventures": [adventure]}


def build_full_pack_files(game):
    """Return the pack's files, by name."""
    text = write_document(unquote_scalars(build_full_pack(game)))
    return {"pack.yaml": text.encode(), **PICTURES}


def _build_belfry(game):
    has_money = has_combat = game in _FOES
    reward = {"give": {"Bell rope": 2}, "award": 1, **({"money": 8} if has_money else {})}
    scene = {
        "name": "Belfry",
        "id": "tower",
        "read-aloud": "The rope is cut.",
        "notes": f"If they climb: {_CHECKS[game]}.",
        "picture": "key.png",
        "population": 1200,
        "map": {
            "rows": _ROWS,
            "fog": True,
            "lighting": "dim",
            "feet-per-square": 10,
            "labels": {"S": "Steps"},
            "secrets": {"w": "Nest"},
            "legend": {".": "boards", "#": "rock", "b": "barrel"},
        },
        "creatures": [
            {
                "name": "Marget",
                "at": "m",
                "visible": True,
                "portrait": "key.png",
                "description": "The verger.",
                "secrets": "She has the clapper.",
            },
            {"name": "Wat", "squares": "9,2"},
        ],
        "checks": [{"check": _CHECKS[game], "reason": "The ladder", "notes": "It creaks."}],
        "containers": [
            {"name": "Alms box", "items": {"Odd idol": 2}, "square": [1, 3]},
            {"name": "Nook", "items": ["Candle"], "square": [9, 3], "visibility": "nearby"},
        ],
        "handouts": [{"name": "The bill", "text": "Rope, 40 ft."}, "The key"],
        "pins": [{"page": "The bill", "at": [3, 1]}],
        "events": [
            {"name": "Dust", "when": "arrival", "then": {"hand-out": "Find the bell"}},
            {
                "name": "Ask about the floor",
                "speaker": "Marget",
                "then": {"text": "Mind the board.", "set": ["warned", "asked"], **reward},
            },
            {
                "name": "She remembers",
                "when": "flag",
                "requires": "warned",
                "then": {"clear": "asked", "reveal": "Alms box", "befriend": "Marget"},
            },
            {
                "name": "Loose board",
                "when": "region",
                "at": "T",
                "unless": "warned",
                "repeats": True,
                "check": _CHECKS[game],
                "who": "everyone",
                "success": "It holds.",
                "failure": {"effect": _EFFECTS[game], "target": "party"},
            },
            {
                "name": "Tie the latch",
                "at": [[5, 1, 2, 1]],
                "check": _CHECKS[game],
                "who": "best",
                "then": {"take": "Bell rope", "open": [6, 1]},
                "success": {"rest": True},
            },
            {"name": "Hinges", "when": "door", "at": [6, 1], "then": {"dismiss": "Wat"}},
            {"name": "Go down", "then": {"go-to": "Crypt"}},
            {"name": "Leave", "then": {"go-to": "Road"}},
            {"name": "All fall", "when": "fight-lost", "then": {"end": "defeat"}},
        ],
        "leads-to": ["Crypt", "Road"],
    }
    if has_combat:
        foe = _FOES[game]
        stats = {"health": 200} if game == "arple" else {"injury-points": 200}
        scene["creatures"] += [
            {"creature": foe, "count": 2, "at": "w"},
            {"name": "Ghoul", "character": {"npc": stats}, "squares": "5,2"},
        ]
        scene["containers"][0]["money"] = 30
        scene["shops"] = [
            {
                "name": "Vestry",
                "keeper": "Marget",
                "stock": ["Torch", {"name": "Odd idol", "count": 2, "price": 3}],
                "common-gear": True,
                "price-percent": 120,
                "resale-percent": 40,
                "hidden": True,
            }
        ]
        scene["events"] += [
            {"name": "Poke the nest", "then": {"reveal": [foe, "Ghoul"], "fight": "surprise"}},
            {"name": "Quiet", "when": "fight-won", "subject": foe, "then": {"pacify": foe}},
        ]
    else:
        scene["challenges"] = [
            {
                "name": "Catch the owl",
                "difficulty": 2,
                "attribute": "body",
                "description": "It has the rope.",
                "approaches": [{"text": "Hoot", "attribute": "soul"}],
                "simplifications": [{"text": "Shut the window", "by": 1}],
            }
        ]
        scene["events"] += [
            {"name": "Poke the nest", "then": {"pose": "Catch the owl"}},
            {"name": "Quiet", "when": "overcome", "subject": "Catch the owl", "then": "Hush."},
        ]
    return scene


def _build_crypt(game):
    sexton = {"name": "Sexton", "squares": "6,4", "appears-on-sight": True, "portrait": "key.png"}
    ending = {"text": "It tolls.", "award": 1, "end": "victory"}
    return {
        "name": "Crypt",
        "creatures": [sexton],
        "map": {
            "picture": "maps/crypt.png",
            "size": "8x6",
            "placement": {"columns": 8, "rows": 6, "left": 0.5, "top": 0.25},
            "show-grid": False,
            "lighting": "dark",
            "starts": "0,0 1,0 0,1 1,1",
            "walls": ["4,0 4,2", "4,3 4,4.5"],
            "windows": ["4,4.5 4,6"],
            "doors": [{"at": "4,2 4,3", "state": "locked"}, {"at": "6,0 6,1", "secret": True}],
            "lights": [{"at": "2.5,2.5", "radius": 4, "colour": "#ff8800"}],
            "drawings": [
                {"at": "1,4 3,4", "style": "water", "fill": True},
                {"at": "6.5,2.5", "label": "Tomb", "secret": True},
            ],
            "covered": ["6,0 7,1"],
            "revealed": ["0,4 1,5"],
        },
        "events": [{"name": "Ring the bell", "then": ending}],
    }
