"""The card tables, typed out afresh, against the declarations."""

import ast
from pathlib import Path

from games.rulesets.defender import RULESET
from games.rulesets.defender.card_types import Subtype
from games.rulesets.defender.cards import CARDS, assets, attacks, defenses, events, training
from games.rulesets.defender.cards.attacks import (
    PASSWORD_CRACKED,
    PHISHING,
    POLYMORPHIC_MALWARE,
    SPOOFING_HACKING,
    WIRELESS_SNIFFING,
)
from games.rulesets.defender.cards.defenses import (
    ANTI_MALWARE,
    BACKUP_POWER_GENERATOR,
    ENCRYPTION,
    FIREWALL,
    HONEYPOT,
    HOST_BASED_FIREWALL,
    INTRUSION_PREVENTION,
    OS_UPDATE,
    REDUNDANT_SYSTEM,
    SECURE_CODING_PRACTICES,
    SECURITY_SYSTEMS_ADMINISTRATOR,
    TWO_FACTOR_AUTHENTICATION,
)
from games.rulesets.defender.cards.events import (
    BUDGET_CUTS,
    EXTREME_OVERHEATING,
    FIREWALL_RULES_NOT_UPDATED,
    FORGOT_TO_PATCH_OS,
    HARDWARE_FAILURE,
    POWER_OUTAGE,
)
from games.rulesets.defender.cards.training import PHISHING_TRAINING, SECURITY_TRAINING
from games.rulesets.defender.decks import STARTER

STARTER_COPIES = {
    "asset": {
        "Dedicated Server": 1,
        "Desktop Computer": 3,
        "ISP Connection": 3,
        "Laptop Computer": 3,
        "Wireless Router": 2,
    },
    "defense": {
        "Anti-Malware/Virus": 3,
        "Backup Power Generator": 2,
        "Encryption": 2,
        "Host-based Firewall": 4,
        "OS Update/Patch": 3,
    },
    "attack": {
        "Advanced Persistent DoS": 3,
        "Denial of Service (DoS)": 2,
        "“I Love You” Virus": 2,
        "Password Cracked": 2,
        "Phishing": 2,
        "Trojan Horse": 2,
        "Wireless Sniffing": 2,
    },
    "event": {
        "Anti-Malware Not Updated": 2,
        "Budget Increased": 2,
        "Firewall Rules Not Updated": 2,
        "Forgot to Patch OS": 2,
        "Hardware Failure": 2,
        "Poor Encryption Key": 1,
        "Power Outage": 2,
        "Security Training": 1,
    },
}
BOOSTERS = {
    "asset": "Database Server, Digital Media Archive, Data Backup, All-in-One Computer, "
    "Smartphone, Office Laptop, Scholarship for Service",
    "defense": "Firewall, Two-Factor Authentication, Secure Coding Practices, Redundant System, "
    "Intrusion Prevention, Security Systems Administrator, Defense In Depth, Honeypot",
    "attack": "Spoofing/Hacking, Spear Phishing, Spyware, Ransomware, Zeus, Polymorphic Malware, "
    "Advanced Persistent Threat, SQL Injection, Buffer Overflow, Zero-Day Exploit, "
    "Data Exfiltration",
    "event": "Phishing Training, Budget Cuts, Attend Security Conference, Extreme Overheating",
}
SUBTYPES = {
    Subtype.SYSTEM: "Desktop Computer, Laptop Computer, All-in-One Computer, Smartphone, "
    "Office Laptop",
    Subtype.SERVER: "Dedicated Server, Database Server",
    Subtype.SERVICE_PROVIDER: "ISP Connection",
    Subtype.WIRELESS_NETWORK: "Wireless Router",
    Subtype.DATA: "Digital Media Archive, Data Backup",
    Subtype.PERSONNEL: "Security Systems Administrator",
    Subtype.DENIAL: "Advanced Persistent DoS, Denial of Service (DoS)",
    Subtype.MALWARE: "“I Love You” Virus, Trojan Horse, Spyware, Ransomware, Zeus, "
    "Polymorphic Malware",
    Subtype.HACK: "Password Cracked, Spoofing/Hacking, Advanced Persistent Threat, "
    "Zero-Day Exploit",
    Subtype.PHISHING: "Phishing, Spear Phishing",
    Subtype.INFORMATION_GATHERING: "Wireless Sniffing",
    Subtype.CODE_EXPLOIT: "SQL Injection, Buffer Overflow",
    Subtype.DATA_BREACH: "Data Exfiltration",
}


