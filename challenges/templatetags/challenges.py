from typing import Any

from django import template

from challenges.access import classes_open_to
from classroom.models import User

register = template.Library()


@register.inclusion_tag("challenges/_link.html")
def challenge_link(user: User, game: str = "") -> dict[str, Any]:
    """The way in, for a student who may challenge someone just now."""
    is_allowed = user.is_student and classes_open_to(user).exists()
    return {"user": user, "game": game, "is_allowed": is_allowed}
