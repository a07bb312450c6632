"""A game's story content: the YAML files in its `content/stories` directory."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

from pydantic import Field

from tablekeep.errors import TablekeepError
from tablekeep.files.documents import BadFileError, load_document
from tablekeep.files.game_registry import get_content_directory
from tablekeep.generator.sites.model import SiteKind
from tablekeep.rules.game import AnyGame
from tablekeep.rules.validation.models import (
    DocumentModel,
    OneOrMany,
    ValidationReport,
    accept_names,
)

COMMON_FILE_NAME = "common.yaml"

_SiteKindName = Annotated[SiteKind, accept_names(*get_args(SiteKind))]
Model = TypeVar("Model", bound=DocumentModel)
Phrases = dict[str, OneOrMany[str]]
"""Each name has alternative templates, of which an adventure uses one. See `Grammar`."""


class GeneratorError(TablekeepError):
    """An adventure cannot be generated for this game, party or theme."""


class Trap(DocumentModel):
    """`warning` is what an informant says of it. `effect` has the keys of the game's effects."""

    name: str
    warning: str
    check: str
    success: str
    failure: str
    effect: dict[str, Any]


class Mishap(DocumentModel):
    """One scene of a chore. `approaches` maps an attribute to a way of using it.

    Its `evidence` stays unless one try at `tidy` succeeds, and is then `noticed` at the end.
    """

    name: str
    place: str
    text: str
    challenge: str
    approaches: Annotated[dict[str, str], Field(min_length=1)]
    simplification: str
    solved: str
    evidence: str
    tidy: str
    tidy_attribute: str
    noticed: str


class Plot(DocumentModel):
    """`villains` and `minions` name creatures, in order of preference. A chore has `mishaps`."""

    name: str
    phrases: Phrases
    site: _SiteKindName | None = None
    villains: OneOrMany[str] = ()
    minions: OneOrMany[str] = ()
    mishaps: OneOrMany[Mishap] = ()


class Theme(DocumentModel):
    """With a `site`, its plots are explorations, and `details` dress their rooms."""

    site: _SiteKindName | None = None
    details: OneOrMany[str] = ()
    plots: Annotated[OneOrMany[Plot], Field(min_length=1)]


class CommonContent(DocumentModel):
    """What all plots share. One item of each group of `variants` is added to `phrases`.

    `tables` maps "treasure", "hoard" and "gift" to random tables. `reward` is money for each
    party member. `single_try_policy` is the lab's policy under which one member tries once.
    """

    phrases: Phrases
    variants: dict[str, OneOrMany[Phrases]] = Field(default_factory=dict)
    tables: dict[str, str] = Field(default_factory=dict)
    reward: int = 0
    award: int = 0
    search_check: str = ""
    traps: OneOrMany[Trap] = ()
    mishaps: OneOrMany[Mishap] = ()
    single_try_policy: str = ""


def list_theme_names(game: AnyGame) -> list[str]:
    paths = _get_directory(game).glob("*.yaml")
    return sorted(path.stem for path in paths if path.name != COMMON_FILE_NAME)


@cache
def load_common_content(game: AnyGame) -> CommonContent:
    return _load_model(_get_directory(game) / COMMON_FILE_NAME, CommonContent)


@cache
def load_theme(game: AnyGame, name: str) -> Theme:
    return _load_model(_get_directory(game) / f"{name}.yaml", Theme)


def _get_directory(game: AnyGame) -> Path:
    return get_content_directory(game) / "stories"


def _load_model(path: Path, model: type[Model]) -> Model:
    report = ValidationReport(load_document(path))
    if (result := report.validate_document(model)) is None or report.errors:
        raise BadFileError(report.errors, str(path))
    return result
