"""The GM's offers to describe an NPC, to speak as one, and to edit the list of people met."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablekeep.rules.fields import Field, Option, check_length, make_choice_field
from tablekeep.rules.play import LogMessage, MessageText
from tablekeep.rules.state import Character
from tablekeep.table.model.people import Speech
from tablekeep.table.model.world import World
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.people import record_acquaintances
from tablekeep.table.seat_context import SeatContext

MAX_SPEECH_LENGTH = 2000


def make_describe_offer(character: Character) -> TableOffer:
    fields = (
        Field(
            "prose", "description", "Description", character.description, help="Players read this."
        ),
        Field(
            "prose", "secrets", "Secrets", character.secrets, help="Only the GM ever reads this."
        ),
    )
    run = partial(_describe_character, character)
    return TableOffer(
        "describe", "Edit description and secrets", run, fields=fields, hide_button=True
    )


def list_people_offers(seat_context: SeatContext, actor: Character | None) -> Iterator[TableOffer]:
    if not seat_context.viewer.gm:
        return
    make_offer = partial(TableOffer, skip_undo=True, hide_button=True)
    if actor is None:
        yield make_offer("stop-speaking", "Speak as the GM", _stop_speaking)
        if people := seat_context.world.acquaintances:
            options = tuple(Option(person.id, person.name) for person in people)
            person_field = make_choice_field("person", "Who", options)
            yield make_offer(
                "forget-person", "Remove from the list", _forget_person, fields=(person_field,)
            )
        return
    yield make_describe_offer(actor)
    if actor.npc and not actor.hidden:
        text_field = Field("prose", "text", "What they say", "", required=True)
        yield make_offer("speak", "Speak as", partial(_speak_as, actor), fields=(text_field,))


def _describe_character(
    character: Character, play: TablePlay, world: World, description: str, secrets: str
) -> World:
    play.whisper(f"{character.name}’s description and secrets are saved.")
    described = replace(character, description=description, secrets=secrets)
    return replace(world, state=world.state.replace_characters(described))


def _speak_as(speaker: Character, play: TablePlay, world: World, text: str) -> World:
    check_length("The message", text, MAX_SPEECH_LENGTH)
    play.announce_message(LogMessage(MessageText(text), speaker=speaker.name))
    world = record_acquaintances(world, world, [speaker])
    return replace(world, speech=Speech(speaker.id, world.scene, text))


def _stop_speaking(play: TablePlay, world: World) -> World:
    return replace(world, speech=None)


def _forget_person(play: TablePlay, world: World, person: str) -> World:
    return replace(world, acquaintances=tuple(p for p in world.acquaintances if p.id != person))
