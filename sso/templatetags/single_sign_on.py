from django import template

from classroom.models import School
from sso.links import providers_linked_to
from sso.models import Provider

register = template.Library()
register.simple_tag(providers_linked_to)


@register.simple_tag
def offered_providers(school: School | None) -> list[Provider] | None:
    """None if the visitor must first say which school is theirs."""
    providers = school.providers.all() if school else Provider.objects.all()
    found = list(providers[: len(Provider.Kind) + 1])
    return found if len({each.school_id for each in found}) <= 1 else None
