"""The form fields for one of an event's outcomes, and the outcome that their values describe."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from tablekeep.rules.adventure.areas import parse_area, split_coordinates
from tablekeep.rules.adventure.events import MAX_AWARD, MAX_NAMES, normalize_flags
from tablekeep.rules.adventure.treasure import MAX_ITEM_KINDS, MAX_PRICE
from tablekeep.rules.context import GM
from tablekeep.rules.fields import (
    MAX_TEXT_LENGTHS,
    Field,
    InvalidChoiceError,
    Option,
    make_choice_field,
    make_options,
)
from tablekeep.rules.inventory import merge_stacks
from tablekeep.table.journal.files import list_adventure_pages
from tablekeep.table.model.scene_events import Area, EventOutcome
from tablekeep.table.model.scenes import Scene
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.story.effect_fields import EffectFields
from tablekeep.table.treasure.containers import parse_stack, validate_name

_RECENT_PAGE_COUNT = 20
_TARGETS = (Option("actor", "Whoever acts or rolls"), Option("party", "The whole party"))
_FIGHTS = (
    Option("", "No fight"),
    Option("even", "An even start"),
    Option("ambush", "The party is surprised"),
    Option("surprise", "The foes are surprised"),
)
_ENDINGS = (Option("", "Not yet"), Option("victory", "Victory"), Option("defeat", "Defeat"))


@dataclass(frozen=True, slots=True)
class OutcomePart:
    """Something that an outcome can do. `field_names` lack the outcome's prefix."""

    label: str
    field_names: tuple[str, ...]


def format_area(area: Area) -> str:
    return " ".join(",".join(map(str, rectangle)) for rectangle in area)


def read_area(text: str) -> Area:
    """Parse "x,y,width,height" rectangles. Raises `InvalidChoiceError` if one is invalid."""
    try:
        area = parse_area(split_coordinates(text))
    except ValueError as error:
        raise InvalidChoiceError(str(error)) from None
    assert not isinstance(area, str)
    return area


def read_flags(text: str) -> tuple[str, ...]:
    """Parse one flag to a line. Raises `InvalidChoiceError` beyond a file's limits."""
    flags = normalize_flags(filter(str.strip, text.splitlines()))
    if len(flags) > MAX_NAMES or any(len(flag) > MAX_TEXT_LENGTHS["text"] for flag in flags):
        raise InvalidChoiceError(
            f"Give at most {MAX_NAMES} flags, of at most {MAX_TEXT_LENGTHS['text']} characters."
        )
    return flags


def list_cast_options(scene: Scene) -> tuple[Option, ...]:
    return tuple(Option(entry.id, entry.name) for entry in scene.cast)


