import pytest

from games import presence
from games.bots import BOTS
from games.models import GameSession
from games.rulesets import RULESETS
from games.services.play import start_game
from lessons.models import Room
from lessons.progress import progress_of
from lessons.services.pairing import join
from lessons.services.tables import start_table
from liveboard.orders import orders_for
from liveboard.services.players import keep_apart
from tests.cast import assign
from tests.challenges.playground import allow_challenges
from tests.tables import play_to_the_end


class Ending:
    """A finished game, with everyone still at the table."""

    def __init__(self, visit, session):
        GameSession.objects.filter(pk=session.pk).update(status="finished")
        self.visit, self.path = visit, f"/api/v1/sessions/{session.pk}/rematch/"
        for player in session.players.exclude(user=None):
            presence.note(player)

    def seen_by(self, student):
        return self.visit(student).get(self.path).json()

    def others_of(self, student):
        return {each["name"]: each["stance"] for each in self.seen_by(student)["others"]}

    def try_to(self, student, reply):
        return self.visit(student).post(self.path, {"reply": reply})

    def say(self, reply, *students):
        """The game that the last of them is then in, if any."""
        for student in students:
            response = self.try_to(student, reply)
            assert response.status_code == 200, response.text
        return GameSession.objects.filter(pk=response.json()["session"]).first()


def seating(session):
    seats = {}
    for player in session.players.all():
        seats.setdefault(player.seat, []).append(player.bot or player.user.first_name)
    return [" ".join(names) for names in seats.values()]


@pytest.fixture
def after(visit):
    def finish(*seated, game="protector", **options):
        return Ending(visit, start_game(RULESETS[game], seated, options=options))

    return finish


def test_one_tap_offers_and_one_starts_the_same_game(
    children, after, django_capture_on_commit_callbacks
):
    ana, ben, *_ = children
    ending = after(ana, ben, round_cap=3)
    with django_capture_on_commit_callbacks(execute=True):
        assert ending.say("yes", ana) is None
    assert orders_for(ben)["news"]
    assert (ending.others_of(ana), ending.others_of(ben)) == ({"Ben": "deciding"}, {"Ana": "ready"})

    session = ending.say("yes", ben)
    assert (seating(session), session.options) == (["Ana", "Ben"], {"round_cap": 3})
    assert orders_for(ana)["call"]["url"] == session.get_absolute_url()
    for late in ("yes", "start", "withdraw", "no"):
        assert ending.say(late, ana) == ending.say(late, ben) == session
    assert GameSession.objects.count() == 2


def test_declining_and_leaving_look_alike_and_a_bot_can_take_the_seat(children, after, wait):
    ana, ben, *_ = children
    declined, left = after(ana, ben), after(ana, ben)
    declined.say("no", ben)
    said_no = declined.seen_by(ana)
    left.say("yes", ben)
    wait(presence.HERE_FOR)
    assert left.seen_by(ana) == said_no
    assert left.others_of(ana) == {"Ben": "unavailable"}
    assert left.say("yes", ana) is None
    assert seating(left.say("start", ana)) == ["Ana", "gentle"]
    assert left.others_of(ben) == {"Ana": "unavailable"}


def test_an_offer_can_be_withdrawn_and_does_not_stand_for_ever(children, after, wait):
    ana, ben, *_ = children
    ending = after(ana, ben)
    ending.say("yes", ana)
    ending.say("withdraw", ana)
    assert ending.say("yes", ben) is None
    wait(300)
    assert ending.seen_by(ben)["stance"] == "deciding"
    assert ending.say("yes", ana) is None


def test_a_mixed_table_keeps_its_bots_and_need_not_wait_for_everyone(children, after):
    ana, ben, di, _ = children
    ending = after(ana, BOTS["havoc"], ben, di, game="defender")
    assert ending.say("yes", ana, di) is None
    assert seating(ending.say("start", di)) == ["Ana", "havoc", "gentle", "Di"]


def test_realm_teams_stay_together_and_swap_sides(children, after):
    ana, ben, di, ed = children
    ending = after([ana, ben, di], [ed], game="realm")
    ending.say("no", di)
    assert seating(ending.say("yes", ana, ben, ed)) == ["Ed", "Ana Ben"]
    against_a_bot = after([ana, ben], BOTS["hasty"], game="realm")
    assert seating(against_a_bot.say("yes", ana, ben)) == ["hasty", "Ana Ben"]


