from django.apps import AppConfig


class AnalyticsConfig(AppConfig):
    name = "analytics"

    def ready(self) -> None:
        from analytics import receivers
        from analytics.table import EXTENSION
        from games.extensions import TABLE_EXTENSIONS
        from games.signals import game_advanced
        from lessons.signals import glossary_read

        game_advanced.connect(receivers.collect_new_chances)
        glossary_read.connect(receivers.mark_open_checks_hinted)
        TABLE_EXTENSIONS["analytics"] = EXTENSION
