import pytest

from games.rulesets.realm import RULESET
from tests.rules.realm.scenario import FILLER, Seat, amount, next_turn, price, relief, scenario

LOIC, BLOCK = "low-orbit-ion-cannon", "block-the-address"
PASSES = {("pass",), ("pass-for-turn",)}


def test_w22_opens_one_window_before_the_effect_and_none_for_the_reaction():
    blue, red = scenario(
        blue=Seat(hand=[BLOCK, "log-review", "manual-override", "firewall"]),
        red=Seat(hand=[LOIC, "wiped-logs"]),
    )
    red.play(LOIC)
    assert (blue.scp, red.asked) == (20, [])
    assert blue.moves == {("react", BLOCK), ("react", "log-review"), *PASSES}
    blue.do("react", "log-review")
    assert (blue.asked, red.asked) == ([], ["main"])
    assert blue.scp == 20 - max(0, amount(LOIC) - relief("log-review"))


def test_w22_opens_the_window_on_an_attack_before_the_block():
    blue, red = scenario(blue=Seat(["log-review"], ["plant-operator"]), red=Seat(in_play=["apt"]))
    red.do("attack", "apt")
    blue.do("pass")
    assert blue.asked == ["block"]


def test_keeps_reactions_for_the_other_teams_turn():
    blue, _ = scenario(turn="blue", blue=Seat(hand=[BLOCK]))
    assert blue.refusal(BLOCK) == "is-a-reaction"


def test_leaves_no_answer_to_a_defender_who_kept_no_reserve():
    teams = blue, red = scenario(turn="blue", blue=Seat(hand=[BLOCK]), red=Seat(hand=[LOIC]))
    blue.match.state.sides[0].spent = blue.side.free
    next_turn(teams)
    red.play(LOIC)
    assert (blue.asked, blue.scp) == ([], 20 - amount(LOIC))


def test_w31_looks_the_same_to_red_whether_or_not_blue_holds_a_reaction():
    views = []
    for card in (BLOCK, "well"):
        blue, red = scenario(blue=Seat(hand=[card]), red=Seat(hand=[LOIC]))
        red.play(LOIC)
        assert blue.asked == ["react"]
        views.append((red.view, red.log.events))
    assert views[0] == views[1]


@pytest.mark.parametrize(
    ("card", "reds", "opens"),
    [
        ("incident-responder", Seat(hand=[FILLER["red"]]), True),
        ("incident-responder", Seat(), False),
        ("incident-responder", Seat(hand=["new-address"], realms=""), False),
        ("patch-management", Seat(hand=["new-address"]), False),
    ],
    ids=["might", "no-hand", "no-resource", "no-such-reaction"],
)
def test_w31_opens_a_window_only_when_a_reaction_is_possible(card, reds, opens):
    blue, red = scenario(turn="blue", blue=Seat(hand=[card]), red=reds)
    blue.play(card)
    assert red.asked == ["react"] * opens


def test_asks_again_after_a_pass_but_not_after_a_pass_for_the_turn():
    teams = blue, red = scenario(
        blue=Seat([BLOCK], ["plant-operator"]), red=Seat(["script-kiddie"] * 4, ["apt"])
    )
    for verb in ("pass", "pass-for-turn"):
        red.play("script-kiddie")
        blue.do(verb)
    red.play("script-kiddie")
    red.do("attack", "apt")
    blue.do("no-block")
    next_turn(teams)
    next_turn(teams)
    red.play("script-kiddie")
    assert blue.asked == ["react"]


def test_w32_opens_a_window_on_a_trigger_and_cancels_only_that_firing():
    blue, red = scenario(blue=Seat(hand=["manual-override"]), red=Seat(in_play=["rogue-master"]))
    red.do("end-turn")
    blue.do("react", "manual-override")
    assert (blue.scp, red.in_play, blue.asked) == (20, ["rogue-master"], ["resources"])


def test_w34_adds_up_different_softening_cards_but_not_copies():
    def harm(*cards):
        _, red = scenario(blue=Seat(in_play=list(cards)), red=Seat(in_play=["apt"]))
        red.do("attack", "apt")
        return 20 - red.scp

    assert harm("active-directory", "active-directory") == 4 - relief("active-directory")
    assert harm("active-directory", "honeypot") == max(
        0, 4 - relief("active-directory") - relief("honeypot")
    )


def test_w35_discards_a_cancelled_card_and_counts_its_cost_as_spent():
    teams = blue, red = scenario(blue=Seat(["manual-override"]), red=Seat(["rogue-master"]))
    red.play("rogue-master")
    blue.do("react", "manual-override")
    assert (red.in_play, red.discards) == ([], ["rogue-master"])
    assert (sum(red.side.spent), sum(red.side.locked)) == (price("rogue-master"), 0)
    next_turn(teams)
    next_turn(teams)
    assert len(red.free) == 24


def test_w35_leaves_an_operator_in_play_when_its_attack_is_cancelled():
    blue, red = scenario(
        turn="blue", blue=Seat(in_play=["incident-responder"]), red=Seat(["new-address"], ["apt"])
    )
    blue.do("attack", "incident-responder", "apt")
    red.do("react", "new-address")
    assert (blue.in_play, red.shown("apt").damage) == (["incident-responder"], 0)
    assert blue.moves == {("end-turn",)}


def test_neither_removes_nor_is_hinted_for_a_card_that_a_bar_comes_too_late_for():
    blue, _ = scenario(
        turn="blue",
        blue=Seat(hand=["application-allowlist", "antivirus-sweep"]),
        red=Seat(in_play=["cryptominer"]),
    )
    assert RULESET.hints(blue.board) == [blue.board.hand[1].id]
    blue.play("application-allowlist")
    blue.do("end-turn")
    assert [each.piece.card for each in blue.rival.cards] == ["cryptominer"]
