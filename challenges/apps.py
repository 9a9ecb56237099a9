from django.apps import AppConfig


class ChallengesConfig(AppConfig):
    name = "challenges"

    def ready(self) -> None:
        from challenges.table import EXTENSION
        from games.extensions import TABLE_EXTENSIONS

        TABLE_EXTENSIONS["challenges"] = EXTENSION
