from tests.roles import ANYONE, CLASS_STAFF

ROUTES = {
    "home": {"GET": ANYONE},
    "credits": {"GET": ANYONE},
    "js-catalog": {"GET": ANYONE},
    "class-home": {"GET": CLASS_STAFF},
    "api-schema": {"GET": ANYONE},
}
