from django.urls import path

from challenges import views

app_name = "challenges"

urlpatterns = [
    path("challenges/", views.pick_game, name="pick-game"),
    path("challenges/notice/", views.notice, name="notice"),
    path("challenges/<uuid:challenge_id>/accept/", views.accept, name="accept"),
    path("challenges/<uuid:challenge_id>/decline/", views.decline, name="decline"),
    path("challenges/<uuid:challenge_id>/withdraw/", views.withdraw, name="withdraw"),
    path("games/<slug:game>/challenge/", views.pick_classmate, name="pick-classmate"),
]
