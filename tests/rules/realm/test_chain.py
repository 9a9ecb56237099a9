from itertools import pairwise

import pytest

from games.rulesets.realm.cards import CARDS
from games.rulesets.realm.vocabulary import Phase, Verb
from tests.rules.realm.scenario import (
    STURDY,
    Laid,
    Seat,
    amount,
    next_turn,
    price,
    relief,
    scenario,
    sturdy,
    wave_through,
)

LOIC = "low-orbit-ion-cannon"
WALK = ["port-scan", "password-cracker", LOIC, "default-password"]
WALK += ["web-shell", "small-botnet", "firewall-misconfiguration"]


def test_has_the_seven_phases_in_the_rulebooks_order():
    names = ["Recon", "Weaponize", "Delivery", "Exploit", "Install", "C2", "Objectives"]
    assert list(Phase) == names == [CARDS[card].phase for card in WALK]


@pytest.mark.parametrize("last", [None, *Phase], ids=str)
def test_w12_allows_any_phase_but_gives_a_bonus_only_to_the_next(last):
    _, red = scenario(
        chain=last, blue=Seat(in_play=[Laid("well", compromised=True)]), red=Seat(hand=WALK)
    )
    assert all(red.refusal(card) is None for card in WALK)
    earning = {CARDS[card].phase for card in WALK if red.bonuses(card)}
    assert earning == {after for before, after in pairwise(Phase) if before is last}


def test_w12_moves_the_marker_for_a_card_out_of_order_and_keeps_it_across_turns():
    teams = _, red = scenario(chain=Phase.RECON, red=Seat(hand=["web-shell", *WALK[1::4]]))
    red.play("web-shell")
    next_turn(teams)
    next_turn(teams)
    assert red.bonuses("small-botnet")
    assert not red.bonuses("password-cracker")


def test_w37_does_not_move_the_chain_for_an_event_or_a_reaction():
    teams = blue, red = scenario(
        chain=Phase.WEAPONIZE,
        blue=Seat(hand=["incident-responder"]),
        red=Seat(hand=["regional-blackout", "new-address", LOIC]),
    )
    red.play("regional-blackout")
    wave_through(teams)
    next_turn(teams)
    blue.play("incident-responder")
    red.do("react", "new-address")
    next_turn(teams)
    assert red.bonuses(LOIC)


def test_w13_offers_only_the_bonuses_that_fit_the_card():
    _, red = scenario(chain=Phase.WEAPONIZE, red=Seat(hand=[LOIC, "forum-crew"]))
    assert red.bonuses(LOIC) == {"cheaper", "damage", "draw"}
    assert red.bonuses("forum-crew") == {"cheaper", "attack", "draw"}


@pytest.mark.parametrize(
    ("bonus", "spent", "extra", "drawn"),
    [("cheaper", 0, 0, 0), ("damage", 1, 1, 0), ("draw", 1, 0, 1)],
)
def test_gives_the_one_bonus_that_was_chosen(bonus, spent, extra, drawn):
    _, red = scenario(chain=Phase.WEAPONIZE, red=Seat(hand=[LOIC]))
    red.play(LOIC, bonus=bonus)
    assert (sum(red.side.spent), red.scp) == (spent, 20 - amount(LOIC) - extra)
    assert len(red.hand) == drawn + amount(LOIC, Verb.DRAW)


def test_w13_takes_the_bonus_before_payment_and_never_makes_a_cost_negative():
    _, red = scenario(chain=Phase.WEAPONIZE, red=Seat(hand=[LOIC], realms=""))
    assert red.bonuses(LOIC) == {"cheaper"}

    _, red = scenario(chain=Phase.WEAPONIZE, red=Seat([LOIC], ["living-off-the-land"], "N"))
    red.play(LOIC, bonus="cheaper")
    assert red.free == "NN"


def test_w13_ends_the_attack_bonus_with_the_turn():
    teams = _, red = scenario(chain=Phase.WEAPONIZE, red=Seat(hand=["forum-crew"]))
    red.play("forum-crew", bonus="attack")
    assert red.shown("forum-crew").attack == CARDS["forum-crew"].attack + 1
    next_turn(teams)
    assert red.shown("forum-crew").attack == CARDS["forum-crew"].attack
    assert sum(red.side.locked) == price("forum-crew")


@pytest.mark.parametrize(
    ("reds", "is_compromised", "refusal"),
    [
        ([], False, "no-foothold"),
        (["script-kiddie", "replica-plant"], False, "no-foothold"),
        (["small-botnet"], False, None),
        (["web-shell"], False, None),
        ([], True, None),
    ],
    ids=["nothing", "earlier-phases", "c2", "persistence", "compromised"],
)
def test_w14_allows_objectives_only_with_a_foothold(reds, is_compromised, refusal):
    _, red = scenario(
        blue=Seat(in_play=[Laid("well", compromised=is_compromised)]),
        red=Seat(hand=["ransomware"], in_play=reds),
    )
    assert red.refusal("ransomware") == refusal


def test_w33_adds_a_primed_payload_to_the_next_harmful_one_shot_alone():
    hand = ["exploit-kit", "port-scan", "script-kiddie", LOIC, LOIC]
    _, red = scenario(red=Seat(hand=hand))
    for card in hand:
        red.play(card)
    assert red.scp == 20 - 2 * amount(LOIC) - amount("exploit-kit", Verb.PRIME)


def test_w33_boosts_a_cards_first_harm_but_reduces_each():
    card = "unpatched-server"
    blue, red = scenario(
        chain=Phase.DELIVERY,
        blue=Seat(hand=["log-review"], in_play=[sturdy("hmi")]),
        red=Seat(hand=[card]),
    )
    red.play(card, "hmi", bonus="damage")
    blue.do("react", "log-review")
    damage = amount(card, Verb.DAMAGE) + 1 - relief("log-review")
    assert blue.shown("hmi").health == STURDY - max(0, damage)
    assert blue.scp == 20 - max(0, amount(card) - relief("log-review"))
