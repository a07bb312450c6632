"""Interprets the lab's arguments: their game and rules, and the sides of an encounter."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import mode

from tablekeep.files.character_resolver import (
    CharacterResolver,
    CharacterSource,
    FilePath,
    find_file_path,
    get_template_name,
)
from tablekeep.files.characters import LoadedCharacter
from tablekeep.files.documents import get_value, load_document
from tablekeep.files.encounters import Encounter, load_encounter
from tablekeep.files.game_registry import (
    build_rules_context,
    find_document_game,
    find_game,
    list_game_names,
)
from tablekeep.files.packs import load_packs
from tablekeep.lab.errors import LabError
from tablekeep.rules.content import Pack
from tablekeep.rules.state import PARTY, Character
from tablekeep.rules.words import find_name


def create_resolver(
    sources: Iterable[CharacterSource | Encounter],
    game: str = "",
    options: Mapping[str, object] | None = None,
    packs: Iterable[Pack | FilePath] = (),
) -> CharacterResolver:
    """Return a resolver for `game`, by default that of the first loaded source or file.

    Loaded sources contribute their options and packs, which `options` and `packs` extend.
    Raises `LabError` if no game is identified, or if a source or pack is for another game.
    """
    sources = list(sources)
    loaded_sources = [
        source for source in sources if isinstance(source, LoadedCharacter | Encounter)
    ]
    first_loaded = next(iter(loaded_sources), None)
    inherited_packs = {
        id(pack): pack for source in loaded_sources for pack in source.context.homebrew
    }
    homebrew = load_packs([*inherited_packs.values(), *packs])
    if game:
        selected_game = find_game(game)
    elif first_loaded:
        selected_game = first_loaded.game
    elif path := next(filter(None, map(find_file_path, sources)), None):
        selected_game = find_document_game(load_document(path), str(path))
    else:
        game_names = ", ".join(list_game_names())
        raise LabError(f"No fighter is a file that names a game. Specify one of: {game_names}.")
    if first_loaded and first_loaded.game is not selected_game:
        raise LabError(f"game is {game!r}, but {first_loaded!r} is for {first_loaded.game.title}.")
    if foreign_packs := [
        pack.name for pack in homebrew if find_game(pack.game) is not selected_game
    ]:
        raise LabError(f"The pack “{foreign_packs[0]}” is not for {selected_game.title}.")
    merged_options = {
        **(first_loaded.context.options if first_loaded else {}),
        **(options or {}),
    }
    return CharacterResolver(
        selected_game, build_rules_context(selected_game, merged_options, homebrew)
    )


def split_sides(
    resolver: CharacterResolver,
    party: Sequence[CharacterSource | Encounter],
    foe: CharacterSource | None,
) -> tuple[list[Character], Character, list[Character]]:
    """Return `(party, counted_foe, other_foes)` for a balance search.

    An encounter's party is the side named `PARTY`, or else its first side. If `foe` is None,
    the counted foe is the encounter's most frequent enemy.
    """
    encounter = resolve_encounter(resolver, party[0]) if len(party) == 1 else None
    if encounter is None:
        if foe is None:
            raise LabError("Specify which foe to count, or an encounter that has one.")
        fighters = [source for source in party if not isinstance(source, Encounter)]
        if len(fighters) < len(party):
            raise LabError(
                "party must be either one encounter or a list of fighters; "
                f"got {len(party)} items that include an encounter."
            )
        return resolver.resolve_characters(fighters), resolver.resolve_character(foe), []
    first_side: str = next(iter(encounter.sides), PARTY)
    party_side = find_name(PARTY, encounter.sides) or first_side
    foes = [
        enemy
        for side, members in encounter.sides.items()
        if side != party_side
        for enemy in members
    ]
    foe_by_template = {get_template_name(enemy): enemy for enemy in foes}
    if foe is None and not foes:
        raise LabError(f"“{encounter.name}” has no foes. Specify which foe to count.")
    template_name = find_name(foe, foe_by_template) if isinstance(foe, str) else None
    if foe is None:
        counted_foe = foe_by_template[mode(map(get_template_name, foes))]
    else:
        counted_foe = (
            foe_by_template[template_name] if template_name else resolver.resolve_character(foe)
        )
    other_foes = [
        enemy for enemy in foes if get_template_name(enemy) != get_template_name(counted_foe)
    ]
    return list(encounter.sides.get(party_side, ())), counted_foe, other_foes


def resolve_encounter(
    resolver: CharacterResolver, source: CharacterSource | Encounter
) -> Encounter | None:
    """Return the encounter that `source` is or names, or None if it is not one."""
    if isinstance(source, Encounter):
        return source
    if (path := find_file_path(source)) and get_value(load_document(path), "sides") is not None:
        return load_encounter(path, resolver.context.options, resolver.context.homebrew)
    return None
