from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class ClassroomConfig(AppConfig):
    name = "classroom"

    def ready(self) -> None:
        from classroom import audit, two_steps

        user_logged_in.connect(two_steps.forget_passed)
        user_logged_in.connect(audit.note_sign_in)
