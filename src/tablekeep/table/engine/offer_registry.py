"""Lists and looks up a viewer's offers. This is the permission check: nothing else can run."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from tablekeep.rules import giving
from tablekeep.rules.offers import Offer
from tablekeep.rules.state import Character
from tablekeep.table.director import controls
from tablekeep.table.director import offers as party_offers
from tablekeep.table.engine.errors import StaleCommandError
from tablekeep.table.model.action_records import Choice
from tablekeep.table.offers import (
    add_characters,
    adventure_editing,
    adventures,
    character_builder,
    character_edits,
    character_groups,
    documents,
    doors,
    edit_values,
    homebrew,
    homebrew_items,
    looting,
    manage_characters,
    map_editing,
    pack_import,
    people,
    pins,
    portraits,
    random_draws,
    scene_transitions,
    scenes,
    seat_settings,
    sighting,
    solo_party,
    tokens,
    treasure,
    wall_editing,
)
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.seats import SCREEN
from tablekeep.table.story import editing as event_editing
from tablekeep.table.story import gm_offers as event_offers


def list_main_offers(seat_context: SeatContext, actor: Character | None) -> Iterator[Offer]:
    """Yield the main screen's offers for `actor`, or for the viewer if `actor` is None."""
    game, view_context, viewer = seat_context.game, seat_context.view_context, seat_context.viewer
    if actor is not None:
        if viewer.can_control(actor) and not actor.inactive:
            yield from event_offers.list_roll_offers(seat_context, actor)
            offers = game.offers(view_context, actor)
            if seat_context.world.director.is_on:
                yield from party_offers.list_party_offers(seat_context, actor)
                offers = (game.gm_defaults.adapt_offer(view_context, offer) for offer in offers)
            yield from offers
    elif viewer.gm:
        yield from sighting.list_fight_offers(seat_context)
        yield from adventures.list_game_gm_offers(seat_context)
        yield from game.combat.list_gm_offers(view_context) if game.combat else ()
        yield from character_edits.list_approval_offers(seat_context)
        yield from random_draws.list_result_offers(seat_context)
        yield from looting.list_fallen_loot_offers(seat_context)
        yield from manage_characters.list_reveal_offers(seat_context)
        yield from event_offers.list_event_offers(seat_context)
        yield from adventures.list_progress_offers(seat_context)


def list_secondary_offers(seat_context: SeatContext, actor: Character | None) -> Iterator[Offer]:
    """Yield the offers on the sheet of `actor`, or the viewer's tools if `actor` is None."""
    game, view_context, viewer = seat_context.game, seat_context.view_context, seat_context.viewer
    if actor is not None:
        if viewer.can_control(actor):
            yield from game.sheet_offers(view_context, actor)
            if game.inventory:
                yield from giving.list_giving_offers(game.inventory, view_context, actor)
            yield from manage_characters.list_management_offers(seat_context, actor)
            yield from scene_transitions.list_travel_offers(seat_context, actor)
            yield from edit_values.list_character_value_offers(seat_context, actor)
            yield from portraits.list_portrait_offers(seat_context, actor)
            yield from party_offers.list_sheet_offers(seat_context, actor)
        return
    yield from controls.list_seat_offers(seat_context)
    if viewer.gm:
        yield from game.gm_tools(view_context)
        if game.inventory and view_context.state.characters:
            yield giving.make_award_offer(game.inventory, view_context.state)
        yield from treasure.list_creation_offers(seat_context)
        yield from game.combat.list_gm_tools(view_context) if game.combat else ()
        yield from adventures.list_adventure_tools(seat_context)
        yield from event_offers.list_event_tools(seat_context)
        yield from character_groups.list_group_offers(seat_context)
        yield from random_draws.list_draw_tools(seat_context)
        yield from edit_values.list_table_value_offers(seat_context)
    if viewer is not SCREEN:
        yield from add_characters.list_add_offers(seat_context)


