"""The character builder at a table: previews a draft, and creates the character."""

from collections.abc import Iterator, Mapping

from tablekeep.files.characters import LoadedCharacter, parse_character_lenient
from tablekeep.rules.builder import CharacterDraft
from tablekeep.rules.fields import InvalidChoiceError
from tablekeep.rules.offers import Offer
from tablekeep.rules.validation.models import Document
from tablekeep.table.model.world import World
from tablekeep.table.offers import add_characters
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext

CREATE_OFFER_ID = "make-character"
MISSING_NAME_MESSAGE = "Give your character a name."


def run_builder(
    seat_context: SeatContext, values: Mapping[str, object]
) -> tuple[CharacterDraft, Document]:
    """Run the game's builder on the answers `values`, and return the draft and its document."""
    draft = CharacterDraft(values)
    document = {
        "game": seat_context.game.name,
        **seat_context.game.build(seat_context.view_context, draft),
    }
    if not draft.values.get("name"):
        draft.add_error(MISSING_NAME_MESSAGE)
        document["name"] = "Unnamed"
    return draft, document


def preview_character(
    seat_context: SeatContext, values: Mapping[str, object]
) -> tuple[CharacterDraft, LoadedCharacter]:
    draft, document = run_builder(seat_context, values)
    return draft, parse_character_lenient(document, seat_context.game, seat_context.context)


def list_errors(draft: CharacterDraft, loaded: LoadedCharacter | None = None) -> list[str]:
    """Return the errors that block the draft, including selections that are no longer available."""
    problems = (*draft.errors, *(loaded.errors if loaded else ()))
    return list(dict.fromkeys([*draft.dropped_selection_messages, *map(str, problems)]))


def list_draft_offers(seat_context: SeatContext) -> Iterator[Offer]:
    """Yield the offers that the builder itself makes, such as rolling attributes."""
    yield from run_builder(seat_context, {})[0].offers


def make_create_offer(
    seat_context: SeatContext, values: Mapping[str, object]
) -> tuple[Offer, Mapping[str, object]]:
    """Return the offer that creates the character, and the validated `values` for its fields.

    The fields are the builder's questions, which depend on `values`.
    """
    draft, document = run_builder(seat_context, values)
    if draft.required_offer:
        raise InvalidChoiceError(f"First: {draft.required_offer.label}.")
    if not draft.values.get("name"):
        raise InvalidChoiceError(MISSING_NAME_MESSAGE)

    def create_character(play: TablePlay, world: World, /, **_: object) -> World:
        if problems := list_errors(draft):
            play.refuse("\n".join(problems))
        loaded = add_characters.parse_character(seat_context, play, document)
        return add_characters.insert_characters(seat_context, play, world, [loaded.character])

    fields = tuple(field for step in draft.steps for field in step.fields)
    offer = TableOffer(CREATE_OFFER_ID, f"Make {document['name']}", create_character, fields=fields)
    return offer, draft.values
