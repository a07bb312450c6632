"""Offers that run an adventure: start it, use what its scenes hold, move on and finish it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from tablekeep.rules.fields import (
    Field,
    InvalidChoiceError,
    Option,
    Value,
    make_choice_field,
    validate_values,
)
from tablekeep.rules.offers import Offer
from tablekeep.rules.words import find_name, format_list
from tablekeep.table.model.adventures import SceneCheck, StoredAdventure
from tablekeep.table.model.scene_order import list_next_scenes
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.world import World
from tablekeep.table.offers import (
    add_characters,
    documents,
    manage_characters,
    pack_import,
    scene_transitions,
    sighting,
)
from tablekeep.table.offers.scene_transitions import describe_scene_exit, show_scene
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext

OFFER_GROUP = "Adventure"

_make_offer = partial(TableOffer, group=OFFER_GROUP)


@dataclass(frozen=True, slots=True)
class SceneGuideView:
    """The GM's text and notes for the active scene. `first` marks the adventure's first scene.

    `offers` and `challenges` are the ids of main offers to display beside the text.
    """

    adventure: str
    introduction: str
    scene: str
    text: str
    notes: str
    first: bool
    offers: tuple[str, ...]
    challenges: tuple[str, ...]
    scene_id: str = ""
    picture: str = ""
    check_notes: tuple[SceneCheck, ...] = ()
    """The scene's checks that have notes."""
    events: tuple[str, ...] = ()
    """The ids of the main offers that run the scene's events."""


def build_scene_guide(
    seat_context: SeatContext, event_offer_ids: Iterable[str] = ()
) -> SceneGuideView | None:
    world, state, game = seat_context.world, seat_context.state, seat_context.game
    scene = world.active_scene or Scene("", "Between scenes")
    if not world.adventure_id and not _has_preparation(scene):
        return None
    adventure = world.find_adventure(scene.adventure_id) or world.running_adventure
    offer_ids = [
        offer.id
        for offer in (
            *sighting.list_fight_offers(seat_context),
            *manage_characters.list_reveal_offers(seat_context),
            *list_progress_offers(seat_context),
        )
    ]
    if (
        game.combat
        and not state.fight
        and any(c.npc for c in game.combat.list_willing_fighters(state))
    ):
        offer_ids += [offer.id for offer in game.combat.list_gm_offers(seat_context.view_context)]
    return SceneGuideView(
        adventure.name if adventure else "",
        adventure.introduction if adventure else "",
        scene.name,
        scene.text,
        scene.notes,
        first=bool(scene.adventure_id) and not world.find_adjacent_scene(scene, -1),
        offers=tuple(offer_ids),
        challenges=tuple(game.trials.list_pose_offer_ids(state)) if game.trials else (),
        scene_id=scene.id,
        picture="" if scene.has_map else scene.picture,
        check_notes=tuple(check for check in scene.checks if check.notes),
        events=tuple(event_offer_ids),
    )


def list_progress_offers(seat_context: SeatContext) -> Iterator[TableOffer]:
    """Yield the GM's main offers: start the sample on an unprepared table, or run the scene."""
    world, adventures = seat_context.world, seat_context.context.content.adventures
    if _is_table_unprepared(seat_context) and adventures:
        sample = next(iter(adventures.values()))
        yield _make_offer(
            "start-sample",
            "Start with the sample adventure",
            partial(start_adventure, seat_context, adventure=sample.name),
            detail=f"{sample.name}. {sample.about}",
            urgent=not seat_context.state.characters,
        )
    scene = world.active_scene
    is_idle = not (scene or world.adventure_id or seat_context.state.fight)
    if is_idle and (prepared := next(_iterate_prepared_adventures(world), None)):
        run_prepared = partial(run_adventure, seat_context, prepared)
        label = f"Start “{prepared.name}”"
        yield _make_offer("start-prepared", label, run_prepared, detail=prepared.about, urgent=True)
    for check in scene.checks if scene else ():
        run = partial(_request_check, seat_context, check)
        yield _make_offer(f"ask-check:{check.id}", check.text, run, detail=check.reason)
    if seat_context.state.fight is None:
        if not seat_context.state.party:
            yield from _list_party_offers(seat_context)
        yield from _list_handout_offers(seat_context, scene) if scene else ()
        yield from _list_exit_offers(seat_context)


def list_game_gm_offers(seat_context: SeatContext) -> Iterator[Offer]:
    """Yield the game's main offers for the GM.

    `Game.end_adventure_offer_id` has no button while an adventure runs, since finishing takes it.
    """
    game, is_running = seat_context.game, bool(seat_context.world.adventure_id)
    for offer in game.gm_offers(seat_context.view_context):
        if is_running and offer.id == game.end_adventure_offer_id:
            run = partial(_run_game_offer, seat_context, offer.id)
            yield TableOffer(offer.id, offer.label, run, fields=offer.fields, hide_button=True)
        else:
            yield offer


