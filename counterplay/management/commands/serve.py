import signal
import socket
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connection
from django.urls import reverse
from filelock import FileLock, Timeout

from classroom.models import School
from classroom.services.invitations import invite_founder
from counterplay.demo.accounts import sign_in_lines
from counterplay.demo.loader import load_demo, wait_for_reports
from counterplay.serving.listener import listen, own_host, student_hosts
from counterplay.serving.supervisor import background_children, supervising, web_child
from counterplay.serving.web import run_web


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


class Command(BaseCommand):
    help = "Migrate, then run the web server, Celery workers and Celery beat."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.allow_abbrev = False  # `counterplay.cli` looks for --demo in full
        parser.add_argument("--demo", action="store_true", help="serve the demo school")
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets students' devices connect"
        )
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")
        parser.add_argument(
            "--web-processes", type=positive, default=1, metavar="N", help="more need REDIS_URL"
        )
        parser.add_argument(
            "--evidence-workers", type=positive, default=1, metavar="N", help="more need REDIS_URL"
        )

    def handle(self, *args: Any, demo: bool, host: str, port: int, **options: Any) -> None:
        web_processes, evidence_workers = options["web_processes"], options["evidence_workers"]
        if max(web_processes, evidence_workers) > 1 and not settings.REDIS_URL:
            raise CommandError("Several web processes or evidence workers need REDIS_URL.")
        for name in (signal.SIGINT, signal.SIGTERM):
            signal.signal(name, signal.default_int_handler)
        with suppress(KeyboardInterrupt), listen(host, port) as listener, self.own_data_folder():
            settings.ALLOWED_HOSTS += [host, own_host(listener)]
            self.say("Preparing the database")
            with FileLock(settings.DATA_FOLDER / "migrate.lock"):
                call_command("migrate", verbosity=0, interactive=False)
            with supervising(background_children(evidence_workers)):
                if demo and load_demo(self.show_progress):
                    wait_for_reports(self.show_progress)
                self.announce(listener)
                connection.close()  # this thread needs it no more
                with supervising([web_child(listener)] * (web_processes - 1)):
                    run_web(listener)

    def own_data_folder(self) -> AbstractContextManager[object]:
        """Only Redis lets several servers hear of each other's moves."""
        if settings.REDIS_URL:
            return nullcontext()
        try:
            return FileLock(settings.DATA_FOLDER / "serve.lock").acquire(blocking=False)
        except Timeout:
            raise CommandError(f"Counterplay is already serving {settings.DATA_FOLDER}.") from None

    def announce(self, listener: socket.socket) -> None:
        port = listener.getsockname()[1]
        address = settings.PUBLIC_URL or f"http://{own_host(listener)}:{port}"
        lines = ["", f"Counterplay is running at {address}/"]
        for host in [] if settings.PUBLIC_URL else student_hosts(listener):
            lines += [f"On students' devices, open http://{host}:{port}/"]
        lines += [f"Data is kept in {settings.DATA_FOLDER}", ""]
        if School.objects.filter(is_demo=True).exists():
            lines += sign_in_lines(address)
        elif not School.objects.exists():
            link = reverse("classroom:invitation", args=[invite_founder()])
            lines += ["Create your school with this one-time link:", f"  {address}{link}", ""]
        self.say("\n".join([*lines, "Press Ctrl-C to stop."]))

    def show_progress(self, task: str, done: int, total: int) -> None:
        if self.stdout.isatty():
            self.say(f"\r{task}: {done} of {total}", ending="\n" if done == total else "")
        elif done == total or done % 10 == 0:
            self.say(f"{task}: {done} of {total}")

    def say(self, text: str, ending: str = "\n") -> None:
        self.stdout.write(text, ending=ending)
        self.stdout.flush()
