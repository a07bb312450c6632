"""One-line descriptions of events, for the GM."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from textwrap import shorten

from tablekeep.rules.inventory import format_quantity
from tablekeep.rules.words import counted, format_list
from tablekeep.table.model.scene_events import NO_OUTCOME, EventOutcome, SceneEvent
from tablekeep.table.model.scenes import Scene
from tablekeep.table.scene_triggers import list_area_doors
from tablekeep.table.seat_context import SeatContext

_MAX_QUOTE_LENGTH = 40
_FIGHT_PHRASES = {
    "even": "a fight starts",
    "ambush": "the party is ambushed",
    "surprise": "the party surprises its foes",
}


def describe_event(seat_context: SeatContext, scene: Scene, event: SceneEvent) -> str:
    """Return text such as `On arrival, unless flag “alarm”: Climb (Medium). Failure: rest`."""
    conditions = [describe_trigger(scene, event)]
    if event.requires and event.when != "flag":
        conditions.append(f"if {_format_flags(event.requires)}")
    if event.unless:
        conditions.append(f"unless {_format_flags(event.unless, 'or')}")
    if event.repeats:
        conditions.append("every time")
    outcomes = [replace(outcome, text="") for outcome in event.outcomes]
    if all(outcome == NO_OUTCOME for outcome in outcomes):
        outcomes = list(event.outcomes)
    then, success, failure = (describe_outcome(seat_context, scene, o) for o in outcomes)
    parts = [
        then,
        event.check,
        success and f"Success: {success}",
        failure and f"Failure: {failure}",
    ]
    return f"{', '.join(conditions)}: {'. '.join(filter(None, parts)) or 'nothing happens yet'}"


def describe_trigger(scene: Scene, event: SceneEvent) -> str:
    match event.when:
        case "choice":
            speaker = _format_cast_names(scene, [event.speaker])
            label = f"Said to {speaker}" if speaker else "A choice"
            return f"{label} at a location on the map" if event.at else label
        case "arrival":
            return "On arrival"
        case "region":
            return "On entering an area"
        case "door":
            return "On opening a door"
        case "fight-won":
            subject = _format_cast_names(scene, [event.subject])
            return f"On beating {subject}" if subject else "On winning a fight"
        case "fight-lost":
            return "When the whole party is out"
        case "overcome":
            return f"On overcoming {f'“{event.subject}”' if event.subject else 'every challenge'}"
        case "flag":
            return (
                f"Once {_format_flags(event.requires)} {'are' if event.requires[1:] else 'is'} set"
            )


def describe_outcome(seat_context: SeatContext, scene: Scene, outcome: EventOutcome) -> str:
    """The start of its text is quoted only if it does nothing else."""
    quote = shorten(outcome.text, _MAX_QUOTE_LENGTH, placeholder="…")
    return ", ".join(_iterate_phrases(seat_context, scene, outcome)) or (quote and f"“{quote}”")


def describe_problem(seat_context: SeatContext, scene: Scene, event: SceneEvent) -> str:
    """Return why `event` can never happen as it was written, or ""."""
    if event.at and not any(x < scene.width and y < scene.height for x, y, _, _ in event.at):
        return "Its area is not on the map."
    if event.when == "door" and not list_area_doors(scene, event.at):
        return "There is no door in its area."
    if event.check and not any(seat_context.game.find_checks(event.check, seat_context.context)):
        return f"“{event.check}” is no longer a check."
    if event.requires:
        siblings = seat_context.world.list_adventure_scenes(scene.adventure_id)
        events = (other for sibling in siblings for other in sibling.events)
        set_flags = {flag for other in events for o in other.outcomes for flag in o.set_flags}
        if missing := [f"“{flag}”" for flag in event.requires if flag not in set_flags]:
            return f"No event sets {format_list(missing, 'or')}."
    return ""


def _format_flags(flags: Sequence[str], conjunction: str = "and") -> str:
    quoted_flags = format_list((f"“{flag}”" for flag in flags), conjunction)
    return quoted_flags and f"{'flags' if flags[1:] else 'flag'} {quoted_flags}"


def _format_cast_names(scene: Scene, cast_ids: Container[str]) -> str:
    return format_list(entry.name for entry in scene.cast if entry.id in cast_ids)


def _describe_effect_values(effect: Mapping[str, object]) -> Iterator[str]:
    """A file's booleans are stored as the text that was typed, such as "yes"."""
    for key, value in effect.items():
        label, switch = key.replace("-", " "), str(value).lower()
        if switch in ("yes", "true", "on") or isinstance(value, dict | list):
            yield label
        elif switch not in ("no", "false", "off"):
            yield f"{label} {value}"


def _iterate_phrases(
    seat_context: SeatContext, scene: Scene, outcome: EventOutcome
) -> Iterator[str]:
    game, pages = seat_context.game, seat_context.pages.by_stored_id
    wallet = game.inventory.wallet if game.inventory else None
    money = wallet.format_price(abs(outcome.money)) if wallet else ""
    effect = ", ".join(_describe_effect_values(outcome.effect or {}))
    revealed = [entry.name for entry in scene.cast if entry.id in outcome.reveal]
    revealed += [item.name for item in scene.containers if item.id in outcome.reveal_containers]
    destination = seat_context.world.find_scene(outcome.go_to)
    for template, value in (
        ("set {}", _format_flags(outcome.set_flags)),
        ("clear {}", _format_flags(outcome.clear_flags)),
        ("{} for the whole party" if outcome.target == "party" else "{}", effect),
        ("give {}", format_list(format_quantity(*item) for item in outcome.give.items())),
        ("give {}" if outcome.money > 0 else "take {}", outcome.money and money),
        ("take {}", format_list(format_quantity(*item) for item in outcome.take.items())),
        ("hand out {}", format_list(pages[i].title for i in outcome.hand_out if i in pages)),
        ("reveal {}", format_list(revealed)),
        ("exit {}", _format_cast_names(scene, outcome.dismiss)),
        ("befriend {}", _format_cast_names(scene, outcome.befriend)),
        ("calm {}", _format_cast_names(scene, outcome.pacify)),
        ("open a door", outcome.open),
        ("{}", outcome.fight and _FIGHT_PHRASES[outcome.fight]),
        ("pose {}", format_list(f"“{name}”" for name in outcome.pose)),
        ("rest", outcome.rest),
        ("award {}", outcome.award and counted(outcome.award, game.event_rules.award_name)),
        ("go to “{}”", destination and destination.name),
        ("end in {}", outcome.end),
    ):
        if value:
            yield template.format(value)
