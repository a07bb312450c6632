import pytest

from tests.support.tables import TableDriver


@pytest.mark.parametrize("game", ["arple", "arkana"])
def test_fight_within_one_side_warns_of_hidden_npcs(game):
    table = TableDriver(game).table
    for name in list(table.vantage().context.content.characters)[:2]:
        table.add(name)
    table.add("Wolf", count=3, hidden=True)
    assert table.odds("start-fight").warning == (
        "They are all on one side, so they would fight one another. Reveal the 3 hidden NPCs first."
    )
    table.take("reveal")
    assert table.odds("start-fight").warning == ""