def list_adventure_tools(seat_context: SeatContext) -> Iterator[TableOffer]:
    world, adventures = seat_context.world, seat_context.context.content.adventures
    if world.adventure_id:
        scenes = world.list_adventure_scenes(world.adventure_id)
        if options := tuple(Option(scene.id, scene.name) for scene in scenes):
            yield _make_offer(
                "go-to-scene",
                "Go to any scene",
                partial(show_scene, seat_context),
                fields=(make_choice_field("scene", "Scene", options),),
                confirmation=describe_scene_exit(seat_context),
            )
        main_ids = {offer.id for offer in list_progress_offers(seat_context)}
        offers = (
            *_list_party_offers(seat_context),
            _make_offer(
                "scene-notes", "Put the scene’s notes in your log", _log_notes, skip_undo=True
            ),
            _make_offer(
                "introduction",
                "Put the introduction in your log",
                _log_introduction,
                skip_undo=True,
            ),
            make_finish_offer(seat_context),
        )
        yield from (offer for offer in offers if offer.id not in main_ids)
    blurbs = {a.name: a.about for a in adventures.values()}
    blurbs |= {a.name: a.about for a in _iterate_prepared_adventures(world)}
    if options := tuple(Option(name, name, about) for name, about in blurbs.items()):
        tutorial_names = {item.name for item in adventures.values() if item.tutorial}
        default = min(reversed(blurbs), key=lambda name: name in tutorial_names)
        yield _make_offer(
            "start-adventure",
            "Start an adventure",
            partial(start_adventure, seat_context),
            fields=(Field("choice", "adventure", "Adventure", default, options=options),),
            confirmation=describe_scene_exit(seat_context),
        )


def make_finish_offer(seat_context: SeatContext) -> TableOffer:
    end_offer_id = seat_context.game.end_adventure_offer_id

    def finish_adventure(play: TablePlay, world: World) -> World:
        adventure, scene = world.running_adventure, world.active_scene
        assert adventure is not None
        play.tell(f"Here ends “{adventure.name}”.", tone="magic")
        if scene and scene.adventure_id == adventure.id:
            world = replace(scene_transitions.leave_scene(seat_context, play, world), scene="")
        if combat := seat_context.game.combat:
            world = replace(world, state=combat.end_fight(play, world.state))
        if _find_game_offer(replace(seat_context, world=world), end_offer_id):
            world = _run_game_offer(seat_context, end_offer_id, play, world)
        world = world.replace_adventure(replace(adventure, status="finished"))
        return replace(world, adventure_id="")

    end_offer = _find_game_offer(seat_context, end_offer_id)
    return _make_offer(
        "finish-adventure",
        "Finish the adventure",
        finish_adventure,
        detail=end_offer.detail if end_offer else "",
        confirmation="This ends the fight." if seat_context.state.fight else "",
    )


def run_adventure(
    seat_context: SeatContext, adventure: StoredAdventure, play: TablePlay, world: World
) -> World:
    """Show the scene at which the adventure was left, or else its first."""
    scene_ids = [scene.id for scene in world.list_adventure_scenes(adventure.id)]
    if not scene_ids:
        raise InvalidChoiceError(f"“{adventure.name}” has no scene. Add one first.")
    if adventure.status == "prepared":
        play.tell(f"“{adventure.name}” begins.", tone="magic")
    world = world.replace_adventure(replace(adventure, status="started"))
    world = world.update_director(ending=None)
    scene_id = adventure.scene_id if adventure.scene_id in scene_ids else scene_ids[0]
    return show_scene(seat_context, play, world, scene_id)


def start_adventure(
    seat_context: SeatContext, play: TablePlay, world: World, adventure: str
) -> World:
    """Run the table's unstarted adventure of that name, or else a new copy of a pack's."""
    for prepared in _iterate_prepared_adventures(world):
        if prepared.name == adventure:
            return run_adventure(seat_context, prepared, play, world)
    definition = seat_context.context.content.adventures[adventure]
    world, added = pack_import.add_adventure(seat_context, play, world, definition)
    return run_adventure(seat_context, added, play, world)


def _iterate_prepared_adventures(world: World) -> Iterator[StoredAdventure]:
    """Yield the adventures that have a scene and have not been started."""
    if unstarted := [a for a in world.adventures if a.status == "prepared"]:
        used_ids = {scene.adventure_id for scene in world.scenes}
        yield from (adventure for adventure in unstarted if adventure.id in used_ids)


