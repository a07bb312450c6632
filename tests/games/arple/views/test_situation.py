from tests.support.arple import create_driver, list_awaited_inputs, make_player_document


def test_price_requests_are_listed_as_awaited_inputs():
    driver = create_driver(
        make_player_document(traits=["The Go-To Guy", "Mutation: Claws"], money=100)
    )
    driver.take_offer("hero", "procure", item="Poison")
    assert list_awaited_inputs(driver) == [
        ("", "to set the cost of Hero’s Mutation: Claws"),
        ("", "to name a price for Poison"),
    ]
    driver.take_offer(None, "quote:hero")
    assert list_awaited_inputs(driver)[-1] == ("hero", "to decide on Poison")
