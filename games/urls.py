from django.urls import path

from games import views

app_name = "games"

urlpatterns = [
    path("games/", views.lobby, name="lobby"),
    path("games/<slug:game>/rules/", views.rules, name="rules"),
    path("games/<slug:game>/practice/", views.practice, name="practice"),
    path("tables/<uuid:session_id>/", views.table, name="table"),
]
