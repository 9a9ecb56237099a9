from django.contrib import admin
from django.contrib.auth.decorators import login_not_required
from django.urls import include, path
from django.views.generic import TemplateView
from django.views.i18n import JavaScriptCatalog
from drf_spectacular.views import SpectacularAPIView

from counterplay import views

admin.site.site_header = admin.site.site_title = "Counterplay operator"

handler404 = views.not_found
handler500 = views.server_error

api_v1 = [
    path("", include("classroom.api.urls")),
    path("", include("games.api.urls")),
    path("", include("lessons.api.urls")),
    path("", include("analytics.api.urls")),
    path("", include("rosters.api.urls")),
    path("", include("gradebook.api.urls")),
    path("", include("liveboard.api.urls")),
    path("", include("challenges.api.urls")),
    path("", include("privacy.api.urls")),
]

urlpatterns = [
    path("", views.home, name="home"),
    path("classes/<uuid:class_id>/", views.class_home, name="class-home"),
    path(
        "credits/",
        login_not_required(TemplateView.as_view(template_name="credits.html")),
        name="credits",
    ),
    path("messages.js", login_not_required(JavaScriptCatalog.as_view()), name="js-catalog"),
    path("", include("classroom.urls")),
    path("", include("games.urls")),
    path("", include("lessons.urls")),
    path("", include("analytics.urls")),
    path("", include("rosters.urls")),
    path("", include("gradebook.urls")),
    path("", include("liveboard.urls")),
    path("", include("challenges.urls")),
    path("", include("sso.urls")),
    path("", include("privacy.urls")),
    path("", include("operations.urls")),
    path("api/v1/", include((api_v1, "api"))),
    path("api/schema/", SpectacularAPIView.as_view(), name="api-schema"),
    path("admin/", admin.site.urls),
]
