from typing import Any

from django.http import HttpRequest

from classroom.models import School
from counterplay.demo.accounts import CLASSES, PASSWORD


def demo(request: HttpRequest) -> dict[str, Any]:
    """Lets every page label the demo, and the sign-in pages say how to get in."""

    def details() -> dict[str, str] | None:
        school = request.user.school if request.user.is_authenticated else None
        is_demo = school.is_demo if school else School.objects.filter(is_demo=True).exists()
        return {"password": PASSWORD, "code": next(iter(CLASSES))} if is_demo else None

    return {"demo": details}
