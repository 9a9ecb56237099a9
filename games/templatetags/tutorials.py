from django import template
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

register = template.Library()


@register.simple_tag(takes_context=True)
def after_tutorial(context: template.Context) -> str:
    """The page of ours that the learner came from, or else the game's own."""
    asked: str = context["request"].GET.get("next", "")
    if asked.startswith("/") and url_has_allowed_host_and_scheme(asked, allowed_hosts=None):
        return asked
    return reverse("games:practice", args=[context["session"].game])
