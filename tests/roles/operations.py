from tests.roles import ADMINISTRATOR, ANYONE

ROUTES = {
    "operations:health": {"GET": ANYONE},
    "operations:readiness": {"GET": ANYONE},
    "operations:status": {"GET": ADMINISTRATOR},
}
