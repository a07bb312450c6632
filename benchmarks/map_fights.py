"""The GM's win estimate: `python -m benchmarks.map_fights`. Each figure is cold CPU time."""

import time
from dataclasses import replace
from itertools import pairwise

from benchmarks.timing import format_duration, format_markdown_table, format_number
from tablekeep.files.characters import read_character
from tablekeep.files.game_registry import build_rules_context, find_game
from tablekeep.geometry.game_map import GameMap
from tablekeep.geometry.model import Door, Light, Square, Wall
from tablekeep.lab.win_estimate import estimate_win_probability
from tablekeep.rules.enumeration import clear_caches
from tablekeep.rules.state import ENEMIES, PARTY

TARGET_FIGHTS_PER_SECOND = 150
CREATURES_BY_GAME = {
    "arple": ("Hired blade", "Wild boar", "Wolf", "Poacher"),
    "arkana": ("Veteran", "Bandit", "Wolf", "Bandit archer"),
}
ROOM_SQUARES = 10


def build_dungeon(side_squares, pillar_segments):
    """Return a grid of rooms, each with a pillar, a light, an archway east and a door south."""
    walls, doors, lights = [], [], []
    for x in range(0, side_squares, ROOM_SQUARES):
        for y in range(0, side_squares, ROOM_SQUARES):
            right, bottom = x + ROOM_SQUARES, y + ROOM_SQUARES
            walls += [Wall((right, y), (right, y + 3)), Wall((right, y + 7), (right, bottom))]
            walls += [Wall((x, bottom), (x + 4, bottom)), Wall((x + 5, bottom), (right, bottom))]
            doors.append(Door(f"door-{x}-{y}", (x + 4, bottom), (x + 5, bottom)))
            lights.append(Light(f"light-{x}-{y}", (x + 5.0, y + 5.0), 6))
            points = [
                complex(x + 3, y + 7) + 0.9 * 1j ** (4 * index / pillar_segments)
                for index in range(pillar_segments + 1)
            ]
            walls += [Wall((a.real, a.imag), (b.real, b.imag)) for a, b in pairwise(points)]
    return GameMap(side_squares, side_squares, tuple(walls), tuple(doors), tuple(lights))


def measure_fights(game_name, game_map, lighting):
    """Return the CPU seconds and the result of the estimate for the party and four foes."""
    game = find_game(game_name)
    context = build_rules_context(game)
    creatures = [context.content.creatures[name] for name in CREATURES_BY_GAME[game_name]]
    sides, squares = {}, {}
    for side, templates, x in (
        (PARTY, context.content.characters.values(), 5),
        (ENEMIES, creatures, 16),
    ):
        sides[side] = []
        for index, template in enumerate(templates):
            document = {"game": game_name, **template.document}
            fighter = read_character(document, game, context).character
            sides[side].append(replace(fighter, id=f"{side}-{index}", side=side))
            squares[f"{side}-{index}"] = Square(x, 13 + index)
    state = game.state(characters=(*sides[PARTY], *sides[ENEMIES]))
    board = game_map and game.create_board(state, context, squares, game_map, lighting)
    clear_caches()
    start = time.process_time()
    result = estimate_win_probability(game, context, state, board=board).simulation
    return time.process_time() - start, result


def main():
    rows = []
    for game_name in CREATURES_BY_GAME:
        for size, lighting in ((None, ""), ((30, 8), "bright"), ((100, 46), "dark")):
            game_map = size and build_dungeon(*size)
            seconds, result = measure_fights(game_name, game_map, lighting)
            label, rate, target = "none", format_number(result.fights / seconds), ""
            if game_map:
                assert result.engine == "map"
                label = f"{size[0]} by {size[0]}, {len(game_map.walls):,} walls, {lighting}"
                target = str(TARGET_FIGHTS_PER_SECOND)
                rate = (
                    rate if result.fights / seconds >= TARGET_FIGHTS_PER_SECOND else f"**{rate}**"
                )
            figures = f"{result.fights:,}", f"{result.rounds:.1f}", format_duration(seconds), rate
            rows.append([find_game(game_name).title, label, *figures, target])
    headings = ["Game", "Map", "Fights", "Rounds", "Estimate", "Fights a second", "Target"]
    print(format_markdown_table(headings, rows))


if __name__ == "__main__":
    main()
