"""Generates an adventure for a party, as a pack."""

import random
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path
from typing import Any

from tablekeep.arguments import check_arguments
from tablekeep.files.character_resolver import CharacterResolver, CharacterSource
from tablekeep.files.characters import LoadedCharacter
from tablekeep.files.documents import BadFileError, write_document
from tablekeep.files.game_registry import build_rules_context
from tablekeep.files.packs import read_pack
from tablekeep.generator.brief import Brief, Draft, join_paragraphs
from tablekeep.generator.chore import write_chore
from tablekeep.generator.exploration import write_exploration
from tablekeep.generator.grammar import Grammar
from tablekeep.generator.options import (
    MAX_PARTY_SIZE,
    MAX_SEED,
    TARGET_RATES,
    GenerationOptions,
)
from tablekeep.generator.story_book import (
    GeneratorError,
    list_theme_names,
    load_common_content,
    load_theme,
)
from tablekeep.lab.fight_sources import create_resolver
from tablekeep.rules.adventure.schema import DEFAULT_PARTY_SIZE
from tablekeep.rules.content import Pack
from tablekeep.rules.context import RulesContext
from tablekeep.rules.game import AnyGame
from tablekeep.rules.state import Character
from tablekeep.rules.validation.models import Document
from tablekeep.rules.words import find_name, format_list


@dataclass(frozen=True)
class GeneratedAdventure:
    """One adventure, as a `pack`, as that pack's keys in `document`, and as `yaml`.

    `completion_rate` is the lab's estimate of how often the party finishes it.
    """

    name: str
    seed: int
    difficulty: str
    length: str
    theme: str
    completion_rate: float
    pack: Pack
    document: Document

    def __repr__(self) -> str:
        return f"<GeneratedAdventure “{self.name}”: seed {self.seed}, {self.difficulty}>"

    @property
    def yaml(self) -> str:
        return write_document(self.document)


@check_arguments()
def generate(
    game: str,
    *,
    seed: int | None = None,
    party: Iterable[CharacterSource] = (),
    difficulty: str = "normal",
    length: str = "medium",
    theme: str = "",
    options: Mapping[str, object] | None = None,
    packs: Iterable[Pack | Path | str] = (),
) -> GeneratedAdventure:
    """Generate an adventure of `game` that is tuned for `party`, by default the ready-made one.

    A member of `party` is a character, a file or a ready-made character's name. Equal arguments
    give equal results. Raises `TablekeepError` for invalid input.
    """
    sources = list(party)
    loaded_sources = [source for source in sources if isinstance(source, LoadedCharacter)]
    resolver = create_resolver(loaded_sources, game, options, packs)
    return generate_adventure(
        resolver.game,
        resolver.context,
        resolver.resolve_characters(sources),
        GenerationOptions(seed, difficulty, length, theme),
    )


def generate_adventure(
    game: AnyGame,
    context: RulesContext[Any],
    party: Sequence[Character],
    options: GenerationOptions,
    progress: Callable[[float], object] | None = None,
    taken_names: Collection[str] = (),
) -> GeneratedAdventure:
    """As `generate`. `progress` is called with a fraction, and may raise to cancel.

    If the title is among `taken_names`, it is numbered.
    """
    options = options.validate_for_game(game)
    seed = random.SystemRandom().randrange(MAX_SEED + 1) if options.seed is None else options.seed
    # A text seed is hashed, so that consecutive seeds and different games give unrelated stories.
    rng = random.Random(f"{game.name} {seed}")
    default_theme_name = rng.choice(list_theme_names(game))
    theme_name = options.theme or default_theme_name
    common, theme = load_common_content(game), load_theme(game, theme_name)
    plot = rng.choice(theme.plots)
    ready_made_names = [] if party else list(context.content.characters)[:DEFAULT_PARTY_SIZE]
    party = party or list(map(CharacterResolver(game, context).resolve_template, ready_made_names))
    if not 1 <= len(party) <= MAX_PARTY_SIZE:
        raise GeneratorError(
            f"The party has {len(party)} characters; it needs from 1 to {MAX_PARTY_SIZE}."
        )
    brief = Brief(
        game,
        context,
        [_restore_character(game, context, member) for member in party],
        TARGET_RATES[options.difficulty],
        options.length,
        common,
        theme_name,
        theme,
        plot,
        # Tuning draws from `rng`, so the words have their own source and do not depend on it.
        Grammar(common, plot, context.content.tables, random.Random(rng.getrandbits(64))),
        rng,
        progress or (lambda fraction: None),
    )
    base_title = brief.grammar["Title"]
    titles = chain([base_title], (f"{base_title} {number}" for number in count(2)))
    title = next(title for title in titles if not find_name(title, taken_names))
    draft = write_exploration(brief) if theme.site else write_chore(brief)
    adventure = {
        "name": title,
        "about": brief.grammar["blurb"],
        "introduction": _write_introduction(draft, party, options, seed, theme_name),
        "characters": ready_made_names,
        "scenes": draft.scenes,
        "pages": draft.pages,
    }
    document = {
        "game": game.name,
        "name": title,
        "adventures": [{key: value for key, value in adventure.items() if value}],
    }
    pack = _read_generated_pack(document, game, context)
    return GeneratedAdventure(
        title,
        seed,
        options.difficulty,
        options.length,
        theme_name,
        draft.completion_rate,
        pack,
        document,
    )


def _read_generated_pack(document: Document, game: AnyGame, context: RulesContext[Any]) -> Pack:
    try:
        return read_pack(document, game, context.homebrew, options=context.options)
    except BadFileError as error:
        builtin_tables = build_rules_context(game, context.options).content.tables
        names = [t.name for p in context.homebrew for t in p.tables.values()]
        if not (replaced_names := [f"“{name}”" for name in names if name in builtin_tables]):
            raise
        raise GeneratorError(
            f"An entry of the homebrew table {format_list(replaced_names, 'or')} does not fit a "
            f"generated adventure: {error.problems[0].message}"
        ) from None


def _restore_character(game: AnyGame, context: RulesContext[Any], member: Character) -> Character:
    restored: Character = member
    if game.sparring:
        restored = game.sparring.restore_fighter(restored, context)
    if game.trials:
        restored = game.trials.restore_character(restored)
    return restored


def _write_introduction(
    draft: Draft, party: Sequence[Character], options: GenerationOptions, seed: int, theme: str
) -> str:
    return join_paragraphs(
        *draft.introduction,
        f"Generated: Seed {seed}, {options.difficulty}, {options.length}, {theme}. The lab "
        f"estimates that a rested party of {format_list(member.name for member in party)} finishes "
        f"{draft.completion_rate:.0%} of the time.",
    )
