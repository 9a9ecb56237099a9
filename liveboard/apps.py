from django.apps import AppConfig


class LiveboardConfig(AppConfig):
    name = "liveboard"

    def ready(self) -> None:
        from classroom.signals import students_signed_out
        from games.live import relay
        from liveboard import nudges

        relay.LISTENERS[nudges.TOPIC] = nudges.wake
        students_signed_out.connect(nudges.send)
