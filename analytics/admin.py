from django.contrib import admin

from analytics.models import Observation, PairStat
from classroom.admin import RecordAdmin


@admin.register(Observation)
class ObservationAdmin(RecordAdmin):
    list_display = ["occurred_at", "student", "source", "attack_card", "defense_card", "correct"]
    list_filter = ["source", "correct", "game"]
    search_fields = ["student__username"]
    ordering = ["-pk"]


@admin.register(PairStat)
class PairStatAdmin(RecordAdmin):
    list_display = ["student", "attack", "defense", "chances", "missed", "status", "updated_at"]
    list_filter = ["status", "student__school"]
    search_fields = ["student__username"]
