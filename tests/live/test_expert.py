import json
import signal

from websockets.sync.client import connect

from tests.live.waiting import is_gone, wait_for

THINKER = "games.thinking.thinker"
NOVA = 0


def test_the_expert_moves_whatever_becomes_of_its_thinker_or_the_server(server, seed):
    student = seed["student"]

    def call(method, path="", **body):
        with server.client(headers={"Authorization": f"Token {student['token']}"}) as client:
            return client.request(method, f"/api/v1/sessions/{path}", json=body or None).json()

    def deal():
        view = call("POST", game="protector", bots=["expert"], seat=1)
        return NOVA in view["waiting_for"] and view["id"]

    def start_game():
        """One in which the expert goes first, and has a choice."""
        return wait_for(deal)

    def wait_for_its_move(game):
        wait_for(lambda: NOVA not in call("GET", f"{game}/")["waiting_for"])

    def thinkers():
        running = (child for child in server.children() if not is_gone(child))
        return [child for child in running if THINKER in child.cmdline()]

    assert thinkers() == []
    first = start_game()
    with connect(
        f"ws://127.0.0.1:{server.port}/ws/sessions/{first}/?since=0",
        origin=server.url,
        additional_headers={"Cookie": f"sessionid={student['cookie']}"},
        proxy=None,
    ) as socket:
        while not (steps := json.loads(socket.recv(timeout=10))["view"]["steps"]):
            pass
    assert steps[0]["seat"] == NOVA

    wait_for_its_move(first)
    for thinker in thinkers():
        thinker.suspend()
    game = start_game()
    for thinker in thinkers():
        thinker.kill()
    wait_for_its_move(game)
    wait_for(lambda: "A thinker failed" in server.output)

    game = start_game()
    started = wait_for(thinkers)
    server.stop(signal.SIGKILL)
    wait_for(lambda: all(map(is_gone, started)))
    assert "Traceback" not in server.output
    server.start()
    wait_for_its_move(game)
