import pytest
from django.core.exceptions import ValidationError

from analytics.services.evidence import collect_play
from challenges.classmates import classmates_of
from challenges.models import Challenge
from challenges.notices import notice_for
from challenges.services import challenging
from challenges.services.challenging import accept, decline, withdraw
from classroom.services.archive import archive
from games import presence
from games.bots import BOTS
from games.models import GameSession
from games.rulesets import RULESETS
from games.rulesets.protector.cards import FIREWALL
from games.services.seats import ask_for_stand_ins
from liveboard.orders import orders_for
from liveboard.services.lesson import start_lesson
from liveboard.services.players import keep_apart
from tests.analytics.history import UNDER_ATTACK
from tests.cast import assign
from tests.challenges.playground import allow_challenges, come_online
from tests.rules.protector.scenario import Seat, arrange
from tests.tables import play, staged_game


def send(sender, recipient, game="protector", **options):
    come_online(recipient)
    return challenging.send(sender, recipient.pk, RULESETS[game], options)


def shown_to(student):
    notice = notice_for(student)
    return notice and (notice.kind, notice.face.student)


def test_an_accepted_challenge_seats_both_and_calls_the_sender(children):
    ana, ben, *_ = children
    challenge = send(ana, ben, round_cap=3)
    assert (shown_to(ana), shown_to(ben)) == (("waiting", ben), ("invited", ana))

    session = accept(challenge)
    assert [player.user for player in session.players.all()] == [ana, ben]
    assert session.options == {"round_cap": 3}
    assert orders_for(ana)["call"]["url"] == session.get_absolute_url()
    assert (shown_to(ana), shown_to(ben)) == (None, None)


@pytest.mark.parametrize("game", RULESETS)
def test_every_preset_can_be_played_by_two(children, game):
    for preset in RULESETS[game].presets:
        challenge = send(*children[:2], game, **preset.options)
        assert (accept(challenge).game, challenge.preset) == (game, preset)


