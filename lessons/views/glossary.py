from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.signals import cards_looked_up
from lessons.glossary import MAX_QUERY_LENGTH, matching
from lessons.models import Term


@login_not_required
@require_safe
def glossary(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "").replace("\0", "").strip()[:MAX_QUERY_LENGTH]
    terms = Term.objects.filter(matching(query))
    context = {"query": query, "terms": terms.order_by("kind", "name").prefetch_related("cards")}
    return render(request, "lessons/glossary.html", context)


@login_not_required
@require_safe
def term(request: HttpRequest, slug: str) -> HttpResponse:
    terms = Term.objects.prefetch_related("cards", "stops__attack", "stopped_by__defense")
    found = get_object_or_404(terms, slug=slug)
    if request.user.is_authenticated:
        cards_looked_up.send(Term, user=request.user)
    faces = {(face.game, face.design): face for face in (link.face for link in found.cards.all())}
    return render(request, "lessons/term.html", {"term": found, "cards": faces.values()})
