"""The slow half of an import. Any step may be run twice, late, or be cut off."""

import logging
from contextlib import suppress
from datetime import timedelta
from typing import Any
from uuid import UUID

import msgspec
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import plain_sql
from rosters.access import imports_of
from rosters.matching.planner import make_plan
from rosters.matching.preview import Preview, make_preview
from rosters.models import LIFETIME, RosterImport, Staging
from rosters.reading.files import read_path
from rosters.reading.roster import Question, Refusal, Roster
from rosters.services import uploads
from rosters.services.changes import Changes, Overtaken
from rosters.services.target import Target

logger = logging.getLogger(__name__)

Status = RosterImport.Status
Absence = RosterImport.absent.through

LEASE = timedelta(seconds=45)
MOST_ATTEMPTS = 3
ORPHAN_AGE = timedelta(minutes=1)


class _Superseded(Exception):
    """The import was cancelled, or has passed to another worker."""


def waiting() -> QuerySet[RosterImport]:
    is_free = Q(held_until=None) | Q(held_until__lt=timezone.now())
    return RosterImport.objects.filter(is_free, status__in=RosterImport.WORKING)


def advance(import_id: UUID) -> None:
    with transaction.atomic():
        mine = waiting().filter(pk=import_id)
        if not mine.update(held_until=timezone.now() + LEASE, attempts=F("attempts") + 1):
            return
        job = RosterImport.objects.get(pk=import_id)
    with suppress(_Superseded):
        _Attempt(job).run()


def tidy_up() -> None:
    """Drop abandoned imports, and any upload that a crash left behind."""
    now = timezone.now()
    RosterImport.objects.filter(updated_at__lte=now - LIFETIME).delete()
    unread = RosterImport.objects.filter(status=Status.READING).values_list("pk", flat=True)
    for path in set(uploads.folder().glob("*")) - set(map(uploads.path, unread)):
        with suppress(FileNotFoundError):
            if path.stat().st_mtime < (now - ORPHAN_AGE).timestamp():
                path.unlink()


class _Attempt:
    def __init__(self, job: RosterImport) -> None:
        self.job = job
        self.target = Target(job.school, job.classroom, job.owner)

    def run(self) -> None:
        try:
            if self.job.attempts > MOST_ATTEMPTS:  # this file may be what stops the worker
                raise Refusal(_("The import kept being interrupted. Please try again."))
            if self.job.status == Status.READING:
                self._read()
            else:
                self._import()
        except Question as question:
            self._finish(
                Status.ASKING, str(question), offered_choices=msgspec.to_builtins(question.choices)
            )
        except Refusal as refusal:
            self._finish(Status.REFUSED, str(refusal))
        except Overtaken:
            self._update(held_until=None)  # for the next sweep
        except _Superseded:
            raise
        except Exception:  # or the page would wait, and the upload stay, for nothing
            logger.exception("Roster import %s failed.", self.job.pk)
            self._finish(Status.REFUSED, _("Something went wrong on our side. Please try again."))
        uploads.discard(self.job.pk)

    def _read(self) -> None:
        self._report(0.1)
        roster = read_path(uploads.path(self.job.pk), self.job.mapping)
        roster = self.target.share_of(roster, self.job.only)
        self._report(0.6)
        records = self.target.records()
        self._offer(roster, make_preview(roster, records, make_plan(roster, records)))

    def _import(self) -> None:
        if not imports_of(self.job.owner).filter(pk=self.job.pk).exists():
            raise Refusal(_("You can no longer change this roster."))
        if (staged := Staging.objects.filter(job=self.job).first()) is None:
            raise _Superseded
        roster = msgspec.msgpack.decode(staged.roster, type=Roster)
        records = self.target.records()
        plan = make_plan(roster, records)
        preview = make_preview(roster, records, plan)
        if preview != msgspec.msgpack.decode(staged.preview, type=Preview):
            message = _("The roster changed after your preview. Check this new one, and confirm.")
            self._offer(roster, preview, message)
            return

        changes = Changes(self.target, records, plan, lambda share: self._report(0.1 + share * 0.8))
        absences = [
            Absence(rosterimport_id=self.job.pk, enrolment_id=records.enrolled[class_id][student])
            for class_id, student in plan.absent
        ]
        record_absences = plain_sql.insert(Absence, absences)
        with transaction.atomic():
            self._finish(Status.DONE, offered_choices={})
            changes.commit()
            record_absences.run()

    def _offer(self, roster: Roster, preview: Preview, message: str = "") -> None:
        rows = {
            "roster": msgspec.msgpack.encode(roster),
            "preview": msgspec.msgpack.encode(preview),
        }
        summary = {
            "counts": msgspec.to_builtins(preview.counts),
            "offered_choices": msgspec.to_builtins(roster.choices),
        }
        with transaction.atomic():
            self._finish(Status.PREVIEW, message, **summary)
            Staging.objects.create(job=self.job, **rows)

    @transaction.atomic
    def _finish(self, status: str, message: str = "", **fields: Any) -> None:
        self._update(
            status=status, message=message, progress=100, attempts=0, held_until=None, **fields
        )
        Staging.objects.filter(job=self.job).delete()

    def _report(self, share: float) -> None:
        self._update(progress=round(share * 100), held_until=timezone.now() + LEASE)

    def _update(self, **fields: Any) -> None:
        job = self.job
        mine = RosterImport.objects.filter(pk=job.pk, status=job.status, attempts=job.attempts)
        if not mine.update(updated_at=timezone.now(), **fields):
            raise _Superseded
