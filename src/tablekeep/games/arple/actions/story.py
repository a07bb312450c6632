"""The offer to edit a character's description and story."""

from dataclasses import replace

from tablekeep.games.arple.state import ArpleCharacter, ArplePlay
from tablekeep.rules.fields import Field
from tablekeep.rules.offers import Offer
from tablekeep.rules.play import changing


def make_story_offer(character: ArpleCharacter) -> Offer:
    help_text = "Only the GM can read it." if character.npc else "All can read it."
    field = Field("prose", "notes", "Looks and story", character.notes, help=help_text)
    run = changing(character.id, _set_story)
    return Offer("notes", "Edit the story", run, fields=(field,), group="At the table")


def _set_story(play: ArplePlay, character: ArpleCharacter, notes: str) -> ArpleCharacter:
    play.tell_about(character, f"{character.name}’s story changes.", private=character.npc)
    return replace(character, notes=notes)
