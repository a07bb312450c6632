"""Writes the scene in which a site is explored: its keyed rooms, cast, treasure and events."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from tablekeep.generator.brief import Brief, join_paragraphs
from tablekeep.generator.encounters import Garrison
from tablekeep.generator.loot import draw_loot
from tablekeep.generator.sites.model import Rectangle, Room, Site
from tablekeep.generator.story_book import Trap
from tablekeep.rules.adventure.names import list_unique_keys
from tablekeep.rules.validation.models import Document
from tablekeep.rules.words import format_list

KNOWS_MOTIVE = "knows-motive"
KNOWS_SECRET = "knows-secret"
KNOWS_TRAP = "knows-trap"
FOUND_KEEPSAKE = "found-keepsake"
SHOWED_MERCY = "showed-mercy"
_UNLOCKED = "unlocked"
_VILLAIN_BEATEN = "villain-beaten"
_SETTLED = "settled"

_HOARD_NAME = "The hoard"


def _write_area(*rectangles: Rectangle) -> list[list[int]]:
    return [list(rectangle) for rectangle in rectangles]


class SiteSceneWriter:
    def __init__(self, brief: Brief, site: Site, garrison: Garrison, traps: Sequence[Trap]) -> None:
        self._brief, self._site, self._traps = brief, site, traps
        self._grammar, self._expand = brief.grammar, brief.grammar.expand_template
        self._foes_by_room, self._token_sizes = garrison.foes_by_room, garrison.token_sizes
        self._locks = [connection.threshold for connection in site.list_connections("locked")]
        quiet_rooms = [
            room
            for room in site.rooms
            if room.role == "ordinary" and room.number not in self._foes_by_room
        ]
        self._clue_room = quiet_rooms[-1] if quiet_rooms else site.get_room("key")
        self._cast: list[Document] = []
        self._containers: list[Document] = []
        self._events: list[Document] = []
        self._unused_details = brief.rng.sample(brief.theme.details, len(brief.theme.details))
        self._sign_count = len(brief.plot.phrases["signs"])

    def write_scene(self) -> Document:
        grammar = self._grammar
        notes = [self._add_room(room) for room in self._site.rooms]
        notes += self._add_traps()
        self._events.append(
            {
                "name": "The party falls",
                "when": "fight-lost",
                "then": {"text": grammar["defeat"], "end": "defeat"},
            }
        )
        entrance = self._site.get_room("entrance")
        return {
            "name": grammar["Site"],
            "read-aloud": join_paragraphs(grammar["approach"], entrance.description),
            "notes": join_paragraphs(*notes),
            "creatures": self._cast,
            "containers": self._containers,
            "events": self._events,
            "map": self._site.build_map().as_document,
        }

    def _add_room(self, room: Room) -> str:
        """Add the room's cast, treasure and events, and return its paragraph of the GM's notes."""
        heading = f"Room {room.number}, {room.name}:"
        if room.role == "entrance":
            return f"{heading} The party begins here."
        if room.role == "goal":
            return f"{heading} {self._add_goal(room)}"
        if room.role == "secret":
            return f"{heading} {self._add_secret_room(room)}"
        foes = self._add_foes(room)
        sentences, notes = [room.description], [f"{foes}." if foes else "No foes."]
        outcome: Document = {}
        if room.role == "key":
            sentences.append(self._grammar["release_text"])
            notes.append(self._expand("“$release_choice” releases the locked door."))
            self._add_lock(room)
        elif room is not self._clue_room:
            sentences.append(self._draw_detail(room))
        if room is self._clue_room:
            sentences.append(self._grammar["clue_found"])
            notes.append(self._expand("The handout “$clue_title” is here."))
            outcome = {"hand-out": self._grammar["clue_title"], "set": KNOWS_MOTIVE}
        if room.role == "avoidable":
            notes.append("The party can go round this room, and miss its treasure.")
        if room.role == "avoidable" or (foes and room.role == "ordinary"):
            self._add_container(f"{room.name} chest", room, "treasure")
        self._add_room_event(room, {"text": " ".join(sentences), **outcome})
        return " ".join([heading, *notes])

    def _draw_detail(self, room: Room) -> str:
        """Signs of the plot go on the route and in the avoidable room, while they last."""
        is_prominent = room.number in self._site.route or room.role == "avoidable"
        if self._sign_count and (is_prominent or len(self._site.rooms) < 9):
            self._sign_count -= 1
            return self._grammar.draw_phrase("signs")
        return self._expand(self._unused_details.pop()) if self._unused_details else ""

    def _add_room_event(self, room: Room, outcome: Document, *extra_areas: Rectangle) -> None:
        self._events.append(
            {
                "name": f"{room.number}. {room.name}",
                "when": "region",
                "at": _write_area(room.bounds, *extra_areas),
                "then": outcome,
            }
        )

    def _add_container(self, name: str, room: Room, purpose: str) -> None:
        self._containers.append(
            {
                "name": name,
                **draw_loot(self._brief, purpose),
                "square": list(room.chest_square),
                "visibility": "hidden" if room.role == "goal" else "nearby",
            }
        )

    def _add_foes(self, room: Room) -> str:
        """Add the room's cast, and return a list of it such as "Wolf ×3"."""
        brief, names = self._brief, self._foes_by_room.get(room.number, ())
        squares = room.place_tokens(self._token_sizes[name] for name in names)
        placed, labels = list(zip(names, squares, strict=True)), []
        if room.role == "goal":
            creature, square = placed.pop(0)
            self._cast.append(
                {
                    "creature": creature,
                    "name": brief.grammar["Villain"],
                    "squares": [list(square)],
                    "description": brief.grammar["villain_look"],
                    "secrets": brief.grammar["truth"],
                }
            )
            labels.append(f"{brief.grammar['Villain']} (as {creature})")
        for creature, group in groupby(placed, key=lambda pair: pair[0]):
            group_squares = [list(square) for _, square in group]
            count = len(group_squares)
            entry = {"creature": creature, "count": count, "squares": group_squares}
            self._cast.append(entry if room.role == "goal" else entry | {"appears-on-sight": True})
            labels.append(f"{creature} ×{count}" if count > 1 else creature)
        return format_list(labels)

    def _add_lock(self, key_room: Room) -> None:
        grammar = self._grammar
        goal = self._site.get_room("goal")
        near_squares = [
            square
            for x, y, width, height in self._locks
            for square in Rectangle(x - 1, y - 1, width + 2, height + 2).list_squares()
            if square not in goal.squares
        ]
        self._events += [
            {
                "name": "The locked door",
                "when": "region",
                "at": [list(square) for square in near_squares],
                "unless": _UNLOCKED,
                "then": {"text": grammar["lock_text"]},
            },
            {
                "name": grammar["release_choice"],
                "at": _write_area(key_room.bounds),
                "then": {"text": grammar["released"], "set": _UNLOCKED},
            },
            # A party remembers a door as it last saw it, so only a choice there leads it back.
            {
                "name": "Open the unlocked door",
                "at": [list(square) for square in near_squares],
                "requires": _UNLOCKED,
                "then": {"open": _write_area(*self._locks)},
            },
        ]

    def _add_secret_room(self, room: Room) -> str:
        grammar, site = self._grammar, self._site
        door = next(c for c in site.list_connections("secret") if room.number in c.rooms)
        outer_room = site.rooms[sum(door.rooms) - room.number - 1]
        area, threshold = (
            _write_area(outer_room.bounds, door.threshold),
            _write_area(door.threshold),
        )
        self._events += [
            {
                "name": self._expand("Look for the door that $witness_given described"),
                "at": area,
                "requires": KNOWS_SECRET,
                "then": {"text": grammar["secret_known"], "open": threshold},
            },
            {
                "name": "Search for a hidden way",
                "at": area,
                "unless": KNOWS_SECRET,
                "check": self._brief.common.search_check,
                "who": "best",
                "success": {"text": grammar["secret_found"], "open": threshold},
                "failure": {"text": grammar["secret_missed"]},
            },
        ]
        text = f"{room.description} {grammar['keepsake_found']}"
        self._add_room_event(room, {"text": text, "set": FOUND_KEEPSAKE}, door.threshold)
        self._add_container("The hidden cache", room, "treasure")
        keepsake_note = self._expand("It holds a cache, and $keepsake that $witness_given lost.")
        return f"Behind a secret door from room {outer_room.number}. {keepsake_note}"

    def _add_goal(self, room: Room) -> str:
        grammar, first_index = self._grammar, len(self._cast)
        foes = self._add_foes(room)
        names = [entry.get("name", entry["creature"]) for entry in self._cast]
        references = list_unique_keys(names)
        text = join_paragraphs(grammar["lair"], grammar["speech"])
        outcome = {"text": text, "reveal": references[first_index:], "fight": "even"}
        self._add_room_event(room, outcome, *self._locks)
        self._add_container(_HOARD_NAME, room, "hoard")
        self._events += [
            {
                "name": self._expand("$Villain is beaten"),
                "when": "fight-won",
                "subject": grammar["Villain"],
                "then": {"text": grammar["fall"], "set": _VILLAIN_BEATEN, "reveal": _HOARD_NAME},
            },
            {
                "name": grammar["mercy"],
                "requires": [_VILLAIN_BEATEN, KNOWS_MOTIVE],
                "unless": _SETTLED,
                "then": {"text": grammar["mercy_text"], "set": [_SETTLED, SHOWED_MERCY]},
            },
            {
                "name": grammar["force"],
                "requires": _VILLAIN_BEATEN,
                "unless": _SETTLED,
                "then": {"text": grammar["force_text"], "set": _SETTLED},
            },
            {
                "name": self._expand("Go back to $town"),
                "requires": _SETTLED,
                "then": {"go-to": grammar["return_scene"]},
            },
        ]
        return f"Locked. {foes}, hidden until the party enters. The hoard is here."

    def _add_traps(self) -> Iterator[str]:
        """Add the traps' events, and yield a paragraph of the GM's notes for each."""
        has_warning = self._brief.length != "short"
        for trap, connection in zip(self._traps, self._site.traps, strict=False):
            trigger = {"when": "region", "at": _write_area(connection.threshold)}
            event = {
                "name": trap.name,
                **trigger,
                "check": trap.check,
                "success": {"text": trap.success},
                "failure": {"text": trap.failure, "effect": trap.effect},
            }
            if has_warning and trap is self._traps[0]:
                text = f"You remember the warning: “{trap.warning}” So it proves, and you get by."
                name = f"{trap.name}, foreseen"
                self._events.append(
                    {"name": name, **trigger, "requires": KNOWS_TRAP, "then": {"text": text}}
                )
                event["unless"] = KNOWS_TRAP
            self._events.append(event)
            first, second = connection.rooms
            yield f"{trap.name}: Between rooms {first} and {second}. {trap.check} avoids it."
