from django.db.models import Max
from django.utils import timezone

from analytics.services.evidence import collect
from games.rulesets.protector.cards import CARDS


def answered(student, session, **answers):
    """Record quick checks as attack_slug=[chosen card, ...], and collect them."""
    number = session.checks.aggregate(last=Max("number", default=0))["last"]
    for attack, choices in answers.items():
        card = CARDS[attack.replace("_", "-")]
        for chosen in choices:
            number += 1
            session.checks.create(
                student=student,
                number=number,
                revision=0,
                attack_card=card.slug,
                defense_card=card.countered_by[0].slug,
                options=["anti-malware", "encryption", "firewall", "security-training"],
                luck=0.25,
                was_under_attack=False,
                chosen_card=chosen,
                closed_at=timezone.now(),
                awaits_collection=True,
            )
    collect(session.pk)
