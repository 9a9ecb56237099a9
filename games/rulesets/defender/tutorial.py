"""The rulebook's example round, as Player Two, who wins it; then the round of the outage."""

from games.engine import gettext_noop as _
from games.engine.tutorial import GUIDE, LEARNER, Cue, Tutorial, gather, hand_out, stack
from games.rulesets.defender.prompts import owed_prompts
from games.rulesets.defender.state import DefenderState, Turn

HANDS = (
    """poor-encryption-key wireless-sniffing host-based-firewall i-love-you-virus power-outage
    trojan-horse isp-connection""",
    """advanced-persistent-dos wireless-router encryption budget-increased laptop-computer
    phishing os-update""",
)
LEARNERS_DRAWS = ("desktop-computer", "anti-malware")


def arrange(state: DefenderState) -> None:
    for supply, hand in zip(state.supplies, HANDS, strict=True):
        gather(supply.deck, supply.hand)
        supply.hand = hand_out(state, supply.deck, hand.split())
    stack(state.supplies[LEARNER].deck, LEARNERS_DRAWS)
    state.starter, state.turn = GUIDE, Turn(GUIDE)
    state.ask_only(owed_prompts(state))


SCRIPT = (
    Cue(GUIDE, "play", "advanced-persistent-dos"),
    Cue(GUIDE, "play", "wireless-router"),
    Cue(GUIDE, "play", "encryption"),
    Cue(GUIDE, "play", "budget-increased"),
    Cue(GUIDE, "end-turn"),
    Cue(
        LEARNER,
        "play",
        "poor-encryption-key",
        _("Encryption guards Pip’s router. Break it: tap Poor Encryption Key, then tap it again."),
    ),
    Cue(
        LEARNER,
        "play",
        "wireless-sniffing",
        _("The router is open! Play Wireless Sniffing. It takes 2 points a round from Pip."),
    ),
    Cue(
        LEARNER,
        "play",
        "host-based-firewall",
        _("Pip’s DoS attack takes 2 a round from you. Stop it with Host-based Firewall."),
    ),
    Cue(
        LEARNER,
        "play",
        "i-love-you-virus",
        _("You get three plays a turn. Spend the last on I Love You Virus."),
    ),
    Cue(
        LEARNER,
        "play",
        "power-outage",
        _("Events need no play. Use Power Outage, and Pip will miss a turn."),
    ),
    Cue(LEARNER, "end-turn", say=_("Press End turn. You draw 2 cards, and the round is scored.")),
    Cue(GUIDE, "pass"),
    Cue(
        LEARNER,
        "play",
        "desktop-computer",
        _("Pip’s lights are out, so you go again. Assets earn points: play Desktop Computer."),
    ),
    Cue(
        LEARNER,
        "play",
        "anti-malware",
        _("A defense also keeps attacks from landing. Play Anti-Malware/Virus before one comes."),
    ),
    Cue(LEARNER, "end-turn", say=_("You may save cards for later. Press End turn.")),
    Cue(GUIDE, "pass"),
)

TUTORIAL = Tutorial(
    goal=_("Assets earn points every round, and attacks take them away. Watch Pip go first!"),
    options={"round_cap": 2},
    arrange=arrange,
    script=SCRIPT,
    next_time=(
        _("A real game is a race to 30 points, and earns you bytes for new cards."),
        _("You may play an Event on somebody else’s turn, too."),
        _("You may keep only 5 cards at the end of your turn."),
    ),
)