def _has_preparation(scene: Scene) -> bool:
    parts = scene.text, scene.notes, scene.cast, scene.handouts, scene.checks, scene.challenges
    return any(parts) or bool(scene.exits or scene.picture or scene.events)


def _is_table_unprepared(seat_context: SeatContext) -> bool:
    """Return whether the table has no scene, fight, NPC or challenge. It may have a party."""
    world, state, model = seat_context.world, seat_context.state, seat_context.game.trials
    if world.scenes or world.adventure_id or state.fight or any(c.npc for c in state.characters):
        return False
    return model is None or not any(model.list_upcoming(state))


def _list_party_offers(seat_context: SeatContext) -> Iterator[TableOffer]:
    adventure, templates = (
        seat_context.world.running_adventure,
        seat_context.context.content.characters,
    )
    present_names = [c.name for c in seat_context.state.characters]
    missing_templates = [
        templates[name]
        for name in (adventure.characters if adventure else ())
        if name in templates and not find_name(name, present_names)
    ]

    def add_party(play: TablePlay, world: World) -> World:
        party = [
            add_characters.parse_template(seat_context, play, template)
            for template in missing_templates
        ]
        characters = [loaded.character for loaded in party]
        portraits = [loaded.portrait for loaded in party]
        return add_characters.insert_characters(seat_context, play, world, characters, portraits)

    if missing_templates:
        names = format_list(template.name for template in missing_templates)
        detail = f"{names}. Or let players pick when they join."
        yield _make_offer("bring-party", "Bring in the ready-made party", add_party, detail=detail)


def _list_handout_offers(seat_context: SeatContext, scene: Scene) -> Iterator[TableOffer]:
    for page_id in scene.handouts:
        handout = seat_context.pages.by_stored_id.get(page_id)
        if handout and not (handout.public or handout.seats):
            run = partial(documents.publish_handout, seat_context, handout)
            label = f"Hand out “{handout.title}”"
            yield _make_offer(f"hand-out:{handout.id}", label, run, detail="To everyone")


def _list_exit_offers(seat_context: SeatContext) -> Iterator[TableOffer]:
    """Outside the running adventure, a scene without exits leads back into that adventure."""
    world = seat_context.world
    scene, adventure = world.active_scene, world.running_adventure
    destinations = list_next_scenes(world, scene) if scene else []
    verbs = {}
    if adventure and not destinations and not (scene and scene.adventure_id == adventure.id):
        last_scene = world.find_scene(adventure.scene_id)
        if last_scene and last_scene.visit:
            destinations = [last_scene, *list_next_scenes(world, last_scene)]
            verbs[last_scene.id] = "Back"
        elif last_scene:
            destinations = [last_scene]
    for destination in {d.id: d for d in destinations}.values():
        label = f"{verbs.get(destination.id, 'Go on')} to “{destination.name}”"
        run = partial(show_scene, seat_context, scene=destination.id)
        yield _make_offer(f"go-on:{destination.id}", label, run)
    if adventure and not destinations:
        yield make_finish_offer(seat_context)


def _request_check(
    seat_context: SeatContext, check: SceneCheck, play: TablePlay, world: World
) -> World:
    written = next(iter(seat_context.game.find_checks(check.text, seat_context.context)), None)
    if written is None:
        raise InvalidChoiceError(f"“{check.text}” is no longer a check. Edit it on the Scene tab.")
    values: Mapping[str, Value] = written.build_values(check.reason)
    return _run_game_offer(seat_context, written.offer_id, play, world, **values)


def _find_game_offer(seat_context: SeatContext, offer_id: str) -> Offer | None:
    game, view_context = seat_context.game, seat_context.view_context
    offers = chain(game.gm_offers(view_context), game.gm_tools(view_context)) if offer_id else ()
    return next((offer for offer in offers if offer.id == offer_id), None)


def _run_game_offer(
    seat_context: SeatContext, offer_id: str, play: TablePlay, world: World, /, **values: Value
) -> World:
    """Take one of the game's offers for the GM, as it is in `world`."""
    if (offer := _find_game_offer(replace(seat_context, world=world), offer_id)) is None:
        raise InvalidChoiceError("There is no character at the table who can roll this now.")
    if offer.refusal:
        play.refuse(offer.refusal)
    state = offer.run(play, world.state, **validate_values(offer.fields, values))
    return replace(world, state=state)


def _log_notes(play: TablePlay, world: World) -> World:
    scene = world.active_scene
    play.whisper((scene.notes if scene else "") or "This scene has no notes.")
    return world


def _log_introduction(play: TablePlay, world: World) -> World:
    assert world.running_adventure is not None
    play.whisper(world.running_adventure.introduction or "This adventure has no introduction.")
    return world
