from datetime import timedelta

from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext as _

from games.bots import BOTS
from games.services.play import check_bot, clean_options
from lessons.models import Assignment

FURTHEST_AHEAD = timedelta(days=731)


def save_assignment(assignment: Assignment) -> Assignment:
    """Create or change an assignment. Games that have started keep their settings."""
    ruleset = assignment.ruleset
    if assignment.seats not in ruleset.table_sizes:
        counts = ", ".join(map(str, ruleset.table_sizes))
        message = _("The number of players for this game must be: %(counts)s.")
        raise ValidationError({"seats": message % {"counts": counts}})
    if assignment.hints and not ruleset.offers_hints:
        raise ValidationError({"hints": _("This game has no hints.")})
    assignment.options = clean_options(
        ruleset, assignment.options, ruleset.seats_for(assignment.seats)
    )
    check_bot(ruleset, BOTS[assignment.bot], field="bot")
    if assignment.due_at > timezone.now() + FURTHEST_AHEAD:
        raise ValidationError({"due_at": _("Choose a time within the next two years.")})
    saved_due_dates = Assignment.objects.filter(pk=assignment.pk).values_list("due_at", flat=True)
    if assignment.is_past_due and assignment.due_at not in saved_due_dates:
        raise ValidationError({"due_at": _("Choose a time that has not passed yet.")})
    assignment.save()
    return assignment