def _list_editor_offers(
    seat_context: SeatContext, actor: Character | None, subject_id: str | None = None
) -> Iterator[Offer]:
    """Yield the offers for maps, pages and settings, which have dedicated controls.

    Unless `subject_id` is None, skip every scene and page that has another id.
    """

    world = seat_context.world
    selected_scenes = world.scenes
    if subject_id is not None:
        selected_scenes = tuple(filter(None, [world.find_scene(subject_id)]))
    if actor is not None:
        if seat_context.viewer.can_control(actor):
            yield from tokens.list_token_offers(seat_context, actor, selected_scenes)
            yield from doors.list_door_offers(seat_context, actor)
    elif seat_context.viewer.gm:
        if world.director.is_on:
            yield solo_party.make_gather_offer(seat_context)
        yield scenes.make_new_scene_offer()
        yield scenes.make_import_offer(seat_context)
        for scene in selected_scenes:
            yield from scenes.list_scene_offers(seat_context, scene)
            yield from map_editing.list_map_editing_offers(scene)
            yield from wall_editing.list_wall_offers(scene)
            yield from pins.list_pin_offers(seat_context, scene)
            yield from tokens.list_placement_offers(seat_context, scene)
    elif seat_context.viewer is not SCREEN:
        yield seat_settings.MANUAL_DICE_OFFER
    if actor is None:
        yield from documents.list_journal_offers(seat_context, subject_id)


def _list_homebrew_offers(seat_context: SeatContext, actor: Character | None) -> Iterator[Offer]:
    if actor is None and seat_context.viewer.gm:
        yield from homebrew.list_pack_offers(seat_context)
        yield pack_import.make_import_offer(seat_context)


def list_all_offers(seat_context: SeatContext, character_id: str = "") -> Iterable[Offer]:
    actor = seat_context.get_character(character_id) if character_id else None
    return chain(
        list_main_offers(seat_context, actor),
        list_secondary_offers(seat_context, actor),
        _list_editor_offers(seat_context, actor),
        () if actor else adventure_editing.list_preparation_offers(seat_context),
        () if actor else event_editing.list_editing_offers(seat_context),
        people.list_people_offers(seat_context, actor),
        treasure.list_treasure_offers(seat_context, actor),
        _list_homebrew_offers(seat_context, actor),
        () if actor else homebrew_items.list_new_item_offers(seat_context),
    )


def find_offer(seat_context: SeatContext, choice: Choice) -> tuple[Offer, Mapping[str, object]]:
    """Return the offer that `choice` names, and the raw values for its fields.

    Raises `StaleCommandError` if the viewer has no such offer.
    """
    can_use_builder = not choice.actor and seat_context.viewer is not SCREEN
    if can_use_builder and choice.offer == character_builder.CREATE_OFFER_ID:
        return character_builder.make_create_offer(seat_context, choice.values)
    if choice.actor and choice.offer == character_edits.EDIT_OFFER_ID:
        return character_edits.make_edit_offer(seat_context, choice.actor, choice.values)
    if not choice.actor and (
        item_offer := homebrew_items.find_item_offer(seat_context, choice.offer, choice.values)
    ):
        return item_offer, choice.values
    actor = seat_context.get_character(choice.actor) if choice.actor else None
    # An editor offer's id is `TYPE:SUBJECT_ID`, or `TYPE` for the shown scene, so it is found
    # without calling the game. The menus are generators, and run only as far as the match.
    subject_id = choice.offer.partition(":")[2] or seat_context.world.scene
    offers = chain(
        _list_editor_offers(seat_context, actor, subject_id),
        list_main_offers(seat_context, actor),
        list_secondary_offers(seat_context, actor),
        people.list_people_offers(seat_context, actor),
        treasure.list_treasure_offers(seat_context, actor, choice.offer),
        _list_homebrew_offers(seat_context, actor),
        () if actor else adventure_editing.list_preparation_offers(seat_context, subject_id),
        () if actor else event_editing.list_editing_offers(seat_context, choice.offer),
        character_builder.list_draft_offers(seat_context) if can_use_builder else (),
        party_offers.list_replay_offers(seat_context, actor, choice.offer),
    )
    for offer in offers:
        if offer.id == choice.offer:
            return offer, choice.values
    # The message is for players. A script's author reads the note, in the traceback.
    error = StaleCommandError("That is not on offer now.")
    error.add_note(f"No offer has the id {choice.offer[:80]!r}. `Table.offers` lists them.")
    raise error
