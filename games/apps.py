from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.live.hub import publish
        from games.signals import game_advanced

        game_advanced.connect(publish)
