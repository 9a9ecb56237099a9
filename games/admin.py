from django.contrib import admin

from classroom.admin import RecordAdmin
from games.models import GameSession, Player


class PlayerInline(admin.TabularInline[Player, GameSession]):
    model = Player
    can_delete = False


@admin.register(GameSession)
class GameSessionAdmin(RecordAdmin):
    list_display = ["id", "game", "status", "round", "updated_at"]
    list_filter = ["game", "status"]
    search_fields = ["players__user__username"]
    exclude = ["state"]  # it holds the hands and the deck
    inlines = [PlayerInline]
    view_on_site = False
