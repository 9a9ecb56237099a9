from django.contrib.auth.decorators import login_not_required
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from lessons.models import Term
from lessons.signals import glossary_read


@login_not_required
@require_safe
def glossary(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "").replace("\0", "").strip()
    terms = Term.objects.filter(Q(name__icontains=query) | Q(definition__icontains=query))
    context = {"query": query, "terms": terms.order_by("kind", "name").prefetch_related("cards")}
    return render(request, "lessons/glossary.html", context)


@login_not_required
@require_safe
def term(request: HttpRequest, slug: str) -> HttpResponse:
    terms = Term.objects.prefetch_related("cards", "stops__attack", "stopped_by__defense")
    found = get_object_or_404(terms, slug=slug)
    if request.user.is_authenticated:
        glossary_read.send(Term, user=request.user)
    return render(request, "lessons/term.html", {"term": found})
