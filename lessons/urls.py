from django.urls import include, path

from lessons.views import aids, glossary, glossary_editing, planning, studying, teaching

app_name = "lessons"

assignment_patterns = [
    path("", teaching.assignment, name="assignment"),
    path("edit/", teaching.edit_assignment, name="edit-assignment"),
    path("extensions/", teaching.extend, name="extend"),
    path("delete/", teaching.delete_assignment, name="delete-assignment"),
    path("briefing/", aids.briefing, name="briefing"),
    path("family-sheet/", aids.family_sheet, name="family-sheet"),
    path("study/", studying.study, name="study"),
    path("quiz/", studying.open_quiz, name="open-quiz"),
    path("play/", studying.play, name="play"),
    path("stop-waiting/", studying.stop_waiting, name="stop-waiting"),
    path("leave/", studying.leave_partner, name="leave-partner"),
]

class_patterns = [
    path("assignments/", teaching.assignments, name="assignments"),
    path("assign/game/<slug:game>/", teaching.assign_game, name="assign-game"),
    path("assign/lesson/<uuid:lesson_id>/", teaching.assign_lesson, name="assign-lesson"),
    path("unlock/<slug:game>/", teaching.unlock_cards, name="unlock-cards"),
]

glossary_patterns = [
    path("", glossary.glossary, name="glossary"),
    path("new/", glossary_editing.edit_term, name="new-term"),
    path("terms/<slug:slug>/", glossary.term, name="term"),
    path("terms/<slug:slug>/edit/", glossary_editing.edit_term, name="edit-term"),
    path("terms/<slug:slug>/withdraw/", glossary_editing.withdraw_term, name="withdraw-term"),
    path("cards/<slug:game>/", glossary.cards, name="cards"),
    path("cards/<slug:game>/<slug:design>/", glossary_editing.map_card, name="map-card"),
]

lesson_patterns = [
    path("", planning.lessons, name="lessons"),
    path("new/<slug:game>/", planning.new_lesson, name="new-lesson"),
    path("<uuid:lesson_id>/", planning.lesson, name="lesson"),
    path("<uuid:lesson_id>/preview/", planning.preview, name="preview"),
    path("<uuid:lesson_id>/glossary-sheet/", aids.glossary_sheet, name="glossary-sheet"),
    path("<uuid:lesson_id>/copy/", planning.copy_lesson, name="copy-lesson"),
    path("<uuid:lesson_id>/edit/", planning.edit_lesson, name="edit-lesson"),
    path("<uuid:lesson_id>/delete/", planning.delete_lesson, name="delete-lesson"),
]

urlpatterns = [
    path("today/", studying.today, name="today"),
    path("quizzes/<uuid:quiz_id>/", studying.quiz, name="quiz"),
    path("assignments/<uuid:assignment_id>/", include(assignment_patterns)),
    path("classes/<uuid:class_id>/", include(class_patterns)),
    path("glossary/", include(glossary_patterns)),
    path("lessons/", include(lesson_patterns)),
]
