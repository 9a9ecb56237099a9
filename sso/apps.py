from django.apps import AppConfig


class SsoConfig(AppConfig):
    name = "sso"
    verbose_name = "Single sign-on"

    def ready(self) -> None:
        from classroom.signals import ways_in_replaced
        from sso import links

        ways_in_replaced.connect(links.forget_all)
