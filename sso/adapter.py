"""allauth speaks OpenID Connect. Its own sign-up, sign-in and pages are never reached."""

from typing import Any, NoReturn

from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialApp, SocialLogin
from django.http import HttpRequest
from requests import Session

from classroom.cipher import decrypt
from sso.models import Provider
from sso.providers import https_only


class Vouched(Exception):
    """The provider has said who this is."""

    def __init__(self, subject: str, claims: dict[str, Any], invitation_token: str) -> None:
        self.subject, self.claims, self.invitation_token = subject, claims, invitation_token


class NotVouched(Exception):
    """The provider refused, the person gave up, or the answer is not one that we asked for."""


class Adapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def list_apps(
        self, request: HttpRequest, provider: str | None = None, client_id: str | None = None
    ) -> list[SocialApp]:
        return [_app(each) for each in Provider.objects.filter(pk=provider)]

    def get_requests_session(self) -> Session:
        return https_only(super().get_requests_session())

    def populate_user(self, request: HttpRequest, sociallogin: SocialLogin, data: Any) -> None:
        """Take the claims away, or allauth would store them."""
        answers, sociallogin.account.extra_data = sociallogin.account.extra_data, {}
        token, profile = answers.get("id_token"), answers.get("userinfo", {})
        if not token or str(token.get("sub")) != sociallogin.account.uid:
            raise NotVouched
        sociallogin.state["claims"] = token if "email" in token else token | profile

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> NoReturn:
        state = sociallogin.state
        raise Vouched(sociallogin.account.uid, state["claims"], state["data"]["invitation"])

    def on_authentication_error(self, request: HttpRequest, *args: Any, **kwargs: Any) -> NoReturn:
        raise NotVouched from kwargs.get("exception")


def _app(provider: Provider) -> SocialApp:
    is_generic = provider.kind == Provider.Kind.OTHER
    return SocialApp(
        provider="openid_connect",
        provider_id=provider.pk,
        name=provider.name,
        client_id=provider.client_id,
        secret=decrypt(provider.encrypted_secret),
        settings={
            "server_url": provider.issuer,
            "oauth_pkce_enabled": True,
            "fetch_userinfo": is_generic,
            # Devices are shared, so the last child's account must not be taken for granted.
            "auth_params": {} if is_generic else {"prompt": "select_account"},
        },
    )
