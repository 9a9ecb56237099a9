from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import urlencode
from django.views.decorators.http import require_POST

from classroom.access import signed_in
from games.access import get_ruleset
from games.services.tutorials import start_tutorial


@require_POST
def tutorial(request: HttpRequest, game: str) -> HttpResponse:
    """`next` is the page that the learner goes back to, on finishing or skipping."""
    user = signed_in(request)
    table = start_tutorial(user, get_ruleset(game)).get_absolute_url()
    onwards = request.POST.get("next")
    return redirect(f"{table}?{urlencode({'next': onwards})}" if onwards else table)
