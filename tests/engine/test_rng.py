from collections import Counter

from games.engine import Rng


def test_it_gives_splitmix64s_published_sequence():
    rng = Rng(1234567)
    assert [rng.next() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_every_order_is_about_as_likely():
    rng, orders = Rng(1), Counter()
    for _ in range(6000):
        cards = [1, 2, 3]
        rng.shuffle(cards)
        orders[tuple(cards)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_several_numbers_at_once_are_those_that_would_come_one_by_one():
    for seed in (0, 1234567, 2**64 - 1):
        for count in (0, 1, 2, 110):
            together, singly = Rng(seed), Rng(seed)
            assert list(together.several(count)) == [singly.next() for _ in range(count)]
            assert together == singly
