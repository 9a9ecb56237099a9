from django.urls import path

from analytics import views

app_name = "analytics"

urlpatterns = [
    path("my-pairs/", views.my_pairs, name="my-pairs"),
    path("classes/<uuid:class_id>/report/", views.class_page, name="class-report"),
    path(
        "classes/<uuid:class_id>/students/<uuid:student_id>/",
        views.student_page,
        name="student-report",
    ),
    path("schools/<uuid:school_id>/", views.dashboard, name="dashboard"),
]
