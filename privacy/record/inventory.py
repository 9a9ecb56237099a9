"""Every table that refers to a student. A test fails when a model is missing from it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from allauth.socialaccount.models import SocialAccount
from django.contrib.admin.models import LogEntry
from django.db.models import Model, Q, QuerySet
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from analytics.models import Observation, PairStat, Standing, StudentWeek, TermStat
from challenges.models import Challenge, RematchAnswer
from classroom.models import ApiToken, AuditEntry, Enrolment, User
from games.models import Earning, FormerPlayer, MoveRecord, Player, SavedDeck, Unlock
from gradebook.models import Mark
from lessons.models import (
    Assignment,
    Extension,
    ExtraTime,
    GameCredit,
    KeepApart,
    QuickCheck,
    Quiz,
    WaitingStudent,
)
from liveboard.models import Place
from rosters.models import IssuedId, RosterImport


@dataclass(frozen=True)
class Section:
    key: str
    title: StrOrPromise
    model: type[Model]
    paths: Sequence[str] = ("student",)
    """Each leads from a row to a student."""
    withheld: Collection[str] = ()
    """Secrets, and what is another child's. Every other column is exported."""
    added: Sequence[str] = ()
    """From related rows."""
    order: Sequence[str] = ("pk",)

    def rows_of(self, student: User) -> QuerySet[Model]:
        theirs = Q(*((path, student.pk) for path in self.paths), _connector=Q.OR)
        rows = self.model._base_manager.filter(theirs)
        return rows.order_by(*self.order)


@dataclass(frozen=True)
class Category:
    title: StrOrPromise
    purpose: StrOrPromise
    sections: Sequence[Section]


INVENTORY = [
    Category(
        _("Who they are"),
        _(
            "A name, a username, an animal picture, an id that may be the school’s own or an "
            "email address, and their classes. These let them sign in."
        ),
        [
            Section("account", _("Account"), User, ["pk"], {"password", "encrypted_password"}),
            Section("classes", _("Classes"), Enrolment),
            Section("school_id", _("Where the id came from"), IssuedId),
            Section("single_sign_on", _("Connected school accounts"), SocialAccount, ["user"]),
            Section("api_tokens", _("API tokens"), ApiToken, ["user"], {"token_digest"}),
            Section(
                "missing_from_import",
                _("Missing from a roster import"),
                RosterImport.absent.through,
                ["enrolment__student"],
                {"enrolment"},
            ),
        ],
    ),
    Category(
        _("What they know"),
        _(
            "Which attacks and defenses they got right or missed, and estimates made from that. "
            "These tell a teacher what to teach next."
        ),
        [
            Section("pairs", _("Attacks and defenses"), PairStat),
            Section("terms", _("Terms"), TermStat),
            Section("weeks", _("Weeks"), StudentWeek),
            Section("evidence", _("Evidence"), Observation, order=["occurred_at"]),
            Section("standing", _("When it was worked out"), Standing),
        ],
    ),
    Category(
        _("Their schoolwork"),
        _("Their answers to questions, and what they have finished. Grades come from these."),
        [
            Section("quizzes", _("Quizzes"), Quiz, order=["created_at"]),
            Section("answers", _("Questions and answers"), QuickCheck, order=["closed_at"]),
            Section("finished", _("Assigned games finished"), GameCredit),
            Section("set_work", _("Work set for them alone"), Assignment.chosen.through, ["user"]),
            Section("waiting", _("Waiting for a partner"), WaitingStudent),
        ],
    ),
    Category(
        _("What a teacher noted"),
        _("Absences, extensions, extra time, seats, and classmates to keep apart."),
        [
            Section("marks", _("Absent or excused"), Mark),
            Section("extensions", _("Extensions"), Extension),
            Section("extra_time", _("Extra time"), ExtraTime),
            Section("seating", _("Seating plans"), Place),
            Section("kept_apart", _("Kept apart from a classmate"), KeepApart, ["first", "second"]),
        ],
    ),
    Category(
        _("Their games"),
        _("Their moves, cards earned, and invitations to play. These let a game be replayed."),
        [
            Section(
                "games",
                _("Games"),
                Player,
                ["user"],
                added=["session__game", "session__created_at"],
            ),
            Section("games_left", _("Games left"), FormerPlayer, ["user"]),
            Section(
                "moves",
                _("Moves"),
                MoveRecord,
                ["actor"],
                {"snapshot", "events", "chances"},
                order=["session__created_at", "revision"],
            ),
            Section("bytes", _("Bytes earned"), Earning, ["owner"]),
            Section("cards", _("Cards unlocked"), Unlock, ["owner"]),
            Section("decks", _("Decks"), SavedDeck, ["owner"]),
            Section("challenges_sent", _("Challenges sent"), Challenge, ["sender"]),
            Section("challenges_received", _("Challenges received"), Challenge, ["recipient"]),
            Section("rematches", _("Rematches"), RematchAnswer, ["player__user"], {"player"}),
        ],
    ),
    Category(
        _("Who looked"),
        _("When an administrator viewed or exported their record, or their sign-in was reset."),
        [
            Section("audit", _("Audit log"), AuditEntry),
            Section("operator_log", _("Changes by the operator"), LogEntry, ["object_id"]),
        ],
    ),
]

SECTIONS = [section for category in INVENTORY for section in category.sections]
