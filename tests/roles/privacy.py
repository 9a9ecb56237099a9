from datetime import timedelta

from django.utils import timezone

from privacy.models import Purge
from tests.roles import ADMINISTRATOR, ANYONE, SCHOOL_STAFF

ROUTES = {
    "privacy:notice": {"GET": ANYONE},
    "privacy:letter": {"GET": SCHOOL_STAFF},
    "privacy:school": {"GET POST": ADMINISTRATOR},
    "privacy:purge": {"GET": ADMINISTRATOR},
    "privacy:acknowledge-purge": {"POST": ADMINISTRATOR},
    "privacy:audit-log": {"GET": ADMINISTRATOR},
    "privacy:audit-log-export": {"GET": ADMINISTRATOR},
    "privacy:record": {"GET POST": ADMINISTRATOR},
    "privacy:record-to-read": {"GET": ADMINISTRATOR},
    "privacy:record-as-json": {"GET": ADMINISTRATOR},
    "api:student-record": {"GET DELETE": ADMINISTRATOR},
    "api:school-audit-log": {"GET": ADMINISTRATOR},
}


def arguments(cast):
    cutoff = timezone.now() + timedelta(days=1)
    Purge.objects.create(school=cast.school, years=cast.school.retention_years, cutoff=cutoff)
    return {}
