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
        {"bots": ["havoc"]},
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
    assert 'alt="Sage"' in lobby


def test_the_practice_page_sets_the_options_and_the_size_of_the_table(client, cast):
    client.force_login(cast.student)
    client.post("/games/cyberuno/practice/", {"bot": "hasty", "seats": 4, "deal_cap": 1})
    session = GameSession.objects.get()
    assert (session.options["deal_cap"], session.options["points"]) == (1, 500)
    view = client.get(f"/api/v1/sessions/{session.pk}/").json()
    assert [(each["name"], each["side"]) for each in view["players"]] == [
        ("Ana Test", 0),
        ("Zoom 1", 1),
        ("Zoom 2", 0),
        ("Zoom 3", 1),
    ]


def test_the_practice_page_explains_settings_that_do_not_go_together(client, cast):
    client.force_login(cast.student)
    page = client.post("/games/defender/practice/", {"bot": "havoc", "seats": 3, "decks": "shared"})
    assert "With these options, the number of players must be: 2." in page.text
    assert not GameSession.objects.exists()


@pytest.mark.parametrize(
    "body", [r'{"game": "\ud800"}', "[" * 50_000, b'"\xff"', "[]"], ids=range(4)
)
def test_malformed_json_is_a_400(visit, cast, body):
    response = visit(cast.student).post("/api/v1/sessions/", body, content_type="application/json")
    assert response.status_code == 400
