from django.apps import AppConfig
from django.db.models.signals import pre_migrate


class OperationsConfig(AppConfig):
    name = "operations"

    def ready(self) -> None:
        from operations.backups.routine import back_up_before_migrating

        pre_migrate.connect(back_up_before_migrating, sender=self)
