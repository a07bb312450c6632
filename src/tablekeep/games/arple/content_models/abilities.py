"""Skills and traits."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from tablekeep.games.arple.content_models.modifiers import Modifiers
from tablekeep.games.arple.content_models.values import AttributeName
from tablekeep.rules.validation.deferred_model import Deferred
from tablekeep.rules.validation.field_types import Damage, accept_units
from tablekeep.rules.validation.form_hints import form_field
from tablekeep.rules.validation.models import (
    LongText,
    Name,
    NamedModel,
    accept_names,
)

SkillUse = Literal["melee", "missile", "shield", "test"]

THROWING = "Throwing"
SHIELD = "Shield"


class Skill(NamedModel):
    """`attribute` helps when exceptional, and so does `or_attribute`, but only once between them.

    Where the attribute `varies`, each character picks their own. Armour hinders a `movement`
    skill, Tools of the Trade serves `thievery`, and a skill that `heals` can treat wounds.
    """

    cost: Annotated[int, Field(ge=0, le=50)] = form_field(
        1, "Points per level", "What each level costs a new character.", usual_range=(0, 10)
    )
    attribute: AttributeName | None = form_field(
        None, "Attribute", "An exceptional score in it helps tests of the skill."
    )
    or_attribute: AttributeName | None = form_field(
        None,
        "Second attribute",
        "Helps in the same way, but the two never add up.",
        is_advanced=True,
    )
    varies: bool = form_field(False, "Any attribute", "Each character picks the attribute.")
    use: Annotated[SkillUse, accept_names(*get_args(SkillUse))] = form_field(
        "test", "Used for", "The kind of roll that the skill is for."
    )
    movement: bool = form_field(False, "Hindered by armour", "Armour's movement penalty applies.")
    thievery: bool = form_field(False, "Thieving skill", "Tools of the Trade helps it.")
    heals: bool = form_field(False, "Treats wounds", "It can be used to heal.")
    about: LongText = form_field("", "Description", "What players read about it.")


class Trait(NamedModel):
    """Without a `cost`, the GM sets one from `least` to `most`.

    A trait that `asks` for a detail, such as "Against what?", is taken with one. Other players
    do not see a `secret` trait. `natural_weapon` is the damage of an unarmed hit. A `mutation`
    may carry modifiers of its bearer's own, and is allowed only with the option.
    """

    cost: Annotated[int, Field(ge=-50, le=100), accept_units()] | None = form_field(
        None,
        "Points",
        "What it costs a new character. Empty lets the GM price it each time.",
        usual_range=(-10, 20),
    )
    least: Annotated[int, Field(ge=0, le=100)] = form_field(
        0, "Lowest price", "In points, if the GM prices it.", usual_range=(0, 50), is_advanced=True
    )
    most: Annotated[int, Field(ge=0, le=100)] = form_field(
        50,
        "Highest price",
        "In points, if the GM prices it.",
        usual_range=(0, 50),
        is_advanced=True,
    )
    asks: Name | None = form_field(
        None,
        "Question for the player",
        "Asked on taking it, such as “Against what?”",
        is_advanced=True,
    )
    repeats: bool = form_field(
        False, "Can be taken again", "A character may have it more than once."
    )
    secret: bool = form_field(False, "Secret", "Other players do not see it.")
    mutation: bool = form_field(
        False,
        "Mutation",
        "Only with the table's option for mutations. Its bearer may add modifiers.",
    )
    modifiers: Deferred[Modifiers] = form_field(
        Modifiers, "Modifiers", "What it adds to its bearer's numbers."
    )
    natural_weapon: Damage | None = form_field(
        None, "Unarmed damage", "Dice for claws, horns or fangs, such as 1d6."
    )
    about: LongText = form_field("", "Description", "What players read about it.")

    @model_validator(mode="after")
    def _validate_cost_range(self) -> Self:
        if self.least > self.most:
            raise ValueError(f"“least” is {self.least}; it cannot be above “most”, {self.most}.")
        return self
