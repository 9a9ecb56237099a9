"""Replaces Django's command, which assumes that no student shares the username."""

from getpass import getpass
from typing import Any

from django.contrib.auth.forms import SetPasswordForm
from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from classroom import audit
from classroom.models import User


class Command(BaseCommand):
    help = "Set a new password for a teacher, an administrator or an operator."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        try:
            user = User.objects.get_by_natural_key(username)
        except User.DoesNotExist:
            raise CommandError(f"No member of staff is called {username!r}.") from None
        typed = {"new_password1": getpass("New password: "), "new_password2": getpass("Again: ")}
        form = SetPasswordForm(user, typed)
        if not form.is_valid():
            raise CommandError(
                " ".join(str(text) for texts in form.errors.values() for text in texts)
            )
        form.save()
        audit.note_about(None, audit.Action.RESET, user, _("new password"))
        self.stdout.write(f"The password for {user.username} is changed.")
