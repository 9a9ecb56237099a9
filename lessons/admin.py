from django.contrib import admin

from classroom.admin import RecordAdmin
from lessons.models import Assignment


@admin.register(Assignment)
class AssignmentAdmin(RecordAdmin):
    list_display = ["title", "classroom", "game", "opponents", "due_at"]
    list_filter = ["game", "classroom__school"]
    search_fields = ["title", "classroom__name"]
    view_on_site = False
