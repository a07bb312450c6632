"""Builder values for a random legal character ("Surprise me")."""

from collections.abc import Mapping

from tablekeep.games.apprentice.attributes import ATTRIBUTES
from tablekeep.games.apprentice.character_file.schema import BACKGROUND_QUESTIONS
from tablekeep.games.apprentice.pack_schema import ApprenticePack
from tablekeep.games.apprentice.state import DEFAULT_AGE
from tablekeep.rules.dice_source import DiceSource
from tablekeep.rules.fields import Value


def generate_random_answers(content: ApprenticePack, dice: DiceSource) -> Mapping[str, Value]:
    def pick_idea(table_name: str) -> str:
        return dice.pick(content.ideas[table_name].entries, table_name)

    scores = dice.pick(((3, 2, 2), (3, 2, 2), (3, 3, 1), (3, 1, 3), (4, 2, 1)), "attributes")
    rotation = dice.pick((0, 1, 2), "best attribute")
    return {
        "name": pick_idea("name"),
        "age": dice.pick((DEFAULT_AGE, DEFAULT_AGE + 1), "age"),
        **dict(zip(ATTRIBUTES, scores[rotation:] + scores[:rotation], strict=True)),
        **{key: pick_idea(key) for key in BACKGROUND_QUESTIONS},
        "details": "\n".join(dict.fromkeys(pick_idea("details") for _ in range(3))),
    }
