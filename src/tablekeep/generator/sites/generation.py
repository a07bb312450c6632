"""Generates a `Site` from a kind, a room count and a random number generator."""

import math
from contextlib import suppress
from itertools import pairwise
from random import Random

from tablekeep.generator.sites.floor_plan import FloorPlan, build_floor_plan
from tablekeep.generator.sites.furniture import Furniture, furnish_room
from tablekeep.generator.sites.graph import Cell, LayoutError, RoomGraph, build_room_graph
from tablekeep.generator.sites.kinds import KINDS, KindSpec, RoomTemplate
from tablekeep.generator.sites.map_builder import build_typed_map
from tablekeep.generator.sites.model import Connection, Rectangle, Room, Site, SiteKind
from tablekeep.geometry.model import Square

MIN_ROOM_COUNT, MAX_ROOM_COUNT = 4, 12
START_COUNT = 8


def generate_site(kind: SiteKind, room_count: int, rng: Random) -> Site:
    """Return a site with `room_count` rooms and one more behind a secret door."""
    if kind not in KINDS:
        raise ValueError(f"kind is {kind!r}; expected one of {', '.join(KINDS)}.")
    if not MIN_ROOM_COUNT <= room_count <= MAX_ROOM_COUNT:
        raise ValueError(
            f"room_count is {room_count}; expected {MIN_ROOM_COUNT} to {MAX_ROOM_COUNT}."
        )
    spec = KINDS[kind]
    graph, plan = _sample_layout(spec, room_count, rng)
    paths = graph.find_paths(graph.get_cell("entrance"))
    cells = sorted(paths, key=lambda cell: {"goal": 1, "secret": 2}.get(graph.roles[cell], 0))
    numbers = {cell: number for number, cell in enumerate(cells, 1)}
    furnished = {
        cell: (template, furnish_room(plan.rooms[cell], _list_doorways(plan, cell), template, rng))
        for cell, template in _choose_templates(graph, spec, rng).items()
    }
    starts = _choose_starts(furnished[cells[0]][1])
    rooms = []
    for cell in cells:
        template, furniture = furnished[cell]
        rooms.append(
            Room(
                number=numbers[cell],
                role=graph.roles[cell],
                is_lair=cell in graph.lairs,
                name=template.name,
                description=template.text,
                depth=len(paths[cell]) - 1,
                neighbours=tuple(sorted(numbers[other] for other in graph.list_neighbours(cell))),
                bounds=Rectangle.from_squares(plan.rooms[cell]),
                squares=plan.rooms[cell] - furniture.pillars,
                free_squares=tuple(s for s in furniture.free_squares if s not in starts),
                chest_square=furniture.chest_square,
            )
        )
    connections = []
    for passage in plan.passages:
        low, high = sorted(numbers[cell] for cell in passage.cells)
        connections.append(Connection((low, high), passage.kind, passage.threshold))
    route = tuple(numbers[cell] for cell in graph.find_route())
    return Site(
        kind=kind,
        rooms=tuple(rooms),
        connections=tuple(connections),
        starts=starts,
        route=route,
        traps=_choose_traps(connections, route, rng),
        unlabelled_map=build_typed_map(graph, plan, furnished, starts, spec, rng),
    )


def _sample_layout(spec: KindSpec, room_count: int, rng: Random) -> tuple[RoomGraph, FloorPlan]:
    """Return the first valid layout. Most attempts succeed."""
    while True:
        with suppress(LayoutError):
            graph = build_room_graph(room_count, rng)
            return graph, build_floor_plan(graph, spec, rng)


def _choose_templates(graph: RoomGraph, spec: KindSpec, rng: Random) -> dict[Cell, RoomTemplate]:
    by_role = {"entrance": spec.entrances, "goal": spec.goals, "secret": spec.secret_rooms}
    shuffled = rng.sample(spec.rooms, len(spec.rooms))
    return {
        cell: rng.choice(by_role[role]) if role in by_role else shuffled.pop()
        for cell, role in graph.roles.items()
    }


def _list_doorways(plan: FloorPlan, cell: Cell) -> list[Square]:
    return [
        s for passage in plan.passages if cell in passage.cells for s in sorted(passage.squares)
    ]


def _choose_starts(entrance: Furniture) -> tuple[Square, ...]:
    """Return a compact group of free squares, beside the stairs if there are any."""
    stairs = (square for square, style in entrance.objects.items() if style == "stairs")
    anchor = next(stairs, entrance.free_squares[0])
    return tuple(sorted(entrance.free_squares, key=lambda s: math.dist(s, anchor))[:START_COUNT])


def _choose_traps(
    connections: list[Connection], route: tuple[int, ...], rng: Random
) -> tuple[Connection, ...]:
    """Return the open passages and plain doors: those on `route` first, the entrance's last."""
    route_edges = {frozenset(pair) for pair in pairwise(route)}
    candidates = [connection for connection in connections if connection.kind in ("open", "door")]
    rng.shuffle(candidates)
    candidates.sort(key=lambda c: (frozenset(c.rooms) not in route_edges, route[0] in c.rooms))
    return tuple(candidates)
