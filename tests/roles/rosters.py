from tests.roles import ADMINISTRATOR, CLASS_STAFF, EDUCATORS
from tests.rosters import steps

OWNER = {"teacher"}

ROUTES = {
    "rosters:class-import": {"GET POST": CLASS_STAFF},
    "rosters:school-import": {"GET POST": ADMINISTRATOR},
    "rosters:import": {"GET": OWNER},
    "rosters:confirm": {"POST": OWNER},
    "rosters:cancel": {"POST": OWNER},
    "rosters:removals": {"GET POST": OWNER},
    "api:import-list": {"POST": EDUCATORS},
    "api:import-detail": {"GET DELETE": OWNER},
    "api:import-preview": {"GET": OWNER},
    "api:import-students": {"GET": OWNER},
    "api:import-confirm": {"POST": OWNER},
    "api:import-removals": {"GET POST": OWNER},
}


def arguments(cast):
    return {"import_id": steps.start(cast.teacher, cast.classroom, "Ben Test").pk}
