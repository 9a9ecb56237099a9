from django.urls import path
from rest_framework.routers import SimpleRouter

from analytics.api import views

router = SimpleRouter(use_regex_path=False)
router.register("checks", views.CheckViewSet, "check")

urlpatterns = [
    path("students/<uuid:pk>/pairs/", views.StudentPairs.as_view(), name="student-pairs"),
    path("classes/<uuid:pk>/report/", views.ClassReportView.as_view(), name="class-report"),
    path("schools/<uuid:pk>/report/", views.SchoolReportView.as_view(), name="school-report"),
    path("sessions/<uuid:pk>/checks/", views.NextCheck.as_view(), name="session-checks"),
    *router.urls,
]
