from games.rulesets.realm.cards import CARDS
from games.rulesets.realm.legality import Terms
from games.rulesets.realm.resources import less, parse_pool
from games.rulesets.realm.vocabulary import Phase
from tests.rules.realm.scenario import Seat, scenario, sturdy


def blue_with_just_enough_for(card, *others):
    blue, _ = scenario(turn="blue", blue=Seat(hand=[card, *others]))
    needed = parse_pool(blue.payments(card).pop())
    blue.match.state.sides[0].spent = less(blue.side.free, needed)
    return blue


def test_has_skilled_blue_keep_a_reserve_rather_than_play_a_minor_card():
    assert blue_with_just_enough_for("gateway").choice_of("skilled")[0] == ("play", "gateway")
    holding = blue_with_just_enough_for("gateway", "manual-override")
    assert holding.choice_of("skilled")[0] == ("end-turn",)


def test_has_skilled_red_walk_the_chain_for_its_bonuses():
    walk = ["password-cracker", "low-orbit-ion-cannon", "default-password", "web-shell"]
    _, red = scenario(
        chain=Phase.RECON, blue=Seat(in_play=[sturdy("well")]), red=Seat(hand=walk[::-1])
    )
    played = []
    for _ in walk:
        label, move = red.choice_of("skilled")
        played.append((CARDS[label[1]].phase, bool(Terms.of(move).bonus)))
        red.answer(red.view.prompts[0], move)
    assert played == [(CARDS[card].phase, True) for card in walk]
