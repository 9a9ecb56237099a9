from celery import shared_task
from django.core.management import call_command

from operations.backups.routine import back_up_if_due, drop_old_upgrade_backups
from operations.models import Pulse


@shared_task
def pulse(queue: str) -> None:
    """That it runs at all shows that beat, the broker and this queue's worker are working."""
    Pulse.note(queue)


@shared_task
def do_nightly_chores() -> None:
    """It is sent often, since a school's server may be switched off at night."""
    call_command("clearsessions")
    back_up_if_due()
    drop_old_upgrade_backups()
