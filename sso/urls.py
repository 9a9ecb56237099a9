"""With no namespace, since allauth looks its callback up by name."""

from django.urls import path

from sso.views import setting_up, signing_in

urlpatterns = [
    path("sso/", signing_in.choose, name="sso-choose"),
    path("sso/connect/", signing_in.connect, name="sso-connect"),
    path("sso/<slug:provider_id>/", signing_in.begin, name="sso-begin"),
    path("sso/<slug:provider_id>/callback/", signing_in.callback, name="openid_connect_callback"),
    path("sso/<slug:provider_id>/disconnect/", setting_up.disconnect, name="sso-disconnect"),
    path("schools/<uuid:school_id>/sso/", setting_up.school_providers, name="sso-providers"),
    path("schools/<uuid:school_id>/sso/<slug:kind>/", setting_up.set_up, name="sso-set-up"),
    path("schools/<uuid:school_id>/sso/<slug:kind>/remove/", setting_up.remove, name="sso-remove"),
]
