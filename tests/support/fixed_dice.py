"""Makes the lab's engines roll fixed faces, so that a fight can be compared with a table's."""

from tablekeep.lab import ability_transitions, map_tables, transition_tables
from tablekeep.rules.enumeration import WeightedOutcomes
from tablekeep.rules.replay_dice import create_dice_source


def fix_lab_dice(monkeypatch, faces_by_sides):
    """Reduce each table of the lab to the outcome of the returned face function.

    The policy still rates its options by their true probabilities.
    """

    def get_face(sides):
        return faces_by_sides.get(sides, (sides + 1) // 2)

    def roll_once(rule, *arguments):
        return WeightedOutcomes(((rule(create_dice_source(get_face), *arguments), 1),), 1)

    monkeypatch.setattr(transition_tables, "enumerate_weights", roll_once)
    monkeypatch.setattr(transition_tables, "enumerate_uncached", roll_once)
    monkeypatch.setattr(map_tables, "enumerate_uncached", roll_once)
    monkeypatch.setattr(ability_transitions, "enumerate_weights", roll_once)
    return get_face
