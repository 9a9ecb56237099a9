from tests.roles import ANYONE, CLASS, CLASS_STAFF, SIGNED_IN

ROUTES = {
    "games:lobby": {"GET": SIGNED_IN},
    "games:rules": {"GET": ANYONE},
    "games:print": {"GET": ANYONE},
    "games:practice": {"GET POST": SIGNED_IN},
    "games:tutorial": {"POST": SIGNED_IN},
    "api:session-tutorial": {"POST": SIGNED_IN},
    "games:deck": {"GET POST": SIGNED_IN},
    "games:table": {"GET": CLASS},
    "games:replay": {"GET": CLASS_STAFF | CLASS},
    "api:session-list": {"GET POST": SIGNED_IN},
    "api:session-detail": {"GET": CLASS},
    "api:session-replay": {"GET": CLASS_STAFF | CLASS},
    "api:session-moves": {"POST": CLASS},
    "api:session-stand-in": {"POST": CLASS},
    "api:session-come-back": {"POST": CLASS},
    "api:session-votes": {"POST": CLASS},
    "api:session-control": {"POST": CLASS},
    "api:collection-detail": {"GET": SIGNED_IN},
    "api:collection-deck": {"PUT": SIGNED_IN},
    "api:collection-unlock": {"POST": SIGNED_IN},
}
