import gc
import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.urls import reverse
from filelock import FileLock, Timeout

from classroom.models import School
from classroom.services.invitations import invite_founder
from counterplay.demo.accounts import sign_in_lines
from counterplay.demo.loader import load_demo, wait_for_reports
from counterplay.serving.listener import listen, own_host, student_hosts
from counterplay.serving.supervisor import background_workers
from games.live.socket import MAX_MESSAGE_BYTES


class Command(BaseCommand):
    help = "Migrate, then run the web server, Celery workers and Celery beat."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.allow_abbrev = False  # `counterplay.cli` looks for --demo in full
        parser.add_argument("--demo", action="store_true", help="serve the demo school")
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets students' devices connect"
        )
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")

    def handle(self, *args: Any, demo: bool, host: str, port: int, **options: Any) -> None:
        for name in (signal.SIGINT, signal.SIGTERM):
            signal.signal(name, signal.default_int_handler)
        with suppress(KeyboardInterrupt), listen(host, port) as listener, self.own_data_folder():
            settings.ALLOWED_HOSTS += [host, own_host(listener)]
            self.say("Preparing the database")
            call_command("migrate", verbosity=0, interactive=False)
            with background_workers():
                if demo and load_demo(self.show_progress):
                    wait_for_reports(self.show_progress)
                self.announce(listener)
                self.run_web(listener)

    @contextmanager
    def own_data_folder(self) -> Iterator[None]:
        try:
            lock = FileLock(settings.DATA_FOLDER / "serve.lock").acquire(blocking=False)
        except Timeout:
            raise CommandError(f"Counterplay is already serving {settings.DATA_FOLDER}.") from None
        with lock:
            yield

    def run_web(self, listener: socket.socket) -> None:
        config = uvicorn.Config(
            "counterplay.asgi:application",
            lifespan="on",
            loop="asyncio",  # uvloop, were it installed, could not start a thinker's process group
            log_config=None,
            access_log=False,
            server_header=False,
            ws="websockets-sansio",
            ws_max_size=MAX_MESSAGE_BYTES,
            ws_per_message_deflate=False,
            ws_ping_interval=5,  # lost Wi-Fi closes nothing, so only a missed pong reveals it
            ws_ping_timeout=5,
            timeout_graceful_shutdown=3,
        )
        config.load()
        gc.freeze()  # or each full collection walks all of Django, and stalls a request for 0.1 s
        uvicorn.Server(config).run(sockets=[listener])

    def announce(self, listener: socket.socket) -> None:
        port = listener.getsockname()[1]
        address = f"http://{own_host(listener)}:{port}"
        lines = ["", f"Counterplay is running at {address}/"]
        lines += [f"On students' devices, open http://{h}:{port}/" for h in student_hosts(listener)]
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
