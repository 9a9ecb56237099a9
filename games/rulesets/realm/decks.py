"""A tier's pool, and the deck of 40 that is built from it for the demo."""

from collections import Counter

from games.engine import Deck
from games.rulesets.realm.card_types import Realm
from games.rulesets.realm.cards import CARDS
from games.rulesets.realm.cards.realms import ADDED_BY_TIER, realms_of
from games.rulesets.realm.options import DEMO

TIERS = {
    "blue": ("small", "medium", "large"),
    "red": ("script-kiddie", "hacktivist", "nation-state"),
}

# By tier: a letter for each Realm, then the other cards, each named once for each copy.
_DEMO_DECKS = {
    "small": (
        "EEANNNNFFFFFF",
        """well well pump-station chlorination-unit water-tower rtu-plc hmi scada-web-interface
        gateway firewall patch-management staff-training strong-passwords exposure-check
        encrypted-backups antivirus-sweep block-the-address manual-override manual-override
        log-review log-review emergency-repair revoke-access revoke-access plant-operator
        plant-operator night-shift-veteran""",
    ),
    "medium": (
        "EEEANNNNFFFFF",
        """river-intake pump-station booster-pump filter-beds water-tower rtu-plc gateway
        scada-web-interface active-directory patch-management multi-factor-sign-in
        network-segmentation locks-and-badges data-encryption safety-interlocks risk-assessment
        report-the-message intrusion-alert grab-sample threat-bulletin isolate-the-network
        restore-from-backup revoke-access security-analyst security-analyst controls-engineer
        mutual-aid""",
    ),
    "large": (
        "EEANNCCCFFFFF",
        """river-intake pump-station reservoir uv-disinfection standby-generator rtu-plc gateway
        scada-web-interface data-diode honeypot patch-management staff-training
        application-allowlist signed-commands vendor-review tamper-proof-logs
        security-operations-center traffic-scrubbing behavior-monitoring incident-response-plan
        threat-hunt backup-control-room manual-override incident-responder plant-operator
        security-chief federal-assistance""",
    ),
    "script-kiddie": (
        "EEEENNNNNNIII",
        """phishing-email device-search device-search password-cracker exploit-kit phishing-email
        password-cracker low-orbit-ion-cannon low-orbit-ion-cannon default-password
        default-password unpatched-server open-remote-desktop backdoor-account cryptominer
        remote-access-trojan pump-shutoff firewall-misconfiguration firewall-misconfiguration
        screen-defacement screen-defacement pump-shutoff script-kiddie script-kiddie forum-crew
        forum-crew cryptominer""",
    ),
    "hacktivist": (
        "EEEEAANNIIIFF",
        """public-records-dig radio-survey leaked-password-list booby-trapped-invoice spearphishing
        spearphishing botnet-flood contractors-laptop contractors-laptop portal-injection
        pivot-to-the-plant web-shell security-tools-off rogue-master rogue-master ransomware
        ransomware tank-overflow customer-data-leak customer-data-leak hacktivist-cell
        hacktivist-cell hacktivist-cell disgruntled-insider disgruntled-insider wiped-logs
        holiday-weekend""",
    ),
    "nation-state": (
        "EEIIICCCCCFFF",
        """long-surveillance vendor-mapping port-scan zero-day replica-plant poisoned-update
        watering-hole watering-hole cloud-account-takeover controller-exploit living-off-the-land
        web-shell altered-plc-logic hidden-tunnel alarm-suppression false-readings
        false-readings dosing-tampered ransomware wiper apt access-broker access-broker
        sleeper-team sleeper-team hacktivist-cell regional-blackout""",
    ),
}


def pool(team: str, tier_name: str) -> Deck:
    """A tier's own cards, and those of the tiers below it."""
    tier = TIERS[team].index(tier_name)
    return _realms(team, "".join(ADDED_BY_TIER[team][: tier + 1])) | {
        card.slug: card.copies
        for card in CARDS.values()
        if card.suit == team and card.tier <= tier and not isinstance(card, Realm)
    }


def demo_deck(team: str, tier_name: str) -> Deck:
    letters, others = _DEMO_DECKS[tier_name]
    return _realms(team, letters) | Counter(others.split())


def deck_for(team: str, tier_name: str, mode: str) -> Deck:
    return demo_deck(team, tier_name) if mode == DEMO else pool(team, tier_name)


def _realms(team: str, letters: str) -> dict[str, int]:
    realms = realms_of(team)
    return {realms[letter].slug: copies for letter, copies in Counter(letters).items()}
