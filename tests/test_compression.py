import gzip

SCRIPT = "/static/games/table/table.js"
GZIP = {"Accept-Encoding": "gzip"}


def body(response):
    return b"".join(response.streaming_content)


def test_a_static_file_is_compressed_for_a_browser_that_asks(client):
    plain, packed = body(client.get(SCRIPT)), body(client.get(SCRIPT, headers=GZIP))
    assert gzip.decompress(packed) == plain
    assert len(packed) < len(plain) / 2


def test_a_compressed_file_is_not_sent_twice(client):
    first = client.get(SCRIPT, headers=GZIP)
    body(first)
    assert client.get(SCRIPT, headers=GZIP | {"If-None-Match": first["ETag"]}).status_code == 304


def test_a_static_file_is_not_padded(client):
    assert len({body(client.get(SCRIPT, headers=GZIP)) for _ in range(5)}) == 1


def test_part_of_a_file_is_sent_as_it_is(client):
    assert (
        body(client.get(SCRIPT, headers=GZIP | {"Range": "bytes=0-299"}))
        == (body(client.get(SCRIPT))[:300])
    )


def test_the_length_of_a_compressed_page_varies(client, db):
    assert len({len(client.get("/credits/", headers=GZIP).content) for _ in range(10)}) > 1
