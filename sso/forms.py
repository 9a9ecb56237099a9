from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from classroom.cipher import encrypt
from classroom.forms.sign_in import StaffSignInForm
from classroom.models import SecondFactor
from classroom.services.second_factors import spend_code
from classroom.two_steps import factor_of
from sso.models import Provider
from sso.providers import DISCOVERY, check_issuer

GOOGLE = "https://accounts.google.com"
MICROSOFT = "https://login.microsoftonline.com/{tenant}/v2.0"


class StaffConnectForm(StaffSignInForm):
    """A password alone must not connect an account that has a second step."""

    code = forms.CharField(
        label=_("Code from your authenticator app, if you use one"), max_length=40, required=False
    )
    factor: SecondFactor | None = None

    def confirm_login_allowed(self, user: Any) -> None:
        super().confirm_login_allowed(user)
        if factor_of(user):
            self.factor = spend_code(user, self.cleaned_data.get("code", ""))


class ProviderForm(forms.Form):
    """Google needs neither an issuer nor a tenant, and Microsoft only a tenant."""

    name = forms.CharField(label=_("Name on the button"), max_length=40)
    issuer = forms.URLField(
        label=_("Issuer address"),
        max_length=200,
        assume_scheme="https",
        help_text=_("It must start with https://."),
    )
    tenant = forms.UUIDField(label=_("Directory (tenant) ID"))
    client_id = forms.CharField(label=_("Client ID"), max_length=191)
    secret = forms.CharField(
        label=_("Client secret"),
        max_length=500,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

    def __init__(self, data: Any, *, provider: Provider) -> None:
        initial = {name: getattr(provider, name) for name in ("name", "issuer", "client_id")}
        if provider.kind == Provider.Kind.MICROSOFT and provider.issuer:
            initial["tenant"] = provider.issuer.split("/")[3]
        super().__init__(data, initial=initial)
        self.provider = provider
        if provider.kind != Provider.Kind.OTHER:
            del self.fields["name"], self.fields["issuer"]
        if provider.kind != Provider.Kind.MICROSOFT:
            del self.fields["tenant"]
        if provider.encrypted_secret:
            self.fields["secret"].required = False
            self.fields["secret"].help_text = _("Leave it empty to keep the one that is saved.")

    def clean(self) -> None:
        if self.errors:
            return
        data, provider, issuer = self.cleaned_data, self.provider, self._issuer()
        if issuer != provider.issuer and not data["secret"]:  # or the saved one would go there
            raise forms.ValidationError({"secret": _("Another provider needs its own secret.")})
        check_issuer(issuer)
        provider.name = data.get("name") or provider.get_kind_display()
        provider.issuer, provider.client_id = issuer, data["client_id"]
        if data["secret"]:
            provider.encrypted_secret = encrypt(data["secret"])

    def _issuer(self) -> str:
        if self.provider.kind == Provider.Kind.GOOGLE:
            return GOOGLE
        if self.provider.kind == Provider.Kind.MICROSOFT:
            return MICROSOFT.format(tenant=self.cleaned_data["tenant"])
        return str(self.cleaned_data["issuer"]).removesuffix(DISCOVERY).removesuffix("/")
