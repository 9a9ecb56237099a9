from django import template

from games.faces import CardFace, card_face
from games.presentation import Json
from games.rulesets import RULESETS

register = template.Library()


@register.simple_tag
def face_of(game: str, card: str) -> CardFace:
    return card_face(RULESETS[game], card)


@register.filter
def own_player(view: Json) -> Json:
    return next(player for player in view["players"] if player["seat"] == view["seat"])


@register.filter
def other_players(view: Json) -> list[Json]:
    """In the order in which they play after the view's own seat."""
    others = [player for player in view["players"] if player["seat"] != view["seat"]]
    return sorted(others, key=lambda player: (player["seat"] < view["seat"], player["seat"]))


@register.filter
def count_to(last: int) -> range:
    return range(1, last + 1)
