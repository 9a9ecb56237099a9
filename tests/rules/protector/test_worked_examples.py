from games.engine import Log, Match
from games.rulesets.protector import RULESET
from games.rulesets.protector.cards import (
    ANTI_MALWARE,
    ANTI_MALWARE_NOT_UPDATED,
    DESKTOP_COMPUTER,
    ENCRYPTION,
    FIREWALL_RULES_NOT_UPDATED,
    HARDWARE_FAILURE,
    I_LOVE_YOU_VIRUS,
    IP_SPOOFING,
    ISP_CONNECTION,
    LAPTOP,
    PASSWORD_CRACKED,
    SERVER,
    TROJAN_HORSE,
    WEAK_ENCRYPTION_KEY,
    WIRELESS_ROUTER,
)
from tests.rules.protector.scenario import Seat, scenario, sit


def opening(one, two):
    """A real deal, with these hands for Player One and Player Two."""
    match = Match.start(RULESET, seats=2, options={}, seed=1, log=Log())
    state, seats = match.state, sit(match)
    for seat, hand in ((state.starter, one), (1 - state.starter, two)):
        state.hands[seat] = [state.new_piece(card.slug) for card in hand]
    return seats[state.starter], seats[1 - state.starter]


def test_the_first_round_ends_nil_nil():
    one, two = opening(
        [
            FIREWALL_RULES_NOT_UPDATED,
            WEAK_ENCRYPTION_KEY,
            DESKTOP_COMPUTER,
            ANTI_MALWARE,
            IP_SPOOFING,
        ],
        [ANTI_MALWARE_NOT_UPDATED, I_LOVE_YOU_VIRUS, ENCRYPTION, HARDWARE_FAILURE, TROJAN_HORSE],
    )
    assert one.playable == {DESKTOP_COMPUTER, ANTI_MALWARE, IP_SPOOFING}
    one.play(IP_SPOOFING)
    one.play(ANTI_MALWARE)
    one.play(DESKTOP_COMPUTER)
    assert one.playable == set()
    one.end_turn()

    assert two.playable == {ANTI_MALWARE_NOT_UPDATED, ENCRYPTION, HARDWARE_FAILURE}
    two.play(ANTI_MALWARE_NOT_UPDATED, on=ANTI_MALWARE)
    assert two.playable == {I_LOVE_YOU_VIRUS, ENCRYPTION, HARDWARE_FAILURE, TROJAN_HORSE}
    two.play(I_LOVE_YOU_VIRUS)
    two.play(HARDWARE_FAILURE, on=DESKTOP_COMPUTER)

    assert (one.in_play, one.attacked_by) == ([], [ANTI_MALWARE_NOT_UPDATED, I_LOVE_YOU_VIRUS])
    assert (two.in_play, two.attacked_by) == ([], [IP_SPOOFING])
    rounds = {
        e.seat: e.numbers["gained"] - e.numbers["lost"]
        for e in one.log.events
        if e.kind == "scored"
    }
    assert rounds == {one.seat: -2, two.seat: -1}
    assert (one.score, two.score) == (0, 0)
    assert len(one.hand) == len(two.hand) == 5


def test_three_assets_under_two_attacks_score_one():
    ana, ben = scenario(
        ana=Seat(
            in_play=[DESKTOP_COMPUTER, ISP_CONNECTION, LAPTOP],
            attacked_by=[PASSWORD_CRACKED, FIREWALL_RULES_NOT_UPDATED],
        ),
        turn="ben",
    )
    ben.end_turn()
    assert ana.score == 1


def test_only_the_opening_turn_has_four_plays():
    assets = [DESKTOP_COMPUTER, LAPTOP, SERVER, ISP_CONNECTION, WIRELESS_ROUTER]
    one, two = opening(assets, assets)
    for card in assets[:4]:
        one.play(card)
    for card in assets[:3]:
        two.play(card)
    assert not two.is_asked
    assert one.view.board.plays_left == 3
