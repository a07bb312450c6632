import pytest

from tests.support.tables import TableDriver


class ApprenticeDriver(TableDriver):
    """An Apprentice table with the book's Jack (Body 3, Mind 2, Soul 2), played by Ann."""

    def __init__(self, **options):
        super().__init__("apprentice", options)
        self.add_character("samples/apprentice/jack.yaml", seat="Ann")

    def add_apprentice(self, name, body, mind, soul, seat="Bo", **keys):
        attributes = {"body": body, "mind": mind, "soul": soul}
        return self.add_character({"name": name, "attributes": attributes, **keys}, seat=seat)

    def pose_challenge(self, difficulty, attribute="body", name="Catch the goat"):
        self.take_offer(None, "pose", name=name, difficulty=difficulty, attribute=attribute)
        return self.state.challenges[-1].id

    def fail_attempt(self, attribute="body"):
        """Pose a challenge that Jack then fails."""
        self.take_offer("jack", f"attempt:{self.pose_challenge(6, attribute)}", faces=[1])


@pytest.fixture()
def driver():
    return ApprenticeDriver()
