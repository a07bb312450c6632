"""Offers that draw from a random table, and put the result into play."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from tablekeep.files.documents import BadFileError
from tablekeep.rules.fields import Field, make_options
from tablekeep.rules.loot import parse_loot
from tablekeep.rules.random_tables import ResultKind, draw_entry
from tablekeep.rules.requests import Request
from tablekeep.rules.validation.models import ValidationReport
from tablekeep.table.model.world import World
from tablekeep.table.offers import add_characters
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.treasure import containers

OFFER_GROUP = "Random tables"


@dataclass(frozen=True, kw_only=True)
class PendingDraw(Request):
    """The latest result that the GM can put into play."""

    kind: str = "table.draw"
    result_kind: ResultKind
    text: str


def list_draw_tools(seat_context: SeatContext) -> Iterator[TableOffer]:
    if tables := seat_context.context.content.tables:
        fields = (
            Field("choice", "table", "Table", next(iter(tables)), options=make_options(*tables)),
            Field("toggle", "secretly", "For your eyes only", True),
        )
        run = partial(_draw_from_table, seat_context)
        yield TableOffer("draw", "Draw from a random table", run, fields=fields, group=OFFER_GROUP)


def list_result_offers(seat_context: SeatContext) -> Iterator[TableOffer]:
    for draw in seat_context.state.list_requests(PendingDraw):
        make_offer = partial(TableOffer, group=OFFER_GROUP)
        yield make_offer(
            "use-draw",
            _RESULT_HANDLERS[draw.result_kind][0],
            partial(_use_draw, seat_context, draw.result_kind),
            fields=(Field("prose", "text", "Result", draw.text, required=True, tucked=True),),
            detail=draw.text,
        )
        yield make_offer(
            "discard-draw", "Discard it", _discard_draw, undo_summary="A result is discarded."
        )


def _draw_from_table(
    seat_context: SeatContext, play: TablePlay, world: World, table: str, secretly: bool
) -> World:
    tables = play.context.content.tables
    problems: list[str] = []
    text = draw_entry(play.dice, tables, table, problems.append)
    if secretly:
        play.whisper(f"{table}: {text}")
    else:
        play.tell(f"{table}: {text}")
    for problem in dict.fromkeys(problems):
        play.whisper(problem, tone="warn")
    world = _discard_draw(play, world)
    result_kind = tables[table].gives
    game = seat_context.game
    if not {"npc": True, "loot": game.inventory, "challenge": game.trials}.get(result_kind):
        return world
    draw = PendingDraw(result_kind=result_kind, text=text)
    return replace(world, state=play.open_request(world.state, draw))


def _discard_draw(play: TablePlay, world: World) -> World:
    return replace(world, state=world.state.close_requests(world.state.list_requests(PendingDraw)))


def _use_draw(
    seat_context: SeatContext, result_kind: ResultKind, play: TablePlay, world: World, text: str
) -> World:
    return _RESULT_HANDLERS[result_kind][1](seat_context, play, _discard_draw(play, world), text)


def _add_npc(seat_context: SeatContext, play: TablePlay, world: World, text: str) -> World:
    return add_characters.add_npc_line(seat_context, play, world, " ".join(text.split()), False, "")


def _add_loot(seat_context: SeatContext, play: TablePlay, world: World, text: str) -> World:
    loot = parse_loot(text, containers.get_inventory(seat_context).wallet)
    return containers.add_pile(seat_context, play, world, "Loot", *loot, is_temporary=True)


def _add_challenge(seat_context: SeatContext, play: TablePlay, world: World, text: str) -> World:
    model = seat_context.game.trials
    assert model is not None
    report = ValidationReport(model.parse_challenge(text))
    if (spec := report.validate_document(model.spec_class)) is None or report.errors:
        raise BadFileError(report.errors)
    return replace(world, state=model.prepare_challenges(play, world.state, [spec]))


_RESULT_HANDLERS = {
    "npc": ("Add as an NPC", _add_npc),
    "loot": ("Add as a loot pile", _add_loot),
    "challenge": ("Add as a challenge", _add_challenge),
}
