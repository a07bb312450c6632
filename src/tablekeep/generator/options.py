"""The options of a generation, and the form that asks for them."""

from dataclasses import dataclass, replace

from tablekeep.generator.story_book import GeneratorError, list_theme_names
from tablekeep.rules.fields import Field, Option
from tablekeep.rules.game import AnyGame
from tablekeep.rules.words import find_name, format_unknown_name

TARGET_RATES = {"easy": 0.95, "normal": 0.8, "hard": 0.55}
"""The share of playthroughs that end in victory, by difficulty."""
LENGTHS = ("short", "medium", "long")
ANY_THEME = "any"
MAX_PARTY_SIZE = 8
MAX_SEED = 999_999
"""The largest seed that is chosen at random. A larger one can be given."""
MAX_SEED_DIGITS = 15


@dataclass(frozen=True, slots=True)
class GenerationOptions:
    """Without a `seed`, one is chosen at random. Without a `theme`, the seed chooses one."""

    seed: int | None = None
    difficulty: str = "normal"
    length: str = "medium"
    theme: str = ""

    def validate_for_game(self, game: AnyGame) -> "GenerationOptions":
        """Return a copy with canonical names. Raises `GeneratorError` for an unknown one."""
        if not (theme_names := list_theme_names(game)):
            raise GeneratorError(
                f"{game.title} has no story content, so no adventure can be generated for it."
            )
        if abs(self.seed or 0) >= 10**MAX_SEED_DIGITS:
            raise GeneratorError(f"The seed can have at most {MAX_SEED_DIGITS} digits.")
        is_any_theme = not self.theme or find_name(self.theme, [ANY_THEME])
        return replace(
            self,
            difficulty=_resolve_name("difficulty", self.difficulty, list(TARGET_RATES)),
            length=_resolve_name("length", self.length, list(LENGTHS)),
            theme="" if is_any_theme else _resolve_name("theme", self.theme, theme_names),
        )


def list_generator_fields(game: AnyGame) -> tuple[Field, ...]:
    """Return a field for each of `GenerationOptions`, or none if `game` has no story content."""
    if not (theme_names := list_theme_names(game)):
        return ()
    difficulties = tuple(
        Option(name, name.title(), f"The party finishes about {rate:.0%} of the time.")
        for name, rate in TARGET_RATES.items()
    )
    lengths = tuple(Option(name, name.title()) for name in LENGTHS)
    themes = tuple(Option(name, name.title()) for name in (ANY_THEME, *theme_names))
    seed_help = "A whole number. The same seed and party give the same adventure."
    return (
        Field("choice", "difficulty", "Difficulty", "normal", options=difficulties),
        Field("choice", "length", "Length", "medium", options=lengths),
        Field("choice", "theme", "Theme", ANY_THEME, options=themes),
        Field("text", "seed", "Seed", "", help=seed_help),
    )


def _resolve_name(kind: str, text: str, names: list[str]) -> str:
    if (name := find_name(text, names)) is None:
        raise GeneratorError(format_unknown_name(kind, text, names))
    return name
