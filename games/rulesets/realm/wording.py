from games.engine import Line
from games.engine import gettext_noop as _
from games.rulesets.realm import card_types

KINDS = {
    card_types.Realm.kind: _("Realm"),
    card_types.Asset.kind: _("Asset"),
    card_types.Operator.kind: _("Operator"),
    card_types.Hero.kind: _("Hero"),
    card_types.Protocol.kind: _("Protocol"),
    card_types.Tool.kind: _("Tool"),
    card_types.Attack.kind: _("Attack"),
    card_types.Incident.kind: _("Event"),
}
TEAMS = {"blue": _("Blue"), "red": _("Red")}
RESULTS = {
    "service-held": _("Blue wins: the water kept flowing."),
    "service-disruption": _("Red wins: Service Disruption."),
    "at-risk": _("At Risk: a near miss, and nobody wins."),
}

# A seat may be a whole team, so no line says "you".
_SENTENCES = {
    "turn-began": _("Round {round}: {suit}'s turn."),
    "drew": _("{player} draws {targets}."),
    "redrew": _("{player} has no Realm, and draws a new hand."),
    "played": _("{player} plays {card}."),
    "played-on": _("{player} plays {card} on {targets}."),
    "discarded": _("{player} discards {card}."),
    "bonus-cheaper": _("Chain Bonus: {card} costs 1 less."),
    "bonus-damage": _("Chain Bonus: {card} does 1 more harm."),
    "bonus-attack": _("Chain Bonus: {card} has +1 Attack this turn."),
    "bonus-draw": _("Chain Bonus: {card} draws a card."),
    "attacked": _("{player} attacks with {card}."),
    "attacked-card": _("{player} attacks {targets} with {card}."),
    "blocked": _("{player} blocks {targets} with {card}."),
    "stopped": _("{card} cancels {targets}!"),
    "reduced": _("{card} lowers the harm from {targets} by up to {amount}."),
    "damaged": _("{card} does {amount} damage to {targets}."),
    "destroyed": _("{targets} is Destroyed."),
    "compromised": _("{targets} is Compromised."),
    "disabled": _("{targets} is disabled until the end of its team's next turn."),
    "removed": _("{card} removes {targets}."),
    "drained": _("{card} takes {amount} SCP, leaving {scp}."),
    "restored": _("{card} restores {amount} SCP, to {scp}."),
    "not-restored": _("With the alarms silent, {card} restores no SCP."),
    "primed": _("Red's next one-shot card that does harm does {amount} more."),
    "raided": _("{card} takes {targets} from {player}'s hand."),
    "hand-revealed": _("{card} reveals the other team's hand."),
    "deck-revealed": _("{card} shows what {other} will draw next."),
    "fetched": _("{player} takes {card} from the deck."),
    "surged": _("{card} gives extra wild resources: {amount}."),
    "repaired": _("{card} repairs {targets}."),
    "rebuilt": _("{card} brings {targets} back to the hand."),
    "chain-broken": _("{card} breaks Red's chain."),
    "disrupted": _("SCP is down to {scp}: Service Disruption. Red wins."),
    "held": _("Time is up with SCP at {scp}. Blue wins."),
    "at-risk": _("Time is up with SCP at {scp}: At Risk. Nobody wins."),
}
EVENT_LINES = {kind: Line(sentence, sentence) for kind, sentence in _SENTENCES.items()}

REASON_LINES = {
    "realm-first": _("This is the Resources step. Play a Realm, or skip it."),
    "one-realm-a-turn": _("A Realm can be played only in the Resources step, one each turn."),
    "is-a-reaction": _("This is a reaction. Keep its cost free for the other team's turn."),
    "no-answer": _("This is no reaction to {cards}."),
    "cannot-pay": _("Your free resources do not cover its cost."),
    "barred": _("Blue's {cards} keeps this card out."),
    "no-foothold": _("Objectives need C2, Persistence (an Install card) or a Compromised Asset."),
    "no-asset": _("Blue has no Asset in play."),
    "no-cyber-asset": _("Blue has no cyber system (AWIA-C) in play."),
    "no-water-asset": _("Blue has no water Asset in play."),
    "no-compromised-asset": _("No Asset is Compromised. Play an Exploit first."),
    "no-bridged-asset": _("No Asset is connected to a Compromised one."),
    "no-protocol": _("The other team has no Protocol in play."),
    "no-operator": _("The other team has no Operator in play."),
    "no-answered": _("Nothing that this removes is in play."),
    "no-own-asset": _("You have no Asset to repair."),
}
