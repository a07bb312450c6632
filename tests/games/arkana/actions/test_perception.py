from fractions import Fraction


def test_sense_roll_is_secret_and_ignores_luck(driver):
    driver.add_player_character(AWA=48, LUC=90)
    driver.add_player_character("Bo", "Bo", AWA=48, LUC=90)
    before = driver.serialize_views("Bo")
    assert driver.get_probabilities(None, "senses")["Someone notices"] == 1 - Fraction(88, 100) ** 2
    driver.take_offer(None, "senses", faces=[12, 13], text="A twig snaps.")
    assert driver.list_log_texts("Ann")[-1] == "Ada notices: A twig snaps."
    assert driver.table.log(driver.get_seat_id("Ann"), -1)[-1].throws == ()
    assert "Hearing, in secret: Ada notices." in driver.list_log_texts()
    assert driver.serialize_views("Bo") == before
    assert driver.get_probabilities(None, "senses", modifier=-12)["Ada"] == 0
