from celery import shared_task

from classroom.models import School
from privacy import retention

LONGEST_TURN_SECONDS = 120


@shared_task
def keep_retention() -> None:
    for school_id in School.objects.values_list("pk", flat=True):
        keep_retention_of.apply_async((str(school_id),), expires=3600)


@shared_task
def keep_retention_of(school_id: str) -> None:
    if school := School.objects.filter(pk=school_id).first():
        retention.advance(school, LONGEST_TURN_SECONDS)
