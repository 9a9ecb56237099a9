from django.apps import AppConfig
from django.db.models.signals import post_migrate


class LessonsConfig(AppConfig):
    name = "lessons"

    def ready(self) -> None:
        from games.extensions import TABLE_EXTENSIONS
        from lessons.services.glossary import load_after_migrate
        from lessons.table import EXTENSION

        post_migrate.connect(load_after_migrate, sender=self)
        TABLE_EXTENSIONS["lessons"] = EXTENSION
