from django.apps import AppConfig
from django.db.models.signals import pre_delete


class AnalyticsConfig(AppConfig):
    name = "analytics"

    def ready(self) -> None:
        from analytics import receivers
        from analytics.table import EXTENSION
        from games.extensions import TABLE_EXTENSIONS
        from games.signals import cards_looked_up, game_advanced

        game_advanced.connect(receivers.collect_new_chances)
        cards_looked_up.connect(receivers.mark_open_checks_hinted)
        pre_delete.connect(receivers.forget_deleted_game, sender="games.GameSession")
        TABLE_EXTENSIONS["analytics"] = EXTENSION
