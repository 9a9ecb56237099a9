from importlib import import_module

from django.apps import AppConfig


class CounterplayConfig(AppConfig):
    name = "counterplay"

    def ready(self) -> None:
        import_module("counterplay.celery")  # binds every shared task to our broker
