from games.rulesets.realm.vocabulary import Verb
from tests.rules.realm.scenario import Seat, amount, next_turn, scenario

DECK = ["well", "hmi", "gateway", "firewall", "reservoir", "honeypot"]


def seen_by(team):
    return [piece.card for piece in team.rival.seen]


def test_w23_shows_both_teams_the_whole_table_and_neither_a_hand_or_deck():
    blue, red = scenario(blue=Seat(["hmi"], ["well"]), red=Seat(["wiper"], ["apt"]))
    assert blue.board.teams == red.board.teams
    assert "hmi" not in repr(red.view)
    assert "wiper" not in repr(blue.view)
    assert [team.next_cards for team in blue.board.teams] == [[], []]


def test_w38_keeps_a_revealed_hand_face_up_but_not_what_is_drawn_later():
    teams = blue, red = scenario(
        blue=Seat(["patch-management", "log-review"], deck=DECK), red=Seat(["port-scan"])
    )
    red.play("port-scan")
    blue.do("pass")
    next_turn(teams)
    assert (seen_by(red), seen_by(blue)) == (["patch-management", "log-review"], [])
    assert red.rival.next_cards == []
    blue.play("patch-management")
    assert seen_by(red) == ["log-review"]
    assert "well" not in repr([e for e in red.log.events if e.is_known_to(red.seat)])


def test_w23_shows_the_top_of_a_deck_to_the_other_team_alone():
    count = amount("public-records-dig", Verb.REVEAL_DECK)
    teams = blue, red = scenario(
        blue=Seat(["log-review"], deck=DECK), red=Seat(["public-records-dig"])
    )
    red.play("public-records-dig")
    blue.do("pass")
    assert (red.rival.next_cards, seen_by(red)) == (DECK[:count], [])
    assert "well" not in repr((blue.view, blue.log.events))
    next_turn(teams)
    assert (red.rival.next_cards, seen_by(red)) == (DECK[1:count], ["well"])


def test_shows_a_fetched_realm_and_forgets_the_top_of_the_shuffled_deck():
    teams = blue, red = scenario(
        blue=Seat(["gateway"], deck=[*DECK, "blue-cloud"], realms="EEANNFF"),
        red=Seat(["public-records-dig"]),
    )
    red.play("public-records-dig")
    blue.do("pass")
    next_turn(teams)
    blue.play("gateway")
    assert (red.rival.next_cards, seen_by(red)) == ([], ["well", "blue-cloud"])
