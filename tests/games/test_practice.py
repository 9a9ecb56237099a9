import pytest

from games.models import GameSession

PRACTICE = {"game": "protector", "bots": ["hasty"]}


def test_a_game_can_be_played_to_the_end_through_the_api(visit, cast):
    client = visit(cast.student)
    view = client.post(
        "/api/v1/sessions/", PRACTICE | {"seat": 1, "options": {"round_cap": 4}}
    ).json()
    assert (view["seat"], [player["bot"] for player in view["players"]]) == (1, ["hasty", None])
    while view["status"] == "active":
        prompt = view["prompts"][0]
        answer = {"prompt": prompt["id"], "move": prompt["moves"][0]["id"]}
        view = client.post(f"/api/v1/sessions/{view['id']}/moves/", answer).json()
    assert (view["status"], view["round"], view["prompts"]) == ("finished", 4, [])


@pytest.mark.parametrize(
    "mistake",
    [
        {"game": "chess"},
        {"bots": []},
        {"bots": ["hasty", "hasty"]},
        {"bots": ["nobody"]},
        {"seat": 2},
        {"seat": -1},
        {"options": {"rounds": 3}},
        {"options": {"round_cap": 51}},
        {"options": {"round_cap": True}},
        {"options": []},
    ],
    ids=str,
)
def test_a_bad_request_names_its_field_and_starts_nothing(visit, cast, mistake):
    response = visit(cast.student).post("/api/v1/sessions/", PRACTICE | mistake)
    assert (response.status_code, list(response.json())) == (400, list(mistake))
    assert not GameSession.objects.exists()


def test_an_unfinished_practice_game_can_be_found_again(client, cast):
    client.force_login(cast.teacher)
    table = client.post("/games/protector/practice/", {"bot": "skilled"}).url
    lobby = client.get("/games/").text
    assert table in lobby
    assert "Against Sage" in lobby


@pytest.mark.parametrize(
    "body", [r'{"game": "\ud800"}', "[" * 50_000, b'"\xff"', "[]"], ids=range(4)
)
def test_malformed_json_is_a_400(visit, cast, body):
    response = visit(cast.student).post("/api/v1/sessions/", body, content_type="application/json")
    assert response.status_code == 400
