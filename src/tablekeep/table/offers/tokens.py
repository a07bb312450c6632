"""Offers that place and move tokens. Walls stop a player's moves, but not the GM's."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial, reduce
from typing import Any

from tablekeep.geometry.model import Square
from tablekeep.rules.combat.turn_loop import make_characters_field
from tablekeep.rules.fields import Field, InvalidChoiceError
from tablekeep.rules.map.move_range import MoveRange
from tablekeep.rules.state import Character
from tablekeep.table import scene_cast
from tablekeep.table.model.scenes import Scene
from tablekeep.table.model.world import World
from tablekeep.table.offers.scenes import make_scene_edit_offer
from tablekeep.table.offers.table_offer import TableOffer
from tablekeep.table.offers.table_play import TablePlay
from tablekeep.table.seat_context import SeatContext
from tablekeep.table.seats import SCREEN

_NO_PATH_MESSAGE = "The party knows no open way there."


def list_token_offers(
    seat_context: SeatContext, character: Character, scenes: Iterable[Scene]
) -> Iterator[TableOffer]:
    """Yield `move-token` if one of `scenes` is shown, and for the GM `move-token:SCENE_ID`."""
    for scene in scenes:
        if not scene.has_map:
            continue
        if seat_context.viewer.gm:
            yield from _list_scene_token_offers(seat_context, scene, character, f":{scene.id}")
        if scene.id == seat_context.world.scene:
            yield from _list_scene_token_offers(seat_context, scene, character, "")


def list_placement_offers(seat_context: SeatContext, scene: Scene) -> Iterator[TableOffer]:
    """In a scene that is not active, these also take the ids of its `PreparedToken`s."""
    if not scene.has_map:
        return
    prepared = scene_cast.list_prepared_tokens(seat_context, scene)
    characters = [*seat_context.state.characters, *(token.character for token in prepared)]
    if not characters:
        return
    characters_field = replace(
        make_characters_field("characters", "Who", characters), required=True
    )

    def make_offer(
        offer_type: str, label: str, edit: Callable[..., Scene], *fields: Field, summary: str
    ) -> TableOffer:
        def edit_tokens(scene: Scene, **values: Any) -> Scene:
            edited = edit(scene_cast.add_prepared_tokens(scene, prepared), **values)
            return scene_cast.store_prepared_tokens(edited, prepared)

        return make_scene_edit_offer(
            scene, offer_type, label, edit_tokens, characters_field, *fields, undo_summary=summary
        )

    place = partial(_place_group, seat_context, {c.id: c for c in characters})
    square_fields = _make_square_fields(scene)
    yield make_offer(
        "place", "Put on the map", place, *square_fields, summary="Tokens are set out."
    )
    offset_fields = (
        Field("number", name, label, 0, low=-side, high=side)
        for name, label, side in (
            ("dx", "Columns right", scene.width),
            ("dy", "Rows down", scene.height),
        )
    )
    yield make_offer(
        "move-tokens", "Move several tokens", _shift_tokens, *offset_fields, summary="Tokens move."
    )
    yield make_offer(
        "lift-tokens",
        "Take off the map",
        lambda scene, characters: reduce(Scene.remove_token, characters, scene),
        summary="Tokens leave the map.",
    )


def _list_scene_token_offers(
    seat_context: SeatContext, scene: Scene, character: Character, suffix: str
) -> Iterator[TableOffer]:
    has_token = character.id in scene.tokens
    # An unseen character's light can change the players' map.
    name = "A token" if character.is_secret else character.name
    yield TableOffer(
        f"move-token{suffix}",
        "Move" if has_token else "Step onto the map",
        partial(_move_token, seat_context, scene, character),
        fields=_make_square_fields(scene),
        hide_button=True,
        is_token_move=True,
        undo_summary=f"{name} {'moves' if has_token else 'steps onto the map'}.",
    )
    if has_token:
        yield TableOffer(
            f"lift-token{suffix}",
            "Take off the map",
            lambda play, world: world.replace_scene(scene.remove_token(character.id)),
            hide_button=True,
            is_token_move=True,
            undo_summary=f"{name} leaves the map.",
        )


def _make_square_fields(scene: Scene) -> tuple[Field, Field]:
    return (
        Field("number", "x", "Column", 0, high=scene.width - 1),
        Field("number", "y", "Row", 0, high=scene.height - 1),
    )


def _place_group(
    seat_context: SeatContext,
    by_id: Mapping[str, Character],
    scene: Scene,
    characters: Sequence[str],
    x: int,
    y: int,
) -> Scene:
    """Place `characters` on distinct squares around `(x, y)`.

    Visible tokens ignore hidden ones, since a skipped square would reveal them.
    """
    squares = {key: square for key, square in scene.tokens.items() if key not in characters}

    def list_covered(character_id: str, square: Square) -> list[Square]:
        is_start = character_id.startswith(scene_cast.START_PREFIX)
        offsets = range(1 if is_start else seat_context.game.get_token_size(by_id[character_id]))
        return [Square(square.x + dx, square.y + dy) for dx in offsets for dy in offsets]

    nearest_squares = list(scene.iterate_free_squares(Square(x, y), ()))
    for is_secret in False, True:
        occupied = {
            covered
            for key, square in squares.items()
            if is_secret or not by_id[key].is_secret
            for covered in list_covered(key, square)
        }
        for key in (key for key in characters if by_id[key].is_secret == is_secret):
            for square in nearest_squares:
                covered = list_covered(key, square)
                if occupied.isdisjoint(covered) and scene.contains_square(covered[-1]):
                    squares[key] = square
                    occupied.update(covered)
                    break
            else:
                raise InvalidChoiceError(f"The map has no room for {len(characters)} more tokens.")
    return scene.place_tokens(squares)


def _shift_tokens(scene: Scene, characters: Sequence[str], dx: int, dy: int) -> Scene:
    """Move each token by the same offset. It is not counted as the characters' movement."""
    squares = {
        key: Square(scene.tokens[key].x + dx, scene.tokens[key].y + dy)
        for key in characters
        if key in scene.tokens
    }
    if not all(map(scene.contains_square, squares.values())):
        raise InvalidChoiceError("That would move a token off the map.")
    return scene.place_tokens(squares)