def having(*subtypes):
    return {card for card in CARDS.values() if set(subtypes) & set(card.subtypes)}


def test_d1_has_a_starter_deck_of_55_cards_under_25_names():
    for kind, copies in STARTER_COPIES.items():
        assert {CARDS[s].name: n for s, n in STARTER.items() if CARDS[s].kind == kind} == copies
    assert (len(STARTER), sum(STARTER.values())) == (25, 55)


def test_has_30_boosters_each_with_a_price():
    boosters = {card for card in CARDS.values() if card.slug not in STARTER}
    for kind, names in BOOSTERS.items():
        assert {card.name for card in boosters if card.kind == kind} == set(names.split(", "))
    assert len(boosters) == 30
    assert RULESET.deck_rules.prices.keys() == {card.slug for card in boosters}


def test_gives_each_card_the_subtypes_that_other_cards_refer_to():
    for subtype, names in SUBTYPES.items():
        assert {card.name for card in having(subtype)} == set(names.split(", "))


def test_derives_the_same_counters_as_the_subtype_rules_do():
    hacks = having(Subtype.HACK)
    small_hacks = {card for card in hacks if card.points_per_round in (-1, -2)}
    stops = {
        ANTI_MALWARE: having(Subtype.MALWARE) - {POLYMORPHIC_MALWARE},
        BACKUP_POWER_GENERATOR: {POWER_OUTAGE},
        ENCRYPTION: {WIRELESS_SNIFFING},
        HOST_BASED_FIREWALL: having(Subtype.DENIAL),
        OS_UPDATE: {FORGOT_TO_PATCH_OS},
        SECURITY_TRAINING: {PASSWORD_CRACKED, PHISHING},
        FIREWALL: {SPOOFING_HACKING, FIREWALL_RULES_NOT_UPDATED},
        TWO_FACTOR_AUTHENTICATION: small_hacks,
        SECURE_CODING_PRACTICES: having(Subtype.CODE_EXPLOIT),
        REDUNDANT_SYSTEM: {HARDWARE_FAILURE, BUDGET_CUTS, EXTREME_OVERHEATING},
        INTRUSION_PREVENTION: having(Subtype.MALWARE) | hacks,
        SECURITY_SYSTEMS_ADMINISTRATOR: hacks | having(Subtype.DATA_BREACH, Subtype.PHISHING),
        HONEYPOT: having(Subtype.DATA_BREACH),
        PHISHING_TRAINING: having(Subtype.PHISHING),
    }
    pairs = {(threat, defense) for defense, threats in stops.items() for threat in threats}
    assert set(RULESET.counters) == pairs
    assert len(RULESET.counters) == len(pairs)


def test_d18_gives_starter_decks_no_answer_to_phishing_or_a_cracked_password_but_training():
    counters = RULESET.counters_in_use(RULESET.resolve_options({}))
    for attack in (PHISHING, PASSWORD_CRACKED):
        assert [pair.defense for pair in counters if pair.threat is attack] == [SECURITY_TRAINING]


def test_names_every_card_in_some_scenario_test():
    """An import is no `ast.Name`, and this file plays nothing, so neither counts."""
    here = Path(__file__)
    named = {
        node.id
        for path in here.parent.glob("test_*.py")
        if path != here
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Name)
    }
    modules = (assets, defenses, attacks, events, training)
    tested = {card for m in modules for name, card in vars(m).items() if name in named}
    assert set(CARDS.values()) - tested == set()
