"""A table at which any card can be played, and what its words say should happen there."""

from dataclasses import dataclass

from games.rulesets.realm.cards import CARDS
from games.rulesets.realm.vocabulary import Aim, Phase, Verb
from tests.rules.realm.scenario import FILLER, TEAMS, Laid, Seat, scenario, sturdy

CYBER = ("gateway", "scada-web-interface")
HARMS = {Verb.DAMAGE, Verb.DAMAGE_ALL, Verb.DRAIN}
_TARGETS = {
    Aim.ASSET: "filter-beds",
    Aim.CYBER_ASSET: "scada-web-interface",
    Aim.WATER_ASSET: "filter-beds",
    Aim.COMPROMISED_ASSET: "gateway",
    Aim.BRIDGED_ASSET: "scada-web-interface",
    Aim.PROTOCOL: "security-operations-center",
    Aim.OPERATOR: "script-kiddie",
    Aim.OWN_ASSET: "chlorination-unit",
}


def target_for(card):
    if card.aim is Aim.ANSWERED:
        return next(slug for slug, threat in CARDS.items() if card in threat.countered_by)
    return _TARGETS.get(card.aim)


def table_for(card, *, held=(), in_play=()):
    """It is that card's turn, and it is in hand unless it is in play. No bonus is on offer."""
    seats = {team: Seat(hand=[FILLER[team]] * 3) for team in TEAMS}
    seats["blue"].discards = ["hmi", FILLER["blue"]]
    if card.suit == "red":
        seats["blue"].in_play = [
            sturdy("gateway", compromised=True),
            sturdy("scada-web-interface"),
            sturdy("filter-beds"),
            "security-operations-center",
        ]
    else:
        seats["blue"].in_play = [Laid("chlorination-unit", 1, compromised=True)]
        seats["red"].in_play = [sturdy("script-kiddie")]
        if card.aim is Aim.ANSWERED and target_for(card) != "script-kiddie":
            seats["red"].in_play.append(target_for(card))
    for each in held if card in in_play else (card, *held):
        seats[each.suit].hand.append(each.slug)
    for each in in_play:
        seats[each.suit].in_play.append(sturdy(each.slug) if each.defense else each.slug)
    return scenario(turn=card.suit, scp=12, chain=Phase.OBJECTIVES, **seats)


@dataclass
class Facts:
    """The lists are by seat, and `damage` has the cards in play."""

    scp: int
    chain: int | None
    hand: list
    deck: list
    seen: list
    top_seen: list
    payload: list
    surge: list
    damage: dict
    compromised: set
    disabled: set

    @classmethod
    def of(cls, teams):
        board, sides = teams[0].board, [teams[1].rival, teams[0].rival]
        cards = {each.piece.card: each for side in sides for each in reversed(side.cards)}
        return cls(
            scp=board.scp,
            chain=board.chain,
            hand=[side.hand_size for side in sides],
            deck=[side.deck_size for side in sides],
            seen=[len(side.seen) for side in sides],
            top_seen=[len(side.next_cards) for side in sides],
            payload=[side.payload for side in sides],
            surge=[side.surge for side in teams[0].match.state.sides],
            damage={slug: each.damage for slug, each in cards.items()},
            compromised={slug for slug, each in cards.items() if each.is_compromised},
            disabled={slug for slug, each in cards.items() if each.is_disabled},
        )

    def declare(self, card):
        self.hand[TEAMS.index(card.suit)] -= 1
        if card.phase:
            self.chain = list(Phase).index(card.phase)

    def resolve(self, card, reduced=0):
        if card.kind in ("asset", "operator", "hero", "protocol"):
            self.damage.setdefault(card.slug, 0)
        self.carry_out(card, card.effects, reduced)
        if card.phase is Phase.EXPLOIT:
            self.compromised.add(target_for(card))

    def carry_out(self, card, effects, reduced=0):
        seat = TEAMS.index(card.suit)
        for verb, printed in effects.items():
            number = max(0, printed - reduced) if verb in HARMS else printed
            self._on_the_table(verb, number, target_for(card))
            self._on_the_gauges(verb, number, seat)
            self._on_the_hands(verb, number, seat, 1 - seat)

    def _on_the_table(self, verb, number, target):
        match verb:
            case Verb.DAMAGE | Verb.DAMAGE_ALL:
                for slug in [target] if verb is Verb.DAMAGE else CYBER:
                    self.damage[slug] += number
            case Verb.REPAIR | Verb.REPAIR_ALL:
                self.damage["chlorination-unit"] = max(0, self.damage["chlorination-unit"] - number)
                self.compromised.clear()
            case Verb.DISABLE:
                self.disabled.add(target)
            case Verb.REMOVE:
                del self.damage[target]

    def _on_the_gauges(self, verb, number, me):
        match verb:
            case Verb.DRAIN:
                self.scp -= number
            case Verb.RESTORE:
                self.scp = min(20, self.scp + number)
            case Verb.PRIME:
                self.payload[me] += number
            case Verb.SURGE:
                self.surge[me] += number
            case Verb.BREAK_CHAIN:
                self.chain = None

    def _on_the_hands(self, verb, number, me, them):
        match verb:
            case Verb.DRAW:
                self.hand[me] += number
                self.deck[me] -= number
                self.seen[me] += min(number, self.top_seen[me])
                self.top_seen[me] = max(0, self.top_seen[me] - number)
            case Verb.FETCH_REALM | Verb.REBUILD:
                self.hand[me] += 1
                self.seen[me] += 1
                self.deck[me] -= verb is Verb.FETCH_REALM
            case Verb.DISCARD:
                self.hand[them] -= number
            case Verb.REVEAL_HAND:
                self.seen[them] = self.hand[them]
            case Verb.REVEAL_DECK:
                self.top_seen[them] = number
