from django.urls import path

from games.views import decks, lobby, paper, replay, retry, table, tutorial

app_name = "games"

urlpatterns = [
    path("games/", lobby.lobby, name="lobby"),
    path("games/<slug:game>/rules/", lobby.rules, name="rules"),
    path("games/<slug:game>/practice/", lobby.practice, name="practice"),
    path("games/<slug:game>/tutorial/", tutorial.tutorial, name="tutorial"),
    path("games/<slug:game>/print/", paper.print_deck, name="print"),
    path("games/<slug:game>/deck/", decks.deck_builder, name="deck"),
    path("tables/<uuid:session_id>/", table.table, name="table"),
    path("tables/<uuid:session_id>/again/", table.again, name="again"),
    path("tables/<uuid:session_id>/replay/", replay.replay, name="replay"),
    path("tables/<uuid:session_id>/retry/", retry.retry, name="retry"),
]