def test_both_are_told_once_it_is_saved(children, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        send(*children[:2])
        assert orders_for(children[1])["news"] is None
    assert [bool(orders_for(each)["news"]) for each in children] == [True, True, False, False]


def test_a_decline_reads_just_like_a_lapse(children, visit, wait):
    ana, ben, *_ = children
    client, challenge = visit(ana), send(ana, ben)
    wait(Challenge.LAPSES_AFTER)
    lapsed = client.get("/api/v1/challenges/current/").json()
    assert (lapsed["kind"], shown_to(ben)) == ("unavailable", None)
    come_online(ana)
    with pytest.raises(ValidationError, match="Ana can’t play just now"):
        accept(challenge)

    wait(-Challenge.LAPSES_AFTER)
    decline(challenge)
    assert client.get("/api/v1/challenges/current/").json() == lapsed
    assert "<bdi>Ben</bdi> can’t play just now." in client.get("/challenges/notice/").text
    withdraw(challenge)
    assert client.get("/challenges/notice/").status_code == 204


def test_two_who_are_kept_apart_see_only_a_challenge_that_lapses(cast, children, wait):
    ana, ben, *_ = children
    before = classmates_of(ana)
    keep_apart(cast.classroom, ana, [ben])
    assert classmates_of(ana) == before

    challenge = send(ana, ben)
    assert shown_to(ben) is None
    send(ben, ana)
    assert (shown_to(ana), shown_to(ben)) == (("waiting", ben), ("waiting", ana))
    with pytest.raises(ValidationError, match="can’t play just now"):
        accept(challenge)
    wait(Challenge.LAPSES_AFTER)
    assert (shown_to(ana), shown_to(ben)) == (("unavailable", ben), ("unavailable", ana))


def test_another_class_can_keep_them_apart_too(cast, children):
    ana, ben, *_ = children
    cast.other_class.students.add(ana, ben)
    keep_apart(cast.other_class, ben, [ana])
    send(ana, ben)
    assert shown_to(ben) is None


def start_a_lesson_elsewhere(cast, student):
    cast.other_class.students.add(student)
    start_lesson(assign(cast.other_class))


BARS = {
    "switched off": lambda cast: allow_challenges(cast.classroom, False),
    "archived": lambda cast: archive([cast.classroom]),
    "a lesson": lambda cast: start_lesson(assign(cast.classroom)),
    "the sender's other lesson": lambda cast: start_a_lesson_elsewhere(cast, cast.student),
    "the recipient's other lesson": lambda cast: start_a_lesson_elsewhere(cast, cast.classmate),
    "the sender left": lambda cast: cast.classroom.students.remove(cast.student),
    "the recipient left": lambda cast: cast.classroom.students.remove(cast.classmate),
}


@pytest.mark.parametrize("bar", BARS)
def test_what_bars_a_challenge_also_ends_one_under_way(cast, children, wait, bar):
    ana, ben, *_ = children
    challenge = send(ana, ben)
    BARS[bar](cast)
    assert (shown_to(ana), shown_to(ben)) == (("unavailable", ben), None)
    with pytest.raises(ValidationError):
        accept(challenge)
    wait(challenging.BEFORE_ASKING_AGAIN)
    with pytest.raises(ValidationError, match="just now"):
        send(ana, ben)
    assert not GameSession.objects.exists()


def test_only_a_classmate_who_is_free_can_be_asked(cast, children, wait):
    ana, ben, di, ed = children
    wait(60)
    come_online(ana, ben, di, cast.outsider)
    presence.note(staged_game(di, BOTS["hasty"]).players.first())
    staged_game(ben, BOTS["hasty"])  # unfinished, but not open
    listed = [(each.face.student, each.availability) for each in classmates_of(ana)]
    assert listed == [(ben, "free"), (di, "busy"), (ed, "away")]
    for other in (ana, di, ed, cast.outsider, cast.teacher):
        with pytest.raises(ValidationError, match="just now"):
            challenging.send(ana, other.pk, RULESETS["protector"], {})


def test_nobody_is_seated_with_a_sender_who_has_gone(children, wait):
    challenge = send(*children[:2])
    wait(20)
    with pytest.raises(ValidationError, match="Ana can’t play just now"):
        accept(challenge)


def test_nor_with_one_who_has_sat_down_elsewhere(children):
    ana, ben, di, _ed = children
    challenge = send(ana, ben)
    presence.note(staged_game(ana, di).players.first())
    with pytest.raises(ValidationError, match="Ana can’t play just now"):
        accept(challenge)


def test_one_classmate_cannot_be_pestered(children, wait):
    ana, ben, di, _ = children
    for _ in range(challenging.MOST_TO_ONE_CLASSMATE - 1):
        challenge = send(ana, ben)
        with pytest.raises(ValidationError, match="already waiting"):
            send(ana, di)
        withdraw(challenge)
        with pytest.raises(ValidationError, match="just asked Ben"):
            send(ana, ben)
        wait(challenging.BEFORE_ASKING_AGAIN)
    decline(send(ana, ben))
    wait(challenging.BEFORE_ASKING_AGAIN)
    with pytest.raises(ValidationError, match="another day"):
        send(ana, ben)
    assert accept(send(ben, ana))
    assert accept(send(ana, di))

    wait(challenging.COUNTED_FOR)
    latest = send(ana, ben)
    assert list(ana.challenges_sent.all()) == [latest]


def test_nor_can_a_whole_class(cast, children):
    ana, ben, di, _ = children
    Challenge.objects.bulk_create(
        Challenge(classroom=cast.classroom, sender=ana, recipient=di, status="declined")
        for _ in range(challenging.MOST_IN_ALL)
    )
    with pytest.raises(ValidationError, match="enough asking"):
        send(ana, ben)


# In each race the loser acts on a copy that it read before the winner committed.


def test_two_accepts_make_one_game(children):
    challenge = send(*children[:2])
    stale = Challenge.objects.get()
    assert accept(challenge) == accept(stale) == GameSession.objects.get()


def test_accepting_one_challenge_ends_the_pairs_others(children):
    ana, ben, di, ed = children
    from_ana, from_di, from_ed = send(ana, ben), send(di, ben), send(ed, ana)
    accept(from_ana)
    for late in (from_di, from_ed):
        with pytest.raises(ValidationError):
            accept(late)
    assert [shown_to(each) for each in children] == [
        None, None, ("unavailable", ben), ("unavailable", ana),
    ]  # fmt: skip


def test_of_an_accept_and_a_withdrawal_the_first_stands(children):
    ana, ben, di, ed = children
    withdrawn, accepted = send(ana, ben), send(di, ed)
    withdraw(Challenge.objects.get(sender=ana))
    with pytest.raises(ValidationError):
        accept(withdrawn)
    session = accept(Challenge.objects.get(sender=di))
    withdraw(accepted)
    assert (accepted.status, accepted.session) == ("accepted", session)
    assert GameSession.objects.count() == 1


def test_crossing_challenges_make_a_game_only_if_they_ask_for_the_same(children):
    ana, ben, *_ = children
    send(ana, ben)
    with pytest.raises(ValidationError, match="Ana asked you first"):
        send(ben, ana, "guardian")
    assert shown_to(ben) == ("invited", ana)
    assert send(ben, ana).session == GameSession.objects.get()


def test_a_bot_stands_in_for_one_who_walks_away_and_the_other_still_leaves_evidence(children, wait):
    ana, ben, *_ = children
    session = accept(send(ana, ben))
    session.state = arrange(UNDER_ATTACK, Seat()).dump()
    session.save()
    wait(presence.HERE_FOR + presence.GONE_AFTER)
    ask_for_stand_ins(session.players.get(user=ana), BOTS["hasty"])
    play(session, ana, FIREWALL)
    play(session, ana)
    assert session.moves.filter(seat=1).exists()
    assert collect_play(session.pk) == {ana.pk}
