from sso.models import Provider
from tests.roles import ADMINISTRATOR, ANYONE, EDUCATORS

ROUTES = {
    "sso-choose": {"GET": ANYONE},
    "sso-begin": {"GET": ANYONE},
    "openid_connect_callback": {"GET": ANYONE},
    "sso-connect": {"GET POST": ANYONE},
    "sso-disconnect": {"POST": EDUCATORS},
    "sso-providers": {"GET": ADMINISTRATOR},
    "sso-set-up": {"GET POST": ADMINISTRATOR},
    "sso-remove": {"POST": ADMINISTRATOR},
}


def arguments(cast):
    """Its address is plain HTTP, so nothing is ever sent to it."""
    provider = cast.school.providers.create(
        id=Provider.id_for(cast.school.pk, "other"),
        kind="other",
        name=cast.school.name[:40],
        issuer="http://127.0.0.1",
        client_id="counterplay",
    )
    return {"provider_id": provider.pk, "kind": provider.kind}
