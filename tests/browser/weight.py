"""What a table costs to open."""

BUDGET = 300_000


def new_table(server, person, game):
    """The address of a new game against a bot."""
    with server.client(headers={"Authorization": f"Token {person['token']}"}) as api:
        created = api.post("/api/v1/sessions/", json={"game": game, "bots": ["hasty"]})
    return f"{server.url}/tables/{created.raise_for_status().json()['id']}/"


def first_load(page, url):
    """The bytes of each response, headers included, until the player can move and all is quiet.

    The page must be new, so that its cache is empty. Socket messages count uncompressed.
    """
    sizes = []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.on(
        "Network.webSocketFrameReceived",
        lambda event: sizes.append(len(event["response"]["payloadData"].encode())),
    )
    page.goto(url, wait_until="networkidle")
    if page.locator("#help[open]").count():
        page.keyboard.press("Escape")
    page.locator("[data-resting-at], #check[open]").first.wait_for()
    counted = None
    while counted != len(sizes):
        counted = len(sizes)
        page.wait_for_timeout(500)
    network.detach()
    return sizes
