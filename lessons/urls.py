from django.urls import include, path

from lessons.views import glossary, studying, teaching

app_name = "lessons"

assignment_patterns = [
    path("", teaching.assignment, name="assignment"),
    path("edit/", teaching.edit_assignment, name="edit-assignment"),
    path("delete/", teaching.delete_assignment, name="delete-assignment"),
    path("play/", studying.play, name="play"),
    path("stop-waiting/", studying.stop_waiting, name="stop-waiting"),
    path("leave/", studying.leave_partner, name="leave-partner"),
]

urlpatterns = [
    path("today/", studying.today, name="today"),
    path("glossary/", glossary.glossary, name="glossary"),
    path("glossary/<slug:slug>/", glossary.term, name="term"),
    path("classes/<uuid:class_id>/assignments/", teaching.assignments, name="assignments"),
    path(
        "classes/<uuid:class_id>/assignments/new/<slug:game>/",
        teaching.new_assignment,
        name="new-assignment",
    ),
    path("classes/<uuid:class_id>/unlock/<slug:game>/", teaching.unlock_cards, name="unlock-cards"),
    path("assignments/<uuid:assignment_id>/", include(assignment_patterns)),
]
