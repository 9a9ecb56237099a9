from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from classroom.models import User
from classroom.services.tokens import issue_token


class Command(BaseCommand):
    help = "Print a new token for the header 'Authorization: Token ...'."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.allow_abbrev = False  # `counterplay.cli` looks for --demo in full
        parser.add_argument("username")
        parser.add_argument("--name", default="", help="what it is for, to know it by later")
        parser.add_argument("--school", help="its name or id, if the username is in several")
        parser.add_argument("--demo", action="store_true", help="use the demo's data folder")

    def handle(self, *args: Any, username: str, school: str | None, **options: Any) -> None:
        named = User.objects.filter(username__iexact=username, is_active=True)
        users = [user for user in named.select_related("school") if _attends(user, school)]
        if not users:
            raise CommandError(f"Nobody is called {username!r}{f' at {school}' if school else ''}.")
        if len(users) > 1:
            schools = ", ".join(f"{user.school} ({user.school_id})" for user in users)
            raise CommandError(f"Several schools have {username!r}. Pass --school: {schools}.")
        self.stdout.write(issue_token(users[0], options["name"][:80]))


def _attends(user: User, school: str | None) -> bool:
    return school is None or school.casefold() in {str(user.school).casefold(), str(user.school_id)}
