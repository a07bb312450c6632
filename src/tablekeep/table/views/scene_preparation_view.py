"""The view section for the GM's Scene tab: the outline, and the open adventure or scene."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from operator import attrgetter

from tablekeep.rules.state import NEUTRAL, PARTY
from tablekeep.rules.views import Status
from tablekeep.rules.words import normalize_name
from tablekeep.table import scene_cast
from tablekeep.table.model.adventures import (
    AdventureStatus,
    CastEntry,
    CastVisibility,
    SceneCheck,
    StoredAdventure,
)
from tablekeep.table.model.scene_order import list_next_scenes
from tablekeep.table.model.scenes import Scene
from tablekeep.table.offers import adventure_editing, scene_contents, scene_transitions, scenes
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.story.editing import make_delete_offer
from tablekeep.table.views.card_view import CharacterCardView, build_card
from tablekeep.table.views.event_view import EventRow, list_event_rows
from tablekeep.table.views.offer_view import OfferView, build_offer_view

MAX_SEARCH_RESULTS = 50


@dataclass(frozen=True, slots=True)
class OutlineQuery:
    """`group_id` is the adventure to list, "" for scenes in none, or None for the open scene's."""

    group_id: str | None = None
    search: str = ""


@dataclass(frozen=True, slots=True)
class AdventureRow:
    id: str
    name: str
    status: AdventureStatus
    scene_count: int


@dataclass(frozen=True, slots=True)
class SceneRow:
    id: str
    name: str
    adventure_id: str
    has_map: bool
    is_visited: bool
    npc_count: int
    has_fight: bool
    is_ending: bool
    exit_names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class CastRow:
    """`problem` says why the entry cannot be added to the table, or is ""."""

    id: str
    name: str
    creature: str
    count: int
    side: str
    visibility: CastVisibility
    portrait: str
    description: str
    placed_count: int
    problem: str


@dataclass(frozen=True, slots=True)
class ItemRow:
    id: str
    name: str
    detail: str = ""


@dataclass(frozen=True, slots=True)
class SceneDetailsView:
    """`cards` are those of the scene's `PreparedToken`s, by id. `text` has its secret passages."""

    id: str
    adventure_id: str
    text: str
    notes: str
    picture: str
    population: int | None
    is_active: bool
    is_visited: bool
    has_fight: bool
    cast: tuple[CastRow, ...]
    cards: Mapping[str, CharacterCardView]
    handouts: tuple[ItemRow, ...]
    checks: tuple[SceneCheck, ...]
    challenges: tuple[ItemRow, ...]
    exits: tuple[ItemRow, ...]
    events: tuple[EventRow, ...]


@dataclass(frozen=True, slots=True)
class PreparationView:
    """`scenes` are those of `adventure`, or of no adventure if that is None."""

    adventures: tuple[AdventureRow, ...]
    running_id: str
    loose_scene_count: int
    adventure: StoredAdventure | None
    scenes: tuple[SceneRow, ...]
    search_results: tuple[SceneRow, ...]
    details: SceneDetailsView | None
    offers: Mapping[str, OfferView]


def build_preparation_view(
    seat_context: SeatContext, scene: Scene | None, query: OutlineQuery
) -> PreparationView:
    world = seat_context.world
    unfinished_ids = (a.id for a in world.adventures if a.status != "finished")
    default_id = scene.adventure_id if scene else world.adventure_id or next(unfinished_ids, "")
    adventure = world.find_adventure(default_id if query.group_id is None else query.group_id)
    offers = [
        scenes.make_new_scene_offer(),
        adventure_editing.make_new_adventure_offer(seat_context),
    ]
    if adventure:
        offers += adventure_editing.list_adventure_offers(seat_context, adventure)
    if scene:
        offers += scenes.list_scene_offers(seat_context, scene)
        offers += adventure_editing.list_scene_preparation_offers(seat_context, scene)
        offers += (make_delete_offer(scene, event) for event in scene.events)
    counts = Counter(map(attrgetter("adventure_id"), world.scenes))
    search = normalize_name(query.search[:80])
    matches = (s for s in (world.scenes if search else ()) if search in normalize_name(s.name))
    listed = world.list_adventure_scenes(adventure.id if adventure else "")
    return PreparationView(
        tuple(AdventureRow(a.id, a.name, a.status, counts[a.id]) for a in world.adventures),
        world.adventure_id,
        counts[""],
        adventure,
        tuple(_build_scene_row(seat_context, item) for item in listed),
        tuple(_build_scene_row(seat_context, s) for s in islice(matches, MAX_SEARCH_RESULTS)),
        _build_details(seat_context, scene) if scene else None,
        {offer.id: build_offer_view(offer) for offer in offers},
    )


