import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.services.timing import keep_time


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL scans any small table.")
def test_a_round_reads_no_whole_table(db):
    with CaptureQueriesContext(connection) as queries:
        keep_time()
    with connection.cursor() as cursor:
        plans = [cursor.execute(f"EXPLAIN QUERY PLAN {each['sql']}").fetchall() for each in queries]
    assert len(plans) == 4
    assert [step[-1] for plan in plans for step in plan if step[-1].startswith("SCAN")] == []
