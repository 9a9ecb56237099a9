import pytest
from rest_framework.test import APIClient

from games.rulesets import RULESETS
from tests.cast import make_cast

pytest.register_assert_rewrite(
    *(f"tests.rules.{game}.scenario" for game in RULESETS),
    "tests.browser.pages",
    "tests.live.server",
)


pytest_plugins = ["tests.live.fixtures"]


@pytest.fixture
def cast(db):
    return make_cast()


@pytest.fixture
def visit():
    """A client, for pages and the API alike, that is signed in as someone."""

    def signed_in_as(user):
        client = APIClient()
        if user:
            client.force_login(user)
        return client

    return signed_in_as