def _list_npc_sides(seat_context: SeatContext, scene: Scene) -> list[str]:
    """Return the side of each NPC who is standing in the scene, or would be if it were shown."""
    combat = seat_context.game.combat
    if scene.id == seat_context.world.active_scene_id:
        npcs = scene_transitions.list_scene_npcs(seat_context.world)
    else:
        npcs = [scene_cast.parse_suspended_npc(npc, seat_context.game) for npc in scene.npcs]
    return [
        *(npc.side for npc in npcs if not (combat and combat.is_out(npc))),
        *(e.side for e in scene_cast.list_unspawned_entries(scene) for _ in range(e.count)),
    ]


def _has_fight(seat_context: SeatContext, sides: list[str]) -> bool:
    return bool(seat_context.game.sparring) and any(side not in (PARTY, NEUTRAL) for side in sides)


def _build_scene_row(seat_context: SeatContext, scene: Scene) -> SceneRow:
    sides = _list_npc_sides(seat_context, scene)
    exits = (seat_context.world.find_scene(exit_id) for exit_id in scene.exits)
    return SceneRow(
        scene.id,
        scene.name,
        scene.adventure_id,
        scene.has_map,
        scene.visit is not None,
        len(sides),
        _has_fight(seat_context, sides),
        scene.is_ending,
        tuple(found.name for found in exits if found),
    )


def _build_details(seat_context: SeatContext, scene: Scene) -> SceneDetailsView:
    world, pages = seat_context.world, seat_context.pages.by_stored_id
    return SceneDetailsView(
        scene.id,
        scene.adventure_id,
        scene.text,
        scene.notes,
        scene.picture,
        scene.population,
        is_active=scene.id == world.active_scene_id,
        is_visited=scene.visit is not None,
        has_fight=_has_fight(seat_context, _list_npc_sides(seat_context, scene)),
        cast=tuple(_build_cast_row(seat_context, entry) for entry in scene.cast),
        cards={card.id: card for card in _iterate_prepared_cards(seat_context, scene)},
        handouts=tuple(
            ItemRow(page.id, page.title, "Handed out" if page.public or page.seats else "")
            for page_id in scene.handouts
            if (page := pages.get(page_id))
        ),
        checks=scene.checks,
        challenges=tuple(
            ItemRow(
                challenge_id,
                challenge["name"],
                f"Difficulty {challenge['difficulty']}, {challenge.get('attribute', '').title()}",
            )
            for challenge_id, challenge in zip(
                scene_contents.list_challenge_ids(scene), scene.challenges, strict=True
            )
        ),
        exits=tuple(ItemRow(item.id, item.name) for item in list_next_scenes(world, scene)),
        events=list_event_rows(seat_context, scene),
    )


def _build_cast_row(seat_context: SeatContext, entry: CastEntry) -> CastRow:
    loaded = scene_cast.load_cast_entry(entry, seat_context.game, seat_context.context)
    return CastRow(
        entry.id,
        entry.name,
        entry.creature,
        entry.count,
        entry.side,
        entry.visibility,
        entry.portrait,
        entry.description,
        len(entry.squares),
        loaded if isinstance(loaded, str) else "",
    )


def _iterate_prepared_cards(seat_context: SeatContext, scene: Scene) -> Iterator[CharacterCardView]:
    for token in scene_cast.list_prepared_tokens(seat_context, scene):
        character = token.character
        if token.is_start:
            yield CharacterCardView(
                character.id, character.name, PARTY, False, False, False, False, "", Status()
            )
        else:
            yield replace(build_card(seat_context, character), portrait=token.portrait)