class OutcomeForm:
    """Edits `outcome` through fields whose names start with `prefix` and a hyphen.

    Only what the game and the scene allow has a field.
    """

    def __init__(
        self, seat_context: SeatContext, scene: Scene, prefix: str, outcome: EventOutcome
    ) -> None:
        self._seat_context, self._scene = seat_context, scene
        self._prefix, self._outcome = f"{prefix}-", outcome
        self._effect_fields = EffectFields(seat_context, "effect", outcome.effect)
        parts = [(label, fields) for label, *fields in self._iterate_parts()]
        usable = [
            (k, fields) for k, fields in parts if fields[0].kind != "many" or fields[0].options
        ]
        self.parts = tuple(OutcomePart(k, tuple(f.name for f in fields)) for k, fields in usable)
        self.fields = [
            replace(field, name=self._prefix + field.name)
            for _, fields in usable
            for field in fields
        ]

    def read_outcome(self, form_values: Mapping[str, Any]) -> EventOutcome:
        """Raises `InvalidChoiceError` for an invalid effect, flag, item or area."""
        values = {f.name.removeprefix(self._prefix): form_values[f.name] for f in self.fields}
        effect = self._effect_fields.read_effect(values)
        changes: dict[str, Any] = {"effect": effect}
        for name, value in values.items():
            match name:
                case "set-flags" | "clear-flags":
                    value = read_flags(value)
                case "give" | "take":
                    value = self._read_items(value)
                case "open":
                    value = read_area(value)
                case "fight" | "end":
                    value = value or None
            if not name.startswith("effect-"):
                changes[name.replace("-", "_")] = value
        return replace(self._outcome, **changes)

    def _read_items(self, text: str) -> dict[str, int]:
        lines = filter(str.strip, text.splitlines())
        stacks = merge_stacks(parse_stack(self._seat_context, line) for line in lines)
        if len(stacks) > MAX_ITEM_KINDS:
            raise InvalidChoiceError(
                f"That makes {len(stacks)} kinds of item; the limit is {MAX_ITEM_KINDS}."
            )
        return {validate_name(stack.name): stack.count for stack in stacks}

    def _make_many_field(self, name: str, label: str, options: Iterable[Option]) -> Field:
        options = tuple(options)
        known_values = {option.value for option in options}
        chosen = getattr(self._outcome, name.replace("-", "_"))
        default = tuple(value for value in chosen if value in known_values)
        return Field("many", name, label, default, options=options)

    def _list_page_options(self) -> Iterator[Option]:
        world, scene = self._seat_context.world, self._scene
        adventure = world.find_adventure(scene.adventure_id)
        scenes = world.list_adventure_scenes(scene.adventure_id)
        pages = list_adventure_pages(world, scenes, adventure.name if adventure else "")
        pages += [page for page in world.pages if page.author == GM.seat][-_RECENT_PAGE_COUNT:]
        return iter({page.id: Option(page.id, page.title) for page in pages}.values())

    def _iterate_parts(self) -> Iterator[tuple[Any, ...]]:
        """Yield each part's label, followed by its fields."""
        game, scene, outcome = self._seat_context.game, self._scene, self._outcome
        cast, make_many = list_cast_options(scene), self._make_many_field

        def make_lines_field(name: str, label: str, lines: Iterable[str]) -> Field:
            return Field("prose", name, label, "\n".join(lines))

        yield "Read out text", Field("prose", "text", "Read out", outcome.text)
        yield "Set a flag", make_lines_field("set-flags", "Set these flags", outcome.set_flags)
        yield "Clear a flag", make_lines_field("clear-flags", "Clear these", outcome.clear_flags)
        if effect_fields := self._effect_fields.fields:
            target_field = make_choice_field(
                "target", "An effect on", _TARGETS, default=outcome.target
            )
            yield "Harm, heal or afflict", target_field, *effect_fields
        for name, items in (("give", outcome.give), ("take", outcome.take)) * bool(game.inventory):
            lines = (_format_stack(*item) for item in items.items())
            yield f"{name.title()} items", make_lines_field(name, f"{name.title()} these", lines)
        if game.inventory and game.inventory.wallet:
            help_text = "Below 0, the party pays."
            money = Field("number", "money", "Money", outcome.money, help=help_text)
            yield "Give or take money", replace(money, low=-MAX_PRICE, high=MAX_PRICE)
        yield "Hand out a page", make_many("hand-out", "Hand out", self._list_page_options())
        yield "Reveal NPCs", make_many("reveal", "These appear", cast)
        containers = (Option(c.id, c.name) for c in scene.containers if not c.is_temporary)
        yield "Reveal treasure", make_many("reveal-containers", "The party finds", containers)
        yield "Send NPCs away", make_many("dismiss", "These leave", cast)
        yield "Have NPCs join the party", make_many("befriend", "These join the party", cast)
        if scene.doors or outcome.open:
            yield "Open a door", Field("prose", "open", "Open this door", format_area(outcome.open))
        if game.combat:
            yield "Calm NPCs", make_many("pacify", "These stop being hostile", cast)
            yield (
                "Start a fight",
                make_choice_field("fight", "Fight", _FIGHTS, default=outcome.fight),
            )
        challenges = make_options(*(challenge["name"] for challenge in scene.challenges))
        yield "Pose a challenge", make_many("pose", "Pose", challenges)
        yield "Let the party rest", Field("toggle", "rest", "A day’s rest", outcome.rest)
        award_label = f"{game.event_rules.award_name.capitalize()}s for each"
        yield (
            "Award advancement",
            Field("number", "award", award_label, outcome.award, high=MAX_AWARD),
        )
        destinations = (
            Option(other.id, other.name)
            for other in self._seat_context.world.scenes
            if other.adventure_id in (scene.adventure_id, "") or other.id == outcome.go_to
        )
        options = (Option("", "Stay here"), *destinations)
        yield "Go to a scene", make_choice_field("go-to", "Go to", options, default=outcome.go_to)
        yield "End the adventure", make_choice_field("end", "Ending", _ENDINGS, default=outcome.end)


def _format_stack(name: str, count: int) -> str:
    """Return a line that `parse_stack` reads back, even if `name` itself looks like a count."""
    return f"{count} x {name}" if count > 1 or re.search(r"\d", name) else name
