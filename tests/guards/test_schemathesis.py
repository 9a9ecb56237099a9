"""Generated requests to the real server, with the ids of things that exist mixed in."""

import subprocess
import sys
from datetime import UTC, datetime, timedelta

import pytest

from tests.live.fixtures import start_seeded

pytestmark = pytest.mark.sweep

CHECKS = (
    "not_a_server_error,status_code_conformance,"
    "content_type_conformance,response_schema_conformance"
)


def ids_known_to(client, seed):
    def first(resource):
        found = client.get(f"/api/v1/{resource}/").json()["results"]
        return found[0]["id"] if found else None

    ids = {
        each: first(each) for each in ("schools", "classes", "assignments", "lessons", "sessions")
    }
    return ids | {"students": seed["classmate" if ids["schools"] else "student"]["id"]}


def configuration(ids, seed):
    lines = ["[parameters]", '"path.game" = "defender"', '"path.slug" = "phishing"']
    lines += [f'"path.student_id" = "{seed["classmate"]["id"]}"']
    lines += [f'"path.teacher_id" = "{seed["other_teacher"]["id"]}"']
    for resource, pk in ids.items():
        if pk:
            lines += ["[[operations]]", f'include-path-regex = "^/api/v1/{resource}/"']
            lines += [f'parameters = {{ "path.id" = "{pk}" }}']
    return "\n".join(lines)


@pytest.mark.parametrize("role", ["student", "administrator"])
def test_no_500_and_no_answer_outside_the_schema(role, empty_server, seed, tmp_path):
    server, token = start_seeded(empty_server, seed), f"Token {seed[role]['token']}"
    with server.client(headers={"Authorization": f"Token {seed['teacher']['token']}"}) as teacher:
        class_id = teacher.get("/api/v1/classes/").json()["results"][0]["id"]
        lesson = teacher.get("/api/v1/lessons/").json()["results"][0]["id"]
        work = {
            "classroom": class_id,
            "lesson": lesson,
            "due_at": str(datetime.now(UTC) + timedelta(days=1)),
        }
        teacher.post("/api/v1/assignments/", json=work).raise_for_status()
    with server.client(headers={"Authorization": token}) as client:
        (tmp_path / "schemathesis.toml").write_text(configuration(ids_known_to(client, seed), seed))

    def run(*selection):
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/api/schema/"]
        flags = ["--seed=1", "--max-examples=8", "--phases=coverage,fuzzing", f"--checks={CHECKS}"]
        flags += ["--suppress-health-check=all", "--generation-database=none", "--no-color"]
        flags += [f"--header=Authorization: {token}", "--max-redirects=0", *selection]
        result = subprocess.run([*command, *flags], cwd=tmp_path, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr

    # Deleting comes last, or the rest would meet only 404s.
    run("--include-method=GET")
    run("--exclude-method=GET", "--exclude-method=DELETE")
    run("--include-method=DELETE")