def test_outside_an_assignment_it_needs_what_a_challenge_needs(cast, children, after):
    ana, ben, di, ed = children
    ending, apart = after(ana, ben), after(di, ed)
    keep_apart(cast.classroom, di, [ed])
    assert apart.try_to(di, "yes").status_code == 400
    ending.say("yes", ana)
    allow_challenges(cast.classroom, False)
    assert ending.try_to(ben, "yes").status_code == 400
    allow_challenges(cast.classroom)
    Room.objects.create(
        classroom=cast.classroom, assignment=assign(cast.classroom), holds_tables=False
    )
    assert ending.try_to(ben, "yes").status_code == 400


def test_there_is_none_before_the_end_or_with_nobody_to_ask(children, after, visit):
    ana, ben, *_ = children
    assert not after(ana, BOTS["hasty"]).seen_by(ana)["is_open"]
    unfinished = after(ana, ben)
    GameSession.objects.update(status="active")
    assert unfinished.try_to(ana, "start").status_code == 400
    assert list(unfinished.try_to(ana, "maybe").json()) == ["reply"]


def test_an_assigned_rematch_has_the_assignments_rules_and_counts_for_it(cast, children, visit):
    ana, ben, *_ = children
    allow_challenges(cast.classroom, False)
    assignment = assign(cast.classroom, options={"round_cap": 1}, hints=True)
    ending = Ending(visit, start_table(assignment, [ana, ben]))
    Room.objects.create(
        classroom=cast.classroom, assignment=assignment, holds_tables=False, turn_seconds=45
    )
    session = ending.say("yes", ana, ben)
    assert (session.hints, session.players.first().turn_seconds) == (True, 45)
    assert join(assignment, ana) == session
    play_to_the_end(session)
    assert [work.finished for work in progress_of([assignment], [ana, ben])] == [[session]] * 2


@pytest.mark.parametrize("change", ["held", "apart", "against bots", "another game", "not set"])
def test_an_assigned_rematch_gives_way_to_the_teacher(cast, children, visit, change):
    ana, ben, *_ = children
    assignment = assign(cast.classroom)
    ending = Ending(visit, start_table(assignment, [ana, ben]))
    ending.say("yes", ana)
    match change:
        case "held":
            Room.objects.create(classroom=cast.classroom, assignment=assignment, holds_tables=True)
        case "apart":
            keep_apart(cast.classroom, ana, [ben])
        case "against bots":
            assignment.opponents = "bot"
        case "another game":
            assignment.game = "guardian"
        case "not set":
            assignment.is_for_everyone = False
    assignment.save()
    assert not ending.seen_by(ben)["is_open"]
    assert ending.try_to(ben, "yes").status_code == 400


def test_nobody_is_seated_twice_in_an_assignment(cast, children, visit):
    ana, ben, di, _ = children
    assignment = assign(cast.classroom, bot="skilled")
    ending = Ending(visit, start_table(assignment, [ana, ben]))
    ending.say("yes", ana)
    start_table(assignment, [ana, di])
    assert ending.say("yes", ben) is None
    assert seating(ending.say("start", ben)) == ["skilled", "Ben"]


@pytest.mark.parametrize(
    ("game", "before", "again"),
    [
        ("defender", ["havoc", "Ana", "hasty"], ["havoc", "Ana", "hasty"]),
        ("realm", ["Ana", "skilled"], ["skilled", "Ana"]),
        ("protector", ["Ben", "Ana"], ["gentle", "Ana"]),
    ],
)
def test_playing_again_keeps_the_bots_seats_and_options(cast, visit, game, before, again):
    who, ruleset = {**BOTS, "Ana": cast.student, "Ben": cast.classmate}, RULESETS[game]
    first = start_game(ruleset, [who[name] for name in before], options=ruleset.presets[1].options)
    response = visit(cast.student).post(f"/tables/{first.pk}/again/")
    second = GameSession.objects.exclude(pk=first.pk).get()
    assert response.url == second.get_absolute_url()
    assert (seating(second), second.options) == (again, first.options)