def _move_token(
    seat_context: SeatContext,
    scene: Scene,
    character: Character,
    play: TablePlay,
    world: World,
    x: int,
    y: int,
) -> World:
    start, end = scene.tokens.get(character.id), Square(x, y)
    is_shown = scene.id == world.scene
    if is_shown and start is None and not seat_context.viewer.gm:
        _check_entry(seat_context, character, play, end)
    if start is None or start == end or not is_shown:
        return world.replace_scene(scene.place_tokens({character.id: end}))
    path = _plan_path(seat_context, character, play, start, end)
    if not character.hidden:
        world = replace(world, state=_count_move(seat_context, character, play, world, path))
    return play.apply_move(world, character.id, path)


def _count_move(
    seat_context: SeatContext,
    character: Character,
    play: TablePlay,
    world: World,
    path: Sequence[Square],
) -> Any:
    """Return the state after the game's `moved` hook."""
    knowledge, start, end = seat_context.map_knowledge, path[0], path[-1]
    # Movement warnings are public, so they must not depend on tokens that players cannot see.
    board = knowledge.build_board(SCREEN)
    board = replace(
        board,
        squares={**board.squares, character.id: start},
        sizes=knowledge.board.sizes,
        game_map=board.game_map if knowledge.is_observer(character) else knowledge.board.game_map,
    )
    state = seat_context.game.moved(
        play.create_child(board=board), world.state, character.id, start, end
    )
    if not all(knowledge.is_seen_on(character, square) for square in (start, end)):
        play.restrict_messages((character.id,))
    return state


def _plan_path(
    seat_context: SeatContext, character: Character, play: TablePlay, start: Square, end: Square
) -> list[Square]:
    """Return the way that the party knows, as far as it is open. The GM may go directly."""
    knowledge, combat, state = (
        seat_context.map_knowledge,
        seat_context.game.combat,
        seat_context.state,
    )
    sight, is_gm = knowledge.sight, seat_context.viewer.gm
    if sight is None or not sight.scene.has_obstacles or not knowledge.is_observer(character):
        return [start, end]
    board, size = seat_context.board, knowledge.board.get_size(character.id)
    blocked: frozenset[Square] = frozenset()
    if combat and state.is_fighting(character.id) and not is_gm:
        blocked = combat.find_obstacles(state, board, character).blocked
    path = sight.known_map.find_path(start, end, size, blocked)
    open_path = MoveRange(knowledge.board, character.id).clip_path(path or [start])
    if is_gm:
        return open_path if open_path[-1] == end else [start, end]
    if len(open_path) == 1:
        is_enemy_in_way = blocked and sight.known_map.find_path(start, end, size, frozenset())
        play.refuse("An enemy is in the way." if is_enemy_in_way else _NO_PATH_MESSAGE)
    return open_path


def _check_entry(
    seat_context: SeatContext, character: Character, play: TablePlay, square: Square
) -> None:
    """Refuse to put a player's token where the party could not have walked."""
    knowledge = seat_context.map_knowledge
    if (sight := knowledge.sight) is None or not sight.scene.has_obstacles:
        return
    known_map, size = sight.known_map, seat_context.game.get_token_size(character)
    origins = [*(sight.scene.tokens[key] for key in knowledge.observer_ids), *sight.scene.starts]
    if square in sight.scene.starts or (
        known_map.contains_squares([square])
        and known_map.game_map.can_occupy(square, size)
        and (not origins or any(known_map.find_path(o, square, 1, frozenset()) for o in origins))
    ):
        return
    play.refuse("Step onto a square that the party can reach, or ask the GM to place the token.")
