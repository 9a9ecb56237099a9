from uuid import UUID

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.access import signed_in
from games.access import get_own_vantage
from games.api.serializers import RetrySerializer
from games.services.retries import start_retry


@require_POST
def retry(request: HttpRequest, session_id: UUID) -> HttpResponse:
    vantage = get_own_vantage(signed_in(request), session_id)
    asked = RetrySerializer(data=request.POST)
    try:
        if not asked.is_valid():
            raise ValidationError(_("Say which position to try again, as an integer."))
        return redirect(start_retry(vantage, asked.validated_data["at"]))
    except ValidationError as error:
        problem = " ".join(error.messages)
        return HttpResponseBadRequest(problem, content_type="text/plain; charset=utf-8")
