"""The built-in first adventures. Playtests of the samples are in `tests/playtesting`."""

import pytest

import tablekeep
from tablekeep.files.game_registry import find_game, get_content_directory
from tablekeep.files.packs import load_pack
from tablekeep.table.engine.offer_registry import list_main_offers
from tests.support.adventures import get_sample_adventure
from tests.support.tables import TableDriver

pytestmark = pytest.mark.parametrize("game", ["apprentice", "arkana", "arple"])


def load_tutorial(game):
    path = get_content_directory(find_game(game)) / "first-adventure.yaml"
    (adventure,) = load_pack(path).adventures.values()
    return adventure


@pytest.mark.parametrize("party_size", [1, 4])
def test_tutorial_ends_in_victory_with_the_table_as_gm(game, party_size):
    tutorial = load_tutorial(game)
    party = tutorial.characters[:party_size]
    report = tablekeep.playtest(game, 2, seed=1, adventure=tutorial.name, party=party, processes=1)
    assert (report.completed, report.unreachable) == (1, ())
    assert [scene.reached for scene in report.scenes] == [1] * len(tutorial.scenes)


def test_each_first_choice_rolls_dice_for_the_default_character(game):
    tutorial, driver = load_tutorial(game), TableDriver(game)
    driver.take_offer(None, "start-adventure", adventure=tutorial.name)
    driver.take_offer(None, "ready-made", seat="Ann", character=tutorial.characters[0])
    driver.table.set_table_as_gm()
    (character,), seat_id = driver.state.party, driver.get_seat_id("Ann")
    offers = list_main_offers(driver.table.vantage(seat_id), character)
    choice_ids = [offer.id for offer in offers if offer.id.startswith("choice:")]
    assert len(choice_ids) == 3
    for choice_id in choice_ids:
        assert any(line.throws for line in driver.table.take(choice_id, character.id, seat=seat_id))
        driver.table.undo()


@pytest.mark.parametrize("offer_id", ["start-sample", "start-adventure"])
def test_default_adventure_is_the_sample(game, offer_id):
    driver = TableDriver(game)
    driver.take_offer(None, offer_id)
    started_name = driver.table.history.world.running_adventure.name
    assert started_name == get_sample_adventure(game).name != load_tutorial(game).name
