import re

from django.utils.html import strip_tags

from analytics import tasks as analytics_tasks
from operations import tasks
from operations.models import Pulse
from tests.analytics.history import take_one_and_miss_one


def needing_attention(page):
    return re.findall(r"<h2>([^<]+)</h2>\s*<span class=\"badge late\">", page.text)


def test_the_status_page_names_what_has_stopped(cast, visit, wait):
    def status():
        return visit(cast.administrator).get(f"/schools/{cast.school.pk}/status/")

    for part in Pulse.Part:
        Pulse.note(part)
    session = take_one_and_miss_one(cast.student, cast.classmate, collect=False)
    assert needing_attention(status()) == []

    wait(600)
    assert needing_attention(status()) == ["Reports", "The worker for reports"]
    assert "has waited 10\xa0minutes" in strip_tags(status().text)

    wait(3 * 24 * 3600)
    analytics_tasks.collect_play(str(session.pk))
    tasks.pulse("evidence")
    assert needing_attention(status()) == ["Backups", "The worker for imports and the dashboard"]


def test_health_needs_the_database_and_readiness_the_workers_too(db, client):
    tasks.pulse("bulk")
    assert client.get("/healthz").json() == {"status": "ok"}
    unready = client.get("/readyz")
    assert (unready.status_code, unready.json()["parts"]["evidence_worker"]) == (503, False)
    tasks.pulse("evidence")
    assert client.get("/readyz").status_code == 200
