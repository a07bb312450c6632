"""Tumble, a whole game in one file: acrobats do stunts for cheers."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

import pydantic

from tablekeep.rules.content import Pack
from tablekeep.rules.enumeration import chance_that, outcomes
from tablekeep.rules.fields import Field
from tablekeep.rules.game import CharacterFile, Dial, Game
from tablekeep.rules.offers import Answer, Chance, Forecast, Offer, Question
from tablekeep.rules.play import changing
from tablekeep.rules.state import Character, State
from tablekeep.rules.views import Block, Derived, Row, Stage, Status, Term
from tablekeep.rules.words import counted

ENCORE = Question("Does {who} risk an encore?", (Answer("yes", "Encore!"), Answer("no", "Bow")))


@dataclass(frozen=True, kw_only=True)
class Acrobat(Character):
    poise: int
    cheers: int = 0


@dataclass(frozen=True, kw_only=True)
class Ring(State[Acrobat]):
    characters: tuple[Acrobat, ...] = ()


class AcrobatFile(CharacterFile):
    poise: Annotated[int, pydantic.Field(ge=1, le=5)]
    cheers: Annotated[int, pydantic.Field(ge=0, le=9999)] = 0


def stunt(dice, poise):
    """The one rule. It rolls at the table, and is enumerated for the odds on the button."""
    cheers = dice.pool(poise, "stunt", lambda face: face >= 5, {True: "good"})[True]
    if cheers and dice.decide("ask", "encore", False, lambda: ENCORE):
        return cheers * 2 if dice.roll("1d6", "encore") >= 4 else 0
    return cheers


def perform(play, acrobat, help):
    cheers = stunt(play.dice.by(acrobat), acrobat.poise + help)
    play.tell(f"{acrobat.name} earns {counted(cheers, 'cheer')}.", rules=("Stunts",))
    return replace(acrobat, cheers=acrobat.cheers + cheers)


def forecast(acrobat, help):
    return Forecast((Chance("a cheer", chance_that(outcomes(stunt, acrobat.poise + help))),))


class Tumble(Game):
    name = "tumble"
    title = "Tumble"
    blurb = "Acrobats do stunts for cheers."
    credit = "Tablekeep's maintainers"
    state = Ring
    pack = Pack
    character_file = AcrobatFile

    def read_character(self, file, context, report):
        if file.poise == 1:
            report.notice(("poise",), "With a poise of 1, expect silence.")
        return Acrobat(name=file.name, poise=file.poise, cheers=file.cheers)

    def write_character(self, acrobat, context):
        return {"poise": acrobat.poise, "cheers": acrobat.cheers}

    def derive(self, acrobat, context):
        return {"dice": Derived(acrobat.poise, (Term("Poise", acrobat.poise),))}

    def build(self, outlook, draft):
        draft.step("Your acrobat", "More poise, more dice.")
        name = draft.text(Field("text", "name", "Name", ""))
        poise = draft.number(Field("number", "poise", "Poise", 2, low=1, high=5))
        return {"name": name, "poise": poise}

    def surprise(self, outlook, dice):
        return {"name": dice.pick(["Ilo", "Mab"], "name"), "poise": dice.roll("1d3+1", "poise")}

    def status(self, acrobat, context, known):
        return Status(stats={"Cheers": str(acrobat.cheers)})

    def sheet(self, outlook, acrobat):
        yield Block("Acrobat", "tiles", (Row("Poise", str(acrobat.poise), offer="stunt"),))

    def stage(self, outlook):
        return Stage("The ring")

    def offers(self, outlook, acrobat):
        yield Offer(
            "stunt",
            "Do a stunt",
            changing(acrobat.id, perform),
            fields=(Field("number", "help", "Extra dice", 0, high=3, tucked=True),),
            forecast=partial(forecast, acrobat),
            rules=("Stunts",),
        )

    def character_dials(self, acrobat, context):
        yield Dial(("cheers",), Field("number", "cheers", "Cheers", acrobat.cheers))


GAME = Tumble()
