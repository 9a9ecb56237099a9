import gc

import pytest
import time_machine
from django.core.cache import cache
from django.utils import timezone
from rest_framework.test import APIClient

from games.rulesets import RULESETS
from tests.cast import make_cast

pytest.register_assert_rewrite(
    *(f"tests.rules.{game}.scenario" for game in RULESETS),
    "tests.browser.pages",
    "tests.live.server",
    "tests.live.waiting",
)


pytest_plugins = ["tests.live.fixtures"]


def pytest_collection_finish():
    gc.freeze()  # or each full collection walks Django and thousands of tests


@pytest.fixture
def cast(db):
    return make_cast()


@pytest.fixture
def wait():
    """Lets some seconds pass. Time stands still otherwise."""
    cache.clear()
    with time_machine.travel(timezone.now(), tick=False) as clock:
        yield clock.shift


@pytest.fixture
def visit():
    """A client, for pages and the API alike, that is signed in as someone."""

    def signed_in_as(user):
        client = APIClient()
        if user:
            client.force_login(user)
        return client

    return signed_in_as
