import asyncio

from django.test import Client

from classroom import rates
from classroom.services.tokens import issue_token
from games.live import pace


def test_one_account_is_held_to_its_rate_and_its_classmates_are_not(cast, visit, wait, monkeypatch):
    monkeypatch.setattr(rates, "REQUESTS_A_MINUTE", 3)
    ana, token = visit(cast.student), {"Authorization": f"Token {issue_token(cast.student)}"}
    assert [ana.get("/api/v1/me/").status_code for _ in range(4)] == [200, 200, 200, 429]
    for refused in (ana.get("/today/"), Client().get("/api/v1/me/", headers=token)):
        assert refused.status_code == 429
        assert 0 < int(refused["Retry-After"]) <= 60
    assert visit(cast.classmate).get("/today/").status_code == 200
    wait(60)
    assert ana.get("/today/").status_code == 200


def test_a_socket_is_slowed_only_after_its_burst(monkeypatch):
    pauses = []

    async def note(seconds):
        pauses.append(round(seconds, 3))

    async def send(messages):
        kept = pace.Pace()
        for _ in range(messages):
            await kept.keep()

    monkeypatch.setattr(pace, "monotonic", lambda: 1000)
    monkeypatch.setattr(asyncio, "sleep", note)
    asyncio.run(send(pace.BURST + 2))
    assert [each for each in pauses if each] == [0.02, 0.04]


def test_a_json_body_over_a_megabyte_is_refused(cast, visit):
    answer = visit(cast.teacher).post("/api/v1/classes/", {"name": "x" * 2**20})
    assert (answer.status_code, answer.json()["detail"][-5:]) == (413, "1 MB.")


def test_a_change_from_another_origin_is_refused_even_with_the_csrf_token(cast):
    (browser := Client(enforce_csrf_checks=True)).force_login(cast.teacher)
    token = browser.get("/classes/").cookies["csrftoken"].value
    for path, done in [("/api/v1/classes/pretend/", 200), ("/classes/pretend/", 302)]:
        for origin, status in [("https://elsewhere.example", 403), ("http://testserver", done)]:
            answer = browser.generic("POST", path, headers={"Origin": origin, "X-CSRFToken": token})
            assert answer.status_code // 100 == status // 100
            assert "Access-Control-Allow-Origin" not in answer
