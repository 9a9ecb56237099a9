from django.http import HttpRequest, QueryDict


def submitted(request: HttpRequest) -> QueryDict | None:
    """The data to bind a form to. Unlike `request.POST or None`, an empty POST still binds."""
    return request.POST if request.method == "POST" else None
