"""Run inside an installation: what is stored for a release, and what must still be true of it."""

from django.core.management import call_command
from django.test import Client

from analytics.models import Observation
from analytics.services.rebuilding import rebuild
from classroom.models import Role, School, User
from classroom.student_passwords import read_password
from games.bots import BOTS
from games.bots.arena import answer
from games.engine import Rng
from games.models import GameSession
from games.rulesets import RULESETS
from games.services.play import make_move
from lessons.glossary import glossary_of
from lessons.services.glossary import map_card
from lessons.services.tables import start_table
from tests.analytics.history import answered, assign_lesson, take_lesson
from tests.cast import assign, make_cast
from tests.lessons.school_day import add_gatekeeper
from tests.live.records import reports_from_scratch
from tests.tables import SHORT, play_to_the_end

HALFWAY = 15


def fill():
    call_command("migrate", verbosity=0)
    cast = make_cast()
    map_card(cast.school, ("protector", "firewall"), [add_gatekeeper(cast.school)])
    for game in RULESETS:
        assignment = assign(cast.classroom, game=game, options=SHORT.get(game, {}))
        play_to_the_end(start_table(assignment, [cast.student, BOTS["skilled"]], seed=1))
        _play(start_table(assignment, [cast.student, cast.classmate], seed=2), HALFWAY)
    answered(cast.student, phishing=["firewall"])
    take_lesson(assign_lesson(cast.classroom), cast.classmate, before=2, after=5)
    rebuild(cast.school)


def _play(session, moves):
    for _ in range(moves):
        session.refresh_from_db()
        match = session.load_match()
        prompt = next(each for each in match.state.prompts if not each.optional)
        move = answer(match, prompt, BOTS["hasty"], Rng(1))
        make_move(session.players.get(seat=prompt.seat), prompt.id, move.id)


def facts():
    """Only what no correction of rules or models may change."""
    school = School.objects.get(name="Hill School")
    glossary = glossary_of(school.pk)
    return {
        "passwords": {
            str(each): read_password(each) for each in User.objects.filter(role=Role.STUDENT)
        },
        "games": {
            str(each.pk): [
                each.game,
                each.status,
                each.revision,
                each.moves.count(),
                [sorted(piece.card for piece in hand) for hand in _hands(each)],
            ]
            for each in GameSession.objects.all()
        },
        "evidence": sorted(
            f"{each.student}: {each.attack_card} {each.defense_card} {each.term} {each.correct}"
            for each in Observation.objects.all()
        ),
        "edited terms": sorted(school.terms.values_list("slug", "name")),
        "the firewall's terms": [each.slug for each in glossary.terms_of("protector", "firewall")],
    }


def _hands(session):
    return session.ruleset.hands(session.load_match().state)


def carry_on():
    """Rebuild, resume and replay. Returns the facts as rebuilt, and what each game came to."""
    reports_from_scratch()
    rebuilt, ends = facts(), []
    for session in GameSession.objects.all():
        play_to_the_end(session)
        client, path = Client(HTTP_HOST="localhost"), f"/api/v1/sessions/{session.pk}"
        client.force_login(session.players.exclude(user=None).first().user)
        pages = [f"{path}/review/", *(f"{path}/replay/?at={at}" for at in (0, HALFWAY))]
        ends.append([session.status, *(client.get(page).status_code for page in pages)])
    return rebuilt, ends
