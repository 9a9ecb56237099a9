from django.apps import AppConfig


class LiveboardConfig(AppConfig):
    name = "liveboard"

    def ready(self) -> None:
        from games.live import relay
        from liveboard import nudges

        relay.LISTENERS[nudges.TOPIC] = nudges.wake
