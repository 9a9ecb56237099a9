import pytest

from games.rulesets.realm.cards import CARDS
from games.rulesets.realm.vocabulary import Aura, Verb
from tests.rules.realm.scenario import STURDY, Laid, Seat, amount, next_turn, scenario, sturdy

EXPLOIT, SCADA = "contractors-laptop", "scada-web-interface"


def bonus(team, card):
    return team.shown(card).health - CARDS[card].defense


@pytest.mark.parametrize(
    ("card", "targets", "refusal"),
    [
        (EXPLOIT, {"gateway", SCADA, "hmi", "well"}, "no-asset"),
        ("unpatched-server", {"gateway", SCADA, "hmi"}, "no-cyber-asset"),
        ("tank-overflow", {"well"}, "no-water-asset"),
        ("pump-shutoff", {"gateway"}, "no-compromised-asset"),
        ("pivot-to-the-plant", {SCADA}, "no-bridged-asset"),
        ("security-tools-off", {"staff-training"}, "no-protocol"),
        ("federal-assistance", {"apt"}, "no-operator"),
        ("antivirus-sweep", {"cryptominer"}, "no-answered"),
        ("emergency-repair", {"gateway", SCADA, "hmi", "well"}, "no-own-asset"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_offers_just_the_targets_that_fit_an_aim(card, targets, refusal):
    team = CARDS[card].suit
    blues = [Laid("gateway", compromised=True), SCADA, "hmi", "well", "staff-training"]
    full = {"blue": [*blues, "plant-operator"], "red": ["apt", "cryptominer", "hidden-tunnel"]}
    bare = {"blue": [], "red": ["hidden-tunnel"]}

    def holder(table):
        seats = {each: Seat([card] * (each == team), cards) for each, cards in table.items()}
        return scenario(turn=team, **seats)[team == "red"]

    assert holder(full).targets(card) == targets
    assert holder(bare).refusal(card) == refusal


@pytest.mark.parametrize(("card", "marks"), [(EXPLOIT, True), ("dropped-usb-stick", False)])
def test_w15_compromises_an_asset_that_survives_an_exploit_and_no_other_hit(card, marks):
    blue, red = scenario(blue=Seat(in_play=[sturdy("well"), "hmi"]), red=Seat(hand=[card]))
    red.play(card, "well")
    assert [each.is_compromised for each in blue.side.cards] == [marks, False]


def test_w15_compromises_nothing_with_a_cancelled_exploit():
    blue, red = scenario(blue=Seat(["intrusion-alert"], ["hmi"]), red=Seat(["unpatched-server"]))
    red.play("unpatched-server", "hmi")
    blue.do("react", "intrusion-alert")
    assert not red.board.has_foothold


def test_w15_loses_the_foothold_with_an_asset_destroyed_at_exactly_nought():
    well = Laid("well", amount(EXPLOIT, Verb.DAMAGE), compromised=True)
    blue, red = scenario(blue=Seat(in_play=[well]), red=Seat(hand=[EXPLOIT]))
    red.play(EXPLOIT, "well")
    assert (blue.discards, red.board.has_foothold) == (["well"], False)


def test_w15_clears_compromised_from_the_asset_that_is_recovered():
    assets = [Laid("well", compromised=True), Laid("hmi", compromised=True)]
    blue, _ = scenario(turn="blue", blue=Seat(["emergency-repair"], assets))
    blue.play("emergency-repair", "well")
    assert [each.is_compromised for each in blue.side.cards] == [False, True]
    assert bonus(blue, "well") == 0


def test_w16_gives_one_defense_for_a_connection_however_many_partners():
    cards = ["gateway", SCADA, "rtu-plc", "water-tower"]
    blue, _ = scenario(blue=Seat(in_play=cards))
    assert [bonus(blue, card) for card in cards] == [1, 1, 1, 0]


def test_w16_gives_nothing_while_either_end_is_disabled():
    blue, _ = scenario(blue=Seat(in_play=[Laid("well", disabled=True), "pump-station"]))
    assert (bonus(blue, "well"), bonus(blue, "pump-station")) == (0, 0)


def test_w16_destroys_an_asset_that_only_its_connection_held_up():
    blue, red = scenario(
        blue=Seat(in_play=[Laid("gateway", 0), Laid(SCADA, 0)]), red=Seat(hand=[EXPLOIT])
    )
    red.play(EXPLOIT, SCADA)
    assert blue.discards == [SCADA, "gateway"]


def test_w18_lets_one_large_hit_destroy_a_healthy_asset():
    primers = ["zero-day"] * 3
    blue, red = scenario(blue=Seat(in_play=["hmi"]), red=Seat(hand=[*primers, EXPLOIT]))
    for card in primers:
        red.play(card)
    red.play(EXPLOIT, "hmi")
    assert blue.discards == ["hmi"]


def test_w40_stops_a_disabled_asset_working_until_its_teams_turn_ends():
    assets = [Laid("pump-station", disabled=True), Laid("well", disabled=True)]
    teams = blue, _ = scenario(scp=10, blue=Seat(in_play=assets, realms=""))
    next_turn(teams)
    assert blue.free == ""
    next_turn(teams)
    assert (blue.scp, blue.free) == (10, CARDS["well"].provides)


def test_adds_a_defense_aura_to_assets_alone():
    blue, _ = scenario(blue=Seat(in_play=["network-segmentation", "well", "plant-operator"]))
    assert bonus(blue, "well") == CARDS["network-segmentation"].auras[Aura.ASSET_DEFENSE]
    assert bonus(blue, "plant-operator") == 0


def test_adds_a_damage_aura_to_damage_but_not_to_scp_loss():
    card = "unpatched-server"
    blue, red = scenario(blue=Seat(in_play=[sturdy("hmi")]), red=Seat([card], ["web-shell"]))
    red.play(card, "hmi")
    damage = amount(card, Verb.DAMAGE) + CARDS["web-shell"].auras[Aura.DAMAGE]
    assert (blue.shown("hmi").health, blue.scp) == (STURDY - damage, 20 - amount(card))


def test_restores_no_scp_while_the_alarms_are_suppressed():
    blue, _ = scenario(
        turn="blue",
        scp=10,
        blue=Seat(["mutual-aid"], ["pump-station"]),
        red=Seat(in_play=["alarm-suppression"]),
    )
    blue.play("mutual-aid")
    blue.do("end-turn")
    assert blue.scp == 10


def test_rebuilds_the_asset_that_was_discarded_last():
    blue, _ = scenario(
        turn="blue", blue=Seat(["encrypted-backups"], discards=["well", "hmi", "log-review"])
    )
    blue.play("encrypted-backups")
    assert "hmi" in blue.hand
    assert blue.discards == ["well", "log-review"]
