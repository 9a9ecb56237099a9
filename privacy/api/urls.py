from django.urls import path

from privacy.api import views

urlpatterns = [
    path("students/<uuid:pk>/record/", views.StudentRecord.as_view(), name="student-record"),
    path("schools/<uuid:pk>/audit-log/", views.AuditLog.as_view(), name="school-audit-log"),
]
