"""View sections for a character's description, the people met, and the NPC who is speaking."""

from dataclasses import dataclass

from tablekeep.rules.state import Character
from tablekeep.table.model.people import Acquaintance
from tablekeep.table.model.secret_passages import remove_secret_passages
from tablekeep.table.offers.people import make_describe_offer
from tablekeep.table.people import list_acquaintances
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.views.offer_view import build_offer_view
from tablekeep.table.views.sheet_view import ProfileView


@dataclass(frozen=True, slots=True)
class PersonView:
    person: Acquaintance
    is_present: bool


@dataclass(frozen=True, slots=True)
class SpeakerView:
    id: str
    name: str
    portrait: str
    text: str


def build_profile(seat_context: SeatContext, character: Character) -> ProfileView:
    if not seat_context.viewer.gm:
        return ProfileView(remove_secret_passages(character.description))
    offer = build_offer_view(make_describe_offer(character), character.id)
    return ProfileView(character.description, character.secrets, offer)


def list_people(seat_context: SeatContext) -> tuple[PersonView, ...]:
    """Return the people met, the latest first. Every viewer gets the same list."""
    state = seat_context.state
    return tuple(
        PersonView(person, person.id in state and not state[person.id].is_secret)
        for person in reversed(list_acquaintances(seat_context.world))
    )


def build_speaker(seat_context: SeatContext) -> SpeakerView | None:
    """Return the NPC as whom the GM last spoke, from the record that the players were shown."""
    world, speech = seat_context.world, seat_context.world.speech
    if speech is None or speech.scene_id != world.scene:
        return None
    person = next((p for p in world.acquaintances if p.id == speech.character_id), None)
    return SpeakerView(person.id, person.name, person.portrait, speech.text) if person else None
