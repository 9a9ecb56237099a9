"""A student with at least one row in every table that can refer to one."""

from types import SimpleNamespace

from allauth.socialaccount.models import SocialAccount
from django.contrib.admin.models import CHANGE, LogEntry
from django.utils import timezone

from analytics import tasks
from challenges.models import Challenge, RematchAnswer
from classroom.models import User
from classroom.services.tokens import issue_token
from games.bots import BOTS
from games.rulesets import RULESETS
from games.services.play import start_game
from games.services.seats import leave_game
from gradebook.models import Mark
from lessons.models import ExtraTime, GameCredit, KeepApart, WaitingStudent
from liveboard.models import Place
from rosters.models import IssuedId
from tests.analytics.history import assign_lesson, refresh, take_lesson, take_one_and_miss_one
from tests.rosters import steps
from tests.tables import play_to_the_end

NAME = {"first_name": "Zoë", "last_name": "Quillfeather", "username": "zoe.quillfeather"}


def live_a_little(cast):
    User.objects.filter(pk=cast.student.pk).update(**NAME, external_id="S-77123")
    cast.student.refresh_from_db()
    zoe, ben, classroom, now = cast.student, cast.classmate, cast.classroom, timezone.now()
    protector, short = RULESETS["protector"], {"options": {"round_cap": 3}, "seed": 1}
    games = SimpleNamespace(
        under_way=take_one_and_miss_one(zoe, ben),
        shared=start_game(protector, [zoe, ben], **short),
        alone=start_game(protector, [zoe, BOTS["hasty"]], **short),
        left=start_game(protector, [zoe, ben], **short),
        team=start_game(RULESETS["realm"], [[zoe, ben], cast.outsider]),
    )
    for game in (games.shared, games.alone):
        play_to_the_end(game)
        tasks.collect_play(str(game.pk))
    leave_game(games.left.pk, zoe, BOTS["hasty"])
    games.shared.players.filter(user=zoe).update(turn_seconds=90)

    lesson = assign_lesson(classroom)
    take_lesson(lesson, zoe, before=2, after=4)
    hers = {"assignment": lesson, "student": zoe}
    lesson.chosen.add(zoe)
    lesson.extensions.create(student=zoe, due_at=now)
    GameCredit.objects.get_or_create(**hers)
    Mark.objects.create(**hers, kind="absent")
    Place.objects.create(**hers, table=1, seat=0)
    WaitingStudent.objects.create(**hers, since=now, seen_at=now)
    ExtraTime.objects.create(classroom=classroom, student=zoe, percent=ExtraTime.Percent.values[0])
    first, second = sorted([zoe.pk, ben.pk])
    KeepApart.objects.create(classroom=classroom, first_id=first, second_id=second)
    for sender, recipient in [(zoe, ben), (ben, zoe)]:
        Challenge.objects.create(classroom=classroom, sender=sender, recipient=recipient)
    RematchAnswer.objects.create(player=games.shared.players.get(user=zoe), is_yes=True)

    zoe.earnings.create(game="defender", amount=30)
    zoe.unlocks.create(game="defender", card="honeypot", price=10)
    zoe.decks.create(game="defender", cards={"firewall": 2})
    issue_token(zoe)
    IssuedId.objects.create(student=zoe, is_official=True)
    SocialAccount.objects.create(user=zoe, provider="other", uid="subject-of-zoe")
    operator = User.objects.create_superuser("operator")
    LogEntry.objects.log_actions(operator.pk, [zoe, zoe.pair_stats.first()], CHANGE)
    steps.run(cast.teacher, classroom, "Ben Test")
    steps.stage(cast.administrator, classroom, f"{zoe}\nBen Test")
    refresh(cast.school)
    return games
