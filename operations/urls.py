from django.urls import path

from operations import views

app_name = "operations"

urlpatterns = [
    path("healthz", views.health, name="health"),
    path("readyz", views.readiness, name="readiness"),
    path("schools/<uuid:school_id>/status/", views.status, name="status"),
]
