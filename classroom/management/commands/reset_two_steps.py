from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from classroom.models import User
from classroom.services.second_factors import turn_off


class Command(BaseCommand):
    help = "Turn off two-step sign-in for an adult who has lost their app and recovery codes."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        try:
            user = User.objects.get_by_natural_key(username)
        except User.DoesNotExist:
            raise CommandError(f"No member of staff is called {username!r}.") from None
        turn_off(user, by=None)
        self.stdout.write(f"Two-step sign-in is off for {user.username}.")
