"""The rulebook's example round, as Player One; then a round of our own, to set things right."""

from games.engine import gettext_noop as _
from games.engine.tutorial import GUIDE, LEARNER, Cue, Tutorial, gather, hand_out, stack
from games.rulesets.protector.state import OPENING_PLAYS, ProtectorState, Turn
from games.rulesets.protector.turns import PLAY_PROMPT

HANDS = (
    "firewall-rules-not-updated weak-encryption-key desktop-computer anti-malware ip-spoofing",
    "anti-malware-not-updated i-love-you-virus encryption hardware-failure trojan-horse",
)
SECOND_HANDS = (
    "laptop encryption anti-malware phishing server",
    "isp-connection weak-encryption-key security-training encryption firewall-rules-not-updated",
)


def arrange(state: ProtectorState) -> None:
    gather(state.deck, *state.hands)
    state.hands = [hand_out(state, state.deck, hand.split()) for hand in HANDS]
    stack(state.deck, " ".join(SECOND_HANDS).split())
    state.starter, state.turn, state.prompts = LEARNER, Turn(LEARNER, OPENING_PLAYS), []
    state.ask(LEARNER, PLAY_PROMPT)


SCRIPT = (
    Cue(
        LEARNER,
        "play",
        "ip-spoofing",
        _("Attacks take a point every round. Tap IP Spoofing, then tap it again to play it."),
    ),
    Cue(LEARNER, "play", "anti-malware", _("Defenses keep attacks out. Play Anti-Malware.")),
    Cue(
        LEARNER,
        "play",
        "desktop-computer",
        _("Assets earn a point every round. Play Desktop Computer."),
    ),
    Cue(LEARNER, "end-turn", say=_("Your gray cards can’t be played yet. Press End turn.")),
    Cue(GUIDE, "play", "anti-malware-not-updated"),
    Cue(GUIDE, "play", "i-love-you-virus"),
    Cue(GUIDE, "play", "hardware-failure"),
    Cue(
        LEARNER,
        "play",
        "anti-malware",
        _("Ouch, two attacks! But you have a new hand, and Anti-Malware stops both. Play it!"),
    ),
    Cue(LEARNER, "play", "laptop", _("All clear! Now earn some points. Play Laptop.")),
    Cue(LEARNER, "play", "server", _("You get three plays a turn. Use the last one on Server.")),
    Cue(GUIDE, "play", "isp-connection"),
    Cue(GUIDE, "end-turn"),
)

TUTORIAL = Tutorial(
    goal=_("Build a computer network and keep it safe. The higher score wins."),
    options={"round_cap": 2},
    arrange=arrange,
    script=SCRIPT,
    next_time=(
        _("A real game is a race to 20 points."),
        _("Each defense stops its own attacks. Tap any card to see which."),
    ),
)
