"""The content model of an Apprentice pack."""

from typing import Annotated

from pydantic import Field

from tablekeep.games.apprentice.attributes import ATTRIBUTES, MAX_DIFFICULTY, UNNAMED, Attribute
from tablekeep.rules.challenge_model import ChallengeSpec
from tablekeep.rules.content import Catalogue, Pack, default_catalogue
from tablekeep.rules.random_tables import RandomTable
from tablekeep.rules.validation.form_hints import REQUIRED, form_field
from tablekeep.rules.validation.models import DocumentModel, LongText, OneOrMany, accept_names

MAX_PREPARED_IDEAS = 6

_IdeaText = Annotated[LongText, Field(min_length=1, max_length=200)]
_AnyAttribute = Annotated[Attribute, accept_names(*ATTRIBUTES, UNNAMED)]


class ApproachSpec(DocumentModel):
    text: _IdeaText = form_field(REQUIRED, "The approach", "What the apprentices do.")
    attribute: _AnyAttribute = form_field(UNNAMED, "Attribute", "The one that it uses.")


class SimplificationSpec(DocumentModel):
    text: _IdeaText = form_field(REQUIRED, "The idea", "What the apprentices do.")
    by: Annotated[int, Field(ge=1, le=MAX_DIFFICULTY)] = form_field(
        1, "Lowers the difficulty by", "It can be used once."
    )
    difficulty: Annotated[int, Field(ge=0, le=MAX_DIFFICULTY)] = form_field(
        0, "Its own difficulty", "Above 0, the idea is a challenge that must be overcome first."
    )
    attribute: _AnyAttribute = form_field(UNNAMED, "Its attribute", "For its own challenge.")


class ApprenticeChallengeSpec(ChallengeSpec):
    difficulty: Annotated[int, Field(ge=1, le=MAX_DIFFICULTY)] = form_field(
        REQUIRED,
        "Difficulty",
        "3 is a bother and 5 is hard. Above 6 takes a group, a good idea or a spell.",
    )
    attribute: _AnyAttribute = form_field(
        UNNAMED, "Attribute", "The one that the obvious approach uses."
    )
    approaches: Annotated[OneOrMany[ApproachSpec], Field(max_length=MAX_PREPARED_IDEAS)] = (
        form_field((), "Other approaches", "Players can take these with no ruling.")
    )
    simplifications: Annotated[
        OneOrMany[SimplificationSpec], Field(max_length=MAX_PREPARED_IDEAS)
    ] = form_field((), "Simplifications", "Players can take these with no ruling.")


class Nuisance(ApprenticeChallengeSpec):
    """A creature that is met as a challenge."""

    description: LongText = form_field("", "Description", "Read aloud when you pose it.")
    tactics: LongText = form_field(
        "", "Tactics", "For you alone: what it does, and what works on it."
    )


class ApprenticeEffect(DocumentModel):
    """What an event does to an apprentice."""

    fate_loss: Annotated[int, Field(ge=1, le=10)] = form_field(
        REQUIRED, "Fate lost", "Each point is lost as after a miss."
    )
    attribute: Annotated[Attribute, accept_names(*ATTRIBUTES, UNNAMED)] = form_field(
        UNNAMED, "Attribute", "The one that is harmed when no Fate is left."
    )


class ApprenticePack(Pack):
    """`ideas` are the lists that Surprise me draws from, each named after what it fills in."""

    kinds_used_by_name = frozenset(("nuisances", "ideas"))

    nuisances: Catalogue[Nuisance] = default_catalogue()
    ideas: Catalogue[RandomTable] = default_catalogue()
