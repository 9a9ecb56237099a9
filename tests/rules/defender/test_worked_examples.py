import pytest

from games.rulesets.defender.cards.assets import (
    DESKTOP_COMPUTER,
    ISP_CONNECTION,
    LAPTOP_COMPUTER,
    WIRELESS_ROUTER,
)
from games.rulesets.defender.cards.attacks import (
    ADVANCED_PERSISTENT_DOS,
    I_LOVE_YOU_VIRUS,
    PHISHING,
    SPYWARE,
    TROJAN_HORSE,
    WIRELESS_SNIFFING,
    ZEUS,
)
from games.rulesets.defender.cards.defenses import ENCRYPTION, HOST_BASED_FIREWALL, OS_UPDATE
from games.rulesets.defender.cards.events import BUDGET_INCREASED, POOR_ENCRYPTION_KEY, POWER_OUTAGE
from tests.rules.defender.scenario import FILLER, START, On, Seat, deal, play_out_round, scenario


def opening(one, two):
    """A real deal of starter decks, in which Players One and Two happen to hold these cards."""
    players = deal()
    state = players[0].match.state
    first, second = players[state.starter], players[1 - state.starter]
    for player, hand in ((first, one), (second, two)):
        supply = state.supplies[player.seat]
        supply.deck += [piece.card for piece in supply.hand]
        for card in hand:
            supply.deck.remove(card.slug)
        supply.hand = [state.new_piece(card.slug) for card in hand]
    return first, second


def test_the_example_round_ends_nil_two():
    """The rulebook's text names the nine cards that are played. The other five are our choice."""
    plays_of_one = [ADVANCED_PERSISTENT_DOS, WIRELESS_ROUTER, ENCRYPTION, BUDGET_INCREASED]
    events_of_two = [POOR_ENCRYPTION_KEY, POWER_OUTAGE]
    plays_of_two = [WIRELESS_SNIFFING, HOST_BASED_FIREWALL, I_LOVE_YOU_VIRUS]
    one, two = opening(
        [*plays_of_one, LAPTOP_COMPUTER, PHISHING, OS_UPDATE],
        [*events_of_two, *plays_of_two, TROJAN_HORSE, ISP_CONNECTION],
    )
    assert set(one.in_play) == set(two.in_play) == {DESKTOP_COMPUTER, ISP_CONNECTION}

    assert one.playable == set(one.hand) - {ENCRYPTION, LAPTOP_COMPUTER}
    one.play(ADVANCED_PERSISTENT_DOS)
    one.play(WIRELESS_ROUTER)
    one.play(ENCRYPTION, on=WIRELESS_ROUTER)
    assert one.moves == {("play", BUDGET_INCREASED, DESKTOP_COMPUTER), ("end-turn",)}
    one.play(BUDGET_INCREASED, on=DESKTOP_COMPUTER)
    one.end_turn()
    assert len(one.hand) == 5

    assert two.playable == set(two.hand) - {WIRELESS_SNIFFING}
    two.play(POOR_ENCRYPTION_KEY, on=ENCRYPTION)
    assert (one.discards, two.discards) == ({ENCRYPTION: 1}, {POOR_ENCRYPTION_KEY: 1})
    two.play(WIRELESS_SNIFFING, on=WIRELESS_ROUTER)
    two.play(HOST_BASED_FIREWALL)
    assert two.attacked_by == []
    two.play(I_LOVE_YOU_VIRUS)
    assert two.playable == {POWER_OUTAGE}
    two.play(POWER_OUTAGE)
    two.end_turn()
    one.do("pass")

    assert (one.score, two.score) == (0, 2)
    assert (len(one.hand), len(two.hand)) == (5, 4)
    assert (one.view.round, one.asked, two.asked) == (2, ["interject"], ["play"])

    two.end_turn()
    one.do("pass")
    assert (one.score, two.score) == (-3, 4)


def test_the_first_scoring_example_gives_three():
    players = scenario(ana=Seat(in_play=[*START, WIRELESS_ROUTER, LAPTOP_COMPUTER]))
    assert play_out_round(players)[0] == 3


def test_the_second_scoring_example_gives_one_and_three():
    players = scenario(
        ana=Seat(attacked_by=[I_LOVE_YOU_VIRUS]),
        ben=Seat(in_play=[*START, On(BUDGET_INCREASED, DESKTOP_COMPUTER)]),
    )
    assert play_out_round(players) == (1, 3)


@pytest.mark.parametrize(("held", "discarded"), [(5, 0), (6, 1), (7, 2)])
def test_d19_discards_to_five_and_then_draws_two_as_in_the_faq(held, discarded):
    ana, ben = scenario(ana=Seat(hand=[PHISHING] * held, deck=[ZEUS, SPYWARE, FILLER]))
    ana.end_turn()
    for _ in range(discarded):
        assert ana.moves == {("discard", PHISHING)}
        ana.discard(PHISHING)
    assert ana.hand == [*[PHISHING] * 5, ZEUS, SPYWARE]
    assert ana.discards.total() == discarded
    assert ben.asked == ["play"]
